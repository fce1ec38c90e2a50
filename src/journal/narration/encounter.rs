//! This module narrates an encounter, up to the start of any fight.

use std::cmp::Ordering;

use super::narrator::{Narrator, either, list_of_names};
use crate::{
    content::Topic,
    english::{capitalised, indefinite},
    game::{EncounterEvent, LedGroup, Mood},
    journal::entry::{
        Line,
        Line::{Alarm, Note, Story, Title},
    },
};

impl Narrator<'_> {
    pub(super) fn narrate_encounter(&mut self, event: &EncounterEvent) -> Vec<Line> {
        let content = self.content();
        vec![match event {
            EncounterEvent::TableEntry(text) => Line::Story(text.clone()),
            EncounterEvent::Signs(id) => {
                let kind = &content.creatures[id];
                let signs = self.next_of(format_args!("signs of {id}"), &kind.signs);
                let makers = if kind.follower.is_some() {
                    format!("{}'s band", indefinite(&kind.name))
                } else {
                    kind.plural.clone()
                };
                return vec![Story(signs.into()), Note(format!("Signs of {makers}, fresh enough to track."))];
            }
            EncounterEvent::Warned => Alarm(self.on(Topic::Warning, &[])),
            EncounterEvent::OnWatch { who } => Story(self.on(Topic::OnWatch, &[who])),
            EncounterEvent::Met { led: Some(LedGroup { whole_group: group, leader, .. }), distance, below, .. } => {
                let title =
                    Title(format!("{}, {distance} {} off", capitalised(group), if *below { "feet" } else { "yards" }));
                return [title]
                    .into_iter()
                    .chain(leader.iter().map(|id| Story(content.leaders[id].entrance.clone())))
                    .collect();
            }
            EncounterEvent::Met { creature, count, distance, below, led: None } => {
                let kind = &content.creatures[creature];
                let group = capitalised(&kind.group_of(*count, content));
                // A creature's own sighting lines describe it outdoors, so a general line is used underground.
                let sighting = if *below {
                    self.on(Topic::MetBelow, &[])
                } else {
                    self.next_of(format_args!("sight of {creature}"), &kind.sightings).into()
                };
                return vec![
                    Title(format!("{group}, {distance} {} off", if *below { "feet" } else { "yards" })),
                    Story(sighting),
                ];
            }
            EncounterEvent::Surprised(who) => Line::Detail(format!("Surprised: {}.", list_of_names(who))),
            EncounterEvent::Unnoticed { them } => Story(self.on(Topic::Unnoticed, &[them])),
            EncounterEvent::Reacted { them, mood } => match mood {
                Mood::Attacking => Alarm(self.on(Topic::Attacking, &[them])),
                Mood::Hostile => Story(self.on(Topic::Hostile, &[them])),
                Mood::Unsure => Story(self.on(Topic::Unsure, &[them])),
                Mood::Willing => Story(self.on(Topic::Willing, &[them])),
                Mood::Friendly => Story(self.on(Topic::Friendly, &[them])),
            },
            EncounterEvent::Talked { who, them, shift } => Story(self.on(
                match shift {
                    Ordering::Greater => Topic::TalkedWell,
                    Ordering::Equal => Topic::TalkedInVain,
                    Ordering::Less => Topic::TalkedBadly,
                },
                &[who, them],
            )),
            EncounterEvent::Said(id) => {
                Story(self.next_fit(format_args!("sayings of {id}"), &content.creatures[id].sayings, |_| true).into())
            }
            EncounterEvent::Bribed { them, taken } => {
                Story(self.on(either(taken, Topic::BribeTaken, Topic::BribeScorned), &[them]))
            }
            EncounterEvent::Distracted { them, stopped: true } => Story(self.on(Topic::Distracted, &[them])),
            EncounterEvent::Distracted { them, .. } => {
                Story(format!("What the party drops is not enough to stop {them}."))
            }
            EncounterEvent::Hid { them, unseen } => {
                Story(self.on(either(unseen, Topic::Hid, Topic::Discovered), &[them]))
            }
            EncounterEvent::Evaded { them, escaped } => {
                Story(self.on(either(escaped, Topic::Evaded, Topic::Caught), &[them]))
            }
            EncounterEvent::Parted { them } => Story(self.on(Topic::Parted, &[them])),

            EncounterEvent::Terms { them, price, in_a_fight: false } => {
                Note(format!("The toll asked by {them} is {price}."))
            }
            EncounterEvent::Terms { them, price, .. } => {
                Alarm(format!("There is a shout from {them}: for {price}, nobody else need be hurt."))
            }
            EncounterEvent::CaughtStealing { them } => {
                Alarm(format!("A hand is found in the wrong purse, and that is enough for {them}."))
            }
        }]
    }
}
