//! The two things that are driven by a square wave. Both set both outputs of their PWM slice, so
//! they need not know which one the board uses.

use embassy_rp::pwm::{Config, Pwm};

fn wave(divider: u8, period: u16, high: u16) -> Config {
    let mut config = Config::default();
    config.divider = divider.into();
    config.top = period - 1;
    (config.compare_a, config.compare_b) = (high, high);
    config
}

/// The panel's light. It is off until the first frame is there.
pub struct Backlight {
    pwm: Pwm<'static>,
    percent: u8,
}

impl Backlight {
    /// 26 kHz, which neither flickers nor whines.
    const PERIOD: u16 = 4800;

    /// `pwm` is the slice of the backlight's pin, with its default settings.
    pub fn new(pwm: Pwm<'static>) -> Self {
        Self { pwm, percent: 0 }
    }

    pub(crate) fn set(&mut self, percent: u8) {
        if percent != self.percent {
            self.percent = percent;
            // Nearly a square law, since the eye sees ratios; the linear part keeps 5% visible.
            let level = u16::from(percent.min(100));
            self.pwm.set_config(&wave(1, Self::PERIOD, level * (level + 20) * 2 / 5));
        }
    }
}

/// A piezo or a passive buzzer.
pub struct Speaker {
    pwm: Pwm<'static>,
    /// The pitch in hertz, and the volume in percent.
    note: Option<(u16, u8)>,
}

impl Speaker {
    const DIVIDER: u8 = 125;
    const COUNTS_PER_SECOND: u32 = 1_000_000;
    /// Short, since a note begins only when the period before it has ended.
    const SILENT_PERIOD: u16 = 100;

    /// `pwm` is the slice of the speaker's pin, with its default settings.
    pub fn new(mut pwm: Pwm<'static>) -> Self {
        // A running slice finishes its period before it takes a new one, and the default period
        // would last 65 ms at our divider. A stopped slice takes the new one at once.
        let mut stopped = Config::default();
        stopped.enable = false;
        pwm.set_config(&stopped);
        pwm.set_counter(0);
        pwm.set_config(&wave(Self::DIVIDER, Self::SILENT_PERIOD, 0));
        Self { pwm, note: None }
    }

    pub(crate) fn play(&mut self, hertz: Option<u16>, percent: u8) {
        let note = hertz.map(|hertz| (hertz, percent));
        if note == self.note {
            return;
        }
        self.note = note;
        let period = hertz
            .and_then(|hertz| Self::COUNTS_PER_SECOND.checked_div(hertz.into()))
            .and_then(|period| u16::try_from(period).ok());
        // Silence is a low pin, so that no current flows through a magnetic buzzer.
        let (period, high) = period
            .map_or((Self::SILENT_PERIOD, 0), |period| (period, pulse_width(period, percent)));
        self.pwm.set_config(&wave(Self::DIVIDER, period, high));
    }
}

/// A pin has only one voltage, so a quieter note is a narrower pulse. The fundamental of a wave
/// with duty d has the amplitude sin(πd), and this is a cubic that is close to the inverse.
fn pulse_width(period: u16, percent: u8) -> u16 {
    let amplitude = u32::from(percent.min(100));
    let permille = amplitude * (17_500 + amplitude * amplitude) / 5_500;
    (u32::from(period) * permille / 1000) as u16
}
