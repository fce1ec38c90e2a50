//! All that play can change, as plain data: for saves, and for starting over from a moment.

mod soundness;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, Campaign, Clock, Name, Paper, Setting,
    character::{Bloodied, Character, Conditions, Dead, Dying, FeatRecord, HitPoints, Monster, Supplies},
    combat::{Fight, Position, Quarry, Readiness},
    dungeon::Underworld,
    encounter::{Encounter, Surprised},
    gear::Caches,
    magic::Casting,
    orders::Standing,
    steps::{Step, Steps},
    story::Saga,
    town::Ledger,
    wilderness::{Chart, Fatigue, Journey, Overlay, Sky},
};
use crate::{
    content::{Content, Options},
    dice::{Dice, Stream},
    region::HexNumber,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    options: Options,
    dice: Dice,
    clock: Clock,
    sky: Sky,
    journey: Journey,
    fatigue: Fatigue,
    supplies: Supplies,
    standing: Standing,
    actors: Vec<ActorRecord>,
    encounter: Option<Encounter>,
    fight: Option<Fight>,
    steps: Steps,
    chart: Chart,
    overlay: Overlay,
    caches: Caches,
    saga: Saga,
    ledger: Ledger,
    underworld: Underworld,
    paper: Option<Paper>,
    #[serde(default)]
    feats: FeatRecord,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ActorRecord {
    id: ActorId,
    name: Name,
    hit_points: HitPoints,
    character: Option<Character>,
    monster: Option<Monster>,
    conditions: Conditions,
    states: Vec<State>,
}

/// The components that come and go.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
enum State {
    Dying(Dying),
    Dead(Dead),
    Surprised,
    Bloodied,
    At(Position),
    Ready(Readiness),
    Casting(Casting),
    Quarry(Quarry),
}

impl ActorRecord {
    fn of(actor: &Actor) -> Self {
        let states = [
            actor.dying.map(State::Dying),
            actor.remains.map(State::Dead),
            actor.surprised.then_some(State::Surprised),
            actor.bloodied.then_some(State::Bloodied),
            actor.position.map(|at| State::At(Position(at))),
            actor.readiness.map(State::Ready),
            actor.casting.map(|spell| State::Casting(Casting(spell.clone()))),
            actor.quarry.map(|victim| State::Quarry(Quarry(victim))),
        ];
        Self {
            id: actor.id,
            name: actor.name.clone(),
            hit_points: actor.hit_points,
            character: actor.sheet.map(Character::from),
            monster: actor.monster.cloned(),
            conditions: actor.conditions.clone(),
            states: states.into_iter().flatten().collect(),
        }
    }

    fn spawn(self, world: &mut World, content: &Content) {
        let mut actor = world.spawn((self.id, self.name, self.hit_points, self.conditions));
        if let Some(character) = self.character {
            actor.insert(character.with_its_numbers(content));
        } else if let Some(monster) = self.monster {
            actor.insert(monster.with_its_numbers(content));
        }
        for state in self.states {
            match state {
                State::Dying(dying) => actor.insert(dying),
                State::Dead(remains) => actor.insert(remains),
                State::Surprised => actor.insert(Surprised),
                State::Bloodied => actor.insert(Bloodied),
                State::At(position) => actor.insert(position),
                State::Ready(readiness) => actor.insert(readiness),
                State::Casting(casting) => actor.insert(casting),
                State::Quarry(quarry) => actor.insert(quarry),
            };
        }
    }
}

impl Snapshot {
    pub(in crate::game) fn opening(setting: &Setting, options: Options) -> Self {
        let Setting { region, content, seed } = setting;
        let mut caches = Caches::default();
        let actors = content.party.members.iter().zip(1..).map(|(member, seat)| {
            let mut dice = Dice::new(*seed, Stream::Generation(u64::MAX / 2 + u64::from(seat)));
            let (character, hit_points) = Character::ready_made(member, options.level, content, &mut caches, &mut dice);
            ActorRecord {
                id: ActorId::Seat(seat),
                name: member.name.as_str().into(),
                hit_points,
                character: Some(character),
                monster: None,
                conditions: Conditions::default(),
                states: Vec::new(),
            }
        });
        let mut steps = Steps::default();
        steps.push(Step::Arrive(region.start));
        Self {
            options,
            dice: Dice::new(*seed, Stream::Play),
            clock: Clock::default(),
            sky: Sky::opening(setting),
            journey: Journey::from_home(region.start),
            fatigue: Fatigue::default(),
            supplies: Supplies::ready_made(&content.party),
            standing: Standing::default(),
            actors: actors.collect(),
            encounter: None,
            fight: None,
            steps,
            chart: Chart::default(),
            overlay: Overlay::default(),
            caches,
            saga: Saga::opening(setting),
            ledger: Ledger::default(),
            underworld: Underworld::default(),
            paper: None,
            feats: FeatRecord::default(),
        }
    }

    pub(in crate::game) fn setting_out_from(self, at: HexNumber) -> Self {
        let mut steps = Steps::default();
        steps.push(Step::Arrive(at));
        Self { journey: Journey::from_home(at), steps, ..self }
    }

    /// The same moment, with another future.
    pub fn with_dice_from(self, seed: u64) -> Self {
        Self { dice: Dice::new(seed, Stream::Play), ..self }
    }

    pub(in crate::game) fn on_paper(setting: &Setting) -> Self {
        Self {
            actors: Vec::new(),
            paper: Some(Paper { party: Default::default(), met: None }),
            ..Self::opening(setting, setting.content.rules.options)
        }
    }

    /// A party on paper, in its region as that has since been edited. It keeps all that is still there to keep.
    pub fn reseated(mut self, setting: &Setting, renumbered: impl Fn(HexNumber) -> HexNumber) -> Self {
        let is_there = |at| setting.region.ground.get(at).is_some();
        self.chart = self.chart.renumbered(|at| Some(renumbered(at)).filter(|&at| is_there(at)));
        let (at, came_from) = (
            Some(renumbered(self.journey.at)).filter(|&at| is_there(at)).unwrap_or(setting.region.start),
            self.journey.came_from.map(renumbered),
        );
        self.chart.reveal(at, super::Sight::Visited, setting);
        self.journey = Journey {
            at,
            came_from,
            progress: self.journey.progress.filter(|_| at == self.journey.at),
            tracks: None,
            ..self.journey
        };
        self.saga = Saga::opening(setting);
        if let Some(paper) = &mut self.paper
            && paper.met.take_if(|met| !setting.content.creatures.contains_key(&met.creature)).is_some()
        {
            self.steps = Steps::default();
        }
        self
    }

    /// The party waits for any smith, and for the missing, before it goes.
    pub(in crate::game) fn moved_to(self, from: &Setting, setting: &Setting) -> Self {
        let (fresh, mut actors) = (Self::opening(setting, self.options), self.actors);
        for actor in &mut actors {
            actor.conditions = Conditions::default();
            actor.states.retain(|state| *state != State::Dead(Dead::Missing));
            for state in
                actor.states.iter_mut().filter(|state| matches!(state, State::Dead(Dead::Captive | Dead::Below)))
            {
                *state = State::Dead(Dead::Lost);
            }
        }
        for work in &self.ledger.commissions {
            let owner =
                actors.iter_mut().filter(|actor| actor.character.is_some()).min_by_key(|actor| actor.id != work.owner);
            if let Some(owner) = owner.and_then(|owner| owner.character.as_mut()) {
                owner.equipment.add(work.weapon.clone());
            }
        }
        let chart = Chart {
            insights: self.chart.insights,
            appraised: self.chart.appraised,
            turning_tried: self.chart.turning_tried,
            ..Chart::default()
        };
        let standing = Standing { order: None, destination: None, ..self.standing };
        Self {
            actors,
            chart,
            standing,
            supplies: self.supplies,
            caches: self.caches.left_behind(),
            ledger: self.ledger.left_behind(),
            feats: self.feats.moved(&from.region, &setting.region),
            ..fresh
        }
    }
}

impl Campaign {
    pub fn snapshot(&self) -> Snapshot {
        let view = self.view();
        let survey = &view.survey;
        Snapshot {
            options: *self.world.resource(),
            dice: self.world.resource::<Dice>().clone(),
            clock: survey.clock,
            sky: self.world.resource::<Sky>().clone(),
            journey: survey.journey.clone(),
            fatigue: *survey.fatigue,
            supplies: *view.supplies,
            standing: view.standing.clone(),
            actors: view.company.iter().map(ActorRecord::of).collect(),
            encounter: self.world.get_resource().cloned(),
            fight: self.world.get_resource().cloned(),
            steps: self.world.resource::<Steps>().clone(),
            chart: survey.chart.clone(),
            overlay: self.world.resource::<Overlay>().clone(),
            caches: view.caches.clone(),
            saga: view.saga.clone(),
            ledger: view.ledger.clone(),
            underworld: view.underworld.clone(),
            paper: view.paper().cloned(),
            feats: self.world.resource::<FeatRecord>().clone(),
        }
    }

    pub fn restore(&mut self, snapshot: Snapshot) {
        let content = self.setting().content.clone();
        let world = &mut self.world;
        let present: Vec<_> = self.actors.iter(world).map(|parts| Actor::from(parts).entity).collect();
        for actor in present {
            world.despawn(actor);
        }
        for actor in snapshot.actors {
            actor.spawn(world, &content);
        }
        world.entity_mut(self.party).insert((snapshot.journey, snapshot.fatigue, snapshot.supplies));
        world.insert_resource(snapshot.options);
        world.insert_resource(snapshot.dice);
        world.insert_resource(snapshot.clock);
        world.insert_resource(snapshot.sky);
        world.insert_resource(snapshot.standing);
        world.insert_resource(snapshot.steps);
        world.insert_resource(snapshot.chart);
        world.insert_resource(snapshot.overlay);
        world.insert_resource(snapshot.caches);
        world.insert_resource(snapshot.saga);
        world.insert_resource(snapshot.ledger);
        world.insert_resource(snapshot.underworld);
        world.insert_resource(snapshot.feats);
        replace(world, snapshot.encounter);
        replace(world, snapshot.fight);
        replace(world, snapshot.paper);
        self.muster();
    }
}

fn replace<R: Resource>(world: &mut World, resource: Option<R>) {
    match resource {
        Some(resource) => world.insert_resource(resource),
        None => drop(world.remove_resource::<R>()),
    }
}
