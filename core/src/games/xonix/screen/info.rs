//! What the console's menus show of Xonix: its name, options and help.

use super::{art, tunes};
use crate::{
    Text,
    display::Color,
    game::{Choice, GameInfo, HelpLine, HelpPage, OptionSpec, Options},
    games::xonix::{
        Setup,
        rules::{Mode, Power},
    },
    saves::Owner,
    text,
    ui::{Keycap, words},
};

pub const ACCENT: Color = Color::Cyan;

pub static INFO: GameInfo = GameInfo::new("xonix", Owner(3), text!("Xonix"), art::ICON)
    .with_tagline(text!("Cut land out of the sea", "Lấn biển, giành đất"))
    .with_accent(ACCENT)
    .with_tune(tunes::THEME)
    .with_options(&[LIVES, LEVEL, POWER_UPS, MODE])
    .with_help(&HELP)
    .with_high_scores()
    .with_continue()
    .with_save_version(3);

const LIVES: OptionSpec = OptionSpec::among("lives", words::LIVES, &[1, 3, 5], 3);
const LEVEL: OptionSpec = OptionSpec::range("level", words::START_AT_LEVEL, 1, 9, 1);
const POWER_UPS: OptionSpec =
    OptionSpec::choice("power-ups", words::POWER_UPS, &[Choice::ON, Choice::OFF]);
const MODE: OptionSpec = OptionSpec::mode(
    &[Choice::new("classic", text!("")), Choice::new("arcade", ARCADE)],
    text!("Arcade scores", "Điểm Thử thách"),
);
const ARCADE: Text = text!("Arcade", "Thử thách");

pub fn mode_from(options: &Options) -> Mode {
    [Mode::Classic, Mode::Arcade][options.choice(&MODE)]
}

pub fn setup_from(options: &Options) -> Setup {
    Setup {
        lives: options.number(&LIVES) as u8,
        level: options.number(&LEVEL),
        power_ups: options.is_on(&POWER_UPS),
    }
}

static HELP: [HelpPage; 4] = [
    HelpPage::new(
        words::HOW_TO_PLAY,
        &[
            HelpLine::picture(
                art::PLAYER,
                text!(
                    "Leave the land, cross the sea and land again.",
                    "Rời bờ, băng qua biển rồi cập bờ trở lại.",
                ),
            ),
            HelpLine::picture(
                art::LAND_SAMPLE,
                text!(
                    "Your trail becomes land, and so does all the sea that it cuts off from the enemies.",
                    "Vệt bạn đi sẽ thành đất, cùng mọi vùng biển mà địch không còn tới được.",
                ),
            ),
            HelpLine::picture(
                art::FLAG,
                text!("Take 75% of the sea to win the level.", "Lấn 75% biển để qua màn."),
            ),
            HelpLine::key(
                Keycap::Pad,
                text!(
                    "On land, hold to move. At sea you keep going: tap to turn.",
                    "Trên bờ, giữ phím để đi. Ra biển bạn tự chạy: nhấn để rẽ.",
                ),
            ),
        ],
    ),
    HelpPage::new(
        text!("Lives and score", "Mạng và điểm"),
        &[
            HelpLine::picture(
                art::enemy(0),
                text!(
                    "An enemy that touches your trail costs a life. On land you are safe.",
                    "Địch chạm vào vệt là bạn mất một mạng. Trên bờ thì an toàn.",
                ),
            ),
            HelpLine::picture(
                art::TRAIL_SAMPLE,
                text!(
                    "So does crossing your own trail.",
                    "Tự cắt qua vệt của mình cũng mất một mạng.",
                ),
            ),
            HelpLine::text(text!(
                "A bold cut pays more. Each cell is worth 1 point, and 1 more for every 50 cells in the same cut.",
                "Cắt càng lớn càng lợi. Mỗi ô được 1 điểm, và thêm 1 điểm cho mỗi 50 ô trong cùng lần cắt.",
            )),
            HelpLine::text(text!(
                "Each level adds an enemy, up to 8. After that they get faster.",
                "Mỗi màn thêm một địch, tối đa là 8. Sau đó chúng nhanh dần.",
            )),
        ],
    ),
    HelpPage::new(
        words::POWER_UPS,
        &[
            HelpLine::text(text!(
                "One floats up now and then, and sinks after 10 seconds. Cross it or capture it to take it.",
                "Vật phẩm thỉnh thoảng nổi lên, rồi chìm sau 10 giây. Đi qua hoặc chiếm ô đó để nhặt.",
            )),
            HelpLine::picture(
                art::power(Power::Freeze),
                text!(
                    "Freeze stops the enemies for 4 seconds. They can still hurt you.",
                    "Đóng băng giữ địch đứng yên 4 giây. Chạm vào vẫn mất mạng.",
                ),
            ),
            HelpLine::picture(
                art::power(Power::Speed),
                text!(
                    "Speed makes you twice as fast for 6 seconds.",
                    "Tăng tốc giúp bạn nhanh gấp đôi trong 6 giây.",
                ),
            ),
        ],
    ),
    HelpPage::new(
        ARCADE,
        &[
            HelpLine::picture(
                art::TIMER,
                text!(
                    "Twelve seas against the timer. Running out costs a life.",
                    "Mười hai vùng biển, có tính giờ. Hết giờ là mất một mạng.",
                ),
            ),
            HelpLine::picture(
                art::crawler(0),
                text!(
                    "Crawlers chase you on land. Escape by sea.",
                    "Cua đuổi theo bạn trên bờ. Hãy ra biển để thoát.",
                ),
            ),
            HelpLine::picture(
                art::eater(0),
                text!("This ball eats the land you won.", "Bóng này gặm đất bạn đã lấn.",),
            ),
            HelpLine::picture(
                art::FLAG,
                text!(
                    "Each second left pays 20. Each percent over 75 pays 200.",
                    "Mỗi giây còn lại được 20 điểm, mỗi phần trăm vượt 75 được 200.",
                ),
            ),
            HelpLine::picture(
                art::HEART,
                text!("Every 10,000 points win a life.", "Cứ 10.000 điểm được thêm mạng.",),
            ),
        ],
    ),
];
