//! Words that several screens use, so that each is translated once.

use crate::Text;

pub const BACK: Text = Text::new("Back", "Quay lại");
pub const CANCEL: Text = Text::new("Cancel", "Hủy");
pub const CHANGE: Text = Text::new("Change", "Đổi");
pub const CHOOSE: Text = Text::new("Choose", "Chọn");
pub const CONTROLS: Text = Text::new("Controls", "Điều khiển");
pub const DONE: Text = Text::new("Done", "Xong");
pub const GAME_OVER: Text = Text::new("Game over", "Thua rồi");
pub const HEIGHT: Text = Text::new("Height", "Chiều cao");
pub const HOW_TO_PLAY: Text = Text::new("How to play", "Cách chơi");
pub const LEVEL: Text = Text::new("Level", "Màn");
pub const MENU: Text = Text::plain("Menu");
pub const MOVE: Text = Text::new("Move", "Di chuyển");
pub const NEW_GAME: Text = Text::new("New game", "Ván mới");
pub const OK: Text = Text::new("OK", "Đồng ý");
pub const PAGE: Text = Text::new("Page", "Trang");
pub const PAUSE: Text = Text::new("Pause", "Tạm dừng");

pub const PAUSED: Text = Text::new("Paused", "Tạm dừng");
pub const PAUSE_OR_LEAVE: Text = Text::new("Pause, save or leave.", "Tạm dừng, lưu hoặc thoát.");
pub const PLAY_AGAIN: Text = Text::new("Play again", "Chơi lại");
pub const POWER_UPS: Text = Text::new("Power-ups", "Vật phẩm");
pub const SCORE: Text = Text::new("Score", "Điểm");
pub const START_AT_LEVEL: Text = Text::new("Start at level", "Bắt đầu từ màn");
pub const WIDTH: Text = Text::new("Width", "Chiều rộng");
pub const YOU_LOSE: Text = Text::new("You lose", "Bạn thua");
pub const YOU_WIN: Text = Text::new("You win", "Bạn thắng");
