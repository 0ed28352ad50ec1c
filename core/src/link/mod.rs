//! The USB link between a board and the desktop.
