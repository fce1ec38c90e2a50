//! A dungeon as far as the party has drawn it.

use super::View;
use crate::{
    content::{Content, Creature, DoorKind, Furnishing, Trap},
    game::{
        Actor, Command, Seen, Task, Wedge, Work,
        dungeon::{Below, Hidden, Plight, Prospect},
        gear::Spot,
    },
    region::{Dungeon, Heading, Outline, RoomNumber},
};

pub struct Depths<'a> {
    pub name: String,
    pub here: RoomNumber,
    pub level: u8,
    pub rooms: Vec<KnownRoom<'a>>,
    /// Who has the light, or why there is none.
    pub light: Result<String, String>,
    pub prospect: Prospect,
}

pub struct KnownRoom<'a> {
    pub number: RoomNumber,
    pub level: u8,
    pub outline: Outline,
    /// None for one that has only been groped through.
    pub name: Option<&'a str>,
    pub mapped: bool,
    pub searched: bool,
    pub exit: Option<Heading>,
    pub furniture: &'a [(Furnishing, i8, i8)],
    pub doors: Vec<KnownDoor>,
    pub dwellers: Option<(&'a Creature, u8)>,
    pub slain: Option<&'a Creature>,
    pub trap: Option<&'a Trap>,
    pub coffer: Option<&'a str>,
    /// The icon of a scene that has yet to be played.
    pub scene: Option<&'a str>,
    pub has_things: bool,
}

pub struct KnownDoor {
    pub to: RoomNumber,
    pub kind: DoorKind,
    pub heading: Heading,
    /// In feet, where its passage is making for.
    pub toward: [i32; 2],
    pub passable: bool,
    pub wedge: Option<Wedge>,
    pub explored: bool,
    /// Whether anything was heard beyond it.
    pub heard: Option<bool>,
}

impl Command {
    /// Those that are offered in every room.
    pub const BELOW: [Self; 6] = [
        Self::Task(Task::Search),
        Self::Delve(Work::Listen),
        Self::Delve(Work::Secure),
        Self::Delve(Work::Map),
        Self::Rest,
        Self::Retreat,
    ];
}

impl<'a> KnownRoom<'a> {
    /// As the GM has them, before anyone has been in.
    pub fn all(plan: &'a Dungeon, masters: Option<&'a Creature>, content: &'a Content) -> Vec<Self> {
        let rooms = plan.rooms.iter().map(|(&number, room)| {
            let doors = room.doors.iter().map(|(&to, &kind)| {
                let (other, passable) = (&plan.rooms[&to], !matches!(kind, DoorKind::Stuck | DoorKind::Locked));
                KnownDoor {
                    to,
                    kind,
                    heading: room.heading_to(other),
                    toward: other.outline().hub,
                    passable,
                    wedge: None,
                    explored: true,
                    heard: None,
                }
            });
            Self {
                number,
                level: room.level,
                outline: room.outline(),
                name: Some(&room.name),
                mapped: true,
                searched: false,
                exit: plan.exit_of(number),
                furniture: &room.furniture,
                doors: doors.collect(),
                dwellers: masters
                    .filter(|_| room.heart)
                    .map(|kind| (kind, 1))
                    .or(room.dwellers.as_ref().map(|(kind, count)| (&content.creatures[kind], *count))),
                slain: None,
                trap: room.trap.as_ref().map(|trap| &content.traps[trap]),
                coffer: room.hoard.as_ref().map(|hoard| hoard.coffer()),
                scene: room.chamber.as_ref().map(|chamber| &*content.chambers[chamber].icon),
                has_things: false,
            }
        });
        rooms.collect()
    }
}

impl<'a> Depths<'a> {
    pub fn room(&self, number: RoomNumber) -> Option<&KnownRoom<'a>> {
        self.rooms.iter().find(|room| room.number == number)
    }
}

