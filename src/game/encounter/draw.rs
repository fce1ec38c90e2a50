//! What wanders by, and how many. Strength belongs to the place, and does not grow with the party.

use bevy::ecs::prelude::*;

use super::Meeting;
use crate::{
    content::{Content, Creature, Hours, Id, Nature, PercentRange, Rules},
    dice::{Dice, DiceExpr, Stream},
    game::{
        Clock, Event, Purpose, Setting,
        character::Actors,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Atlas, Chart, Journey, Lore, Overlay, Tracks},
    },
    region::{HexNumber, SiteRef},
};

/// In half hit dice.
fn budget(percent: u32, rules: &Rules) -> u32 {
    (u32::from(rules.encounters.starting_levels) * 2 * percent + 50) / 100
}

/// Even one of them is more than the place should hold.
pub fn is_too_strong(kind: &Creature, PercentRange(_, most): PercentRange, rules: &Rules) -> bool {
    kind.nature != Nature::Harmless && kind.threat() > budget(most.into(), rules)
}

fn group_size(
    kind: &Creature,
    PercentRange(least, most): PercentRange,
    content: &Content,
    die: impl FnOnce(u32) -> u32,
) -> u8 {
    let percent = u32::from(least) + die(u32::from(most.saturating_sub(least)) + 1) - 1;
    let budget = budget(percent, &content.rules);
    match kind.follower.as_ref().map(|follower| &content.creatures[follower]) {
        Some(follower) => {
            1 + (budget.saturating_sub(kind.threat()) / follower.threat()).min(follower.most.min(25).into()) as u8
        }
        None => (budget / kind.threat()).clamp(1, kind.most.into()) as u8,
    }
}

/// The same for one seed and hex, until a fight thins them.
pub fn lair_strength(atlas: Atlas, lair: &SiteRef, creature: &Id<Creature>) -> u8 {
    let Setting { content, seed, .. } = atlas.setting;
    atlas.overlay.survivors.get(lair).map_or_else(
        || {
            let mut dice = Dice::new(*seed, Stream::Generation(!lair.0.as_seed()));
            group_size(&content.creatures[creature], content.rules.encounters.strength_in_a_lair, content, |sides| {
                dice.die(sides)
            })
        },
        |&survivors| survivors.clamp(1, 26),
    )
}

fn lairs_near<'a>(atlas: Atlas<'a>, chart: &Chart, at: HexNumber) -> Vec<(&'a Id<Creature>, SiteRef)> {
    let around = atlas.setting.region.layout.within(at, atlas.setting.content.rules.encounters.lairs_roam.into());
    let sites = around.flat_map(|hex| atlas.sites(hex).iter().map(move |site| (hex, site)));
    let lairs = sites.filter_map(|(hex, site)| Some((site.lair.as_ref()?, site.reference(hex))));
    lairs.filter(|(_, lair)| chart.sites.get(lair) != Some(&Lore::Cleared)).collect()
}

pub fn draw_wanderers(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, overlay, clock): (Res<Setting>, Res<Overlay>, Res<Clock>),
    mut chart: ResMut<Chart>,
    mut standing: ResMut<Standing>,
    actors: Actors,
    mut journey: Single<&mut Journey>,
) {
    take_step!(steps, Step::Wander);
    let atlas = Atlas { setting: &setting, overlay: &overlay };
    if actors.company().able_party().next().is_none() || atlas.is_settled(journey.at) {
        return;
    }
    let (region, content, at) = (&setting.region, &setting.content, journey.at);
    let rules = &content.rules.encounters;
    let near_home = region.layout.distance(at, region.start) <= rules.near_home.into();
    let strength = if near_home { rules.strength_near_home } else { rules.strength_farther_out };
    let asleep_in = if clock.watch().is_dark() { Hours::Day } else { Hours::Night };
    let abroad =
        |kind: &Creature| kind.hours != asleep_in && !(near_home && is_too_strong(kind, strength, &content.rules));

    let only_signs = table.secretly(rules.only_signs);
    let mut lairs = lairs_near(atlas, &chart, at);
    lairs.retain(|(creature, _)| abroad(&content.creatures[*creature]));
    let drawn = if !lairs.is_empty() && table.secretly(rules.from_a_lair) {
        table.pick(lairs).map(|(creature, lair)| (creature, Some(lair)))
    } else {
        let native =
            content.creatures.iter().filter(|(_, kind)| abroad(kind) && kind.terrains.contains(setting.terrain_id(at)));
        table.draw(native.map(|(creature, kind)| (kind.weight.into(), (creature, None))))
    };
    let Some((creature, lair)) = drawn else { return };
    let kind = &content.creatures[creature];
    let count = group_size(kind, strength, content, |sides| table.amount(Purpose::Secret, DiceExpr::new(1, sides)));
    let too_strong = is_too_strong(kind, strength, &content.rules);
    let first_warning = too_strong && chart.warnings.insert(creature.clone());
    if only_signs || first_warning {
        table.tell(Event::Signs(creature.clone()));
        journey.tracks = Some(Tracks { creature: creature.clone(), count, day: clock.day(), lair });
        if too_strong {
            table.tell(Event::Warned);
            standing.order = None;
        }
    } else {
        steps.push(Step::Meet(Meeting { creature: creature.clone(), count, lair: None, party_aware: false }));
    }
}
