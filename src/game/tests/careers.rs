//! Experience for feats and for treasure, and who follows the dead.

use super::scene::{Scene, hex, kinds};
use crate::{
    content::{Ability, Boon, Gold, Skill},
    game::{
        Closing, Event, LeadKind, Merit, Mode, Refusal,
        character::Feat,
        gear::{Haul, Measure},
        steps::Step,
    },
};

const HOME: &str = r#""0606": (sites: [(kind: "village")])"#;

fn shares(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| if let Event::Earned { share, .. } = event { Some(*share) } else { None })
        .collect()
}

#[test]
fn a_feat_is_one_three_or_ten_in_a_thousand_of_the_levels_spans() {
    // The spans are 2,000, 1,500, 2,500 and 2,400.
    for (feat, share) in [(Feat::Hazard, 2), (Feat::Lair, 6), (Feat::Quest, 21)] {
        let mut scene = Scene::of('.', "");
        assert_eq!(shares(&scene.run(Step::Earn(Merit::Feat(feat)), &[])), [share]);
        assert_eq!(scene.xp("1"), 2500 + share + share / 10, "strength adds a tenth");
    }
}

#[test]
fn a_rumour_confirmed_and_a_notable_place_each_pay_once() {
    let mut scene = Scene::of(
        '.',
        r#"hexes: {"0605": (sites: [(kind: "well", text: "Old.")])}, leads: [(to: "0605", text: "A well")]"#,
    );
    assert_eq!(shares(&scene.go("0605", &[])), [6, 2]);
    scene.go("0606", &[]);
    assert!(shares(&scene.go("0605", &[])).is_empty());
}

#[test]
fn treasure_earns_once_on_reaching_a_settlement_and_sales_earn_nothing() {
    let mut scene = Scene::of('.', &format!("hexes: {{{HOME}}}"));
    scene.go("0605", &[]);
    scene.run(Step::Gain(Boon::Gold("1d100".parse().unwrap())), &[100]);
    scene.run(Step::Gather(Haul(vec![("garnet".into(), Measure::Whole)])), &[]);
    scene.play("drop 100 gp", &[]);
    assert_eq!(scene.xp("1"), 2500);
    assert_eq!(shares(&scene.go("0606", &[])), [160 / 4], "40 of what was dropped was treasure");

    let garnet = scene
        .view()
        .company
        .iter()
        .flat_map(|actor| actor.things())
        .find(|thing| thing.kind.as_str() == "garnet")
        .unwrap()
        .id;
    assert!(shares(&scene.play(&format!("sell {garnet}"), &[])).is_empty());
    scene.go("0605", &[]);
    scene.play(&format!("take {}", scene.view().ground()[0].id), &[]);
    assert_eq!(shares(&scene.go("0606", &[])), [40 / 4]);
    scene.go("0605", &[]);
    assert!(shares(&scene.go("0606", &[])).is_empty());
}

#[test]
fn an_heir_has_four_fifths_of_the_experience_nine_tenths_of_the_money_and_all_that_is_enchanted() {
    let mut scene = Scene::in_a("village", 400);
    assert_eq!(scene.refusal("heir 2 1"), Refusal::NotVacant);
    scene.play("rule 2 hp -40", &[]);
    scene.play("heir 2 fighter 15 9 9 9 9 9 Tom “Twice” Reed", &[]);
    assert_eq!((scene.xp("2"), scene.gold()), (2000, 390));
    assert_eq!(scene.actor("2", |heir| heir.name.to_string()), "Tom “Twice” Reed");
    assert!(scene.actor("2", |heir| heir.things().iter().any(|thing| thing.kind.as_str() == "healing-potion")));
    assert_eq!(scene.view().ground().iter().map(|thing| thing.kind.as_str()).collect::<Vec<_>>(), ["mace", "chain"]);
    scene.play("learn foraging", &[]);
    scene.play("advance", &[5]);
    assert_eq!(scene.actor("2", |heir| (heir.prowess.level, heir.hit_points.most)), (2, 13));
    let kit = scene.actor("2", |heir| heir.things()[0].id);
    scene.play(&format!("sell {kit}"), &[]);
    assert_eq!(scene.gold(), 390);
}

