//! Worldographer maps, Classic and 2025: UTF-16 XML inside gzip.

use std::{collections::BTreeMap, io::Read, sync::Arc};

use serde::Deserialize;

use super::{
    Map,
    import::{Import, some_of},
    name_from_file,
};
use crate::{
    atlas::page::Page,
    content::Content,
    english::counted,
    region::{Ground, HexNumber, Layout, Orientation, Parity, Site},
    source::{FileError, Source},
};

const LARGEST_UNPACKED: u64 = 128 << 20;
/// They say nothing of what a hex is.
const FILLERS: [&str; 7] = ["classic", "flat", "land", "lands", "building", "settlement", "blank"];

#[derive(Deserialize)]
struct Document {
    #[serde(rename = "@hexOrientation")]
    orientation: String,
    #[serde(default)]
    gridandnumbering: Numbering,
    terrainmap: String,
    tiles: Vec<Tiles>,
    #[serde(default)]
    features: Listed,
    #[serde(default)]
    labels: Listed,
    #[serde(default)]
    notes: Listed,
    #[serde(default)]
    shapes: Listed,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Numbering {
    #[serde(rename = "@numberFirstCol")]
    column: i8,
    #[serde(rename = "@numberFirstRow")]
    row: i8,
    #[serde(rename = "@numberOrder")]
    order: String,
}

#[derive(Deserialize)]
struct Tiles {
    #[serde(rename = "@tilesWide")]
    columns: usize,
    #[serde(rename = "@tilesHigh")]
    rows: usize,
    /// Each is a column.
    tilerow: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Listed {
    feature: Vec<Feature>,
    label: Vec<Label>,
    note: Vec<serde::de::IgnoredAny>,
    shape: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Feature {
    #[serde(rename = "@type")]
    kind: String,
    #[serde(rename = "@isGMOnly", default)]
    secret: bool,
    location: Location,
    label: Option<Label>,
}

#[derive(Deserialize)]
struct Label {
    #[serde(rename = "@isGMOnly", default)]
    secret: bool,
    location: Option<Location>,
    #[serde(rename = "$text", default)]
    text: String,
}

#[derive(Deserialize)]
struct Location {
    #[serde(rename = "@x")]
    x: f32,
    #[serde(rename = "@y")]
    y: f32,
}

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

fn unpack(bytes: &[u8]) -> Result<Document, String> {
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(bytes)
        .take(LARGEST_UNPACKED + 1)
        .read_to_end(&mut unpacked)
        .map_err(|error| format!("this is not a whole Worldographer map: {error}"))?;
    if unpacked.len() as u64 > LARGEST_UNPACKED {
        return Err(format!("it unpacks to more than the limit of {} MB", LARGEST_UNPACKED >> 20));
    }
    let (xml, ..) = encoding_rs::UTF_16BE.decode(&unpacked);
    if !xml.trim_start().starts_with('<') {
        return Err("inside, this is not XML in UTF-16, as Worldographer writes it".into());
    }
    quick_xml::de::from_str(&xml).map_err(|error| {
        format!("the Worldographer map is damaged: {}", error.to_string().chars().take(120).collect::<String>())
    })
}

/// "Classic/Flat Forest Mixed Heavy" is deep forest.
fn words(name: &str) -> Vec<String> {
    let words: Vec<_> = name
        .to_lowercase()
        .split([' ', '/'])
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
        .map(String::from)
        .collect();
    let is_forest = words.iter().any(|word| word == "forest");
    words.into_iter().map(|word| if word == "heavy" && is_forest { "deep-forest".into() } else { word }).collect()
}

impl Location {
    /// A hex is 300 pixels each way, whatever its true shape.
    fn hex(&self, layout: Layout, origin: HexNumber) -> HexNumber {
        let [x, y] = [self.x, self.y].map(|pixels| (pixels.clamp(-1e6, 1e6) - 150.0) / 150.0);
        let (page, narrow) = (Page::new(layout, Default::default(), 1.0), 3_f32.sqrt() / 2.0);
        page.pick(
            page.place(origin)
                + if layout.orientation == Orientation::Flat { [x, y * narrow] } else { [x * narrow, y] }.into(),
        )
    }
}

impl Label {
    fn words(&self) -> Option<String> {
        Some(self.text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    }
}

fn keep_secret(import: &mut Import, at: HexNumber, secret: String) {
    let notes = &mut import.keys.entry(at).or_default().notes;
    *notes = Some(notes.take().map_or(secret.clone(), |earlier| format!("{earlier}\n{secret}")));
}

fn add_feature(import: &mut Import, at: HexNumber, feature: &Feature, content: &Content) {
    let (words, label) =
        (words(&feature.kind), feature.label.as_ref().and_then(|label| Some((label.words()?, label.secret))));
    match (feature.secret, words.iter().find_map(|word| import.meaning(word)?.place.clone())) {
        (true, Some(kind)) => {
            let mut site = Site::in_plain_sight(kind, content).hidden();
            site.name = label.map(|label| label.0);
            import.keys.entry(at).or_default().add(site);
        }
        (true, None) => keep_secret(
            import,
            at,
            [feature.kind.clone()].into_iter().chain(label.map(|label| label.0)).collect::<Vec<_>>().join(": "),
        ),
        (false, _) => {
            import.add_hex(
                at,
                label.iter().filter(|label| !label.1).map(|label| &*label.0),
                words.iter().map(String::as_str),
            );
            if let Some(label) = label.filter(|label| label.1) {
                keep_secret(import, at, label.0);
            }
        }
    }
}

/// Gives the hexes that were unpainted, and those that were the GM's alone.
fn add_tiles(import: &mut Import, document: &Document, tiles: &Tiles, origin: HexNumber) -> Result<[u32; 2], String> {
    let names: Vec<_> = document.terrainmap.trim().split('\t').collect();
    let terrains: BTreeMap<_, _> = names.chunks_exact(2).map(|pair| (pair[1].trim(), words(pair[0]))).collect();
    let (mut blank, mut secret) = (0, 0);
    for (lines, column) in tiles.tilerow.iter().zip(origin.column..) {
        let lines: Vec<_> = lines.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        if (tiles.tilerow.len(), lines.len()) != (tiles.columns, tiles.rows) {
            return Err(format!(
                "the map is damaged: it says that it is {} × {}, and has {} columns, one of {} hexes",
                tiles.columns,
                tiles.rows,
                tiles.tilerow.len(),
                lines.len()
            ));
        }
        for (fields, at) in lines
            .into_iter()
            .map(|line| line.split('\t').collect::<Vec<_>>())
            .zip((origin.row..).map(|row| HexNumber::new(column, row)))
        {
            let words =
                terrains.get(fields[0]).ok_or(format!("the map is damaged: the terrain of {at} is not in its list"))?;
            let is_set = |field: usize| fields.get(field) == Some(&"1");
            import.add_hex(
                at,
                [],
                words
                    .iter()
                    .map(String::as_str)
                    .chain(words.is_empty().then_some("plain"))
                    .chain(is_set(2).then_some("icy")),
            );
            (blank, secret) = (blank + u32::from(words.is_empty()), secret + u32::from(is_set(3)));
        }
    }
    Ok([blank, secret])
}

pub fn read(name: &str, bytes: &[u8], content: &Content) -> Result<Map, FileError> {
    let source = Source::new(name, "");
    let document = unpack(bytes).map_err(|cause| source.error(cause))?;
    let (numbering, tiles) =
        (&document.gridandnumbering, document.tiles.first().ok_or_else(|| source.error("the map has no hex in it"))?);
    let (origin, is_pointy) =
        (HexNumber::new(numbering.column.into(), numbering.row.into()), document.orientation == "ROWS");
    // The second line of hexes is the shifted one, whatever its number.
    let shifted =
        if (if is_pointy { origin.row } else { origin.column }) % 2 == 0 { Parity::Odd } else { Parity::Even };
    let layout = Layout { orientation: if is_pointy { Orientation::Pointy } else { Orientation::Flat }, shifted };
    let mut import = Import::new(
        Ground::new(origin, tiles.columns, tiles.rows).map_err(|error| source.error(error))?,
        layout,
        content,
    );
    let [blank, secret] = add_tiles(&mut import, &document, tiles, origin).map_err(|cause| source.error(cause))?;
    if tiles.columns * tiles.rows == 0 {
        return Err(source.error("the map has no hex in it"));
    }

    let (mut labels, mut astray) = (BTreeMap::new(), Vec::new());
    for (feature, at) in document.features.feature.iter().map(|feature| (feature, feature.location.hex(layout, origin)))
    {
        if import.has(at) { add_feature(&mut import, at, feature, content) } else { astray.push(feature.kind.clone()) }
    }
    for (label, text) in document.labels.label.iter().filter_map(|label| Some((label, label.words()?))) {
        match label.location.as_ref().map(|location| location.hex(layout, origin)).filter(|&at| import.has(at)) {
            Some(at) if label.secret => keep_secret(&mut import, at, text),
            Some(at) => {
                _ = labels.entry(at).and_modify(|earlier| *earlier = format!("{earlier}, {text}")).or_insert(text)
            }
            None => astray.push(text),
        }
    }
    let mut map = import.finish(name_from_file(&source)).map_err(|error| source.error(error))?;
    Arc::make_mut(&mut map.region).labels = labels;
    let [shapes, notes] = [&document.shapes.shape, &document.notes.note].map(|list| list.len() as u32);
    let report = [
        (blank > 0).then(|| format!("Plains were put in {} left blank.", counted(blank, "hex", "hexes"))),
        (secret > 0).then(|| {
            format!(
                "Terrain is never secret here, though it was for the GM alone in {}.",
                counted(secret, "hex", "hexes")
            )
        }),
        (shapes > 0).then(|| {
            format!("Rivers, roads and borders are free shapes there, so {} left out.", counted(shapes, "was", "were"))
        }),
        (notes > 0).then(|| format!("{} left out.", counted(notes, "note was", "notes were"))),
        (!astray.is_empty()).then(|| format!("These lie off the map, and were left out: {}.", some_of(astray))),
        (document.tiles.len() > 1).then(|| "Only the first of its scales was read.".into()),
        (numbering.order == "ROW_COL").then(|| "Its numbers gave the row first. Here the column comes first.".into()),
    ];
    map.report.extend(report.into_iter().flatten());
    Ok(map)
}
