use super::*;
use crate::saves::MAX_ITEM_BYTES;

#[test]
fn it_saves_whenever_it_waits_for_a_person_and_goes_on_the_same() {
    let mut rig = playing(&[("level", "2"), ("size", "13x17"), ("rule", "blocked")]);
    rig.press(&[A]).await_reply();
    let writes = rig.store.writes;
    rig.press(&[Up, Up, Up, A]);
    assert_eq!(rig.store.writes, writes, "nothing is written while the computer thinks");
    rig.await_reply();
    let mut other = continued(&rig.store);
    // The second time, the power goes while the computer is thinking.
    for then in [&[Left, Left, A][..], &[Y]] {
        other.press(then);
    }
    let mut other = continued(&other.store);
    rig.press(&[Left, Left, A]);
    for rig in [&mut rig, &mut other] {
        rig.await_reply();
        rig.wait(10);
    }
    assert_eq!(rig.moves().len(), 6);
    assert!(rig.moves() == other.moves() && rig.panel == other.panel);
}

#[test]
fn damaged_saves_never_panic() {
    let mut rig = playing(&[]).in_position(ABOUT_TO_LOSE);
    let undone = rig.press(&[B, Y]).saved_game::<Caro>().unwrap();
    rig.press(&[A]).with_x(Right).click_cells("o15").await_reply();
    let reviewed = rig.press(&[X]).saved_game::<Caro>().unwrap();
    let (mut random, mut refused) = (Random::new(1), 0);
    for round in 0..300 {
        let mut bytes = [&undone, &reviewed][round % 2].clone();
        let place = round / 2 % bytes.len();
        bytes[place] = random.below([4, 256][round / 150]) as u8;
        if Caro::new().restore(&mut Reader::with_version(&bytes, 2)).is_ok() {
            Rig::continuing(Caro::new(), 2, &bytes).press(&[A, B]);
        } else {
            refused += 1;
        }
    }
    assert!(refused > 50);
}

#[test]
fn the_fullest_board_is_saved_and_restored() {
    let mut game = Caro::new();
    game.table.board.reset(GridSize::square(20), Default::default()).unwrap();
    let side = |wanted| {
        GridSize::square(20).cells().filter(move |cell| (cell.x / 2 + cell.y) % 2 == wanted)
    };
    for cell in side(0).zip(side(1)).flat_map(|(x, o)| [x, o]).take(399) {
        game.table.board.play(cell).unwrap();
    }
    let (mut buffer, mut restored) = ([0; MAX_ITEM_BYTES], Caro::new());
    let mut writer = Writer::new(&mut buffer);
    game.save(&mut writer).unwrap();
    restored.restore(&mut Reader::with_version(writer.written(), 2)).unwrap();
    assert_eq!(restored.table.board, game.table.board);
}

#[test]
fn a_save_of_version_1_still_opens() {
    // 15x15, blocked, level 2 as O, the cursor on h8, a hint on i9, a refusal, and h8 g7.
    let saved = [15, 15, 2, 1, 2, 0, 5, 0, 0, 14, 14, 1, 16, 16, 0, 4, 1, 1, 30, 2, 7, 7, 6, 6];
    let rig = Rig::continuing(Caro::new(), 1, &saved);
    let fields = ["moves", "cursor", "hint", "helped", "redo"].map(|name| rig.field(name));
    assert_eq!(fields, ["[h8,g7]", "h8", "i9", "true", "[]"]);
    let game = rig.game::<Caro>();
    assert_eq!(game.players, Players::Computer(Stone::O, Opponent::Level(Level::Casual)));
    assert_eq!(game.table.refusal(), Some(super::super::table::Refusal::OffCentre));
}
