/// Makes a large value where it will stay, and gives a `&'static mut` to it. It panics if it is
/// reached twice.
///
/// An ordinary `static` is filled before the crystal has started, when the chip runs at a
/// twentieth of its speed, and costs as much flash as RAM unless every byte of it is zero. This
/// one is filled later, by code. The compiler builds the value in place; if it ever went through
/// the stack, the bench's RAM budget would fail.
#[macro_export]
macro_rules! make_static {
    ($type:ty = $value:expr) => {{
        use core::mem::MaybeUninit;

        #[unsafe(link_section = ".uninit.large")]
        static mut PLACE: MaybeUninit<$type> = MaybeUninit::uninit();
        static REACHED: static_cell::StaticCell<()> = static_cell::StaticCell::new();

        #[inline(never)]
        fn fill(place: &mut MaybeUninit<$type>) -> &mut $type {
            place.write($value)
        }

        REACHED.init(());
        let place = &raw mut PLACE;
        // SAFETY: the line above passes only once, so this is the only reference.
        fill(unsafe { &mut *place })
    }};
}
