//! The plans of dungeons and settlements, as a booklet prints them.

use ecolor::Color32;
use emath::{Pos2, Rect, vec2};

use super::{
    BookletChapter, ExportOptions, Subject,
    fonts::Face,
    key::PrintedPlan,
    map::{Framing, Sheet},
    plan::Level,
    svg::Svg,
};
use crate::{
    art::{
        drawing::{Drawable, Drawing},
        ink::{INK, Mark},
        town::TownPlan,
    },
    region::{Dungeon, HexNumber},
};

/// A settlement's plan is as wide as a dungeon of so many feet, which is a column.
const SETTLEMENT_WIDTH: f32 = 200.0;
/// A small map has at most so many columns and rows.
const PART: [i32; 2] = [8, 15];
/// A larger map would be a blur on one page, and is printed on several.
const MOST_HEXES_FOR_SMALL_MAPS: i32 = 3000;

/// A GM's booklet opens with the whole map on one page, and its key has the parts, in which the numbers can be read.
pub fn has_small_maps(subject: &Subject, edition: &ExportOptions) -> bool {
    let [first, last] = Sheet::extent(subject, edition);
    let (columns, rows) = (1 + last.column - first.column, 1 + last.row - first.row);
    let is_drawn = subject.region.picture.as_ref().is_none_or(|picture| !picture.is_the_map);
    !subject.for_players
        && is_drawn
        && edition.chapters[BookletChapter::Key as usize]
        && columns > PART[0]
        && columns * rows <= MOST_HEXES_FOR_SMALL_MAPS
}

/// Gives the corners of each small map, a band of columns at a time.
pub fn parts_of_the_map(subject: &Subject, edition: &ExportOptions) -> impl Iterator<Item = [HexNumber; 2]> + use<> {
    let [first, last] = Sheet::extent(subject, edition);
    let spans = |first: i32, last: i32, most: i32| {
        let (length, parts) = (1 + last - first, 1 + (last - first) / most);
        (0..parts).map(move |part| [first + part * length / parts, first + (part + 1) * length / parts - 1])
    };
    spans(first.column, last.column, PART[0]).flat_map(move |[left, right]| {
        spans(first.row, last.row, PART[1])
            .map(move |[top, bottom]| [HexNumber::new(left, top), HexNumber::new(right, bottom)])
    })
}

pub fn of_part(subject: &Subject, edition: &ExportOptions, corners: [HexNumber; 2]) -> PrintedPlan {
    let Sheet { frame, drawing, over, .. } = Sheet::of(subject, edition, corners, Framing::Bare);
    PrintedPlan { drawing, lettering: over, size: frame.size() * SETTLEMENT_WIDTH / frame.width(), floats: true }
}

pub fn of_level(level: &Level, edition: &ExportOptions) -> PrintedPlan {
    let marks = level.rock_and_floors(|_| Color32::WHITE).into_iter().chain(level.fittings(Color32::WHITE));
    let (letters, shapes): (Vec<_>, Vec<_>) =
        marks.partition(|mark| matches!(mark, Mark::Icon { .. } | Mark::Text { .. }));
    let mut drawing = Drawing::new(level.bounds());
    drawing.marks(shapes);
    let mut lettering = Svg::of(edition);
    lettering.draw(letters);
    PrintedPlan { drawing, lettering, size: level.bounds().size(), floats: false }
}

pub fn of_settlement(
    Subject { region, content, .. }: &Subject,
    at: HexNumber,
    edition: &ExportOptions,
) -> Option<PrintedPlan> {
    let key = region.keys.get(&at)?;
    let site = key
        .sites
        .iter()
        .filter(|site| site.is_settlement(content))
        .max_by_key(|site| content.features[&site.kind].size)?;
    let plan = TownPlan::of(&(&**region, &**content), at, &site.kind, content)?;
    let frame = plan.frame();
    let mut lettering = Svg::of(edition);
    for (building, place) in plan.doors() {
        lettering.lettering(
            &[building.to_string()],
            place.center_bottom() - vec2(0.0, 4.0),
            (Face::Bold, frame.width() / 32.0, INK),
        );
    }
    Some(PrintedPlan {
        drawing: plan.draw(),
        lettering,
        size: frame.size() * SETTLEMENT_WIDTH / frame.width(),
        floats: false,
    })
}

/// Gives the GM's own picture of a dungeon, with the numbers that have been put on it.
pub fn of_picture(dungeon: &Dungeon, edition: &ExportOptions) -> Option<PrintedPlan> {
    const LONGEST_SIDE: f32 = 520.0;
    let picture = dungeon.picture.as_ref()?;
    let frame = Rect::from_min_size(Pos2::ZERO, picture.size() * LONGEST_SIDE / picture.size().max_elem());
    let mut lettering = Svg::of(edition);
    lettering.body +=
        &format!(r#"<image width="{}" height="{}" href="{}"/>"#, frame.width(), frame.height(), picture.address());
    for (number, pin) in dungeon.rooms.iter().filter_map(|(number, room)| Some((number, room.pin?))) {
        let at = frame.lerp_inside(pin.map(|along| f32::from(along) / 1000.0));
        lettering.draw([
            Mark::Disc { at, radius: 8.5, colour: INK },
            Mark::Text { text: number.to_string(), at, size: 11.0, colour: Color32::WHITE },
        ]);
    }
    Some(PrintedPlan { drawing: Drawing::new(frame), lettering, size: frame.size(), floats: false })
}
