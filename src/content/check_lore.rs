//! This module validates the data for factions, threats, quests and names.

use strum::VariantArray;

use super::{
    Content, Goal, SettlementLocation, ThreatStage, Work,
    catalog::Id,
    cross_check::{DataError, FieldError, check_placeholders, each, require},
    leader::Leader,
};
use crate::content::lore::Retelling;

fn check_stages(stages: &[ThreatStage]) -> Result<(), FieldError> {
    ThreatStage::check_order(stages).or_else(|cause| require(false, "stages", cause))?;
    stages
        .iter()
        .try_for_each(|stage| check_placeholders(&[stage.title.clone(), stage.text.clone()], &["threat", "place"]))
}

impl Content {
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
            self.creatures.check(&kind.minions)?;
            self.leaders.check(kind.villain.iter().chain(&kind.lieutenants))?;
            let is_named = |id: &Id<Leader>| !self.leaders[id].name.is_empty();
            require(kind.lieutenants.iter().all(is_named), "lieutenants", "must each have a name in leaders.ron")?;
            check_stages(&kind.stages)?;
            if let Some(Retelling { opening, clues, ending, .. }) = &kind.retold {
                check_placeholders(&[&clues[..], std::slice::from_ref(opening)].concat(), &["threat", "place"])?;
                check_placeholders(std::slice::from_ref(ending), &["threat"])?;
            }
            check_placeholders(&kind.names, &["stem"])?;
            check_placeholders(&[&kind.clues[..], std::slice::from_ref(&kind.opening)].concat(), &["threat", "place"])?;
            check_placeholders(&[&kind.omens[..], std::slice::from_ref(&kind.ending)].concat(), &["threat"])
        })?;
        each("people.ron", &self.qualities, |quality| {
            self.qualities.check(&quality.opposes)?;
            let texts = [&quality.name, &quality.says, &quality.about, &quality.told];
            let texts: Vec<_> =
                texts.into_iter().chain(&quality.last_words).chain(&quality.epilogues).cloned().collect();
            check_placeholders(&texts, &["a", "a:they", "a:them", "a:their", "a:self", "about"])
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
        for (id, habits) in self.habits.iter() {
            let known = self.creatures.check([&id.reused()]).map_err(FieldError::from);
            let checked = known.and_then(|()| check_placeholders(&habits.rumours, &["place"]));
            checked.map_err(|fault| fault.of("habits.ron", format!("\"{id}\"")))?;
        }
        self.check_campaign().map_err(|fault| fault.of("campaign.ron", "the file".into()))?;
        self.check_gazetteer().map_err(|fault| fault.of("gazetteer.ron", "the gazetteer".into()))
    }

    fn check_campaign(&self) -> Result<(), FieldError> {
        let rules = &self.campaign;
        self.creatures.check([&rules.usual_minions])?;
        self.leaders.check(&rules.usual_lieutenants)?;
        require(
            Work::VARIANTS.iter().all(|work| rules.works.contains_key(work)),
            "works",
            "must give a cost for every work",
        )?;
        require(
            rules.leads.widest.max(rules.leads.clue_radius).max(rules.leads.lair_radius) <= 12,
            "leads",
            "can have a radius of 12 at most",
        )?;
        require(rules.clock.scarcity_percent >= 100, "scarcity_percent", "must be 100 or more")?;
        require(!rules.usual_stages.is_empty(), "usual_stages", "must list at least one")?;
        check_stages(&rules.usual_stages)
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
