//! These tests run whole play-tests, each on a small map that is made to show one thing.

use super::*;
use crate::{content::Content, files, playtest::TaskSet, source::Source};

const BRIEF: PlaytestSettings = PlaytestSettings {
    runs: 20,
    days: 12,
    style: Style::Cautious,
    to: None,
    seed: 1,
    without: TaskSet::NONE,
    just_closes: false,
};

fn playtest_of(scenario: Scenario, brief: PlaytestSettings) -> Playtest {
    let departure = StartingParty::Premade(scenario.content.rules.options);
    Playtest::new(brief, scenario, departure).unwrap()
}

fn on(map: &str, brief: PlaytestSettings) -> Playtest {
    let content = Content::built_in();
    let text = format!(r#"(version: 1, stock: false, start: "0101", {map})"#);
    let playtest = playtest_of(
        Scenario::new(files::read_region(&Source::new("map.ron", text), &content).unwrap().region, &content, 1),
        brief,
    );
    playtest.run(|| {});
    playtest
}

fn shipped(brief: PlaytestSettings) -> Playtest {
    let content = Content::built_in();
    playtest_of(Scenario::new(files::shipped_map(&content).unwrap().region, &content, 1).stocked(), brief)
}

fn to(hex: &str) -> PlaytestSettings {
    PlaytestSettings { to: Some(hex.parse().unwrap()), ..BRIEF }
}

fn warned(playtest: &Playtest, kind: &str) -> Vec<String> {
    playtest
        .report()
        .warnings
        .iter()
        .filter(|warning| warning.kind == kind)
        .map(|warning| warning.hex.to_string())
        .collect()
}

#[test]
fn a_seed_gives_the_same_tally_on_any_number_of_cores() {
    let [alone, together] = [1, 3].map(|cores| {
        let playtest = shipped(PlaytestSettings { runs: 9, ..BRIEF });
        rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap().install(|| playtest.run(|| {}));
        playtest.tally().clone()
    });
    assert!(alone.runs == 9 && alone == together);
}

#[test]
fn a_test_that_is_stopped_reports_what_it_has() {
    let playtest = shipped(PlaytestSettings { runs: MOST_RUNS, days: 2, ..BRIEF });
    playtest.run(|| playtest.stop());
    let report = playtest.report();
    assert!((1..MOST_RUNS).contains(&report.runs) && report.to_string().contains("stopped short"));
}

#[test]
fn no_style_stalls_and_each_fights_and_earns() {
    for &style in <Style as strum::VariantArray>::VARIANTS {
        let playtest = shipped(PlaytestSettings { runs: 6, days: 40, style, ..BRIEF });
        playtest.run(|| {});
        let figures = playtest.report().figures;
        assert!(
            playtest.tally().stalled == 0 && figures[&Measure::Fights].value > 0.0 && figures[&Measure::Xp].value > 0.0,
            "{style}"
        );
    }
}

#[test]
fn a_killer_next_to_home_is_named_and_its_worst_run_can_be_read() {
    let map = r#"terrain: [".s."], hexes: {"0101": (sites: [(kind: "village")]), "0201": (hazard: "pit")}"#;
    let pit = r#"{"pit": (name: "pit", icon: "rock", grade: Rough, terrains: [], met: ["A pit."], passed: ["Over."], failed: ["Down."],
        harm: Injury(victims: All, avoid: Check(Strength, Hard), damage: "10d20"))}"#;
    let content = Content::with_custom(vec![Source::new("hazards.ron", pit)]).unwrap();
    let region = files::read_region(
        &Source::new("map.ron", format!(r#"(version: 1, stock: false, start: "0101", {map})"#)),
        &content,
    )
    .unwrap()
    .region;
    let playtest = playtest_of(Scenario::new(region, &content, 1), PlaytestSettings { runs: 60, ..to("0301") });
    playtest.run(|| {});
    let report = playtest.report();
    assert!(
        report.warnings.iter().any(|warning| warning.text.contains("0201") && warning.text.contains("1 hex from home")),
        "{report}"
    );
    let journal = playtest.journal_of(report.worst_run.unwrap());
    assert!(journal.search("dead").chain(journal.search("dies")).count() > 0);
}

#[test]
fn an_island_cannot_be_walked_to_and_prose_is_not_tested() {
    let playtest = on(
        r#"terrain: ["..~."], hexes: {"0201": (text: "A hymn on the wind."), "0401": (sites: [(kind: "village")])}"#,
        to("0401"),
    );
    assert_eq!(
        (warned(&playtest, "unreachable"), playtest.report().untested),
        (vec!["0401".into(); 2], vec!["0201".parse().unwrap()])
    );
}

#[test]
fn a_long_desert_is_hungry_and_a_long_plain_is_dull() {
    for (letter, length, warning) in [("d", 12, "no_food"), (".", 30, "nothing_to_find")] {
        let settings = PlaytestSettings { days: 30, ..to(&format!("{length}01")) };
        let playtest = on(&format!(r#"terrain: ["{}"]"#, letter.repeat(length)), settings);
        assert_eq!(warned(&playtest, warning).len(), 1, "{warning}");
    }
}

#[test]
fn intervals_match_worked_figures() {
    let share = Estimate::share(10, 100).unwrap();
    let median = Estimate::median((1..=100).map(|day| (day, 1)), 100).unwrap();
    assert_eq!([share.low, share.high].map(|end| (end * 1000.0).round()), [55.0, 174.0]);
    assert_eq!([median.low, median.value, median.high], [41.0, 50.0, 60.0]);
}
