//! Rumours, quests, factions, people and the larger threat.

use super::scene::{Scene, hex, kinds, rolls};
use crate::{
    content::{Danger, Gold},
    game::{
        Closing, Event, FactionId, LeadKind, Purpose, Refusal, Regard, character::Supplies, encounter::Meeting,
        steps::Step,
    },
};

const HOME: &str = r#""0606": (name: "Home", sites: [(kind: "village")])"#;
const MAUD: &str = r#"people: {"0606": [(name: "Maud", trade: "miller")]}"#;
const RIVALS: &str = r#"factions: [(name: "the Law", kind: "wardens", seat: "0606", leader: "A", rival: "the Band"), (name: "the Band", kind: "free-company", seat: "0602", leader: "B", rival: "the Law")]"#;

fn leads(scene: &Scene, kind: LeadKind) -> Vec<String> {
    scene.view().leads().iter().filter(|lead| lead.kind == kind).map(|lead| lead.to.to_string()).collect()
}

#[test]
fn some_rumours_are_a_hex_out_or_make_light_and_the_wrong_hex_points_to_the_right_one() {
    let more =
        format!(r#"start: "0606", hexes: {{{HOME}, "0601": (sites: [(kind: "den", name: "Far Den", lair: "ox")])}}"#);
    let (mut astray, mut understated) = (0, 0);
    for seed in 0..60 {
        let mut scene = Scene::on(&vec![".".repeat(11); 11], &more, seed);
        let lead = scene.view().leads().remove(0);
        assert!(lead.kind == LeadKind::Rumour && (Danger::Border..=Danger::Wild).contains(&lead.danger));
        understated += u32::from(lead.danger == Danger::Border);
        if lead.to != hex("0601") {
            astray += 1;
            assert!(kinds(&scene.go(&lead.to.to_string(), &[])).contains(&"rumour_astray"));
        }
        assert_eq!(leads(&scene, LeadKind::Rumour), ["0601"]);
        scene.go("0601", &[]);
        assert_eq!((leads(&scene, LeadKind::Rumour).len(), leads(&scene, LeadKind::Lair).len()), (0, 1));
    }
    assert!((3..20).contains(&astray) && (3..20).contains(&understated), "{astray} and {understated} of 60");
}

#[test]
fn each_band_of_danger_is_announced_once() {
    let mut scene = Scene::of('.', "");
    assert!(scene.go("0602", &[]).contains(&Event::Ventured(Danger::Border)));
    assert_eq!(kinds(&scene.go("0601", &[])), ["entered"]);
}

#[test]
fn a_quest_is_taken_done_and_paid_for_once_and_the_country_is_the_safer() {
    let mut scene = Scene::of(
        '.',
        &format!(
            r#"hexes: {{{HOME}, "0604": (sites: [(kind: "den", lair: "ox", gold: 0)])}}, {MAUD}, leads: [(to: "0101", text: "A"), (to: "0102", text: "B")]"#
        ),
    );
    scene.play("accept 1", &[]);
    assert_eq!(
        (scene.refusal("accept 1"), leads(&scene, LeadKind::Quest)),
        (Refusal::NoSuchQuest, vec!["0604".into()])
    );
    scene.go("0604", &[]);
    assert_eq!(scene.figure("navigate", "Encounter"), "15%");
    assert!(kinds(&scene.clear_the_lair()).contains(&"quest_achieved"));
    assert_eq!(
        (scene.figure("navigate", "Encounter"), leads(&scene, LeadKind::Reward)),
        ("10%".into(), vec!["0606".into()])
    );
    let before = scene.gold();
    assert!(kinds(&scene.go("0606", &[])).contains(&"quest_finished"));
    assert_eq!(scene.gold(), before + 100);
    scene.go("0605", &[]);
    assert_eq!((kinds(&scene.go("0606", &[])), scene.view().quests_on_offer().count()), (vec!["returned"], 0));
}

#[test]
fn factions_take_ground_as_the_weeks_pass_and_remember_what_was_done() {
    let camp = r#""0602": (sites: [(kind: "camp", lair: "bandit")]), "0607": (sites: [(kind: "hamlet")]), "0603": (sites: [(kind: "well", text: "Old.")])"#;
    let mut scene = Scene::of('.', &format!("hexes: {{{HOME}, {camp}}}, {RIVALS}"));
    scene.party(|supplies: &mut Supplies| supplies.gold = Gold(400));
    assert_eq!(kinds(&scene.obey("stay 14")).iter().filter(|&&kind| kind == "news").count(), 2);
    assert!(scene.view().saga.fortunes.iter().map(|fortunes| fortunes.holdings.len()).sum::<usize>() > 0);

    scene.go("0601", &[]);
    scene.beat(Meeting { creature: "bandit".into(), count: 1, lair: None, party_aware: true });
    let regards = |scene: &Scene| [0, 1].map(|faction| scene.view().saga.regard(FactionId(faction)));
    assert_eq!(regards(&scene), [Regard::Warm, Regard::Enemy]);
    let plain =
        rolls(&Scene::of('.', "").meet("bandit", 1, &[&[10; 5][..], &[3; 6]].concat()), Purpose::Reaction)[0].modifier;
    let before = scene.0.snapshot();
    assert_eq!(
        rolls(&scene.meet("bandit", 1, &[&[10; 5][..], &[3; 6]].concat()), Purpose::Reaction)[0].modifier.0,
        plain.0 - 2
    );

    scene.0.restore(before);
    scene.go("0602", &[]);
    scene.clear_the_lair();
    assert!(
        regards(&scene) == [Regard::Friend, Regard::Sworn] && scene.view().factions()[1].1.why.contains("the sack of")
    );
    scene.go("0606", &[]);
    assert_eq!(scene.view().town().unwrap().market.charge(Gold(100)), Gold(90));
}

#[test]
fn someone_who_was_talked_to_is_met_again_and_speaks_up() {
    let mut scene = Scene::meeting("thug", 1, [5, 5]);
    assert!(kinds(&scene.play("talk", &[])).contains(&"introduced"));
    scene.play("leave", &[]);
    let events = scene.meet("thug", 1, &[&[10; 5][..], &[3; 6]].concat());
    assert!(events.contains(&Event::MetAgain { who: scene.view().people()[0].name.clone() }));
    assert_eq!(scene.view().met().unwrap().mood, Some(crate::game::Mood::Unsure));
    assert!(rolls(&events, Purpose::Reaction)[0].modifier.0 >= 2);
}

#[test]
fn clues_come_in_order_and_lead_to_a_hidden_lair_whose_fall_wins() {
    let sites = r#""0605": (sites: [(kind: "well")]), "0603": (sites: [(kind: "well")]), "0604": (sites: [(kind: "den", lair: "ox")]), "0609": (sites: [(kind: "barrow", hidden: true, lair: "wight", text: "Cold.")])"#;
    let mut scene = Scene::of(
        '.',
        &format!(
            r#"hexes: {{{sites}}}, threat: (name: "the King", kind: "barrow-king", clues: ("0605", "0604", "0603"), lair: "0609")"#
        ),
    );
    assert!(!kinds(&scene.go("0603", &[])).contains(&"clue") && kinds(&scene.go("0609", &[])).contains(&"hinted"));
    assert!(kinds(&scene.go("0605", &[])).contains(&"clue"));
    assert!(!kinds(&scene.go("0604", &[])).contains(&"clue"), "it is guarded");
    assert!(kinds(&scene.clear_the_lair()).contains(&"clue"));
    assert!(kinds(&scene.go("0603", &[])).contains(&"looted"));
    assert_eq!(scene.actor("1", |aldith| aldith.prowess.attacks[0].make), crate::content::Make::Magic);
    assert_eq!(leads(&scene, LeadKind::Threat), ["0609"]);
    while scene.view().prompt().is_some() {
        scene.obey(&scene.choices()[0]);
    }
    scene.go("0609", &[]);
    scene.clear_the_lair();
    while scene.view().prompt().is_some() {
        scene.obey(&scene.choices()[0]);
    }
    assert_eq!(scene.view().closing(), Some(Closing::Won));
    scene.obey("carry-on");
    assert!(
        leads(&scene, LeadKind::Threat).is_empty() && !kinds(&scene.run(Step::Tend, &[])).contains(&"threat_ended")
    );
}
