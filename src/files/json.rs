//! A region as JSON, for scripts.

use serde::Serialize;

use crate::{
    content::{Hazard, Id, Terrain},
    region::{HexNumber, Key, Orientation, Parity, Region, Site},
};

#[derive(Serialize)]
struct Export<'a> {
    name: &'a str,
    start: HexNumber,
    orientation: Orientation,
    shifted: Parity,
    hexes: Vec<Hex<'a>>,
    ways: Vec<Way<'a>>,
}

#[derive(Serialize)]
struct Hex<'a> {
    at: HexNumber,
    terrain: &'a Id<Terrain>,
    name: Option<&'a str>,
    tags: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hazard: Option<&'a Id<Hazard>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    sites: &'a [Site],
}

#[derive(Serialize)]
struct Way<'a> {
    kind: String,
    name: Option<&'a str>,
    hexes: &'a [HexNumber],
}

pub fn write(region: &Region) -> String {
    let blank = Key::default();
    let hexes = region.ground.hexes().map(|(at, terrain)| {
        let key = region.keys.get(&at).unwrap_or(&blank);
        Hex {
            at,
            terrain,
            name: key.name.as_deref().or(key.sites.iter().find_map(|site| site.name.as_deref())),
            tags: &key.tags,
            text: key.text.as_deref(),
            notes: key.notes.as_deref(),
            hazard: key.hazard.as_ref(),
            sites: &key.sites,
        }
    });
    let ways = region.ways.all().iter().map(|way| Way {
        kind: way.kind.to_string(),
        name: way.name.as_deref(),
        hexes: &way.hexes,
    });
    let export = Export {
        name: &region.name,
        start: region.start,
        orientation: region.layout.orientation,
        shifted: region.layout.shifted,
        hexes: hexes.collect(),
        ways: ways.collect(),
    };
    serde_json::to_string_pretty(&export).expect("every key is a string") + "\n"
}
