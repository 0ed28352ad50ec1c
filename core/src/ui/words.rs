//! Words that several screens use, so that each is translated once.

use crate::Text;

pub const BACK: Text = Text::new("Back", "Quay lại");
pub const CANCEL: Text = Text::new("Cancel", "Hủy");
pub const CHANGE: Text = Text::new("Change", "Đổi");
pub const CHOOSE: Text = Text::new("Choose", "Chọn");
pub const MOVE: Text = Text::new("Move", "Di chuyển");
pub const OK: Text = Text::new("OK", "Đồng ý");
pub const PAGE: Text = Text::new("Page", "Trang");
