//! Making characters, and what sets each class apart.

use strum::VariantArray;

use super::{fights::TOE_TO_TOE, test_game::*};
use crate::{
    content::{Ability, ClassSkill, Condition, Content},
    dice::{Dice, Stream},
    game::{
        model::{CombatState, EncounterRefusal, HitPoints, MagicRefusal, Mode, Refusal, RollPurpose},
        rules::character::recruits::Recruit,
    },
};

fn become_a(game: &mut TestGame, id: &str, class: &str, level: u8, points: &[ClassSkill]) {
    let content = game.0.scenario().content.clone();
    game.change(id, |character| {
        (character.career.class, character.career.level, character.slots) = (class.into(), level, Default::default());
        character.career.skills = points.to_vec();
        fill_slots(character, &content);
    });
}

#[test]
fn the_twelve_classes_have_the_base_games_dice_limits_and_skill_points() {
    let content = Content::built_in();
    let numbers = content.classes.iter().map(|(id, class)| {
        format!("{id} d{} {} {}", class.hit_die.sides(), class.last_level, class.spread_points(Vec::new(), 4).len())
    });
    let expected = "acolyte d6 20 7, acrobat d4 20 7, assassin d4 20 6, cleric d6 20 0, dwarf d8 12 0, elf d6 10 0, fighter d8 20 0, \
        halfling d6 8 0, mage d6 20 10, magic-user d4 20 0, paladin d8 20 0, thief d4 20 12";
    assert_eq!(numbers.collect::<Vec<_>>().join(", "), expected);
}

fn rolled(faces: &[u32]) -> (Recruit, Dice) {
    let mut dice = Dice::new(1, Stream::Play);
    dice.queue(faces);
    (Recruit::roll(&[], &Content::built_in(), &mut dice), dice)
}

#[test]
fn abilities_are_three_dice_each_in_order_and_bar_some_classes() {
    let (recruit, _) = rolled(&[6, 6, 5, 1, 1, 1, 2, 2, 2, 3, 3, 3, 2, 3, 3, 4, 4, 4]);
    assert_eq!(
        Ability::VARIANTS.iter().map(|&ability| recruit.character.abilities.score(ability)).collect::<Vec<_>>(),
        [17, 3, 6, 9, 8, 12]
    );
    let content = Content::built_in();
    assert_eq!(
        ["dwarf", "elf", "paladin"].map(|class| recruit.may_take(&content.classes[class])),
        [false, false, true]
    );
}

#[test]
fn a_human_may_swap_once_and_a_dwarf_not_at_all() {
    let content = Content::built_in();
    let (mut recruit, mut dice) = rolled(&[4; 18]);
    recruit.take_class(&"dwarf".into(), &content, &mut dice);
    recruit.swap(Ability::Strength, &content, &mut dice);
    assert_eq!(recruit.swap, None);
    recruit.take_class(&"fighter".into(), &content, &mut dice);
    dice.queue(&[1]);
    recruit.swap(Ability::Strength, &content, &mut dice);
    recruit.swap(Ability::Wisdom, &content, &mut dice);
    let abilities = recruit.character.abilities;
    assert_eq!((abilities.strength, abilities.intelligence, abilities.wisdom), (13, 11, 12));
}

#[test]
fn a_class_skill_is_a_second_chance_rolled_only_after_a_failure() {
    for (faces, mode) in [(&[1][..], Mode::Wilderness), (&[2, 3], Mode::Wilderness), (&[2, 4], Mode::Encounter)] {
        let mut game = TestGame::meeting("thug", 1, [2, 3]);
        become_a(&mut game, "4", "acrobat", 3, &[ClassSkill::Hide; 2]);
        assert_eq!(game.figure("hide", "Success"), "58%");
        game.play("hide", faces);
        assert_eq!(game.view().mode(), mode);
    }
}

