//! This module draws the explored part of a dungeon, and handles the pointer over it.

use bevy_egui::egui::{
    Align2, Area, Color32, Context, Id, Key, Order, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    emath::TSTransform, vec2,
};

use super::retreat;
use crate::{
    art::{
        drawing::Drawing,
        ink::{Mark, path},
        interior::masonry,
        random::Random,
        views,
    },
    atlas::plan::{Level, extent, passage, place_of, place_of_exit, walls},
    english::{capitalised, indefinite},
    game::{Command, DungeonAction, KnownDoor, KnownDungeon, KnownRoom, Mode, View, describe},
    gui::{
        map::atmosphere::pool_of_light,
        panels::commands::PendingCommands,
        settings::Settings,
        theme::{ALERT, Face, GOLD, INK, INSET, PARCHMENT, RED},
        widgets::{
            forms::choice_buttons,
            input::{arrow_step, bound_key_pressed, pan_and_zoom},
            marks::paint,
            pictures::paper_grain,
            renders::Artwork,
            stage::StagedSprite,
            text::{command_details, map_label, paint_line, remark},
            tooltip::{tooltip, tooltip_title},
        },
    },
    region::{Heading, RoomNumber},
};

const ROCK: Color32 = Color32::from_rgb(0x66, 0x58, 0x49);
const DOOR_WOOD: Color32 = Color32::from_rgb(0xc4, 0x90, 0x55);
/// It is in feet.
const FLAGSTONE: f32 = 4.0;
const TORCHLIT: Color32 = Color32::from_rgb(0xf6, 0xe0, 0xa6);
const GLOOM: Color32 = Color32::from_rgb(0x34, 0x18, 0x06);
const UNLIT: Color32 = Color32::from_rgb(0xd6, 0xcd, 0xb8);
/// These are the smallest and largest scales, in points for each foot.
const SCALES: [f32; 2] = [5.5, 7.0];
const LEAST_SCALE_FOR_NAMES: f32 = 3.0;

/// Each move of the party resets the level and the pan.
#[derive(Default)]
pub struct DungeonCamera {
    room: Option<RoomNumber>,
    level: u8,
    pan: Vec2,
    zoom: f32,
    /// This is the level as it was drawn at that revision of the game.
    drawn: Option<((u64, u8), Artwork)>,
}

/// The party goes through an open door, and otherwise tries the likelier way of opening it.
fn command_at(view: &View, door: &KnownDoor) -> Command {
    let ways =
        [DungeonAction::Go(door.to), DungeonAction::Pick(door.to), DungeonAction::Force(door.to)].map(Command::Dungeon);
    ways.into_iter()
        .skip((!door.passable).into())
        .find(|way| view.check(way).is_ok())
        .unwrap_or(Command::Dungeon(DungeonAction::Go(door.to)))
}

