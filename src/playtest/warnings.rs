//! This module writes plain warnings about problems that a GM would want to fix.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Mark, PlaytestSettings, Style, Tally, TaskSet, run::DULL_STRETCH_DAYS};
use crate::{
    content::Danger,
    english::{capitalised, counted, listed},
    game::Scenario,
    region::{HexNumber, Key},
};

/// A problem in less than this percentage of runs is treated as bad luck, and gets no warning.
const WARNING_PERCENT: u32 = 5;
const MAX_WARNINGS_OF_A_KIND: usize = 3;
/// This is farther than any run goes, but near enough that searching the hexes within it is quick.
const FARTHEST_WALK: u32 = 150;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Warning {
    pub kind: &'static str,
    pub hex: HexNumber,
    pub text: String,
}

fn place(at: HexNumber, scenario: &Scenario) -> String {
    let name = scenario.region.called(at, &scenario.content);
    if name.ends_with(&at.to_string()) { name } else { format!("{name} ({at})") }
}

/// Returns the problems that can be found in the map without playing it.
pub fn of_the_map(scenario: &Scenario) -> Vec<Warning> {
    let Scenario { region, content, .. } = scenario;
    let [on_foot, afloat] = [false, true].map(|afloat| {
        BTreeSet::from_iter(
            region.walk(region.start, FARTHEST_WALK, afloat, content).into_iter().map(|reached| reached.0),
        )
    });
    let is_a_place = |key: &Key| {
        key.name.is_some() || key.sites.iter().any(|site| site.is_notable(content) || site.is_settlement(content))
    };
    let cut_off = region.keys.iter().filter(|&(&at, key)| {
        is_a_place(key) && !on_foot.contains(&at) && region.layout.distance(region.start, at) < FARTHEST_WALK / 2
    });
    let (by_boat, by_nothing): (Vec<_>, Vec<_>) = cut_off.map(|(&at, _)| at).partition(|at| afloat.contains(at));
    let kinds = [(by_nothing, "cannot be reached from home"), (by_boat, "can be reached only by boat")];
    let each = kinds.into_iter().filter_map(|(hexes, fault)| {
        let mut names: Vec<_> = hexes.iter().take(MAX_WARNINGS_OF_A_KIND).map(|&at| place(at, scenario)).collect();
        names.extend(
            (hexes.len() > names.len())
                .then(|| counted((hexes.len() - names.len()) as u32, "other place", "other places")),
        );
        Some(Warning {
            kind: "unreachable",
            hex: *hexes.first()?,
            text: capitalised(&format!("{} {fault}.", listed(&names))),
        })
    });
    each.collect()
}

pub fn of_the_runs(tally: &Tally, brief: &PlaytestSettings, scenario: &Scenario) -> Vec<Warning> {
    let region = &scenario.region;
    let often = |mark| {
        let shares = tally
            .hexes_by(mark)
            .into_iter()
            .map(|(at, runs)| (at, (100.0 * f64::from(runs) / f64::from(tally.runs)).round() as u32));
        shares.take_while(|share| share.1 >= WARNING_PERCENT)
    };
    let killers = often(Mark::Died).take(MAX_WARNINGS_OF_A_KIND).map(|(hex, percent)| {
        let near = if region.danger(hex, &scenario.content) == Danger::Home {
            format!(", only {} from home", counted(region.layout.distance(region.start, hex), "hex", "hexes"))
        } else {
            String::new()
        };
        let cause = tally.causes(Some(hex)).first().map_or("", |cause| cause.0);
        Warning {
            kind: "killer",
            hex,
            text: format!(
                "Someone dies at {} in {percent}% of runs{near}. The usual cause: {cause}.",
                place(hex, scenario)
            ),
        }
    });
    let famines = often(Mark::Hungry).take(1).map(|(hex, percent)| Warning {
        kind: "no_food",
        hex,
        text: format!(
            "Food runs out around {} in {percent}% of runs. A settlement or better foraging on the way would help.",
            place(hex, scenario)
        ),
    });
    let deserts = often(Mark::Dull).take(1).map(|(hex, percent)| Warning {
        kind: "nothing_to_find",
        hex,
        text: format!(
            "In {percent}% of runs, {DULL_STRETCH_DAYS} days of travel with nothing met or found end at {}.",
            place(hex, scenario)
        ),
    });
    let missed = brief.to.filter(|_| tally.runs > 0 && tally.arrived.total() == 0).map(|hex| Warning {
        kind: "unreachable",
        hex,
        text: format!("No run reached {} within {}.", place(hex, scenario), counted(brief.days, "day", "days")),
    });
    let stalls = (tally.stalled > 0).then(|| Warning {
        kind: "stalled",
        hex: region.start,
        text: format!(
            "The bot could not go on in {}. That is a fault in Sixmile, and not in the region.",
            counted(tally.stalled, "run", "runs")
        ),
    });
    let is_outrun = tally.runs >= 20
        && tally.threat_ended.total() == 0
        && 2 * tally.home_fell.total() > tally.runs
        && brief.without == TaskSet::NONE
        && brief.style != Style::Rush;
    let clock = is_outrun.then(|| Warning { kind: "clock", hex: region.start, text: "Home falls in most runs, and no run ends the threat. Give it more days a stage, or bring its clues within reach.".into() });
    missed.into_iter().chain(clock).chain(killers).chain(famines).chain(deserts).chain(stalls).collect()
}

/// Returns the hexes that have text, but no site or hazard for the rules to run.
pub fn only_prose(scenario: &Scenario) -> Vec<HexNumber> {
    let is_written = |key: &Key| key.text.is_some() || key.notes.is_some() || !key.entry.is_empty();
    scenario
        .region
        .keys
        .iter()
        .filter(|(_, key)| is_written(key) && key.sites.is_empty() && key.hazard.is_none())
        .map(|(&at, _)| at)
        .collect()
}
