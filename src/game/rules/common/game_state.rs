//! The whole game between commands, for reading only. Checks and the view read it; no system does.

use bevy::ecs::prelude::*;

use super::{
    actor_queries::{
        Actor, ActorData, Adventurer, AdventurerData, Carrier, CarrierData, Caster, CasterData, Fighter, FighterData,
    },
    plan::require,
    roster::Roster,
};
use crate::{
    content::{Content, Gold, Options},
    game::model::{
        ActorId, Clock, Closing, Company, Encounter, Fatigue, Fight, GmTable, Inheritance, Journey, Mode, PartyMap,
        Prompt, Refusal, Scenario, Scenes, Side, StandingOrders, Steps, StoryState, Supplies,
    },
};

/// The state of each query is kept from one command to the next.
pub struct ActorQueries {
    actors: QueryState<ActorData>,
    adventurers: QueryState<AdventurerData>,
    carriers: QueryState<CarrierData>,
    casters: QueryState<CasterData>,
    fighters: QueryState<FighterData>,
}

impl ActorQueries {
    pub fn new(world: &mut World) -> Self {
        Self {
            actors: world.query(),
            adventurers: world.query(),
            carriers: world.query(),
            casters: world.query(),
            fighters: world.query(),
        }
    }

    /// Call this after anything may have been spawned.
    pub fn update(&mut self, world: &World) {
        self.actors.update_archetypes(world);
        self.adventurers.update_archetypes(world);
        self.carriers.update_archetypes(world);
        self.casters.update_archetypes(world);
        self.fighters.update_archetypes(world);
    }
}

#[derive(Clone)]
pub struct GameState<'a> {
    pub scenario: &'a Scenario,
    pub content: &'a Content,
    pub options: Options,
    pub clock: Clock,
    pub steps: &'a Steps,
    pub orders: &'a StandingOrders,
    pub supplies: &'a Supplies,
    pub journey: &'a Journey,
    pub fatigue: &'a Fatigue,
    pub map: &'a PartyMap,
    pub story: &'a StoryState,
    pub scenes: &'a Scenes,
    pub company: &'a Company,
    pub encounter: Option<&'a Encounter>,
    pub fight: Option<&'a Fight>,
    pub gm_table: Option<&'a GmTable>,
    world: &'a World,
    queries: &'a ActorQueries,
}

impl<'a> GameState<'a> {
    pub fn new(world: &'a World, queries: &'a ActorQueries) -> Self {
        let scenario: &Scenario = world.resource();
        Self {
            scenario,
            content: &scenario.content,
            options: *world.resource(),
            clock: *world.resource(),
            steps: world.resource(),
            orders: world.resource(),
            supplies: world.resource(),
            journey: world.resource(),
            fatigue: world.resource(),
            map: world.resource(),
            story: world.resource(),
            scenes: world.resource(),
            company: world.resource(),
            encounter: world.get_resource(),
            fight: world.get_resource(),
            gm_table: world.get_resource(),
            world,
            queries,
        }
    }

    /// Gives one of the resources that are read too seldom to have a field.
    pub fn resource<R: Resource>(&self) -> &'a R {
        self.world.resource()
    }

    pub fn component<C: Component>(&self, actor: &Actor) -> Option<&'a C> {
        self.world.get(actor.entity)
    }

    pub fn actors(&self) -> Roster<Actor<'a>> {
        self.queries.actors.iter_manual(self.world).collect()
    }

    pub fn adventurers(&self) -> Roster<Adventurer<'a>> {
        self.queries.adventurers.iter_manual(self.world).collect()
    }

    pub fn carriers(&self) -> Roster<Carrier<'a>> {
        self.queries.carriers.iter_manual(self.world).collect()
    }

    pub fn casters(&self) -> Roster<Caster<'a>> {
        self.queries.casters.iter_manual(self.world).collect()
    }

    pub fn fighters(&self) -> Roster<Fighter<'a>> {
        self.queries.fighters.iter_manual(self.world).collect()
    }

    fn any_character(&self, holds: impl Fn(&Actor) -> bool) -> bool {
        self.queries.actors.iter_manual(self.world).any(|actor| actor.side() == Side::Party && holds(&actor))
    }

    pub fn anyone_able(&self) -> bool {
        self.any_character(|actor| actor.is_able())
    }

    pub fn prompt(&self) -> Option<&'a Prompt> {
        self.steps.prompt()
    }

    /// Gives the character whose turn it is in a fight.
    pub fn acting(&self) -> Option<ActorId> {
        if let &Prompt::Act(who) = self.prompt()? { Some(who) } else { None }
    }

    /// While a new party is being chosen, gives the inheritance of the seat in question.
    pub fn inheritance(&self) -> Option<&'a Inheritance> {
        if let Prompt::Successor(_, inheritance) = self.prompt()? { Some(inheritance) } else { None }
    }

    pub fn is_in_town(&self) -> bool {
        self.journey.below.is_none() && self.map.is_settled(self.journey.at, self.scenario)
    }

    /// Only a scene by the way can be one that may not be walked away from.
    pub fn has_a_pressing_scene(&self) -> bool {
        self.scenes.happening.as_ref().is_some_and(|id| self.content.happenings[id].pressing)
            && self.journey.below.is_none()
            && self.prompt().is_none()
            && self.anyone_able()
    }

    pub fn closing(&self) -> Option<Closing> {
        let is_lost = self.gm_table.is_none()
            && !self.any_character(|actor| !actor.health.is_gone())
            && self.inheritance().is_none();
        if is_lost { Some(Closing::Lost) } else { self.story.closed }
    }

    pub fn mode(&self) -> Mode {
        match self.prompt() {
            _ if self.fight.is_some() => Mode::Combat,
            Some(Prompt::Encounter | Prompt::GmEncounter) => Mode::Encounter,
            Some(Prompt::Aftermath) => Mode::Aftermath,
            Some(Prompt::Level(_) | Prompt::ClassSkillPoint(_) | Prompt::SwapAbility(_) | Prompt::LearnSkill(_)) => {
                Mode::Advancement
            }
            Some(Prompt::Successor(..)) => Mode::Succession,
            _ if self.has_a_pressing_scene() => Mode::Scene,
            _ if self.journey.below.is_some() => Mode::Dungeon,
            _ => Mode::Wilderness,
        }
    }

    pub fn not_now(&self) -> Refusal {
        Refusal::NotNow(self.mode())
    }

    pub fn check_can_pay(&self, price: Gold) -> Result<(), Refusal> {
        require(price <= self.supplies.gold, Refusal::TooPoor(price))
    }
}