pub fn show(
    ui: &mut Ui,
    view: &View,
    dungeon: &KnownDungeon,
    (camera, revision): (&mut DungeonCamera, u64),
    covered: bool,
    pending: &mut PendingCommands,
) -> Option<()> {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let painter = ui.painter_at(area);
    let here = dungeon.room(dungeon.here)?;
    if camera.room.replace(dungeon.here) != Some(dungeon.here) {
        camera.level = dungeon.level;
        camera.pan = Vec2::ZERO;
    }
    let (pan, zoom) = if response.hovered() { pan_and_zoom(ui) } else { (Vec2::ZERO, 1.0) };
    camera.pan += response.drag_delta() + pan - 60.0 * arrow_step(ui, false);
    camera.zoom = (camera.zoom + zoom.ln()).clamp(-1.6, 0.4);

    let level = Level {
        rooms: dungeon.rooms.iter().filter(|room| room.level == camera.level).collect(),
        content: view.content(),
    };
    let to_screen = view_transform(
        &level,
        here,
        Rect::from_min_max(area.min + vec2(0.0, 56.0), area.max - vec2(retreat::WIDTH + 30.0, 56.0)),
        camera,
    );
    let is_lit = dungeon.light.is_ok();
    let (written, drawn): (Vec<_>, Vec<_>) =
        level.fittings(DOOR_WOOD).into_iter().partition(|mark| matches!(mark, Mark::Icon { .. } | Mark::Text { .. }));
    camera.drawn.take_if(|(when, _)| *when != (revision, camera.level));
    let (_, artwork) = camera.drawn.get_or_insert_with(|| {
        let mut drawing = floors(&level, is_lit.then_some(here.number));
        drawing.marks(drawn);
        ((revision, camera.level), drawing.into())
    });
    StagedSprite::new("rock", rock(area.size()), area.center(), 1.0).show(ui.ctx());
    StagedSprite::new(("dungeon", camera.level), artwork.clone(), to_screen * Pos2::ZERO, to_screen.scaling)
        .show(ui.ctx());
    if here.level == camera.level {
        let light = stage_the_party(ui.ctx(), view, here, to_screen);
        let reach = extent(here.outline).size().max_elem() * 0.62 * to_screen.scaling;
        pool_of_light(&painter, light, reach, GLOOM, if is_lit { [0.0, 0.5] } else { [0.45, 0.7] });
    }
    paper_grain(&painter, area, to_screen * Pos2::ZERO, 1.0);
    draw_route(&painter, dungeon, &view.retreat_odds()?.route, (camera.level, to_screen), RED);

    let free = !covered && view.mode() == Mode::Dungeon && !view.is_over();
    let pointer =
        response.hover_pos().filter(|_| free && !response.dragged()).map(|pointer| to_screen.inverse() * pointer);
    let pointed = pointer.and_then(|pointer| pointed_at(view, &level, here, pointer));
    if let Some((_, Some(Command::Dungeon(DungeonAction::Go(to))), _)) = &pointed {
        draw_route(&painter, dungeon, &view.way_to_room(*to).unwrap_or_default(), (camera.level, to_screen), INK);
    }
    let is_over_the_party = |mark: &Mark| matches!(mark, Mark::Text { at, .. } if here.level == camera.level && at.distance(extent(here.outline).center()) < 12.0);
    paint(&painter, written.into_iter().filter(|mark| !is_over_the_party(mark)).collect(), to_screen);
    for (room, name) in level
        .rooms
        .iter()
        .filter_map(|room| Some((extent(room.outline), room.name?)))
        .filter(|_| to_screen.scaling >= LEAST_SCALE_FOR_NAMES)
    {
        map_label(
            &painter,
            to_screen * (room.center_bottom() + vec2(0.0, -5.5)),
            name,
            (Face::Italic, 14.0, INK),
            room.width() * to_screen.scaling + 16.0,
        );
    }
    caption(ui, &painter, view, dungeon, camera);
    if let Some((subject, command, room)) = pointed {
        painter.rect_stroke((to_screen * subject).expand(3.0), 6, Stroke::new(2.0, RED), StrokeKind::Outside);
        tooltip(ui.ctx(), to_screen * subject, |ui| describe(ui, view, command.as_ref(), room));
        if let Some(command) = command.filter(|_| response.clicked()) {
            pending.push(command);
        }
    }
    let keys = [
        (Key::W, Heading::North),
        (Key::A, Heading::West),
        (Key::S, Heading::South),
        (Key::D, Heading::East),
        (Key::Q, Heading::Up),
        (Key::E, Heading::Down),
    ];
    for (_, heading) in keys.into_iter().filter(|&(key, _)| free && bound_key_pressed(ui, key)) {
        let door = here
            .doors
            .iter()
            .filter(|door| door.heading == heading)
            .min_by_key(|door| door.kind != crate::content::DoorKind::Stairs);
        if let Some(command) = door
            .map(|door| command_at(view, door))
            .or((here.exit == Some(heading)).then_some(Command::Dungeon(DungeonAction::Exit)))
        {
            pending.push(command);
        }
    }
    Some(())
}

/// The frame goes in coarse steps, so that resizing the window draws few pictures.
fn rock(area: Vec2) -> Drawing {
    let mut drawing = Drawing::new(Rect::from_center_size(Pos2::ZERO, (area / 128.0).ceil() * 128.0));
    drawing.fill_all(ROCK, 1.0);
    drawing
}

