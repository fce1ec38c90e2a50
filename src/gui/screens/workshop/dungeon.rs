//! A dungeon's plan, and the form for each of its rooms.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{Id, Modal, Ui, vec2};

use crate::{
    atlas::key::KeyWriter,
    cli::fresh_seed,
    content::{Content, DoorKind, MOST_LEVELS, MOST_ROOMS_A_LEVEL},
    english::capitalised,
    gui::{
        frame::RootUi,
        panels::dungeon_plan::dungeon_plan,
        session::region_editor::RegionEditor,
        theme::{self, ALERT, Face},
        widgets::{
            button::Button,
            fields::{
                button, buttons, column_width, edit_optional, number_field, pick_or_none, search_menu, text_area,
                text_line, toggle,
            },
            file_paths::{FileDialogKind, path_line},
            forms::caption,
            layout::scrolled,
            text::{heading, remark},
        },
    },
    region::{Dungeon, Heading, Hoard, MAX_ROOM_FEET, MIN_ROOM_FEET, Room, RoomNumber, SiteRef},
    workshop::Draft,
};

#[derive(Resource, Default)]
pub struct DungeonEditor(Option<OpenDungeon>);

struct OpenDungeon {
    site: SiteRef,
    room: RoomNumber,
    fault: String,
    path: String,
}

/// A site that has no dungeon is given one first.
pub fn open_dungeon(draft: &mut Draft, site: SiteRef) -> DungeonEditor {
    let content = draft.content().clone();
    draft.edit_site(&site, |site| {
        let rolled = |bare| Dungeon { seed: Some(fresh_seed() as u32), levels: Some(1), size: Some(8), ..bare }.into();
        site.dungeon = site.dungeon.take().or_else(|| Dungeon::under(&site.kind, &content).map(rolled));
    });
    DungeonEditor(Some(OpenDungeon { site, room: RoomNumber(1), fault: String::new(), path: String::new() }))
}

impl DungeonEditor {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// The file is a picture of the dungeon, its key, or a One Page Dungeon to take its place.
    pub fn take_file(&mut self, path: &Path, editor: &mut RegionEditor) {
        let Some(open) = &mut self.0 else { return };
        let outcome = editor.draft.lay_on_dungeon(&open.site, path);
        open.fault = outcome.map_or_else(|error| capitalised(&error.to_string()), |report| report.notes().join(" "));
        editor.files.sources.push(path.into());
        editor.needs_fonts = true;
    }
}

fn join(plan: &mut Dungeon, from: RoomNumber, to: RoomNumber, kind: Option<DoorKind>) {
    for (near, far) in [(from, to), (to, from)] {
        plan.rooms.entry(near).and_modify(|room| {
            _ = match kind {
                Some(kind) => room.doors.insert(far, kind),
                None => room.doors.remove(&far),
            }
        });
    }
}

/// Each direction has a line. Choosing a door where there is no room digs one.
fn doors(ui: &mut Ui, plan: &mut Dungeon, number: RoomNumber) {
    let room = plan.rooms[&number].clone();
    let spare = (1..).map(RoomNumber).find(|number| !plan.rooms.contains_key(number));
    let known = room.doors.keys().map(|&to| (room.heading_to(&plan.rooms[&to]), Some(to))).collect::<Vec<_>>();
    let free = [Heading::North, Heading::East, Heading::South, Heading::West, Heading::Down]
        .into_iter()
        .filter(|heading| known.iter().all(|door| door.0 != *heading))
        .map(|heading| (heading, None));
    for (heading, to) in known.iter().copied().chain(free.collect::<Vec<_>>()) {
        let at = room.at.map(|at| heading.from(at));
        let level = room.level + u8::from(heading == Heading::Down);
        let to =
            to.or(plan.rooms.iter().find(|(_, other)| (other.at, other.level) == (at, level)).map(|other| *other.0));
        let now = to.and_then(|to| Some(format!("{} to {to}", room.doors.get(&to)?))).unwrap_or("wall".into());
        let kinds: &[_] = if matches!(heading, Heading::Up | Heading::Down) {
            &[DoorKind::Stairs, DoorKind::Shaft]
        } else {
            &[DoorKind::Passage, DoorKind::Door, DoorKind::Stuck, DoorKind::Locked, DoorKind::Secret]
        };
        let names: Vec<_> =
            kinds.iter().map(|&kind| (Some(kind), kind.to_string())).chain([(None, "wall".into())]).collect();
        let chosen = search_menu(
            ui,
            Button::new(&format!("{}: {now}", capitalised(&heading.to_string()))),
            names.iter().map(|(kind, name)| (*kind, &**name, None)),
        );
        if let Some((kind, to)) = chosen.zip(to.or(spare.filter(|_| chosen.flatten().is_some()))) {
            plan.rooms.entry(to).or_insert(Room { at, level, ..Room::default() });
            join(plan, number, to, kind);
        }
    }
}

