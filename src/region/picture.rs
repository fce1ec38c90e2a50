//! This module defines a picture that lies under the hex grid. It is stored inside the region file.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

pub const LARGEST_PICTURE: usize = 32 << 20;
const MOST_PIXELS_A_SIDE: usize = 10_000;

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
    /// This is a PNG or JPEG file, encoded in base 64.
    pub data: Arc<str>,
}

impl Picture {
    pub fn encode(bytes: &[u8]) -> Arc<str> {
        BASE64_STANDARD.encode(bytes).into()
    }

    /// Validates the picture, and returns its width and height in pixels.
    pub fn measure(&self) -> Result<[usize; 2], String> {
        let bytes = BASE64_STANDARD
            .decode(&*self.data)
            .ok()
            .filter(|bytes| bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8"));
        let size =
            bytes.and_then(|bytes| imagesize::blob_size(&bytes).ok()).ok_or("the picture is not a PNG or a JPEG")?;
        let width = size.width;
        let height = size.height;
        if width.min(height) == 0 || width.max(height) > MOST_PIXELS_A_SIDE {
            return Err(format!(
                "the picture is {width} × {height} pixels, past the limit of {MOST_PIXELS_A_SIDE} a side"
            ));
        }
        let is_placed = self.corner.iter().all(|along| along.abs() < 1e5)
            && self.size.iter().all(|along| (0.1..1e5).contains(along));
        is_placed.then_some([width, height]).ok_or("the picture's corner or size is out of range".into())
    }

    pub fn address(&self) -> String {
        format!("data:image/{};base64,{}", if self.data.starts_with("/9") { "jpeg" } else { "png" }, self.data)
    }
}
