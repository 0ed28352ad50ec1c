//! Xonix: cut land out of the sea without being touched.
