//! The party's situation below ground, what it allows, and what each try would roll.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{
    Delve, Hidden, Seen, Underworld, Wedge, Work, Works,
    state::{DoorState, RoomState},
};
use crate::{
    content::{ClassSkill, Condition, Content, DoorKind, Skill, Speed},
    dice::{Chance, Check, Edge},
    game::{
        Actor, Name, Place, Purpose, Refusal, Setting,
        character::{Actors, Company, Pace, Supplies},
        refusal::require,
        table::{Table, Trial},
        wilderness::{Fatigue, Journey},
    },
    region::{Room, RoomNumber},
};

const LANTERN: &str = "lantern";
const CROWBAR: &str = "crowbar";
const ROPE: &str = "rope";
/// From the middle of a room to the middle of the next.
pub const FEET_A_ROOM: u32 = 60;

/// Read alike by the systems that roll and by the view that shows the odds.
pub struct Below<'a> {
    pub setting: &'a Setting,
    pub delve: &'a Delve,
    pub works: &'a Works,
    pub company: &'a Company<'a>,
    pub supplies: &'a Supplies,
    pub fatigue: &'a Fatigue,
    pub speed: Speed,
}

/// What the systems of the dungeon turn have in common.
#[derive(SystemParam)]
pub struct Delving<'w, 's> {
    pub setting: Res<'w, Setting>,
    pub underworld: ResMut<'w, Underworld>,
    pub journey: Single<'w, 's, &'static mut Journey>,
    pub supplies: Single<'w, 's, &'static mut Supplies>,
    vigour: Single<'w, 's, (&'static Fatigue, &'static Pace)>,
    pub actors: Actors<'w, 's>,
}

impl Delving<'_, '_> {
    /// Looks, and lets go of all that it looked at.
    pub fn read<T>(&self, look: impl FnOnce(&Below) -> T) -> Option<T> {
        let (delve, company, (fatigue, pace)) = (self.journey.below.as_ref()?, self.actors.company(), *self.vigour);
        Some(look(&Below {
            setting: &self.setting,
            delve,
            works: &self.underworld.dungeons[&delve.site],
            company: &company,
            supplies: &self.supplies,
            fatigue,
            speed: pace.speed,
        }))
    }

    pub fn parts(&mut self) -> Option<(&mut Delve, &mut Works, &mut Supplies)> {
        let delve = self.journey.below.as_mut()?;
        let works = self.underworld.works(delve);
        Some((delve, works, &mut self.supplies))
    }
}

/// Everyone tries at the ordinary odds, and a class skill is a second chance.
pub struct TwoChances {
    pub skill: Option<(Skill, Trial)>,
    pub rescue: Option<(ClassSkill, Trial)>,
}

impl TwoChances {
    pub fn chance(&self) -> Chance {
        Chance::any(
            self.skill.iter().map(|first| first.1.chance()).chain(self.rescue.iter().map(|second| second.1.chance())),
        )
    }

    /// Who succeeds, if anyone does.
    pub fn roll(&self, table: &mut Table) -> Option<Name> {
        let first = self.skill.iter().flat_map(|(skill, trial)| table.attempt(Purpose::Skill(*skill), trial)).next();
        first.or_else(|| {
            self.rescue.iter().flat_map(|(skill, trial)| table.attempt(Purpose::ClassSkill(*skill), trial)).next()
        })
    }
}

pub fn takes_a_spike(kind: DoorKind) -> bool {
    matches!(kind, DoorKind::Door | DoorKind::Stuck | DoorKind::Locked | DoorKind::Secret)
}

