//! The pages of the factions and the threat: what each holds, what it will do, and where its clues are.

use super::{
    Subject,
    key::{Block, fact, heading},
    stats,
};
use crate::{
    english::{capitalised, listed},
    game::{
        FactionId, Power, Scenario,
        describe::{self, agenda},
    },
    region::HexNumber,
};

const MOVES_PRINTED: usize = 3;
/// Its people are met within so many hexes of its seat.
const REACH: u32 = 3;

fn faction(id: FactionId, scenario: &Scenario, for_players: bool) -> Vec<Block> {
    let (faction, content) = (scenario.faction(id), &scenario.content);
    let named = |at| agenda::with_its_number(at, scenario);
    let rival = if faction.rival.is_empty() { String::new() } else { format!(" Their rivals are {}.", faction.rival) };
    let about = format!(
        "Led by {}, from {}. They mean to {}.{rival}",
        faction.leader,
        named(faction.seat),
        faction.aim(content)
    );
    let mut blocks = vec![heading(format!("faction-{}", id.0 + 1), capitalised(&faction.name)), Block::Plain(about)];
    if for_players {
        return blocks;
    }
    let patrols = &content.factions[&faction.kind].creature;
    let holds = format!(
        "Their seat, and the country within {REACH} hexes of it, where half of all encounters are with 1d6+2 of them."
    );
    blocks.push(fact("They hold", holds).see(patrols, "Stats"));
    let Some(plans) = content.particulars.factions.get(faction.kind.as_str()) else { return blocks };
    let mut moves = agenda::moves_of(Power::Faction(id), scenario);
    moves.truncate(MOVES_PRINTED);
    let places: Vec<_> = moves.iter().flat_map(|each| each.at).map(named).collect();
    let signs = if places.is_empty() { String::new() } else { format!(" Look for it at {}.", listed(&places)) };
    blocks.push(fact("Their sign", format!("{}{signs}", plans.sign)));
    blocks.extend(
        moves.into_iter().map(|each| fact(format!("Day {}, if left alone", each.day), each.text).as_a_bullet()),
    );
    blocks
}

fn scenario_of(Subject { region, content, .. }: &Subject) -> Scenario {
    Scenario { region: region.clone(), content: content.clone(), seed: 0 }
}

/// Gives what everyone has heard of the threat, with the hex of its first clue.
pub fn rumour_of_the_threat(subject: &Subject) -> Option<String> {
    let first_clue = subject.region.threat.as_ref()?.clues[0];
    Some(format!("{} The trail starts in {first_clue}.", describe::clue(&scenario_of(subject), 0)?))
}

/// Describes the threat or the lieutenant who is in a hex, if any is.
pub fn captain_at(at: HexNumber, subject @ Subject { region, content, .. }: &Subject) -> Vec<Block> {
    let scenario = scenario_of(subject);
    let captains = agenda::captains(&scenario).into_iter().filter(|captain| captain.at == at);
    let each = captains.flat_map(|captain| {
        let leader = &content.leaders[captain.leader];
        let line = stats::line_of(&content.leaders_as_creatures[&captain.leader.reused()], leader.hit_points.into(), content);
        let company = match captain.guards {
            Some((kind, count)) => {
                let guards = content.creatures[kind].group_of(count, content);
                let ward = scenario.threats_strengths().ward;
                let relic = &content.items[&content.threats[&region.threat.as_ref()?.kind].relic].name;
                let text = format!(
                    "{}, and any lieutenant who still lives. Its armour class is {ward} better until the party has the {relic}, which lies with the last clue.",
                    capitalised(&guards)
                );
                fact("With it", text).see(kind, "Stats")
            }
            None => fact("A lieutenant", "It leads those who lair here, and holds the clue."),
        };
        Some([Block::Aloud(leader.entrance.clone()), fact(capitalised(captain.name), format!("{} {line}", leader.about)), company])
    });
    each.flatten().collect()
}

pub fn blocks(subject: &Subject) -> Vec<Block> {
    let Subject { region, for_players, .. } = subject;
    let scenario = scenario_of(subject);
    let clues = region.threat.iter().flat_map(|threat| {
        let labels = ["What is known".to_owned()]
            .into_iter()
            .chain(threat.clues.map(|at| format!("A clue at {at}")))
            .chain([format!("Its end, at {}", threat.lair)]);
        labels.zip(0..).filter_map(|(label, number)| Some(fact(label, describe::clue(&scenario, number)?)))
    });
    let captains = agenda::captains(&scenario).into_iter().map(|captain| format!("{} ({})", captain.name, captain.at));
    let captains = Some(captains.collect::<Vec<_>>()).filter(|all| !all.is_empty());
    let captains = captains.map(|all| fact("To be fought, with stats in the key", capitalised(&listed(&all)) + "."));
    let stages = agenda::moves_of(Power::Threat, &scenario).into_iter();
    let stages = stages.map(|stage| fact(format!("Day {}: {}", stage.day, stage.title), stage.text).as_a_bullet());
    let title = region.threat.iter().map(|threat| heading("threat", capitalised(&threat.name)));
    let factions = (0..region.factions.len()).flat_map(|place| faction(FactionId(place), &scenario, *for_players));
    title.chain(clues).chain(captains).chain(stages).chain(factions).collect()
}
