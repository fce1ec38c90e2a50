//! The page that opens a GM's booklet: the situation, and how to run a journey with nothing else to hand.

use std::collections::BTreeSet;

use super::{
    Subject,
    key::{Block, fact},
    own_procedure, stats,
    text::Voice,
};
use crate::{
    content::{Danger, Skill},
    english::{capitalised, listed},
    game::KIT_PRICE,
    region::Procedure,
};

/// Encounter tables run from the weakest to the strongest, and a larger die is rolled farther from home.
pub const TABLE_DICE: [u8; 5] = [6, 8, 10, 12, 12];

const USUAL_FIGURES: [(&str, &str); 12] = [
    ("A place with no hex", "1d4 hexes off; d6 for the way, clockwise from north"),
    ("A depth or height", "2d4 × 10′"),
    ("A wait", "1d6 days, from the party's arrival"),
    ("A group", "2d4"),
    ("Any other count", "1d6"),
    ("A chance", "2 in 6"),
    ("Something valuable", "2d6 × 10 gp"),
    ("A change in price", "half"),
    ("A creature", "AC 7 \\[12\\], HD 1, 1d6 damage, ML 8; if larger than a horse, HD 4 and 2d6"),
    ("A mishap", "1d6 damage"),
    ("A collapse", "3d6, halved by a save against breath"),
    ("An evening's talk", "1d3 rumours"),
];

fn terrain_table(Subject { region, content, .. }: &Subject) -> Block {
    let terrains: BTreeSet<_> = region.ground.hexes().map(|hex| hex.1).collect();
    let columns = own_procedure::columns(&region.procedure, content);
    let rows = terrains.into_iter().map(|id| &content.terrains[id]).map(|terrain| {
        let cells: String = columns.iter().map(|(_, of)| format!(" {} |", of(terrain))).collect();
        format!("| {} |{cells}\n", super::markdown::escaped(&capitalised(&terrain.name)))
    });
    let headings: String = columns.iter().map(|(heading, _)| format!(" {heading} |")).collect();
    let rule = "-|".repeat(1 + columns.len());
    Block::Written(Voice::Plain, format!("| Terrain |{headings}\n|{rule}\n{}", rows.collect::<String>()))
}

