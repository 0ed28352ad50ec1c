//! `gridcade survival`.
