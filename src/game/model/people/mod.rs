//! Who the characters are, what has passed between them, and the rival company.

mod company;
mod events;
mod persona;

pub use company::*;
pub use events::*;
pub use persona::*;
