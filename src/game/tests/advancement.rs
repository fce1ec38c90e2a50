//! Experience and levels.

use super::test_game::*;
use crate::{
    content::Content,
    game::{
        model::{Character, CharacterRefusal, CharacterStep, Mode, Refusal},
        rules::common::class_skills,
    },
};

#[test]
fn a_creature_is_worth_its_hit_dice_and_its_special_abilities() {
    let content = Content::built_in();
    assert_eq!(["kobold", "orc", "ghoul", "wight"].map(|id| content.creatures[id].experience()), [5, 10, 25, 65]);
}

fn beat_the_titan(aldith: impl FnOnce(&mut Character)) -> TestGame {
    let mut game = TestGame::fight("ox", 1, &super::fights::TOE_TO_TOE);
    game.turn_into("a", "titan");
    game.change("1", aldith);
    game.play("ready", &PARTY_FIRST);
    game.play("attack a", &[19, 8]);
    game
}

#[test]
fn experience_is_shared_with_each_ones_bonus() {
    let game = beat_the_titan(|_| {});
    assert_eq!(
        ["1", "2"].map(|id| game.actor(id, |actor| actor.sheet.unwrap().career.xp)),
        [2500 + 275 + 27, 2500 + 275 + 13]
    );
}

#[test]
fn a_level_adds_a_hit_die_and_every_third_raises_an_ability_once_each() {
    let mut game = beat_the_titan(|aldith| {
        aldith.career.xp = 3999;
        aldith.career.raised.push(crate::content::Ability::Wisdom);
    });
    assert_eq!(game.view().mode(), Mode::Advancement);
    assert_eq!(
        [game.refusal("advance"), game.refusal("advance wisdom")],
        [Refusal::Character(CharacterRefusal::CannotRaise), Refusal::Character(CharacterRefusal::CannotRaise)]
    );
    game.play("advance charisma", &[6]);
    let aldith = game.actor("1", |aldith| {
        (aldith.stats.level, aldith.health.hit_points.most, aldith.sheet.unwrap().abilities.charisma)
    });
    assert_eq!((aldith, game.view().mode()), ((3, 22, 13), Mode::Wilderness));
}

#[test]
fn a_high_score_gives_one_more_spell_of_each_level_within_reach() {
    let slots = |level, intelligence| {
        let mut game = TestGame::of('.', "");
        let content = game.0.scenario().content.clone();
        game.change("3", |ilvane| {
            (ilvane.career.level, ilvane.abilities.intelligence, ilvane.slots) =
                (level, intelligence, Default::default());
            fill_slots(ilvane, &content);
        });
        game.actor("3", |ilvane| {
            [1, 2, 3].map(|of| {
                ilvane.sheet.unwrap().slots.ready().filter(|&spell| content.spells[spell].level == of).count()
            })
        })
    };
    assert_eq!(
        [slots(5, 12), slots(5, 13), slots(5, 16), slots(5, 18), slots(1, 18)],
        [[2, 2, 1], [3, 2, 1], [3, 3, 1], [3, 3, 2], [2, 0, 0]]
    );
}

#[test]
fn a_class_skill_point_is_the_players_to_place() {
    let mut game = TestGame::of('.', "");
    let content = game.0.scenario().content.clone();
    let mut points = content.classes["rogue"].spread_points(Vec::new(), 3);
    points.retain(|&skill| skill != crate::content::ClassSkill::Sneak);
    game.change("4", |wren| (wren.career.class, wren.career.skills) = ("rogue".into(), points));
    game.run(CharacterStep::OfferLevels, &[]);
    assert_eq!(game.refusal("improve bless"), Refusal::Character(CharacterRefusal::CannotImprove));
    game.play("improve sneak", &[]);
    assert_eq!(
        game.actor("4", |wren| class_skills::odds(
            wren.sheet.unwrap().career,
            crate::content::ClassSkill::Sneak,
            &content
        ))
        .unwrap()
        .0,
        2
    );
}
