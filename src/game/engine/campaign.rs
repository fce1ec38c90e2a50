//! A game in progress: a world, and the loop that runs it from one question to the next.

use bevy::ecs::prelude::*;

use super::{
    after_command, dispatch, openings,
    snapshot::{Checkpoint, Snapshot},
};
use crate::{
    content::Options,
    game::{
        model::{
            Command, Company, Event, GivenRoll, GmCommand, Legacy, Pace, PartySkills, Prompt, Refusal, Scenario,
            StandingOrders, Steps,
        },
        rules::{
            commands::{routing, standing_orders, undo},
            common::{
                event_log::CommandLog,
                game_state::{ActorQueries, GameState},
                plan::Plan,
                runner::Runner,
            },
            people,
            wilderness::time::HasDawned,
        },
        view::{KnownActorData, View},
    },
    region::HexNumber,
};

pub struct Campaign {
    pub(in crate::game) runner: Runner,
    queries: ActorQueries,
    known_actors: QueryState<KnownActorData>,
}

impl Campaign {
    /// Puts the ready-made party at the region's start. Gives what it sees there.
    pub fn begin(scenario: Scenario, options: Options) -> (Self, Vec<Event>) {
        Self::begin_in(scenario.region.start, scenario, options)
    }

    /// This is for trying a part of a region at once. Home is where it was.
    pub fn begin_in(at: HexNumber, scenario: Scenario, options: Options) -> (Self, Vec<Event>) {
        let opening = openings::new_party(&scenario, options, at);
        Self::open(scenario, opening)
    }

    /// This is for a GM whose players have their own sheets.
    pub fn at_the_table(scenario: Scenario) -> (Self, Vec<Event>) {
        let mut opening = openings::party_on_paper(&scenario);
        if scenario.region.procedure.weather_table.is_some() {
            opening.steps.push_last(GmCommand::RollWeather);
        }
        Self::open(scenario, opening)
    }

    /// Puts the same party, with all that it carries, at another region's start.
    pub fn move_to(&self, scenario: Scenario) -> (Self, Vec<Event>) {
        let opening = openings::in_another_region(self.snapshot(), self.scenario(), &scenario);
        Self::open(scenario, opening)
    }

    /// Gives a party on paper in its region as that has since been edited.
    pub fn in_edited_region(&self, scenario: Scenario, renumbered: impl Fn(HexNumber) -> HexNumber) -> Self {
        let snapshot = openings::in_edited_region(self.snapshot(), self.scenario(), &scenario, renumbered);
        Self::resume(scenario, snapshot)
    }

    fn open(scenario: Scenario, opening: Snapshot) -> (Self, Vec<Event>) {
        let mut campaign = Self::resume(scenario, opening);
        campaign.run_steps();
        let events = campaign.take_events();
        (campaign, events)
    }

    /// It does what `begin` does with another seed, but without building the systems again.
    pub fn begin_again(&mut self, seed: u64, options: Options) -> Vec<Event> {
        self.runner.world.resource_mut::<Scenario>().seed = seed;
        self.restore(openings::new_party(self.scenario(), options, self.scenario().region.start));
        self.run_steps();
        self.take_events()
    }

    /// A snapshot from a file must have passed `Snapshot::check` against this scenario.
    pub fn resume(scenario: Scenario, snapshot: Snapshot) -> Self {
        let mut runner = Runner::default();
        let world = &mut runner.world;
        world.insert_resource(scenario);
        world.init_resource::<CommandLog>();
        world.init_resource::<HasDawned>();
        world.init_resource::<Pace>();
        world.init_resource::<PartySkills>();
        let mut campaign = Self { queries: ActorQueries::new(world), known_actors: world.query(), runner };
        campaign.restore(snapshot);
        campaign
    }

    /// Lets the campaign know of the player's earlier ones.
    pub fn inherit(&mut self, legacy: Legacy) {
        self.runner.world.resource_mut::<Company>().legacy = legacy;
    }

    pub fn scenario(&self) -> &Scenario {
        self.runner.world.resource()
    }

    fn state(&self) -> GameState<'_> {
        GameState::new(&self.runner.world, &self.queries)
    }

    pub fn view(&self) -> View<'_> {
        View::new(self.state(), self.known_actors.iter_manual(&self.runner.world))
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.runner.world, &self.state())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint::of(&self.state())
    }

    pub fn restore(&mut self, snapshot: Snapshot) {
        snapshot.put_into(&mut self.runner.world);
        self.runner.run(people::enrolling::enrol);
        self.refresh();
    }

    /// Ask this before the command is given, and `has_revealed_nothing` after. Both must hold for it to be undone.
    pub fn can_undo(&self, command: &Command) -> bool {
        undo::can_undo(&self.state(), command)
    }

    pub fn has_revealed_nothing(&self, events: &[Event]) -> bool {
        undo::has_revealed_nothing(&self.state(), events)
    }

    /// A refused command changes nothing, not even the dice.
    pub fn submit(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mut next = Some(routing::plan(&self.state(), command)?);
        while let Some(plan) = next {
            self.adopt(plan);
            self.run_steps();
            next = standing_orders::carry_on(&self.state());
        }
        // An order waits out a question about a shield. Any other question ends it.
        let world = &mut self.runner.world;
        if !matches!(world.resource::<Steps>().prompt(), Some(Prompt::Shield(_) | Prompt::Plus(_))) {
            world.resource_mut::<StandingOrders>().interrupt();
        }
        Ok(self.take_events())
    }

    pub fn submit_with_rolls(&mut self, command: &Command, given: &[GivenRoll]) -> Result<Vec<Event>, Refusal> {
        self.runner.world.resource_mut::<CommandLog>().given_rolls = given.into();
        let events = self.submit(command);
        self.runner.world.resource_mut::<CommandLog>().given_rolls.clear();
        events
    }

    fn adopt(&mut self, plan: Plan) {
        let world = &mut self.runner.world;
        let mut steps = world.resource_mut::<Steps>();
        let kept = steps.0.len().saturating_sub(plan.settles as usize);
        steps.0.truncate(kept);
        steps.push_all_next(plan.steps);
        if let Some(change) = plan.order {
            change.apply(&mut world.resource_mut());
        }
        if let Some(event) = plan.event {
            world.resource::<CommandLog>().events().push(event);
        }
    }

    pub(in crate::game) fn run_steps(&mut self) {
        dispatch::run_steps(&mut self.runner);
        people::keep_up(&mut self.runner);
        self.refresh();
    }

    pub(in crate::game) fn refresh(&mut self) {
        after_command::refresh_party(&mut self.runner);
        let world = &mut self.runner.world;
        self.queries.update(world);
        self.known_actors.update_archetypes(world);
        // Otherwise the world would keep a note of each component ever removed.
        world.clear_trackers();
    }

    pub(in crate::game) fn take_events(&mut self) -> Vec<Event> {
        let mut log = self.runner.world.resource_mut::<CommandLog>();
        log.events_noted = 0;
        log.events().drain(..).collect()
    }
}
