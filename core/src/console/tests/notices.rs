use super::*;
use crate::{TICKS_PER_SECOND, ui::HINTS_TOP};

/// The first and the last row of pixels that `message` changes, while it lasts.
fn rows_covered(rig: &mut Rig, message: Text) -> (usize, usize) {
    let (plain, mut rows) = (rig.wait(1).panel.clone(), Vec::new());
    rig.console.notify(message);
    while rig.console.notices.message.is_some() {
        let pairs = rig.wait(20).panel.chunks(240).zip(plain.chunks(240));
        rows.extend(pairs.enumerate().filter(|(_, (now, before))| now != before).map(|(y, _)| y));
    }
    (*rows.iter().min().unwrap(), *rows.iter().max().unwrap())
}

#[test]
fn a_notice_covers_only_the_launchers_logo_or_the_hints() {
    assert_eq!(rows_covered(&mut launcher(), words::NO_RESTORE), (0, 35));
    assert_eq!(rows_covered(&mut playing(), words::NO_RESTORE), (HINTS_TOP as usize, 239));
}

#[test]
fn a_notice_ends_with_its_screen_unless_that_never_showed_it() {
    let mut rig = launcher();
    rig.console.announce_restart();
    rig.console.start("counter").unwrap();
    assert_eq!(rig.press(&[Up]).console.notices.message, Some(words::RESTARTED));
    assert_eq!(rig.press(&[Y]).console.notices.message, None);
}

#[test]
fn a_click_ends_a_notice_and_does_not_reach_the_hint_under_it() {
    let mut rig = playing();
    rig.console.announce_restart();
    assert_eq!(
        (rig.click(150, 232).console.phase(), rig.console.notices.message),
        ("playing", None)
    );
    assert_eq!(rig.click(150, 232).phase(), "paused");
}

#[test]
fn a_restart_after_a_fault_is_announced() {
    let mut rig = launcher();
    rig.console.announce_restart();
    assert_eq!(rig.wait(1).console.notices.message, Some(words::RESTARTED));
}

#[test]
fn a_low_battery_is_announced_once_and_its_mark_stays() {
    let (mut rig, low) = (launcher(), Input { battery_low: true, ..Input::default() });
    let charged = rig.wait(1).panel.clone();
    assert_eq!(rig.frame(&low).console.notices.message, Some(words::BATTERY_LOW));
    for _ in 0..10 * TICKS_PER_SECOND {
        rig.frame(&low);
    }
    assert_eq!(rig.console.notices.message, None);
    assert!(rig.panel != charged);
    assert!(rig.wait(1).panel == charged);
}
