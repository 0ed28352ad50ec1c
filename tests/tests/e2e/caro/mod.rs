//! `gridcade caro`.
