//! `gridcade map`.
