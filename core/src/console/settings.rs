//! The console's own options.

use crate::{
    Language,
    display::{PanelAdjustments, PanelSpeed, Rotation},
    game::{Choice, OptionSpec, Options, Shelf},
    saves::{Key, Slot},
    text,
};

const LANGUAGE: OptionSpec = OptionSpec::choice(
    "language",
    text!("Language", "Ngôn ngữ"),
    &[Choice::new("en", text!("English")), Choice::new("vi", text!("Tiếng Việt"))],
);
/// The volume shares one row with on and off, since scripts and recordings count the rows.
const SOUND: OptionSpec = OptionSpec::choice(
    "sound",
    text!("Volume", "Âm lượng"),
    &[
        Choice::new("on", text!("Loud", "To")),
        Choice::OFF,
        Choice::new("quiet", text!("Quiet", "Nhỏ")),
        Choice::new("medium", text!("Medium", "Vừa phải")),
    ],
);
/// The amplitude of each of those, about 10 dB apart.
const VOLUME_PERCENTS: [u8; 4] = [100, 0, 10, 32];
const BRIGHTNESS: OptionSpec =
    OptionSpec::among("brightness", text!("Brightness %", "Độ sáng %"), &[20, 40, 60, 80, 100], 80);
const SAFE_MODE: OptionSpec = OptionSpec::choice(
    "safe-mode",
    text!("Safe mode", "Chế độ an toàn"),
    &[Choice::OFF, Choice::ON],
);

const MUTED: Slot = Slot::Extra(2);

/// Inverted, red and blue swapped, mirrored, quarter turns, half speed.
type StoredPanel = (bool, bool, bool, u8, bool);

pub(super) struct Settings {
    pub options: Options,
    /// What the Settings screen shows, which takes effect at once so that it can be judged.
    pub preview: Option<Options>,
    /// Set in the pause menu. It is apart from the volume, so that the volume comes back.
    is_muted: bool,
    /// Its speed is the one that holds when safe mode is off.
    panel: PanelAdjustments,
}

impl Settings {
    pub fn new() -> Self {
        Self {
            options: Options::defaults(&[LANGUAGE, SOUND, BRIGHTNESS, SAFE_MODE]),
            preview: None,
            is_muted: false,
            panel: PanelAdjustments::default(),
        }
    }

    pub fn load(&mut self, shelf: &mut Shelf<'_>) {
        self.options.load(shelf);
        self.is_muted = shelf.get(MUTED).unwrap_or(false);
        let (inverted, swaps_red_and_blue, mirrored, turns, is_half): StoredPanel =
            shelf.get(Key::PANEL.slot).unwrap_or_default();
        let rotation = Rotation::ALL.get(usize::from(turns)).copied().unwrap_or_default();
        let speed = if is_half { PanelSpeed::Half } else { PanelSpeed::Full };
        self.panel = PanelAdjustments { inverted, swaps_red_and_blue, mirrored, rotation, speed };
    }

    /// The shelf remembers any error.
    pub fn store_panel(&self, shelf: &mut Shelf<'_>) {
        let PanelAdjustments { inverted, swaps_red_and_blue, mirrored, rotation, speed } =
            self.panel;
        let stored: StoredPanel =
            (inverted, swaps_red_and_blue, mirrored, rotation as u8, speed == PanelSpeed::Half);
        let _ = if stored == StoredPanel::default() {
            shelf.remove(Key::PANEL.slot)
        } else {
            shelf.put(Key::PANEL.slot, &stored)
        };
    }

    pub fn panel(&self) -> PanelAdjustments {
        let speed = if self.safe_mode() { PanelSpeed::Safe } else { self.panel.speed };
        PanelAdjustments { speed, ..self.panel }
    }

    pub fn set_panel(&mut self, panel: PanelAdjustments) {
        let is_safe = panel.speed == PanelSpeed::Safe;
        self.set_safe_mode(is_safe);
        let speed = if is_safe { self.panel.speed } else { panel.speed };
        self.panel = PanelAdjustments { speed, ..panel };
    }

    pub fn language(&self) -> Language {
        [Language::English, Language::Vietnamese][self.in_effect().choice(&LANGUAGE)]
    }

    pub fn volume_percent(&self) -> u8 {
        let is_muted = self.is_muted && self.preview.is_none();
        if is_muted { 0 } else { VOLUME_PERCENTS[self.in_effect().choice(&SOUND)] }
    }

    /// Mutes the sound, or brings it back. Says whether that changed the options, as it does when
    /// the volume itself was off.
    pub fn toggle_mute(&mut self) -> bool {
        self.is_muted = self.volume_percent() > 0;
        let is_off = !self.is_muted && self.volume_percent() == 0;
        is_off && self.options.set(SOUND.name(), "on").is_ok()
    }

    /// The shelf remembers any error.
    pub fn store_mute(&self, shelf: &mut Shelf<'_>) {
        let _ = if self.is_muted { shelf.put(MUTED, &true) } else { shelf.remove(MUTED) };
    }

    /// The options for the Settings screen, where muted sound is a volume that is off.
    pub fn as_shown(&self) -> Options {
        let mut options = self.options;
        if self.is_muted {
            options.set(SOUND.name(), "off").expect("the sound can be off");
        }
        options
    }

    /// Takes the options from the Settings screen.
    pub fn keep(&mut self, options: Options) {
        (self.options, self.is_muted) = (options, false);
    }

    pub fn brightness_percent(&self) -> u8 {
        self.in_effect().number(&BRIGHTNESS) as u8
    }

    /// This one waits for OK: leaving safe mode may leave the panel unreadable.
    pub fn safe_mode(&self) -> bool {
        self.options.is_on(&SAFE_MODE)
    }

    pub fn set_safe_mode(&mut self, is_on: bool) {
        let value = if is_on { "on" } else { "off" };
        self.options.set(SAFE_MODE.name(), value).expect("safe mode is a switch");
    }

    fn in_effect(&self) -> &Options {
        self.preview.as_ref().unwrap_or(&self.options)
    }
}
