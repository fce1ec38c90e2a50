//! How long a command and the terminal game's start take. See `docs/speed.md`.

use std::{
    process::Stdio,
    time::{Duration, Instant},
};

use criterion::Criterion;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use sixmile::{Campaign, Region};

/// The time of each command in 200 campaigns of random legal play, journal and next choices included.
fn command_times(region: &Region) -> Vec<(Duration, String)> {
    let mut times = Vec::new();
    for seed in 0..200 {
        let (mut campaign, mut rng) = (Campaign::new(region, seed), Xoshiro256PlusPlus::seed_from_u64(seed));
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

fn main() {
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
    criterion.final_summary();
}
