//! The page that opens a GM's booklet: the situation, and how to run a journey with nothing else to hand.

use std::collections::BTreeSet;

use super::{
    Subject,
    key::{Block, fact},
    text::Voice,
};
use crate::{
    content::Danger,
    english::{capitalised, listed},
};

/// Encounter tables run from the weakest to the strongest, and a larger die is rolled farther from home.
pub const TABLE_DICE: [u8; 5] = [6, 8, 10, 12, 12];

fn terrain_table(Subject { region, content, .. }: &Subject) -> Block {
    let terrains: BTreeSet<_> = region.ground.hexes().map(|hex| hex.1).collect();
    let rows = terrains.into_iter().map(|id| &content.terrains[id]).map(|terrain| {
        let by_day = terrain.danger.saturating_add(content.rules.encounters.danger_by_day);
        let name = super::markdown::escaped(&capitalised(&terrain.name));
        format!("| {name} | {} | {} | {by_day} | {} |\n", terrain.miles.0, terrain.difficulty.0, terrain.danger)
    });
    Block::Written(
        Voice::Plain,
        format!("| Terrain | Miles | Lost, d6 | Day, d20 | Night, d20 |\n|-|-|-|-|-|\n{}", rows.collect::<String>()),
    )
}

pub fn blocks(subject: &Subject) -> Vec<Block> {
    let Subject { region, content, .. } = subject;
    let rules = &content.rules;
    let mut blocks = vec![fact(
        "Start",
        format!("The party sets out from {} ({}).", region.called(region.start, content), region.start),
    )];
    blocks.extend(
        region
            .threat
            .iter()
            .map(|threat| fact("The threat", capitalised(&threat.name) + ".").see("threat", "Its clock")),
    );
    let factions: Vec<_> =
        region.factions.iter().map(|faction| format!("{} ({})", faction.name, faction.seat)).collect();
    blocks.extend((!factions.is_empty()).then(|| fact("Factions", capitalised(&listed(&factions)) + ".")));
    let paces: Vec<_> =
        rules.characters.speed_steps.iter().map(|step| format!("{} at {}′", step.brisk.0, step.speed.0)).collect();
    let dice = <Danger as strum::VariantArray>::VARIANTS.iter().zip(TABLE_DICE);
    let dice: Vec<_> = dice.map(|(&danger, die)| format!("d{die} from {}", rules.band(danger).from)).collect();
    let (wild, meeting) = (&rules.wilderness, &rules.encounters);
    let steps = [
        ("The day", format!("Six turns of four hours from 06:00. The last two are the night, and are slept. A party has miles to spend by its slowest speed: {}.", listed(&paces))),
        ("Each turn", "The party moves one hex or does one task, and pays the miles of the hex entered or worked in. If too few are left, they go toward it, and it is finished the next day. Roll for getting lost, then for an encounter.".into()),
        ("Roads", format!("A road costs {}% of the miles. Nobody gets lost along a road, a trail or a river, toward a landmark, or with a guide.", wild.road_cost_percent)),
        ("Weather", "Roll d6 at dawn: 1 fog (+1 to getting lost, no landmarks), 2 storm (the same, and 3 more miles a hex), 3 rain, 4 to 6 fair.".into()),
        ("Getting lost", "Roll d6 for the hex that the party is in. At or under the table's number, everyone rolls Navigating; if all fail, the turn and miles are wasted, and the party stays lost until the same rolls go its way.".into()),
        ("Tasks", format!("Everyone rolls, and one success is enough. Scouting shows the six hexes round. Searching finds what is hidden in this one. Foraging gives {} rations a success, and hunting {} with a second encounter roll.", wild.forage, wild.hunt)),
        ("Food and rest", format!("Each eats a ration a day. The hungry do not heal, and from day {} lose 1 hp a day. A night's sleep heals one hit die. Without it, the party is exhausted: roll twice for checks and attacks, and keep the worse.", wild.starving_from_day)),
        ("Hazards", "One bars the way on. An attempt costs a turn and its miles, and fails on a d6 at or under the terrain's number for getting lost.".into()),
        ("Encounters", format!("Outside settlements, on a d20 at or under the table's number. Roll on the terrain's table, by the hexes from the start: {}. On {} it is only signs. It is {} yards off, or {} if anyone is surprised (4 or less on d10).", listed(&dice), meeting.only_signs, meeting.yards, meeting.yards_with_surprise)),
        ("Reaction", format!("2d6, {} for predators and the undead: 2 attacks, 3 to 5 hostile, 6 to 8 unsure, 9 to 11 talks, 12 friendly.", meeting.predator_reaction)),
        ("Checks", "A skill is 1 in 6. Each character picks as many as their Intelligence modifier, and at least one, to have at 2 in 6. A class skill is 1 in 6, for thieves alone. An ability check is d20 plus the modifier, to meet DC 11 unless another is given. A minor feat is worth 1% of the XP for the next level.".into()),
        ("Stat lines", "AC and THAC0 descend, with the ascending figure in brackets. Saves are death, wands, paralysis, breath and spells. A save halves a power's damage and stops the rest of it. Ordinary people are AC 9 [10], 3 hp, one attack for 1d4, ML 6.".into()),
        ("Dungeons", format!("A turn is ten minutes, and a torch lasts {}. Something wanders in on {} every second turn. Forcing a stuck door, listening, and finding a trap, a secret door or hidden treasure are skills. A trap springs on {}.", rules.dungeons.torch_turns, rules.dungeons.wandering, rules.dungeons.springs)),
    ];
    blocks.extend([Block::Subheading("Travel".into()), terrain_table(subject)]);
    blocks.extend(steps.map(|(label, text)| fact(label, text).as_a_bullet()));
    blocks.push(fact("Harm", "A dressing, once after a fight, heals 1d4+1. It also treats the poisoned, who otherwise wake in 1d6 turns of four hours. A danger that calls for a save does so once for each character.").as_a_bullet());
    let wares = content.items.values().filter(|item| item.sold).map(|item| format!("{} {}", item.name, item.price.0));
    blocks.push(fact("Prices, in gp", capitalised(&wares.collect::<Vec<_>>().join(", ")) + "."));
    blocks
}
