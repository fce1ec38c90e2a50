//! This benchmark runs thousands of play-tests to measure their speed and the game's balance, and as a soak test. See
//! `docs/figures.md`. Name any of `speed`, `save`, `publishing`, `keys`, `sharing`, `balance`, `stories` and `soak` to run only those.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use serde_json::Value;
use sixmile::internals::stories::{Story, unreached_scenes};

const PRESETS: [&str; 6] = ["borderland", "heartland", "isles", "frozen-north", "desert-marches", "fever-coast"];
const STYLES: [&str; 4] = ["cautious", "bold", "explorer", "rush"];

fn program(line: &str) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_sixmile"));
    program.args(line.split(' ')).stdin(Stdio::null()).stderr(Stdio::null());
    program
}

fn run(line: &str) -> Vec<u8> {
    let output = program(line).output().expect("the program starts");
    assert!(output.status.success(), "sixmile {line}");
    output.stdout
}

fn simulate(line: &str) -> Value {
    serde_json::from_slice(&run(&format!("simulate {line} --seed 1 --json"))).expect("the report is JSON")
}

/// Gives the time and the peak memory of a command. The memory is known only on Linux.
fn watched(line: &str) -> (Duration, String) {
    let start = Instant::now();
    let mut child = program(line).stdout(Stdio::null()).spawn().expect("the program starts");
    let mut peak = String::new();
    while child.try_wait().expect("it can be waited for").is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or(peak, |size| size.trim().into());
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().is_ok_and(|status| status.success()), "sixmile {line}");
    (start.elapsed(), peak)
}

fn speed() {
    run("generate --size 40x30 --seed 1 -o usual.ron");
    for (runs, days) in [(100, 30), (1000, 30), (10_000, 30), (100, 300)] {
        let (time, peak) = watched(&format!("simulate usual.ron --seed 1 --runs {runs} --days {days}"));
        println!("{runs} runs of {days} days: {time:.2?}, {peak}");
    }
}

fn publishing() {
    let small = (1..=10).flat_map(|seed| [("40x30", seed, "pdf"), ("40x30", seed, "html")]);
    for (size, seed, format) in small.chain([("126x95", 1, "html"), ("200x200", 1, "pdf")]) {
        let file = format!("{size}-{seed}.{format}");
        let (time, peak) = watched(&format!("generate --size {size} --seed {seed} -o {file}"));
        let bytes = fs::read(&file).expect("it was written");
        let pages = bytes.windows(9).filter(|window| window == b"/MediaBox").count();
        println!("{file}: {:.2} MB, {pages} pages, {time:.2?}, {peak}", bytes.len() as f64 / 1e6);
    }
}

fn keys() {
    fs::write("bare.ron", format!("(version: 2, terrain: {:?})", vec![".".repeat(200); 100])).expect("there is room");
    for entries in [2_000, 20_000] {
        let entry = |number| {
            let (column, row) = (1 + number / 100, 1 + number % 100);
            format!(
                "## {column:02}.{row:02} Tower {number}\n\n> A *black* tower.\n\n2d6 orcs hold it, and fear the one at 01.01.\n\n"
            )
        };
        fs::write("key.md", (0..entries).map(entry).collect::<String>()).expect("there is room");
        println!("a key of {entries} entries: {:.2?}", watched("check bare.ron --key key.md").0);
    }
}

fn sharing() {
    println!("{:?}", sixmile::internals::sharing::share_with(20, "200x200", Path::new("notes.ron")));
}

fn save() {
    let path = Path::new("old.sixmile");
    let hand_over = sixmile::internals::play_for(5 * 365, path);
    let median = |work: &dyn Fn()| {
        let mut times = [(); 5].map(|()| {
            let start = Instant::now();
            work();
            start.elapsed()
        });
        times.sort();
        times[2]
    };
    let load = median(&|| drop(sixmile::Campaign::load(path).expect("it was just saved")));
    println!(
        "five years, {} kB: loads in {load:.0?}; an autosave takes {:.1?} of the frame",
        path.metadata().map_or(0, |file| file.len() / 1000),
        median(&hand_over)
    );
}

