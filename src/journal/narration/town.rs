//! This module narrates a stay in a settlement.

use super::narrator::Narrator;
use crate::{
    content::Topic,
    english::indefinite,
    game::{TownEvent, describe},
    journal::entry::{
        Line,
        Line::{Note, Story},
    },
};

impl Narrator<'_> {
    pub(super) fn narrate_town(&mut self, event: &TownEvent) -> Vec<Line> {
        let content = self.content();
        let scenario = self.scenario;
        vec![match event {
            &TownEvent::Stayed { at, .. } => Story(self.on(Topic::Downtime, &[&scenario.called(at)])),
            &TownEvent::Built { work, .. } => Note(format!(
                "The party has {}. {}",
                indefinite(&work.to_string()),
                describe::about_work(work, content)
            )),
            TownEvent::BoughtMule => Note("A mule joins the party, with reservations.".into()),
            TownEvent::BoughtMounts => Note("Everyone has a horse.".into()),
            TownEvent::BoughtBoat => Note("A boat is waiting at the landing.".into()),
            TownEvent::GuideHired { who } => Note(format!("{who} will show the way for a week.")),
            TownEvent::GuideLeft { who } => Note(format!("The guide's week is up, and {who} turns for home.")),
            TownEvent::LeftWithSmith { weapon, ready } => {
                Note(format!("The smith will have the {weapon} until day {}.", ready.day()))
            }
            TownEvent::Silvered { who, weapon } => {
                Note(format!("{who} has the {weapon} back from the smith, silvered."))
            }
            TownEvent::Prayed { who, spell } => Story(self.on(Topic::Prayed, &[who, &content.spells[spell].name])),
            TownEvent::Trained { who, skill, went_well, done, toward } => {
                let skill = skill.to_string().to_lowercase();
                let week = self.on(if *went_well { Topic::Trained } else { Topic::TrainedInVain }, &[who, &skill]);
                let standing = if done >= toward {
                    format!("{who} now has {skill} at {toward}-in-6.")
                } else {
                    format!("Good weeks so far: {done} of {toward}.")
                };
                return vec![Story(week), Note(standing)];
            }
        }]
    }
}