/// On the GM's own picture, rooms have no directions, and are joined by their numbers.
fn doors_by_number(ui: &mut Ui, plan: &mut Dungeon, number: RoomNumber) {
    let room = plan.rooms[&number].clone();
    let kinds = [DoorKind::Passage, DoorKind::Door, DoorKind::Stuck, DoorKind::Locked, DoorKind::Secret];
    let names: Vec<_> =
        kinds.map(|kind| (Some(kind), kind.to_string())).into_iter().chain([(None, "wall".into())]).collect();
    for (&to, kind) in &room.doors {
        let choices = names.iter().map(|(kind, name)| (*kind, &**name, None));
        if let Some(kind) = search_menu(ui, Button::new(&format!("To room {to}: {kind}")), choices) {
            join(plan, number, to, kind);
        }
    }
    let others = plan
        .rooms
        .iter()
        .filter(|&(&to, other)| to != number && !room.doors.contains_key(&to) && other.level == room.level);
    let spare = (1..).map(RoomNumber).find(|number| !plan.rooms.contains_key(number));
    let others = others.map(|(&to, other)| (to, format!("{to}. {}", other.name)));
    let others: Vec<_> = spare.map(|spare| (spare, format!("a new room, {spare}"))).into_iter().chain(others).collect();
    if let Some(to) =
        search_menu(ui, Button::new("Add a door to…"), others.iter().map(|(to, name)| (*to, &**name, None)))
    {
        plan.rooms.entry(to).or_insert(Room { level: room.level, ..Room::default() });
        join(plan, number, to, Some(DoorKind::Door));
    }
}

fn room(ui: &mut Ui, plan: &mut Dungeon, number: RoomNumber, content: &Content) {
    let Some(room) = plan.rooms.get_mut(&number) else { return };
    caption(ui, &format!("Room {number}"));
    text_line(ui, &mut room.name, "Its name, after “the”");
    text_area(ui, &mut room.text, "What is seen there");
    text_area(ui, &mut room.notes, "Secret notes");
    let mut dwellers = room.dwellers.clone().map(|group| group.0);
    pick_or_none(ui, "creature", &mut dwellers, &content.creatures);
    room.dwellers = dwellers.map(|kind| (kind, room.dwellers.as_ref().map_or(1, |group| group.1)));
    if let Some(group) = &mut room.dwellers {
        number_field(ui, "How many", &mut group.1, 1..=26);
    }
    pick_or_none(ui, "trap", &mut room.trap, &content.traps);
    pick_or_none(ui, "puzzle", &mut room.chamber, &content.chambers);
    let width = column_width(ui, 3);
    let mut has_a_hoard = room.hoard.is_some();
    let was_the_heart = room.heart;
    ui.horizontal(|ui| {
        [("Hoard", &mut has_a_hoard), ("Way out", &mut room.exit), ("Lair", &mut room.heart)]
            .map(|(name, value)| toggle(ui, name, value, width))
    });
    room.hoard = has_a_hoard.then(|| room.hoard.take().unwrap_or_else(Hoard::default));
    if let Some(hoard) = &mut room.hoard {
        edit_optional(&mut hoard.coffer, |coffer| text_line(ui, coffer, "a chest"));
        number_field(ui, "Gold", &mut hoard.gold.0, 0..=1_000_000);
        toggle(ui, "Hidden", &mut hoard.hidden, ui.available_width());
    }
    for (axis, name) in ["Feet, east to west", "Feet, north to south"].into_iter().enumerate() {
        if number_field(ui, name, &mut room.size[axis], MIN_ROOM_FEET[axis]..=MAX_ROOM_FEET[axis]) {
            (room.offset, room.furniture) = Default::default();
        }
    }
    if room.heart && !was_the_heart {
        for (&other, room) in &mut plan.rooms {
            room.heart = other == number;
        }
    }
    if plan.picture.is_some() {
        doors_by_number(ui, plan, number)
    } else {
        doors(ui, plan, number)
    }
    if button(ui, "Fill the room in") && plan.rooms.len() > 1 {
        plan.rooms.remove(&number);
        for room in plan.rooms.values_mut() {
            room.doors.remove(&number);
        }
    }
}

