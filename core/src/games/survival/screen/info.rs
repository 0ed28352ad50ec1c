//! What the console's menus show of Survival: its name, options and help.

use crate::{
    Text,
    display::{Color, Sheet, Sprite},
    game::{Choice, GameInfo, HelpLine, HelpPage, OptionSpec},
    games::survival::look::{
        Look,
        drawing::{CREATURES, EGG, STARVING},
    },
    geometry::GridSize,
    saves::Owner,
    sheet,
    ui::Keycap,
};

pub const ACCENT: Color = Color::Green;
pub const SPECIES: Text = Text::new("Species", "Các loài");

pub const LONGEST_SIDE: u8 = 22;
pub const SIZE: OptionSpec = OptionSpec::size("size", 5, LONGEST_SIDE, GridSize::square(20));
pub const EACH: OptionSpec =
    OptionSpec::range("each", Text::new("Of each species", "Số con mỗi loài"), 1, 99, 10);
pub const RULES: OptionSpec = OptionSpec::choice(
    "rules",
    Text::new("Rules", "Luật"),
    &[
        Choice::new("survival", Text::new("Survival", "Sinh tồn")),
        Choice::new("darwin", Text::plain("Darwin")),
    ],
);

static ICON: Sheet = sheet!(include_str!("icon.art"));

pub static INFO: GameInfo = GameInfo::new(
    "survival",
    Owner(1),
    Text::new("Survival", "Sinh tồn"),
    Sprite::new(&ICON, 0).zoom(2),
)
.with_tagline(Text::new("Which species will be left?", "Loài nào sẽ sống sót?"))
.with_accent(ACCENT)
.with_options(&[SIZE, EACH, RULES])
.with_pages(&[SPECIES])
.with_help(&HELP)
.with_continue();

const fn species(look: Look, english: &'static str, vietnamese: &'static str) -> HelpLine {
    HelpLine::picture(look.sprite(&CREATURES).zoom(2), Text::new(english, vietnamese))
}

const fn mark(frame: u8, english: &'static str, vietnamese: &'static str) -> HelpLine {
    HelpLine::picture(Sprite::new(&CREATURES, frame).zoom(2), Text::new(english, vietnamese))
}

const fn key(key: Keycap, english: &'static str, vietnamese: &'static str) -> HelpLine {
    HelpLine::key(key, Text::new(english, vietnamese))
}

static HELP: [HelpPage; 3] = [
    HelpPage::new(
        Text::new("The rules", "Luật chơi"),
        &[
            HelpLine::text(Text::new(
                "Each round, every creature has a turn. If it faces another species, it turns that one into its own. The last species left wins.",
                "Mỗi vòng, mỗi con có một lượt. Nếu trước mặt là loài khác, nó biến con đó thành loài mình. Loài còn lại cuối cùng sẽ thắng.",
            )),
            mark(
                EGG,
                "An egg is laid in season, beside a mate, and hatches on a free cell.",
                "Đến mùa, con ở cạnh đồng loại sẽ đẻ trứng. Trứng nở ra ô trống.",
            ),
            mark(
                STARVING,
                "A starving creature must attack within two turns, or die.",
                "Con sắp chết đói phải tấn công được trong vòng hai lượt.",
            ),
        ],
    ),
    HelpPage::new(
        SPECIES,
        &[
            species(
                Look::VIRUS,
                "Virus turns on the spot. It never breeds or starves.",
                "Vi-rút xoay tại chỗ, không sinh sản và không bị đói.",
            ),
            species(
                Look::GERM,
                "Germ breeds fast, but dies when lonely or crowded.",
                "Vi khuẩn sinh sản nhanh, chết khi lẻ loi hoặc chật chội.",
            ),
            species(
                Look::LION,
                "Lion walks straight on, and turns when it is blocked.",
                "Sư tử đi thẳng, chỉ rẽ khi bị chặn đường.",
            ),
            species(
                Look::FALCON,
                "Falcon flies at the nearest of another species.",
                "Chim ưng bay tới con khác loài gần nhất.",
            ),
            species(
                Look::BUTTERFLY,
                "Butterfly flies to the nearest other Butterfly.",
                "Bướm bay tới con bướm khác ở gần nhất.",
            ),
        ],
    ),
    HelpPage::new(
        Text::new("Controls", "Điều khiển"),
        &[
            key(Keycap::A, "Pause, or run on", "Tạm dừng hoặc chạy tiếp"),
            key(Keycap::X, "Play a single round", "Chạy đúng một vòng"),
            key(Keycap::LeftRight, "Slower and faster", "Chậm lại và nhanh lên"),
            key(
                Keycap::Pad,
                "When paused, look at a creature and its program",
                "Khi tạm dừng, xem từng con và chương trình của nó",
            ),
            key(Keycap::B, "Graph of the populations", "Biểu đồ số lượng các loài"),
            HelpLine::text(Text::new(
                "Write your own species in a text file, and send it with gridcade device put.",
                "Hãy viết loài của bạn trong một tệp văn bản rồi gửi bằng lệnh gridcade device put.",
            )),
        ],
    ),
];