pub fn blocks(subject: &Subject) -> Vec<Block> {
    let Subject { region, content, .. } = subject;
    let rules = &content.rules;
    let mut blocks = vec![fact(
        "Start",
        format!("The party sets out from {}.", region.called_with_its_number(region.start, content)),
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
    blocks.push(fact("Rules", "Where these pages differ from B/X, go by them. For all else, go by B/X."));
    let paces: Vec<_> =
        rules.characters.speed_steps.iter().map(|step| format!("{} at {}′", step.brisk.0, step.speed.0)).collect();
    let dice = <Danger as strum::VariantArray>::VARIANTS.iter().zip(TABLE_DICE);
    let mut dice: Vec<_> = dice.collect();
    dice.dedup_by_key(|&mut (_, die)| die);
    let dice: Vec<_> =
        dice.into_iter().map(|(&danger, die)| format!("d{die} from {}", rules.band(danger).from)).collect();
    let (wild, meeting) = (&rules.wilderness, &rules.encounters);
    let skills: Vec<_> = <Skill as strum::VariantArray>::VARIANTS.iter().map(ToString::to_string).collect();
    let house_rules = [
        ("The day", format!("Six turns of four hours from 06:00. The last two are the night, and are slept. A party has miles to spend by its slowest speed: {}. With four turns awake, it never goes more than four hexes; the rest of its miles pay for hard ground.", listed(&paces))),
        ("Each turn", "The party moves one hex or does one task, and pays the miles of the hex entered or worked in. If too few are left, they go toward it, and it is finished the next day. Miles that are lost take no turn. Roll for getting lost, then for an encounter.".into()),
        ("Roads", format!("A road costs {}% of the miles, rounded down, and a trail all of them. Nobody gets lost along a road, a trail or a river, toward a landmark, or with a guide. A place that is seen from afar is a landmark, within {} hexes.", wild.road_cost_percent, wild.landmarks_seen_within)),
        ("Weather", "Roll d6 at dawn: 1 fog (+1 to getting lost, no landmarks), 2 storm (the same, and 3 more miles a hex), 3 rain (no effect), 4 to 6 fair.".into()),
        ("Getting lost", "Roll d6 for the hex that the party is in. At or under the table's number, everyone rolls Navigating; if all fail, the turn and miles are wasted, and the party stays lost until the same rolls go its way.".into()),
        ("Tasks", format!("Everyone rolls, and one success is enough. Scouting shows the six hexes round. Searching finds what is hidden in this one. Foraging gives {} rations a success, and hunting {} with a second encounter roll.", wild.forage, wild.hunt)),
        ("Food and rest", format!("Each eats a ration a day. The hungry do not heal, and from day {} lose 1 hp a day. A night's sleep heals one hit die. Without it, the party is exhausted until it sleeps: roll twice for checks and attacks, and keep the worse.", wild.starving_from_day)),
        ("Meeting something", format!("Outside settlements, on a d20 at or under the table's number. On {} it is only tracks or leavings, a few hours old, which Tracking can follow; by night they are found at dawn.", meeting.only_signs)),
    ];
    let hazards = ("Hazards", "One bars every way out of its hex but the way back, and nothing within it. An attempt costs a turn and its miles, and fails on a d6 at or under the terrain's number for getting lost.".into());
    let meetings = vec![
        ("Encounters", format!("Roll on the terrain's table, by the hexes from the start: {}. It is {} yards off, or {} if anyone is surprised (4 or less on d10).", listed(&dice), meeting.yards, meeting.yards_with_surprise)),
        ("Reaction", format!("2d6, {} for predators and the undead: 2 attacks, 3 to 5 hostile, 6 to 8 unsure, 9 to 11 talks, 12 friendly. All modifiers add up. The nearest faction is the one with the nearest seat.", meeting.predator_reaction)),
        ("Stat lines", "AC and THAC0 descend, with the ascending figure in brackets. Saves are death, wands, paralysis, breath and spells. A save halves a power's damage and stops the rest of it. A scroll works at its reader's level, and a treatise is a spell book. In the open, read feet as yards. Ordinary people are AC 9 [10], 3 hp, one attack for 1d4, ML 6.".into()),
        ("Harm", "A dressing, once after a fight, heals 1d4+1. It also treats the poisoned, who otherwise wake in 1d6 turns of four hours. A danger that calls for a save does so once for each character.".into()),
    ];
    let places = vec![
        ("Checks", format!("A skill is 1 in 6. They are {}. Each character picks as many as their Intelligence modifier, and at least one, to have at 2 in 6. A class skill is for any class that it suits, at that class's own chance, or else 1 in 6. An ability check is d20 plus the modifier, to meet DC 11 unless another is given. A minor feat is worth 1% of the XP for the next level.", listed(&skills))),
        ("Hidden things", "A place that must be searched for takes the task, and its sign is seen by all. What an entry calls hidden is found by whoever looks in the right spot or asks the right person, or else by ten minutes and a Searching roll.".into()),
        ("Offers", "What an entry offers takes no turn of its own, can be tried once, and falls on the one who tries it.".into()),
        ("Dungeons", format!("A turn is ten minutes, and a torch lasts {}. Something wanders in on {} every second turn. Forcing a stuck door, listening, and finding a trap, a secret door or hidden treasure are skills, and each try takes a turn. A trap springs on {}, and a save avoids all of it. Time below passes above too, and costs no miles.", rules.dungeons.torch_turns, rules.dungeons.wandering, rules.dungeons.springs)),
        ("Terms", "With advantage or disadvantage, roll twice and keep the better or the worse. Enhanced damage is one die larger, and impaired one smaller. A bonus to armour class makes it better.".into()),
    ];
    let payments = (
        "Payments",
        format!(
            "A bribe is {} for each hit die of the whole group, counting a last half as one, and adds {} to a new reaction roll. Any other fee, fine or toll that has no figure is {0} a head, and any other reward is {} in all. Goods cost double outside settlements. A guide serves for a week, within {} hexes of home.",
            meeting.bribe_a_hit_die,
            meeting.bribe_bonus,
            meeting.bribe_a_hit_die * 10,
            rules.towns.guide_knows
        ),
    );
    blocks.extend([Block::Subheading("Travel".into()), terrain_table(subject)]);
    let is_the_house_rules =
        Procedure { hex_miles: Procedure::house_rules().hex_miles, ..region.procedure.clone() }.is_the_house_rules();
    let steps = if is_the_house_rules { house_rules.into() } else { own_procedure::steps(&region.procedure, content) };
    let bullet = |(label, text): (&str, String)| fact(label, text).as_a_bullet();
    blocks.extend(steps.into_iter().chain([hazards]).map(bullet));
    for (title, rules) in [("Meetings", meetings), ("Places", places)] {
        blocks.push(Block::Subheading(title.into()));
        blocks.extend(rules.into_iter().map(bullet));
    }
    let figures: String = USUAL_FIGURES.iter().map(|(what, figure)| format!("| {what} | {figure} |\n")).collect();
    blocks.push(Block::Subheading("Where no figure is given".into()));
    blocks.push(Block::Written(Voice::Plain, format!("| For | Take |\n|-|-|\n{figures}")));
    blocks.extend([Block::Subheading("Money".into()), fact(payments.0, payments.1)]);
    let wares = content.items.values().filter(|item| item.sold).map(|item| {
        let does = stats::when_used(item, content).map(|does| format!(" [{does}]"));
        format!("{} {}{}", item.name, item.price.0, does.unwrap_or_default())
    });
    blocks.push(fact(
        "Prices, in gp",
        format!(
            "{}, a healer's kit of ten dressings {}, a ration {}, twenty arrows {}, six torches {}, a flask of oil {}, twelve spikes {}.",
            capitalised(&wares.collect::<Vec<_>>().join(", ")),
            KIT_PRICE.0,
            rules.prices.ration.0, rules.prices.quiver.0, rules.prices.torches.0, rules.prices.oil.0, rules.prices.spikes.0
        ),
    ));
    blocks
}
