//! This module imports Hexfriend's saves.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Map, import::Import, name_from_file};
use crate::{
    content::Content,
    region::{HexNumber, Layout, Orientation, Parity, TerrainGrid},
    source::{FileError, Source},
};

/// A leg of a path is sampled this many times for each hex that it crosses.
const SAMPLES_A_HEX: u32 = 4;

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    title: String,
    #[serde(rename = "TerrainField")]
    field: Field,
    #[serde(default)]
    paths: Vec<Path>,
    #[serde(default)]
    path_styles: Vec<NamedStyle>,
    #[serde(default)]
    icons: Vec<Placed>,
    #[serde(default)]
    texts: Vec<Placed>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Field {
    hex_width: f32,
    hex_height: f32,
    orientation: String,
    #[serde(default)]
    raised: String,
    #[serde(default)]
    grid: Grid,
    hexes: BTreeMap<String, Hex>,
}

#[derive(Default, Deserialize)]
struct Grid {
    #[serde(default)]
    gap: f32,
}

#[derive(Deserialize)]
struct Hex {
    q: i16,
    r: i16,
    tile: Option<Tile>,
}

#[derive(Deserialize)]
struct Tile {
    id: String,
}

/// Its points are x, y, x, y and so on, in pixels.
#[derive(Deserialize)]
struct Path {
    style: serde_json::Value,
    points: Vec<f32>,
}

#[derive(Deserialize)]
struct NamedStyle {
    display: String,
    style: serde_json::Value,
}

#[derive(Deserialize)]
struct Placed {
    #[serde(alias = "text", rename = "display")]
    words: String,
    x: f32,
    y: f32,
}

impl Field {
    fn is_flat(&self) -> bool {
        self.orientation != "pointyTop"
    }

    fn axial_at(&self, x: f32, y: f32) -> hexx::Hex {
        let [across, down] = [x / (self.hex_width + self.grid.gap), y / (self.hex_height + self.grid.gap)]
            .map(|along| if along.is_finite() { along.clamp(-2e3, 2e3) } else { 0.0 });
        hexx::Hex::round(if self.is_flat() {
            [across / 0.75, down - across / 1.5]
        } else {
            [across - down / 1.5, down / 0.75]
        })
    }
}

pub fn read(source: &Source, content: &Content) -> Result<Map, FileError> {
    let file: File = serde_json::from_str(&source.text)
        .map_err(|error| source.error(format!("the Hexfriend map is damaged, or from an early version: {error}")))?;
    let field = &file.field;
    let orientation = if field.is_flat() { Orientation::Flat } else { Orientation::Pointy };
    // In spite of its name, `raised` says which lines are shifted down or to the right.
    let own = Layout { orientation, shifted: if field.raised == "odd" { Parity::Odd } else { Parity::Even } };
    let tiles: Vec<_> = field
        .hexes
        .values()
        .filter_map(|hex| Some((hexx::Hex::new(hex.q.into(), hex.r.into()), &hex.tile.as_ref()?.id)))
        .collect();
    // Its first hex becomes 0101, and the same lines stay shifted.
    let numbers: Vec<_> = tiles.iter().map(|&(axial, _)| own.number(axial)).collect();
    let origin = TerrainGrid::around(&numbers).map_err(|error| source.error(error))?.origin();
    let is_moved_by_an_odd_number = (if field.is_flat() { origin.column } else { origin.row }) % 2 == 0;
    let layout = Layout {
        orientation,
        shifted: if (own.shifted == Parity::Odd) != is_moved_by_an_odd_number { Parity::Odd } else { Parity::Even },
    };
    let number =
        |axial| HexNumber::new(own.number(axial).column - origin.column + 1, own.number(axial).row - origin.row + 1);
    let numbers: Vec<_> = tiles.iter().map(|&(axial, _)| number(axial)).collect();
    if numbers.is_empty() {
        return Err(source.error("the map has no painted hex in it"));
    }
    let mut import = Import::new(TerrainGrid::around(&numbers).map_err(|error| source.error(error))?, layout, content);
    tiles.iter().for_each(|&(axial, id)| import.add_word(number(axial), id.trim_start_matches("default_")));
    let painted: std::collections::BTreeSet<_> = numbers.into_iter().collect();
    let mut astray = Vec::new();
    for (placed, is_text) in
        file.icons.iter().map(|icon| (icon, false)).chain(file.texts.iter().map(|text| (text, true)))
    {
        let words = placed.words.split_whitespace().collect::<Vec<_>>().join(" ");
        // A name is written under its site, and often in the next hex.
        let [at, above] = [0.0, 0.6 * field.hex_height].map(|rise| number(field.axial_at(placed.x, placed.y - rise)));
        let named = [at, above].into_iter().find(|&hex| is_text && import.has_a_nameless_site(hex));
        match (named, content.meaning_of_parts(words.split(' ')).place) {
            (Some(at), _) => import.name(at, &words),
            _ if !painted.contains(&at) => astray.push(words),
            _ if is_text => import.label(at, &words),
            (_, Some(kind)) => import.add_site(at, kind),
            (_, None) => import.add_unknown_word(at, &words.to_lowercase()),
        }
    }
    for path in &file.paths {
        let style = file.path_styles.iter().find(|named| named.style == path.style);
        let style = style.or(file.path_styles.iter().find(|named| named.style.get("color") == path.style.get("color")));
        let points: Vec<_> = path.points.chunks_exact(2).map(|point| emath::pos2(point[0], point[1])).collect();
        let samples = points.windows(2).flat_map(|leg| {
            let steps = SAMPLES_A_HEX
                * (1 + field.axial_at(leg[0].x, leg[0].y).unsigned_distance_to(field.axial_at(leg[1].x, leg[1].y)))
                    .min(200);
            (0..=steps).map(move |step| leg[0].lerp(leg[1], step as f32 / steps as f32))
        });
        let kind = style.map_or("unstyled".into(), |named| named.display.to_lowercase());
        import.add_drawn_way(samples.map(|point| number(field.axial_at(point.x + 0.2, point.y + 0.1))), None, &[&kind]);
    }
    if !astray.is_empty() {
        import.report.leave_out(format!("These lie off the map: {}.", crate::english::abridged_list(astray)));
    }
    import
        .finish(if file.title.is_empty() { name_from_file(source) } else { file.title.clone() })
        .map_err(|error| source.error(error))
}
