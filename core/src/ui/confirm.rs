use super::{
    Keycap, Menu, MenuAction, MenuLayout, card, hints, paragraph, paragraph_height, words,
};
use crate::{
    Text,
    display::{Color, DisplayInterface, Label, rectangle},
    game::Host,
    input::Controls,
    text,
};

const LAYOUT: MenuLayout = MenuLayout::new(rectangle(40, 118, 160, 60), 20);
const NO: usize = 0;
const YES: usize = 1;

/// A question that is asked before something is lost. The cursor starts on the safe answer.
///
/// ```
/// use gridcade_core::{game::Host, input::Controls, ui::Confirm};
///
/// fn tick_giving_up(asking: &mut Option<Confirm>, controls: &Controls, host: &mut Host<'_>) {
///     let Some(question) = asking else { return };
///     match question.tick(controls, host) {
///         Some(true) => host.leave(),
///         Some(false) => *asking = None,
///         None => {}
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Confirm {
    menu: Menu,
}

impl Confirm {
    /// A question that has not been answered.
    pub const fn new() -> Self {
        Self { menu: Menu::at(NO as u8) }
    }

    /// The answer, once it is given. B means no.
    pub fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) -> Option<bool> {
        match self.menu.tick(LAYOUT, 2, controls, host)? {
            MenuAction::Chose(row) => Some(row == YES),
            MenuAction::Back => Some(false),
            MenuAction::Adjusted { .. } => None,
        }
    }

    /// Dims the picture, and asks `question` over it. `yes` names the deed, such as "Delete".
    pub fn draw(&self, display: &mut dyn DisplayInterface, question: Text, yes: Text) {
        self.draw_with(display, question, [words::CANCEL, yes]);
    }

    /// The same, with words for no and for yes.
    pub(crate) fn draw_with(
        &self,
        display: &mut dyn DisplayInterface,
        question: Text,
        answers: [Text; 2],
    ) {
        ask(display, question, self.menu, &answers, answers[NO]);
    }
}

/// The same before changes are lost, with a third answer that keeps them.
#[derive(Clone, Copy)]
pub(crate) struct KeepOrDiscard {
    menu: Menu,
}

#[derive(Clone, Copy)]
pub(crate) enum Answer {
    Keep,
    Cancel,
    Discard,
}

impl KeepOrDiscard {
    const ANSWERS: [Answer; 3] = [Answer::Keep, Answer::Cancel, Answer::Discard];

    pub const fn new() -> Self {
        Self { menu: Menu::at(Answer::Cancel as u8) }
    }

    pub fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) -> Option<Answer> {
        match self.menu.tick(LAYOUT, Self::ANSWERS.len(), controls, host)? {
            MenuAction::Chose(row) => Some(Self::ANSWERS[row]),
            MenuAction::Back => Some(Answer::Cancel),
            MenuAction::Adjusted { .. } => None,
        }
    }

    pub fn draw(
        &self,
        display: &mut dyn DisplayInterface,
        question: Text,
        keep: Text,
        discard: Text,
    ) {
        ask(display, question, self.menu, &[keep, words::CANCEL, discard], words::CANCEL);
    }

    /// The question that every page of options asks when B would leave it with changes.
    pub fn draw_about_changes(&self, display: &mut dyn DisplayInterface) {
        let question = text!("Keep your changes?", "Giữ các thay đổi?");
        let (keep, discard) = (text!("Keep them", "Giữ lại"), text!("Discard them", "Bỏ thay đổi"));
        self.draw(display, question, keep, discard);
    }
}

/// `back` is the answer that B gives.
fn ask(
    display: &mut dyn DisplayInterface,
    question: Text,
    menu: Menu,
    answers: &[Text],
    back: Text,
) {
    let question = question.get(display.language());
    let label = Label::new(32, 110, 176).centred();
    let height = paragraph_height(label, question);
    display.dim();
    card(
        display,
        rectangle(24, 104 - height, 192, height + 22 + 20 * answers.len() as i32),
        Color::Yellow,
    );
    paragraph(display, label.moved(0, -height), question);
    menu.draw(display, LAYOUT, answers.len(), Color::Yellow, &|display, row| {
        display.say(row.label(), answers[row.index]);
    });
    hints(display, &[(Keycap::A, words::CHOOSE), (Keycap::B, back)]);
}
