//! A picture of the GM's own, as a region stores it.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

const MOST_PIXELS_A_SIDE: usize = 10_000;

/// It is a PNG or a JPEG, in base 64.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Arc<str>", into = "Arc<str>")]
pub struct EncodedImage {
    data: Arc<str>,
    size: [usize; 2],
}

impl TryFrom<Arc<str>> for EncodedImage {
    type Error = String;

    fn try_from(data: Arc<str>) -> Result<Self, String> {
        let bytes = BASE64_STANDARD
            .decode(&*data)
            .ok()
            .filter(|bytes| bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8"));
        let size =
            bytes.and_then(|bytes| imagesize::blob_size(&bytes).ok()).ok_or("the picture is not a PNG or a JPEG")?;
        let (width, height) = (size.width, size.height);
        if width.min(height) == 0 || width.max(height) > MOST_PIXELS_A_SIDE {
            return Err(format!(
                "the picture is {width} × {height} pixels, past the limit of {MOST_PIXELS_A_SIDE} a side"
            ));
        }
        Ok(Self { data, size: [width, height] })
    }
}

impl From<EncodedImage> for Arc<str> {
    fn from(image: EncodedImage) -> Self {
        image.data
    }
}

impl EncodedImage {
    pub fn of_bytes(bytes: &[u8]) -> Result<Self, String> {
        Arc::<str>::from(BASE64_STANDARD.encode(bytes)).try_into()
    }

    /// Gives its width and height in pixels.
    pub fn size(&self) -> emath::Vec2 {
        self.size.map(|side| side as f32).into()
    }

    /// It is a copy of this one, and not only equal to it.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.data, &other.data)
    }

    pub fn bytes(&self) -> Vec<u8> {
        BASE64_STANDARD.decode(&*self.data).unwrap_or_default()
    }

    pub fn media_type(&self) -> &'static str {
        if self.data.starts_with("/9") { "image/jpeg" } else { "image/png" }
    }

    pub fn address(&self) -> String {
        format!("data:{};base64,{}", self.media_type(), self.data)
    }
}
