//! This module imports maps from Worldographer Classic and Worldographer 2025.

mod document;
mod names;
mod shapes;

use std::collections::BTreeMap;

pub use document::is_packed;
use document::{Document, Feature, Label, Location, Tiles};
use names::Icon;

use super::{Map, import::Import, name_from_file};
use crate::{
    art::page::Page,
    content::Content,
    english::{abridged_list, counted, listed},
    region::{HexNumber, Layout, Orientation, Parity, Site, TerrainGrid},
    report::Report,
    source::{FileError, Source},
};

const HALF_A_BOX: f32 = 150.0;
/// HTML is converted by recursion, so more tags than this, if they were nested, could overflow the stack.
const MOST_TAGS_IN_A_NOTE: usize = 800;

struct Reader<'a> {
    document: &'a Document,
    /// These are the tiles of the finest level.
    tiles: &'a Tiles,
    import: Import<'a>,
    layout: Layout,
    origin: HexNumber,
    unpainted: std::collections::BTreeSet<HexNumber>,
    /// Each entry is a feature's kind or a label's text.
    off_the_map: Vec<String>,
    at_other_levels: Vec<String>,
    unread_shapes: Vec<String>,
    notes_as_html: Vec<HexNumber>,
    scaled: u32,
    secrets: u32,
}

