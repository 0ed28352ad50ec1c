//! The large statics: the games, the screen and the buffers.
//!
//! Ordinary statics are filled before the crystal has started, at a twentieth of the chip's speed,
//! from an image in flash of their whole size. These are left as the RAM wakes up, and each is
//! filled where it stands when it is taken.
//!
//! Their first values are nearly all zeros. So each is copied a page at a time, every page from a
//! constant of its own. The compiler turns the copy of a blank page into a `memset`, and only the
//! other pages take any flash.

use core::mem::MaybeUninit;

pub const PAGE_BYTES: usize = 256;
/// More than the RAM that statics have. `copy_pages!` is given ten bits of a page's number.
pub const MOST_BYTES: usize = 1024 * PAGE_BYTES;

/// It may hold padding and pointers, which plain numbers may not.
type Page = MaybeUninit<[u32; PAGE_BYTES / 4]>;

/// A `&'static mut` to a large constant value, which never passes through the stack.
///
/// It panics if it is reached twice.
#[macro_export]
macro_rules! make_static {
    ($type:ty = $value:expr) => {{
        const STATIC_VALUE: ::core::mem::MaybeUninit<$type> = ::core::mem::MaybeUninit::new($value);
        #[unsafe(link_section = ".uninit.large")]
        static mut STATIC_ROOM: ::core::mem::MaybeUninit<$type> =
            ::core::mem::MaybeUninit::uninit();
        // The flag is apart from the room, since it must be clear at power-on.
        static STATIC_TAKEN: $crate::StaticCell<()> = $crate::StaticCell::new();

        STATIC_TAKEN.init(());
        let room = &raw mut STATIC_ROOM;
        // SAFETY: the line above passes only once, so this is the only reference to the room.
        let room = unsafe { &mut *room };
        if ::core::mem::size_of_val(room) <= $crate::statics::MOST_BYTES {
            $crate::copy_pages!(STATIC_VALUE, room, 0; 512 256 128 64 32 16 8 4 2 1);
        } else {
            *room = STATIC_VALUE;
        }
        // SAFETY: every byte of the value has been copied to it.
        unsafe { room.assume_init_mut() }
    }};
}

/// Copies the page `$number`, and those whose numbers are higher by any sum of the `$bit`s.
#[doc(hidden)]
#[macro_export]
macro_rules! copy_pages {
    ($value:ident, $room:ident, $number:expr;) => {
        $crate::statics::copy_page(&const { $crate::statics::page($value, $number) }, $room, $number)
    };
    ($value:ident, $room:ident, $number:expr; $bit:literal $($lower:literal)*) => {{
        $crate::copy_pages!($value, $room, $number; $($lower)*);
        $crate::copy_pages!($value, $room, $number + $bit; $($lower)*);
    }};
}

/// Where page `number` starts in a `T`, and how many bytes it has. Past the end it has none.
#[inline(always)]
const fn span<T>(number: usize) -> (usize, usize) {
    match size_of::<T>().saturating_sub(number.saturating_mul(PAGE_BYTES)) {
        0 => (0, 0),
        rest => (number * PAGE_BYTES, if rest < PAGE_BYTES { rest } else { PAGE_BYTES }),
    }
}

pub const fn page<T>(value: MaybeUninit<T>, number: usize) -> Page {
    let ((start, length), mut page) = (span::<T>(number), Page::zeroed());
    // SAFETY: the span lies within `value`, and is no longer than a page.
    unsafe { value.as_ptr().cast::<u8>().add(start).copy_to(page.as_mut_ptr().cast(), length) };
    page
}

#[inline(always)]
pub fn copy_page<T>(page: &Page, room: &mut MaybeUninit<T>, number: usize) {
    let (start, length) = span::<T>(number);
    // SAFETY: the span lies within `room`, and is no longer than a page.
    unsafe {
        let to = room.as_mut_ptr().cast::<u8>().add(start);
        to.copy_from_nonoverlapping(page.as_ptr().cast(), length);
    }
}
