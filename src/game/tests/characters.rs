//! Modifiers, classes, skills and speed.

use strum::VariantArray;

use super::test_game::*;
use crate::{
    content::{Abilities, Content, Gold, PaceOption, SaveKind, Skill},
    game::{
        model::{CombatRefusal, EquipSlot, Refusal, Supplies, WildernessRefusal},
        rules::character::experience,
    },
    source::Source,
};

#[test]
fn one_modifier_scale_serves_every_roll_and_the_xp_bonus() {
    let game = TestGame::of('.', "");
    let content = game.view().content();
    let scale: Vec<_> = (2..=19).map(|score| content.rules.modifier(score).0).collect();
    assert_eq!(scale, [-3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3]);
    assert_eq!(
        game.actor("1", |aldith| experience::bonus_percent(
            aldith.sheet.unwrap().career,
            aldith.sheet.unwrap().abilities,
            content
        )),
        10
    );
}

#[test]
fn the_ready_made_party_has_the_levels_and_numbers_of_its_classes() {
    let game = TestGame::of('.', "");
    let view = game.view();
    let numbers = view.actors.party().map(|actor| {
        let career = actor.sheet.unwrap().career;
        (
            career.class.as_str(),
            career.xp,
            career.level,
            actor.health.hit_points.most,
            actor.armour_class(),
            actor.stats.saves.target(SaveKind::Death),
        )
    });
    let expected = [
        ("fighter", 2500, 2, 15, 15, 12),
        ("cleric", 2500, 2, 10, 14, 11),
        ("magic-user", 2500, 2, 7, 11, 13),
        ("thief", 2500, 3, 9, 14, 13),
    ];
    assert_eq!(numbers.collect::<Vec<_>>(), expected);
}

#[test]
fn human_classes_run_to_level_twenty_on_their_last_step_band_and_slots() {
    let content = Content::built_in();
    let fighter = &content.classes["fighter"];
    let cleric = &content.classes["cleric"];
    assert_eq!(
        [0, 1999, 2000, 840_000, 959_999, 960_000, u32::MAX].map(|xp| fighter.level_for(xp)),
        [1, 1, 2, 14, 14, 15, 20]
    );
    assert_eq!([3, 4, 13, 20].map(|level| fighter.band(level).attack.0), [0, 2, 9, 9]);
    assert_eq!((cleric.slots_at(1), cleric.slots_at(20)), (&[][..], &[6, 5, 5, 5, 4][..]));
}

#[test]
fn eleven_skills_run_from_one_in_six_to_five() {
    assert_eq!(Skill::VARIANTS.len(), 11);
    let mut game = TestGame::of('.', "");
    game.change("2", |osk| osk.skills.0 = vec![Skill::Foraging; 9]);
    let skill = |id, skill| game.skill(id, skill);
    assert_eq!([skill("1", Skill::Tracking), skill("1", Skill::Hunting), skill("2", Skill::Foraging)], [1, 2, 5]);
    assert_eq!(
        [skill("1", Skill::StuckDoors), skill("3", Skill::StuckDoors)],
        [3, 1],
        "strength applies, to no less than 1"
    );
}

#[test]
fn skill_points_are_the_intelligence_modifier_and_at_least_one() {
    assert_eq!([3, 12, 13, 16, 18].map(|score| Content::built_in().rules.skill_points(score)), [1, 1, 1, 2, 3]);
    let greedy = include_str!("../../../assets/data/party.ron").replace("[Hunting]", "[Hunting, Hunting]");
    let error = Content::with_custom(vec![Source::new("party.ron", greedy)]).unwrap_err().to_string();
    assert!(error.contains("skills must list 1"), "{error}");
}

#[test]
fn the_slowest_armour_sets_the_pace_under_either_option() {
    let mut game = TestGame::of('.', "");
    let mut paces = Vec::new();
    for armour in [Some("plate"), Some("chain-1"), Some("leather"), None] {
        for id in ["1", "2", "4"] {
            game.change(id, |character| character.equipment.items.clear());
            if let Some(armour) = armour {
                game.wear(id, armour, EquipSlot::Body);
            }
        }
        for pace in [PaceOption::Brisk, PaceOption::Classic] {
            game.options(|options| options.pace = pace);
            paces.push((game.view().pace().speed.0, game.view().miles_left().0));
        }
    }
    assert_eq!(paces, [(60, 24), (60, 12), (90, 30), (90, 18), (90, 30), (90, 18), (120, 36), (120, 24)]);
}

#[test]
fn treasure_or_a_carried_friend_slows_a_step() {
    let mut game = TestGame::of('.', "");
    for id in ["1", "2"] {
        game.change(id, |mailed| mailed.equipment.items.retain(|thing| thing.slot.is_some()));
    }
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(1600));
    assert_eq!(game.view().miles_left().0, 24);
    game.party(|supplies: &mut Supplies| supplies.gold = Gold(1604));
    assert_eq!(game.view().miles_left().0, 12);

    let mut game = TestGame::of('.', "");
    game.set_hp("3", 0);
    assert_eq!(game.view().miles_left().0, 24, "Wren, in leather, can carry at the pace of mail");
    game.set_hp("4", 0);
    assert_eq!(game.view().miles_left().0, 12);
    game.set_hp("2", 0);
    assert_eq!(game.refusal("move n"), Refusal::Wilderness(WildernessRefusal::TooFewBearers));
}

#[test]
fn out_of_doors_a_round_is_a_third_of_speed_in_yards() {
    let mut game = TestGame::fight("ox", 1, &[("1", "0306")]);
    game.play("ready", &PARTY_FIRST);
    assert_eq!(game.actor("1", |aldith| aldith.speed.yards_a_round()), 20);
    assert_eq!(game.refusal("step 0806"), Refusal::Combat(CombatRefusal::OutOfReach));
    game.play("step 0706", &[]);
}

#[test]
fn a_reaction_takes_the_partys_average_charisma_with_halves_toward_zero() {
    let reaction = |charisma| {
        let mut game = TestGame::of('.', "");
        game.edit("1", |aldith| aldith.get_mut::<Abilities>().unwrap().charisma = charisma);
        let events = game.meet("ox", 1, &[10, 10, 10, 10, 10, 3, 3, 3, 3, 4, 4]);
        rolls(&events, crate::game::RollPurpose::Reaction)[0].modifier.0
    };
    assert_eq!([reaction(12), reaction(13)], [0, 1], "the others add 2 between them");
}

#[test]
fn hit_dice_that_a_typed_character_leaves_out_are_rolled() {
    let party = include_str!("../../../assets/data/party.ron");
    let with_rolls = |rolls: &str| {
        let text = party.replace("xp: 2500, hit_die_rolls: [5]", &format!("xp: 9000, hit_die_rolls: {rolls}"));
        Content::with_custom(vec![Source::new("party.ron", text)]).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(with_rolls("[5]"), Ok(()));
    assert!(with_rolls("[5, 5, 5, 5]").unwrap_err().contains("can list only 3 at level 4"));
}
