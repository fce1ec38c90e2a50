//! Small decisions: at a place, or on the way. Most can be left by simply doing something else.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Attempt, Saga};
use crate::{
    content::{Chamber, Content, Feature, Happening, Hours, Id, Need, Options, Scene, Test, Upshot, WayKind},
    game::{
        Clock, Event, Setting,
        character::{Actors, Supplies},
        dungeon::{Hidden, Seen, Underworld},
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Chart, Fatigue, Journey, Lore},
    },
    region::{HexNumber, Room, Site, SiteRef},
};

/// A common kind of place does not ask the same question again so soon.
const DAYS_BETWEEN_REPEATS: u32 = 60;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scenes {
    /// It lasts until the next turn begins.
    pub happening: Option<Id<Happening>>,
    posed: bool,
    seen: BTreeSet<Id<Happening>>,
    /// Each site whose scene has come up, and whether it is still open.
    sites: BTreeMap<SiteRef, bool>,
    /// The day on which each kind's scene last came up.
    kinds: BTreeMap<Id<Feature>, u32>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    Happening(Id<Happening>),
    Site(SiteRef, Id<Feature>),
    Chamber(Id<Chamber>),
}

impl Stage {
    pub fn scene<'c>(&self, content: &'c Content) -> Option<&'c Scene> {
        match self {
            Self::Happening(id) => Some(&content.happenings[id].scene),
            Self::Chamber(id) => Some(&content.chambers[id].scene),
            Self::Site(_, kind) => content.features[kind].scene.as_ref(),
        }
    }
}

impl Scenes {
    /// Those not yet seen. Once a place has none left, it has only creatures.
    pub fn happenings_for<'s>(
        &self,
        at: HexNumber,
        dark: bool,
        camped: bool,
        setting: &'s Setting,
    ) -> Vec<&'s Id<Happening>> {
        let (ways, terrain) = (&setting.region.ways, setting.terrain_id(at));
        let fits = |happening: &Happening| {
            let suits_the_hour = match happening.hours {
                Hours::Night => dark && camped,
                Hours::Day => !dark && !camped,
                _ => !camped,
            };
            suits_the_hour
                && if happening.terrains.is_empty() {
                    !setting.terrain(at).water
                } else {
                    happening.terrains.contains(terrain)
                }
                && (!happening.on_a_way || ways.is_trodden(at))
                && (!happening.by_a_river || ways.has(at, WayKind::River))
        };
        setting
            .content
            .happenings
            .iter()
            .filter(|&(id, happening)| self.happening.is_none() && fits(happening) && !self.seen.contains(id))
            .map(|(id, _)| id)
            .collect()
    }

    pub fn begin(&mut self, happening: &Id<Happening>) {
        (self.happening, self.posed) = (Some(happening.clone()), false);
        self.seen.insert(happening.clone());
    }

    pub fn open(&self, journey: &Journey, underworld: &Underworld, setting: &Setting) -> Option<Stage> {
        let at = journey.at;
        let is_open = |site: &&Site| self.sites.get(&site.reference(at)) == Some(&true);
        let stage_of = |site: &Site| Stage::Site(site.reference(at), site.kind.clone());
        let at_a_site = || sites_at_hand(journey, underworld, setting).find(is_open).map(stage_of);
        let Some(delve) = &journey.below else {
            return self.happening.clone().map(Stage::Happening).or_else(at_a_site);
        };
        let (room, state) = underworld.dungeons[&delve.site].room(delve.room);
        let chamber = room.chamber.clone().filter(|_| state.scene == Hidden::Found && state.dwellers.is_none());
        chamber.map(Stage::Chamber).or_else(at_a_site)
    }
}

/// The scene of a site with a dungeon is in the dungeon's heart, and waits there until the party sees it empty.
fn sites_at_hand<'s>(
    journey: &'s Journey,
    underworld: &'s Underworld,
    setting: &'s Setting,
) -> impl Iterator<Item = &'s Site> {
    setting.region.sites(journey.at).iter().filter(move |site| match &journey.below {
        None => site.dungeon.is_none(),
        Some(delve) => {
            let (room, state) = underworld.dungeons[&delve.site].room(delve.room);
            delve.site == site.reference(journey.at)
                && room.heart
                && state.seen == Seen::Yes
                && state.dwellers.is_none()
        }
    })
}

pub fn let_the_moment_pass(mut saga: ResMut<Saga>) {
    saga.scenes.happening = None;
}

