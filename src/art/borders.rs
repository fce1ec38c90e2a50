//! The outline of a set of hexes, as smooth and slightly wandering curves. Sets that touch share their borders.

use std::fmt::Write;

use emath::{Pos2, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::{
    page::Page,
    random::Random,
    rounded::{tenths, whole},
};
use crate::region::HexNumber;

/// One side of a hex that is on the border.
#[derive(Clone, Copy)]
struct Side {
    from: Pos2,
    outside: HexNumber,
}

/// Each ring goes round the set, or round a hole in it.
pub struct Borders(Vec<Vec<Side>>);

impl Borders {
    /// Corners stray by up to `wander`, as a share of a hex's radius.
    pub fn of(page: &Page, hexes: impl IntoIterator<Item = HexNumber>, wander: f32) -> Self {
        let layout = page.layout();
        let hexes: Vec<_> = hexes.into_iter().collect();
        let set: rustc_hash::FxHashSet<_> = hexes.iter().copied().collect();
        let mut sides = Vec::new();
        let mut starting_at = FxHashMap::default();
        for &at in &hexes {
            let around = layout.neighbours(at);
            // A corner is known by the sum of the three hexes that meet there.
            let three = |side: usize| [at, around[(side + 5) % 6], around[side % 6]];
            let key = |side| three(side).map(|hex| layout.axial(hex)).into_iter().sum::<hexx::Hex>().to_array();
            for side in (0..6).filter(|&side| !set.contains(&around[side])) {
                let corner = three(side)
                    .map(|hex| page.place(hex).to_vec2())
                    .into_iter()
                    .fold(Vec2::ZERO, |sum, place| sum + place / 3.0);
                let from = (corner + Random::of(key(side)).offset(wander * page.radius()) * vec2(1.0, page.squash()))
                    .to_pos2();
                starting_at.insert(key(side), sides.len());
                sides.push(Some((Side { from, outside: around[side] }, key(side + 1))));
            }
        }
        let mut rings = Vec::new();
        for first in 0..sides.len() {
            let mut ring = Vec::new();
            let mut next = first;
            while let Some((side, end)) = sides[next].take() {
                ring.push(side);
                next = starting_at[&end];
            }
            rings.extend((!ring.is_empty()).then_some(ring));
        }
        Self(rings)
    }

    pub fn path(&self) -> String {
        self.stretches(|_| true)
    }

    /// Gives only the stretches along which every hex outside is of some kind.
    pub fn stretches(&self, is_wanted: impl Fn(HexNumber) -> bool) -> String {
        let mut path = String::new();
        for ring in &self.0 {
            let side = |place: usize| ring[place % ring.len()];
            let middle = |place| side(place).from.lerp(side(place + 1).from, 0.5);
            let mut is_drawing = false;
            for place in 0..ring.len() {
                let was_drawing = std::mem::replace(
                    &mut is_drawing,
                    is_wanted(side(place).outside) && is_wanted(side(place + 1).outside),
                );
                let [start, corner, end] = [middle(place), side(place + 1).from, middle(place + 1)];
                if is_drawing && !was_drawing {
                    _ = write!(path, "M{} {}", whole(start.x), whole(start.y));
                }
                if is_drawing {
                    let [to_corner, to_end] = [corner, end].map(|point| point.round() - start.round());
                    _ = write!(
                        path,
                        "q{} {} {} {}",
                        whole(to_corner.x),
                        whole(to_corner.y),
                        whole(to_end.x),
                        whole(to_end.y)
                    );
                }
            }
        }
        path
    }
}

/// Gives the sides of these hexes, each only once.
pub fn grid(page: &Page, hexes: &[HexNumber]) -> String {
    let set: rustc_hash::FxHashSet<_> = hexes.iter().copied().collect();
    let mut path = String::new();
    for &at in hexes {
        let corners = page.outline(at, 1.0);
        let mut pen = None;
        for (place, &from) in corners.iter().enumerate() {
            let to = corners[(place + 1) % 6];
            let across = page.pick(page.place(at).lerp(from.lerp(to, 0.5), 2.0));
            if across > at || !set.contains(&across) {
                if pen.replace(to) != Some(from) {
                    _ = write!(path, "M{} {}", tenths(from.x), tenths(from.y));
                }
                _ = write!(path, " {} {}", tenths(to.x), tenths(to.y));
            }
        }
    }
    path
}
