//! This module reads and writes Text Mapper maps. A map may be a whole file, or a block in an Obsidian note.

mod description;
mod statement;
mod write;

use std::collections::{BTreeMap, BTreeSet};

use description::{Description, Token};
use statement::{LineError, Point, Statement, blocks, map_lines};
pub use write::write;

use super::{Map, import::Import, name_from_file};
use crate::{
    content::{Content, Meaning},
    english::abridged_list,
    region::{BadHexNumber, HexNumber, Layout, Orientation, Parity, TerrainGrid},
    report::LineNumbers,
    source::{FileError, Source},
};

/// This limits the total length of a map's paths, counted after their gaps are filled.
const MOST_PATH_HEXES: u32 = 1_000_000;

/// A first pass collects these facts, so that an oversized map is refused before any work is done on it.
#[derive(Default)]
struct Outline {
    layout: Layout,
    levels: BTreeSet<u8>,
    /// These are the smallest and largest column and row on the lowest-numbered level.
    corners: Option<(HexNumber, HexNumber)>,
    includes: BTreeSet<String>,
    /// This error is reported if no hex at all can be read.
    first_fault: Option<FileError>,
}

fn extent((least, most): (HexNumber, HexNumber)) -> (usize, usize) {
    ((most.column - least.column + 1) as usize, (most.row - least.row + 1) as usize)
}

impl Outline {
    fn read(source: &Source, content: &Content) -> Result<Self, FileError> {
        let mut outline = Self::default();
        let mut path_hexes = 0_u32;
        for (number, line) in map_lines(&source.text) {
            match Statement::read(line, content) {
                Ok(Statement::Hex(point, _)) => {
                    outline.widen(point.at, point.level).map_err(|error| source.error_on(number, error))?;
                }
                Ok(Statement::Path(points, _)) => {
                    let legs = points.windows(2).map(|leg| outline.layout.distance(leg[0].at, leg[1].at));
                    path_hexes = legs.fold(path_hexes, u32::saturating_add);
                    if path_hexes > MOST_PATH_HEXES {
                        return Err(source.error_on(
                            number,
                            format!("the paths run through more than the limit of {MOST_PATH_HEXES} hexes"),
                        ));
                    }
                }
                Ok(Statement::Pointy) => outline.layout.orientation = Orientation::Pointy,
                Ok(Statement::SwapEvenOdd) => outline.layout.shifted = Parity::Odd,
                Ok(Statement::Include(name)) => {
                    outline.includes.extend([name.rsplit('/').next().unwrap_or(name).into()])
                }
                Err(LineError::Number(cause)) if outline.first_fault.is_none() => {
                    outline.first_fault = Some(source.error_on(number, cause))
                }
                Ok(Statement::NoMap) | Err(_) => {}
            }
        }
        Ok(outline)
    }

    fn widen(&mut self, at: HexNumber, level: u8) -> Result<(), impl std::error::Error + use<>> {
        if self.levels.insert(level) && self.levels.first() == Some(&level) {
            self.corners = None;
        }
        let (least, most) = self.corners.get_or_insert((at, at));
        if self.levels.first() == Some(&level) {
            *least = HexNumber::new(least.column.min(at.column), least.row.min(at.row));
            *most = HexNumber::new(most.column.max(at.column), most.row.max(at.row));
        }
        let (columns, rows) = extent((*least, *most));
        TerrainGrid::check_size(columns, rows)
    }
}

/// This is the second pass, which builds the map.
struct Reader<'a> {
    import: Import<'a>,
    level: u8,
    other_levels: LineNumbers,
    /// These are the lines of paths of unknown kinds, keyed by each path's first word.
    unknown_paths: BTreeMap<String, LineNumbers>,
    loose_numbers: Vec<String>,
    second_terrains: Vec<String>,
}