/// Play-tests the ready-made party on the shipped regions and on twenty generated ones.
fn balance() {
    let shipped = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).into_iter().flatten().flatten();
    let mut maps: Vec<_> = shipped
        .filter_map(|map| fs::copy(map.path(), map.file_name()).ok().and(map.file_name().into_string().ok()))
        .collect();
    for seed in 1..=20 {
        run(&format!("generate --size 40x30 --seed {seed} -o {seed}.ron"));
        maps.push(format!("{seed}.ron"));
    }
    let styles = ["cautious", "bold", "rush"].map(|style| format!("--style {style} --days 250"));
    let forbidden = ["scout", "search", "track", "navigate", "forage --without hunt"]
        .map(|task| format!("--without {task} --days 250"));
    for terms in ["--days 30".into(), "--just-close --days 250".into()].into_iter().chain(styles).chain(forbidden) {
        let reports: Vec<_> = maps.iter().map(|map| simulate(&format!("{map} --runs 40 {terms}"))).collect();
        println!("{terms}, 40 runs on each of {} regions: mean, median, least, most", maps.len());
        for measure in [
            "survived",
            "any_death",
            "deaths",
            "xp",
            "first_level",
            "turns_lost",
            "dull_days",
            "rounds",
            "fights_with_a_stake",
            "threat_ended",
            "day_won",
            "home_fell",
            "levels_gained",
            "longest_wait_for_a_level",
            "xp_from_feats",
            "gold_spent",
        ] {
            let mut values: Vec<_> =
                reports.iter().filter_map(|report| report["figures"][measure]["value"].as_f64()).collect();
            values.sort_by(f64::total_cmp);
            let count = values.len();
            if count == 0 {
                continue;
            }
            let mean = values.iter().sum::<f64>() / values.len() as f64;
            println!(
                "  {measure:25}{mean:10.3}{:10.3}{:10.3}{:10.3}  of {count}",
                values[count / 2],
                values[0],
                values[count - 1]
            );
        }
    }
}

/// Measures the journals of thirty pairs of campaigns, and which scenes a thousand reach.
fn stories() {
    let pairs = (1..=30).map(|seed| {
        let preset = PRESETS[seed as usize % PRESETS.len()];
        let first = Story::told(seed, preset, None);
        [Story::told(seed + 100, preset, Some(&first)), first]
    });
    let pairs: Vec<_> = pairs.collect();
    let all = || pairs.iter().flatten();
    let first_months: usize = all().filter_map(|story| story.words_in_each_month().next()).sum();
    let longest = all().flat_map(Story::words_in_each_month).max().unwrap_or(0);
    println!(
        "words in the first month: mean {}; in the longest of all months: {longest}",
        first_months / all().count()
    );
    println!("long sentences repeated within a month: {:?}", all().flat_map(Story::repeats).collect::<Vec<_>>());
    let shares: Vec<_> = pairs
        .iter()
        .map(|[second, first]| second.shared_with(first))
        .map(|(shared, of)| shared.len() as f64 / of.max(1) as f64)
        .collect();
    let most = shares.iter().copied().fold(0.0, f64::max);
    println!(
        "of a second campaign's, seen in the first: mean {:.3}, most {most:.3}",
        shares.iter().sum::<f64>() / shares.len() as f64
    );
    let total = |count: fn(&Story) -> u32| f64::from(all().map(count).sum::<u32>());
    let recalls = total(|story| story.late_recalls);
    println!(
        "after day 20, scenes that follow from something: {:.3} of all, {:.3} of those that are not a place's own",
        recalls / total(|story| story.late_scenes),
        recalls / total(|story| story.late_happenings)
    );
    let (unreached, of) = unreached_scenes(1000, &PRESETS);
    println!("{} of {of} scenes are reached by none of 1,000 campaigns: {}", unreached.len(), unreached.join(" "));
}

/// Plays 10,000 campaigns that cover every preset, party size, level and style.
fn soak() {
    let mut played = 0;
    for case in 0..400 {
        let size = ["1x1", "3x2", "8x8", "20x15", "40x30", "70x9", "60x60"][case % 7];
        let preset = PRESETS[case / 7 % 6];
        let steps = [
            format!("generate --size {size} --preset {preset} --seed {case} -o soak.ron"),
            format!(
                "play soak.ron --seed {case} --roll-party {} --level {} --save soak.sixmile",
                1 + case % 6,
                [1, 1, 2, 3, 4, 5, 7, 9, 11, 14, 2][case % 11]
            ),
        ];
        for step in &steps {
            run(step);
        }
        let terms = format!("soak.sixmile --style {} --runs 25 --days 150", STYLES[case / 6 % STYLES.len()]);
        let report = simulate(&terms);
        assert!(report["stalled"] == 0, "a stall: {steps:?}, {terms}, run {}", report["worst_run"]);
        played += report["runs"].as_u64().unwrap_or(0);
    }
    println!("{played} campaigns, with no panic and no stall");
}

fn main() {
    let folder = tempfile::tempdir().and_then(|folder| std::env::set_current_dir(&folder).map(|()| folder));
    let _folder = folder.expect("there is room for a temporary folder");
    let named = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    for (name, part) in [
        ("speed", speed as fn()),
        ("save", save),
        ("publishing", publishing),
        ("keys", keys),
        ("sharing", sharing),
        ("balance", balance),
        ("stories", stories),
        ("soak", soak),
    ] {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}