/// Returns the dungeon as it should now be, or `None` to remove it.
fn form(ui: &mut Ui, mut dungeon: Dungeon, plan: &Dungeon, number: RoomNumber, content: &Content) -> Option<Dungeon> {
    if dungeon.rooms.is_empty() {
        let kinds = content.dungeons.keys().map(|id| (id.clone(), id.as_str(), None));
        if let Some(kind) = search_menu(ui, Button::new(&format!("Kind: {}", dungeon.kind)), kinds) {
            dungeon.kind = kind;
        }
        let mut levels = dungeon.levels.unwrap_or(1);
        let mut size = plan.rooms.values().filter(|room| room.level == 1).count() as u8;
        if number_field(ui, "Levels", &mut levels, 1..=MOST_LEVELS)
            | number_field(ui, "Rooms on each", &mut size, 1..=MOST_ROOMS_A_LEVEL)
        {
            dungeon.levels = Some(levels);
            dungeon.size = Some(size);
        }
    }
    let [again, remove] = buttons(
        ui,
        [Button { icon: Some("dice-twenty-faces-twenty"), ..Button::new("Another") }, Button::new("No dungeon")],
    );
    let mut edited = plan.clone();
    edit_optional(&mut edited.about, |about| text_area(ui, about, "Its history, read on first going in"));
    ui.separator();
    ui.push_id(number.0, |ui| room(ui, &mut edited, number, content));
    match () {
        () if remove => None,
        () if again => Some(Dungeon {
            seed: Some(fresh_seed() as u32),
            about: None,
            rooms: Default::default(),
            picture: None,
            ..dungeon
        }),
        () => Some(if edited == *plan { dungeon } else { edited }),
    }
}

pub fn show_dungeon_editor(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>, mut dungeon: ResMut<DungeonEditor>) {
    let mut file = None;
    dungeon.0 = dungeon.0.take().and_then(|open| modal(&ui, &mut editor.draft, open, &mut file));
    file.inspect(|path| dungeon.take_file(path, &mut editor));
}

/// Returns the dungeon if it stays open.
fn modal(ui: &Ui, draft: &mut Draft, mut open: OpenDungeon, file: &mut Option<PathBuf>) -> Option<OpenDungeon> {
    let region = draft.region();
    let content = draft.content().clone();
    let site = region.sites(open.site.0).iter().find(|site| site.id() == open.site.1.as_str())?;
    let whole = KeyWriter { region, content: &content, for_players: false }.plan_of(open.site.0, site)?;
    let size = ui.ctx().viewport_rect().size() - vec2(420.0, 130.0);
    let mut dungeon = site.dungeon.as_deref().cloned();
    let modal = Modal::new(Id::new("dungeon")).frame(theme::card()).show(ui.ctx(), |ui| {
        heading(ui, &format!("Under {}", region.site_display_name(open.site.0, site, &content)));
        ui.horizontal_top(|ui| {
            if let Some((pin, dungeon)) =
                dungeon_plan(ui, size, site, &whole, &mut open.room, &content).zip(dungeon.as_mut())
            {
                dungeon.rooms.entry(open.room).and_modify(|room| room.pin = Some(pin));
                open.room =
                    dungeon.rooms.iter().find(|(_, room)| room.pin.is_none()).map_or(open.room, |(&next, _)| next);
            }
            ui.vertical(|ui| {
                ui.set_width(320.0);
                ui.set_height(size.y);
                let done = buttons(ui, [Button { highlighted: true, ..Button::new("Done") }])[0];
                if open.fault.is_empty() {
                    remark(
                        ui,
                        &if whole.picture.is_some() {
                            format!("Click the picture where room {} is.", open.room)
                        } else {
                            "Click a room to change it.".into()
                        },
                    )
                } else {
                    ui.label(Face::SansBold.text(&open.fault, 15.0, ALERT));
                }
                scrolled(ui, "rooms", |ui| {
                    *file = path_line(
                        ui,
                        &mut open.path,
                        "Your picture, key or One Page Dungeon",
                        "Use it",
                        FileDialogKind::Open,
                    );
                    ui.separator();
                    dungeon = dungeon.take().and_then(|dungeon| form(ui, dungeon, &whole, open.room, &content))
                });
                done
            })
            .inner
        })
        .inner
    });
    let has_changed = dungeon.as_ref() != site.dungeon.as_deref();
    match dungeon.as_ref().map_or(Ok(()), |dungeon| dungeon.check(&content)) {
        Ok(()) if has_changed => {
            open.fault.clear();
            draft.edit_site(&open.site, |site| site.dungeon = dungeon.map(Box::new));
        }
        Ok(()) => {}
        Err(flaw) => {
            open.fault = format!(
                "Not done, since {}{}.",
                flaw.room.map(|room| format!("for room {room} ")).unwrap_or_default(),
                flaw.cause
            )
        }
    }
    (!modal.inner && !modal.should_close()).then_some(open)
}
