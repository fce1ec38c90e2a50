//! The open scene, and the quests on offer.

use super::party_view::View;
use crate::{
    content::SceneEffect,
    dice::Chance,
    game::{
        model::{Command, Quest, SceneSource},
        rules::story::{quests, scene_choices, scenes},
    },
};

impl<'a> View<'a> {
    pub(in crate::game) fn scene_source(&self) -> Option<SceneSource> {
        scenes::playable(&self.state)
    }

    /// Gives a command for each choice of the open scene. There are none if no scene is open.
    pub fn scene_commands(&self) -> Vec<Command> {
        let scene = self.scene_source().and_then(|source| source.scene(self.content()));
        (1..=scene.map_or(0, |scene| scene.choices.len() as u8)).map(Command::Choose).collect()
    }

    /// For a choice that can be made, gives its chance of going well, if a failure may bring harm or company.
    /// Any other choice is certain to be safe.
    pub fn chance_of_safety(&self, number: u8) -> Option<Chance> {
        let choice = scene_choices::choice(&self.state, number)?;
        let attempt = scene_choices::attempt(&self.state, choice).ok()?;
        let is_perilous = |effect: &SceneEffect| {
            matches!(
                effect,
                SceneEffect::Hurt(_) | SceneEffect::HurtAll(_) | SceneEffect::Poison | SceneEffect::Meet(..)
            )
        };
        Some(if choice.bad.iter().flat_map(|bad| &bad.1).any(is_perilous) { attempt.chance() } else { Chance::CERTAIN })
    }

    /// Gives each quest with its number.
    pub fn quests_on_offer(&self) -> impl Iterator<Item = (u16, &'a Quest)> + use<'a> {
        quests::on_offer(self.state.story, self.at())
    }
}
