//! This module narrates who people are, what passes between them, and the rival company.

use super::narrator::Narrator;
use crate::{
    content::{Fortune, Ordeal, TieKind, Topic},
    game::{PeopleEvent, describe},
    journal::entry::Line::{self, Alarm, Note, Story},
};

impl Narrator<'_> {
    pub(super) fn narrate_people(&mut self, event: &PeopleEvent) -> Vec<Line> {
        let content = self.content();
        vec![match event {
            PeopleEvent::Introduced(person) if person.was_a_retainer => Note(describe::introduction(person, content)),
            PeopleEvent::Introduced(person) => Story(describe::introduction(person, content)),
            PeopleEvent::Changed { was, now } if *was != now.name => {
                Story(format!("From now on {was} goes by {}.", now.name))
            }
            PeopleEvent::Changed { now, .. } => Note(describe::introduction(now, content)),
            PeopleEvent::Marked { who, mark } => {
                let quality = &content.qualities[mark];
                let is_the_first = self.one_time_in(u32::MAX, format_args!("mark {mark}"));
                let told = match quality.gained_by {
                    _ if is_the_first => who.fill(mark, &quality.told),
                    Some(Ordeal::LostAFriend) => format!("{} {}.", who.name, who.fill(mark, &quality.says)),
                    _ => String::new(),
                };
                let told = Some(told).filter(|told| !told.is_empty());
                return told
                    .map(Story)
                    .into_iter()
                    .chain([Note(format!("A mark: {} {}.", who.name, who.fill(mark, &quality.says)))])
                    .collect();
            }
            PeopleEvent::Unmarked { who, mark } => {
                Note(format!("{} loses a mark: {}.", who.name, who.fill(mark, &content.qualities[mark].name)))
            }
            PeopleEvent::Tied { between: [one, other], kind } => Story(match kind {
                Some(TieKind::Friend) => self.on(Topic::Friends, &[one, other]),
                Some(TieKind::Rival) => self.on(Topic::AtOdds, &[one, other]),
                Some(TieKind::Debt) => format!("{one} is in {other}'s debt."),
                None => format!("{one} and {other} are quits."),
            }),
            PeopleEvent::LastWords { words, .. } => Story(words.clone()),
            PeopleEvent::CairnRaised { who, at } => Note(format!("{who}'s cairn stands in {at}.")),
            PeopleEvent::SettlementChanged { fortune: Fortune::Better, text } => {
                Note(format!("{text} Its market grows, and its prices fall."))
            }
            PeopleEvent::SettlementChanged { text, .. } => {
                Note(format!("{text} Its market shrinks, and its prices rise."))
            }
            PeopleEvent::LeadGained { text, from, to } => {
                Note(format!("A lead: {text} ({}).", self.whereabouts(*from, *to, 0)))
            }
            PeopleEvent::RivalsSetOut { rivals, place, day } => {
                return vec![
                    Story(self.on(Topic::RivalsSetOut, &[rivals, place])),
                    Note(format!("They should be there on day {day}.")),
                ];
            }
            PeopleEvent::RivalsWon { rivals, place } => Alarm(self.on(Topic::RivalsWon, &[rivals, place])),
            PeopleEvent::RivalsBeaten { rivals, place } => Story(format!("They have beaten {rivals} to {place}.")),
            PeopleEvent::ThreatWeakened(by) => Note(format!(
                "The threat will be {}% {} in the last fight.",
                by.unsigned_abs(),
                if *by > 0 { "weaker" } else { "stronger" }
            )),
        }]
    }
}
