//! The GM's plan of a dungeon, with every room shown.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, emath::TSTransform, vec2};

use crate::{
    atlas::plan::{Level, extent},
    content::{Content, EncodedImage},
    game::KnownRoom,
    gui::{
        theme::{Face, INK, PARCHMENT, RED},
        widgets::{forms::choice_buttons, marks::paint, pictures},
    },
    region::{Dungeon, RoomNumber, Site},
};

/// Gives the place of a click that is on no room's number.
fn own_picture(
    ui: &mut Ui,
    size: Vec2,
    plan: &Dungeon,
    picture: &EncodedImage,
    chosen: &mut RoomNumber,
) -> Option<[u16; 2]> {
    const ACROSS: usize = 20;
    let numbers = plan.rooms.keys().map(|&number| (number, number.to_string()));
    let top = ui.cursor().top();
    choice_buttons(ui, ACROSS, 26.0, chosen, numbers);
    let (area, response) = ui.allocate_exact_size(size - vec2(0.0, ui.cursor().top() - top), Sense::CLICK);
    let frame = Rect::from_center_size(area.center(), picture.size() * (area.size() / picture.size()).min_elem());
    let painter = ui.painter_at(area);
    painter.rect_filled(area, 5, PARCHMENT);
    painter.image(pictures::own_picture(&painter, "dungeon", picture)?.id(), frame, pictures::WHOLE, Color32::WHITE);
    let mut click = response.interact_pointer_pos().filter(|&pointer| response.clicked() && frame.contains(pointer));
    for (&number, pin) in plan.rooms.iter().filter_map(|(number, room)| Some((number, room.pin?))) {
        let at = frame.lerp_inside(pin.map(|along| f32::from(along) / 1000.0));
        if click.take_if(|pointer| pointer.distance(at) < 14.0).is_some() {
            *chosen = number;
        }
        let radius = if number == *chosen { 15.0 } else { 12.0 };
        painter.circle(at, radius, if number == *chosen { RED } else { INK }, Stroke::new(1.5, PARCHMENT));
        painter.text(at, Align2::CENTER_CENTER, number, Face::SansBold.at(15.0), PARCHMENT);
    }
    click.map(|pointer| <[f32; 2]>::from((pointer - frame.min) / frame.size()).map(|along| (1000.0 * along) as u16))
}

/// A click on a room chooses it. On the GM's own picture, any other click is given back, in thousandths of its size.
pub fn dungeon_plan(
    ui: &mut Ui,
    size: Vec2,
    site: &Site,
    plan: &Dungeon,
    chosen: &mut RoomNumber,
    content: &Content,
) -> Option<[u16; 2]> {
    if !plan.rooms.contains_key(chosen) {
        *chosen = plan.entrance()?;
    }
    let shown = ui.vertical(|ui| {
        ui.set_width(size.x);
        match &plan.picture {
            Some(picture) => own_picture(ui, size, plan, picture, chosen),
            None => {
                level_plan(ui, size, site, plan, chosen, content);
                None
            }
        }
    });
    shown.inner
}

fn level_plan(ui: &mut Ui, size: Vec2, site: &Site, plan: &Dungeon, chosen: &mut RoomNumber, content: &Content) {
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
