//! What the console's menus show of the game: its options, its pages and its help.

use super::{art, words};
use crate::{
    display::Sprite,
    game::{Choice, GameInfo, HelpLine, HelpPage, OptionSpec},
    games::battle_city::{
        cities::City,
        map::{EnemyKind, Mark, Terrain},
        rules::prizes::PowerUp,
    },
    saves::Owner,
    text,
    ui::Keycap,
};

pub static INFO: GameInfo =
    GameInfo::new("battle-city", Owner(4), text!("Battle City", "Xe tăng"), art::player(0).zoom(2))
        .with_tagline(text!("Defend the emblem of peace", "Bảo vệ biểu tượng hòa bình"))
        .with_accent(art::ACCENT)
        .with_options(&[LIVES, LEVEL, DIFFICULTY, PLAYERS])
        .with_pages(&[words::EDITOR, words::MAPS])
        .with_help(&HELP)
        .with_high_scores()
        .with_continue()
        .with_save_version(3);

/// The editor's place among the pages.
pub const EDITOR_PAGE: usize = 0;

pub const LIVES: OptionSpec = OptionSpec::among("lives", words::LIVES, &[1, 3, 5], 3);
pub const LEVEL: OptionSpec =
    OptionSpec::range("level", words::START_AT_LEVEL, 1, City::COUNT as u16, 1);
pub const DIFFICULTY: OptionSpec = OptionSpec::choice(
    "difficulty",
    text!("Difficulty", "Độ khó"),
    &[Choice::new("normal", text!("Normal", "Thường")), Choice::new("easy", text!("Easy", "Dễ"))],
);
pub const PLAYERS: OptionSpec =
    OptionSpec::among("players", text!("Players", "Số người chơi"), &[1, 2], 1)
        .only_with_second_pad();

const fn ground(terrain: Terrain) -> Sprite {
    art::swatch(Mark::Terrain(terrain))
}

