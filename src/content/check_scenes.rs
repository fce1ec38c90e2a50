//! This module validates scenes: their texts, their roles, and that each can come about.

use std::collections::BTreeSet;

use super::{
    Choice, Content, Requirement, Role, Scene, SceneCondition, SceneEffect, StoryEffect, Test, Trigger,
    check_roles::{FactKey, check_facts, check_role, check_texts, slots_of},
    cross_check::{DataError, FieldError, check_placeholders, each, require},
};
use crate::content::{people::QualityKind, scene::SequelPlace};

/// A scene's card has room for this many choices.
const MOST_CHOICES: usize = 5;

impl Content {
    pub(super) fn check_scenes(&self) -> Result<(), DataError> {
        each("features.ron", &self.features, |feature| {
            self.features.check([&self.campaign.plain_lair])?;
            check_placeholders(&feature.names, &["stem", "person"])?;
            require(feature.size <= 4, "size", "must be 0 to 4")?;
            require(
                !feature.notable || !feature.names.is_empty() && feature.rumour.is_some(),
                "notable",
                "needs names and a rumour",
            )?;
            feature.scene.iter().try_for_each(|scene| self.check_scene(scene, None))
        })?;
        each("scenes.ron", &self.happenings, |happening| {
            self.terrains.check(&happening.terrains)?;
            let is_open_to_all = |choice: &Choice| {
                choice.needs.is_none() && choice.when.is_empty() && !matches!(choice.test, Some(Test::ClassSkill(_)))
            };
            require(
                !happening.pressing || happening.scene.choices.iter().any(is_open_to_all),
                "pressing",
                "needs a choice that any party can take",
            )?;
            require(
                !happening.pressing || !happening.on.is_a_situation(),
                "pressing",
                "cannot be true for a situation",
            )?;
            require(happening.weight > 0, "weight", "is 0, so the scene can never open")?;
            self.qualities.check(&happening.want)?;
            require(
                happening.want.is_some() == (happening.on == Trigger::Want),
                "want",
                "is for a scene that is on: Want, which must have it",
            )?;
            require(
                happening.comes == SequelPlace::Wild || happening.on == Trigger::Sequel,
                "comes",
                "is only for a sequel",
            )?;
            match &happening.comes {
                SequelPlace::At(name) => check_role(&happening.scene, name, Role::is_a_place, "a place")?,
                _ => require(happening.lead.is_none(), "lead", "is only for a sequel that comes At a place")?,
            }
            check_texts(happening.lead.iter(), &slots_of(&happening.scene))?;
            self.check_scene(&happening.scene, Some(happening.on))
        })?;
        self.check_sequels()?;
        let facts = self.facts_that_are_set();
        each("scenes.ron", &self.happenings, |happening| check_facts(&happening.scene, &facts))?;
        each("chambers.ron", &self.chambers, |chamber| check_facts(&chamber.scene, &facts))?;
        each("features.ron", &self.features, |feature| {
            feature.scene.iter().try_for_each(|scene| check_facts(scene, &facts))
        })
    }

    fn scenes_of_places(&self) -> impl Iterator<Item = &Scene> {
        self.features
            .values()
            .flat_map(|feature| &feature.scene)
            .chain(self.chambers.values().map(|chamber| &chamber.scene))
    }

