//! What a fight that is won yields: purses, meat, treasure and experience.

use bevy::ecs::prelude::*;

use crate::{
    content::{Creature, CreatureType, Danger, Gold, Id, Rations},
    dice::{Dice, DiceExpr},
    game::{
        model::{
            CharacterEvent, Clock, Dungeons, Encounter, FightEnding, Goods, Journey, Loot, Monster, PartyMap,
            RollPurpose, Scenario, Side,
        },
        rules::{
            character::experience::Earners,
            common::{
                actor_queries::{Actor, FighterData},
                dice_roller::DiceRoller,
                event_log::EventLog,
                roster::{ActorLookup, Actors, Roster},
            },
            country::lairs,
            dungeon::dwellers,
            items::{stores::Stores, treasure},
        },
    },
    region::SiteRef,
};

/// Foes that get away take what they carry with them.
pub fn is_beaten(actor: &Actor, ending: FightEnding) -> bool {
    actor.side() == Side::Foes && (!actor.is_able() || ending == FightEnding::Surrendered)
}

/// It is as the region states it, or else it goes by the hit dice of those who first lived there.
pub fn lair_gold(
    lair: &SiteRef,
    creature: &Id<Creature>,
    scenario: &Scenario,
    roll: impl FnOnce(DiceExpr) -> Gold,
) -> Gold {
    let content = &scenario.content;
    let half_hit_dice =
        content.creatures[creature].half_hit_dice() * u32::from(lairs::first_strength(scenario, lair.0, creature));
    let rolled = || {
        roll(content.rules.encounters.hoard_a_hit_die) * half_hit_dice.div_ceil(2) * scenario.band(lair.0).riches.into()
    };
    scenario.site(lair).and_then(|site| site.gold).unwrap_or_else(rolled)
}

/// Gives what the beaten carried beside their purses, and what lies in their lair beside its gold.
pub fn loot(leader: &Creature, lair: Option<&SiteRef>, beaten: usize, scenario: &Scenario, mut dice: Dice) -> Loot {
    let content = &scenario.content;
    let lair = lair.and_then(|lair| Some((lair.0, scenario.site(lair)?)));
    let mut loot = lair.map(|(at, site)| treasure::written_for_site(scenario, at, site)).unwrap_or_default();
    if let Some(carried) = &leader.carries {
        treasure::add_treasure(&mut loot, carried, beaten, content, &mut dice);
    }
    if let Some((at, _)) = lair.filter(|(_, site)| site.treasure.is_none() && site.items.is_empty()) {
        let is_great = leader.is_too_strong(content.rules.band(Danger::Home).lair, &content.rules);
        let hoard = leader.hoard.as_ref().filter(|_| is_great).unwrap_or(&content.rules.finds.small_hoard);
        treasure::add_treasure(&mut loot, hoard, 1, content, &mut treasure::dice_for(scenario, at, Clock::default()));
    }
    loot
}

pub fn take_spoils(
    In(ending): In<FightEnding>,
    fighters: Query<FighterData>,
    (scenario, encounter): (Res<Scenario>, If<Res<Encounter>>),
    mut map: ResMut<PartyMap>,
    mut stores: Stores,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let fighters = Roster::of(&fighters);
    let beaten = fighters.iter().filter(|foe| is_beaten(foe, ending)).filter_map(|foe| foe.kind(&scenario.content));
    let mut from_each = |purpose, yields: fn(&Creature) -> Option<DiceExpr>| {
        beaten.clone().filter_map(yields).fold(0_u32, |sum, amount| sum.saturating_add(dice.amount(purpose, amount)))
    };
    let gold = from_each(RollPurpose::Gold, |kind| kind.purse);
    let meat = from_each(RollPurpose::Rations, |kind| kind.meat);
    stores.gain(Goods::Gold(Gold(gold)));
    stores.gain(Goods::Food(Rations(meat)));
    if let Some(lair) = &encounter.lair {
        lairs::clear(lair, &scenario, &mut map, &events);
        let hoard =
            lair_gold(lair, &encounter.creature, &scenario, |amount| Gold(dice.amount(RollPurpose::Gold, amount)));
        stores.gain(Goods::Gold(hoard));
    }
}

/// Foes that ran count as beaten, and earn nothing when they are beaten again.
pub fn award_experience(
    mut foes: Actors<&Monster>,
    mut earners: Earners,
    scenario: Res<Scenario>,
    dungeons: Res<Dungeons>,
    journey: Res<Journey>,
    events: EventLog,
) {
    let content = &scenario.content;
    let fresh = foes.in_order_mut().into_iter().skip(dwellers::beaten_before(&dungeons, &journey).into());
    let kinds =
        fresh.map(|(_, monster)| monster.creature(content)).filter(|kind| kind.nature != CreatureType::Harmless);
    let share = earners.share_out(kinds.map(Creature::experience).sum(), content);
    if share > 0 {
        events.push(CharacterEvent::FightExperience(share));
    }
}