impl<'a> Below<'a> {
    pub fn content(&self) -> &'a Content {
        &self.setting.content
    }

    pub fn here(&self) -> (&'a Room, &'a RoomState) {
        self.works.room(self.delve.room)
    }

    pub fn doors(&self) -> impl Iterator<Item = (RoomNumber, DoorKind, DoorState)> + use<'a> {
        self.works.known_doors(self.delve.room)
    }

    fn carries(&self, tool: &str) -> bool {
        self.company.party().flat_map(Actor::things).any(|thing| thing.kind.as_str() == tool)
    }

    pub fn has_a_rope(&self) -> bool {
        self.carries(ROPE)
    }

    pub fn burns_oil(&self) -> bool {
        self.supplies.oil > 0 && self.carries(LANTERN)
    }

    /// From the rear. The first carries the light, and the next can draw a map.
    fn free_handed(&self) -> impl Iterator<Item = &'a Actor<'a>> + use<'a> {
        let content = self.content();
        self.company.in_file().into_iter().rev().filter(move |actor| {
            let both_hands = actor.wearing(Place::Hand).is_some_and(|weapon| weapon.item(content).is_two_handed());
            actor.is_able() && !both_hands && !actor.has_shield() && actor.wearing(Place::OffHand).is_none()
        })
    }

    pub fn has_a_spell_of_light(&self) -> bool {
        self.company.enjoys(Condition::Lit)
    }

    /// In turns, of all that could be burnt.
    pub fn fuel(&self) -> u32 {
        let rules = &self.content().rules.dungeons;
        let oil = if self.burns_oil() { self.supplies.oil.saturating_mul(rules.lantern_turns.get().into()) } else { 0 };
        self.supplies
            .torches
            .saturating_mul(rules.torch_turns.get().into())
            .saturating_add(oil)
            .saturating_add(self.delve.flame.into())
    }

    /// None while nothing burns.
    pub fn light_bearer(&self) -> Option<&'a Actor<'a>> {
        self.free_handed().next().filter(|_| !self.delve.doused && self.fuel() > 0 && !self.has_a_spell_of_light())
    }

    pub fn is_lit(&self) -> bool {
        self.has_a_spell_of_light() || self.light_bearer().is_some()
    }

    pub fn why_dark(&self) -> Refusal {
        Refusal::Dark(match () {
            () if self.fuel() == 0 => "there is nothing left to burn",
            () if self.delve.doused => "the light has been put out",
            () => "nobody has a hand free for a torch",
        })
    }

    pub fn mapper(&self) -> Result<&'a Actor<'a>, Refusal> {
        self.is_lit().then_some(()).ok_or_else(|| self.why_dark())?;
        self.free_handed().nth(self.light_bearer().into_iter().count()).ok_or(Refusal::NoMapper)
    }

    /// The party's own room first.
    pub fn way_out(&self) -> Vec<RoomNumber> {
        let is_a_way_out =
            |number| matches!(self.works.room(number), (room, state) if room.exit && state.seen > Seen::No);
        self.works.route(self.delve.room, is_a_way_out).unwrap_or(vec![self.delve.room])
    }

    /// The turns that would end while the party walked so many rooms, and the feet left over.
    pub fn walk(&self, rooms: u32) -> (u32, u32) {
        let (feet, speed) = (self.delve.feet + rooms * FEET_A_ROOM, u32::from(self.speed.0.max(1)));
        (feet / speed, feet % speed)
    }

    /// Rounded up.
    pub fn turns_to_walk(&self, rooms: usize) -> u32 {
        (rooms as u32 * FEET_A_ROOM).div_ceil(self.speed.0.max(1).into())
    }

    /// Each door here that is not as a retreat would want it, the way back first.
    pub fn unsecured(&self) -> Vec<(RoomNumber, Wedge)> {
        let back = self.way_out().get(1).copied();
        let wanted = |to| if Some(to) == back { Wedge::Open } else { Wedge::Shut };
        let mut doors: Vec<_> = self
            .doors()
            .filter(|&(to, kind, state)| takes_a_spike(kind) && state.wedge != Some(wanted(to)))
            .map(|(to, ..)| (to, wanted(to)))
            .collect();
        doors.sort_by_key(|door| door.1 == Wedge::Shut);
        doors
    }

    /// Nothing can wander in.
    pub fn is_sealed(&self) -> bool {
        !self.here().0.exit && self.doors().all(|(_, _, state)| state.wedge == Some(Wedge::Shut))
    }

    /// The roll that is due at the end of this turn, if one is.
    pub fn wandering(&self, noise: u8) -> Option<Check> {
        (self.delve.turns % 2 == 1 && !self.is_sealed())
            .then(|| Check::in_six(self.content().rules.dungeons.wandering.adjusted(noise.min(2).into())))
    }

    pub fn attempt(&self, skill: Option<Skill>, edge: Edge, rescue: Option<ClassSkill>) -> TwoChances {
        let (content, by_sight) = (self.content(), !matches!(skill, Some(Skill::Listening | Skill::StuckDoors)));
        let dark = Edge::DISADVANTAGE.when(by_sight && !self.is_lit());
        let trial = |skill| {
            let edge =
                edge + dark + self.fatigue.edge() + Edge::ADVANTAGE.when(self.company.enjoys(Condition::Keen(skill)));
            Trial(
                self.company
                    .able_party()
                    .filter_map(|actor| {
                        Some((actor.name.clone(), Check::in_six(actor.sheet?.skill(skill, content)).with(edge)))
                    })
                    .collect(),
            )
        };
        let second = |skill| {
            Trial(
                self.company
                    .class_trial(skill, content)
                    .0
                    .into_iter()
                    .map(|(who, check)| (who, check.with(dark + self.fatigue.edge())))
                    .collect(),
            )
        };
        TwoChances {
            skill: skill.map(|skill| (skill, trial(skill))),
            rescue: rescue.map(|skill| (skill, second(skill))).filter(|(_, trial)| !trial.0.is_empty()),
        }
    }

    /// For secret doors and hoards, for traps, and for tricks of the building.
    pub fn searches(&self) -> [TwoChances; 3] {
        let state = self.here().1;
        let by_a_coffer =
            (state.hoard == Hidden::Found && state.seen == Seen::Yes).then_some(ClassSkill::TreasureTraps);
        [(Skill::SecretDoors, None), (Skill::RoomTraps, by_a_coffer), (Skill::ConstructionTricks, None)]
            .map(|(skill, rescue)| self.attempt(Some(skill), Edge::NONE, rescue))
    }

    pub fn attempt_at(&self, work: Work) -> Option<TwoChances> {
        Some(match work {
            Work::Listen => self.attempt(Some(Skill::Listening), Edge::NONE, Some(ClassSkill::Hear)),
            Work::Force(to) => {
                let locked = self.here().0.doors.get(&to) == Some(&DoorKind::Locked);
                self.attempt(
                    Some(Skill::StuckDoors),
                    Edge::ADVANTAGE.when(self.carries(CROWBAR)) + Edge::DISADVANTAGE.when(locked),
                    Some(ClassSkill::OpenOrClose),
                )
            }
            Work::Pick(_) => self.attempt(None, Edge::NONE, Some(ClassSkill::Locks)),
            Work::Disarm => self.attempt(Some(Skill::RoomTraps), Edge::NONE, Some(ClassSkill::TreasureTraps)),
            _ => return None,
        })
    }

    /// The rooms that a turn of mapping would add.
    pub fn unmapped(&self) -> Vec<RoomNumber> {
        self.way_out()
            .into_iter()
            .take(self.content().rules.dungeons.mapped_at_once.into())
            .filter(|&number| !self.works.room(number).1.mapped)
            .collect()
    }

    pub fn check(&self, work: Work) -> Result<(), Refusal> {
        let (room, state) = self.here();
        let door = |to| self.doors().find(|door| door.0 == to).ok_or(Refusal::NoSuchDoor);
        let is_open = |to| self.works.is_passable(self.delve.room, to);
        let has_a_spike = |to| self.supplies.spikes > 0 || self.works.door(self.delve.room, to).wedge.is_some();
        match work {
            Work::Enter => Err(Refusal::NotNow(crate::game::Mode::Dungeon)),
            Work::Exit => require(room.exit, Refusal::NoExit),
            Work::Go(to) => require(is_open(to), Refusal::Shut(door(to)?.1)),
            Work::Search => require(!state.searched, Refusal::SearchedOut),
            Work::Listen => require(self.doors().any(|(to, ..)| matches!(self.works.room(to).1, beyond if beyond.seen == Seen::No && beyond.heard.is_none())), Refusal::NothingToHear),
            Work::Force(to) => door(to).and(require(!is_open(to), Refusal::Pointless)),
            Work::Pick(to) => {
                require(door(to)?.1 == DoorKind::Locked && !is_open(to), Refusal::Pointless)?;
                require(self.attempt_at(work).is_some_and(|attempt| attempt.rescue.is_some()), Refusal::Lacks("the class skill locks".into()))
            }
            Work::Wedge(to, wedge) => {
                let (_, kind, state) = door(to)?;
                require(takes_a_spike(kind) && state.wedge != Some(wedge), Refusal::Pointless)?;
                require(wedge == Wedge::Shut || is_open(to), Refusal::Shut(kind)).and(require(has_a_spike(to), Refusal::NoSpikes))
            }
            Work::Secure => require(!self.unsecured().is_empty(), Refusal::Secured).and(require(self.unsecured().iter().any(|door| has_a_spike(door.0)), Refusal::NoSpikes)),
            Work::Disarm => require(state.trap == Hidden::Found, Refusal::NoTrap),
            Work::Loot => require(state.hoard == Hidden::Found && state.seen == Seen::Yes, Refusal::NoHoard).and(require(state.dwellers.is_none(), Refusal::Guarded)),
            Work::Map => require(!self.unmapped().is_empty(), Refusal::Mapped).and(self.mapper().map(drop)),
            Work::Light(wanted) => require(self.delve.doused == wanted, Refusal::Pointless),
            Work::Attack => require(state.dwellers.is_some(), Refusal::NoSuchTarget),
            Work::Rest | Work::Retreat => Ok(()),
        }
    }
}
