//! This module narrates events in a dungeon.

use super::narrator::Narrator;
use crate::{
    content::{DoorKind, Topic},
    english::{counted, fill, indefinite, listed},
    game::{DungeonAction, DungeonEvent, Fate, MissedDanger},
    journal::entry::{
        Line,
        Line::{Alarm, Note, Story, Title},
    },
    region::Heading,
};

fn toward(heading: Heading) -> String {
    match heading {
        Heading::Up => "above".into(),
        Heading::Down => "below".into(),
        _ => format!("to the {heading}"),
    }
}

impl Narrator<'_> {
    pub(super) fn narrate_dungeon(&mut self, event: &DungeonEvent) -> Vec<Line> {
        let content = self.content();
        vec![match event {
            DungeonEvent::WentBelow { about, .. } => {
                return about.iter().cloned().chain([self.on(Topic::WentBelow, &[])]).map(Story).collect();
            }
            DungeonEvent::RoomReached { name: Some(name), is_new: true, way, .. } => {
                let stairs = way
                    .filter(|way| matches!(way.1, DoorKind::Stairs | DoorKind::Shaft))
                    .map(|(heading, kind)| Story(format!("The party goes {heading} the {kind}.")));
                return stairs.into_iter().chain([Title(format!("The {name}"))]).collect();
            }
            DungeonEvent::RoomReached { name: Some(name), .. } => Story(format!("Back to the {name}.")),
            DungeonEvent::RoomReached { .. } => Story(self.on(Topic::Groped, &[])),
            DungeonEvent::RoomDescribed { text, coffer, exit } => {
                let sights = coffer
                    .iter()
                    .map(|coffer| format!("There is {coffer} here."))
                    .chain(exit.then(|| "This is another way out.".into()));
                return text.iter().cloned().map(Story).chain(sights.map(Note)).collect();
            }
            DungeonEvent::CameOut(clock) => {
                Story(self.on(if clock.watch().is_dark() { Topic::CameOutByNight } else { Topic::CameOutByDay }, &[]))
            }
            DungeonEvent::Slipped { who, damage } => {
                Alarm(format!("{who} loses hold in the shaft, and takes {damage} damage."))
            }
            DungeonEvent::LightKindled { oil: true, left } => {
                Note(format!("The lantern is filled, leaving {}.", counted(*left, "flask", "flasks")))
            }
            DungeonEvent::LightKindled { left: 0, .. } => Alarm("The last torch is lit.".into()),
            DungeonEvent::LightKindled { left, .. } => Note(format!("A torch is lit, leaving {left}.")),
            DungeonEvent::LightRanOut => {
                Alarm("The light shrinks to a red point, and goes. There is nothing left to burn.".into())
            }
            DungeonEvent::LightSet { lit } => {
                Note(if *lit { "The party makes a light." } else { "The light is put out." }.into())
            }
            DungeonEvent::Rested => Story(self.on(Topic::KeptQuiet, &[])),
            DungeonEvent::ActionDone { action, who } => Story(self.on(
                match action {
                    DungeonAction::Force(_) => Topic::Forced,
                    DungeonAction::Pick(_) => Topic::Picked,
                    _ => Topic::Mapped,
                },
                &[who],
            )),
            DungeonEvent::ActionFailed(action) => Story(self.on(
                match action {
                    DungeonAction::Force(_) => Topic::NotForced,
                    DungeonAction::Pick(_) => Topic::NotPicked,
                    DungeonAction::Disarm => Topic::NotDisarmed,
                    _ => Topic::NotHeard,
                },
                &[],
            )),
            DungeonEvent::FoundDoor { who, heading } => Story(self.on(Topic::FoundDoor, &[who, heading])),
            DungeonEvent::FoundHoard { who, coffer } => Story(self.on(Topic::FoundHoard, &[who, coffer])),
            DungeonEvent::FoundTrap { who, trap } => {
                let trap = &content.traps[trap];
                return vec![
                    Story(fill(&trap.found, &["who"], &[who])),
                    Alarm(format!("It is {}.", indefinite(&trap.name))),
                ];
            }
            DungeonEvent::FoundNothing { sure: true } => Note("There is nothing hidden here.".into()),
            DungeonEvent::FoundNothing { .. } => Story(self.on(Topic::FoundNothingBelow, &[])),
            DungeonEvent::Listened { who, sounds } if sounds.is_empty() => {
                Story(format!("{who} listens long enough to be sure that nothing is stirring next door."))
            }
            DungeonEvent::Listened { who, sounds } => {
                let each: Vec<_> = sounds
                    .iter()
                    .map(|&(heading, speech)| {
                        format!("{} {}", if speech { "voices" } else { "something moving" }, toward(heading))
                    })
                    .collect();
                Alarm(format!("{who} hears {}.", listed(&each)))
            }
            DungeonEvent::Wedged { doors, left } => {
                let each: Vec<_> = doors.iter().map(|(heading, wedge)| format!("the {heading} door {wedge}")).collect();
                Note(format!("Spiked: {}, leaving {left}.", listed(&each)))
            }
            DungeonEvent::Disarmed { who, trap } => Story(fill(&content.traps[trap].disarmed, &["who"], &[who])),
            DungeonEvent::TrapSprung { who, trap, dodged: true } => {
                Story(fill(&content.traps[trap].dodged, &["who"], &[who]))
            }
            DungeonEvent::TrapSprung { who, trap, .. } => Alarm(fill(&content.traps[trap].sprung.0, &["who"], &[who])),
            DungeonEvent::HoardOpened(coffer) => Note(format!("Opened: {coffer}.")),
            DungeonEvent::SecretLearnt { room, door } => Note(format!(
                "The party learns of {} in the {room}.",
                if *door { "a secret door" } else { "something hidden" }
            )),
            DungeonEvent::RanOff { heading, for_help: true } => {
                Alarm(format!("They have gone for help: there is shouting {}.", toward(*heading)))
            }
            DungeonEvent::RanOff { heading, .. } => Note(format!("They have run {heading}.")),
            DungeonEvent::HelpCame => Alarm("The help that was sent for has come.".into()),
            DungeonEvent::Retreated { clean: true } => Story(self.on(Topic::Retreated, &[])),
            DungeonEvent::Retreated { .. } => Alarm(self.on(Topic::RetreatFailed, &[])),
            DungeonEvent::Overlooked { room, what } => {
                let what = match what {
                    MissedDanger::Trap(trap) => indefinite(&self.content().traps[trap].name),
                    MissedDanger::Creatures(kind, count) => {
                        self.content().creatures[kind].group_of(*count, self.content())
                    }
                };
                Note(format!("The way was not clear: the party had missed {what} in room {room}."))
            }
            DungeonEvent::FateRolled { who, fate } => Alarm(match fate {
                Fate::Dead => self.on(Topic::DiedBelow, &[who]),
                Fate::Captured(captors, _) => self.on(Topic::Captured, &[who, captors]),
                Fate::Lost(_) => self.on(Topic::WentMissing, &[who]),
                Fate::Maimed(ability) => format!(
                    "{who} comes out maimed, and has lost a point of {} for good.",
                    ability.to_string().to_lowercase()
                ),
                Fate::DropsTreasure => format!("{who} lets the treasure go, to have both hands for climbing."),
                Fate::Loses(_, item) => {
                    format!("{who}'s {item} is somewhere back there.")
                }
                Fate::LosesSupplies => {
                    format!("A strap parts, and {who}'s share of the supplies goes bouncing into the dark.")
                }
                Fate::Hurt(damage) => {
                    format!("{who} is caught on the way, and takes {damage} damage in getting loose.")
                }
            }),
            DungeonEvent::Ransomed { who } => Story(format!(
                "The money is left under a stone. Some while later {who} is found sitting on it, in a shirt."
            )),
            DungeonEvent::Rescued { who } => {
                return vec![Story(self.on(Topic::Rescued, &[who])), Note(format!("{who}'s things lie here."))];
            }
            DungeonEvent::BodyFound { who } => {
                return vec![
                    Story(format!(
                        "{who} is here, not far from where the running started. The party takes up the body."
                    )),
                    Note("The gear lies beside it.".into()),
                ];
            }
            DungeonEvent::TurnedUp { who } => Story(self.on(Topic::TurnedUp, &[who])),
        }]
    }
}
