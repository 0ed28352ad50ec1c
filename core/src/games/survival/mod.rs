//! Survival: species compete by converting one another.