#[test]
fn away_from_a_settlement_there_is_only_a_stranger_who_inherits_nothing() {
    let mut scene = Scene::of('.', "");
    scene.play("rule 2 hp -40", &[]);
    assert_eq!(scene.refusal("heir 2 1"), Refusal::NoHeirHere);
    assert_eq!(scene.refusal("stranger 2 elf 9 3 9 9 9 9 Dim"), Refusal::ClassBarred("intelligence 9".into()));
    let events = scene.play("stranger 2 1", &[]);
    let Some(Event::Succeeded { class, forfeit, brought, .. }) = events.first() else { panic!("{events:?}") };
    assert_eq!((class.as_str(), *forfeit, scene.gold()), ("cleric", Gold(15), 45 + brought.0));
    assert_eq!(scene.view().ground().len(), 3);
}

#[test]
fn a_seat_has_a_strangers_treasure_again_only_after_a_level_is_gained() {
    let mut scene = Scene::of('.', "");
    let mut die = |gain: &str| {
        scene.obey(gain);
        scene.answer_all();
        scene.obey("rule 1 hp -90");
        let about = scene.view().preview(&crate::game::Command::parse("stranger 1 1", |_| None).unwrap()).about;
        scene.obey("stranger 1 1");
        about.contains("may bring")
    };
    assert_eq!([die("roll d6"), die("roll d6"), die("roll d6")], [true, false, false]);
    scene.answer_all();
    scene.obey("rule 1 xp +3000");
    scene.answer_all();
    assert!(
        scene.view().ledger.windfall_is_due("1".parse().unwrap(), scene.actor("1", |actor| actor.prowess.level as u8))
    );
}

#[test]
fn a_retainer_steps_up_only_if_the_pool_covers_their_experience() {
    let mut scene = Scene::in_a("village", 400);
    scene.play("hire 1", &[]);
    scene.play("rule 1 hp -40", &[]);
    scene.change("7", |retainer| retainer.career.xp = 2001);
    assert_eq!(scene.refusal("promote 1 7"), Refusal::TooSeasoned);
    scene.change("7", |retainer| retainer.career.xp = 500);
    let name = scene.actor("7", |retainer| retainer.name.clone());
    scene.play("promote 1 7", &[]);
    assert_eq!(scene.actor("1", |actor| (actor.name.clone(), actor.loyalty())), (name, None));
    assert_eq!((scene.xp("1"), scene.view().company.len()), (2000, 4));
}

#[test]
fn after_a_total_loss_a_new_party_finds_what_is_left() {
    let mut scene = Scene::of('.', &format!("hexes: {{{HOME}}}"));
    scene.go("0604", &[]);
    assert_eq!(scene.refusal("new-party"), Refusal::NotClosed);
    for seat in 1..=4 {
        scene.play(&format!("rule {seat} hp -40"), &[]);
    }
    assert!(scene.view().closing() == Some(Closing::Lost) && scene.choices().is_empty());
    scene.play("new-party", &[]);
    for seat in 1..=4 {
        assert_eq!(scene.view().mode(), Mode::Succession);
        scene.obey(&format!("stranger {seat} 1"));
        while scene.view().mode() == Mode::Advancement {
            scene.obey(&scene.choices()[0]);
        }
    }
    assert_eq!((scene.view().at(), scene.view().clock().day(), scene.xp("3")), (hex("0606"), 8, 2000));
    assert!(scene.view().leads().iter().any(|lead| (lead.kind, lead.to) == (LeadKind::Remains, hex("0604"))));
    assert_eq!(kinds(&scene.go("0604", &[])), ["entered", "remains_found"]);
    let left: Vec<_> = scene.view().ground().iter().map(|thing| scene.view().thing_name(thing)).collect();
    assert!(left.contains(&"60 gold".into()) && left.contains(&"helmet".into()), "{left:?}");
}