impl<'a> View<'a> {
    pub(in crate::game) fn below(&self) -> Option<Below<'_>> {
        let delve = self.journey().below.as_ref()?;
        Some(Below {
            setting: self.setting(),
            delve,
            works: &self.underworld.dungeons[&delve.site],
            company: &self.company,
            supplies: self.supplies,
            fatigue: self.fatigue(),
            speed: self.pace().speed,
        })
    }

    pub fn is_below(&self) -> bool {
        self.journey().below.is_some()
    }

    pub fn room(&self) -> Option<RoomNumber> {
        self.journey().below.as_ref().map(|delve| delve.room)
    }

    pub fn depths(&self) -> Option<Depths<'_>> {
        let (below, content) = (self.below()?, self.content());
        let (works, site) = (below.works, &below.delve.site);
        let rooms = works.rooms().filter(|(.., state)| state.seen > Seen::No).map(|(number, room, state)| {
            let seen = state.seen == Seen::Yes;
            let doors = works.known_doors(number).map(|(to, kind, door)| {
                let (other, beyond) = works.room(to);
                KnownDoor {
                    to,
                    kind,
                    heading: room.heading_to(other),
                    toward: other.outline().hub,
                    passable: works.is_passable(number, to),
                    wedge: door.wedge,
                    explored: beyond.seen > Seen::No,
                    heard: beyond.heard,
                }
            });
            KnownRoom {
                number,
                level: room.level,
                outline: room.outline(),
                name: seen.then_some(&room.name),
                mapped: state.mapped,
                searched: state.searched,
                exit: works.plan.exit_of(number),
                furniture: if seen { &room.furniture } else { &[] },
                doors: doors.collect(),
                dwellers: state
                    .dwellers
                    .as_ref()
                    .filter(|dwellers| dwellers.met)
                    .map(|dwellers| (&content.creatures[&dwellers.creature], dwellers.count)),
                slain: state.slain.as_ref().map(|creature| &content.creatures[creature]),
                trap: room.trap.as_ref().filter(|_| state.trap == Hidden::Found).map(|trap| &content.traps[trap]),
                coffer: room
                    .hoard
                    .as_ref()
                    .filter(|_| seen && state.hoard == Hidden::Found)
                    .map(|hoard| hoard.coffer()),
                scene: room
                    .chamber
                    .as_ref()
                    .filter(|_| state.scene == Hidden::Found)
                    .map(|chamber| &*content.chambers[chamber].icon),
                has_things: !self.caches.at(Spot::Room(site.clone(), number)).is_empty(),
            }
        });
        let bearer = |bearer: &Actor| {
            format!(
                "{} has the light, for {} more",
                bearer.name,
                crate::english::counted(below.fuel(), "turn", "turns")
            )
        };
        let light = below
            .light_bearer()
            .map(bearer)
            .or(below.is_lit().then(|| "A spell gives light".into()))
            .ok_or_else(|| below.why_dark().to_string());
        let name = self.setting().region.site_called(site.0, self.setting().site(site)?, self.content());
        Some(Depths {
            name,
            here: below.delve.room,
            level: below.here().0.level,
            rooms: rooms.collect(),
            light,
            prospect: below.prospect(),
        })
    }

    /// The party's own room first.
    pub fn way_to_room(&self, to: RoomNumber) -> Option<Vec<RoomNumber>> {
        let below = self.below()?;
        below.works.route(below.delve.room, |room| room == to)
    }

    pub(super) fn dungeon_commands(&self, below: &Below) -> Vec<Command> {
        let doors = below.doors().flat_map(|(to, ..)| {
            [Work::Go(to), Work::Force(to), Work::Pick(to), Work::Wedge(to, Wedge::Open), Work::Wedge(to, Wedge::Shut)]
        });
        let occasional = doors
            .chain([Work::Loot, Work::Disarm, Work::Exit, Work::Light(true), Work::Light(false)])
            .filter(|&work| below.check(work).is_ok());

        occasional
            .map(Command::Delve)
            .chain(Command::BELOW)
            .chain(below.check(Work::Attack).is_ok().then_some(Command::Raid))
            .collect()
    }

    pub(super) fn ransoms(&self) -> impl Iterator<Item = Command> + use<'a> {
        self.underworld.fates.iter().filter(|fate| fate.plight == Plight::Captive).map(|fate| Command::Ransom(fate.who))
    }
}
