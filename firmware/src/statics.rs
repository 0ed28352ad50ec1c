//! The large statics: the games, the screen and the buffers.
//!
//! As ordinary statics they would be filled before the crystal has started, at a twentieth of the
//! chip's speed, from an image of 100 KiB that is nearly all zeros. So they have a section of their
//! own, which `cargo xtask firmware` packs and [`unpack`] fills.

/// A `&'static mut` to a large constant value, which never passes through the stack.
///
/// Use it only after [`init`](crate::init). It panics if it is reached twice.
#[macro_export]
macro_rules! make_static {
    ($type:ty = $value:expr) => {{
        #[unsafe(link_section = ".large")]
        static CELL: static_cell::ConstStaticCell<$type> =
            static_cell::ConstStaticCell::new($value);
        CELL.take()
    }};
}

// From memory.x.
unsafe extern "C" {
    static __large_image: u32;
    static mut __large_start: u32;
    static mut __large_end: u32;
}

/// Fills the section from its image in flash.
///
/// The image is runs of words. Each has two counts, then as many words as the first says; the last
/// of those is repeated as often as the second says. The linker writes one run, with no repeats.
///
/// # Safety
/// None of the statics may be in use yet.
pub(crate) unsafe fn unpack() {
    let (mut from, mut to) = (&raw const __large_image, &raw mut __large_start);
    while to < &raw mut __large_end {
        // SAFETY: the runs add up to exactly the section. The accesses are volatile because the
        // compiler believes that the statics have their values already.
        unsafe {
            let (words, repeats) = (from.read_volatile(), from.add(1).read_volatile());
            from = from.add(1);
            for index in 0..words + repeats {
                from = from.add(usize::from(index < words));
                to.write_volatile(from.read_volatile());
                to = to.add(1);
            }
            from = from.add(1);
        }
    }
    cortex_m::asm::dsb();
}
