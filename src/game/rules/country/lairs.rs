//! Lairs: how many live in one, how dangerous it sounds, and clearing it.

use crate::{
    content::{Creature, Danger, Id, WeaponMaterial},
    dice::{Advantage, Dice, Modifier, Stream},
    english::indefinite,
    game::{
        model::{LairSurvivors, PartyMap, Scenario, SiteKnowledge, WildernessEvent},
        rules::common::event_log::EventLog,
    },
    region::{HexNumber, Site, SiteRef},
};

/// A fight has letters for no more foes than this.
pub const MOST_FOES: u8 = 26;

/// The number is fixed by the seed and the hex.
pub fn first_strength(scenario: &Scenario, at: HexNumber, creature: &Id<Creature>) -> u8 {
    let mut dice = Dice::new(scenario.seed, Stream::Generation(!at.as_seed()));
    let written =
        scenario.sites(at).iter().find(|site| site.lair.as_ref() == Some(creature)).and_then(|site| site.number);
    if let Some(number) = written {
        return dice.roll(number, Modifier(0), Advantage::NONE).total().clamp(1, MOST_FOES.into()) as u8;
    }
    scenario.content.creatures[creature].group_size(scenario.band(at).lair, &scenario.content, |sides| dice.die(sides))
}

/// Gives how many live there now, after any fight has thinned them.
pub fn strength(scenario: &Scenario, survivors: &LairSurvivors, lair: &SiteRef, creature: &Id<Creature>) -> u8 {
    survivors.0.get(lair).map_or_else(|| first_strength(scenario, lair.0, creature), |&left| left.clamp(1, MOST_FOES))
}

/// Gives the dwellers as talk has them: "wolves", "a bear", "a bandit chief's band".
pub fn dwellers_in_words(scenario: &Scenario, at: HexNumber, site: &Site) -> Option<String> {
    let creature = site.lair.as_ref()?;
    let kind = &scenario.content.creatures[creature];
    Some(match first_strength(scenario, at, creature) {
        1 => indefinite(&kind.name),
        _ if kind.follower.is_some() => format!("{}'s band", indefinite(&kind.name)),
        _ => kind.plural.clone(),
    })
}

/// A lair is worse than the country round it, and worse again if its dwellers are out of the common run.
pub fn danger_of_site(scenario: &Scenario, at: HexNumber, site: Option<&Site>) -> Danger {
    let content = &scenario.content;
    let dweller = site.and_then(|site| site.lair.as_ref()).map(|id| &content.creatures[id]);
    let is_uncommon = |kind: &Creature| {
        kind.harmed_by != WeaponMaterial::Ordinary || kind.is_too_strong(scenario.band(at).lair, &content.rules)
    };
    scenario.danger(at).shifted(dweller.map_or(0, |kind| 1 + isize::from(is_uncommon(kind))))
}

/// The hex's first lair counts only if the talk is of a lair.
pub fn danger_of_hex(scenario: &Scenario, at: HexNumber, has_a_lair: bool) -> Danger {
    danger_of_site(scenario, at, scenario.sites(at).iter().find(|site| has_a_lair && site.lair.is_some()))
}

/// The hex has a lair that has not been cleared, whether or not the party knows of it.
pub fn is_occupied(scenario: &Scenario, map: &PartyMap, at: HexNumber) -> bool {
    scenario.sites(at).iter().any(|site| site.lair.is_some() && map.site(at, site) != Some(SiteKnowledge::Cleared))
}

/// The country that its dwellers roamed is safer from now on.
pub fn clear(lair: &SiteRef, scenario: &Scenario, map: &mut PartyMap, events: &EventLog) {
    map.sites.insert(lair.clone(), SiteKnowledge::Cleared);
    map.pacified.extend(scenario.layout().within(lair.0, scenario.content.rules.encounters.lairs_roam.into()));
    events.push(WildernessEvent::LairCleared(lair.0));
}
