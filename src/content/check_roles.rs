//! This module validates what a scene names: its roles, the slots in its texts, and its facts.
use std::collections::BTreeSet;

use super::cross_check::{FieldError, check_placeholders, require};
use crate::content::{
    catalog::Id,
    people::Pronouns,
    scene::Scene,
    scene_conditions::{Role, SceneCondition, StoryFact},
};

/// A fact that holds in one hex is apart from one of the same name that holds everywhere.
pub(super) type FactKey<'c> = (&'c Id<StoryFact>, bool);

pub(super) fn check_role(
    scene: &Scene,
    name: &str,
    fits: impl Fn(&Role) -> bool,
    what: &str,
) -> Result<(), FieldError> {
    require(
        scene.roles.get(name).is_some_and(fits),
        &format!("\"{name}\""),
        &format!("must be a role of the scene, and {what}"),
    )
}

pub(super) fn slots_of(scene: &Scene) -> Vec<String> {
    let mut slots = vec!["here".to_owned(), "threat".into()];
    for (name, role) in &scene.roles {
        slots.push(name.clone());
        slots.extend(Pronouns::FORMS.iter().filter(|_| role.is_a_person()).map(|form| format!("{name}:{form}")));
        slots.extend(match role {
            Role::With(_) => Some(format!("{name}:about")),
            Role::Foes => Some("count".into()),
            Role::RivalLeader => Some("rivals".into()),
            _ => None,
        });
    }
    slots
}

/// A verb after `{a:they}` must suit both "she" and "they".
pub(super) fn check_texts<'t>(mut texts: impl Iterator<Item = &'t String>, slots: &[String]) -> Result<(), FieldError> {
    let slots: Vec<_> = slots.iter().map(String::as_str).collect();
    texts.try_for_each(|text| {
        let verbs =
            text.split(":they} ").skip(1).filter_map(|rest| rest.split(|letter: char| !letter.is_alphabetic()).next());
        for verb in verbs {
            let shows_number = verb.ends_with('s') && verb != "always" || ["are", "were", "have", "do"].contains(&verb);
            require(!shows_number, &format!(":they}} {verb}"), "does not suit both “she” and “they”; use the name")?;
        }
        check_placeholders(std::slice::from_ref(text), &slots)
    })
}

pub(super) fn check_facts(scene: &Scene, set: &BTreeSet<FactKey>) -> Result<(), FieldError> {
    scene.conditions().try_for_each(|condition| {
        let (fact, is_local, setter) = match condition.plain().0 {
            SceneCondition::Fact(fact) => (fact, false, "SetFact"),
            SceneCondition::FactHere(fact) => (fact, true, "SetFactHere"),
            _ => return Ok(()),
        };
        require(
            set.contains(&(fact, is_local)),
            &format!("\"{fact}\""),
            &format!("is read, but no scene sets it with {setter}"),
        )
    })
}
