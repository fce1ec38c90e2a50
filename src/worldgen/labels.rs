//! This module names mountain ranges, woods and waters, and writes a region's introduction.

use std::collections::BTreeMap;

use super::{grid::Size, names::Namer};
use crate::{
    content::{Content, Id, Terrain, WayKind},
    english::{fill, in_a_sentence, indefinite},
    region::{HexNumber, Region},
};

const SMALLEST_NAMED: usize = 9;

pub fn name_tracts(
    size: Size,
    terrain: &[&Id<Terrain>],
    is_busy: impl Fn(HexNumber) -> bool,
    namer: &mut Namer,
) -> BTreeMap<HexNumber, String> {
    let content = namer.content;
    let tracts = size.tracts(|cell| Some(terrain[cell])).into_iter().filter_map(|tract| {
        let kind = terrain[tract[0]];
        let least = if *kind == content.generation.lake { SMALLEST_NAMED / 3 } else { SMALLEST_NAMED };
        let patterns = content.gazetteer.tracts.get(kind).filter(|_| tract.len() >= least)?;
        let [x, y] =
            [0, 1].map(|axis| tract.iter().map(|&cell| size.position(cell)[axis]).sum::<i64>() / tract.len() as i64);
        let off_centre = |&cell: &usize| {
            let [east, south] = size.position(cell);
            (
                6 - size.around(cell).filter(|&beside| terrain[beside] == kind).count(),
                (east - x).pow(2) + (south - y).pow(2),
            )
        };
        let at = size.number(tract.into_iter().filter(|&cell| !is_busy(size.number(cell))).min_by_key(off_centre)?);
        Some((at, namer.place(patterns, at, kind)))
    });
    tracts.collect()
}

/// Describes the home settlement, and up to two named areas near it.
pub fn introduction(region: &Region, content: &Content) -> String {
    let start = region.start;
    let layout = region.layout;
    let river = region.ways.all().iter().find(|way| way.kind == WayKind::River && way.hexes.contains(&start));
    let on = river
        .and_then(|river| river.name.as_deref())
        .map(|name| format!(" on {}", in_a_sentence(name)))
        .unwrap_or_default();
    let home = indefinite(&content.features[&content.generation.home].name);
    let mut sentences =
        vec![format!("{} is {home}{on}, where the party's name is good for a bed.", region.called(start, content))];
    let mut sights: Vec<_> = region.labels.iter().filter(|label| *label.0 != start).collect();
    sights.sort_by_key(|label| layout.distance(start, *label.0));
    sights.dedup_by_key(|label| layout.bearing(start, *label.0));
    let frames = ["People there look {way} to {place} for their weather.", "Few have been {way} as far as {place}."];
    for (frame, (&at, name)) in frames.into_iter().zip(sights) {
        sentences.push(fill(frame, &["way", "place"], &[&layout.bearing(start, at), &in_a_sentence(name)]));
    }
    sentences.join(" ")
}
