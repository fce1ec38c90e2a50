//! This benchmark times a command, a round of monsters and the start of the terminal game. See `docs/figures.md`.

use std::{
    process::Stdio,
    time::{Duration, Instant},
};

use criterion::Criterion;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use sixmile::{Campaign, Region};

/// Times each command in 200 campaigns of random legal play. The time includes writing the journal and listing the next
/// choices.
fn command_times(region: &Region) -> Vec<(Duration, String)> {
    let mut times = Vec::new();
    for seed in 0..200 {
        let mut campaign = Campaign::new(region, seed);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut choices = campaign.view().choices();
        for _ in 0..200 {
            let Some(command) = choices.get(rng.next_u32() as usize % choices.len().max(1)).cloned() else { break };
            let start = Instant::now();
            campaign.submit(&command).expect("a choice is accepted");
            choices = campaign.view().choices();
            times.push((start.elapsed(), command.to_string()));
        }
    }
    times.sort();
    times
}

/// Returns a campaign in which six characters of level 14 are about to meet up to twenty foes. The foes use the given tactics
/// and do little damage.
fn six_against_a_horde(tactics: &str, seed: u32) -> Campaign {
    let folder = tempfile::tempdir().expect("there is room for a temporary folder");
    let horde = format!(
        r#"{{"horde": (name: "raider", plural: "raiders", icon: "rat", nature: Beast, hit_dice: "1d8", armour_class: 12, speed: 120,
        morale: 12, most: 20, terrains: [], weight: 1, about: "", sightings: ["There."], signs: ["Prints."], tactics: {tactics},
        attacks: [(name: "club", verb: "hits", damage: "1d1"), (name: "sling", verb: "slings", damage: "1d1", range: 16)])}}"#
    );
    let rules = include_str!("../assets/data/rules.ron").replace("starting_levels: 9", "starting_levels: 99");
    let map = r#"(version: 1, terrain: ["f"], hexes: {"0101": (sites: [(kind: "cave", lair: "horde")])})"#;
    for (name, text) in [("creatures.ron", &*horde), ("rules.ron", &rules), ("map", map)] {
        std::fs::write(folder.path().join(name), text).expect("the folder can be written");
    }
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_sixmile"));
    let line = format!("play map --data . --seed {seed} --roll-party 6 --level 14 --save game");
    program.args(line.split(' ')).current_dir(&folder);
    assert!(program.output().is_ok_and(|output| output.status.success()));
    Campaign::load(folder.path().join("game")).expect("the save was just written")
}

/// Times each command in which all twenty foes take their turn, including their decisions, dice and journal entries.
fn monsters_rounds(tactics: &str) -> Vec<Duration> {
    let mut times = Vec::new();
    // A lair's number varies with the seed.
    let has_twenty = |&seed: &u32| {
        let mut campaign = six_against_a_horde(tactics, seed);
        campaign.submit(&"raid".parse().expect("it is a command")).is_ok()
            && campaign.view().to_json().contains(r#""count":20"#)
    };
    let seed = (1..200).find(has_twenty).expect("some seed gives twenty");
    for _ in 0..20 {
        let mut campaign = six_against_a_horde(tactics, seed);
        let mut submit = |line: &str| campaign.submit(&line.parse().expect("it is a command"));
        for line in ["shields never", "helmets never", "raid", "fight"] {
            submit(line).expect("the fight begins");
        }
        for _ in 0..8 * 7 {
            let start = Instant::now();
            let Ok(events) = submit("ready").or_else(|_| submit("pass")) else { break };
            let time = start.elapsed();
            times.extend(events.iter().any(|event| event.text().contains("Raider T")).then_some(time));
        }
    }
    times.sort();
    times
}

/// Returns the median time of five runs of the whole program, from its start until the file is written.
fn generation_time(size: &str, file: &str) -> Duration {
    let folder = tempfile::tempdir().expect("there is room for a temporary folder");
    let mut times = ["1", "2", "3", "4", "5"].map(|seed| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_sixmile"));
        program
            .args(["generate", "--size", size, "--seed", seed, "-o", file])
            .current_dir(&folder)
            .stderr(Stdio::null());
        let start = Instant::now();
        assert!(program.status().is_ok_and(|status| status.success()));
        start.elapsed()
    });
    times.sort();
    times[2]
}

fn main() {
    for size in ["1x1", "40x30", "100x100", "316x316", "500x500", "1000x1000"] {
        println!("generate {size}: {:.1?}", generation_time(size, "region.ron"));
    }
    for (size, file) in [("70x70", "map.svg"), ("40x30", "booklet.pdf")] {
        println!("generate {size} as {file}: {:.1?}", generation_time(size, file));
    }
    for tactics in ["Direct", "Pack", "Skirmish"] {
        let times = monsters_rounds(tactics);
        let median = times[times.len() / 2];
        let slowest = times[times.len() - 1];
        println!("six against twenty, {tactics}: {} rounds, median {median:.1?}, slowest {slowest:.1?}", times.len());
    }
    let region = Region::shipped();
    let times = command_times(&region);
    let at = |thousandths: usize| times[(times.len() - 1) * thousandths / 1000].0;
    let mut slow = std::collections::BTreeMap::<_, u32>::new();
    for (_, command) in times.iter().filter(|(time, _)| *time > Duration::from_millis(1)) {
        *slow.entry(command.split(' ').next().unwrap_or_default()).or_default() += 1;
    }
    println!(
        "{} commands: median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}; over 1 ms: {slow:?}",
        times.len(),
        at(500),
        at(990),
        at(1000)
    );

    let mut criterion = Criterion::default().configure_from_args();
    criterion.bench_function("start the terminal game", |bench| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_sixmile"));
        program.args(["play", "--seed", "1"]).stdin(Stdio::null()).stdout(Stdio::null());
        bench.iter(|| assert!(program.status().is_ok_and(|status| status.success())));
    });
    criterion.bench_function("generate 40 by 30", |bench| {
        let mut seeds = 0..;
        bench.iter(|| seeds.next().map(sixmile::internals::generate));
    });
    criterion.bench_function("dig a level of 30 rooms", |bench| {
        let mut seeds = 0..;
        bench.iter(|| seeds.next().map(sixmile::internals::dig_a_level));
    });
    let mut brush = sixmile::internals::brush("500x500");
    let mut strokes = 0..;
    criterion.bench_function("a brush stroke on 500 by 500", |bench| bench.iter(|| strokes.next().map(&mut brush)));
    criterion.final_summary();
}
