//! This module narrates experience, conditions, and characters who join or leave.

use super::narrator::{Narrator, is_or_are, list_of_names};
use crate::{
    content::{ClassSkill, Condition, Topic},
    english::{counted, indefinite, listed},
    game::{CharacterEvent, Successor, XpSource},
    journal::entry::{
        Line,
        Line::{Alarm, Note, Story},
    },
};

impl Narrator<'_> {
    pub(super) fn narrate_character(&mut self, event: &CharacterEvent) -> Vec<Line> {
        let content = self.content();
        let scenario = self.scenario;
        vec![match event {
            CharacterEvent::MarchingOrderSet(file) => {
                let names: Vec<_> = file
                    .iter()
                    .map(|(who, watches)| format!("{who}{}", if *watches { "" } else { " (no watch)" }))
                    .collect();
                Note(format!("The marching order: {}.", listed(&names)))
            }
            CharacterEvent::ConditionGainedFor { who, condition, hours } => {
                let time = match *hours {
                    24 => "a day".into(),
                    hours if hours % 24 == 0 => format!("{} days", hours / 24),
                    hours => counted(hours.into(), "hour", "hours"),
                };
                Note(format!("{who} is {} for {time}.", condition.in_full().to_lowercase()))
            }
            CharacterEvent::Earned { source: XpSource::Feat(feat), share } => {
                Note(format!("{share} XP each, for {feat}."))
            }
            CharacterEvent::Earned { source: XpSource::Works(_), share } => {
                Note(format!("{share} XP each, for building."))
            }
            CharacterEvent::FeatRepeated(feat) => Note(format!("No XP for {feat}: it was earned here before.")),
            CharacterEvent::Earned { source: XpSource::Treasure(gold), share } => {
                Note(format!("{share} XP each, for {gold} of treasure brought home."))
            }
            CharacterEvent::SeatFilled { who, whom, class, successor, at, xp, forfeit, brought } => {
                let topic = at.map(|at| match successor {
                    Successor::Heir(_) => Topic::HeirArrives,
                    Successor::Retainer(_) => Topic::RetainerStepsUp,
                    Successor::Stranger(_) if scenario.is_settled(at) => Topic::StrangerInTown,
                    Successor::Stranger(_) if scenario.region.ways.has_road_or_trail(at) => Topic::StrangerOnTheWay,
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
                return topic
                    .map(|topic| Story(self.on(topic, &[who, whom])))
                    .into_iter()
                    .chain([Note(terms)])
                    .collect();
            }
            CharacterEvent::Tithed { who, tithe } => Note(format!("{who} gives a tithe of {tithe}.")),
            CharacterEvent::AbilitySwapped { who, raised, lowered } => Note(format!(
                "{who} gains a point of {}, and loses one of {}.",
                raised.to_string().to_lowercase(),
                lowered.to_string().to_lowercase()
            )),
            CharacterEvent::SkillLearnt { who, skill } => {
                Note(format!("{who} has a point in {}.", skill.to_string().to_lowercase()))
            }
            CharacterEvent::Hired { who } => Story(self.on(Topic::Hired, &[who])),
            CharacterEvent::Payday { wages, paid: true } => Note(format!("The week's wages come to {wages}.")),
            CharacterEvent::Payday { wages, .. } => {
                Alarm(format!("The week's wages come to {wages}, and the party cannot pay."))
            }
            CharacterEvent::Dismissed { who } => Note(format!("{who} is paid off, and goes.")),
            CharacterEvent::Deserted { who } => Alarm(self.on(Topic::Deserted, &[who])),
            CharacterEvent::Buried { who } => {
                Note(format!("{who} is buried here, and the plain gear is left on the grave."))
            }
            CharacterEvent::ConditionGained { who, condition } => {
                let text = format!("{} {} {condition}.", list_of_names(who), is_or_are(who));
                if condition.is_helpless() && *condition != Condition::Asleep { Alarm(text) } else { Note(text) }
            }
            CharacterEvent::ConditionEnded { who, condition } if condition.is_travel_only() => {
                Note(format!("The charm on {} wears off.", listed(who)))
            }
            CharacterEvent::ConditionEnded { who, condition } => {
                Note(format!("{} {} no longer {condition}.", list_of_names(who), is_or_are(who)))
            }
            CharacterEvent::ClassSkillUsed { who, skill: ClassSkill::ReadLanguages } => {
                Story(self.on(Topic::Deciphered, &[who]))
            }
            CharacterEvent::ClassSkillUsed { who, skill: ClassSkill::Hear } => {
                Story(self.on(Topic::HeardInTime, &[who]))
            }
            CharacterEvent::ClassSkillUsed { who, skill } => {
                Note(format!("A class skill of {who}'s tells: {}.", skill.to_string().to_lowercase()))
            }
            CharacterEvent::DrainRecovered { who, ability } => {
                Note(format!("{who} regains a point of {}.", ability.to_string().to_lowercase()))
            }
            CharacterEvent::FightExperience(share) => Note(format!("Each earns {share} XP, before any bonus.")),
            CharacterEvent::Advanced { who, level, hit_points, raise, learnt } => {
                let raise = raise.map(|ability| format!("a point of {}", ability.to_string().to_lowercase()));
                let spells: Vec<_> = learnt.iter().map(|spell| &content.spells[spell].name).collect();
                let spells = (!spells.is_empty()).then(|| format!(" New in the spell book: {}.", listed(&spells)));
                let gains: Vec<_> = [format!("{hit_points} HP")].into_iter().chain(raise).collect();
                Note(format!(
                    "{who} reaches level {level}, and gains {}.{}",
                    listed(&gains),
                    spells.unwrap_or_default()
                ))
            }
            CharacterEvent::ClassSkillImproved { who, skill } => {
                Note(format!("{who} improves at {}.", skill.to_string().to_lowercase()))
            }
            CharacterEvent::SpellPrepared { who, spell, at_once } => {
                let spell = &content.spells[spell].name;
                Note(if *at_once {
                    format!("{who} prepares {spell}.")
                } else {
                    format!("{who} will prepare {spell} after the next sleep.")
                })
            }
        }]
    }
}