#[test]
fn class_skills_save_the_party_at_a_hazard_and_their_owner_from_surprise() {
    let at_the_scarp = || {
        let mut game = TestGame::of('f', r#"hexes: {"0605": (hazard: "scarp")}"#);
        become_a(&mut game, "4", "acrobat", 3, &[]);
        game.play("move n", &SAFE);
        game
    };
    assert!(kinds(&at_the_scarp().play("cross", &[6, 1, 1, 20])).contains(&"hazard_passed"));
    let mut game = at_the_scarp();
    game.play("cross", &[6, 1, 6, 20, 4, 1, 1]);
    assert_eq!(game.hp("4"), 9, "the fall is broken");

    let mut game = TestGame::of('.', "");
    become_a(&mut game, "4", "assassin", 3, &[]);
    game.meet("ox", 1, &[10, 10, 10, 1, 1, 10, 3, 3, 3, 3, 4, 4]);
    assert!(!game.actor("4", |wren| wren.state.surprised));
}

#[test]
fn a_pickpocket_lifts_a_purse_or_starts_a_fight() {
    assert_eq!(
        TestGame::meeting("thug", 1, [4, 4]).refusal("steal"),
        Refusal::Encounter(EncounterRefusal::NoPickpocket)
    );
    for (faces, gold, mode) in [(&[1, 5][..], 65, Mode::Wilderness), (&[2], 60, Mode::Combat)] {
        let mut game = TestGame::meeting("thug", 1, [4, 4]);
        become_a(&mut game, "4", "rogue", 3, &[]);
        game.play("steal", faces);
        assert_eq!((game.view().supplies.gold.0, game.view().mode()), (gold, mode));
    }
}

fn first_to_strike(class: &str, from: &str) -> TestGame {
    let mut game = TestGame::fight("thug", 2, &[("1", from), TOE_TO_TOE[1]]);
    become_a(&mut game, "1", class, 1, &[]);
    game.edit("a", |thug| thug.get_mut::<CombatState>().unwrap().surprised = true);
    game.set_hit_points("a", HitPoints::full(40));
    game.play("ready", &PARTY_FIRST);
    game
}

#[test]
fn a_backstab_a_tumble_and_an_assassins_blow() {
    let mut thief = first_to_strike("thief", "0906");
    thief.play("attack a", &[6, 3]);
    assert_eq!(thief.hp("a"), 30, "+4 to hit, and double damage");
    for (from, left) in [("0906", 35), ("0606", 30)] {
        let mut acrobat = first_to_strike("acrobat", from);
        acrobat.play("attack a", &[15, 3]);
        assert_eq!(acrobat.hp("a"), left);
    }
    let mut assassin = first_to_strike("assassin", "0906");
    assassin.play("attack a", &[15, 3, 1, 11, 1, 1, 1, 1]);
    assert_eq!(assassin.status("a"), "dying");
}

#[test]
fn a_paladin_heals_by_level_once_a_day_and_an_acolytes_knack_needs_its_roll() {
    let mut game = TestGame::of('.', "");
    become_a(&mut game, "1", "paladin", 3, &[]);
    game.set_hp("4", 1);
    game.play("cast lay-on-hands 4", &[]);
    assert_eq!((game.hp("4"), game.refusal("cast lay-on-hands 4")), (7, Refusal::Magic(MagicRefusal::NoSuchSpell)));

    for (face, blessed) in [(1, true), (2, false)] {
        let mut game = TestGame::fight("ox", 1, &[]);
        become_a(&mut game, "2", "acolyte", 1, &[]);
        game.play("declare benison", &[]);
        game.play("ready", &PARTY_FIRST);
        game.play("select 2", &[]);
        game.play("cast benison 1", &[face]);
        assert_eq!(game.actor("1", |aldith| aldith.has_condition(Condition::Blessed(2))), blessed);
    }
}

#[test]
fn a_paladin_turns_as_a_cleric_or_under_the_option_two_levels_lower() {
    for (lower, faces) in [(false, &[15, 1, 1, 1, 1][..]), (true, &[15])] {
        let mut game = TestGame::fight("ox", 2, &[]);
        game.turn_into("a", "zombie");
        become_a(&mut game, "1", "paladin", 2, &[]);
        game.options(|options| options.lesser_paladins = lower);
        game.play("ready", &PARTY_FIRST);
        assert_eq!(rolls(&game.play("turn", faces), RollPurpose::HitDice).is_empty(), lower);
    }
}

#[test]
fn the_mage_is_warded_the_halfling_shoots_true_and_the_elf_is_never_paralysed() {
    let mut game = TestGame::fight("chiller", 1, &[("4", "1606"), ("a", "1706")]);
    become_a(&mut game, "3", "mage", 1, &[]);
    become_a(&mut game, "2", "halfling", 1, &[]);
    become_a(&mut game, "4", "elf", 1, &[]);
    assert_eq!(
        (game.actor("3", |mage| mage.armour_class()), game.actor("2", |halfling| halfling.stats.aim.0)),
        (13, 1)
    );
    game.play("ready", &[1, 6, 19, 1]);
    assert_eq!(game.status("4"), "hurt");
}
