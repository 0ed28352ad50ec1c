//! The words on the screen during play.

use crate::Text;

pub const LEVEL: Text = Text::new("Level", "Màn");
pub const SCORE: Text = Text::new("Score", "Điểm");
pub const PAUSE: Text = Text::new("Pause", "Tạm dừng");
pub const PLAY_AGAIN: Text = Text::new("Play again", "Chơi lại");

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
pub const GAME_OVER: Text = Text::new("Game over", "Hết mạng");
