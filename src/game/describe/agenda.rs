//! What the threat and each faction do if they are left alone, and who leads the threat's people. A GM reads this in
//! the booklet, and at the table.

use crate::{
    content::{Creature, Id, Leader, ThreatAct},
    english::{capitalised, fill},
    game::{
        model::{FactionId, Power, Scenario},
        rules::country::{last_fight, outposts},
    },
    region::{HexNumber, Threat},
};

const DAYS_BETWEEN_MOVES: u32 = 14;
/// A faction moves on named places within so many steps of its seat, and the threat within so many of home.
const FACTIONS_REACH: u32 = 12;
const THREATS_REACH: u32 = 6;

pub struct PlannedMove {
    pub day: u32,
    pub at: Option<HexNumber>,
    /// Only the threat's moves have one.
    pub title: String,
    pub text: String,
}

/// Gives the named places round a hex, the nearest first.
fn places_near(from: HexNumber, steps: u32, is_afloat: bool, scenario: &Scenario) -> Vec<HexNumber> {
    let near = scenario.region.walk(from, steps, is_afloat, &scenario.content).into_iter().skip(1).map(|near| near.0);
    near.filter(|&at| scenario.key(at).is_some_and(|key| key.any_name().is_some())).collect()
}

pub fn with_its_number(at: HexNumber, scenario: &Scenario) -> String {
    scenario.region.called_with_its_number(at, &scenario.content)
}

fn of_faction(id: FactionId, scenario: &Scenario) -> Vec<PlannedMove> {
    let faction = scenario.faction(id);
    let plans = scenario.content.particulars.factions.get(faction.kind.as_str());
    let lines = plans.into_iter().flat_map(|plans| plans.moves.iter().cycle());
    let each = lines.zip(places_near(faction.seat, FACTIONS_REACH, true, scenario)).zip(1..);
    each.map(|((line, at), number)| PlannedMove {
        day: number * DAYS_BETWEEN_MOVES,
        at: Some(at),
        title: String::new(),
        text: fill(line, &["place"], &[&with_its_number(at, scenario)]),
    })
    .collect()
}

fn of_threat(threat: &Threat, scenario: &Scenario) -> Vec<PlannedMove> {
    let home = scenario.region.start;
    let near = places_near(home, THREATS_REACH, false, scenario);
    let options = scenario.content.rules.options;
    let each = scenario.stages().iter().zip(0..).map(|(stage, number)| {
        let mut near = near.iter().copied();
        let (at, otherwise) = match stage.act {
            ThreatAct::TakeHome => (Some(home), "home"),
            ThreatAct::TakeSettlement => (near.rfind(|&at| scenario.is_settled(at)), "an outlying settlement"),
            _ => (near.filter(|&at| !scenario.is_settled(at)).nth(number as usize), "a place near home"),
        };
        let place = at.map_or(otherwise.into(), |at| with_its_number(at, scenario));
        let [title, text] =
            [&stage.title, &stage.text].map(|line| fill(line, &["threat", "place"], &[&threat.name, &place]));
        PlannedMove {
            day: 1 + scenario.days_to_the_first_stage(options) + number * scenario.days_between_stages(options),
            at,
            title: capitalised(&title),
            text: format!("{text} {}.", stage.act.meaning()),
        }
    });
    each.collect()
}

pub fn moves_of(power: Power, scenario: &Scenario) -> Vec<PlannedMove> {
    match power {
        Power::Threat => scenario.region.threat.iter().flat_map(|threat| of_threat(threat, scenario)).collect(),
        Power::Faction(id) => of_faction(id, scenario),
    }
}

pub fn name_of(power: Power, scenario: &Scenario) -> String {
    let name = match power {
        Power::Threat => scenario.region.threat.as_ref().map(|threat| &threat.name),
        Power::Faction(id) => scenario.region.factions.get(id.0).map(|faction| &faction.name),
    };
    name.map(|name| capitalised(name)).unwrap_or_default()
}

pub fn powers(scenario: &Scenario) -> impl Iterator<Item = Power> + use<> {
    let factions = (0..scenario.region.factions.len()).map(|place| Power::Faction(FactionId(place)));
    scenario.region.threat.is_some().then_some(Power::Threat).into_iter().chain(factions)
}

/// The threat itself, or one of its lieutenants.
pub struct Captain<'s> {
    pub name: &'s str,
    pub at: HexNumber,
    pub leader: &'s Id<Leader>,
    /// Only the threat itself has these about it.
    pub guards: Option<(&'s Id<Creature>, u8)>,
}

pub fn captains(scenario: &Scenario) -> Vec<Captain<'_>> {
    let Some(threat) = &scenario.region.threat else { return Vec::new() };
    let lieutenants = last_fight::lieutenants(scenario).into_iter().map(|(clue, leader)| Captain {
        name: &scenario.content.leaders[leader].name,
        at: threat.clues[clue],
        leader,
        guards: None,
    });
    let guards = Some((outposts::minions(scenario), last_fight::guard_size(scenario).max(1)));
    let villain =
        last_fight::villain(scenario).map(|leader| Captain { name: &threat.name, at: threat.lair, leader, guards });
    lieutenants.chain(villain).collect()
}