impl Reader<'_> {
    /// Returns the hex of a feature or a label. If it has no hex on the map, it is recorded for the report.
    fn place(&mut self, location: Option<Location>, called: &str) -> Option<HexNumber> {
        let levels = location.and_then(|location| location.level).zip(self.tiles.level).filter(|(from, to)| from != to);
        let Some(scale) = levels.map_or(Some(1.0), |(from, to)| self.document.scale(from, to)) else {
            self.at_other_levels.push(called.into());
            return None;
        };
        self.scaled += u32::from(levels.is_some());
        let at = location.map(|location| self.hex_at([location.x * scale, location.y * scale]));
        let at = at.filter(|&at| self.import.has(at));
        self.off_the_map.extend(at.is_none().then(|| called.into()));
        at
    }

    fn hex_at(&self, pixels: [f32; 2]) -> HexNumber {
        let [x, y] = pixels.map(|along| if along.is_nan() { -1e6 } else { along.clamp(-1e6, 1e6) } / HALF_A_BOX - 1.0);
        let page = Page::new(self.layout, Default::default(), 1.0);
        let narrow = 3_f32.sqrt() / 2.0;
        let offset = if self.layout.orientation == Orientation::Flat { [x, y * narrow] } else { [x * narrow, y] };
        page.pick(page.place(self.origin) + offset.into())
    }

    fn paint(&mut self, at: HexNumber, terrain: &names::Terrain, icy: bool, gm_only: bool) {
        self.import.clear_terrain_hints(at);
        self.import.add_meaning(at, terrain.meaning.clone());
        for (word, is_known) in &terrain.others {
            if *is_known { self.import.key(at).tags.push(word.clone()) } else { self.import.add_unknown_word(at, word) }
        }
        if icy {
            self.import.key(at).tags.push("icy".into());
        }
        if gm_only {
            self.import.key(at).known = Some(false);
            self.secrets += 1;
        }
        _ = if terrain.is_unpainted { self.unpainted.insert(at) } else { self.unpainted.remove(&at) };
    }

    fn read_tiles(&mut self) -> Result<(), String> {
        let Tiles { columns, rows, tilerow, .. } = self.tiles;
        let names: Vec<_> = self.document.terrainmap.trim().split('\t').collect();
        let terrains: BTreeMap<_, _> =
            names.chunks_exact(2).map(|pair| (pair[1].trim(), names::terrain(pair[0], self.import.content))).collect();
        let misshapen = |found| format!("the map is damaged: it says that it is {columns} × {rows}, and has {found}");
        if tilerow.len() != *columns {
            return Err(misshapen(counted(tilerow.len() as u32, "column", "columns")));
        }
        for (lines, column) in tilerow.iter().zip(self.origin.column..) {
            let lines: Vec<_> = lines.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
            if lines.len() != *rows {
                return Err(misshapen(format!("a column of {}", counted(lines.len() as u32, "hex", "hexes"))));
            }
            for (line, row) in lines.into_iter().zip(self.origin.row..) {
                let at = HexNumber::new(column, row);
                let fields: Vec<_> = line.split('\t').collect();
                let unlisted = || format!("the map is damaged: the terrain of {at} is not in its list");
                let is_set = |field: usize| fields.get(field) == Some(&"1");
                self.paint(at, terrains.get(fields[0]).ok_or_else(unlisted)?, is_set(2), is_set(3));
            }
        }
        Ok(())
    }

    /// Terrain on a separate layer replaces the tile under it, unless it is hidden from the players.
    fn read_extra_terrain(&mut self) {
        for layer in &self.document.extra_terrain.layers {
            for patch in &layer.patches {
                let corner = patch.corner.split_once(',');
                let middle = |along: &str| Some(along.trim().parse::<f32>().ok()? + HALF_A_BOX);
                let location = corner.and_then(|(x, y)| Some(Location { level: None, x: middle(x)?, y: middle(y)? }));
                let Some(at) = self.place(location, &patch.name) else { continue };
                if patch.gm_only || self.document.is_switched_off(&layer.name) {
                    self.keep_secret(at, &patch.name);
                } else {
                    self.paint(at, &names::terrain(&patch.name, self.import.content), patch.icy, false);
                }
            }
        }
    }

    fn is_secret(&self, label: &Label) -> bool {
        label.gm_only || self.document.is_switched_off(&label.layer)
    }

    fn keep_secret(&mut self, at: HexNumber, note: &str) {
        self.import.add_gm_note(at, note);
        self.secrets += 1;
    }

    fn read_feature(&mut self, feature: &Feature) {
        let icon = names::icon(&feature.kind, self.import.content);
        let label = feature.label.as_ref().and_then(|label| Some((label.words()?, self.is_secret(label))));
        if matches!(icon, Icon::Decoration) && label.is_none() {
            return;
        }
        let called = label.as_ref().map_or(&feature.kind, |label| &label.0);
        let Some(at) = self.place(Some(feature.location), called) else { return };
        let tags = feature.tags.split(',').map(str::trim).filter(|tag| !tag.is_empty());
        for tag in tags {
            self.import.key(at).tags.push(tag.into());
        }
        if feature.gm_only || self.document.is_switched_off(&feature.layer) {
            let name = label.map(|label| label.0);
            let Icon::Site(kind) = icon else {
                return self
                    .keep_secret(at, &[feature.kind.clone()].into_iter().chain(name).collect::<Vec<_>>().join(": "));
            };
            let mut site = Site::new(kind, None).hidden();
            site.name = name;
            self.secrets += 1;
            return self.import.key(at).add(site);
        }
        match &icon {
            Icon::Site(kind) => {
                self.import.add_site(at, kind.clone());
                if let Some((words, false)) = &label {
                    return self.import.name_site(at, kind, words);
                }
            }
            Icon::Unknown(word) => self.import.add_unknown_word(at, word),
            Icon::Decoration => {}
        }
        match label {
            Some((words, true)) => self.keep_secret(at, &words),
            Some((words, false)) if matches!(icon, Icon::Decoration) => self.import.label(at, &words),
            Some((words, false)) => self.import.name(at, &words),
            None => {}
        }
    }

    fn read_label(&mut self, label: &Label) {
        let Some(words) = label.words() else { return };
        match self.place(label.location, &words) {
            Some(at) if self.is_secret(label) => self.keep_secret(at, &words),
            Some(at) => self.import.label(at, &words),
            None => {}
        }
    }

    /// Strokes of one kind whose ends meet are one way. A secret one is only noted, since ways are common knowledge.
    fn read_shapes(&mut self) {
        let mut ways = Vec::<((String, Option<String>, bool), Vec<emath::Pos2>)>::new();
        for shape in &self.document.shapes.shape {
            let (kind, name) = shapes::kind_and_name(shape, self.import.content);
            let levels = shape.level.zip(self.tiles.level).filter(|(from, to)| from != to);
            let scale = levels.map_or(Some(1.0), |(from, to)| self.document.scale(from, to));
            let Some(scale) = scale.filter(|_| shape.kind != "Polygon" || kind == "border") else {
                self.unread_shapes.push(kind);
                continue;
            };
            let sort = (kind, name, shape.gm_only || self.document.is_switched_off(&shape.layer));
            for stroke in shapes::strokes(shape) {
                let stroke: Vec<_> = stroke.into_iter().map(|point| point * scale).collect();
                match ways
                    .last_mut()
                    .filter(|(last, points)| *last == sort && points[points.len() - 1].distance(stroke[0]) < 2.0)
                {
                    Some((_, points)) => points.extend(stroke),
                    None => ways.push((sort.clone(), stroke)),
                }
            }
        }
        for ((kind, name, is_secret), points) in ways {
            // A line along the edge of two hexes always falls to the same side.
            let mut hexes: Vec<_> =
                points.into_iter().map(|point| self.hex_at([point.x + 1.3, point.y + 0.7])).collect();
            hexes.dedup();
            match hexes.iter().find(|&&at| self.import.has(at)) {
                Some(&first) if is_secret => {
                    let course = hexes.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
                    self.keep_secret(first, &format!("A secret {} runs through {course}.", name.unwrap_or(kind)));
                }
                Some(_) => self.import.add_drawn_way(hexes, name.as_deref(), &[&kind]),
                None => self.off_the_map.push(kind),
            }
        }
    }

    /// A note goes with its feature, even if that has been moved away from it.
    fn read_note(&mut self, note: &document::Note) {
        let feature = self.document.features.feature.iter().find(|feature| feature.uuid.as_ref() == Some(&note.parent));
        let own = || {
            let mut parts = note.key.rsplit(',').map(|part| part.trim().parse().ok());
            let (y, x) = (parts.next()??, parts.next()??);
            Some(Location { level: serde_json::from_value(note.key.split(',').next()?.into()).ok(), x, y })
        };
        let title = note.title.trim();
        let Some(at) = self.place(feature.map(|feature| feature.location).or_else(own), &format!("the note {title}"))
        else {
            return;
        };
        let tags = note.notetext.matches('<').count() - note.notetext.matches("</").count();
        let text = (tags <= MOST_TAGS_IN_A_NOTE).then(|| htmd::convert(&note.notetext).ok()).flatten();
        self.notes_as_html.extend(text.is_none().then_some(at));
        let text = text.unwrap_or_else(|| note.notetext.clone());
        let heading = (!text.contains(title)).then(|| format!("#### {title}"));
        for passage in heading.into_iter().chain([text]).filter(|text| !text.trim().is_empty()) {
            self.import.add_passage(at, passage, "Worldographer");
        }
    }

    fn report(&self, report: &mut Report) {
        let document = self.document;
        let count = |things: usize, one, many| (things > 0).then(|| counted(things as u32, one, many));
        let coarser: Vec<_> = document.tiles.iter().filter(|&tiles| !std::ptr::eq(tiles, self.tiles)).collect();
        let level = |tiles: &Tiles| tiles.level.map_or("unnamed".into(), |level| level.to_string());
        let omissions = [
            (!self.unread_shapes.is_empty()).then(|| {
                format!(
                    "These shapes, which are areas or are on another level: {}.",
                    abridged_list(&self.unread_shapes)
                )
            }),
            count(document.notes.note.iter().map(|note| note.table.len()).sum(), "table", "tables")
                .map(|tables| format!("{tables} in its notes.")),
            count(document.informations.information.len(), "entry", "entries")
                .map(|entries| format!("{entries} of world lore.")),
            (!coarser.is_empty()).then(|| {
                let others = listed(&coarser.iter().map(|tiles| level(tiles)).collect::<Vec<_>>());
                format!("The terrain of the {others} level. The finest level, {}, was read.", level(self.tiles))
            }),
            (!self.at_other_levels.is_empty()).then(|| {
                format!(
                    "These are on another level, whose scale is not given: {}.",
                    abridged_list(&self.at_other_levels)
                )
            }),
            (!self.off_the_map.is_empty())
                .then(|| format!("These lie off the map: {}.", abridged_list(&self.off_the_map))),
            (!document.unknown_parts.is_empty())
                .then(|| format!("Parts of the file of an unknown kind: {}.", abridged_list(&document.unknown_parts))),
        ];
        omissions.into_iter().flatten().for_each(|omission| report.leave_out(omission));
        let guesses = [
            (!self.notes_as_html.is_empty()).then(|| {
                let hexes = abridged_list(&self.notes_as_html);
                format!("A note with over {MOST_TAGS_IN_A_NOTE} tags is kept as its HTML, in: {hexes}.")
            }),
            count(self.unpainted.len(), "hex", "hexes").map(|hexes| format!("Plains were put in {hexes} left blank.")),
            count(self.secrets as usize, "thing", "things").map(|things| {
                format!("Kept from the players: {things} for the GM alone, or on a layer that is switched off.")
            }),
            count(self.scaled as usize, "feature or label", "features and labels")
                .map(|things| format!("The places of {things} on another level were guessed from its scale.")),
            (document.numbering.order == "ROW_COL")
                .then(|| "Its numbers gave the row first. Here the column comes first.".into()),
            document
                .projection
                .as_ref()
                .filter(|projection| *projection != "FLAT")
                .map(|_| "Its globe was read as a flat map.".into()),
        ];
        guesses.into_iter().flatten().for_each(|guess| report.guess(guess));
    }
}

