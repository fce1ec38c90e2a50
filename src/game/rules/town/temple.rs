//! A temple works a divine spell on one of the party, up to the level that the settlement's size allows.

use bevy::ecs::prelude::*;

use super::market::Market;
use crate::{
    content::{Aim, Gold, Id, Spell, Tradition},
    game::{
        model::{ActorId, MagicStep, Name, PowerSource, Refusal, Steps, TownEvent, TownRefusal, Trade},
        rules::{
            common::{
                event_log::EventLog,
                game_state::GameState,
                plan::require,
                roster::{ActorLookup, Actors},
            },
            magic::aiming,
        },
    },
};

pub const A_SPELL_LEVEL: Gold = Gold(100);

fn is_a_prayer(spell: &Spell) -> bool {
    spell.level > 0
        && spell.traditions.contains(&Tradition::Divine)
        && spell.power.aim == Aim::Friend
        && spell.power.works_outside_combat()
}

pub fn quote(state: &GameState, market: Market, spell: &Id<Spell>, who: ActorId) -> Result<Gold, Refusal> {
    let spell = state.content.spells.get(spell).filter(|spell| is_a_prayer(spell)).ok_or(TownRefusal::NotForSale)?;
    let fighters = state.fighters();
    let patient = fighters.target(who)?;
    market.check_has(Trade::Temple, state.content)?;
    aiming::check_target(&spell.power, patient, patient, &fighters)?;
    require(spell.level <= market.temple_level(state.content), TownRefusal::BeyondTheTemple)?;
    Ok(A_SPELL_LEVEL * spell.level.into())
}

pub fn pray(
    In((spell, who)): In<(Id<Spell>, ActorId)>,
    names: Actors<&Name>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    if let Some(name) = names.by_id(who) {
        events.push(TownEvent::Prayed { who: name.clone(), spell: spell.clone() });
    }
    steps.push_next(MagicStep::Release { user: who, source: PowerSource::Spell(spell), target: who });
}
