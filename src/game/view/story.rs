//! The open scene, and the quests on offer.

use super::party_view::View;
use crate::{
    content::{Crossing, Fortune, Gold, Opening, Requirement, SceneEffect, StoryEffect, TieKind, Trigger},
    dice::Chance,
    game::{
        model::{Command, Quest, SceneSource},
        rules::{
            country::areas,
            story::{quests, scene_choices, scenes},
        },
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChoiceAim {
    NarrowLead,
    GainLead,
    DelayThreat(u8),
    WinAlly,
    Wait(u8),
    Attack(Opening),
    CrossSafely,
    EmptyLair,
    WeakenThreat,
    EndThreat,
    Fight,
    Tire,
    Harm,
    Loss,
    StrengthenThreat,
    HarmSettlement,
    Tie(TieKind),
    MendSettlement,
    Bury,
}

impl<'a> View<'a> {
    pub(in crate::game) fn scene_source(&self) -> Option<SceneSource> {
        scenes::playable(&self.state)
    }

    /// Gives a command for each choice of the open scene. There are none if no scene is open.
    pub fn scene_commands(&self) -> Vec<Command> {
        scene_choices::shown(&self.state).into_iter().map(|(number, _)| Command::Choose(number)).collect()
    }

    #[cfg(feature = "internals")]
    pub fn open_happening(&self) -> Option<&'a crate::content::Id<crate::content::Happening>> {
        self.state.scenes.happening.as_ref()
    }

    /// Gives what the open scene is for, if it is for a situation.
    pub fn situation(&self) -> Option<Trigger> {
        let id = self.state.scenes.happening.as_ref().filter(|_| self.scene_source().is_some() && !self.is_below())?;
        Some(self.content().happenings[id].on).filter(|on| on.is_a_situation())
    }

    /// Gives the command that deals with the open situation in the plain way.
    pub fn plain_way(&self) -> Option<Command> {
        match self.situation()? {
            Trigger::Lost => Some(Command::FindWay),
            Trigger::Hazard => Some(Command::Cross),
            Trigger::Lair => Some(Command::Raid),
            _ => None,
        }
    }

    /// Gives what a choice is plainly meant to do. Its button says the same.
    pub fn aims_of_choice(&self, number: u8) -> Vec<ChoiceAim> {
        let effects =
            scene_choices::choice(&self.state, number).into_iter().flat_map(|choice| choice.good.story_effects());
        let has_an_area = !areas::known_of_at(self.at(), self.state.map, self.state.scenario).is_empty();
        let aims = effects.filter_map(|effect| {
            Some(match *effect {
                StoryEffect::NarrowLead if has_an_area => ChoiceAim::NarrowLead,
                StoryEffect::EndThreat(_) => ChoiceAim::EndThreat,
                StoryEffect::WeakenThreat(..=0) => ChoiceAim::StrengthenThreat,
                StoryEffect::Change(_, Fortune::Worse, _) => ChoiceAim::HarmSettlement,
                StoryEffect::DelayThreat(days) => ChoiceAim::DelayThreat(days),
                StoryEffect::WeakenThreat(1..) => ChoiceAim::WeakenThreat,
                StoryEffect::Tie(.., kind) => ChoiceAim::Tie(kind),
                StoryEffect::Change(_, Fortune::Better, _) => ChoiceAim::MendSettlement,
                StoryEffect::Bury => ChoiceAim::Bury,
                StoryEffect::Sequel(ref scene, _) if self.content().happenings[scene].lead.is_some() => {
                    ChoiceAim::GainLead
                }
                StoryEffect::WinAlly => ChoiceAim::WinAlly,
                StoryEffect::PassHours(hours) => ChoiceAim::Wait(hours),
                StoryEffect::Fight(_, opening, _) | StoryEffect::Raid(opening) => ChoiceAim::Attack(opening),
                StoryEffect::Cross(Crossing::Protected) => ChoiceAim::CrossSafely,
                StoryEffect::EmptyLair(_) => ChoiceAim::EmptyLair,
                StoryEffect::LeadTo(_) => ChoiceAim::GainLead,
                _ => return None,
            })
        });
        let outcome = scene_choices::choice(&self.state, number).into_iter().flat_map(|choice| &choice.good.1);
        // In a place's scene, what comes of a choice that has no roll is for the player to work out.
        let is_a_guess = !matches!(self.scene_source(), Some(SceneSource::Happening(_)))
            && scene_choices::choice(&self.state, number).is_some_and(|choice| choice.test.is_none());
        let costs = outcome.filter(|_| !is_a_guess).filter_map(|effect| match effect {
            SceneEffect::Meet(..) => Some(ChoiceAim::Fight),
            SceneEffect::Exhaust => Some(ChoiceAim::Tire),
            SceneEffect::Hurt(_) | SceneEffect::HurtAll(_) | SceneEffect::Poison => Some(ChoiceAim::Harm),
            SceneEffect::LoseFood(_) | SceneEffect::LoseGold(_) => Some(ChoiceAim::Loss),
            _ => None,
        });
        aims.chain(costs).collect()
    }

    /// Gives the gold that a choice costs.
    pub fn price_of_choice(&self, number: u8) -> Gold {
        match scene_choices::choice(&self.state, number).and_then(|choice| choice.needs.as_ref()) {
            Some(&Requirement::Gold(gold)) => gold,
            _ => Gold(0),
        }
    }

    /// For a choice that can be made, gives its chance of going well, if a failure may bring harm or company.
    /// Any other choice is certain to be safe.
    pub fn chance_of_safety(&self, number: u8) -> Option<Chance> {
        let choice = scene_choices::choice(&self.state, number)?;
        let attempt = scene_choices::attempt(&self.state, choice).ok()?;
        let is_perilous = |effect: &SceneEffect| {
            matches!(
                effect,
                SceneEffect::Hurt(_)
                    | SceneEffect::HurtAll(_)
                    | SceneEffect::Poison
                    | SceneEffect::Meet(..)
                    | SceneEffect::Story(StoryEffect::Fight(..) | StoryEffect::Raid(Opening::Caught))
            )
        };
        Some(if choice.bad.iter().flat_map(|bad| &bad.1).any(is_perilous) { attempt.chance() } else { Chance::CERTAIN })
    }

    /// Gives each quest with its number.
    pub fn quests_on_offer(&self) -> impl Iterator<Item = (u16, &'a Quest)> + use<'a> {
        quests::on_offer(self.state.story, self.at())
    }
}
