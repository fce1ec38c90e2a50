//! Whole campaigns of random legal play.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use sixmile::{Campaign, Command, Region};

const CAMPAIGNS: u64 = 200;
const COMMANDS_EACH: usize = 120;
/// Of this many commands in a row, at least one must move the clock or the round on.
const PATIENCE: usize = 60;

/// Any choice can be picked, but those that advance the game are picked more often.
fn choose(campaign: &Campaign, rng: &mut Xoshiro256PlusPlus) -> Option<Command> {
    let choices = campaign.view().choices();
    let onward = ["move", "cross", "raid", "find-way", "attack", "shoot", "cast", "declare"];
    let bold: Vec<_> = choices
        .iter()
        .filter(|choice| onward.iter().any(|verb| choice.to_string().starts_with(verb)))
        .cloned()
        .collect();
    let from = if !bold.is_empty() && rng.next_u32().is_multiple_of(2) { bold } else { choices };
    from.get(rng.next_u32() as usize % from.len().max(1)).cloned()
}

#[test]
fn random_play_never_panics_stalls_or_has_an_offer_refused() {
    let region = Region::shipped();
    let mut kinds = BTreeSet::new();
    for seed in 0..CAMPAIGNS {
        let mut campaign = Campaign::new(&region, seed);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut idle = 0;
        for _ in 0..COMMANDS_EACH {
            let Some(command) = choose(&campaign, &mut rng) else {
                assert!(campaign.view().to_json().contains(r#""over":true"#), "seed {seed} offers nothing");
                break;
            };
            assert_eq!(command.to_string().parse(), Ok(command.clone()));
            let events =
                campaign.submit(&command).unwrap_or_else(|refusal| panic!("seed {seed}, {command}: {refusal}"));
            idle = if events.iter().any(|event| event.kind() == "heading") { 0 } else { idle + 1 };
            assert!(idle < PATIENCE, "seed {seed} has stalled");
            assert!(events.iter().all(|event| !event.text().is_empty() && !event.text().contains('{')), "{events:?}");
            kinds.extend(events.iter().map(|event| event.kind().to_owned()));
        }
    }
    for kind in
        ["became_lost", "hazard_failed", "cast", "splintered", "fell", "died", "bound", "lair_cleared", "starving"]
    {
        assert!(kinds.contains(kind), "no campaign got as far as {kind}");
    }
}

#[test]
fn saving_and_reloading_at_random_points_changes_nothing() {
    let region = Region::shipped();
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
    let mut saved_before = BTreeSet::new();
    for seed in 0..20 {
        let [mut unbroken, mut broken] = [(); 2].map(|()| Campaign::new(&region, seed));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..COMMANDS_EACH {
            let Some(command) = choose(&unbroken, &mut rng) else { break };
            let verb = command.to_string().split(' ').next().unwrap().to_owned();
            if saved_before.insert(verb) || rng.next_u32().is_multiple_of(25) {
                broken.save(&first).unwrap();
                broken = Campaign::load(&first).unwrap();
            }
            assert_eq!(broken.submit(&command), unbroken.submit(&command), "seed {seed}");
        }
        unbroken.save(&first).unwrap();
        broken.save(&second).unwrap();
        let [ours, theirs] = [&first, &second].map(|path| std::fs::read_to_string(path).unwrap());
        assert_eq!(ours.split(',').zip(theirs.split(',')).find(|(a, b)| a != b), None, "seed {seed}");
        assert_eq!(ours.len(), theirs.len());
    }
    for verb in ["move", "leave", "ready", "attack", "endure", "bind"] {
        assert!(saved_before.contains(verb), "no save was made before {verb}");
    }
}
