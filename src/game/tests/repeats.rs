//! These tests check that things happen only once, only in the right place, or not at all.

use super::test_game::*;
use crate::{
    content::Content,
    game::{
        describe,
        engine::Campaign,
        model::{
            CombatRefusal, EquipSlot, FightEnding, Journey, Refusal, RollPurpose, Scenario, SceneSource, StoryRefusal,
        },
    },
};

#[test]
fn an_ogre_that_is_driven_from_room_to_room_earns_experience_once() {
    let mut game = TestGame::below(
        r#"1: (doors: {2: Passage}), 2: (doors: {3: Passage}, dwellers: ("ogre", 1)), 3: (doors: {4: Passage}), 4: (doors: {2: Passage})"#,
    );
    let mut earned = Vec::new();
    for (room, ending) in [(2, FightEnding::Routed), (4, FightEnding::Routed), (3, FightEnding::Victory)] {
        let events = game.rigged(&format!("walk {room}"), &[]);
        assert_eq!(game.view().encounter().map(|met| met.kind.name.clone()), Some("ogre".into()), "{room} {events:?}");
        let before = game.xp("1");
        game.win(ending);
        earned.push(game.xp("1") > before);
    }
    assert_eq!(earned, [true, false, false]);
}

#[test]
fn a_feat_pays_once_though_the_party_leaves_the_region_and_comes_back() {
    let hexes = r#"hexes: {"0605": (sites: [(kind: "monolith", text: "Tall.")]), "0607": (sites: [(kind: "monolith", text: "Short.")])}"#;
    let mut game = TestGame::of('.', hexes);
    let elsewhere = TestGame::of('f', hexes);
    let home = game.0.scenario().clone();
    let pays_for = |game: &mut TestGame, at| kinds(&game.go(at, &[])).contains(&"earned");
    assert!(pays_for(&mut game, "0605"));
    game.0 = game.0.move_to(elsewhere.0.scenario().clone()).0;
    assert!(pays_for(&mut game, "0605"));
    game.0 = game.0.move_to(Scenario { seed: 2, ..home }).0;
    assert_eq!([pays_for(&mut game, "0605"), pays_for(&mut game, "0607")], [false, true]);
}

fn in_a_barrows_cleared_heart() -> TestGame {
    let barrow =
        r#"(kind: "barrow", lair: "skeleton", dungeon: (kind: "barrow", rooms: {1: (doors: {2: Passage}), 2: ()}))"#;
    let mut game = TestGame::of('.', &format!(r#"hexes: {{"0606": (sites: [{barrow}])}}"#));
    game.rigged("enter", &[]);
    assert!(describe::scene(&game.view()).is_none());
    game.rigged("walk 2", &[]);
    game.win(FightEnding::Victory);
    game.answer_all();
    game
}

#[test]
fn a_barrows_scene_waits_in_its_heart() {
    let mut game = in_a_barrows_cleared_heart();
    let is_open = |game: &TestGame| matches!(game.view().scene_source(), Some(SceneSource::Site(..)));
    assert!(is_open(&game));
    let events = game.rigged("retreat", &[1]);
    assert!(!kinds(&events).contains(&"posed"));
    assert_eq!((game.room(), is_open(&game)), (None, false));
    game.rigged("enter", &[]);
    assert!(!is_open(&game));
    game.rigged("walk 2", &[]);
    assert!(is_open(&game));
}

#[test]
fn a_cleric_may_take_a_scenes_choice_of_turning_undead() {
    let mut game = in_a_barrows_cleared_heart();
    assert_eq!(game.figure("choose 3", "Success"), "50%");
    game.set_hp("2", 0);
    assert_eq!(game.refusal("choose 3"), Refusal::Story(StoryRefusal::Lacks("someone who can turn undead".into())));

    let events = in_a_barrows_cleared_heart().rigged("choose 3", &[11]);
    assert!(rolls(&events, RollPurpose::ClassSkill(crate::content::ClassSkill::TurnUndead))[0].succeeded());
}

#[test]
fn a_friend_takes_up_the_only_weapon_that_can_win() {
    let mut game = TestGame::of('.', "");
    game.meet("wight", 1, &[&[8, 8][..], &[10; 5], &[3; 6]].concat());
    game.play("fight", &[]);
    game.field().tiles.clear();
    for (id, at) in [("1", "0505"), ("4", "0508"), ("a", "0504")] {
        game.place(id, at);
    }
    game.wear("1", "sword-1", EquipSlot::Hand);
    let sword = game.actor("1", |aldith| aldith.wearing(EquipSlot::Hand).unwrap().id);
    game.play("ready", &PARTY_FIRST);
    game.obey("select 4");
    assert!(matches!(game.refusal(&format!("take {sword}")), Refusal::NotNow(_)));
    game.set_hp("1", 0);
    assert_eq!(game.refusal("fight"), Refusal::Combat(CombatRefusal::CannotHarm));
    assert!(game.choices().contains(&format!("take {sword}")));
    game.play(&format!("take {sword}"), &[]);
    assert_eq!(game.actor("4", |thief| thief.wearing(EquipSlot::Hand).map(|weapon| weapon.id)), Some(sword));
    assert_eq!(game.view().acting().unwrap().id.to_string(), "4");
    assert!(game.view().fight().unwrap().can_be_won());
}

#[test]
fn finding_the_way_takes_one_turn_though_it_fails() {
    let mut game = TestGame::of('f', "");
    game.party(|journey: &mut Journey| journey.lost = true);
    let before = game.view().clock();
    game.play("find-way", &[6, 1, 6, 6, 6, 6, 20]);
    assert!(game.view().is_lost());
    assert_eq!(game.view().clock(), before.after_a_turn());
}

#[test]
fn a_generated_dungeon_numbers_its_secret_rooms_last() {
    let content = Content::built_in();
    let mut secret_rooms = 0;
    for seed in 0..40 {
        let site = format!(r#"(kind: "ruin", dungeon: (kind: "mine", seed: {seed}, size: 12))"#);
        let scenario = TestGame::of('.', &format!(r#"hexes: {{"0606": (sites: [{site}])}}"#)).0.scenario().clone();
        let mut game = TestGame(Campaign::begin(scenario, content.rules.options).0);
        game.rigged("enter", &[]);
        let plan = game.below_ground().dungeon.plan.clone();
        let is_open = |from, to| plan.rooms[&from].doors[&to] != crate::content::DoorKind::Secret;
        let open = plan.spread(plan.entrance().unwrap(), is_open);
        assert_eq!(open.iter().map(|step| usize::from(step.0.0)).max(), Some(open.len()), "seed {seed}");
        secret_rooms += plan.rooms.len() - open.len();
    }
    assert!(secret_rooms > 0);
}

#[test]
fn a_dungeon_is_not_called_after_the_city_beside_it() {
    let sites = r#"[(kind: "city"), (kind: "cave", hidden: false, dungeon: (kind: "cave", rooms: {1: ()}))]"#;
    let mut game = TestGame::of('.', &format!(r#"hexes: {{"0606": (sites: {sites})}}"#));
    game.rigged("enter", &[]);
    assert_eq!(describe::dungeon_name(&game.view()).unwrap(), "the cave in 0606");
}
