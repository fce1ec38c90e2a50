//! A dungeon's plan, and the form for each of its rooms.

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
            forms::caption,
            layout::scrolled,
            text::{heading, remark},
        },
    },
    region::{Dungeon, Heading, Hoard, MAX_ROOM_FEET, MIN_ROOM_FEET, Room, RoomNumber, Site, SiteRef},
    workshop::Draft,
};

#[derive(Resource, Default)]
pub struct DungeonEditor(Option<OpenDungeon>);

struct OpenDungeon {
    site: SiteRef,
    room: RoomNumber,
    fault: String,
}

fn edit_site(draft: &mut Draft, SiteRef(at, id): &SiteRef, change: impl FnOnce(&mut Site)) {
    draft.edit_hex(*at, |key| {
        for (site, change) in key.sites.iter_mut().find(|site| site.id() == id.as_str()).into_iter().zip([change]) {
            change(site);
        }
    });
}

/// A site that has no dungeon is given one first.
pub fn open_dungeon(draft: &mut Draft, site: SiteRef) -> DungeonEditor {
    let content = draft.content().clone();
    edit_site(draft, &site, |site| {
        if let Some((kind, _)) = content.dungeons.iter().max_by_key(|(_, kind)| kind.sites.contains(&site.kind)) {
            site.dungeon.get_or_insert_with(|| {
                Dungeon {
                    kind: kind.clone(),
                    seed: Some(fresh_seed() as u32),
                    levels: Some(1),
                    size: Some(8),
                    about: None,
                    rooms: Default::default(),
                }
                .into()
            });
        }
    });
    DungeonEditor(Some(OpenDungeon { site, room: RoomNumber(1), fault: String::new() }))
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

fn room(ui: &mut Ui, plan: &mut Dungeon, number: RoomNumber, content: &Content) {
    let Some(room) = plan.rooms.get_mut(&number) else { return };
    caption(ui, &format!("Room {number}"));
    text_line(ui, &mut room.name, "Its name, after “the”");
    text_area(ui, &mut room.text, "What is seen there");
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
    doors(ui, plan, number);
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
        () if again => {
            Some(Dungeon { seed: Some(fresh_seed() as u32), about: None, rooms: Default::default(), ..dungeon })
        }
        () => Some(if edited == *plan { dungeon } else { edited }),
    }
}

pub fn show_dungeon_editor(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>, mut dungeon: ResMut<DungeonEditor>) {
    dungeon.0 = dungeon.0.take().and_then(|open| modal(&ui, &mut editor.draft, open));
}

/// Returns the dungeon if it stays open.
fn modal(ui: &Ui, draft: &mut Draft, mut open: OpenDungeon) -> Option<OpenDungeon> {
    let region = draft.region();
    let content = draft.content().clone();
    let site = region.sites(open.site.0).iter().find(|site| site.id() == open.site.1.as_str())?;
    let whole = KeyWriter { region, content: &content, for_players: false }.plan_of(open.site.0, site)?;
    let size = ui.ctx().viewport_rect().size() - vec2(420.0, 130.0);
    let mut dungeon = site.dungeon.as_deref().cloned();
    let modal = Modal::new(Id::new("dungeon")).frame(theme::card()).show(ui.ctx(), |ui| {
        heading(ui, &format!("Under {}", region.site_display_name(open.site.0, site, &content)));
        ui.horizontal_top(|ui| {
            dungeon_plan(ui, size, site, &whole, &mut open.room, &content);
            ui.vertical(|ui| {
                ui.set_width(320.0);
                ui.set_height(size.y);
                let done = buttons(ui, [Button { highlighted: true, ..Button::new("Done") }])[0];
                if open.fault.is_empty() {
                    remark(ui, "Click a room to change it.")
                } else {
                    ui.label(Face::SansBold.text(&open.fault, 15.0, ALERT));
                }
                scrolled(ui, "rooms", |ui| {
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
            edit_site(draft, &open.site, |site| site.dungeon = dungeon.map(Box::new));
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
