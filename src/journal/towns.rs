//! The story of settlements, of experience, and of who joins and leaves.

use super::{
    Line::{self, Alarm, Note, Story},
    narrator::Narrator,
};
use crate::{
    content::Topic,
    english::{indefinite, listed},
    game::{Event, Merit, Service, Successor},
};

impl Narrator<'_> {
    pub(super) fn tell_of_towns(&mut self, event: &Event) -> Option<Vec<Line>> {
        let (setting, content) = (self.setting, self.content());
        Some(vec![match event {
            Event::Earned { merit: Merit::Feat(feat), share } => Note(format!("{share} XP each, for {feat}.")),
            Event::Repeated(feat) => Note(format!("No XP for {feat}: it was earned here before.")),
            Event::Earned { merit: Merit::Treasure(gold), share } => {
                Note(format!("{share} XP each, for {gold} of treasure brought home."))
            }
            Event::Succeeded { who, whom, class, successor, at, xp, forfeit, brought } => {
                let topic = at.map(|at| match successor {
                    Successor::Heir(_) => Topic::HeirArrives,
                    Successor::Retainer(_) => Topic::RetainerStepsUp,
                    Successor::Stranger(_) if setting.is_settled(at) => Topic::StrangerInTown,
                    Successor::Stranger(_) if setting.region.ways.is_trodden(at) => Topic::StrangerOnTheWay,
                    Successor::Stranger(_) => Topic::StrangerInTheWild,
                });
                let brings: Vec<_> =
                    [format!("{xp} XP")].into_iter().chain((brought.0 > 0).then(|| brought.to_string())).collect();
                let kin = (forfeit.0 > 0).then(|| format!(" {forfeit} of the purse goes to {whom}'s kin."));
                let terms = format!(
                    "{who} is {}, with {}.{}",
                    indefinite(&content.classes[class].name.to_lowercase()),
                    listed(&brings),
                    kin.unwrap_or_default()
                );
                return Some(
                    topic.map(|topic| Story(self.on(topic, &[who, whom]))).into_iter().chain([Note(terms)]).collect(),
                );
            }
            Event::Tithed { who, tithe } => Note(format!("{who} gives a tithe of {tithe}.")),
            Event::Swapped { who, raised, lowered } => Note(format!(
                "{who} gains a point of {}, and loses one of {}.",
                raised.to_string().to_lowercase(),
                lowered.to_string().to_lowercase()
            )),
            Event::Schooled { who, skill } => {
                Note(format!("{who} has a point in {}.", skill.to_string().to_lowercase()))
            }
            Event::Hired { who } => Story(self.on(Topic::Hired, &[who])),
            Event::Payday { wages, paid: true } => Note(format!("The week's wages come to {wages}.")),
            Event::Payday { wages, .. } => {
                Alarm(format!("The week's wages come to {wages}, and the party cannot pay."))
            }
            Event::Dismissed { who } => Note(format!("{who} is paid off, and goes.")),
            Event::Deserted { who } => Alarm(self.on(Topic::Deserted, &[who])),
            Event::Buried { who } => Note(format!("{who} is buried here, and the gear is left on the grave.")),
            &Event::Stayed { at, .. } => Story(self.on(Topic::Downtime, &[&setting.called(at)])),
            Event::Bought(Service::Mule) => Note("A mule joins the party, with reservations.".into()),
            Event::Bought(Service::Mounts) => Note("Everyone has a horse.".into()),
            Event::Bought(_) => Note("A boat is waiting at the landing.".into()),
            Event::GuideHired { who } => Note(format!("{who} will show the way for a week.")),
            Event::GuideLeft { who } => Note(format!("The guide's week is up, and {who} turns for home.")),
            Event::LeftWithSmith { weapon, ready } => {
                Note(format!("The smith will have the {weapon} until day {}.", ready.day()))
            }
            Event::Silvered { who, weapon } => Note(format!("{who} has the {weapon} back from the smith, silvered.")),
            Event::Prayed { who, spell } => Story(self.on(Topic::Prayed, &[who, &content.spells[spell].name])),
            Event::Trained { who, skill, went_well, done, toward } => {
                let skill = skill.to_string().to_lowercase();
                let week = self.on(if *went_well { Topic::Trained } else { Topic::TrainedInVain }, &[who, &skill]);
                let standing = if done >= toward {
                    format!("{who} now has {skill} at {toward}-in-6.")
                } else {
                    format!("Good weeks so far: {done} of {toward}.")
                };
                return Some(vec![Story(week), Note(standing)]);
            }
            _ => return None,
        }])
    }
}
