//! The plans of dungeons and settlements, as a booklet prints them.

use ecolor::Color32;
use emath::{Pos2, Rect, vec2};

use super::{ExportOptions, Subject, fonts::Face, key::PrintedPlan, plan::Level, svg::Svg};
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

pub fn of_level(level: &Level, edition: &ExportOptions) -> PrintedPlan {
    let marks = level.rock_and_floors(|_| Color32::WHITE).into_iter().chain(level.fittings(Color32::WHITE));
    let (letters, shapes): (Vec<_>, Vec<_>) =
        marks.partition(|mark| matches!(mark, Mark::Icon { .. } | Mark::Text { .. }));
    let mut drawing = Drawing::new(level.bounds());
    drawing.marks(shapes);
    let mut lettering = Svg::new(edition.black_and_white);
    lettering.draw(letters);
    PrintedPlan { drawing, lettering, size: level.bounds().size() }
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
    let mut lettering = Svg::new(edition.black_and_white);
    for (building, place) in plan.doors() {
        lettering.lettering(
            &[building.to_string()],
            place.center_bottom() - vec2(0.0, 4.0),
            (Face::Bold, frame.width() / 32.0, INK),
        );
    }
    Some(PrintedPlan { drawing: plan.draw(), lettering, size: frame.size() * SETTLEMENT_WIDTH / frame.width() })
}

/// Gives the GM's own picture of a dungeon, with the numbers that have been put on it.
pub fn of_picture(dungeon: &Dungeon, edition: &ExportOptions) -> Option<PrintedPlan> {
    const LONGEST_SIDE: f32 = 520.0;
    let picture = dungeon.picture.as_ref()?;
    let frame = Rect::from_min_size(Pos2::ZERO, picture.size() * LONGEST_SIDE / picture.size().max_elem());
    let mut lettering = Svg::new(edition.black_and_white);
    lettering.body +=
        &format!(r#"<image width="{}" height="{}" href="{}"/>"#, frame.width(), frame.height(), picture.address());
    for (number, pin) in dungeon.rooms.iter().filter_map(|(number, room)| Some((number, room.pin?))) {
        let at = frame.lerp_inside(pin.map(|along| f32::from(along) / 1000.0));
        lettering.draw([
            Mark::Disc { at, radius: 8.5, colour: INK },
            Mark::Text { text: number.to_string(), at, size: 11.0, colour: Color32::WHITE },
        ]);
    }
    Some(PrintedPlan { drawing: Drawing::new(frame), lettering, size: frame.size() })
}
