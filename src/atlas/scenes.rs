//! This module describes a scene's choices and their outcomes, so that a GM can run it at the table.

use super::{
    key::{Block, fact},
    stats,
};
use crate::{
    content::{Benefit, Choice, Content, Gold, Requirement, Scene, SceneEffect, StoryEffect, Test},
    english::{counted, fill},
};

/// Returns a text such as " (1d6 damage, a lead)", or an empty string if there are no effects.
pub fn upshots(upshots: &[SceneEffect], seed: u64, content: &Content) -> String {
    let rolled = |kind| {
        let mut throws = (seed..seed + 20).filter_map(|seed| stats::treasure(Gold(0), Some(kind), &[], seed, content));
        throws.next().unwrap_or("no treasure".into())
    };
    let each = upshots.iter().map(|upshot| match upshot {
        SceneEffect::Gain(Benefit::Curio) => rolled(&content.rules.finds.curio),
        SceneEffect::Gain(benefit) => stats::benefit(benefit),
        SceneEffect::Treasure(kind) => rolled(kind),
        SceneEffect::Item(kind) => stats::thing(kind, 1, content),
        SceneEffect::Charm(condition, hours) => {
            format!("{} for {}", condition.in_full(), counted((*hours).into(), "hour", "hours"))
        }
        SceneEffect::Feat => "a minor feat".into(),
        SceneEffect::Favour(by) => format!("{by:+} to the nearest faction's reactions"),
        SceneEffect::Hurt(dice) => format!("{} damage", dice.amount()),
        SceneEffect::HurtAll(dice) => format!("{} damage to each", dice.amount()),
        SceneEffect::Poison => "save against death or be helpless until treated".into(),
        SceneEffect::LoseFood(dice) => format!("loses {}", dice.counted("ration", "rations")),
        SceneEffect::LoseGold(dice) => format!("loses {} gp", dice.amount()),
        SceneEffect::LoseMiles(miles) => format!("loses {miles}"),
        SceneEffect::Exhaust => "exhausted until a night's sleep".into(),
        SceneEffect::Lost => "lost".into(),
        SceneEffect::Story(StoryEffect::Sequel(id, days)) => {
            format!("{} follows in {}", content.happenings[id].title, counted((*days).into(), "day", "days"))
        }
        SceneEffect::Story(StoryEffect::NarrowLead | StoryEffect::LeadTo(_)) => "a lead".into(),
        SceneEffect::Story(_) => "it is remembered".into(),
        SceneEffect::Meet(kind, count) => content.creatures[kind].group_of(*count, content),
    });
    each.reduce(|all, more| format!("{all}, {more}")).map(|all| format!(" ({all})")).unwrap_or_default()
}

/// Gives so many of a scene's choices, in their order. Those that need a particular thing or person are left out first.
pub fn plainest_choices(scene: &Scene, most: usize) -> Vec<&Choice> {
    let mut kept: Vec<_> = scene.choices.iter().collect();
    while kept.len() > most {
        kept.remove(kept.iter().rposition(|choice| choice.needs.is_some()).unwrap_or(most));
    }
    kept
}

pub fn choice(choice: &Choice, content: &Content) -> Block {
    let either = |names: Vec<&str>| names.join(" or ");
    let need = choice.needs.as_ref().map(|need| match need {
        Requirement::Gold(gold) => gold.to_string(),
        Requirement::Food(food) => food.to_string(),
        Requirement::Dressing => "a dressing".into(),
        Requirement::Spell(spells) => either(spells.iter().map(|id| &*content.spells[id].name).collect()),
        Requirement::Item(items) => either(items.iter().map(|id| &*content.items[id].name).collect()),
        &Requirement::Torches(torches) => counted(torches, "torch", "torches"),
        &Requirement::Spikes(spikes) => counted(spikes, "spike", "spikes"),
        Requirement::Missile => "a missile".into(),
        Requirement::Someone(any) => either(any.iter().map(|id| &*content.qualities[id].name).collect()),
        Requirement::Priest => "a priest".into(),
    });
    let test = choice.test.map(|test| match test {
        Test::Skill(skill) => format!("{skill}, 1 in 6 untrained"),
        Test::Check(ability, difficulty) => format!("{ability} check, DC {}", difficulty.class()),
        Test::Save(against) => format!("save against {against}"),
        Test::ClassSkill(skill) => format!("{skill}, a class skill"),
        Test::Luck(odds) => odds.to_string(),
    });
    let terms = need
        .into_iter()
        .chain(test)
        .reduce(|need, test| format!("{need}; {test}"))
        .map(|terms| format!(" ({})", terms));
    let outcomes = choice.outcomes().map(|outcome| {
        fill(&outcome.0, &["who"], &[&"a character"])
            + &upshots(
                &outcome.1,
                outcome.0.bytes().fold(0, |seed: u64, byte| (31 * seed + u64::from(byte)) % 1_000_003),
                content,
            )
    });
    fact(choice.label.clone() + &terms.unwrap_or_default(), outcomes.collect::<Vec<_>>().join(" Failing: "))
        .as_a_bullet()
}
