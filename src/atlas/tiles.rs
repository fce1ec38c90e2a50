//! The players' map in squares, so that a page fetches only those that it shows and that have changed.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{Subject, svg::Svg};
use crate::{
    art::{drawing::Drawable, land::Land, page::RADIUS},
    region::HexNumber,
};

/// It is known by its column and row among the tiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub i32, pub i32);

impl Tile {
    pub const SIDE: f32 = 600.0;
    /// Empty hexes are drawn at least this far round what is known.
    const MARGIN: f32 = 8.0 * RADIUS;

    fn at(point: Pos2) -> Self {
        Self((point.x / Self::SIDE).floor() as i32, (point.y / Self::SIDE).floor() as i32)
    }

    pub fn all_of(subject: &Subject) -> BTreeSet<Self> {
        let region = &subject.region;
        let page = Land::page(region.layout);
        let whole = page.bounds([region.ground.origin(), region.ground.far_corner()]).expand(RADIUS);
        let mut all = BTreeSet::new();
        for at in region.ground.hexes().map(|hex| hex.0).chain(subject.party) {
            let around = Rect::from_pos(page.place(at)).expand(Self::MARGIN).intersect(whole);
            let [first, last] = [around.min, around.max].map(Self::at);
            all.extend((first.0..=last.0).flat_map(|column| (first.1..=last.1).map(move |row| Self(column, row))));
        }
        all
    }

    /// Each overlaps the next a little, so that no seam shows.
    pub fn frame(self) -> Rect {
        Rect::from_min_size(pos2(self.0 as f32, self.1 as f32) * Self::SIDE, Vec2::splat(Self::SIDE + 2.0))
    }

    fn land(self, Subject { region, content, .. }: &Subject) -> (Land, Vec<HexNumber>) {
        let page = Land::page(region.layout);
        let around = self.frame().expand(3.0 * RADIUS);
        let [first, last] = [around.min, around.max].map(|corner| page.pick(corner));
        let hexes = (first.column..=last.column)
            .flat_map(|column| (first.row..=last.row).map(move |row| HexNumber::new(column, row)));
        let hexes: Vec<_> = hexes.filter(|&at| region.ground.index(at).is_some()).collect();
        let mut land = Land::of(&(&**region, &**content), hexes.iter().copied(), self.frame()).with_blanks(&hexes);
        land.has_no_ground = region.picture.is_some();
        (land, hexes)
    }

    /// It changes when the tile's picture does.
    pub fn digest(self, subject: &Subject) -> u64 {
        let (land, hexes) = self.land(subject);
        let number = hexes.first().map(|&at| subject.region.numbering.show(at));
        BuildHasherDefault::<DefaultHasher>::default().hash_one((land, number))
    }

    pub fn svg(self, subject: &Subject) -> String {
        let (land, hexes) = self.land(subject);
        let page = Land::page(subject.region.layout);
        let numbers =
            hexes.into_iter().map(|at| (subject.region.numbering.show(at), page.place(at) - vec2(0.0, 0.7 * RADIUS)));
        let mut svg = Svg::new(false);
        svg.add(&land.draw());
        svg.hex_numbers(&numbers.collect::<Vec<_>>(), 11.0);
        svg.finish(self.frame(), "")
    }
}
