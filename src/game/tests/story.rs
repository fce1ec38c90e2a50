//! Rumours, quests, factions, people and the larger threat.

use super::test_game::{TestGame, hex, kinds, rolls};
use crate::{
    content::{Danger, Gold},
    game::{
        describe,
        model::{
            Closing, CombatStep, Event, Factions, Meeting, PartyMap, Refusal, Regard, RollPurpose, SiteKnowledge,
            StoryEvent, StoryRefusal, Supplies,
        },
        rules::{country::factions, town::market::Market},
        view::LeadKind,
    },
};

const HOME: &str = r#""0606": (name: "Home", sites: [(kind: "village")])"#;
const MAUD: &str = r#"people: {"0606": [(name: "Maud", trade: "miller")]}"#;
const RIVALS: &str = r#"factions: [(name: "the Law", kind: "wardens", seat: "0606", leader: "A", rival: "the Band"), (name: "the Band", kind: "free-company", seat: "0602", leader: "B", rival: "the Law")]"#;

fn leads(game: &TestGame, kind: LeadKind) -> Vec<String> {
    describe::leads(&game.view()).iter().filter(|lead| lead.kind == kind).map(|lead| lead.to.to_string()).collect()
}

#[test]
fn a_near_rumour_is_a_hex_out_at_most_and_some_make_light_of_the_danger() {
    let more =
        format!(r#"start: "0606", hexes: {{{HOME}, "0603": (sites: [(kind: "den", name: "Far Den", lair: "ox")])}}"#);
    let mut astray = 0;
    let mut understated = 0;
    for seed in 0..60 {
        let mut game = TestGame::on(&vec![".".repeat(11); 11], &more, seed);
        let lead = describe::leads(&game.view()).remove(0);
        assert!(lead.kind == LeadKind::Rumour && (Danger::Home..=Danger::Border).contains(&lead.danger));
        understated += u32::from(lead.danger == Danger::Home);
        if lead.to != hex("0603") {
            astray += 1;
            assert!(kinds(&game.go(&lead.to.to_string(), &[])).contains(&"rumour_astray"));
        }
        assert_eq!(leads(&game, LeadKind::Rumour), ["0603"]);
        game.go("0603", &[]);
        assert_eq!((leads(&game, LeadKind::Rumour).len(), leads(&game, LeadKind::Lair).len()), (0, 1));
    }
    assert!((35..60).contains(&astray), "{astray} of 60");
    assert!((3..20).contains(&understated), "{understated} of 60");
}

#[test]
fn each_band_of_danger_is_announced_once() {
    let mut game = TestGame::of('.', "");
    assert!(game.go("0602", &[]).contains(&Event::Story(StoryEvent::DangerRose(Danger::Border))));
    assert_eq!(kinds(&game.go("0601", &[])), ["entered"]);
}

#[test]
fn a_quest_is_taken_done_and_paid_for_once_and_the_country_is_the_safer() {
    let mut game = TestGame::of(
        '.',
        &format!(
            r#"hexes: {{{HOME}, "0604": (sites: [(kind: "den", lair: "ox", gold: 0)])}}, {MAUD}, leads: [(to: "0101", text: "A"), (to: "0102", text: "B")]"#
        ),
    );
    game.play("accept 1", &[]);
    assert_eq!(
        (game.refusal("accept 1"), leads(&game, LeadKind::Quest)),
        (Refusal::Story(StoryRefusal::NoSuchQuest), vec!["0604".into()])
    );
    game.go("0604", &[]);
    assert_eq!(game.figure("navigate", "Encounter"), "15%");
    assert!(kinds(&game.clear_the_lair()).contains(&"quest_achieved"));
    assert_eq!(
        (game.figure("navigate", "Encounter"), leads(&game, LeadKind::Reward)),
        ("10%".into(), vec!["0606".into()])
    );
    let before = game.gold();
    assert!(kinds(&game.go("0606", &[])).contains(&"quest_finished"));
    assert_eq!(game.gold(), before + 100);
    game.go("0605", &[]);
    assert_eq!((kinds(&game.go("0606", &[])), game.view().quests_on_offer().count()), (vec!["returned"], 0));
}

#[test]
fn factions_take_ground_as_the_weeks_pass_and_remember_what_was_done() {
    let camp = r#""0602": (sites: [(kind: "camp", lair: "bandit")]), "0607": (sites: [(kind: "hamlet")]), "0603": (sites: [(kind: "well", text: "Old.")])"#;
    let mut game = TestGame::of('.', &format!("hexes: {{{HOME}, {camp}}}, {RIVALS}"));
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(400));
    assert_eq!(kinds(&game.obey("stay 14")).iter().filter(|&&kind| kind == "news").count(), 2);
    assert!(
        game.view().state.resource::<Factions>().states.iter().map(|faction| faction.holdings.len()).sum::<usize>() > 0
    );

    game.go("0601", &[]);
    game.beat(Meeting { creature: "bandit".into(), count: 1, lair: None, party_aware: true });
    let regards = |game: &TestGame| {
        [0, 1].map(|faction| factions::regard(&game.view().state.resource::<Factions>().states[faction]))
    };
    assert_eq!(regards(&game), [Regard::Warm, Regard::Enemy]);
    let plain =
        rolls(&TestGame::of('.', "").meet("bandit", 1, &[&[10; 5][..], &[3; 6]].concat()), RollPurpose::Reaction)[0]
            .modifier;
    let before = game.0.snapshot();
    assert_eq!(
        rolls(&game.meet("bandit", 1, &[&[10; 5][..], &[3; 6]].concat()), RollPurpose::Reaction)[0].modifier.0,
        plain.0 - 2
    );

    game.0.restore(before);
    game.go("0602", &[]);
    game.clear_the_lair();
    assert!(
        regards(&game) == [Regard::Friend, Regard::Sworn]
            && describe::factions(&game.view())[1].1.why.contains("the sack of")
    );
    game.go("0606", &[]);
    assert_eq!(Market::here(&game.view().state).unwrap().charge(Gold(100)), Gold(90));
}

