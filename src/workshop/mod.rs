//! This module implements every edit that the workshop can make to a region, with undo and redo.

mod document;
mod draft;
mod drawing;
mod extent;
mod losses;
mod repair;
mod rolling;
#[cfg(test)]
mod tests;
pub mod travel;

pub use document::Reading;
pub use draft::Draft;
pub use drawing::Lesson;
pub use losses::HeldEdit;
