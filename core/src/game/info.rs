use super::{HelpPage, OptionSpec};
use crate::{
    Text, Tune,
    display::{Color, Sprite},
    saves::{FIRST_VERSION, Key, Owner, Slot},
    text,
};

/// All that the console's menus need to know about a game. Keep it in a `static`.
///
/// ```
/// use gridcade_core::{Text, display::{Sheet, Sprite}, game::GameInfo, saves::Owner, sheet};
///
/// static ICON: Sheet = sheet!(".e.\neee\n.T.");
/// static INFO: GameInfo =
///     GameInfo::new("orchard", Owner(200), Text::plain("Orchard"), Sprite::new(&ICON, 0).zoom(8))
///         .with_high_scores();
/// assert_eq!(INFO.id(), "orchard");
/// ```
#[derive(Debug)]
pub struct GameInfo {
    pub(crate) id: &'static str,
    pub(crate) owner: Owner,
    pub(crate) title: Text,
    pub(crate) icon: Sprite,
    pub(crate) tagline: Text,
    pub(crate) accent: Color,
    pub(crate) tune: Option<Tune>,
    pub(crate) help: &'static [HelpPage],
    pub(crate) options: &'static [OptionSpec],
    pub(crate) pages: &'static [Text],
    pub(crate) keeps_scores: bool,
    pub(crate) can_continue: bool,
    pub(crate) save_version: u8,
}

impl GameInfo {
    /// A game that scripts call `id`, and whose saves are `owner`'s. The title has room for 14
    /// letters, and the icon for 32x32 pixels.
    pub const fn new(id: &'static str, owner: Owner, title: Text, icon: Sprite) -> Self {
        Self {
            id,
            owner,
            title,
            icon,
            tagline: text!(""),
            accent: Color::Cyan,
            tune: None,
            help: &[],
            options: &[],
            pages: &[],
            keeps_scores: false,
            can_continue: false,
            save_version: FIRST_VERSION,
        }
    }

    /// With a line of up to 30 letters under the title.
    pub const fn with_tagline(self, tagline: Text) -> Self {
        Self { tagline, ..self }
    }

    /// With its menus in this colour, which should be a bright one.
    pub const fn with_accent(self, accent: Color) -> Self {
        Self { accent, ..self }
    }

    /// With a tune that plays when the player starts a new game. Shorter sounds are not heard
    /// until it ends, so keep it to about a second.
    pub const fn with_tune(self, tune: Tune) -> Self {
        Self { tune: Some(tune), ..self }
    }

    /// With these pages under Help.
    pub const fn with_help(self, help: &'static [HelpPage]) -> Self {
        Self { help, ..self }
    }

    /// With up to 8 options. They are saved by their place in the list, so add new ones last.
    pub const fn with_options(self, options: &'static [OptionSpec]) -> Self {
        assert!(options.len() <= super::options::MAX_OPTIONS, "a game has at most 8 options");
        let mut place = 1;
        while place < options.len() {
            assert!(options[place - 1].second_mode().is_none(), "`mode` must be the last option");
            place += 1;
        }
        Self { options, ..self }
    }

    /// With up to 4 more entries in its menu, which [`Game::open_page`](super::Game::open_page)
    /// opens.
    pub const fn with_pages(self, pages: &'static [Text]) -> Self {
        assert!(pages.len() <= 4, "a game has at most 4 pages");
        Self { pages, ..self }
    }

    /// With a table of the five best of [`Game::final_score`](super::Game::final_score).
    pub const fn with_high_scores(self) -> Self {
        Self { keeps_scores: true, ..self }
    }

    /// With Continue, through [`Game::save`](super::Game::save) and
    /// [`Game::restore`](super::Game::restore).
    pub const fn with_continue(self) -> Self {
        Self { can_continue: true, ..self }
    }

    /// With [`Game::save`](super::Game::save) writing this `version` of its format, which is 1
    /// unless it is given. Raise it whenever `save` changes, and let
    /// [`Game::restore`](super::Game::restore) read each older layout too. A save with a higher
    /// version never reaches `restore`, and is never replaced.
    ///
    /// ```
    /// use gridcade_core::saves::{Reader, SaveError};
    ///
    /// /// Version 1 had only the score, and version 2 added the lives.
    /// fn restore(reader: &mut Reader<'_>) -> Result<(u32, u8), SaveError> {
    ///     let score = reader.take()?;
    ///     let lives = if reader.version() >= 2 { reader.take()? } else { 3 };
    ///     Ok((score, lives))
    /// }
    ///
    /// assert_eq!(restore(&mut Reader::with_version(&[40], 1)), Ok((40, 3)));
    /// assert_eq!(restore(&mut Reader::with_version(&[40, 5], 2)), Ok((40, 5)));
    /// ```
    pub const fn with_save_version(self, version: u8) -> Self {
        assert!(version >= FIRST_VERSION, "save versions count from 1");
        Self { save_version: version, ..self }
    }

    /// The menu's names for its second mode and for that mode's scores, if it has two.
    pub(crate) fn second_mode(&self) -> Option<[Text; 2]> {
        self.options.last()?.second_mode()
    }

    /// Where its game in progress is kept.
    pub(crate) const fn continue_key(&self) -> Key {
        Key { owner: self.owner, slot: Slot::InProgress }
    }

    /// The name that scripts and the command line use.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// Whose its saves are.
    pub const fn owner(&self) -> Owner {
        self.owner
    }
}