#[test]
fn someone_who_was_talked_to_is_met_again_and_speaks_up() {
    let mut game = TestGame::meeting("thug", 1, [5, 5]);
    assert!(kinds(&game.play("talk", &[])).contains(&"introduced"));
    game.play("leave", &[]);
    let events = game.meet("thug", 1, &[&[10; 5][..], &[3; 6]].concat());
    assert!(
        events.contains(&Event::Story(StoryEvent::MetAgain { who: describe::people(&game.view())[0].name.clone() }))
    );
    assert_eq!(game.view().encounter().unwrap().mood, Some(crate::game::Mood::Unsure));
    assert!(rolls(&events, RollPurpose::Reaction)[0].modifier.0 >= 2);
}

#[test]
fn clues_come_in_any_order_and_lead_to_a_hidden_lair_whose_fall_wins() {
    let sites = r#""0605": (sites: [(kind: "well")]), "0603": (sites: [(kind: "well")]), "0604": (sites: [(kind: "den", lair: "ox")]), "0609": (sites: [(kind: "barrow", hidden: true, lair: "wight", text: "Cold.")])"#;
    let mut game = TestGame::of(
        '.',
        &format!(
            r#"hexes: {{{sites}}}, threat: (name: "the King", kind: "barrow-king", clues: ("0605", "0604", "0603"), lair: "0609")"#
        ),
    );
    assert!(kinds(&game.go("0609", &[])).contains(&"hinted"));
    assert!(!kinds(&game.go("0604", &[])).contains(&"clue"), "it is guarded");
    assert!(kinds(&game.clear_the_lair()).contains(&"clue"));
    game.answer_all();
    assert!(kinds(&game.go("0603", &[])).contains(&"looted"));
    game.answer_all();
    assert!(kinds(&game.go("0605", &[])).contains(&"clue"));
    assert_eq!(game.actor("1", |aldith| aldith.stats.attacks[0].make), crate::content::WeaponMaterial::Magic);
    assert_eq!(leads(&game, LeadKind::Threat), ["0609"]);
    while game.view().question().is_some() {
        game.obey(&game.choices()[0]);
    }
    game.go("0609", &[]);
    assert!(game.lair_here().is_none(), "it must still be searched for");
    let door = game.0.scenario().sites(hex("0609"))[0].reference(hex("0609"));
    game.party(|map: &mut PartyMap| map.sites.extend([(door, SiteKnowledge::Found)]));
    game.clear_the_lair();
    while game.view().question().is_some() {
        game.obey(&game.choices()[0]);
    }
    assert_eq!(game.view().closing(), Some(Closing::Won));
    game.obey("carry-on");
    assert!(
        leads(&game, LeadKind::Threat).is_empty()
            && !kinds(&game.run(CombatStep::TendTheDying, &[])).contains(&"threat_ended")
    );
}
