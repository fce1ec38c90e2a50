//! The small gifts of a site, a scene or a spell.

use bevy::ecs::prelude::*;

use crate::{
    content::{Benefit, Gold, Rations},
    game::{
        model::{
            Clock, CombatStep, Goods, HexKnowledge, ItemStep, Journey, Loot, PartyMap, RollPurpose, Scenario, Steps,
            StoryStep,
        },
        rules::{
            common::{actor_queries::ActorData, dice_roller::DiceRoller, roster::Roster},
            items::{stores::Stores, treasure},
        },
    },
};

pub fn gain_boon(
    In(boon): In<Benefit>,
    actors: Query<ActorData>,
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (mut journey, mut map): (ResMut<Journey>, ResMut<PartyMap>),
    mut stores: Stores,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
) {
    let content = &scenario.content;
    let at = journey.at;
    match boon {
        Benefit::Food(food) => stores.gain(Goods::Food(Rations(dice.amount(RollPurpose::Rations, food)))),
        Benefit::Gold(gold) => {
            stores.gain(Goods::Gold(Gold(dice.amount(RollPurpose::Gold, gold)) * scenario.band(at).riches.into()));
        }
        Benefit::Dressings(uses) => stores.gain(Goods::Dressings(dice.amount(RollPurpose::Dressings, uses))),
        Benefit::Shield | Benefit::Curio => {
            let mut loot = Loot::default();
            let dice = &mut treasure::dice_for(&scenario, at, *clock);
            match boon {
                Benefit::Shield => treasure::add_item(&mut loot, &"shield".into(), content, dice),
                _ => treasure::add_treasure(&mut loot, &content.rules.finds.curio, 1, content, dice),
            }
            steps.push_next(ItemStep::TakeLoot(loot));
        }
        Benefit::Bearings => {
            journey.bearings = true;
            stores.gain(Goods::Bearings);
        }
        Benefit::Healing(healing) => {
            let party = Roster::of(&actors);
            let hurt = party.party().filter(|member| member.health.is_hurt());
            steps.push_all_next(
                hurt.map(|member| CombatStep::Heal(member.id(), dice.amount(RollPurpose::Healing, healing))),
            );
        }
        Benefit::Vista(radius) => {
            let around = scenario.layout().within(at, radius.into());
            stores.gain(Goods::Hexes(around.filter(|&hex| map.reveal(hex, HexKnowledge::Scouted, &scenario)).count()));
        }
        Benefit::Lead => {
            steps.push_next(StoryStep::HearRumour);
        }
    }
}
