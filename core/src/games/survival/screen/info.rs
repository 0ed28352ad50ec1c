//! What the console's menus show of Survival: its name, options and help.

use crate::{
    Text, Tune,
    display::{Color, Sheet, Sprite},
    game::{Choice, GameInfo, HelpLine, HelpPage, OptionSpec},
    games::survival::look::{
        Appearance,
        drawing::{CREATURES, EGG, STARVING},
    },
    geometry::GridSize,
    saves::Owner,
    sheet, text,
    ui::{Keycap, words},
};

pub const ACCENT: Color = Color::Green;
const SURVIVAL: Text = text!("Survival", "Sinh tồn");
pub const EDITING: Text = text!("Editing", "Sửa sân");
pub const SPECIES: Text = text!("Species", "Các loài");

pub const LONGEST_SIDE: u8 = 22;
pub const CELLS: usize = LONGEST_SIDE as usize * LONGEST_SIDE as usize;
pub const SIZE: OptionSpec = OptionSpec::size("size", 5, LONGEST_SIDE, GridSize::square(20));
pub const EACH: OptionSpec =
    OptionSpec::range("each", text!("Of each species", "Số con mỗi loài"), 1, 99, 10);
pub const RULES: OptionSpec = OptionSpec::choice(
    "rules",
    text!("Rules", "Luật"),
    &[Choice::new("survival", SURVIVAL), Choice::new("darwin", text!("Darwin"))],
);

pub const MODE: OptionSpec = OptionSpec::mode(
    &[
        Choice::new("scattered", words::NEW_GAME),
        Choice::new("empty", text!("Empty world", "Sân trống")),
    ],
    // Survival keeps no scores.
    text!(""),
);

static ICON: Sheet = sheet!(include_str!("icon.art"));

pub static INFO: GameInfo =
    GameInfo::new("survival", Owner(1), SURVIVAL, Sprite::new(&ICON, 0).zoom(2))
        .with_tagline(text!("Which species will be left?", "Loài nào sẽ sống sót?"))
        .with_accent(ACCENT)
        .with_tune(Tune::new("D5:5 A4:5 D5:5 F5:5 -:2 E5:5 G5:5 B5:5 -:2 A5:6 D6:14"))
        .with_options(&[SIZE, EACH, RULES, MODE])
        .with_pages(&[SPECIES])
        .with_help(&HELP)
        .with_continue()
        .with_save_version(2);

const fn species(look: Appearance) -> Sprite {
    look.sprite(&CREATURES).zoom(2)
}

const fn mark(frame: u8) -> Sprite {
    Sprite::new(&CREATURES, frame).zoom(2)
}

static HELP: [HelpPage; 4] = [
    HelpPage::new(
        words::HOW_TO_PLAY,
        &[
            HelpLine::text(text!(
                "Each round, every creature has a turn. If it faces another species, it turns that one into its own. The last species left wins.",
                "Mỗi vòng, mỗi con có một lượt. Nếu trước mặt là loài khác, nó biến con đó thành loài mình. Loài còn lại cuối cùng sẽ thắng.",
            )),
            HelpLine::picture(
                mark(EGG),
                text!(
                    "An egg is laid in season, beside a mate, and hatches on a free cell.",
                    "Đến mùa, con ở cạnh đồng loại sẽ đẻ trứng. Trứng nở ra ô trống.",
                ),
            ),
            HelpLine::picture(
                mark(STARVING),
                text!(
                    "A starving creature must attack within two turns, or die.",
                    "Con nào quá đói phải tấn công trong hai lượt, kẻo sẽ chết.",
                ),
            ),
        ],
    ),
    HelpPage::new(
        SPECIES,
        &[
            HelpLine::picture(
                species(Appearance::VIRUS),
                text!(
                    "Virus turns on the spot. It never breeds or starves.",
                    "Vi-rút xoay tại chỗ, không sinh sản và không bị đói.",
                ),
            ),
            HelpLine::picture(
                species(Appearance::GERM),
                text!(
                    "Germ breeds fast, but dies when lonely or crowded.",
                    "Vi trùng sinh sản nhanh, chết khi lẻ loi hoặc chật chội.",
                ),
            ),
            HelpLine::picture(
                species(Appearance::LION),
                text!(
                    "Lion walks straight on, and turns when it is blocked.",
                    "Sư tử đi thẳng, chỉ rẽ khi bị chặn đường.",
                ),
            ),
            HelpLine::picture(
                species(Appearance::FALCON),
                text!(
                    "Falcon flies at the nearest of another species.",
                    "Chim ưng bay tới con khác loài gần nhất.",
                ),
            ),
            HelpLine::picture(
                species(Appearance::BUTTERFLY),
                text!(
                    "Butterfly flies to the nearest other Butterfly.",
                    "Bướm bay tới con bướm khác ở gần nhất.",
                ),
            ),
        ],
    ),
    HelpPage::new(
        words::CONTROLS,
        &[
            HelpLine::key(Keycap::A, text!("Pause, or run on.", "Tạm dừng hoặc chạy tiếp.")),
            HelpLine::key(Keycap::X, text!("Play a single round.", "Chạy đúng một vòng.")),
            HelpLine::key(Keycap::LeftRight, text!("Slower and faster.", "Chậm lại và nhanh lên.")),
            HelpLine::key(
                Keycap::Pad,
                text!("When paused, look at a creature.", "Khi tạm dừng, xem từng con."),
            ),
            HelpLine::key(
                Keycap::B,
                text!("Graph of the populations.", "Đồ thị số lượng các loài."),
            ),
            HelpLine::key(Keycap::Y, words::PAUSE_OR_LEAVE),
            HelpLine::text(text!(
                "Write your own species in a text file, for gridcade play --species or gridcade device put.",
                "Hãy tự viết một loài trong tệp văn bản, rồi dùng gridcade play --species hoặc gridcade device put.",
            )),
        ],
    ),
    HelpPage::new(
        EDITING,
        &[
            HelpLine::text(text!(
                "Pause and hold B to change the world, or choose Empty world in the menu.",
                "Tạm dừng rồi giữ B để sửa sân, hoặc chọn Sân trống trong menu.",
            )),
            HelpLine::key(
                Keycap::A,
                text!(
                    "Place a creature, or turn one. Hold it and move to place a row.",
                    "Đặt một con, hoặc xoay nó. Giữ và di chuyển để đặt cả hàng.",
                ),
            ),
            HelpLine::key(
                Keycap::X,
                text!(
                    "The next species. After the last comes the eraser.",
                    "Đổi sang loài kế tiếp. Sau loài cuối cùng là cục tẩy.",
                ),
            ),
            HelpLine::key(Keycap::B, text!("Back to the paused run.", "Về ván đang tạm dừng.")),
        ],
    ),
];
