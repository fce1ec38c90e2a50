//! Experience for feats and for treasure, and the successors of dead characters.

use super::test_game::{TestGame, hex, kinds};
use crate::{
    content::{Ability, Benefit, Gold, Skill},
    game::{
        describe,
        model::{
            CharacterEvent, CharacterRefusal, CharacterStep, Closing, Event, Feat, ItemRefusal, ItemState, ItemStep,
            Loot, Mode, Refusal, StoryRefusal, WildernessStep, XpSource,
        },
        rules::character::succession,
        view::LeadKind,
    },
};

const HOME: &str = r#""0606": (sites: [(kind: "village")])"#;

fn shares(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| {
            if let Event::Character(CharacterEvent::Earned { share, .. }) = event { Some(*share) } else { None }
        })
        .collect()
}

#[test]
fn a_feat_is_ten_fifteen_or_thirty_five_thousandths_of_the_levels_spans() {
    // The four characters' current levels span 2,000, 1,500, 2,500 and 2,400 experience points.
    for (feat, share) in [(Feat::Hazard, 21), (Feat::Lair, 31), (Feat::Quest, 73)] {
        let mut game = TestGame::of('.', "");
        assert_eq!(shares(&game.run(CharacterStep::Earn(XpSource::Feat(feat)), &[])), [share]);
        assert_eq!(game.xp("1"), 2500 + share + share / 10, "strength adds a tenth");
    }
}

#[test]
fn a_rumour_confirmed_and_a_notable_place_each_pay_once() {
    let mut game = TestGame::of(
        '.',
        r#"hexes: {"0605": (sites: [(kind: "well", text: "Old.")])}, leads: [(to: "0605", text: "A well")]"#,
    );
    assert_eq!(shares(&game.go("0605", &[])), [31, 21]);
    game.go("0606", &[]);
    assert!(shares(&game.go("0605", &[])).is_empty());
}

#[test]
fn treasure_earns_once_on_reaching_a_settlement_and_sales_earn_nothing() {
    let mut game = TestGame::of('.', &format!("hexes: {{{HOME}}}"));
    game.go("0605", &[]);
    game.run(WildernessStep::GainBoon(Benefit::Gold("1d100".parse().unwrap())), &[100]);
    game.run(ItemStep::TakeLoot(Loot(vec![("garnet".into(), ItemState::Whole)])), &[]);
    game.play("drop 100 gp", &[]);
    assert_eq!(game.xp("1"), 2500);
    assert_eq!(shares(&game.go("0606", &[])), [160 / 4], "40 of what was dropped was treasure");

    let garnet = game
        .view()
        .actors
        .iter()
        .flat_map(|actor| actor.carried())
        .find(|thing| thing.kind.as_str() == "garnet")
        .unwrap()
        .id;
    assert!(shares(&game.play(&format!("sell {garnet}"), &[])).is_empty());
    game.go("0605", &[]);
    game.play(&format!("take {}", game.view().on_the_ground()[0].id), &[]);
    assert_eq!(shares(&game.go("0606", &[])), [40 / 4]);
    game.go("0605", &[]);
    assert!(shares(&game.go("0606", &[])).is_empty());
}

#[test]
fn an_heir_has_four_fifths_of_the_experience_nine_tenths_of_the_money_and_all_that_is_enchanted() {
    let mut game = TestGame::in_a("village", 400);
    assert_eq!(game.refusal("heir 2 1"), Refusal::Character(CharacterRefusal::NotVacant));
    game.play("rule 2 hp -40", &[]);
    game.play("heir 2 fighter 15 9 9 9 9 9 Tom “Twice” Reed", &[]);
    assert_eq!((game.xp("2"), game.gold()), (2000, 390));
    assert_eq!(game.actor("2", |heir| heir.name.to_string()), "Tom “Twice” Reed");
    assert!(game.actor("2", |heir| heir.carried().iter().any(|thing| thing.kind.as_str() == "healing-potion")));
    assert_eq!(
        game.view().on_the_ground().iter().map(|thing| thing.kind.as_str()).collect::<Vec<_>>(),
        ["mace", "chain"]
    );
    game.play("learn foraging", &[]);
    game.play("advance", &[5]);
    assert_eq!(game.actor("2", |heir| (heir.stats.level, heir.health.hit_points.most)), (2, 13));
    let kit = game.actor("2", |heir| heir.carried()[0].id);
    game.play(&format!("sell {kit}"), &[]);
    assert_eq!(game.gold(), 390);
}

