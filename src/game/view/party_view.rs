//! The view itself, with the party's situation. The other files of this folder add a domain each.

use super::{
    actors::{KnownActor, KnownActorDataItem, Sheet},
    question::Question,
};
use crate::{
    content::{Content, Id, Miles, Options, Season, Spell, Weather},
    game::{
        model::{
            ActorId, Clock, Closing, Command, Fatigue, GmTable, Mode, Name, Pace, Policy, PolicyTopic, Refusal, Side,
            Supplies, TurnAction,
        },
        rules::{
            character::{marching_order, spell_slots},
            commands::routing,
            common::{game_state::GameState, roster::Roster},
            wilderness::{miles, sleep, travel_context::TravelContext},
        },
    },
    region::HexNumber,
};

pub struct View<'a> {
    pub actors: Roster<KnownActor<'a>>,
    pub supplies: &'a Supplies,
    pub options: Options,
    /// It holds every secret, and so cannot be reached from outside `game`.
    pub(in crate::game) state: GameState<'a>,
}

impl<'a> View<'a> {
    pub(in crate::game) fn new<'s>(
        state: GameState<'a>,
        actors: impl Iterator<Item = KnownActorDataItem<'a, 's>>,
    ) -> Self {
        Self { actors: actors.map(KnownActor::new).collect(), supplies: state.supplies, options: state.options, state }
    }

    pub fn content(&self) -> &'a Content {
        self.state.content
    }

    /// Says whether a command would be accepted, and if not then why.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        routing::plan(&self.state, command).map(drop)
    }

    pub fn mode(&self) -> Mode {
        self.state.mode()
    }

    /// With no question, the party is between turns.
    pub fn question(&self) -> Option<Question> {
        self.state.prompt().map(Question::of)
    }

    pub fn gm_table(&self) -> Option<&'a GmTable> {
        self.state.gm_table
    }

    pub fn closing(&self) -> Option<Closing> {
        self.state.closing()
    }

    pub fn is_over(&self) -> bool {
        self.closing().is_some()
    }

    pub fn policy(&self, topic: PolicyTopic) -> Policy {
        self.state.orders.policy(topic)
    }

    pub fn clock(&self) -> Clock {
        self.state.clock
    }

    pub fn season(&self) -> Season {
        self.state.scenario.season(self.clock())
    }

    pub(in crate::game) fn travel(&self) -> TravelContext<'a> {
        TravelContext::of(&self.state)
    }

    pub fn weather(&self) -> &'a Weather {
        self.travel().weather
    }

    pub fn at(&self) -> HexNumber {
        self.state.journey.at
    }

    pub fn is_lost(&self) -> bool {
        self.state.journey.lost
    }

    pub fn boat(&self) -> Option<HexNumber> {
        self.state.journey.boat
    }

    pub fn guided_until(&self) -> Option<Clock> {
        self.state.journey.guide.as_ref().map(|guide| guide.until)
    }

    /// Gives the action that the day's miles ran out on, and the miles paid toward it.
    pub fn unfinished(&self) -> Option<(TurnAction, Miles)> {
        self.state.journey.progress
    }

    pub fn fatigue(&self) -> &'a Fatigue {
        self.state.fatigue
    }

    pub fn needs_rest(&self) -> bool {
        sleep::is_needed(&self.travel())
    }

    pub fn pace(&self) -> &'a Pace {
        self.state.resource()
    }

    pub fn miles_left(&self) -> Miles {
        miles::left_today(&self.travel())
    }

    pub fn miles_a_day(&self) -> Miles {
        miles::allowance(self.state.journey, self.pace())
    }

    pub fn days_of_food(&self) -> u32 {
        let heads = self.gm_table().map_or(self.actors.living_party().count(), |table| table.party.members.len());
        self.supplies.food.0 / (heads as u32 * u32::from(self.procedure().rations_a_day)).max(1)
    }

    pub fn on_watch(&self, turn: Clock) -> Option<&'a Name> {
        marching_order::on_watch(&self.state.adventurers(), turn).map(|watcher| watcher.name)
    }

    /// Finds a character by any word of their name, or a foe by its name. `typed` is in lower case.
    pub fn named(&self, typed: &str) -> Option<ActorId> {
        let is_it = |actor: &&KnownActor| {
            let name = actor.name.to_lowercase();
            name == typed || name.split(' ').any(|word| word == typed)
        };
        self.actors.party().chain(self.actors.able(Side::Foes)).find(is_it).map(|actor| actor.id)
    }

    /// Gives the character who is being asked about a level, a skill or an ability.
    pub fn advancing(&self) -> Option<(&KnownActor<'a>, Sheet<'a>)> {
        let (Question::Level(who)
        | Question::ClassSkillPoint(who)
        | Question::SwapAbility(who)
        | Question::LearnSkill(who)) = self.question()?
        else {
            return None;
        };
        self.actors.get(who).and_then(|actor| Some((actor, actor.sheet?)))
    }

    /// Gives the spells that a caster could prepare in one of their slots, which are counted from 0.
    pub fn choices_for_slot(&self, caster: ActorId, slot: usize) -> Vec<&'a Id<Spell>> {
        self.state
            .casters()
            .get(caster)
            .map(|caster| spell_slots::choices(caster, slot, self.content()))
            .unwrap_or_default()
    }
}
