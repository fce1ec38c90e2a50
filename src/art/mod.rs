//! Pictures, composed from the SVG parts in `assets/art`. The window and the exports share them.

// Each module uses only those in the groups above it.
pub mod ink;
pub mod page;
pub mod random;
pub mod tones;

pub mod drawing;

pub mod borders;
pub mod landscape;

pub mod figures;
pub mod interior;

pub mod country;
pub mod labels;
pub mod ways;

pub mod battlefield;
pub mod land;
pub mod raster;
pub mod rounded;
pub mod scene;
pub mod town;

pub mod field_marks;
pub mod views;

#[cfg(test)]
mod tests;
