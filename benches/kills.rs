//! This benchmark kills the game at random moments while it saves, and opens the files that are left. See
//! `docs/formats.md`.

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;
use sixmile::{Campaign, Region};

const KILLS: u32 = 200;

fn start(line: &str, input: impl Into<Stdio>) -> Child {
    let mut program = Command::new(env!("CARGO_BIN_EXE_sixmile"));
    let replies = fs::File::create("replies").expect("the folder can be written");
    program
        .args(line.split(' '))
        .stdin(input)
        .stdout(replies)
        .stderr(Stdio::null())
        .spawn()
        .expect("the program starts")
}

/// Kills the program, and returns whether it left a temporary file, which shows that it was in the middle of a write.
fn kill(mut program: Child) -> bool {
    program.kill().and_then(|()| program.wait()).expect("it can be killed");
    let drafts = drafts();
    for draft in &drafts {
        _ = fs::remove_file(draft.path());
    }
    !drafts.is_empty()
}

fn drafts() -> Vec<fs::DirEntry> {
    fs::read_dir(".")
        .into_iter()
        .flatten()
        .flatten()
        .filter(|file| file.file_name().to_string_lossy().starts_with(".tmp"))
        .collect()
}

fn gold(state: &Value) -> u64 {
    state["supplies"]["gold"].as_u64().expect("a state has gold")
}

/// Each command adds a coin, so the purse counts the commands that a save holds.
fn campaign(mut microseconds: impl FnMut(u32) -> Duration) {
    fs::write("orders", "rule gold +1\n".repeat(100_000)).expect("the folder can be written");
    Campaign::new(&Region::shipped(), 1).save("game").expect("the folder can be written");
    let mut caught = 0;
    for _ in 0..KILLS {
        let game = start("play game --save game --json", fs::File::open("orders").expect("it was just written"));
        while !fs::read_to_string("replies").is_ok_and(|replies| replies.contains('\n')) {}
        sleep(microseconds(30_000));
        caught += u32::from(kill(game));
        let replies = fs::read("replies").expect("it was just written");
        let told = replies
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice::<Value>(line).ok())
            .next_back()
            .expect("it had replied");
        let saved = serde_json::from_str(&Campaign::load("game").expect("the save opens").view().to_json())
            .expect("it is JSON");
        assert!(gold(&saved) >= gold(&told["state"]), "the save has all that the player was told");
    }
    println!(
        "a campaign, killed {KILLS} times, {caught} of them in the middle of a write: it always opened, with nothing lost"
    );
}

fn region(mut microseconds: impl FnMut(u32) -> Duration) {
    let generate = |seed| start(&format!("generate --size 60x60 --seed {seed} -o region.ron"), Stdio::null());
    generate(0).wait().expect("it can be waited for");
    let mut caught = 0;
    for seed in 0..KILLS {
        let program = generate(seed);
        let began = Instant::now();
        while drafts().is_empty() && began.elapsed() < Duration::from_secs(1) {}
        sleep(microseconds(1_000));
        caught += u32::from(kill(program));
        Region::load("region.ron").expect("the region opens");
    }
    println!("a region, killed {KILLS} times, {caught} of them in the middle of a write: it always opened");
}

fn main() {
    let folder = tempfile::tempdir().expect("there is room for a temporary folder");
    std::env::set_current_dir(&folder).expect("it was just made");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut microseconds = |most: u32| Duration::from_micros((rng.next_u32() % most).into());
    campaign(&mut microseconds);
    region(&mut microseconds);
}
