//! Creatures in a GM's own words: where they are named, how many there are, and their stat lines.

mod mentions;
pub mod stat_line;

pub use mentions::{Dwellers, dwellers_in, subject_of};
