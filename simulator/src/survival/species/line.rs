//! One line of a program, in any dialect.

use std::fmt;

use gridcade_core::games::survival::program::Verb;
use strsim::damerau_levenshtein;

use crate::terminal::quoted;

/// An instruction as it stands in the file, before we know how its lines are numbered.
#[derive(Clone, Copy, Debug)]
pub struct Written<'a> {
    /// The line's own number, as in `3: hop`.
    pub label: Option<Number<'a>>,
    pub verb: Verb,
    pub target: Option<Number<'a>>,
    pub has_underscore: bool,
    /// The first word of its comment, if that has no mark and reads like more of the program.
    pub lost_word: Option<&'a str>,
}

/// A whole number, of any length and either sign.
#[derive(Clone, Copy, Debug)]
pub struct Number<'a>(pub &'a str);

impl<'a> Number<'a> {
    fn of(word: &'a str) -> Option<Self> {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then_some(Self(word))
    }

    /// Its value, unless it is negative or enormous.
    pub fn value(self) -> Option<usize> {
        self.0.parse().ok()
    }
}

/// Why a line is no instruction. It prints with a cure.
#[derive(Clone, Copy, Debug)]
pub enum Flaw<'a> {
    OnlyANumber,
    /// This text starts with no verb.
    Unknown(&'a str),
    /// This jump has no number, but perhaps some other word.
    NoTarget(Verb, Option<&'a str>),
}

impl fmt::Display for Flaw<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OnlyANumber => {
                out.write_str("there is no instruction; write one, or remove the line")
            }
            Self::Unknown(text) => out.write_str(&not_an_instruction(text)),
            Self::NoTarget(verb, word) => {
                write!(out, "`{0}` needs the number of a line, as in `{0} 1`", verb.spelling())?;
                word.map_or(Ok(()), |word| write!(out, ", not {}", quoted(word)))
            }
        }
    }
}

/// Reads a line that is neither blank nor a comment.
pub fn read_instruction(line: &str) -> Result<Written<'_>, Flaw<'_>> {
    let (label, rest) = split_label(line);
    let mut words = words_of(rest);
    let first = words.next().ok_or(Flaw::OnlyANumber)?;
    let spelling = match plain(first).as_str() {
        "seek" => format!("seek{}", plain(words.next().unwrap_or_default())),
        other => other.to_owned(),
    };
    let is_spelt = |known: &str| known.chars().filter(|&letter| letter != ' ').eq(spelling.chars());
    let (verb, _) = spellings().find(|(_, known)| is_spelt(known)).ok_or(Flaw::Unknown(rest))?;

    let next = words.next();
    let target = next.and_then(Number::of).filter(|_| verb.is_jump() || verb == Verb::Infect);
    if verb.is_jump() && target.is_none() {
        return Err(Flaw::NoTarget(verb, next));
    }
    let mut comment = next.filter(|_| target.is_none()).into_iter().chain(words).peekable();
    let lost_word = comment.peek().copied().filter(|_| comment.all(is_program_word));
    Ok(Written { label, verb, target, has_underscore: first.contains('_'), lost_word })
}

fn is_program_word(word: &str) -> bool {
    const OTHERS: [&str; 6] = ["seek", "enemy", "kin", "else", "then", "and"];
    Number::of(word).is_some()
        || OTHERS.contains(&plain(word).as_str())
        || instruction_in(&plain(word)).is_some()
}

/// The first word of `text` that is an instruction, in lower case as programs are written.
pub fn instruction_in(text: &str) -> Option<&'static str> {
    words_of(text).find_map(|word| spellings().map(|(_, known)| known).find(|&known| known == word))
}

/// The instruction that `line` would begin with, but for one typo, swap or stray space.
pub fn nearly_an_instruction(line: &str) -> Option<&'static str> {
    // `Gà` is a letter from `go`, but nobody slips onto a marked letter and forgets the number too.
    let could_be_go = line.is_ascii() || words_of(line).any(|word| Number::of(word).is_some());
    let nearest = nearest(split_label(line).1).filter(|&(slips, _)| slips <= 1);
    nearest.map(|(_, spelling)| spelling).filter(|&spelling| spelling != "go" || could_be_go)
}

fn not_an_instruction(text: &str) -> String {
    let word = words_of(text).next().unwrap_or_default();
    match nearest(text) {
        _ if plain(word) == "seek" => "write `seek enemy` or `seek kin`".into(),
        Some((slips, spelling)) if slips <= 1 + word.len() / 4 => {
            format!("{} is not an instruction; did you mean `{spelling}`?", quoted(word))
        }
        _ => format!(
            "{} is not an instruction; use one of {}, or start a comment with `#`",
            quoted(word),
            Verb::SPELLINGS.map(|(_, spelling)| spelling).join(", ")
        ),
    }
}

/// The instruction that is the fewest slips of the fingers from the start of `text`.
fn nearest(text: &str) -> Option<(usize, &'static str)> {
    const LONGEST: usize = 24;
    let words: Vec<String> = words_of(text).take(3).map(plain).collect();
    let first = words.first().filter(|word| word.len() <= LONGEST)?;
    let glued_to_a_number = first.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let slips = |&(verb, known): &(Verb, &str)| {
        let (start, object) = known.split_once(' ').unwrap_or((known, ""));
        let has_stray_space =
            (1..=words.len()).any(|count| words[..count].concat() == plain(known));
        let lacks_a_space = verb.is_jump() && glued_to_a_number == known;
        let slips =
            if has_stray_space || lacks_a_space { 0 } else { damerau_levenshtein(first, start) };
        // Of `seek enemy` and `seek kin`, the one that the second word begins like.
        (slips, words.get(1).is_some_and(|word| word.get(..1) != object.get(..1)))
    };
    spellings().min_by_key(slips).map(|nearest| (slips(&nearest).0, nearest.1))
}

fn spellings() -> impl Iterator<Item = (Verb, &'static str)> {
    Verb::SPELLINGS.into_iter().chain([(Verb::Right, "twist")])
}

/// `word` as instructions are compared: in lower case, with nothing between its parts.
fn plain(word: &str) -> String {
    word.to_lowercase().replace(['_', ' '], "")
}

/// The words before any comment mark, without the punctuation that may follow them.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let code = text.split('#').next().and_then(|text| text.split("//").next()).unwrap_or_default();
    code.split_whitespace().map(|word| word.trim_end_matches([',', ';', '.']))
}

/// Takes off a leading `3:`, `3.`, `3)` or `3 `.
fn split_label(line: &str) -> (Option<Number<'_>>, &str) {
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let label = Number::of(&line[..line.len() - after_digits.len()]);
    let spaced = after_digits.trim_start();
    match spaced.strip_prefix([':', '.', ')']) {
        Some(rest) if label.is_some() => (label, rest),
        None if label.is_some() && spaced.len() < after_digits.len() => (label, spaced),
        _ => (None, line),
    }
}
