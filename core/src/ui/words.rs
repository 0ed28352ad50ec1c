//! Words that many games need, already translated. Each is named after its English.

#![allow(missing_docs, reason = "each name is its own description")]

pub(crate) use crate::game::{HEIGHT, WIDTH};
use crate::{Text, text};

pub const BACK: Text = text!("Back", "Quay lại");
pub const CANCEL: Text = text!("Cancel", "Hủy");
pub const CHANGE: Text = text!("Change", "Đổi");
pub const CHOOSE: Text = text!("Choose", "Chọn");
pub const CONTROLS: Text = text!("Controls", "Điều khiển");
pub const DONE: Text = text!("Done", "Xong");
pub(crate) const ERASER: Text = text!("Eraser", "Tẩy");
pub const GAME_OVER: Text = text!("Game over", "Thua rồi");
pub const HOW_TO_PLAY: Text = text!("How to play", "Cách chơi");
pub const LEVEL: Text = text!("Level", "Màn");
pub const LIVES: Text = text!("Lives", "Số mạng");
pub const MENU: Text = text!("Menu");
pub const MOVE: Text = text!("Move", "Di chuyển");
pub const NEW_GAME: Text = text!("New game", "Ván mới");
pub const OK: Text = text!("OK", "Đồng ý");
pub const PAGE: Text = text!("Page", "Trang");
pub const PAUSE: Text = text!("Pause", "Tạm dừng");
pub const PAUSED: Text = text!("Paused", "Tạm dừng");
pub const PAUSE_OR_LEAVE: Text = text!("Pause, save or leave.", "Tạm dừng, lưu hoặc thoát.");
pub const PLAY_AGAIN: Text = text!("Play again", "Chơi lại");
pub const POWER_UPS: Text = text!("Power-ups", "Vật phẩm");
pub(crate) const SAVE: Text = text!("Save", "Lưu");
pub const SCORE: Text = text!("Score", "Điểm");
pub const START_AT_LEVEL: Text = text!("Start at level", "Bắt đầu từ màn");
pub const YOU_LOSE: Text = text!("You lose", "Bạn thua");
pub const YOU_WIN: Text = text!("You win", "Bạn thắng");
