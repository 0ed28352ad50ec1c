use super::{HelpPage, OptionSpec};
use crate::{
    Text,
    display::{Color, Sprite},
    saves::Owner,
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
    pub(crate) help: &'static [HelpPage],
    pub(crate) options: &'static [OptionSpec],
    pub(crate) pages: &'static [Text],
    pub(crate) keeps_scores: bool,
    pub(crate) can_continue: bool,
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
            tagline: Text::plain(""),
            accent: Color::Cyan,
            help: &[],
            options: &[],
            pages: &[],
            keeps_scores: false,
            can_continue: false,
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

    /// With these pages under Help.
    pub const fn with_help(self, help: &'static [HelpPage]) -> Self {
        Self { help, ..self }
    }

    /// With up to 8 options. They are saved by their place in the list, so add new ones last.
    pub const fn with_options(self, options: &'static [OptionSpec]) -> Self {
        assert!(options.len() <= super::options::MAX_OPTIONS, "a game has at most 8 options");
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

    /// The name that scripts and the command line use.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// Whose its saves are.
    pub const fn owner(&self) -> Owner {
        self.owner
    }
}
