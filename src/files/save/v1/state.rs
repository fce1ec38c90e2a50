//! The whole state of a campaign in version 1.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{
    actors::Actor,
    dungeon::Underworld,
    fights::{Encounter, Fight, Paper},
    items::{Caches, Insight, Supplies},
    steps::Step,
    story::{Ledger, Saga},
    upgrade::Upgrade,
    wilderness::{Fatigue, Journey, Lore, Sight, Standing},
};
use crate::{
    content::{Creature, Id, Item, Options, Weather},
    dice::Dice,
    game::{self as new, ActorKind, Clock, EquipSlot, ItemId},
    region::{HexNumber, SiteRef},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    options: Options,
    dice: Dice,
    clock: Clock,
    sky: Id<Weather>,
    journey: Journey,
    fatigue: Fatigue,
    supplies: Supplies,
    standing: Standing,
    actors: Vec<Actor>,
    encounter: Option<Encounter>,
    fight: Option<Fight>,
    steps: Vec<Step>,
    chart: Chart,
    overlay: Overlay,
    caches: Caches,
    saga: Saga,
    ledger: Ledger,
    underworld: Underworld,
    paper: Option<Paper>,
}

#[derive(Deserialize)]
struct Chart {
    hexes: BTreeMap<HexNumber, Sight>,
    sites: BTreeMap<SiteRef, Lore>,
    hazards_passed: BTreeSet<HexNumber>,
    searched: BTreeSet<HexNumber>,
    pacified: BTreeSet<HexNumber>,
    notes: BTreeMap<HexNumber, String>,
    warnings: BTreeSet<Id<Creature>>,
    turning_tried: BTreeSet<Id<Creature>>,
    insights: BTreeMap<Id<Item>, Insight>,
}

#[derive(Deserialize)]
struct Overlay {
    survivors: BTreeMap<SiteRef, u8>,
}

impl Snapshot {
    pub fn upgrade(self, scenario: &new::Scenario) -> Result<new::Snapshot, &'static str> {
        let content = &*scenario.content;
        let Self { chart, saga, ledger, .. } = self;
        let actors: Vec<_> = self.actors.into_iter().map(Actor::upgrade).collect::<Result<_, _>>()?;
        let slot_of = |id: ItemId| {
            let mut carried = actors.iter().flat_map(|actor| match &actor.kind {
                ActorKind::Character(character) => &character.equipment.items[..],
                ActorKind::Monster(_) => &[],
            });
            EquipSlot::of(content.items.get(&carried.find(|item| item.id == id)?.kind)?)
        };
        let mut turn = new::Turn::default();
        let steps = self.steps.into_iter().map(|step| step.upgrade(&mut turn, slot_of)).collect();
        Ok(new::Snapshot {
            options: Options { sandbox: true, ..self.options },
            threat: saga.threat(),
            // The characters are given who they are, from the seed, as the game is resumed.
            company: new::Company::default(),
            dice: self.dice,
            clock: self.clock,
            steps: new::Steps(steps),
            orders: self.standing.upgrade(),
            supplies: self.supplies.upgrade(),
            ground: self.caches.upgrade(),
            item_knowledge: new::ItemKnowledge { kinds: chart.insights.upgrade(), items: BTreeMap::new() },
            // Version 1 kept no record of the feats that it had paid for.
            feats: new::FeatRecord::default(),
            succession: new::SuccessionRecord { seats_filled: ledger.successions, windfall_levels: ledger.windfalls },
            turn,
            journey: self.journey.upgrade(),
            fatigue: self.fatigue.upgrade(),
            weather: new::CurrentWeather(self.sky),
            map: new::PartyMap {
                hexes: chart.hexes.upgrade(),
                sites: chart.sites.upgrade(),
                hazards_passed: chart.hazards_passed,
                searched: chart.searched,
                pacified: chart.pacified,
                notes: chart.notes,
                areas: saga.rumours.iter().filter_map(|rumour| rumour.area(scenario)).collect(),
                ..new::PartyMap::default()
            },
            dungeons: self.underworld.upgrade(),
            creature_knowledge: new::CreatureKnowledge {
                warned_of: chart.warnings,
                turning_tried: chart.turning_tried,
            },
            survivors: new::LairSurvivors(self.overlay.survivors),
            story: new::StoryState {
                rumours: saga.rumours.upgrade(),
                quests: saga.quests.upgrade(),

                closed: saga.closed.upgrade(),
                farthest: saga.farthest,
                visit: saga.visit,
            },
            factions: new::Factions { states: saga.fortunes.upgrade(), news: saga.news.upgrade(), week: saga.week },
            acquaintances: new::Acquaintances(saga.people.upgrade()),
            scenes: saga.scenes.upgrade(),
            towns: new::TownRecords { visits: ledger.visits.upgrade(), at_the_smith: ledger.commissions.upgrade() },
            encounter: self.encounter.upgrade(),
            fight: self.fight.upgrade(),
            gm_table: self.paper.upgrade(),
            actors,
        })
    }
}
