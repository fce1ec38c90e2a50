//! The threat's clock, its outposts, and the last fight.

use super::test_game::{TestGame, hex, kinds};
use crate::{
    content::{Condition, Content, Gold, Options, Reliance, StoryEffect, ThreatAct, Work},
    game::{
        describe,
        engine::Campaign,
        model::{
            BuildRefusal, Cast, Closing, FightEnding, Life, PartyMap, Refusal, Remains, Scenario, Side, StoryStep,
            Supplies, ThreatForm, ThreatState, TownRefusal,
        },
        view::LeadKind,
    },
};

/// Home is at 0606, the ally's village at 0102, and another village at 0610. A stage comes every ten days.
fn threatened(stages: &[ThreatAct]) -> TestGame {
    let stages: String = stages
        .iter()
        .chain(&[ThreatAct::TakeHome])
        .map(|act| format!(r#"(act: {act:?}, title: "It stirs", text: "At {{place}}."),"#))
        .collect();
    let mut game = TestGame::of(
        '.',
        &format!(
            r#"hexes: {{
                "0606": (name: "Home", sites: [(kind: "village")]), "0102": (name: "Far", sites: [(kind: "village")]), "0610": (name: "Near", sites: [(kind: "village")]),
                "1101": (sites: [(kind: "well", text: "Dry.")]), "1104": (sites: [(kind: "den", lair: "ox")]), "1108": (sites: [(kind: "den", lair: "ox")]),
                "1111": (sites: [(kind: "barrow", hidden: false, lair: "wight", text: "Cold.")])}},
            threat: (name: "the King", kind: "barrow-king", clues: ("1101", "1104", "1108"), lair: "1111", days_a_stage: 10, stages: [{stages}])"#
        ),
    );
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(9000));
    game
}

fn wait_until(game: &mut TestGame, day: u32) -> Vec<&'static str> {
    let mut told = Vec::new();
    while game.view().clock().day() < day && !game.view().is_over() {
        game.food(99);
        told.extend(kinds(&game.rigged("camp", &[6, 20, 6, 20, 6, 20, 6, 20, 6, 20, 6, 20])));
    }
    told
}

fn days_left(game: &TestGame) -> u32 {
    game.view().coming_stage().unwrap().days_left
}

#[test]
fn a_stage_is_foretold_comes_on_its_day_and_the_last_ends_the_campaign() {
    let mut game = threatened(&[ThreatAct::Prowl]);
    assert_eq!(describe::coming_stage(&game.view().coming_stage().unwrap()), "It stirs, in 10 days");
    assert!(wait_until(&mut game, 10).contains(&"stage_foretold"));
    assert_eq!(game.view().outposts().count(), 0);
    assert!(wait_until(&mut game, 11).contains(&"stage_came"));
    assert_eq!(game.view().outposts().count(), 1);
    wait_until(&mut game, 30);
    assert_eq!(game.view().closing(), Some(Closing::Fallen));
    assert_eq!(game.view().clock().day(), 21);
    game.obey("carry-on");
    assert!(!game.view().is_in_town());
    assert!(game.view().coming_stage().is_none());
}

#[test]
fn a_long_stay_is_broken_off_by_the_warning_of_a_stage() {
    let mut game = threatened(&[]);
    game.obey("stay 28");
    assert_eq!(days_left(&game), 5);
}

#[test]
fn a_sandbox_has_no_clock() {
    let scenario = threatened(&[]).0.scenario().clone();
    let options = Options { sandbox: true, ..scenario.content.rules.options };
    let mut game = TestGame(Campaign::begin(scenario, options).0);
    assert!(!wait_until(&mut game, 30).contains(&"stage_came"));
    assert!(game.view().coming_stage().is_none());
}

#[test]
fn scarcity_raises_prices_until_its_outpost_is_taken_which_also_puts_back_the_next_stage() {
    let mut game = threatened(&[ThreatAct::Scarcity]);
    let price_of_a_kit = |game: &mut TestGame| {
        let before = game.gold();
        game.obey("buy kit");
        before - game.gold()
    };
    wait_until(&mut game, 11);
    assert_eq!(price_of_a_kit(&mut game), 38);
    let (outpost, _) = game.view().outposts().next().unwrap();
    game.go(&outpost.to_string(), &[]);
    game.obey("choose 1");
    assert!(kinds(&game.win(FightEnding::Victory)).contains(&"outpost_taken"));
    assert_eq!(days_left(&game), 15);
    while game.view().question().is_some() || game.view().state.has_a_pressing_scene() {
        game.obey(&game.choices()[0]);
    }
    game.go("0606", &[]);
    assert_eq!(price_of_a_kit(&mut game), 25);
}

#[test]
fn prowlers_add_to_the_danger_near_their_outpost() {
    let mut game = threatened(&[ThreatAct::Prowl]);
    wait_until(&mut game, 11);
    let (outpost, _) = game.view().outposts().next().unwrap();
    game.go(&game.view().layout().neighbours(outpost)[0].to_string(), &[]);
    assert_eq!(game.figure("forage", "Encounter"), "25%");
}

#[test]
fn a_fallen_settlement_has_no_market_and_a_garrison_beats_off_the_attack_once() {
    let mut game = threatened(&[ThreatAct::TakeSettlement]);
    assert_eq!(game.view().coming_stage().unwrap().at, Some(hex("0610")));
    game.go("0610", &[]);
    game.obey("build garrison");
    assert!(wait_until(&mut game, 11).contains(&"stage_repelled"));
    assert_eq!(days_left(&game), 5);
    assert_eq!(
        describe::preview(&game.view(), &crate::game::Command::Build(Work::Garrison)).brief,
        Gold(4000).to_string()
    );
    wait_until(&mut game, 16);
    assert_eq!(game.refusal("stay 1"), Refusal::Town(TownRefusal::NoMarket));
    assert_eq!(game.refusal("build garrison"), Refusal::Build(BuildRefusal::Held));
}

