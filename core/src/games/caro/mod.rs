//! Caro: five in a row.
