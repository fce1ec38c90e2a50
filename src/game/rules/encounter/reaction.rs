//! The reaction roll: 2d6, with charisma, the creature's temper, and what it knows of the party.

use std::cmp::Ordering;

use strum::VariantArray;

use crate::{
    content::{Ability, Condition, Content, Creature, CreatureType, Gold},
    dice::{Advantage, DiceExpr, Modifier},
    game::{
        model::{Encounter, EncounterEvent, Mood, RollPurpose},
        rules::common::{actor_queries::Adventurer, dice_roller::DiceRoller, event_log::EventLog, roster::Roster},
    },
};

/// A creature will talk on this total or more.
pub const WILLING_FROM: i32 = 9;

pub fn mood_of(total: i32) -> Mood {
    match total {
        ..=2 => Mood::Attacking,
        3..=5 => Mood::Hostile,
        6..WILLING_FROM => Mood::Unsure,
        WILLING_FROM..=11 => Mood::Willing,
        _ => Mood::Friendly,
    }
}

/// What is harmless is never worse than unsure.
pub fn worst_mood(kind: &Creature) -> Mood {
    if kind.nature == CreatureType::Harmless { Mood::Unsure } else { Mood::Attacking }
}

pub fn shifted(mood: Mood, by: Ordering) -> Mood {
    Mood::VARIANTS[(mood as usize).saturating_add_signed(by as isize).min(Mood::VARIANTS.len() - 1)]
}

/// Gives what a creature's nature adds to any reaction roll.
pub fn temper(kind: &Creature, content: &Content) -> Modifier {
    kind.temper + if kind.kills_the_fallen() { content.rules.encounters.predator_reaction } else { Modifier(0) }
}

/// Gives the price of a bribe, which is also enough coin to be worth stopping for. It grows with the country's riches.
pub fn toll(encounter: &Encounter, content: &Content) -> Gold {
    let half_hit_dice = encounter.kind(content).half_hit_dice() * u32::from(encounter.count);
    content.rules.encounters.bribe_a_hit_die * half_hit_dice.div_ceil(2) * encounter.riches.into()
}

/// Nobody has spoken yet, so the party's average charisma applies.
pub fn roll_reaction(
    encounter: &Encounter,
    party: &Roster<Adventurer>,
    content: &Content,
    dice: &mut DiceRoller,
    events: &EventLog,
) -> Mood {
    let kind = encounter.kind(content);
    let charisma = Modifier::average(party.able_party().map(|member| member.modifier(Ability::Charisma, content)));
    let edge = Advantage::ADVANTAGE.when(party.party_has_condition(Condition::Charming));
    let modifier = charisma + temper(kind, content) + encounter.regard;
    let mood =
        mood_of(dice.total_with(edge, RollPurpose::Reaction, None, DiceExpr::TWO_D6, modifier)).max(worst_mood(kind));
    events.push(EncounterEvent::Reacted { them: encounter.them(content), mood });
    if kind.bargains && mood == Mood::Hostile {
        events.push(EncounterEvent::Terms {
            them: encounter.them(content),
            price: toll(encounter, content),
            in_a_fight: false,
        });
    }
    mood
}
