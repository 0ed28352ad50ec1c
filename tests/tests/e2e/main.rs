//! The programs, run as users run them. This is one test program because each costs a link.

mod caro;
mod device;
mod maps;
mod support;
mod survival;
