//! A dungeon as far as the party has drawn it.

use super::party_view::View;
use crate::{
    content::{Content, Creature, DoorKind, Furnishing, Trap},
    game::{
        model::{DarkCause, Discovery, Dungeons, GroundItems, Location, Name, Seen, Wedge},
        rules::{
            common::actor_queries::Carrier,
            dungeon::{dungeon_context, dungeon_context::DungeonContext, light, retreat::RetreatOdds},
        },
    },
    region::{Dungeon, Heading, Outline, RoomNumber},
};

pub struct KnownDungeon<'a> {
    pub here: RoomNumber,
    pub level: u8,
    pub rooms: Vec<KnownRoom<'a>>,
    pub light: Result<LightSource<'a>, DarkCause>,
}

pub enum LightSource<'a> {
    Carried { bearer: &'a Name, turns_left: u32 },
    Spell,
}

pub struct KnownRoom<'a> {
    pub number: RoomNumber,
    pub level: u8,
    pub outline: Outline,
    /// A room that has only been groped through has no name.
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
    /// This is the icon of a scene that has yet to be played.
    pub scene: Option<&'a str>,
    pub has_items: bool,
}

pub struct KnownDoor {
    pub to: RoomNumber,
    pub kind: DoorKind,
    pub heading: Heading,
    /// Its passage makes for this point, which is in feet.
    pub toward: [i32; 2],
    pub passable: bool,
    pub wedge: Option<Wedge>,
    pub explored: bool,
    /// If anyone has listened well, it says whether anything was heard beyond.
    pub heard: Option<bool>,
}

impl<'a> KnownRoom<'a> {
    /// Gives the rooms as the GM has them, before anyone has been in.
    pub fn all(plan: &'a Dungeon, masters: Option<&'a Creature>, content: &'a Content) -> Vec<Self> {
        let rooms = plan.rooms.iter().map(|(&number, room)| {
            let doors = room.doors.iter().map(|(&to, &kind)| KnownDoor {
                to,
                kind,
                heading: room.heading_to(&plan.rooms[&to]),
                toward: plan.rooms[&to].outline().hub,
                passable: !matches!(kind, DoorKind::Stuck | DoorKind::Locked),
                wedge: None,
                explored: true,
                heard: None,
            });
            let dwellers = room.dwellers.as_ref().map(|(kind, count)| (&content.creatures[kind], *count));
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
                dwellers: masters.filter(|_| room.heart).map(|kind| (kind, 1)).or(dwellers),
                slain: None,
                trap: room.trap.as_ref().map(|trap| &content.traps[trap]),
                coffer: room.hoard.as_ref().map(|hoard| hoard.coffer()),
                scene: room.chamber.as_ref().map(|chamber| &*content.chambers[chamber].icon),
                has_items: false,
            }
        });
        rooms.collect()
    }

    fn as_known(number: RoomNumber, below: &DungeonContext<'a>, ground: &GroundItems) -> Self {
        let DungeonContext { dungeon, content, .. } = *below;
        let room = dungeon.room(number);
        let state = dungeon.state(number);
        let is_seen = state.seen == Seen::Yes;
        let doors = dungeon.known_doors(number).map(|(to, kind, door)| KnownDoor {
            to,
            kind,
            heading: dungeon.heading(number, to),
            toward: dungeon.room(to).outline().hub,
            passable: dungeon.is_passable(number, to),
            wedge: door.wedge,
            explored: dungeon.state(to).seen > Seen::No,
            heard: dungeon.state(to).heard,
        });
        let met = state.dwellers.as_ref().filter(|dwellers| dwellers.met);
        Self {
            number,
            level: room.level,
            outline: room.outline(),
            name: is_seen.then_some(&room.name),
            mapped: state.mapped,
            searched: state.searched,
            exit: dungeon.plan.exit_of(number),
            furniture: if is_seen { &room.furniture } else { &[] },
            doors: doors.collect(),
            dwellers: met.map(|dwellers| (&content.creatures[&dwellers.creature], dwellers.count)),
            slain: state.slain.as_ref().map(|creature| &content.creatures[creature]),
            trap: room.trap.as_ref().filter(|_| state.trap == Discovery::Found).map(|trap| &content.traps[trap]),
            coffer: room
                .hoard
                .as_ref()
                .filter(|_| is_seen && state.hoard == Discovery::Found)
                .map(|hoard| hoard.coffer()),
            scene: room
                .chamber
                .as_ref()
                .filter(|_| state.scene == Discovery::Found)
                .map(|chamber| &*content.chambers[chamber].icon),
            has_items: !ground.at(&Location::Room(below.visit.site.clone(), number)).is_empty(),
        }
    }
}

impl<'a> KnownDungeon<'a> {
    pub fn room(&self, number: RoomNumber) -> Option<&KnownRoom<'a>> {
        self.rooms.iter().find(|room| room.number == number)
    }
}

impl<'a> View<'a> {
    pub fn is_below(&self) -> bool {
        self.state.journey.below.is_some()
    }

    pub fn room(&self) -> Option<RoomNumber> {
        self.state.journey.below.as_ref().map(|visit| visit.room)
    }

    pub fn dungeon(&self) -> Option<KnownDungeon<'a>> {
        let below = DungeonContext::of(&self.state)?;
        let entered = below.dungeon.all_rooms().filter(|(.., state)| state.seen > Seen::No);
        let carried =
            |bearer: &Carrier<'a>| LightSource::Carried { bearer: bearer.name, turns_left: light::fuel(&below) };
        Some(KnownDungeon {
            here: below.visit.room,
            level: below.room().level,
            rooms: entered.map(|(number, ..)| KnownRoom::as_known(number, &below, self.state.resource())).collect(),
            light: light::darkness(&below)
                .map_or_else(|| Ok(light::bearer(&below).map_or(LightSource::Spell, carried)), Err),
        })
    }

    pub fn retreat_odds(&self) -> Option<RetreatOdds> {
        Some(RetreatOdds::of(&self.state, &DungeonContext::of(&self.state)?))
    }

    /// Gives the rooms to go through, the party's own first.
    pub fn way_to_room(&self, to: RoomNumber) -> Option<Vec<RoomNumber>> {
        let visit = self.state.journey.below.as_ref()?;
        dungeon_context::route(&self.state.resource::<Dungeons>().entered[&visit.site], visit.room, |room| room == to)
    }
}