fn refuse_another_kind(document: &Document) -> Result<(), &'static str> {
    match (document.kind.as_deref(), &*document.orientation) {
        (_, "SQUARE") => Err("this Worldographer map has a square grid; Sixmile needs a world map on hexes"),
        (Some("BATTLEMAT"), _) => Err("this is a Worldographer battlemat; Sixmile needs a world map"),
        (Some("SETTLEMENT"), _) => Err("this is a Worldographer town plan; Sixmile needs a world map"),
        (_, "COLUMNS" | "ROWS") => Ok(()),
        _ => Err("this Worldographer map has a grid of an unknown kind; Sixmile needs columns or rows of hexes"),
    }
}

fn origin_of(document: &Document, tiles: &Tiles) -> Result<HexNumber, String> {
    let column = document.numbering.column;
    let row = document.numbering.row;
    let number =
        |column: i64, row: i64| format!("{column}.{row}").parse().map_err(|cause| format!("its numbering: {cause}"));
    let last = |first: i64, count: usize| first.saturating_add(count as i64 - 1);
    number(last(column, tiles.columns), last(row, tiles.rows)).and(number(column, row))
}

pub fn read(name: &str, bytes: &[u8], content: &Content) -> Result<Map, FileError> {
    let source = Source::new(name, "");
    let document = Document::read(bytes).map_err(|cause| source.error(cause))?;
    refuse_another_kind(&document).map_err(|cause| source.error(cause))?;
    let tiles =
        document.tiles.iter().filter(|tiles| tiles.columns > 0 && tiles.rows > 0).max_by_key(|tiles| tiles.level);
    let tiles = tiles.ok_or_else(|| source.error("the map has no hex in it"))?;
    TerrainGrid::check_size(tiles.columns, tiles.rows).map_err(|error| source.error(error))?;
    let origin = origin_of(&document, tiles).map_err(|cause| source.error(cause))?;
    let (orientation, first_line) = match &*document.orientation {
        "ROWS" => (Orientation::Pointy, origin.row),
        _ => (Orientation::Flat, origin.column),
    };
    // Worldographer always shifts the second line of hexes, whatever its number is.
    let layout = Layout { orientation, shifted: if first_line % 2 == 0 { Parity::Odd } else { Parity::Even } };
    let ground = TerrainGrid::new(origin, tiles.columns, tiles.rows).map_err(|error| source.error(error))?;
    let mut reader = Reader {
        document: &document,
        tiles,
        import: Import::new(ground, layout, content),
        layout,
        origin,
        unpainted: Default::default(),
        off_the_map: Vec::new(),
        at_other_levels: Vec::new(),
        unread_shapes: Vec::new(),
        scaled: 0,
        notes_as_html: Vec::new(),
        secrets: 0,
    };
    reader.read_tiles().map_err(|cause| source.error(cause))?;
    reader.read_extra_terrain();
    for feature in &document.features.feature {
        reader.read_feature(feature);
    }
    for label in &document.labels.label {
        reader.read_label(label);
    }
    reader.read_shapes();
    document.notes.note.iter().for_each(|note| reader.read_note(note));
    let mut report = Report::default();
    reader.report(&mut report);
    reader.import.report = report;
    reader.import.finish(name_from_file(&source)).map_err(|error| source.error(error))
}
