//! The GM's plan of a dungeon, with every room shown.

use bevy_egui::egui::{Color32, Sense, Stroke, StrokeKind, Ui, Vec2, emath::TSTransform, vec2};

use crate::{
    atlas::plan::{Level, extent},
    content::Content,
    game::KnownRoom,
    gui::{
        theme::{PARCHMENT, RED},
        widgets::{forms::choice_buttons, marks::paint},
    },
    region::{Dungeon, RoomNumber, Site},
};

/// Shows the level of the chosen room. A click chooses another room.
pub fn dungeon_plan(ui: &mut Ui, size: Vec2, site: &Site, plan: &Dungeon, chosen: &mut RoomNumber, content: &Content) {
    let rooms = KnownRoom::all(plan, site.lair.as_ref().map(|id| &content.creatures[id]), content);
    let Some(here) = rooms.iter().find(|room| room.number == *chosen).or(rooms.first()) else { return };
    *chosen = here.number;
    let mut depth = here.level;
    let levels = rooms.iter().map(|room| room.level).collect::<std::collections::BTreeSet<_>>();
    ui.vertical(|ui| {
        ui.set_width(size.x);
        if choice_buttons(ui, 9, 28.0, &mut depth, levels.into_iter().map(|level| (level, format!("Level {level}")))) {
            *chosen = rooms.iter().find(|room| room.level == depth).map_or(*chosen, |room| room.number);
        }
        let (area, response) = ui.allocate_exact_size(size - vec2(0.0, 34.0), Sense::CLICK);
        let painter = ui.painter_at(area);
        let level = Level { rooms: rooms.iter().filter(|room| room.level == here.level).collect(), content };
        let scaling = (area.size() / level.bounds().size()).min_elem().min(4.0);
        let to_screen = TSTransform::new(area.center() - level.bounds().center() * scaling, scaling);
        painter.rect_filled(area, 5, PARCHMENT);
        paint(
            &painter,
            level
                .rock_and_floors(|_| Color32::from_rgb(0xf7, 0xf0, 0xdc))
                .into_iter()
                .chain(level.fittings(PARCHMENT))
                .collect(),
            to_screen,
        );
        painter.rect_stroke(
            (to_screen * extent(here.outline)).expand(4.0),
            6,
            Stroke::new(2.5, RED),
            StrokeKind::Outside,
        );
        let pointer =
            response.interact_pointer_pos().filter(|_| response.clicked()).map(|pointer| to_screen.inverse() * pointer);
        *chosen = level
            .rooms
            .iter()
            .find(|room| pointer.is_some_and(|pointer| extent(room.outline).contains(pointer)))
            .map_or(*chosen, |room| room.number);
    });
}