    fn facts_that_are_set(&self) -> BTreeSet<FactKey<'_>> {
        let scenes = self.scenes_of_places().chain(self.happenings.values().map(|happening| &happening.scene));
        let facts = scenes.flat_map(Scene::story_effects).filter_map(|effect| match effect {
            StoryEffect::SetFact(fact) => Some((fact, false)),
            StoryEffect::SetFactHere(fact) => Some((fact, true)),
            _ => None,
        });
        facts.collect()
    }

    /// Follows each chain of sequels from the scenes that open by themselves.
    fn check_sequels(&self) -> Result<(), DataError> {
        let openers = self.happenings.values().filter(|happening| happening.on != Trigger::Sequel);
        let mut unread: Vec<_> = self.scenes_of_places().chain(openers.map(|happening| &happening.scene)).collect();
        let mut reached = BTreeSet::new();
        while let Some(scene) = unread.pop() {
            for id in scene.story_effects().filter_map(StoryEffect::sequel) {
                let sequel = &self.happenings[id].scene;
                for (name, role) in &sequel.roles {
                    let is_awaited = self.happenings[id].comes == SequelPlace::At(name.clone());
                    let can_be_new = !matches!(role, Role::Foes | Role::Wanter) && !is_awaited;
                    let can_be_cast = scene.roles.get(name).map_or(can_be_new, |earlier| earlier == role);
                    require(
                        can_be_cast,
                        &format!("\"{name}\""),
                        "cannot be cast: a scene that leads here has no such role of that name",
                    )
                    .map_err(|fault| fault.of("scenes.ron", format!("\"{id}\"")))?;
                }
                unread.extend(reached.insert(id).then_some(sequel));
            }
        }
        self.happenings.iter().try_for_each(|(id, happening)| {
            require(
                happening.on != Trigger::Sequel || reached.contains(id),
                "Sequel",
                "can never open, because no scene leads to it",
            )
            .map_err(|fault| fault.of("scenes.ron", format!("\"{id}\"")))
        })
    }

    /// The scene of a site or a room has no trigger.
    pub(super) fn check_scene(&self, scene: &Scene, on: Option<Trigger>) -> Result<(), FieldError> {
        require((1..=MOST_CHOICES).contains(&scene.choices.len()), "choices", "must number 1 to 5")?;
        let has_foes = scene.roles.values().any(|role| *role == Role::Foes);
        for (name, role) in &scene.roles {
            let quoted = format!("\"{name}\"");
            require(
                !["who", "count", "here", "threat", "rivals"].contains(&name.as_str()),
                &quoted,
                "is a slot already, and cannot name a role",
            )?;
            match role {
                Role::With(any) => self.qualities.check(any)?,
                Role::Tied(other, _) => {
                    let can_anchor = |role: &Role| role.is_a_character() && !matches!(role, Role::Tied(..));
                    check_role(scene, other, can_anchor, "a character who is not itself Tied")?
                }
                Role::Wanter => require(
                    matches!(on, Some(Trigger::Want | Trigger::Sequel)),
                    &quoted,
                    "cannot be cast: no want is in question",
                )?,
                Role::OfClass(class) => self.classes.check([class])?,
                Role::Foes => require(
                    on.is_some_and(|on| on.has_foes() || on == Trigger::Sequel),
                    &quoted,
                    "cannot be cast: no creatures are at hand in such a scene",
                )?,
                _ => {}
            }
        }
        let mut slots = slots_of(scene);
        check_texts([&scene.text].into_iter().chain(scene.choices.iter().map(|choice| &choice.label)), &slots)?;
        let asks_of_a_role = |condition: &SceneCondition| matches!(condition.plain().0, SceneCondition::Has(..));
        require(!scene.when.iter().any(asks_of_a_role), "Has", "is only for a choice; give the role With instead")?;
        for condition in scene.conditions() {
            if let SceneCondition::Has(name, any) = condition.plain().0 {
                check_role(scene, name, Role::is_a_character, "a character")?;
                self.qualities.check(any)?;
            }
        }
        self.check_conditions(&scene.when, on, has_foes)?;
        for effect in &scene.begins {
            require(!effect.begins_something(), "begins", "cannot begin a turn or an encounter, or let time pass")?;
        }
        scene.story_effects().try_for_each(|effect| self.check_story_effect(effect, scene, on))?;
        slots.push("who".into());
        for choice in &scene.choices {
            self.check_conditions(&choice.when, on, has_foes)?;
            choice.by.iter().try_for_each(|name| check_role(scene, name, Role::is_a_character, "a character"))?;
            self.check_choice(choice, &slots)?;
        }
        Ok(())
    }

    fn check_choice(&self, choice: &Choice, slots: &[String]) -> Result<(), FieldError> {
        require(
            choice.test.is_some() == choice.bad.is_some(),
            &choice.label,
            "must have both a test and a bad outcome, or neither",
        )?;
        match &choice.needs {
            Some(Requirement::Spell(spells)) => self.spells.check(spells)?,
            Some(Requirement::Someone(any)) => self.qualities.check(any)?,
            Some(Requirement::Item(items)) => self.items.check(items)?,
            _ => {}
        }
        for outcome in choice.outcomes() {
            check_texts([&outcome.0].into_iter(), slots)?;
            let beginnings = outcome.1.iter().filter(|effect| effect.begins_something());
            require(
                beginnings.count() <= 1,
                &choice.label,
                "may have only one Meet, Fight, Raid, FindWay, Cross or PassHours in an outcome",
            )?;
            outcome
                .1
                .iter()
                .filter(|effect| !matches!(effect, SceneEffect::Story(_)))
                .try_for_each(|effect| self.check_scene_effect(effect))?;
        }
        Ok(())
    }

    fn check_conditions(&self, all: &[SceneCondition], on: Option<Trigger>, has_foes: bool) -> Result<(), FieldError> {
        for (condition, must_hold) in all.iter().map(SceneCondition::plain) {
            let can_hold = match condition {
                SceneCondition::Hazard(hazards) => self.hazards.check(hazards).map(|()| !hazards.is_empty())?,
                SceneCondition::Threat(threats) => self.threats.check(threats).map(|()| !threats.is_empty())?,
                SceneCondition::Foes(types) => has_foes && !types.is_empty(),
                SceneCondition::FoesSpeak => has_foes,
                SceneCondition::FoesFriendly => has_foes && matches!(on, Some(Trigger::Parting | Trigger::Sequel)),
                _ => true,
            };
            let is_contradicted = all.iter().map(SceneCondition::plain).any(|other| match (condition, other) {
                (SceneCondition::Season(one), (SceneCondition::Season(another), true)) if must_hold => one != another,
                _ => other == (condition, !must_hold),
            });
            require(
                (can_hold || !must_hold) && !is_contradicted,
                "when",
                &format!("can never hold, because of {condition:?}"),
            )?;
        }
        Ok(())
    }

    fn check_story_effect(&self, effect: &StoryEffect, scene: &Scene, on: Option<Trigger>) -> Result<(), FieldError> {
        let role = |name: &String, kinds: &[Role]| {
            require(
                scene.roles.get(name).is_some_and(|role| kinds.contains(role)),
                &format!("\"{name}\""),
                &format!("must be a role of the scene, and one of {kinds:?}"),
            )
        };
        let only_on = |trigger: Trigger, name: &str| {
            require(on == Some(trigger), name, &format!("is only for a scene that is on: {trigger:?}"))
        };
        if let Some(id) = effect.sequel() {
            self.happenings.check([id])?;
            require(
                self.happenings[id].on == Trigger::Sequel,
                &format!("\"{id}\""),
                "must be a scene that is on: Sequel",
            )?;
        }
        match effect {
            StoryEffect::CancelSequel(id) => Ok(self.happenings.check([id])?),
            StoryEffect::LeadTo(name) => check_role(scene, name, Role::is_a_place, "a place"),
            StoryEffect::Tie(one, other, _) | StoryEffect::Untie(one, other) => [one, other]
                .into_iter()
                .try_for_each(|name| check_role(scene, name, Role::is_a_character, "a character")),
            StoryEffect::Mark(name, mark) | StoryEffect::Unmark(name, mark) => {
                self.qualities.check([mark])?;
                require(
                    self.qualities.get(mark).map(|quality| quality.kind) == Some(QualityKind::Mark),
                    &format!("\"{mark}\""),
                    "is not a mark",
                )?;
                check_role(scene, name, Role::is_a_character, "a character")
            }
            StoryEffect::Remember(name, text) => check_role(scene, name, Role::is_a_person, "a person")
                .and(check_texts([text].into_iter(), &slots_of(scene))),
            StoryEffect::Change(name, _, text) => check_role(scene, name, Role::is_a_settlement, "a settlement")
                .and(check_texts([text].into_iter(), &slots_of(scene))),
            StoryEffect::Bury => {
                require(scene.roles.values().any(|role| *role == Role::Fallen), "Bury", "needs a role that is Fallen")
            }
            StoryEffect::EmptyLair(name) => role(name, &[Role::Lair]),
            StoryEffect::Regard(name, _) => role(name, &[Role::Faction]),
            StoryEffect::Fight(name, ..) => role(name, &[Role::Foes]),
            StoryEffect::Raid(_) => only_on(Trigger::Lair, "Raid"),
            StoryEffect::EndThreat(_) => only_on(Trigger::Reckoning, "EndThreat"),
            StoryEffect::FindWay => only_on(Trigger::Lost, "FindWay"),
            StoryEffect::Cross(_) => only_on(Trigger::Hazard, "Cross"),
            &StoryEffect::PassHours(hours) => require(
                on.is_some() && (1..=24).contains(&hours),
                "PassHours",
                "must be 1 to 24, in a scene of scenes.ron",
            ),
            _ => Ok(()),
        }
    }

    /// Checks an effect that needs no scene round it, as a trap's does not.
    pub(super) fn check_scene_effect(&self, effect: &SceneEffect) -> Result<(), FieldError> {
        match effect {
            SceneEffect::Treasure(id) => self.treasures.check([id])?,
            SceneEffect::Item(id) => self.items.check([id])?,
            SceneEffect::Meet(id, count) => {
                self.creatures.check([id])?;
                require((1..=26).contains(count), "Meet", "must bring 1 to 26")?;
            }
            SceneEffect::Story(_) => require(false, "Story", "is only for a scene")?,
            _ => {}
        }
        Ok(())
    }
}
