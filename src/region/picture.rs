//! This module defines a picture that lies under the hex grid. It is stored inside the region file.

use serde::{Deserialize, Serialize};

use crate::content::EncodedImage;

pub const LARGEST_PICTURE: usize = 32 << 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picture {
    /// `corner` is the picture's top left, measured from the centre of hex 0000, and `size` is its width and height.
    /// The unit for both is the length of a hex's side.
    pub corner: [f32; 2],
    pub size: [f32; 2],
    /// If this is true, the picture is shown in place of the terrain, in play and in exports. Otherwise it is only for
    /// tracing in the workshop.
    pub is_the_map: bool,
    pub data: EncodedImage,
}

impl Picture {
    pub fn check(&self) -> Result<(), String> {
        let is_placed = self.corner.iter().all(|along| along.abs() < 1e5)
            && self.size.iter().all(|along| (0.1..1e5).contains(along));
        is_placed.then_some(()).ok_or("the picture's corner or size is out of range".into())
    }
}
