//! Tunes, for a buzzer that plays one note at a time.

/// The frequencies of the eighth octave in hertz, from C. Each lower octave halves them.
const TOP_OCTAVE: [u16; 12] =
    [4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902];

/// A sound effect or a jingle.
///
/// ```
/// use gridcade_core::Tune;
///
/// const CHIME: Tune = Tune::new("C5:4 E5:4 -:2 G#5:12");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    notes: &'static [u8],
    ticks: u16,
}

impl Tune {
    /// Reads notes split by spaces. A note is a letter from A to G, perhaps `#`, an octave from
    /// 2 to 8, a colon, and its length in ticks. `-` in place of the pitch is a rest.
    ///
    /// # Panics
    /// On a misspelt note, which in a `const` stops the build.
    pub const fn new(notes: &'static str) -> Self {
        let notes = notes.as_bytes().trim_ascii();
        let (mut rest, mut ticks) = (notes, 0);
        while let Some(note) = take_note(&mut rest) {
            ticks += note.ticks as u16;
        }
        Self { notes, ticks }
    }
}

#[derive(Clone, Copy)]
struct Note {
    hertz: Option<u16>,
    ticks: u8,
}

const fn take_note(notes: &mut &[u8]) -> Option<Note> {
    let (hertz, mut rest) = match notes.trim_ascii_start() {
        [] => return None,
        [b'-', b':', rest @ ..] => (None, rest),
        [letter, b'#', octave, b':', rest @ ..] => (Some(pitch(*letter, 1, *octave)), rest),
        [letter, octave, b':', rest @ ..] => (Some(pitch(*letter, 0, *octave)), rest),
        _ => panic!("a note is written like C5:4, F#4:8 or -:2"),
    };
    let mut ticks = 0;
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (ticks, rest) = (ticks * 10 + (*digit - b'0') as u32, after);
    }
    assert!(ticks > 0 && ticks < 256, "a note lasts from 1 to 255 ticks");
    *notes = rest;
    Some(Note { hertz, ticks: ticks as u8 })
}

const fn pitch(letter: u8, sharp: usize, octave: u8) -> u16 {
    assert!(matches!((letter, octave), (b'A'..=b'G', b'2'..=b'8')), "a pitch is from C2 to B8");
    let semitone = [9, 11, 0, 2, 4, 5, 7][(letter - b'A') as usize] + sharp;
    assert!(semitone < TOP_OCTAVE.len(), "write B# as the next octave's C");
    let doubled = (TOP_OCTAVE[semitone] * 2) >> (b'8' - octave);
    doubled.div_ceil(2)
}

/// Plays one tune at a time.
pub(crate) struct Player {
    rest: &'static [u8],
    note: Note,
    /// Of the whole tune, after this tick.
    ticks_left: u16,
}

impl Player {
    pub const SILENT: Self =
        Self { rest: &[], note: Note { hertz: None, ticks: 0 }, ticks_left: 0 };

    /// Starts `tune`, unless that would cut off more than it lasts itself: a shot does not
    /// interrupt a fanfare.
    pub fn play(&mut self, tune: Tune) {
        if tune.ticks >= self.ticks_left {
            *self = Self { rest: tune.notes, ticks_left: tune.ticks, ..Self::SILENT };
        }
    }

    pub fn tick(&mut self) {
        if self.note.ticks == 0 {
            self.note = take_note(&mut self.rest).unwrap_or(Self::SILENT.note);
        }
        self.note.ticks = self.note.ticks.saturating_sub(1);
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn hertz(&self) -> Option<u16> {
        self.note.hertz
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    fn listen(player: &mut Player, ticks: usize) -> Vec<u16> {
        let mut next = || {
            player.tick();
            player.hertz().unwrap_or(0)
        };
        (0..ticks).map(|_| next()).collect()
    }

    #[test]
    fn notes_sound_at_their_pitch_for_their_length() {
        let mut player = Player::SILENT;
        player.play(Tune::new("A4:2 -:1 C4:1 F#6:1"));
        assert_eq!(listen(&mut player, 7), [440, 440, 0, 262, 1480, 0, 0]);
    }

    #[test]
    fn a_short_effect_does_not_cut_off_a_jingle_but_a_longer_one_does() {
        let mut player = Player::SILENT;
        player.play(Tune::new("A4:5"));
        player.play(Tune::new("A5:2"));
        assert_eq!(listen(&mut player, 3), [440, 440, 440]);
        player.play(Tune::new("A5:2"));
        assert_eq!(listen(&mut player, 3), [880, 880, 0]);
    }
}
