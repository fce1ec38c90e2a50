//! This module describes a scene's choices and their outcomes, so that a GM can run it at the table.

use super::key::{Block, fact};
use crate::{
    content::{Boon, Content, Need, Scene, Test, Upshot},
    english::{counted, fill},
};

/// Returns a text such as " (1d6 damage, a lead)", or an empty string if there are no effects.
pub fn upshots(upshots: &[Upshot], content: &Content) -> String {
    let each = upshots.iter().map(|upshot| match upshot {
        Upshot::Gain(Boon::Food(dice)) => dice.counted("ration", "rations"),
        Upshot::Gain(Boon::Gold(dice)) => dice.counted("gp", "gp"),
        Upshot::Gain(Boon::Dressings(dice)) => dice.counted("dressing", "dressings"),
        Upshot::Gain(Boon::Healing(dice)) => format!("heals {}", dice.amount()),
        Upshot::Gain(Boon::Curio) => "a gem, a potion or a scroll".into(),
        Upshot::Gain(Boon::Shield) => "a shield".into(),
        Upshot::Gain(Boon::Vista(hexes)) => format!("the terrain within {hexes}"),
        Upshot::Gain(Boon::Lead) => "a lead".into(),
        Upshot::Gain(Boon::Bearings) => "bearings".into(),
        Upshot::Treasure(kind) => format!("treasure type {kind}"),
        Upshot::Item(kind) => content.items[kind].name.clone(),
        Upshot::Charm(condition, hours) => format!("{condition} for {}", counted((*hours).into(), "hour", "hours")),
        Upshot::Feat => "a minor feat".into(),
        Upshot::Favour(by) => format!("{by:+} with the nearest faction"),
        Upshot::Hurt(dice) => format!("{} damage", dice.amount()),
        Upshot::HurtAll(dice) => format!("{} damage to each", dice.amount()),
        Upshot::Poison => "poison".into(),
        Upshot::LoseFood(dice) => format!("loses {}", dice.counted("ration", "rations")),
        Upshot::LoseGold(dice) => format!("loses {} gp", dice.amount()),
        Upshot::LoseMiles(miles) => format!("loses {miles}"),
        Upshot::Exhaust => "exhaustion".into(),
        Upshot::Lost => "lost".into(),
        Upshot::Meet(kind, count) => content.creatures[kind].group_of(*count, content),
    });
    each.reduce(|all, more| format!("{all}, {more}")).map(|all| format!(" ({all})")).unwrap_or_default()
}

pub fn choices<'a>(scene: &'a Scene, content: &'a Content) -> impl Iterator<Item = Block> + 'a {
    scene.choices.iter().map(move |choice| {
        let either = |names: Vec<&str>| names.join(" or ");
        let need = choice.needs.as_ref().map(|need| match need {
            Need::Gold(gold) => gold.to_string(),
            Need::Food(food) => food.to_string(),
            Need::Dressing => "a dressing".into(),
            Need::Spell(spells) => either(spells.iter().map(|id| &*content.spells[id].name).collect()),
            Need::Item(items) => either(items.iter().map(|id| &*content.items[id].name).collect()),
            Need::Missile => "a missile".into(),
            Need::Priest => "a priest".into(),
        });
        let test = choice.test.map(|test| match test {
            Test::Skill(skill) => skill.to_string(),
            Test::Check(ability, difficulty) => format!("{difficulty:?} {ability} check"),
            Test::Save(against) => format!("save against {against}"),
            Test::ClassSkill(skill) => skill.to_string(),
            Test::Luck(odds) => odds.to_string(),
        });
        let terms = need
            .into_iter()
            .chain(test)
            .reduce(|need, test| format!("{need}; {test}"))
            .map(|terms| format!(" ({})", terms.to_lowercase()));
        let outcomes = choice
            .outcomes()
            .map(|outcome| fill(&outcome.0, &["who"], &[&"a character"]) + &upshots(&outcome.1, content));
        fact(choice.label.clone() + &terms.unwrap_or_default(), outcomes.collect::<Vec<_>>().join(" Failing: "))
    })
}
