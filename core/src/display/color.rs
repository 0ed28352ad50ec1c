use embedded_graphics::pixelcolor::{Rgb565, Rgb888, raw::RawU16};

/// Declares each colour once: its name, its letter in `.art` files, its value and its shade.
macro_rules! palette {
    ($($name:ident $letter:literal $rgb:literal $shade:ident,)*) => {
        /// The console's one palette. The letter is how `.art` files write the colour.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Color {
            $(#[doc = concat!("`", $letter, "`")] $name,)*
        }

        impl Color {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            /// The next darker colour of the same family.
            pub const fn shade(self) -> Self {
                [$(Self::$shade),*][self as usize]
            }

            pub(super) const fn from_letter(letter: u8) -> Option<Self> {
                match letter as char {
                    $($letter => Some(Self::$name),)*
                    _ => None,
                }
            }

            const fn rgb(self) -> u32 {
                [$($rgb),*][self as usize]
            }
        }
    };
}

palette! {
    Black  'k' 0x080a14 Black,
    Night  'n' 0x151a2e Black,
    Slate  'd' 0x29314f Night,
    Grey   'g' 0x566288 Slate,
    Silver 'l' 0xa3aecb Grey,
    White  'w' 0xf6f8ff Silver,
    Red    'r' 0xf24a52 Maroon,
    Maroon 'R' 0x8f2438 Black,
    Orange 'o' 0xff913a Rust,
    Rust   'O' 0xb8522a Maroon,
    Yellow 'y' 0xffd84a Ochre,
    Ochre  'Y' 0xc2932b Brown,
    Lime   'i' 0xb8f060 Green,
    Green  'e' 0x52d273 Forest,
    Forest 'E' 0x1f8250 Pine,
    Pine   'f' 0x124a3a Black,
    Cyan   'c' 0x4fdde8 Teal,
    Teal   'C' 0x1f8f9e Pine,
    Blue   'b' 0x4a8cff Royal,
    Royal  'B' 0x2549a8 Navy,
    Navy   'm' 0x14275c Night,
    Violet 'v' 0xab7dff Purple,
    Purple 'V' 0x5d3aa8 Navy,
    Pink   'p' 0xff86c2 Plum,
    Plum   'P' 0xb03f83 Maroon,
    Tan    't' 0xe0b684 Brown,
    Brown  'T' 0x7d4f30 Black,
    Paper  'a' 0xf9f2de Tan,
    Ice    'A' 0xb9d6ee Blue,
}

impl Color {
    /// The 16 bits that the panel takes: five of red, six of green, five of blue.
    pub(super) const fn bits(self) -> u16 {
        let [_, red, green, blue] = self.rgb().to_be_bytes();
        (red as u16 >> 3) << 11 | (green as u16 >> 2) << 5 | blue as u16 >> 3
    }
}

impl From<Color> for Rgb565 {
    fn from(color: Color) -> Self {
        RawU16::new(color.bits()).into()
    }
}

impl From<Color> for Rgb888 {
    fn from(color: Color) -> Self {
        Rgb565::from(color).into()
    }
}
