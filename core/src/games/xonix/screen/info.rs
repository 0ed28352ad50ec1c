//! What the console's menus show of Xonix: its name, options and help.

use super::art;
use crate::{
    Text,
    display::Color,
    game::{Choice, GameInfo, HelpLine, HelpPage, OptionSpec, Options},
    games::{
        LIVES,
        xonix::{Setup, rules::Power},
    },
    saves::Owner,
    ui::{Keycap, words},
};

pub const ACCENT: Color = Color::Cyan;

pub static INFO: GameInfo = GameInfo::new("xonix", Owner(3), Text::plain("Xonix"), art::ICON)
    .with_tagline(Text::new("Cut land out of the sea", "Lấn biển, giành đất"))
    .with_accent(ACCENT)
    .with_options(&[LIVES, LEVEL, POWER_UPS])
    .with_help(&HELP)
    .with_high_scores()
    .with_continue();

const LEVEL: OptionSpec = OptionSpec::range("level", words::START_AT_LEVEL, 1, 9, 1);
const POWER_UPS: OptionSpec =
    OptionSpec::choice("power-ups", words::POWER_UPS, &[Choice::ON, Choice::OFF]);

pub fn setup_from(options: &Options) -> Setup {
    Setup {
        lives: options.number(&LIVES) as u8,
        level: options.number(&LEVEL),
        power_ups: options.is_on(&POWER_UPS),
    }
}

static HELP: [HelpPage; 3] = [
    HelpPage::new(
        words::HOW_TO_PLAY,
        &[
            HelpLine::picture(
                art::PLAYER,
                Text::new(
                    "Leave the land, cross the sea and land again.",
                    "Rời bờ, băng qua biển rồi cập bờ trở lại.",
                ),
            ),
            HelpLine::picture(
                art::LAND_SAMPLE,
                Text::new(
                    "Your trail becomes land, and so does all the sea that it cuts off from the enemies.",
                    "Vệt bạn đi sẽ thành đất, cùng mọi vùng biển mà địch không còn tới được.",
                ),
            ),
            HelpLine::picture(
                art::FLAG,
                Text::new("Take 75% of the sea to win the level.", "Lấn 75% biển để qua màn."),
            ),
            HelpLine::key(
                Keycap::Pad,
                Text::new(
                    "On land, hold to move. At sea you keep going: tap to turn.",
                    "Trên bờ, giữ phím để đi. Ra biển bạn tự chạy: nhấn để rẽ.",
                ),
            ),
        ],
    ),
    HelpPage::new(
        Text::new("Lives and score", "Mạng và điểm"),
        &[
            HelpLine::picture(
                art::enemy(0),
                Text::new(
                    "An enemy that touches your trail costs a life. On land you are safe.",
                    "Địch chạm vào vệt là bạn mất một mạng. Trên bờ thì an toàn.",
                ),
            ),
            HelpLine::picture(
                art::TRAIL_SAMPLE,
                Text::new(
                    "So does crossing your own trail.",
                    "Tự cắt qua vệt của mình cũng mất một mạng.",
                ),
            ),
            HelpLine::text(Text::new(
                "A bold cut pays more. Each cell is worth 1 point, and 1 more for every 50 cells in the same cut.",
                "Cắt càng lớn càng lợi. Mỗi ô được 1 điểm, và thêm 1 điểm cho mỗi 50 ô trong cùng lần cắt.",
            )),
            HelpLine::text(Text::new(
                "Each level adds an enemy, up to 8. After that they get faster.",
                "Mỗi màn thêm một địch, tối đa là 8. Sau đó chúng nhanh dần.",
            )),
        ],
    ),
    HelpPage::new(
        words::POWER_UPS,
        &[
            HelpLine::text(Text::new(
                "One floats up now and then, and sinks after 10 seconds. Cross it or capture it to take it.",
                "Vật phẩm thỉnh thoảng nổi lên, rồi chìm sau 10 giây. Đi qua hoặc chiếm ô đó để nhặt.",
            )),
            HelpLine::picture(
                art::power(Power::Freeze),
                Text::new(
                    "Freeze stops the enemies for 4 seconds. They can still hurt you.",
                    "Đóng băng giữ địch đứng yên 4 giây. Chạm vào vẫn mất mạng.",
                ),
            ),
            HelpLine::picture(
                art::power(Power::Speed),
                Text::new(
                    "Speed makes you twice as fast for 6 seconds.",
                    "Tăng tốc giúp bạn nhanh gấp đôi trong 6 giây.",
                ),
            ),
        ],
    ),
];