fn floors(level: &Level, lit: Option<RoomNumber>) -> Drawing {
    let mut drawing = Drawing::new(level.bounds());
    drawing.marks(level.rock_and_floors(|room| if Some(room.number) == lit { TORCHLIT } else { UNLIT }));
    for room in &level.rooms {
        let joints = masonry(extent(room.outline).expand(FLAGSTONE), FLAGSTONE, &mut Random::of(room.number));
        drawing.within(&path(&walls(room.outline)), |drawing| drawing.line(&joints, INK, 0.18, 0.3));
    }
    drawing.marks(level.unknown_ends(ROCK));
    drawing
}

/// The party walks from room to room in its marching order. It gives where the party is.
fn stage_the_party(ctx: &Context, view: &View, here: &KnownRoom, to_screen: TSTransform) -> Pos2 {
    let seconds = Settings::of(ctx).steps_in(1.0, 0.4).recip() as f32;
    let goal = extent(here.outline).center();
    let middle = Pos2::from([0, 1].map(|axis| {
        ctx.animate_value_with_time(Id::new(("party below", view.at(), here.level, axis)), goal[axis], seconds)
    }));
    let members: Vec<_> = view.actors.in_marching_order().into_iter().filter(|member| member.is_up()).collect();
    let mut file: Vec<_> = members
        .into_iter()
        .zip([(3.0, 7.0), (6.0, 2.0), (-4.5, 7.0), (-1.5, 2.0), (-11.0, 6.0), (-8.5, 1.0)])
        .collect();
    file.sort_by(|a, b| f32::total_cmp(&a.1.1, &b.1.1));
    for (member, offset) in file {
        let feet = to_screen * (middle + Vec2::from(offset));
        StagedSprite::new(("below", member.id), views::figure(member, view), feet, to_screen.scaling * 0.19).show(ctx);
    }
    to_screen * middle
}

/// Frames the whole level if it fits, and otherwise the part around the party.
fn view_transform(level: &Level, here: &KnownRoom, frame: Rect, camera: &DungeonCamera) -> TSTransform {
    let bounds = level.bounds();
    let scaling =
        (frame.size() / bounds.size()).min_elem().clamp(SCALES[0], SCALES[1] * (frame.height() / 500.0).max(1.0))
            * camera.zoom.exp();
    let slack = Rect::from_center_size(bounds.center(), (bounds.size() - frame.size() / scaling).max(Vec2::ZERO));
    let middle = if here.level == camera.level { slack.clamp(extent(here.outline).center()) } else { bounds.center() };
    TSTransform::new(frame.center() + camera.pan - (middle * scaling), scaling)
}

fn pointed_at<'r, 'a>(
    view: &View,
    level: &Level<'r, 'a>,
    here: &KnownRoom,
    pointer: Pos2,
) -> Option<(Rect, Option<Command>, Option<&'r KnownRoom<'a>>)> {
    let spot = |at| Rect::from_center_size(at, Vec2::splat(12.0));
    let doors = level
        .rooms
        .iter()
        .flat_map(|room| room.doors.iter().map(move |door| (room, door)))
        .filter(|(room, door)| spot(place_of(room, door)).contains(pointer));
    let door = doors.max_by_key(|(room, _)| room.number == here.number).map(|(room, door)| {
        let command = if room.number == here.number {
            command_at(view, door)
        } else {
            Command::Dungeon(DungeonAction::Go(if door.passable { door.to } else { room.number }))
        };
        (spot(place_of(room, door)), Some(command), None)
    });
    let exit = || {
        level.rooms.iter().find_map(|room| {
            let work = if room.number == here.number { DungeonAction::Exit } else { DungeonAction::Go(room.number) };
            Some((
                place_of_exit(room).map(spot).filter(|spot| spot.contains(pointer))?,
                Some(Command::Dungeon(work)),
                None,
            ))
        })
    };
    let room = || {
        level.rooms.iter().find(|room| extent(room.outline).contains(pointer)).map(|&room| {
            (
                extent(room.outline),
                (room.number != here.number).then_some(Command::Dungeon(DungeonAction::Go(room.number))),
                Some(room),
            )
        })
    };
    door.or_else(exit).or_else(room)
}