#[test]
fn away_from_a_settlement_there_is_only_a_stranger_who_inherits_nothing() {
    let mut game = TestGame::of('.', "");
    game.play("rule 2 hp -40", &[]);
    assert_eq!(game.refusal("heir 2 1"), Refusal::Character(CharacterRefusal::NoHeirHere));
    assert_eq!(
        game.refusal("stranger 2 elf 9 3 9 9 9 9 Dim"),
        Refusal::Character(CharacterRefusal::ClassBarred("intelligence 9".into()))
    );
    let events = game.play("stranger 2 1", &[]);
    let Some(Event::Character(CharacterEvent::SeatFilled { class, forfeit, brought, .. })) = events.first() else {
        panic!("{events:?}")
    };
    assert_eq!((class.as_str(), *forfeit, game.gold()), ("cleric", Gold(15), 45 + brought.0));
    assert_eq!(game.view().on_the_ground().len(), 3);
}

#[test]
fn a_seat_has_a_strangers_treasure_again_only_after_a_level_is_gained() {
    let mut game = TestGame::of('.', "");
    let mut die = |gain: &str| {
        game.obey(gain);
        game.answer_all();
        game.obey("rule 1 hp -90");
        let about =
            describe::preview(&game.view(), &crate::game::Command::parse("stranger 1 1", |_| None).unwrap()).about;
        game.obey("stranger 1 1");
        about.contains("may bring")
    };
    assert_eq!([die("roll d6"), die("roll d6"), die("roll d6")], [true, false, false]);
    game.answer_all();
    game.obey("rule 1 xp +3000");
    game.answer_all();
    assert!(succession::windfall_is_due(
        game.view().state.resource(),
        "1".parse().unwrap(),
        game.actor("1", |actor| actor.stats.level as u8)
    ));
}

#[test]
fn a_retainer_steps_up_only_if_the_pool_covers_their_experience() {
    let mut game = TestGame::in_a("village", 400);
    game.play("hire 1", &[]);
    game.play("rule 1 hp -40", &[]);
    game.change("7", |retainer| retainer.career.xp = 2001);
    assert_eq!(game.refusal("promote 1 7"), Refusal::Character(CharacterRefusal::TooExperienced));
    game.change("7", |retainer| retainer.career.xp = 500);
    let name = game.actor("7", |retainer| retainer.name.clone());
    game.play("promote 1 7", &[]);
    assert_eq!(game.actor("1", |actor| (actor.name.clone(), actor.sheet.unwrap().career.loyalty)), (name, None));
    assert_eq!((game.xp("1"), game.view().actors.len()), (2000, 4));
}

#[test]
fn after_a_total_loss_a_new_party_finds_what_is_left() {
    let mut game = TestGame::of('.', &format!("hexes: {{{HOME}}}"));
    game.go("0604", &[]);
    assert_eq!(game.refusal("new-party"), Refusal::Story(StoryRefusal::NotClosed));
    for seat in 1..=4 {
        game.play(&format!("rule {seat} hp -40"), &[]);
    }
    assert!(game.view().closing() == Some(Closing::Lost) && game.choices().is_empty());
    game.play("new-party", &[]);
    for seat in 1..=4 {
        assert_eq!(game.view().mode(), Mode::Succession);
        game.obey(&format!("stranger {seat} 1"));
        while game.view().mode() == Mode::Advancement {
            game.obey(&game.choices()[0]);
        }
    }
    assert_eq!((game.view().at(), game.view().clock().day(), game.xp("3")), (hex("0606"), 8, 2000));
    assert!(describe::leads(&game.view()).iter().any(|lead| (lead.kind, lead.to) == (LeadKind::Remains, hex("0604"))));
    assert_eq!(kinds(&game.go("0604", &[])), ["entered", "remains_found"]);
    let left: Vec<_> = game.view().ground().map(|thing| describe::item_name(&game.view(), thing.id)).collect();
    assert!(left.contains(&"60 gold".into()) && left.contains(&"helmet".into()), "{left:?}");
}

