//! Words and hints that several of Caro's screens share.

use crate::{Text, text, ui::Keycap};

pub const YOU: Text = text!("You", "Bạn");
pub const COMPUTER: Text = text!("Computer", "Máy");
pub const PLAYER: Text = text!("Player", "Người");
pub const RESULTS: Text = text!("Results", "Thành tích");
pub const LADDER: Text = text!("Ladder", "Leo hạng");
pub const PUZZLES: Text = text!("Puzzles", "Cờ thế");
pub const PLAY: Text = text!("Play", "Chơi");
pub const RETRY: Text = text!("Retry", "Thử lại");
pub const NUMBERS: Text = text!("Numbers", "Số");
pub const WIN_IN: Text = text!("Win in", "Thắng trong");
pub const NO_WIN_FOUND: Text = text!("No win found", "Không tìm ra đòn");
/// What follows the number in "win in 3".
pub const MOVES: Text = text!("", " nước");
pub const FIRST_ENDING_ONLY: Text =
    text!("Only the first ending counts", "Chỉ tính kết quả đầu tiên");

/// A button's picture and what it does, for the line of hints.
pub type Hint = (Keycap, Text);

pub const PLACE: Hint = (Keycap::A, text!("Place", "Đánh"));
pub const UNDO: Hint = (Keycap::B, text!("Undo", "Đi lại"));
pub const HINT: Hint = (Keycap::X, text!("Hint", "Gợi ý"));
pub const BACK: Hint = (Keycap::B, crate::ui::words::BACK);