/// The route of the retreat, which is red, goes on through the exit of its last room.
fn draw_route(
    painter: &Painter,
    dungeon: &KnownDungeon,
    route: &[RoomNumber],
    (level, to_screen): (u8, TSTransform),
    colour: Color32,
) {
    for (place, room) in route
        .iter()
        .enumerate()
        .filter_map(|(place, &number)| Some((place, dungeon.room(number).filter(|room| room.level == level)?)))
    {
        let hub = Pos2::from(room.outline.hub.map(|feet| feet as f32));
        let beside = [place.wrapping_sub(1), place + 1].map(|other| route.get(other));
        let legs = room
            .doors
            .iter()
            .filter(|door| beside.contains(&Some(&door.to)))
            .map(|door| passage(room, door).unwrap_or(vec![hub, place_of(room, door)]));
        for leg in
            legs.chain(place_of_exit(room).filter(|_| beside[1].is_none() && colour == RED).map(|exit| vec![hub, exit]))
        {
            painter.extend(Shape::dashed_line(
                &leg.into_iter().map(|point| to_screen * point).collect::<Vec<_>>(),
                Stroke::new(2.2, colour),
                6.0,
                5.0,
            ));
        }
    }
}

fn caption(ui: &Ui, painter: &Painter, view: &View, dungeon: &KnownDungeon, camera: &mut DungeonCamera) {
    let area = painter.clip_rect();
    let mut levels: Vec<_> = dungeon.rooms.iter().map(|room| room.level).collect();
    levels.sort_unstable();
    levels.dedup();
    let width = area.width() - retreat::WIDTH - 60.0;
    painter.rect_filled(area.with_max_y(area.top() + 58.0), 0, INSET.gamma_multiply(0.9));
    let name = capitalised(&describe::dungeon_name(view).unwrap_or_default());
    paint_line(painter, area.min + vec2(12.0, 6.0), Align2::LEFT_TOP, &name, (Face::Display, 24.0, GOLD), width);
    let light = describe::light(dungeon);
    let (light, ink) = if dungeon.light.is_ok() { (format!("{light}."), PARCHMENT) } else { (light, ALERT) };
    paint_line(painter, area.min + vec2(12.0, 34.0), Align2::LEFT_TOP, &light, (Face::Italic, 16.0, ink), width);
    if levels.len() > 1 {
        Area::new(Id::new("levels"))
            .order(Order::Background)
            .fade_in(false)
            .fixed_pos(area.min + vec2(10.0, 66.0))
            .show(ui.ctx(), |ui| {
                ui.set_width(74.0);
                choice_buttons(
                    ui,
                    1,
                    28.0,
                    &mut camera.level,
                    levels.into_iter().map(|level| (level, format!("Level {level}"))),
                );
            });
    }
}

fn describe(ui: &mut Ui, view: &View, command: Option<&Command>, room: Option<&KnownRoom>) {
    let preview = command.map(|command| describe::preview(view, command));
    tooltip_title(
        ui,
        &room
            .map(|room| format!("{} · {}", capitalised(room.name.unwrap_or("Unseen")), room.number))
            .or(preview.as_ref().map(|preview| preview.title.clone()))
            .unwrap_or_default(),
    );
    if let Some(room) = room {
        let perils = room
            .dwellers
            .map(|(kind, count)| kind.group_of(count, view.content()))
            .into_iter()
            .chain(room.trap.map(|trap| indefinite(&trap.name)));
        for peril in perils {
            ui.label(Face::Prose.text(capitalised(&peril), 15.0, ALERT));
        }
        let facts = [
            Some(format!("{} by {} feet", room.outline.size[0], room.outline.size[1])),
            Some(if room.mapped { "mapped" } else { "not yet mapped" }.into()),
            room.coffer.map(String::from),
            room.slain.map(|kind| format!("dead {}", kind.plural)),
            room.has_items.then(|| "things lie here".into()),
        ];
        remark(ui, &facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    }
    for (preview, command) in preview.iter().zip(command) {
        command_details(ui, preview, view.check(command).err().as_ref());
    }
}
