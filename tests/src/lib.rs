//! End-to-end tests of the gridcade programs are in `tests/e2e`, and the emulated board in `board`.
