//! The GM's log tells travel in plain words and invents no description, since the GM gives that.

use super::narrator::Narrator;
use crate::{
    content::{Id, Terrain},
    english::{capitalised, indefinite},
    game::{Event, Task, WildernessEvent},
    journal::entry::{
        Line,
        Line::{Alarm, Detail, Note, Secret, Story, Title},
    },
};

const FINDS_NOTHING: &str = "The party searches, and finds nothing.";

impl Narrator<'_> {
    /// Gives `None` for an event that a party's own journal tells as plainly.
    fn log_wilderness(&self, event: &WildernessEvent) -> Option<Vec<Line>> {
        let content = self.content();
        let terrain = |id: &Id<Terrain>| &content.terrains[id].name;
        let skill = |task: &Task| task.skill().to_string().to_lowercase();
        Some(vec![match event {
            WildernessEvent::SetOut { place } => {
                let about = Some(self.scenario.region.about.clone()).filter(|about| !about.is_empty());
                return Some(
                    about.map(Story).into_iter().chain([Note(format!("The party sets out from {place}."))]).collect(),
                );
            }
            WildernessEvent::TurnBegan { .. }
            | WildernessEvent::Slept
            | WildernessEvent::Entered { is_more_of_it: true, .. } => return Some(Vec::new()),
            WildernessEvent::Unfinished => Detail("The party is partway there.".into()),
            WildernessEvent::WayDown => Secret("There is a way down.".into()),
            WildernessEvent::KeptCourse { who } => Secret(format!("{who} keeps the party on its course.")),
            WildernessEvent::BecameLost(_) => Alarm("The party is lost.".into()),
            WildernessEvent::StillLost(_) => Alarm("The party is still lost.".into()),
            WildernessEvent::FoundWay { .. } => Note("The party finds its way.".into()),
            WildernessEvent::Glimpsed { terrain: id, toward } => {
                Note(format!("It glimpses {} to the {toward}.", terrain(id)))
            }
            WildernessEvent::Moved { toward, by: Some(way) } => Note(format!("The party goes {toward}, by the {way}.")),
            WildernessEvent::Moved { toward, by: None } => Note(format!("The party goes {toward}.")),
            WildernessEvent::Entered { terrain: id, .. } => Note(format!(
                "It comes {}.",
                content.terrains[id].going.clone().unwrap_or_else(|| format!("into the {}", terrain(id)))
            )),
            WildernessEvent::Returned { place } => Note(format!("It is back at {place}.")),
            WildernessEvent::SiteFound { kind, name, text } => {
                let title = capitalised(&name.clone().unwrap_or_else(|| indefinite(&content.features[kind].name)));
                return Some([Title(title)].into_iter().chain(text.clone().map(Story)).collect());
            }
            WildernessEvent::SiteHinted(kind) => Story(content.features[kind].sign.clone()),
            WildernessEvent::LandmarkSighted { kind, toward } => {
                Note(format!("It sees {} to the {toward}.", indefinite(&content.features[kind].name)))
            }
            WildernessEvent::TracksCrossed(creature) => {
                Secret(format!("There are tracks of {} here.", content.creatures[creature].plural))
            }
            WildernessEvent::LairFound { dwellers, .. } => Secret(format!("This is the lair of {dwellers}.")),
            WildernessEvent::TaskDone { task: Task::Navigate, .. } => Note("The party takes its bearings.".into()),
            WildernessEvent::TaskDone { task, who, .. } => Note(format!("{who} succeeds at {}.", skill(task))),
            // The players cannot tell a failed search from an empty hex.
            WildernessEvent::TaskFailed(Task::Search) => {
                return Some(vec![Note(FINDS_NOTHING.into()), Secret("The search failed.".into())]);
            }
            WildernessEvent::NothingHidden => {
                return Some(vec![Note(FINDS_NOTHING.into()), Secret("Nothing is hidden here.".into())]);
            }
            WildernessEvent::TaskFailed(task) => Note(format!("The party's {} comes to nothing.", skill(task))),
            WildernessEvent::HazardMet(id) => {
                Alarm(format!("The way on is barred by the {}.", content.hazards[id].name))
            }
            WildernessEvent::HazardPassed(id) => Note(format!("The party passes the {}.", content.hazards[id].name)),
            WildernessEvent::HazardFailed(id) => {
                let hazard = &content.hazards[id];
                Alarm(format!("The party fails at the {}, which {}.", hazard.name, hazard.harm.in_words()))
            }
            WildernessEvent::Camped { lodged, .. } => {
                Detail(if *lodged { "The party lodges." } else { "The party camps." }.into())
            }
            WildernessEvent::WeatherChanged(id) => Note(format!("Weather: {}.", content.weathers[id].name)),
            WildernessEvent::Exhausted => Alarm("The party has not slept, and is exhausted.".into()),
            WildernessEvent::ForcedMarch => Note("The party forces the march.".into()),
            WildernessEvent::RestDay => Note("The party must rest today.".into()),
            WildernessEvent::Hungry => Alarm("There is not food enough for everyone.".into()),
            _ => return None,
        }])
    }

    /// What is met is for the GM to describe, so the players' journal has nothing of it until it is settled.
    pub fn log(&mut self, event: &Event) -> Vec<Line> {
        match event {
            Event::Wilderness(own) => self.log_wilderness(own).unwrap_or_else(|| super::tell(self, event)),
            Event::Encounter(_) | Event::Order(_) => {
                super::tell(self, event).iter().map(|line| Secret(line.text().into())).collect()
            }
            _ => super::tell(self, event),
        }
    }
}
