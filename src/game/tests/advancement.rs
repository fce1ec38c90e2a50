//! Experience and levels.

use super::scene::*;
use crate::{
    content::Content,
    game::{Mode, Refusal},
};

#[test]
fn a_creature_is_worth_its_hit_dice_and_its_special_abilities() {
    let content = Content::built_in();
    assert_eq!(["kobold", "orc", "ghoul", "wight"].map(|id| content.creatures[id].experience()), [5, 10, 25, 65]);
}

fn beat_the_titan(aldith: impl FnOnce(&mut crate::game::character::Character)) -> Scene {
    let mut scene = Scene::fight("ox", 1, &super::fights::TOE_TO_TOE);
    let content = scene.0.setting().content.clone();
    scene.edit("a", |foe| {
        foe.insert(crate::game::character::Monster::new("titan".into()).with_its_numbers(&content));
    });
    scene.change("1", aldith);
    scene.play("ready", &PARTY_FIRST);
    scene.play("attack a", &[19, 8]);
    scene
}

#[test]
fn experience_is_shared_with_each_ones_bonus() {
    let scene = beat_the_titan(|_| {});
    assert_eq!(
        ["1", "2"].map(|id| scene.actor(id, |actor| actor.sheet.unwrap().career.xp)),
        [2500 + 275 + 27, 2500 + 275 + 13]
    );
}

#[test]
fn a_level_adds_a_hit_die_and_every_third_raises_an_ability_once_each() {
    let mut scene = beat_the_titan(|aldith| {
        aldith.career.xp = 3999;
        aldith.career.raised.push(crate::content::Ability::Wisdom);
    });
    assert_eq!(scene.view().mode(), Mode::Advancement);
    assert_eq!(
        [scene.refusal("advance"), scene.refusal("advance wisdom")],
        [Refusal::CannotRaise, Refusal::CannotRaise]
    );
    scene.play("advance charisma", &[6]);
    let aldith = scene
        .actor("1", |aldith| (aldith.prowess.level, aldith.hit_points.most, aldith.sheet.unwrap().abilities.charisma));
    assert_eq!((aldith, scene.view().mode()), ((3, 22, 13), Mode::Wilderness));
}

#[test]
fn a_high_score_gives_one_more_spell_of_each_level_within_reach() {
    let slots = |level, intelligence| {
        let mut scene = Scene::of('.', "");
        let content = scene.0.setting().content.clone();
        scene.change("3", |ilvane| {
            (ilvane.career.level, ilvane.abilities.intelligence, ilvane.slots) =
                (level, intelligence, Default::default());
            ilvane.fill_slots(&content, |_| 1);
        });
        scene.actor("3", |ilvane| {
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
    let mut scene = Scene::of('.', "");
    let content = scene.0.setting().content.clone();
    let mut points = content.classes["rogue"].spread_points(Vec::new(), 3);
    points.retain(|&skill| skill != crate::content::ClassSkill::Sneak);
    scene.change("4", |wren| (wren.career.class, wren.career.skills) = ("rogue".into(), points));
    scene.run(crate::game::steps::Step::Advancing, &[]);
    assert_eq!(scene.refusal("improve bless"), Refusal::CannotImprove);
    scene.play("improve sneak", &[]);
    assert_eq!(
        scene
            .actor("4", |wren| wren.sheet.unwrap().class_skill(crate::content::ClassSkill::Sneak, &content))
            .unwrap()
            .0,
        2
    );
}
