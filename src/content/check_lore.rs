//! This module validates the data for scenes, factions, threats, quests and names.

use strum::VariantArray;

use super::{
    Content, Goal, Requirement, Scene, SceneEffect, SettlementLocation,
    cross_check::{DataError, FieldError, check_placeholders, each, require},
};

/// A scene's card has room for this many choices.
const MOST_CHOICES: usize = 5;

impl Content {
    pub(super) fn check_scenes(&self) -> Result<(), DataError> {
        each("features.ron", &self.features, |feature| {
            check_placeholders(&feature.names, &["stem", "person"])?;
            require(feature.size <= 4, "size", "must be 0 to 4")?;
            require(
                !feature.notable || !feature.names.is_empty() && feature.rumour.is_some(),
                "notable",
                "needs names and a rumour",
            )?;
            feature.scene.iter().try_for_each(|scene| self.check_scene(scene))
        })?;
        each("scenes.ron", &self.happenings, |happening| {
            self.terrains.check(&happening.terrains)?;
            let open = |choice: &super::Choice| {
                choice.needs.is_none() && !matches!(choice.test, Some(super::Test::ClassSkill(_)))
            };
            require(
                !happening.pressing || happening.scene.choices.iter().any(open),
                "pressing",
                "needs a choice that any party can take",
            )?;
            self.check_scene(&happening.scene)
        })
    }

    pub(super) fn check_scene(&self, scene: &Scene) -> Result<(), FieldError> {
        require((1..=MOST_CHOICES).contains(&scene.choices.len()), "choices", "must number 1 to 5")?;
        check_placeholders(std::slice::from_ref(&scene.text), &[])?;
        for choice in &scene.choices {
            require(
                choice.test.is_some() == choice.bad.is_some(),
                &choice.label,
                "must have both a test and a bad outcome, or neither",
            )?;
            match &choice.needs {
                Some(Requirement::Spell(spells)) => self.spells.check(spells)?,
                Some(Requirement::Item(items)) => self.items.check(items)?,
                _ => {}
            }
            for outcome in choice.outcomes() {
                check_placeholders(std::slice::from_ref(&outcome.0), &["who"])?;
                let meetings = outcome.1.iter().filter(|upshot| matches!(upshot, SceneEffect::Meet(..)));
                require(meetings.count() <= 1, "Meet", "may come only once in an outcome")?;
                outcome.1.iter().try_for_each(|upshot| self.check_scene_effect(upshot))?;
            }
        }
        Ok(())
    }

    pub(super) fn check_scene_effect(&self, upshot: &SceneEffect) -> Result<(), FieldError> {
        match upshot {
            SceneEffect::Treasure(id) => self.treasures.check([id])?,
            SceneEffect::Item(id) => self.items.check([id])?,
            SceneEffect::Meet(id, count) => {
                self.creatures.check([id])?;
                require((1..=26).contains(count), "Meet", "must bring 1 to 26")?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn check_lore(&self) -> Result<(), DataError> {
        each("factions.ron", &self.factions, |kind| {
            self.creatures.check([&kind.creature])?;
            self.features.check(&kind.seat)?;
            check_placeholders(&kind.names, &["stem"])?;
            let lines = [&kind.gains, &kind.seizes, &kind.welcomes, &kind.grudges];
            lines.into_iter().try_for_each(|lines| check_placeholders(lines, &["faction", "leader", "rival", "place"]))
        })?;
        each("threats.ron", &self.threats, |kind| {
            self.creatures.check([&kind.creature])?;
            self.features.check([&kind.lair])?;
            self.items.check([&kind.relic])?;
            check_placeholders(&kind.names, &["stem"])?;
            check_placeholders(&[&kind.clues[..], std::slice::from_ref(&kind.opening)].concat(), &["threat", "place"])?;
            check_placeholders(&[&kind.omens[..], std::slice::from_ref(&kind.ending)].concat(), &["threat"])
        })?;
        each("quests.ron", &self.quests, |kind| {
            require(
                kind.found.is_some() != (kind.goal == Goal::Reach),
                "found",
                "is for a quest to Clear or Find, which must have it",
            )?;
            let lines: Vec<_> =
                [&kind.title, &kind.asked, &kind.thanked].into_iter().chain(&kind.found).cloned().collect();
            check_placeholders(&lines, &["patron", "place", "what"])
        })?;
        self.check_gazetteer().map_err(|fault| fault.of("gazetteer.ron", "the gazetteer".into()))
    }

    fn check_gazetteer(&self) -> Result<(), FieldError> {
        let names = &self.gazetteer;
        self.terrains.check(names.stems.keys().chain(names.tracts.keys()))?;
        require(
            names.stems.contains_key(&self.rules.finds.plain_land),
            "stems",
            "must include plain land's, which serve for any left out",
        )?;
        require(
            SettlementLocation::VARIANTS.iter().all(|situation| names.settlements.contains_key(situation)),
            "settlements",
            "must cover every situation",
        )?;
        let plain = [&names.rivers, &names.bridges, &names.fords, &names.passes, &names.regions];
        let mut patterns = names.settlements.values().chain(names.tracts.values()).chain(plain);
        patterns.try_for_each(|patterns| check_placeholders(patterns, &["stem", "person"]))
    }
}
