//! Traps. One that has been found is stepped round, and one that has sprung is spent.

use bevy::ecs::prelude::*;

use super::{
    attempts::TwoChances,
    dungeon_context::{CurrentDungeon, DungeonContext, Underground},
};
use crate::{
    content::{ClassSkill, Content, Id, Skill, Trap},
    dice::Advantage,
    game::{
        model::{
            CharacterStep, CombatStep, Discovery, DungeonAction, DungeonEvent, DungeonRefusal, Equipment, Feat,
            Refusal, RollPurpose, Scenario, StandingOrders, Steps, StoryStep, XpSource,
        },
        rules::{
            common::{
                actor_queries::{Adventurer, AdventurerData},
                dice_roller::DiceRoller,
                event_log::EventLog,
                plan::require,
                roster::Roster,
            },
            items::equipping,
        },
    },
    region::{Room, RoomNumber},
};

/// Gives the room's trap if it lies in the way of those who cross, and not on the treasure.
pub fn underfoot<'r>(room: &'r Room, content: &Content) -> Option<&'r Id<Trap>> {
    room.trap.as_ref().filter(|&trap| !content.traps[trap].on_treasure)
}

/// Going back the way that it came, the party does not cross the room.
pub fn is_sprung_by_crossing(below: &DungeonContext, to: RoomNumber, dice: &mut DiceRoller) -> bool {
    below.room_state().trap == Discovery::Hidden
        && underfoot(below.room(), below.content).is_some()
        && below.visit.came_from != Some(to)
        && dice.passes_secretly(below.content.rules.dungeons.springs)
}

pub fn check_disarm(below: &DungeonContext) -> Result<(), Refusal> {
    require(below.room_state().trap == Discovery::Found, DungeonRefusal::NoTrap)
}

pub fn odds_to_disarm(below: &DungeonContext, party: &Roster<Adventurer>) -> TwoChances {
    TwoChances::new(below, party, Some(Skill::RoomTraps), Advantage::NONE, Some(ClassSkill::TreasureTraps))
}

/// A failure makes noise.
pub fn disarm(
    mut underground: Underground,
    adventurers: Query<AdventurerData>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let disarmer =
        underground.context().and_then(|below| odds_to_disarm(&below, &Roster::of(&adventurers)).roll(&mut dice));
    let Some((visit, dungeon)) = underground.current.get_mut() else { return };
    let Some((who, trap)) = disarmer.zip(dungeon.room(visit.room).trap.clone()) else {
        visit.noise = visit.noise.saturating_add(1);
        return events.push(DungeonEvent::ActionFailed(DungeonAction::Disarm));
    };
    dungeon.state_mut(visit.room).trap = Discovery::Gone;
    events.push(DungeonEvent::Disarmed { who, trap });
    steps.push_next(CharacterStep::Earn(XpSource::Feat(Feat::Trap)));
}

/// It catches one of the first two in the marching order, whose save has advantage if the trap was known of.
pub fn spring(
    mut current: CurrentDungeon,
    (adventurers, equipment): (Query<AdventurerData>, Query<&Equipment>),
    scenario: Res<Scenario>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    orders.interrupt();
    let Some((visit, dungeon)) = current.get_mut() else { return };
    let was_known = std::mem::take(&mut dungeon.state_mut(visit.room).trap) == Discovery::Found;
    let Some(id) = &dungeon.room(visit.room).trap else { return };
    let party = Roster::of(&adventurers);
    let front = party.in_marching_order().into_iter().filter(|member| member.is_able()).take(2);
    let Some(victim) = dice.pick(front) else { return };
    let trap = &scenario.content.traps[id];
    let save = victim.save(trap.save).with(Advantage::ADVANTAGE.when(was_known));
    let dodged = dice.passes(RollPurpose::Save(trap.save), Some(victim.name), save);
    events.push(DungeonEvent::TrapSprung { who: victim.name.clone(), trap: id.clone(), dodged });
    visit.noise = visit.noise.saturating_add(2 * u8::from(trap.loud));
    if !dodged {
        let has_a_plus = equipping::magic_shield(victim, equipment.get(victim.entity).ok()).is_some();
        let offer = (trap.save.is_against_magic() && has_a_plus).then_some(CombatStep::OfferPlus(victim.id()));
        steps
            .push_all_next(offer)
            .then_all(trap.sprung.1.iter().map(|effect| StoryStep::ApplyEffect(victim.id(), effect.clone())));
    }
}