/// A place that its region describes has its own story, and no scene from its kind.
pub fn pose(
    steps: Res<Steps>,
    mut table: Table,
    (setting, clock, chart): (Res<Setting>, Res<Clock>, Res<Chart>),
    (mut saga, underworld): (ResMut<Saga>, Res<Underworld>),
    journey: Single<&Journey>,
) {
    let (scenes, at, content) = (&mut saga.scenes, journey.at, &*setting.content);
    // A room's own scene comes first.
    if steps.top().is_some() || matches!(scenes.open(&journey, &underworld, &setting), Some(Stage::Chamber(_))) {
        return;
    }
    if let Some(happening) = scenes.happening.as_ref().filter(|_| journey.below.is_none()) {
        if !std::mem::replace(&mut scenes.posed, true) {
            table.tell(Event::Posed(Stage::Happening(happening.clone())));
        }
        return;
    }
    for site in sites_at_hand(&journey, &underworld, &setting)
        .filter(|site| site.text.is_none() && content.features[&site.kind].scene.is_some())
    {
        let is_safe = chart.lore(at, site) >= Some(if site.lair.is_some() { Lore::Cleared } else { Lore::Found });
        if is_safe && !scenes.sites.contains_key(&site.reference(at)) {
            let is_fresh = site.is_notable(content)
                || scenes
                    .kinds
                    .get(&site.kind)
                    .is_none_or(|&day| clock.day() >= day.saturating_add(DAYS_BETWEEN_REPEATS));
            scenes.sites.insert(site.reference(at), is_fresh);
            if is_fresh {
                scenes.kinds.insert(site.kind.clone(), clock.day());
                table.tell(Event::Posed(Stage::Site(site.reference(at), site.kind.clone())));
            }
        }
    }
}

pub fn pose_below(steps: Res<Steps>, mut table: Table, mut underworld: ResMut<Underworld>, journey: Single<&Journey>) {
    let Some(delve) = journey.below.as_ref().filter(|_| steps.top().is_none()) else { return };
    let works = underworld.works(delve);
    if let (Room { chamber: Some(chamber), .. }, state) = works.room(delve.room)
        && state.scene == Hidden::Yes
        && state.seen == Seen::Yes
        && state.dwellers.is_none()
    {
        table.tell(Event::Posed(Stage::Chamber(chamber.clone())));
        works.state(delve.room).scene = Hidden::Found;
    }
}

pub fn choose(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, options): (Res<Setting>, Res<Options>),
    (saga, underworld): (Res<Saga>, Res<Underworld>),
    actors: Actors,
    party: Single<(&Journey, &Fatigue, &mut Supplies)>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Choose(index));
    let ((journey, fatigue, mut supplies), company, content) =
        (party.into_inner(), actors.company(), &*setting.content);
    let Some(stage) = saga.scenes.open(journey, &underworld, &setting) else { return };
    let Some(choice) = stage.scene(content).and_then(|scene| scene.choices.get(index)) else { return };
    let Ok(attempt) = Attempt::of(choice, &company, &supplies, fatigue, *options, content) else { return };
    let passed: Vec<_> =
        attempt.rolls.iter().filter(|(actor, check)| table.passes(attempt.purpose, Some(actor.name), *check)).collect();
    let (who, went_well) =
        (passed.first().map_or(attempt.leader, |first| first.0), attempt.rolls.is_empty() || !passed.is_empty());

    match (&choice.needs, attempt.casting) {
        (&Some(Need::Gold(gold)), _) => supplies.pay(gold, &mut table),
        (&Some(Need::Food(food)), _) => supplies.lose_food(food, &mut table),
        (Some(Need::Dressing), _) => supplies.dressings -= 1,
        (_, Some((caster, spell))) if let Some(sheet) = caster.sheet => {
            commands.entity(caster.entity).insert(sheet.slots.without(spell));
        }
        _ => {}
    }
    steps.push(Step::Conclude { choice: index, who: who.id, went_well });
    if !went_well
        && matches!(choice.test, Some(Test::Save(kind)) if kind.is_against_magic())
        && who.magic_shield().is_some()
    {
        steps.push(Step::OfferPlus(who.id));
    }
}

pub fn conclude(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    (mut saga, mut underworld): (ResMut<Saga>, ResMut<Underworld>),
    actors: Actors,
    journey: Single<&Journey>,
) {
    take_step!(steps, Step::Conclude { choice, who, went_well });
    let (Some(stage), Some(who)) = (saga.scenes.open(&journey, &underworld, &setting), actors.get(who)) else { return };
    let Some(chosen) = stage.scene(&setting.content).and_then(|scene| scene.choices.get(choice)) else { return };
    let outcome = chosen.outcome(went_well);
    table.tell(Event::Chose { stage: stage.clone(), choice, who: who.name.clone(), went_well });
    match stage {
        Stage::Happening(_) => saga.scenes.happening = None,
        Stage::Chamber(_) => {
            if let Some(delve) = &journey.below {
                underworld.works(delve).state(delve.room).scene = Hidden::Gone;
            }
        }
        Stage::Site(site, _) => drop(saga.scenes.sites.insert(site, false)),
    }
    // Nothing may wait beneath an encounter, so that comes last.
    let (meetings, rest): (Vec<_>, Vec<_>) =
        outcome.1.iter().cloned().partition(|upshot| matches!(upshot, Upshot::Meet(..)));
    let suffer = |upshot| Step::Suffer(who.id, upshot);
    steps.next(rest.into_iter().map(suffer).chain([Step::Tend]).chain(meetings.into_iter().map(suffer)));
}
