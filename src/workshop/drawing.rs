//! This module implements flood fill, drawing ways, placing a picture, and assigning meanings to an import's unknown
//! words.

use std::path::Path;

use super::Draft;
use crate::{
    art::page::Page,
    atlas::raster,
    content::{EncodedImage, Feature, Id, Terrain, WayKind},
    region::{HexNumber, LARGEST_PICTURE, Picture, Site, Way, Ways},
    source::{FileError, read_bytes},
};

pub enum Lesson {
    Land(Id<Terrain>),
    Place(Id<Feature>),
}

pub fn read_picture(path: &Path) -> Result<EncodedImage, FileError> {
    let image = EncodedImage::of_bytes(&read_bytes(path, LARGEST_PICTURE as u64)?);
    image.and_then(|image| raster::pixels_of(&image, None).map(|_| image)).map_err(|cause| FileError::at(path, cause))
}

pub fn read_small_picture(path: &Path, longest_side: f32) -> Result<EncodedImage, FileError> {
    raster::small_picture(&read_bytes(path, LARGEST_PICTURE as u64)?, longest_side)
        .map_err(|cause| FileError::at(path, cause))
}

impl Draft {
    /// Paints the connected area that has the same terrain as `from`. It returns the hexes that `paint` left unchanged.
    pub fn fill(&mut self, from: HexNumber, terrain: Option<&Id<Terrain>>) -> Vec<HexNumber> {
        let ground = &self.region().ground;
        let layout = self.region().layout;
        let mut seen = vec![false; ground.size().0 * ground.size().1];
        let mut patch = Vec::new();
        let mut next = vec![from];
        while let Some(at) = next.pop() {
            if ground.index(at).is_some_and(|index| !std::mem::replace(&mut seen[index], true))
                && ground.get(at) == ground.get(from)
            {
                patch.push(at);
                next.extend(layout.neighbours(at));
            }
        }
        self.paint(patch, terrain)
    }

    pub fn add_ways(&mut self, ways: impl IntoIterator<Item = Way>) {
        self.edit_except_keys("drawing a way", |region| {
            region.ways = Ways::new(
                region.ways.all().iter().cloned().chain(ways.into_iter().filter(|way| way.hexes.len() > 1)).collect(),
            )
        });
    }

    /// Erases the links that the stroke runs along. If the stroke is a single hex, it erases every link that touches
    /// that hex.
    pub fn erase_ways(&mut self, stroke: &[HexNumber]) {
        let is_rubbed = |from, to| {
            if let &[only] = stroke {
                only == from || only == to
            } else {
                stroke.windows(2).any(|leg| leg == [from, to] || leg == [to, from])
            }
        };
        self.edit_except_keys("rubbing out", |region| {
            region.ways = Ways::new(region.ways.only(|_, from, to| !is_rubbed(from, to)))
        });
    }

    /// The picture starts as wide as the map, and keeps its own aspect ratio.
    pub fn lay_picture(&mut self, path: &Path) -> Result<(), FileError> {
        let region = self.region();
        let page = Page::new(self.region().layout, Default::default(), 1.0);
        let land = page.bounds([region.ground.origin(), region.ground.far_corner()]);
        let corner = (land.min - page.place(HexNumber::new(0, 0))).into();
        let data = read_picture(path)?;
        let mut picture = Picture { corner, size: land.size().into(), is_the_map: false, data };
        picture.size[1] = (land.width() * picture.data.size().y / picture.data.size().x).clamp(0.1, 9999.0);
        self.edit_except_keys("laying a picture", |region| region.picture = Some(picture));
        Ok(())
    }

    /// Applies the meaning to each hex that has the word as a tag, and removes the tag.
    pub fn teach(&mut self, word: &str, lesson: &Lesson) {
        let content = self.content().clone();
        self.edit("teaching a word", |region| {
            for (&at, key) in region.keys.iter_mut().filter(|(_, key)| key.tags.iter().any(|tag| tag == word)) {
                key.tags.retain(|tag| tag != word);
                match lesson {
                    Lesson::Land(terrain) if content.terrains[terrain].water && key.has_settlement(&content) => {}
                    Lesson::Land(terrain) => _ = region.ground.set(at, terrain),
                    Lesson::Place(kind) => key.add(Site::unhidden(kind.clone(), &content)),
                }
            }
        });
    }

    pub fn teach_paths(&mut self, paths: &[(Option<String>, Vec<HexNumber>)], kind: WayKind) {
        self.add_ways(paths.iter().cloned().map(|(name, hexes)| Way { kind, name, hexes }));
    }
}
