//! This module imports the JSON of Watabou's Perilous Shores.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Map, import::Import};
use crate::{
    content::Content,
    region::{HexNumber, Layout, Orientation, Parity, TerrainGrid},
    source::{FileError, Source},
};

#[derive(Deserialize)]
struct File {
    name: String,
    layout: String,
    hexes: BTreeMap<String, Hex>,
    #[serde(default)]
    rivers: BTreeMap<String, River>,
    #[serde(default)]
    roads: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    searoutes: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    features: Vec<Feature>,
}

/// Despite their names, `q` and `r` are a column and a row, from 0.
#[derive(Deserialize)]
struct Hex {
    q: i16,
    r: i16,
    terrain: Option<String>,
    town: Option<Place>,
    danger: Option<Place>,
}

#[derive(Deserialize)]
struct Place {
    name: String,
    #[serde(rename = "type")]
    kind: Option<String>,
    info: Option<String>,
    link: Option<String>,
}

/// Each step of its channel is an edge, written as "hexA:hexB".
#[derive(Deserialize)]
struct River {
    channel: Vec<String>,
}

#[derive(Deserialize)]
struct Feature {
    name: String,
    hexes: Vec<String>,
}

impl Hex {
    fn number(&self) -> HexNumber {
        HexNumber::new(i32::from(self.q) + 1, i32::from(self.r) + 1)
    }
}

pub fn read(source: &Source, content: &Content) -> Result<Map, FileError> {
    let file: File = serde_json::from_str(&source.text)
        .map_err(|error| source.error(format!("the Perilous Shores map is damaged: {error}")))?;
    // Counting from 1 makes its even lines odd.
    let layout = match file.layout.split_once('-') {
        Some((parity @ ("even" | "odd"), lines @ ("r" | "q"))) => Layout {
            orientation: if lines == "r" { Orientation::Pointy } else { Orientation::Flat },
            shifted: if parity == "even" { Parity::Odd } else { Parity::Even },
        },
        _ => return Err(source.error("this Perilous Shores map has no regular hexes; export it with a hex grid")),
    };
    let numbers: Vec<_> = file.hexes.values().map(Hex::number).collect();
    if numbers.is_empty() || numbers.iter().any(|at| !HexNumber::is_printed(&at.to_string())) {
        return Err(source.error("the map has no hex in it, or one past column or row 9999"));
    }
    let mut import = Import::new(TerrainGrid::around(&numbers).map_err(|error| source.error(error))?, layout, content);
    for hex in file.hexes.values() {
        let at = hex.number();
        import.add_word(
            at,
            match hex.terrain.as_deref() {
                None => "plains",
                Some("water" | "rocks") => "sea",
                Some("forest-light") => "forest",
                Some("forest-dark") => "deep-forest",
                Some(other) => other,
            },
        );
        for (place, usual) in [(&hex.town, "village"), (&hex.danger, "dungeon")]
            .into_iter()
            .filter_map(|(place, usual)| Some((place.as_ref()?, usual)))
        {
            import.add_word(at, place.kind.as_deref().unwrap_or(usual));
            import.name(at, &place.name);
            place.info.iter().chain(&place.link).for_each(|note| import.add_gm_note(at, note));
        }
    }
    let hex = |id: &str| file.hexes.get(id).map(Hex::number);
    for road in file.roads.values() {
        import.add_drawn_way(road.iter().filter_map(|id| hex(id)), None, &["road"]);
    }
    for river in file.rivers.values() {
        let mut course = Vec::<HexNumber>::new();
        for banks in &river.channel {
            let nearer = banks
                .split(':')
                .filter_map(hex)
                .min_by_key(|&bank| course.last().map(|&last| layout.distance(last, bank)));
            course.extend(nearer);
        }
        // A river that only skirts one hex crosses from its first bank to its last.
        course.extend(river.channel.last().and_then(|banks| hex(banks.rsplit(':').next()?)));
        import.add_drawn_way(course, None, &["river"]);
    }
    for feature in &file.features {
        let middle = feature.hexes.get(feature.hexes.len() / 2).and_then(|id| file.hexes.get(id));
        let is_named_already = |hex: &&Hex| hex.town.iter().chain(&hex.danger).any(|place| place.name == feature.name);
        middle.filter(|hex| !is_named_already(hex)).inspect(|hex| import.label(hex.number(), &feature.name));
    }
    if !file.searoutes.is_empty() {
        import.report.leave_out("Its sea routes, since a boat may go anywhere.");
    }
    import.finish(file.name).map_err(|error| source.error(error))
}
