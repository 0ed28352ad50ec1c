//! How Vietnamese builds its vowels: a letter, perhaps a mark of shape, perhaps a mark of tone.

/// Every vowel, in the order of [`Vowel::index`].
pub(super) const SPELLINGS: &str = "\
    aàáảãạăằắẳẵặâầấẩẫậeèéẻẽẹêềếểễệiìíỉĩịoòóỏõọôồốổỗộơờớởỡợuùúủũụưừứửữựyỳýỷỹỵ\
    AÀÁẢÃẠĂẰẮẲẴẶÂẦẤẨẪẬEÈÉẺẼẸÊỀẾỂỄỆIÌÍỈĨỊOÒÓỎÕỌÔỒỐỔỖỘƠỜỚỞỠỢUÙÚỦŨỤƯỪỨỬỮỰYỲÝỶỸỴ";

pub(super) const COUNT: usize = 2 * BODIES.len() * TONES.len();

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Plain,
    Breve,
    Circumflex,
    Horn,
}

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Level,
    Grave,
    Acute,
    Hook,
    Tilde,
    DotBelow,
}

const TONES: [Tone; 6] =
    [Tone::Level, Tone::Grave, Tone::Acute, Tone::Hook, Tone::Tilde, Tone::DotBelow];

const BODIES: [(u8, Shape); 12] = [
    (b'a', Shape::Plain),
    (b'a', Shape::Breve),
    (b'a', Shape::Circumflex),
    (b'e', Shape::Plain),
    (b'e', Shape::Circumflex),
    (b'i', Shape::Plain),
    (b'o', Shape::Plain),
    (b'o', Shape::Circumflex),
    (b'o', Shape::Horn),
    (b'u', Shape::Plain),
    (b'u', Shape::Horn),
    (b'y', Shape::Plain),
];

#[derive(Clone, Copy)]
pub(super) struct Vowel {
    body: usize,
    pub capital: bool,
    pub tone: Tone,
}

impl Vowel {
    pub const fn from_index(index: u8) -> Self {
        let body = index as usize / TONES.len();
        Self {
            body: body % BODIES.len(),
            capital: body >= BODIES.len(),
            tone: TONES[index as usize % TONES.len()],
        }
    }

    /// The vowel that an ASCII `letter` is, if it is one.
    pub fn plain(letter: u8) -> Option<Self> {
        let body = body_of(letter.to_ascii_lowercase(), Shape::Plain)?;
        Some(Self { body, capital: letter.is_ascii_uppercase(), tone: Tone::Level })
    }

    pub fn index(self) -> u8 {
        let body = self.body + usize::from(self.capital) * BODIES.len();
        (body * TONES.len() + self.tone as usize) as u8
    }

    pub fn spelling(self) -> Option<char> {
        SPELLINGS.chars().nth(self.index().into())
    }

    pub fn as_capital(self) -> Self {
        Self { capital: true, ..self }
    }

    /// The ASCII letter under the marks, in lower case.
    pub const fn letter(self) -> u8 {
        BODIES[self.body].0
    }

    pub const fn shape(self) -> Shape {
        BODIES[self.body].1
    }

    pub fn with_mark(self, mark: char) -> Option<Self> {
        let toned = |tone| Some(Self { tone, ..self });
        let shaped = |shape| Some(Self { body: body_of(self.letter(), shape)?, ..self });
        match mark {
            '\u{300}' => toned(Tone::Grave),
            '\u{301}' => toned(Tone::Acute),
            '\u{309}' => toned(Tone::Hook),
            '\u{303}' => toned(Tone::Tilde),
            '\u{323}' => toned(Tone::DotBelow),
            '\u{306}' => shaped(Shape::Breve),
            '\u{302}' => shaped(Shape::Circumflex),
            '\u{31b}' => shaped(Shape::Horn),
            _ => None,
        }
    }
}

fn body_of(letter: u8, shape: Shape) -> Option<usize> {
    BODIES.iter().position(|&body| body == (letter, shape))
}
