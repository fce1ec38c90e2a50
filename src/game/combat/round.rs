//! The order of a round: spells, initiative, each side in turn, and the dying.

use bevy::ecs::prelude::*;

use super::{Battle, Battlefield, Deed, Fight, Readiness, choose, tactics::best_target};
use crate::{
    content::Condition,
    dice::{DiceExpr, Edge, Modifier},
    game::{
        Actor, Command, Event, Prompt, Purpose, Setting, Side,
        character::{Actors, Until, bleed, lift_conditions},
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
    fight.began_ready.clear();
    table.tell(Event::RoundBegan(fight.round));
    for actor in actors
        .company()
        .iter()
        .filter(|actor| actor.is_able() && !actor.surprised && !(actor.sheet.is_some() && actor.is(Condition::Fleeing)))
    {
        fight.began_ready.push(actor.id);
        commands.entity(actor.entity).insert(Readiness {
            steps: actor.steps_a_round(),
            moved: false,
            disengaged: false,
        });
    }
    steps.next([Step::Declaring, Step::Initiative, Step::Bleed, Step::Round]);
}

pub fn declare_spell(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::Declare(caster, spell));
    let Some(caster) = actors.get(caster).filter(|caster| caster.is_able()) else { return };
    commands.entity(caster.entity).insert(Casting(spell.clone()));
    table.tell(Event::Declared { who: caster.name.clone(), spell });
}

pub fn ask_for_spells(mut steps: ResMut<Steps>, setting: Res<Setting>, actors: Actors) {
    take_step!(steps, Step::Declaring);
    let (company, content) = (actors.company(), &setting.content);
    let mut ready = magic::castable(&company, content).into_iter();
    if ready.any(|(caster, wanted)| caster.is_ready() && content.spells[&wanted.spell].power.works_in_a_fight()) {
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

pub fn call_next_actor(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    battlefield: Battlefield,
    mut commands: Commands,
) {
    take_step!(steps, Step::Acting(side));
    let company = actors.company();
    let Some(battle) = battlefield.battle(&company) else { return };
    // Whoever has moved finishes first.
    let unmoved = |actor: &&Actor| actor.readiness.is_some_and(|ready| !ready.moved);
    let Some(actor) = company.side(side).filter(|actor| actor.is_ready()).min_by_key(unmoved) else { return };
    let next = match side {
        Side::Party => Step::Ask(Prompt::Act(actor.id)),
        Side::Foes => unmoved(&actor)
            .then(|| use_a_power(&battle, actor, &mut table, &mut commands))
            .flatten()
            .unwrap_or_else(|| match choose(&battle, actor) {
                Command::Deed(deed) => Step::Act(actor.id, deed),
                _ => Step::Act(actor.id, Deed::Pass),
            }),
    };
    steps.next([next, Step::Acting(side)]);
}

fn use_a_power(battle: &Battle, foe: &Actor, table: &mut Table, commands: &mut Commands) -> Option<Step> {
    let mut monster = foe.monster.filter(|_| !foe.is(Condition::Fleeing))?.clone();
    let powers = foe.kind(battle.content)?.powers.iter().enumerate();
    let mut left = powers
        .filter(|(index, known)| monster.powers_used.iter().filter(|used| *used == index).count() < known.uses.into());
    let (index, known, target) = left.find_map(|(index, known)| {
        let target = best_target(battle, foe, &known.power).and_then(|target| battle.company.get(target))?;
        // A touch that would need a move is left for another round.
        let in_place = battle.check_power(foe, &known.power, target) == Ok(None);
        (in_place && table.secretly(known.chance)).then_some((index, known, target))
    })?;
    monster.powers_used.push(index);
    commands.entity(foe.entity).insert(monster).remove::<Readiness>();
    table.tell(Event::Unleashed { who: foe.name.clone(), whom: target.name.clone(), verb: known.verb.clone() });
    Some(Step::Unleash { user: foe.id, source: magic::Source::Creature(index), target: target.id })
}

pub fn end_round(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    battlefield: Battlefield,
    mut commands: Commands,
) {
    take_step!(steps, Step::Bleed);
    let company = actors.company();
    let Some(battle) = battlefield.battle(&company) else { return };
    bleed(&company, &mut table, &mut commands);
    lift_conditions(
        &actors,
        |until| matches!(until, Until::Round(last) if last <= battle.round()),
        &mut table,
        &mut commands,
    );
    for actor in company.iter() {
        commands.entity(actor.entity).remove::<(Readiness, Casting, Surprised)>();
        let mending = actor.is_up() && actor.is_hurt() && actor.monster.is_some_and(|monster| !monster.seared);
        let regained = actor.kind(battle.content).map(|kind| kind.regenerates).filter(|&points| mending && points > 0);
        steps.next(regained.map(|points| Step::Heal(actor.id, points.into())));
    }
}
