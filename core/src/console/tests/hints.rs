//! Clicks on the line of hints. The game here has no code for them.

use super::*;
use crate::{display::Point, input::Pointer};

const Y_OF_HINTS: i32 = 232;

#[test]
fn a_game_is_started_played_paused_and_left_by_its_hints_alone() {
    let mut rig = launcher();
    let mut click = |x| rig.click(x, Y_OF_HINTS).console.phase();
    // Choose, Choose, Pause, Resume, Pause; then past the ends of the line.
    assert_eq!(
        [150, 80, 150, 190, 150].map(&mut click),
        ["menu", "playing", "paused", "playing", "paused"]
    );
    assert_eq!([2, 238].map(&mut click), ["paused"; 2]);
}

#[test]
fn each_arm_of_the_pad_is_its_direction() {
    let mut rig = playing();
    assert_eq!(rig.click(76, 227).game::<Counter>().count, 1);
    assert_eq!(rig.click(71, 232).click(100, 232).phase(), "playing");
    assert_eq!(rig.click(76, 237).phase(), "over");
    assert_eq!(rig.click(200, 214).phase(), "initials", "the strip of a new score");
}

#[test]
fn of_two_directions_the_picture_is_the_first_and_the_words_the_second() {
    for (x, step) in [(97, 100), (120, 10)] {
        let mut rig = launcher();
        rig.press(&[A, Down, A]).click(x, Y_OF_HINTS).press(&[Up, Up, A, A]);
        assert_eq!(rig.game::<Counter>().step, step);
    }
}

#[test]
fn a_dialogs_hints_hide_those_behind_it() {
    let mut rig = launcher();
    // Back lies here in the options, and nothing does in the question.
    assert_eq!(rig.press(&[A, Down, A, Right]).click(185, Y_OF_HINTS).phase(), "confirm");
    assert_eq!(rig.click(185, Y_OF_HINTS).phase(), "confirm");
    assert_eq!(rig.click(150, Y_OF_HINTS).phase(), "options");
}

#[test]
fn a_pointer_that_stays_down_acts_once() {
    let pointer = Some(Pointer { at: Point::new(150, Y_OF_HINTS), pressed: true });
    let mut rig = launcher();
    for _ in 0..30 {
        rig.frame(&Input { pointer, ..Input::default() });
    }
    assert_eq!(rig.phase(), "menu");
}
