//! `sixmile simulate`.

use serde_json::Value;

use crate::support::Desk;

fn desk() -> Desk {
    Desk::with("map.ron", include_str!("../maps/harrow-marches.ron"))
}

#[test]
fn a_journey_is_reported_with_intervals_and_the_same_each_time() {
    let desk = desk();
    let line = "simulate map.ron --runs 12 --level 3 --to 0807 --seed 4 --json";
    let report: Value = serde_json::from_str(&desk.ok(line)).unwrap();
    let [low, value, high] = ["low", "value", "high"].map(|part| report["figures"]["arrived"][part].as_f64().unwrap());
    assert!(
        report["runs"] == 12
            && low < value
            && value <= high
            && report["figures"]["days_to_arrive"]["value"].is_number()
    );
    assert_eq!(report, serde_json::from_str::<Value>(&desk.ok(line)).unwrap());
}

#[test]
fn a_save_gives_the_party_and_a_run_reads_as_a_journal() {
    let desk = desk();
    let party = desk.play("map.ron --roll-party 2 --seed 3 --save game", "").remove(0);
    let journal = desk.ok("simulate game --days 9 --seed 1 --journal 2");
    assert!(
        journal.contains(party["state"]["party"][0]["name"].as_str().unwrap()) && !journal.contains("Aldith"),
        "{journal}"
    );
    assert!(desk.refusal("simulate game --level 3").contains("its own party"));
}

#[test]
fn what_is_out_of_range_is_refused() {
    for (flags, cause) in [
        ("--runs 0", "1..=1000000"),
        ("--runs 1000001", "1..=1000000"),
        ("--days 3651", "1..=3650"),
        ("--to 9999", "9999 is not on the map"),
        ("--style rash", "cautious, bold, explorer"),
    ] {
        assert!(desk().refusal(&format!("simulate map.ron {flags}")).contains(cause), "{flags}");
    }
}