static HELP: [HelpPage; 5] = [
    HelpPage::new(
        text!("The mission", "Nhiệm vụ"),
        &[
            HelpLine::picture(
                art::player(0),
                text!("Clear ten cities of enemy tanks.", "Quét sạch xe địch khỏi mười thành phố.",),
            ),
            HelpLine::picture(
                art::EMBLEM,
                text!(
                    "Guard the emblem of peace. Any bullet destroys it, yours too, and then the game is lost.",
                    "Hãy giữ biểu tượng hòa bình. Nó trúng đạn, kể cả đạn của bạn, là thua ngay.",
                ),
            ),
            HelpLine::key(Keycap::Pad, text!("Drive.", "Lái xe.")),
            HelpLine::key(Keycap::A, text!("Fire. Hold to fire again.", "Bắn. Giữ để bắn tiếp.")),
            HelpLine::key(Keycap::Y, words::PAUSE_OR_LEAVE),
            HelpLine::text(text!(
                "After the tenth city comes a second round, against a faster enemy.",
                "Sau thành phố thứ mười là vòng hai, quân địch sẽ nhanh hơn.",
            )),
        ],
    ),
    HelpPage::new(
        text!("The ground", "Địa hình"),
        &[
            HelpLine::picture(
                ground(Terrain::Brick),
                text!("Brick: shoot your way through.", "Gạch: bắn để mở đường."),
            ),
            HelpLine::picture(
                ground(Terrain::Steel),
                text!(
                    "Steel: it takes three stars to break it.",
                    "Thép: phải có ba sao mới phá được.",
                ),
            ),
            HelpLine::picture(
                ground(Terrain::Water),
                text!("Water: only bullets cross it.", "Nước: chỉ đạn bay qua được."),
            ),
            HelpLine::picture(
                ground(Terrain::Forest),
                text!("Forest: it hides any tank.", "Rừng: che kín mọi xe."),
            ),
            HelpLine::picture(
                ground(Terrain::Ice),
                text!("Ice: you slide on a little.", "Băng: xe bị trượt một đoạn."),
            ),
        ],
    ),
    HelpPage::new(
        text!("The enemy", "Quân địch"),
        &[
            HelpLine::picture(
                art::enemy(EnemyKind::Basic, 0),
                text!("Basic: 100 points.", "Thường: 100 điểm."),
            ),
            HelpLine::picture(
                art::enemy(EnemyKind::Fast, 0),
                text!("Fast: double speed. 200 points.", "Nhanh: tốc độ gấp đôi. 200 điểm."),
            ),
            HelpLine::picture(
                art::enemy(EnemyKind::Power, 0),
                text!("Power: fast bullets. 300 points.", "Pháo mạnh: đạn nhanh. 300 điểm."),
            ),
            HelpLine::picture(
                art::enemy(EnemyKind::Armour, 0),
                text!("Armour: takes 4 hits. 400 points.", "Bọc thép: chịu 4 phát. 400 điểm."),
            ),
            HelpLine::picture(
                art::enemy(EnemyKind::Boss, 0),
                text!(
                    "Boss: hunts you down, and takes 5 hits. 1000 points.",
                    "Trùm: săn đuổi bạn và chịu 5 phát. 1000 điểm.",
                ),
            ),
            HelpLine::text(text!(
                "A flashing tank leaves a power-up.",
                "Xe nhấp nháy để lại vật phẩm.",
            )),
        ],
    ),
    HelpPage::new(
        words::POWER_UPS,
        &[
            HelpLine::picture(
                art::power_up(PowerUp::Helmet),
                text!("A shield for 10 seconds.", "Có khiên trong 10 giây."),
            ),
            HelpLine::picture(
                art::power_up(PowerUp::Clock),
                text!("Enemies freeze for 10 seconds.", "Địch đứng im 10 giây."),
            ),
            HelpLine::picture(
                art::power_up(PowerUp::Shovel),
                text!(
                    "Steel round the emblem for 20 seconds.",
                    "Tường thép quanh biểu tượng trong 20 giây.",
                ),
            ),
            HelpLine::picture(
                art::power_up(PowerUp::Grenade),
                text!("Every enemy on the field dies.", "Diệt hết xe địch trên sân."),
            ),
            HelpLine::picture(
                art::power_up(PowerUp::Life),
                text!("One more life.", "Thêm một mạng."),
            ),
            HelpLine::picture(
                art::power_up(PowerUp::Star),
                text!(
                    "1 star: fast bullets. 2: two at once. 3: they break steel.",
                    "1 sao: đạn nhanh. 2: hai viên một lúc. 3: phá được thép.",
                ),
            ),
        ],
    ),
    HelpPage::new(
        text!("Bonuses", "Điểm thưởng"),
        &[
            HelpLine::picture(
                art::power_up(PowerUp::Clock),
                text!(
                    "You have 10 seconds for each enemy. Each second left over is 10 points.",
                    "Bạn có 10 giây cho mỗi xe địch. Mỗi giây còn dư được 10 điểm.",
                ),
            ),
            HelpLine::picture(
                art::HEART,
                text!(
                    "1500 points, less 500 for each life lost in the city.",
                    "1500 điểm, trừ 500 cho mỗi mạng mất trong màn.",
                ),
            ),
            HelpLine::picture(
                ground(Terrain::Brick),
                text!(
                    "1000 if no brick that touches the emblem was hit.",
                    "1000 điểm nếu gạch sát biểu tượng không trúng đạn.",
                ),
            ),
            HelpLine::picture(
                art::power_up(PowerUp::Life),
                text!("One more life for each 10,000.", "Cứ 10.000 điểm được thêm mạng."),
            ),
            HelpLine::text(text!(
                "A high score needs one player, normal difficulty, and a start in Hà Nội.",
                "Muốn ghi điểm cao, hãy chơi một mình, độ khó thường, bắt đầu từ Hà Nội.",
            )),
        ],
    ),
];
