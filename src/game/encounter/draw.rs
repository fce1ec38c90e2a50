//! What wanders by, and how many. Strength belongs to the place, and does not grow with the party.

use bevy::ecs::prelude::*;

use super::Meeting;
use crate::{
    content::{Creature, Danger, Hours, Id},
    dice::{Check, Dice, DiceExpr, Stream},
    game::{
        Action, Clock, Event, Paper, Purpose, Setting,
        character::Actors,
        orders::Standing,
        steps::{Step, Steps, take_step},
        story::Saga,
        table::Table,
        wilderness::{Chart, Journey, Lore, Overlay, Tracks},
    },
    region::{EncounterTable, HexNumber, SiteRef},
};

/// The same for one seed and hex, until a fight thins them.
pub fn lair_strength(setting: &Setting, overlay: &Overlay, lair: &SiteRef, creature: &Id<Creature>) -> u8 {
    let Setting { content, seed, .. } = setting;
    overlay.survivors.get(lair).map_or_else(
        || {
            let mut dice = Dice::new(*seed, Stream::Generation(!lair.0.as_seed()));
            content.creatures[creature].group_size(setting.band(lair.0).lair, content, |sides| dice.die(sides))
        },
        |&survivors| survivors.clamp(1, 26),
    )
}

fn lairs_near<'a>(setting: &'a Setting, chart: &Chart, at: HexNumber) -> Vec<(&'a Id<Creature>, SiteRef)> {
    let around = setting.region.layout.within(at, setting.content.rules.encounters.lairs_roam.into());
    // The larger threat waits at home for those who come to end it.
    let around = around.filter(|&hex| setting.region.threat.as_ref().is_none_or(|threat| threat.lair != hex));
    let sites = around.flat_map(|hex| setting.region.sites(hex).iter().map(move |site| (hex, site)));
    let lairs = sites.filter_map(|(hex, site)| Some((site.lair.as_ref()?, site.reference(hex))));
    lairs.filter(|(_, lair)| chart.sites.get(lair) != Some(&Lore::Cleared)).collect()
}

/// A GM's own table has the last word: no scenes, no signs, and no regard for what the party can face.
fn draw_from(own: &EncounterTable, at: HexNumber, setting: &Setting, table: &mut Table) -> Option<Meeting> {
    let entry = own.entry(table.amount(Purpose::Screened("Encounter table"), own.dice))?;
    let Some(creature) = entry.creature.clone() else {
        table.tell(Event::Happened(entry.text.clone()));
        return None;
    };
    let content = &setting.content;
    let count = match entry.number {
        Some(number) => table.amount(Purpose::Screened("Number"), number).clamp(1, 26) as u8,
        None => content.creatures[&creature].group_size(setting.band(at).wandering, content, |sides| {
            table.amount(Purpose::Screened("Strength"), DiceExpr::new(1, sides))
        }),
    };
    if let Some(text) = entry.told(count, &content.creatures[&creature]) {
        table.tell(Event::Happened(text));
    }
    Some(Meeting { creature, count, lair: None, party_aware: false })
}

pub fn draw_wanderers(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock, paper): (Res<Setting>, Res<Clock>, Option<Res<Paper>>),
    (mut chart, mut saga): (ResMut<Chart>, ResMut<Saga>),
    mut standing: ResMut<Standing>,
    actors: Actors,
    mut journey: Single<&mut Journey>,
) {
    take_step!(steps, Step::Wander);
    if !actors.anyone_able() && paper.is_none() || setting.is_settled(journey.at) {
        return;
    }
    if let Some(own) = setting.region.table_for(journey.at) {
        standing.order = None;
        return steps.next(draw_from(own, journey.at, &setting, &mut table).map(Step::Meet));
    }
    let (content, at) = (&setting.content, journey.at);
    let rules = &content.rules.encounters;
    let scenes = saga.scenes.happenings_for(
        at,
        clock.watch().is_dark(),
        steps.turn().is_some_and(|turn| turn.action == Action::Rest),
        &setting,
    );
    if rules.scenes.0 > 0
        && paper.is_none()
        && !scenes.is_empty()
        && table.secretly(rules.scenes)
        && let Some(happening) = table.pick(scenes)
    {
        saga.scenes.begin(happening);
        standing.order = None;
        return;
    }
    let (near_home, strength) = (setting.danger(at) == Danger::Home, setting.band(at).wandering);
    let asleep_in = if clock.watch().is_dark() { Hours::Day } else { Hours::Night };
    let abroad =
        |kind: &Creature| kind.hours != asleep_in && !(near_home && kind.is_too_strong(strength, &content.rules));

    let only_signs = table.passes(Purpose::Screened("Only signs"), None, Check::in_six(rules.only_signs));
    let mut lairs: Vec<_> =
        lairs_near(&setting, &chart, at).into_iter().map(|(creature, lair)| (creature, Some(lair))).collect();
    lairs.extend(saga.patrols_near(at, &setting).map(|creature| (creature, None)));
    lairs.retain(|(creature, _)| abroad(&content.creatures[*creature]));
    let drawn = if !lairs.is_empty()
        && table.passes(Purpose::Screened("From a lair"), None, Check::in_six(rules.from_a_lair))
    {
        table.draw_for(Purpose::Screened("Which lair"), lairs.into_iter().map(|lair| (1, lair)))
    } else {
        let native =
            content.creatures.iter().filter(|(_, kind)| abroad(kind) && kind.terrains.contains(setting.terrain_id(at)));
        table.draw_for(
            Purpose::Screened("Which creature"),
            native.map(|(creature, kind)| (kind.weight.into(), (creature, None))),
        )
    };
    let Some((creature, lair)) = drawn else { return };
    let kind = &content.creatures[creature];
    let count = kind
        .group_size(strength, content, |sides| table.amount(Purpose::Screened("Strength"), DiceExpr::new(1, sides)));
    let too_strong = kind.is_too_strong(strength, &content.rules);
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