#[test]
fn a_party_that_retires_can_carry_on_here_or_elsewhere() {
    let mut scene = Scene::in_a("hamlet", 77);
    scene.play("retire", &[]);
    assert_eq!((scene.refusal("camp"), scene.view().closing()), (Refusal::Over, Some(Closing::Retired)));
    let elsewhere = Scene(scene.0.move_to(Scene::of('f', "").0.setting().clone()).0);
    assert!(elsewhere.gold() == 77 && !elsewhere.view().is_over() && elsewhere.view().company.len() == 4);
    scene.play("carry-on", &[]);
    assert!(!scene.choices().is_empty());
}

#[test]
fn a_named_thing_goes_to_an_heir() {
    let mut scene = Scene::in_a("village", 0);
    let [sword, rope] = [0, 4].map(|place| scene.actor("1", |aldith| aldith.things()[place].id));
    assert_eq!(scene.refusal(&format!("name {rope} Stringy")), Refusal::Pointless);
    assert_eq!(scene.refusal(&format!("name {sword} {}", "o".repeat(99))), Refusal::UnfitName);
    scene.play(&format!("name {sword} Old Biter"), &[]);
    scene.play("rule 1 hp -40", &[]);
    scene.play("heir 1 1", &[]);
    let view = scene.view();
    let (bearer, thing) = view.company.holding(sword).unwrap();
    assert_eq!((bearer.id.to_string(), view.thing_name(thing)), ("1".into(), "sword “Old Biter”".into()));
}

#[test]
fn a_rolled_newcomer_chooses_a_swap_and_its_own_skills() {
    let mut scene = Scene::of('.', "");
    scene.play("rule 1 hp -40", &[]);
    scene.play("stranger 1 1", &[]);
    let abilities = |scene: &Scene| scene.actor("1", |actor| *actor.sheet.unwrap().abilities);
    let before = abilities(&scene);
    assert_eq!(scene.refusal("learn tracking"), Refusal::NotNow(Mode::Advancement));
    let events = scene.obey("swap charisma");
    let Some(&Event::Swapped { lowered, .. }) = events.last() else { panic!("{events:?}") };
    assert_eq!(abilities(&scene), before.changed(Ability::Charisma, 1).changed(lowered, -1));
    scene.play("learn tracking", &[]);
    assert_eq!(scene.actor("1", |actor| actor.sheet.unwrap().skills.0.clone()), [Skill::Tracking]);
}

#[test]
fn the_heir_of_a_lost_party_has_its_share_and_its_heirlooms_and_the_rest_lies_where_it_fell() {
    let mut scene = Scene::in_a("village", 400);
    scene.go("0604", &[]);
    for seat in 1..=4 {
        scene.play(&format!("rule {seat} hp -40"), &[]);
    }
    scene.play("new-party", &[]);
    assert_eq!(scene.refusal("camp"), Refusal::NotNow(Mode::Succession));
    for seat in 1..=4 {
        scene.obey(&format!("heir {seat} 1"));
        while scene.view().mode() == Mode::Advancement {
            scene.obey(&scene.choices()[0]);
        }
    }
    assert_eq!(scene.gold(), 360);
    assert!(scene.actor("2", |heir| heir.things().iter().any(|thing| thing.kind.as_str() == "healing-potion")));
    scene.go("0604", &[]);
    let left: Vec<_> = scene.view().ground().iter().map(|thing| thing.kind.to_string()).collect();
    assert!(left.contains(&"mace".into()) && !left.contains(&"healing-potion".into()), "{left:?}");
}

#[test]
fn a_paladin_tithes_a_tenth_of_a_share_of_treasure() {
    let mut scene = Scene::in_a("village", 0);
    scene.change("1", |aldith| aldith.career.class = "paladin".into());
    scene.go("0605", &[]);
    scene.run(Step::Gain(Boon::Gold("2d100".parse().unwrap())), &[100, 100]);
    assert!(scene.go("0606", &[]).contains(&Event::Tithed { who: "Aldith".into(), tithe: Gold(5) }));
    assert_eq!(scene.gold(), 195);
}