impl Reader<'_> {
    fn read_line(&mut self, number: usize, line: &str) {
        let (points, description) = match Statement::read(line, self.import.content) {
            Ok(Statement::Hex(point, description)) => (vec![point], description),
            Ok(Statement::Path(points, description)) => (points, description),
            Ok(Statement::Pointy | Statement::SwapEvenOdd | Statement::Include(_) | Statement::NoMap) => return,
            Err(cause) => {
                self.import.report.passes_a_limit |= matches!(cause, LineError::Number(BadHexNumber::PastTheLimit(_)));
                return self.import.report.leave_out_line(number, line, cause);
            }
        };
        if points.iter().any(|point| point.level != self.level) {
            return self.other_levels.add(number);
        }
        let loose = points.iter().filter(|point| point.is_loose);
        self.loose_numbers.extend(loose.map(|point| format!("{} on line {number}", point.at)));
        for token in description.tokens() {
            if let Token::HexNumber(at) = token {
                let cause = format!("{at} was left out, since no dash joins it to the number before it");
                self.import.report.leave_out_line(number, line, cause);
            }
        }
        if description.is_prose(self.import.content) {
            let cause = "it reads as a sentence, so its words were only kept as tags. A key is read onto a map with \
                --key, or by dropping it on the workshop";
            self.import.report.leave_out_line(number, line, cause);
        }
        match points[..] {
            [point] => {
                let before = self.import.land_so_far(point.at);
                let content = self.import.content;
                let is_at_odds = |before| {
                    let mut lands = description.words().filter_map(|word| content.meaning(word)?.land).peekable();
                    lands.peek().is_some() && lands.all(|land| land != before)
                };
                self.second_terrains
                    .extend(before.is_some_and(is_at_odds).then(|| format!("{} on line {number}", point.at)));
                self.add_hex(point.at, description);
            }
            _ => self.add_path(number, line, &points, description),
        }
    }

    fn add_hex(&mut self, at: HexNumber, description: Description) {
        let import = &mut self.import;
        import.add_meaning(at, Meaning::default());
        for token in description.tokens() {
            match token {
                Token::Word(word) => import.add_word(at, word),
                Token::Label(label) if label.text.is_empty() => {}
                Token::Label(label) if label.is_turned => import.label(at, &label.text),
                Token::Label(label) => {
                    import.name(at, &label.text);
                    if let Some(link) = label.link {
                        import.add_passage(at, format!("[[{link}]]"), "Text Mapper");
                    }
                }
                Token::Property("link", link) => import.add_passage(at, format!("[[{link}]]"), "Text Mapper"),
                Token::Property(name, value) => import.key(at).tags.push(format!("{name}: {value}")),
                Token::HexNumber(_) | Token::DrawingSetting => {}
            }
        }
    }

    fn add_path(&mut self, number: usize, line: &str, points: &[Point], description: Description) {
        // The words "left" and "right" only say on which side the label is drawn.
        let words: Vec<_> = description.words().filter(|word| !["left", "right"].contains(word)).collect();
        let labels: Vec<_> = description.labels().collect();
        let name = labels.last().map(|label| &*label.text);
        if !self.import.add_path(points.iter().map(|point| point.at), name, &words) {
            self.unknown_paths.entry((*words.first().unwrap_or(&"untyped")).into()).or_default().add(number);
        } else if words.len() > 1 || labels.len() > 1 {
            self.import.report.leave_out_line(number, line, "the path was read, but it has only one kind and one name");
        }
    }
}

/// Returns `None` if the text has no hex in it.
pub fn read(source: &Source, content: &Content) -> Result<Option<Map>, FileError> {
    let outline = Outline::read(source, content)?;
    let (Some(corners), Some(&level)) = (outline.corners, outline.levels.first()) else {
        return outline.first_fault.map_or(Ok(None), Err);
    };
    let (columns, rows) = extent(corners);
    let ground = TerrainGrid::new(corners.0, columns, rows).map_err(|error| source.error(error))?;
    let mut reader = Reader {
        import: Import::new(ground, outline.layout, content),
        level,
        other_levels: LineNumbers::default(),
        unknown_paths: BTreeMap::new(),
        loose_numbers: Vec::new(),
        second_terrains: Vec::new(),
    };
    for (number, line) in map_lines(&source.text) {
        reader.read_line(number, line);
    }
    let mut map = reader.import.finish(name_from_file(source)).map_err(|error| source.error(error))?;
    let report = &mut map.report;
    if !reader.unknown_paths.is_empty() {
        let kinds = reader.unknown_paths.iter().map(|(word, lines)| format!("{word} ({lines})"));
        let kinds = kinds.collect::<Vec<_>>().join("; ");
        report.leave_out(format!("Paths that are no road, trail, river or border were left out: {kinds}."));
    }
    if !reader.other_levels.is_empty() {
        report.leave_out(format!("Only level {level:02} was read, and not the others: {}.", reader.other_levels));
    }
    let mut later_blocks = LineNumbers::default();
    blocks(&source.text).skip(1).for_each(|line| later_blocks.add(line));
    if !later_blocks.is_empty() {
        report.leave_out(format!("Only the note's first map was read, and not what begins on {later_blocks}."));
    }
    if !reader.loose_numbers.is_empty() {
        report.guess(format!("Numbers in other forms were read as {}.", abridged_list(&reader.loose_numbers)));
    }
    if !reader.second_terrains.is_empty() {
        let hexes = abridged_list(&reader.second_terrains);
        report.guess(format!("A second terrain is given for {hexes}. The costlier was taken."));
    }
    if !outline.includes.is_empty() {
        let names = abridged_list(&outline.includes);
        report.guess(format!("The include {names} was not opened; words were read by Sixmile's own vocabulary."));
    }
    Ok(Some(map))
}