#[test]
fn a_party_that_retires_can_carry_on_here_or_elsewhere() {
    let mut game = TestGame::in_a("hamlet", 77);
    game.play("retire", &[]);
    assert_eq!((game.refusal("camp"), game.view().closing()), (Refusal::Over, Some(Closing::Retired)));
    let elsewhere = TestGame(game.0.move_to(TestGame::of('f', "").0.scenario().clone()).0);
    assert!(elsewhere.gold() == 77 && !elsewhere.view().is_over() && elsewhere.view().actors.len() == 4);
    game.play("carry-on", &[]);
    assert!(!game.choices().is_empty());
}

#[test]
fn a_named_thing_goes_to_an_heir() {
    let mut game = TestGame::in_a("village", 0);
    let [sword, rope] = [0, 4].map(|place| game.actor("1", |aldith| aldith.carried()[place].id));
    assert_eq!(game.refusal(&format!("name {rope} Stringy")), Refusal::Pointless);
    assert_eq!(game.refusal(&format!("name {sword} {}", "o".repeat(99))), Refusal::Item(ItemRefusal::UnfitName));
    game.play(&format!("name {sword} Old Biter"), &[]);
    game.play("rule 1 hp -40", &[]);
    game.play("heir 1 1", &[]);
    let view = game.view();
    let bearer = view.bearer_of(sword).unwrap();
    assert_eq!((bearer.id.to_string(), describe::item_name(&view, sword)), ("1".into(), "sword “Old Biter”".into()));
}

#[test]
fn a_rolled_newcomer_chooses_a_swap_and_its_own_skills() {
    let mut game = TestGame::of('.', "");
    game.play("rule 1 hp -40", &[]);
    game.play("stranger 1 1", &[]);
    let abilities = |game: &TestGame| game.actor("1", |actor| *actor.sheet.unwrap().abilities);
    let before = abilities(&game);
    assert_eq!(game.refusal("learn tracking"), Refusal::NotNow(Mode::Advancement));
    let events = game.obey("swap charisma");
    let Some(&Event::Character(CharacterEvent::AbilitySwapped { lowered, .. })) = events.last() else {
        panic!("{events:?}")
    };
    assert_eq!(abilities(&game), before.changed(Ability::Charisma, 1).changed(lowered, -1));
    game.play("learn tracking", &[]);
    assert_eq!(game.actor("1", |actor| actor.sheet.unwrap().skills.0.clone()), [Skill::Tracking]);
}

#[test]
fn the_heir_of_a_lost_party_has_its_share_and_its_heirlooms_and_the_rest_lies_where_it_fell() {
    let mut game = TestGame::in_a("village", 400);
    game.go("0604", &[]);
    for seat in 1..=4 {
        game.play(&format!("rule {seat} hp -40"), &[]);
    }
    game.play("new-party", &[]);
    assert_eq!(game.refusal("camp"), Refusal::NotNow(Mode::Succession));
    for seat in 1..=4 {
        game.obey(&format!("heir {seat} 1"));
        while game.view().mode() == Mode::Advancement {
            game.obey(&game.choices()[0]);
        }
    }
    assert_eq!(game.gold(), 360);
    assert!(game.actor("2", |heir| heir.carried().iter().any(|thing| thing.kind.as_str() == "healing-potion")));
    game.go("0604", &[]);
    let left: Vec<_> = game.view().on_the_ground().iter().map(|thing| thing.kind.to_string()).collect();
    assert!(left.contains(&"mace".into()) && !left.contains(&"healing-potion".into()), "{left:?}");
}

#[test]
fn a_paladin_tithes_a_tenth_of_a_share_of_treasure() {
    let mut game = TestGame::in_a("village", 0);
    game.change("1", |aldith| aldith.career.class = "paladin".into());
    game.go("0605", &[]);
    game.run(WildernessStep::GainBoon(Benefit::Gold("2d100".parse().unwrap())), &[100, 100]);
    assert!(
        game.go("0606", &[])
            .contains(&Event::Character(CharacterEvent::Tithed { who: "Aldith".into(), tithe: Gold(5) }))
    );
    assert_eq!(game.gold(), 195);
}
