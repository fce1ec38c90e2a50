//! What the threat's outposts do to the country round them.

use crate::{
    content::{Creature, Id, ThreatAct},
    game::model::{Outpost, PartyMap, Scenario},
    region::HexNumber,
};

pub fn minions(scenario: &Scenario) -> &Id<Creature> {
    let own =
        scenario.region.threat.as_ref().and_then(|threat| scenario.content.threats[&threat.kind].minions.as_ref());
    own.unwrap_or(&scenario.content.campaign.usual_minions)
}

/// Gives an outpost whose minions come to this hex.
pub fn haunting<'m>(at: HexNumber, map: &'m PartyMap, scenario: &Scenario) -> Option<&'m Outpost> {
    let reach = u32::from(scenario.content.campaign.clock.reach);
    let comes_here = |&(&held, outpost): &(&HexNumber, &Outpost)| {
        let distance = scenario.layout().distance(held, at);
        match outpost.act {
            ThreatAct::Prowl => distance <= reach,
            ThreatAct::WatchRoads => {
                distance <= 2 * reach && map.hex(at).is_some() && scenario.region.ways.has_road_or_trail(at)
            }
            ThreatAct::Scarcity | ThreatAct::TakeSettlement | ThreatAct::TakeHome => distance <= 1,
        }
    };
    map.outposts.iter().find(comes_here).map(|(_, outpost)| outpost)
}

pub fn is_scarce(map: &PartyMap) -> bool {
    map.outposts.values().any(|outpost| outpost.act == ThreatAct::Scarcity)
}

/// Markets charge this percentage of what they otherwise would.
pub fn price_percent(map: &PartyMap, scenario: &Scenario) -> u8 {
    if is_scarce(map) { scenario.content.campaign.clock.scarcity_percent } else { 100 }
}

/// Each stage's outpost is more strongly held than the last.
pub fn garrison(stage: u8, scenario: &Scenario) -> u8 {
    let rules = &scenario.content.campaign.clock;
    let hit_dice = u32::from(rules.first_garrison) + u32::from(stage) * u32::from(rules.more_a_stage);
    (2 * hit_dice / scenario.content.creatures[minions(scenario)].threat()).clamp(1, super::lairs::MOST_FOES.into())
        as u8
}
