//! Surprise: each creature rolls a d10 with its dexterity, and is surprised on 4 or less.

use bevy::ecs::prelude::*;

use crate::{
    content::{ClassSkill, Condition, Opening},
    dice::{Advantage, Check, DiceExpr, Goal, Modifier},
    game::{
        model::{Clock, CombatState, EncounterEvent, EquipSlot, Journey, Name, RollPurpose, Scenario, Side, Turn},
        rules::{
            character::marching_order,
            common::{
                actor_queries::{AdventurerData, Fighter, FighterData},
                class_skills,
                dice_roller::DiceRoller,
                edits::Edits,
                event_log::EventLog,
                roster::Roster,
            },
        },
    },
};

const ALERT_FROM: i32 = 5;
/// The ambushed keep the worst of five dice.
const AMBUSHED: Advantage = Advantage(-4);
pub const HELMET_PENALTY: Modifier = Modifier(-1);

#[derive(Default)]
pub struct Surprise {
    pub surprised: Vec<Name>,
    pub whole_party: bool,
    pub all_foes: bool,
    /// The foes attack, whatever their temper.
    pub is_caught: bool,
    pub is_an_ambush: bool,
}

pub fn alertness(modifier: Modifier) -> Check {
    Check::new(DiceExpr::new(1, 10), Goal::AtLeast(ALERT_FROM)).plus(modifier)
}

/// Sleepers with no light roll at a disadvantage, and so does a party in the dark below ground.
pub fn roll_surprise(
    In((party_aware, opening)): In<(bool, Option<Opening>)>,
    (fighters, adventurers): (Query<FighterData>, Query<AdventurerData>),
    (scenario, clock, journey, turn): (Res<Scenario>, Res<Clock>, Res<Journey>, Res<Turn>),
    mut states: Edits<CombatState>,
    mut dice: DiceRoller,
    events: EventLog,
) -> Surprise {
    let fighters = Roster::of(&fighters);
    let party = Roster::of(&adventurers);
    let is_night_camp = turn.is_resting() && clock.watch().is_dark();
    let watcher = marching_order::on_watch(&party, *clock).filter(|_| is_night_camp);
    if let Some(watcher) = watcher {
        events.push(EncounterEvent::OnWatch { who: watcher.name.clone() });
    }
    let room = journey.below.as_ref().and_then(|visit| visit.encounter);
    let is_caught = opening == Some(Opening::Caught);
    let is_an_ambush = opening == Some(Opening::Ambush);
    let is_aware = |side| {
        if side == Side::Party {
            party_aware
        } else {
            is_caught || !is_an_ambush && room.is_some_and(|room| room.foes_ready)
        }
    };
    let mut is_surprised = |fighter: &Fighter| {
        let is_asleep = is_night_camp && watcher.is_none_or(|watcher| watcher.id() != fighter.id());
        let is_hampered = fighter.side() == Side::Party
            && (is_asleep && !party.party_has_condition(Condition::Lit) || room.is_some_and(|room| room.dark));
        let helmet = fighter.wearing(EquipSlot::Head).map_or(Modifier(0), |_| HELMET_PENALTY);
        let check = alertness(fighter.stats.dexterity + helmet)
            .with(Advantage::DISADVANTAGE.when(is_hampered) + AMBUSHED.when(is_an_ambush));
        !dice.passes(RollPurpose::Surprise, Some(fighter.name), check)
            && !fighter.career.is_some_and(|career| {
                class_skills::roll(&mut dice, fighter.name, career, ClassSkill::Hear, &scenario.content)
            })
    };
    let surprised: Vec<_> = fighters
        .iter()
        .filter(|fighter| fighter.is_able() && !is_aware(fighter.side()) && is_surprised(fighter))
        .collect();
    for fighter in &surprised {
        states.change(fighter, |state| state.surprised = true);
    }
    let is_whole =
        |side| surprised.iter().filter(|fighter| fighter.side() == side).count() == fighters.able(side).count();
    Surprise {
        surprised: surprised.iter().map(|fighter| fighter.name.clone()).collect(),
        whole_party: is_whole(Side::Party),
        all_foes: is_whole(Side::Foes),
        is_caught,
        is_an_ambush,
    }
}
