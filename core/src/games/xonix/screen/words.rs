//! The words on the screen during play.

use crate::Text;
pub use crate::ui::words::*;

pub const FREEZE: Text = Text::new("Freeze", "Đóng băng");
pub const SPEED: Text = Text::new("Speed", "Tăng tốc");

pub const HOW_TO_BEGIN: Text =
    Text::new("Cross the sea and land again", "Băng qua biển rồi cập bờ");
pub const TOUCHED: Text = Text::new("An enemy touched your trail", "Địch đã chạm vào vệt của bạn");
pub const CROSSED: Text = Text::new("You crossed your own trail", "Bạn đã cắt qua vệt của mình");
pub const LEVEL_WON: Text = Text::new("★ Level won! ★", "★ Qua màn! ★");

pub const GET_READY: Text = Text::new("Get ready", "Sẵn sàng");
pub const ENEMIES: Text = Text::new("enemies", "kẻ địch");
pub const FASTER_ENEMIES: Text = Text::new("faster enemies", "kẻ địch nhanh hơn");
