//! What must happen once, in its own place, or not at all.

use super::scene::*;
use crate::{
    content::Content,
    game::{Campaign, Ending, Purpose, Refusal, Setting, Stage, gear::Place, wilderness::Journey},
};

#[test]
fn an_ogre_that_is_driven_from_room_to_room_earns_experience_once() {
    let mut scene = Scene::below(
        r#"1: (doors: {2: Passage}), 2: (doors: {3: Passage}, dwellers: ("ogre", 1)), 3: (doors: {4: Passage}), 4: (doors: {2: Passage})"#,
    );
    let mut earned = Vec::new();
    for (room, ending) in [(2, Ending::Routed), (4, Ending::Routed), (3, Ending::Victory)] {
        let events = scene.rigged(&format!("walk {room}"), &[]);
        assert_eq!(scene.view().met().map(|met| met.kind.name.clone()), Some("ogre".into()), "{room} {events:?}");
        let before = scene.xp("1");
        scene.win(ending);
        earned.push(scene.xp("1") > before);
    }
    assert_eq!(earned, [true, false, false]);
}

#[test]
fn a_feat_pays_once_though_the_party_leaves_the_region_and_comes_back() {
    let hexes = r#"hexes: {"0605": (sites: [(kind: "monolith", text: "Tall.")]), "0607": (sites: [(kind: "monolith", text: "Short.")])}"#;
    let (mut scene, elsewhere) = (Scene::of('.', hexes), Scene::of('f', hexes));
    let home = scene.0.setting().clone();
    let pays_for = |scene: &mut Scene, at| kinds(&scene.go(at, &[])).contains(&"earned");
    assert!(pays_for(&mut scene, "0605"));
    scene.0 = scene.0.move_to(elsewhere.0.setting().clone()).0;
    assert!(pays_for(&mut scene, "0605"));
    scene.0 = scene.0.move_to(Setting { seed: 2, ..home }).0;
    assert_eq!([pays_for(&mut scene, "0605"), pays_for(&mut scene, "0607")], [false, true]);
}

fn in_a_barrows_cleared_heart() -> Scene {
    let barrow =
        r#"(kind: "barrow", lair: "skeleton", dungeon: (kind: "barrow", rooms: {1: (doors: {2: Passage}), 2: ()}))"#;
    let mut scene = Scene::of('.', &format!(r#"hexes: {{"0606": (sites: [{barrow}])}}"#));
    scene.rigged("enter", &[]);
    assert!(scene.view().scene().is_none());
    scene.rigged("walk 2", &[]);
    scene.win(Ending::Victory);
    scene.answer_all();
    scene
}

#[test]
fn a_barrows_scene_waits_in_its_heart() {
    let mut scene = in_a_barrows_cleared_heart();
    let is_open = |scene: &Scene| matches!(scene.view().scene().map(|open| open.stage), Some(Stage::Site(..)));
    assert!(is_open(&scene));
    let events = scene.rigged("retreat", &[1]);
    assert!(!kinds(&events).contains(&"posed"));
    assert_eq!((scene.room(), is_open(&scene)), (None, false));
    scene.rigged("enter", &[]);
    assert!(!is_open(&scene));
    scene.rigged("walk 2", &[]);
    assert!(is_open(&scene));
}

#[test]
fn a_cleric_may_take_a_scenes_choice_of_turning_undead() {
    let mut scene = in_a_barrows_cleared_heart();
    assert_eq!(scene.figure("choose 3", "Success"), "50%");
    scene.set_hp("2", 0);
    assert_eq!(scene.refusal("choose 3"), Refusal::Lacks("someone who can turn undead".into()));

    let events = in_a_barrows_cleared_heart().rigged("choose 3", &[11]);
    assert!(rolls(&events, Purpose::ClassSkill(crate::content::ClassSkill::TurnUndead))[0].succeeded());
}

#[test]
fn a_friend_takes_up_the_only_weapon_that_can_win() {
    let mut scene = Scene::of('.', "");
    scene.meet("wight", 1, &[&[8, 8][..], &[10; 5], &[3; 6]].concat());
    scene.play("fight", &[]);
    scene.field().tiles.clear();
    for (id, at) in [("1", "0505"), ("4", "0508"), ("a", "0504")] {
        scene.place(id, at);
    }
    scene.wear("1", "sword-1", Place::Hand);
    let sword = scene.actor("1", |aldith| aldith.wearing(Place::Hand).unwrap().id);
    scene.play("ready", &PARTY_FIRST);
    scene.obey("select 4");
    assert!(matches!(scene.refusal(&format!("take {sword}")), Refusal::NotNow(_)));
    scene.set_hp("1", 0);
    assert_eq!(scene.refusal("fight"), Refusal::CannotHarm);
    assert!(scene.choices().contains(&format!("take {sword}")));
    scene.play(&format!("take {sword}"), &[]);
    assert_eq!(scene.actor("4", |thief| thief.wearing(Place::Hand).map(|weapon| weapon.id)), Some(sword));
    assert_eq!(scene.view().acting().unwrap().id.to_string(), "4");
    assert!(scene.view().battle().unwrap().can_be_won());
}

#[test]
fn finding_the_way_takes_one_turn_though_it_fails() {
    let mut scene = Scene::of('f', "");
    scene.party(|journey: &mut Journey| journey.lost = true);
    let before = scene.view().clock();
    scene.play("find-way", &[6, 1, 6, 6, 6, 6, 20]);
    assert!(scene.view().journey().lost);
    assert_eq!(scene.view().clock(), before.after_a_turn());
}

#[test]
fn a_generated_dungeon_numbers_its_secret_rooms_last() {
    let content = Content::built_in();
    let mut secret_rooms = 0;
    for seed in 0..40 {
        let site = format!(r#"(kind: "ruin", dungeon: (kind: "mine", seed: {seed}, size: 12))"#);
        let setting = Scene::of('.', &format!(r#"hexes: {{"0606": (sites: [{site}])}}"#)).0.setting().clone();
        let mut scene = Scene(Campaign::begin(setting, content.rules.options).0);
        scene.rigged("enter", &[]);
        let plan = scene.view().below().unwrap().works.plan.clone();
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
    let mut scene = Scene::of('.', &format!(r#"hexes: {{"0606": (sites: {sites})}}"#));
    scene.rigged("enter", &[]);
    assert_eq!(scene.view().depths().unwrap().name, "the cave in 0606");
}
