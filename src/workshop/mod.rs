//! A region as it is edited: every change, and taking each back.

mod document;
mod draft;
mod drawing;
mod extent;
mod losses;
mod mend;
mod rolling;
#[cfg(test)]
mod tests;
pub mod travel;

pub use document::Reading;
pub use draft::Draft;
pub use drawing::Lesson;
pub use losses::HeldEdit;
