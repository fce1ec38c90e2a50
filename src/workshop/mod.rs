//! This module implements every edit that the workshop can make to a region, with undo and redo.

mod document;
#[cfg(test)]
mod document_tests;
mod draft;
mod drawing;
mod extent;
mod losses;
mod own_kinds;
mod repair;
mod rolling;
#[cfg(test)]
mod tests;
pub mod travel;

pub use draft::Draft;
pub use drawing::{Lesson, read_picture, read_small_picture};
pub use losses::HeldEdit;
