//! The pages under Help.

use super::art::{self, Frame};
use crate::{
    game::{HelpLine, HelpPage},
    text,
    ui::{
        Keycap,
        words::{CONTROLS, HOW_TO_PLAY, PAUSE_OR_LEAVE},
    },
};

pub static HELP: [HelpPage; 4] = [
    HelpPage::new(
        HOW_TO_PLAY,
        &[
            HelpLine::text(text!(
                "Take turns to mark a free cell. Five in a row, across, down or diagonally, wins.",
                "Hai bên lần lượt đánh vào ô trống. Ai có năm quân liền nhau theo hàng ngang, dọc hoặc chéo thì thắng.",
            )),
            HelpLine::picture(
                Frame::X.sprite(),
                text!("X moves first, on the centre.", "X đi trước, vào ô chính giữa."),
            ),
            HelpLine::picture(Frame::O.sprite(), text!("O moves second.", "O đi sau.")),
            HelpLine::text(text!(
                "Block a three that is open at both ends, or it will be too late. To win, make two threats at once.",
                "Hãy chặn ngay hàng ba hở hai đầu, kẻo không kịp. Muốn thắng, hãy tạo nước đôi.",
            )),
        ],
    ),
    HelpPage::new(
        CONTROLS,
        &[
            HelpLine::key(Keycap::Pad, text!("Move the cursor.", "Di chuyển con trỏ.")),
            HelpLine::key(Keycap::A, text!("Place your mark.", "Đánh vào ô.")),
            HelpLine::key(
                Keycap::B,
                text!("Undo, even after the end.", "Đi lại, kể cả khi đã hết ván."),
            ),
            HelpLine::key(Keycap::X, text!("Ask for a hint.", "Xin gợi ý.")),
            HelpLine::key(
                Keycap::LeftRight,
                text!("With X held: undo and redo.", "Khi giữ X: đi lại và làm lại."),
            ),
            HelpLine::key(
                Keycap::UpDown,
                text!("With X held: move numbers.", "Khi giữ X: hiện số thứ tự."),
            ),
            HelpLine::key(Keycap::Y, PAUSE_OR_LEAVE),
            HelpLine::text(text!(
                "On a keyboard 2, 8, 4 and 6 move, 5 places and * undoes, as on a phone. Or just click a cell.",
                "Trên bàn phím, 2, 8, 4, 6 để di chuyển, 5 để đánh, * để đi lại, như điện thoại. Hoặc nhấp chuột vào ô.",
            )),
        ],
    ),
    HelpPage::new(
        text!("The four rules", "Bốn luật chơi"),
        &[
            HelpLine::text(text!(
                "Exact five: six or more in a row win nothing, and play goes on.",
                "Đúng 5 quân: sáu quân trở lên không thắng, ván cờ vẫn tiếp tục.",
            )),
            HelpLine::text(text!("Free: five or more win.", "Tự do: năm quân trở lên là thắng.",)),
            HelpLine::text(text!(
                "Blocked: exactly five, unless the other side stands at both ends, as in OXXXXXO. The edge never blocks.",
                "Chặn hai đầu: đúng năm quân, trừ khi bị đối thủ chặn cả hai đầu, như OXXXXXO. Mép bàn không tính là chặn.",
            )),
            HelpLine::text(text!(
                "Free, blocked: as Blocked, but six or more always win.",
                "Tự do, có chặn: như Chặn hai đầu, nhưng sáu quân trở lên luôn thắng.",
            )),
            HelpLine::text(text!("A full board is a draw.", "Kín bàn thì hòa.")),
        ],
    ),
    HelpPage::new(
        text!("Getting better", "Luyện cờ"),
        &[
            HelpLine::key(
                Keycap::X,
                text!(
                    "After a game, review it. Step through the moves, and play on from any of them.",
                    "Hết ván, hãy xem lại từng nước, rồi chơi tiếp từ bất kỳ nước nào.",
                ),
            ),
            HelpLine::picture(
                art::MISTAKE,
                text!(
                    "This move missed a forced win, or allowed one.",
                    "Nước này bỏ lỡ đòn thắng, hoặc để đối thủ có đòn thắng.",
                ),
            ),
            HelpLine::picture(Frame::Hint.sprite(), text!("A better move.", "Nước hay hơn.")),
            HelpLine::text(text!(
                "In a puzzle, make five within the moves given, the fifth stone included.",
                "Ở cờ thế, hãy thắng trong số nước đã cho, tính cả quân thứ năm.",
            )),
            HelpLine::text(text!(
                "On the ladder, each win takes you up to a stronger opponent.",
                "Khi leo hạng, mỗi ván thắng đưa bạn lên gặp đối thủ mạnh hơn.",
            )),
        ],
    ),
];