/// Gives the threat's hit points, whether it is warded, and the number of foes.
fn last_fight(game: &mut TestGame) -> (i32, bool, usize) {
    let before = game.0.snapshot();
    game.go("1111", &[]);
    game.answer_all();
    game.obey("raid");
    let ward = Condition::Warded(game.view().content().campaign.reliances.of(Reliance::Ward).ward);
    let found =
        (game.hp("a"), game.actor("a", |king| king.has_condition(ward)), game.view().actors.side(Side::Foes).count());
    game.0.restore(before);
    found
}

#[test]
fn each_strand_that_is_cut_weakens_the_last_fight_and_shows_in_its_odds() {
    let mut game = threatened(&[]);
    let odds = |game: &TestGame| game.view().last_fight_odds().unwrap().total;
    let (hit_points, is_warded, foes) = last_fight(&mut game);
    let at_first = odds(&game);
    assert!(is_warded);
    assert_eq!(describe::last_fight(&game.view()).unwrap().0.value, "all but certain death");

    game.go("1108", &[]);
    game.clear_the_lair();
    game.answer_all();
    let (unwarded, is_warded, fewer) = last_fight(&mut game);
    assert!(!is_warded);
    assert!(unwarded < hit_points);
    assert_eq!(fewer, foes - 1, "its lieutenant is gone");
    let with_the_relic = odds(&game);
    assert!(with_the_relic < at_first);

    game.go("0102", &[]);
    game.answer_all();
    assert!(kinds(&game.obey("choose 1")).contains(&"ally_won"));
    game.answer_all();
    assert!(last_fight(&mut game).2 < fewer - 1);
    assert!(odds(&game) < with_the_relic);
}

#[test]
fn a_threat_from_version_one_has_one_lead_at_a_time_and_no_ward() {
    let mut game = threatened(&[]);
    game.party(|threat: &mut ThreatState| threat.form = ThreatForm::Trail);
    assert_eq!(game.view().leads().iter().filter(|lead| lead.kind == LeadKind::Threat).count(), 1);
    assert!(!kinds(&game.go("1108", &[])).contains(&"clue"));
    assert!(!last_fight(&mut game).1);
}

#[test]
fn a_slain_lieutenant_stays_dead_though_the_party_runs() {
    let mut game = threatened(&[]);
    let (_, _, foes) = last_fight(&mut game);
    game.go("1104", &[]);
    game.answer_all();
    game.obey("raid");
    let lieutenant = game.view().state.encounter.unwrap().leader.as_ref().unwrap().id.to_string();
    game.obey("fight");
    game.set_life(&lieutenant, Life::Dead(Remains::Lost));
    assert!(kinds(&game.win(FightEnding::Fled)).contains(&"leader_fell"));
    game.answer_all();
    assert_eq!(last_fight(&mut game).2, foes - 1);
}

#[test]
fn tracking_sends_the_retinue_away_scouting_allows_surprise_and_an_outpost_adds_hit_points() {
    let mut game = threatened(&[ThreatAct::Prowl]);
    let (hit_points, _, foes) = last_fight(&mut game);
    game.party(|map: &mut PartyMap| map.tracked.extend([hex("1111")]));
    assert!(last_fight(&mut game).2 < foes);
    wait_until(&mut game, 11);
    assert_eq!(last_fight(&mut game).0, hit_points * 220 / 200);

    for is_scouted in [false, true] {
        let before = game.0.snapshot();
        game.party(|map: &mut PartyMap| map.surveyed.extend(is_scouted.then_some(hex("1111"))));
        game.go("1111", &[]);
        game.answer_all();
        game.obey("raid");
        assert_eq!(game.actor("a", |king| king.state.surprised), is_scouted);
        game.0.restore(before);
    }
}

#[test]
fn a_leader_is_surprised_only_once() {
    let mut game = threatened(&[]);
    game.party(|map: &mut PartyMap| map.surveyed.extend([hex("1111")]));
    for is_surprised in [true, false] {
        game.go("1111", &[]);
        game.answer_all();
        game.obey("raid");
        assert_eq!(game.actor("a", |king| king.state.surprised), is_surprised);
        game.win(FightEnding::Fled);
    }
}

#[test]
fn a_peace_wins_the_campaign_with_its_own_ending() {
    let mut game = threatened(&[]);
    game.go("1111", &[]);
    game.answer_all();
    game.run(StoryStep::ApplyStoryEffect(StoryEffect::EndThreat("He sleeps.".into()), Cast::default()), &[]);
    game.answer_all();
    assert_eq!(game.view().closing(), Some(Closing::Won));
    assert_eq!(describe::ending(&game.view()).outcome.as_deref(), Some("He sleeps."));
}

#[test]
fn a_threat_that_relies_on_its_lieutenants_loses_hit_points_with_each() {
    let game = threatened(&[]);
    let mut custom = game.0.scenario().content.custom.clone();
    custom.retain(|source| source.name != "threats.ron");
    let scenario = Scenario { content: Content::with_custom(custom).unwrap(), ..game.0.scenario().clone() };
    let mut game = TestGame(Campaign::resume(scenario, game.0.snapshot()));
    let (whole, ..) = last_fight(&mut game);
    game.party(|threat: &mut ThreatState| threat.lieutenants_slain = [true; 3]);
    assert_eq!(last_fight(&mut game).0, whole * 120 / 220);
}
