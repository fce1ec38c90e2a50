//! All that play can change, as plain data: for saves, and for starting again from a moment.

use bevy::ecs::prelude::*;

use crate::{
    content::{Condition, Options},
    dice::{Dice, Stream},
    game::{
        model::{
            Acquaintances, ActorId, Character, Clock, CombatState, Company, Conditions, CreatureKnowledge,
            CurrentWeather, Dungeons, Encounter, Factions, Fatigue, FeatRecord, Fight, GmTable, GroundItems, Health,
            HitPoints, ItemKnowledge, Journey, LairSurvivors, Monster, Name, PartyMap, Scenario, Scenes,
            StandingOrders, Steps, StoryState, SuccessionRecord, Supplies, ThreatState, TownRecords, Turn, Until,
        },
        rules::{
            character::{combat_stats, creation::SheetData},
            common::{actor_queries::Fighter, game_state::GameState},
        },
    },
    region::HexNumber,
};

/// Each resource is listed once, and is then both copied out of the world and put back into it.
macro_rules! snapshot {
    (always { $($field:ident: $type:ty,)* } sometimes { $($optional:ident: $optional_type:ty,)* }) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct Snapshot {
            $(pub $field: $type,)*
            $(pub $optional: Option<$optional_type>,)*
            /// They are in the order of their ids.
            pub actors: Vec<ActorRecord>,
        }

        impl Snapshot {
            pub(super) fn of(world: &World, state: &GameState) -> Self {
                Self {
                    $($field: world.resource::<$type>().clone(),)*
                    $($optional: world.get_resource::<$optional_type>().cloned(),)*
                    actors: state.fighters().iter().map(|actor| ActorRecord::of(actor, world)).collect(),
                }
            }

            pub(super) fn put_into(self, world: &mut World) {
                $(world.insert_resource(self.$field);)*
                $(match self.$optional {
                    Some(resource) => world.insert_resource(resource),
                    None => drop(world.remove_resource::<$optional_type>()),
                })*
                replace_actors(world, self.actors);
            }
        }
    };
}

snapshot! {
    always {
        options: Options,
        dice: Dice,
        clock: Clock,
        steps: Steps,
        orders: StandingOrders,
        supplies: Supplies,
        ground: GroundItems,
        item_knowledge: ItemKnowledge,
        feats: FeatRecord,
        succession: SuccessionRecord,
        turn: Turn,
        journey: Journey,
        fatigue: Fatigue,
        weather: CurrentWeather,
        map: PartyMap,
        dungeons: Dungeons,
        creature_knowledge: CreatureKnowledge,
        survivors: LairSurvivors,
        story: StoryState,
        threat: ThreatState,
        factions: Factions,
        acquaintances: Acquaintances,
        scenes: Scenes,
        towns: TownRecords,
        company: Company,
    }
    sometimes {
        encounter: Encounter,
        fight: Fight,
        gm_table: GmTable,
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct ActorRecord {
    pub id: ActorId,
    pub name: Name,
    pub health: Health,
    pub conditions: Vec<(Condition, Until)>,
    pub state: CombatState,
    pub kind: ActorKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ActorKind {
    Character(Box<Character>),
    Monster(Monster),
}

/// A few facts that two games are all but certain to differ in, once they have parted ways.
#[derive(Debug, Clone, PartialEq)]
pub struct Checkpoint {
    pub dice: Dice,
    pub clock: Clock,
    pub at: HexNumber,
    pub supplies: Supplies,
    pub hit_points: Vec<HitPoints>,
}

impl Checkpoint {
    pub(super) fn of(state: &GameState) -> Self {
        Self {
            dice: state.resource::<Dice>().clone(),
            clock: state.clock,
            at: state.journey.at,
            supplies: *state.supplies,
            hit_points: state.actors().iter().map(|actor| actor.health.hit_points).collect(),
        }
    }
}

impl Snapshot {
    /// Gives the same moment with another future.
    pub fn with_dice_from(self, seed: u64) -> Self {
        Self { dice: Dice::new(seed, Stream::Play), ..self }
    }
}

impl ActorRecord {
    fn of(actor: &Fighter, world: &World) -> Self {
        let kind = match actor.monster {
            Some(monster) => ActorKind::Monster(monster.clone()),
            None => ActorKind::Character(world.entity(actor.entity).components::<SheetData>().to_character().into()),
        };
        Self {
            id: actor.id(),
            name: actor.name.clone(),
            health: *actor.health,
            conditions: actor.conditions.timed.clone(),
            state: actor.state.clone(),
            kind,
        }
    }

    pub(super) fn character_mut(&mut self) -> Option<&mut Character> {
        if let ActorKind::Character(character) = &mut self.kind { Some(character) } else { None }
    }
}

fn replace_actors(world: &mut World, actors: Vec<ActorRecord>) {
    let present: Vec<_> = world.query_filtered::<Entity, With<ActorId>>().iter(world).collect();
    for entity in present {
        world.despawn(entity);
    }
    let content = world.resource::<Scenario>().content.clone();
    for ActorRecord { id, name, health, conditions, state, kind } in actors {
        let mut actor = match kind {
            ActorKind::Character(character) => {
                world.spawn(combat_stats::character_bundle(id, name, health, *character, &content))
            }
            ActorKind::Monster(monster) => {
                world.spawn(combat_stats::monster_bundle(id, name, health, monster, &content))
            }
        };
        actor.insert(state);
        actor.entry::<Conditions>().and_modify(|mut held| held.timed = conditions);
    }
}
