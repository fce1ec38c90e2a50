//! Text Mapper maps, alone or in an Obsidian note.

mod statement;
mod write;

use std::collections::BTreeSet;

use super::{Map, import::Import, name_from_file};
use crate::{
    content::Content,
    region::{Ground, HexNumber, Layout, Orientation, Parity},
    source::{FileError, Source},
};
use statement::{Statement, map_lines};
pub use write::write;

/// Through all the paths of a map, with their gaps filled.
const MOST_PATH_HEXES: u32 = 1_000_000;

/// What a first pass learns, so that an oversized map is refused before any work is done on it.
#[derive(Default)]
struct Outline {
    layout: Layout,
    levels: BTreeSet<u8>,
    /// The least and greatest column and row of the lowest level.
    corners: Option<(HexNumber, HexNumber)>,
    includes: BTreeSet<String>,
}

fn extent((least, most): (HexNumber, HexNumber)) -> (usize, usize) {
    ((most.column - least.column + 1) as usize, (most.row - least.row + 1) as usize)
}

impl Outline {
    fn read(source: &Source) -> Result<Self, FileError> {
        let mut outline = Self::default();
        let mut path_hexes = 0_u32;
        for (number, line) in map_lines(&source.text) {
            match Statement::read(line) {
                Some(Statement::Hex(point, _)) => {
                    outline.widen(point.at, point.level).map_err(|error| source.error_on(number, error))?;
                }
                Some(Statement::Path(points, _)) => {
                    let legs = points.windows(2).map(|leg| outline.layout.distance(leg[0].at, leg[1].at));
                    path_hexes = legs.fold(path_hexes, u32::saturating_add);
                    if path_hexes > MOST_PATH_HEXES {
                        return Err(source.error_on(
                            number,
                            format!("the paths run through more than the limit of {MOST_PATH_HEXES} hexes"),
                        ));
                    }
                }
                Some(Statement::Pointy) => outline.layout.orientation = Orientation::Pointy,
                Some(Statement::SwapEvenOdd) => outline.layout.shifted = Parity::Odd,
                Some(Statement::Include(name)) => {
                    outline.includes.extend([name.rsplit('/').next().unwrap_or(name).into()])
                }
                None => {}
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
        Ground::check_size(columns, rows)
    }
}

pub fn read(source: &Source, content: &Content) -> Result<Map, FileError> {
    let outline = Outline::read(source)?;
    let (Some(corners), Some(&level)) = (outline.corners, outline.levels.first()) else {
        return Err(source.error("there is no hex in it; a Text Mapper map has lines such as: 0101 forest"));
    };
    let (columns, rows) = extent(corners);
    let ground = Ground::new(corners.0, columns, rows).map_err(|error| source.error(error))?;
    let mut import = Import::new(ground, outline.layout, content);
    for (_, line) in map_lines(&source.text) {
        match Statement::read(line) {
            Some(Statement::Hex(point, description)) if point.level == level => {
                import.add_hex(point.at, description.labels(), description.words())
            }
            Some(Statement::Path(points, description)) if points.iter().all(|point| point.level == level) => {
                import.add_path(
                    points.iter().map(|point| point.at),
                    description.labels().last(),
                    &description.words().collect::<Vec<_>>(),
                );
            }
            _ => {}
        }
    }
    let mut map = import.finish(name_from_file(source)).map_err(|error| source.error(error))?;
    if outline.levels.len() > 1 {
        map.report.push(format!("The map has {} levels. Only level {level:02} was read.", outline.levels.len()));
    }
    for name in outline.includes.iter().take(3) {
        map.report.push(format!("The include {name} was not opened; words were read by Sixmile's own vocabulary."));
    }
    Ok(map)
}
