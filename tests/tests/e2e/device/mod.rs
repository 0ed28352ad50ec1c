//! `gridcade device`.
