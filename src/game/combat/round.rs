//! The order of a round: spells, initiative, each side in turn, and the dying.

use bevy::ecs::prelude::*;

use super::{Battlefield, Deed, Fight, Readiness, choose};
use crate::{
    dice::{DiceExpr, Edge, Modifier},
    game::{
        Command, Event, Prompt, Purpose, Side,
        character::{Actors, bleed},
        encounter::Surprised,
        magic::{self, Casting},
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

pub fn begin_round(
    mut steps: ResMut<Steps>,
    mut table: Table,
    fight: Option<ResMut<Fight>>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Round);
    let Some(mut fight) = fight else { return };
    fight.round += 1;
    table.tell(Event::RoundBegan(fight.round));
    for actor in actors.company().iter().filter(|actor| actor.is_able() && !actor.surprised) {
        commands.entity(actor.entity).insert(Readiness { steps: actor.speed.hexes_a_round(), disengaged: false });
    }
    steps.next([Step::Declaring, Step::Initiative, Step::Bleed, Step::Round]);
}

pub fn declare_spell(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::Declare(caster, spell));
    let Some(caster) = actors.get(caster) else { return };
    commands.entity(caster.entity).insert(Casting(spell.clone()));
    table.tell(Event::Declared { who: caster.name.clone(), spell });
}

pub fn ask_for_spells(mut steps: ResMut<Steps>, actors: Actors) {
    take_step!(steps, Step::Declaring);
    if magic::castable(&actors.company()).next().is_some() {
        steps.next([Step::Ask(Prompt::Declare), Step::Declaring]);
    }
}

/// A tie goes to the party.
pub fn roll_initiative(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, battlefield: Battlefield) {
    take_step!(steps, Step::Initiative);
    let company = actors.company();
    let Some(battle) = battlefield.battle(&company) else { return };
    let them = battle.encounter.them(battle.content);
    let mut roll = |side, who| {
        let dexterity = Modifier::average(company.able(side).map(|actor| actor.prowess.dexterity));
        table.total(Purpose::Initiative, Some(who), DiceExpr::D6, dexterity, Edge::NONE)
    };
    let us = "the party".into();
    let first = if roll(Side::Party, &us) >= roll(Side::Foes, &them) { Side::Party } else { Side::Foes };
    table.tell(Event::Initiative { first: (first == Side::Foes).then_some(them) });
    steps.next([Step::Acting(first), Step::Acting(first.other())]);
}

pub fn call_next_actor(mut steps: ResMut<Steps>, actors: Actors, battlefield: Battlefield) {
    take_step!(steps, Step::Acting(side));
    let company = actors.company();
    let Some(battle) = battlefield.battle(&company) else { return };
    // Whoever has moved finishes first.
    let unmoved =
        |actor: &&crate::game::Actor| actor.readiness.is_some_and(|ready| ready.steps >= actor.speed.hexes_a_round());
    let Some(actor) = company.side(side).filter(|actor| actor.is_ready()).min_by_key(unmoved) else { return };
    let next = match side {
        Side::Party => Step::Ask(Prompt::Act(actor.id)),
        Side::Foes => match choose(&battle, actor) {
            Command::Deed(deed) => Step::Act(actor.id, deed),
            _ => Step::Act(actor.id, Deed::Pass),
        },
    };
    steps.next([next, Step::Acting(side)]);
}

pub fn end_round(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::Bleed);
    let company = actors.company();
    bleed(&company, &mut table, &mut commands);
    for actor in company.iter() {
        commands.entity(actor.entity).remove::<(Readiness, Casting, Surprised)>();
    }
}
