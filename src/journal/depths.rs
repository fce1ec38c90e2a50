//! The story of a dungeon.

use super::{
    Line::{self, Alarm, Note, Story, Title},
    narrator::Narrator,
};
use crate::{
    content::{DoorKind, Topic},
    english::{counted, fill, indefinite, listed},
    game::{Event, Misfortune, Missed, Work},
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
    pub(super) fn tell_of_depths(&mut self, event: &Event) -> Option<Vec<Line>> {
        let content = self.content();
        Some(vec![match event {
            Event::WayDown => Note("There is a way down.".into()),
            Event::WentBelow { about, .. } => {
                return Some(about.iter().cloned().chain([self.on(Topic::WentBelow, &[])]).map(Story).collect());
            }
            Event::Reached { name: Some(name), is_new: true, way, .. } => {
                let stairs = way
                    .filter(|way| matches!(way.1, DoorKind::Stairs | DoorKind::Shaft))
                    .map(|(heading, kind)| Story(format!("The party goes {heading} the {kind}.")));
                return Some(stairs.into_iter().chain([Title(format!("The {name}"))]).collect());
            }
            Event::Reached { name: Some(name), .. } => Story(format!("Back to the {name}.")),
            Event::Reached { .. } => Story(self.on(Topic::Groped, &[])),
            Event::Beheld { text, coffer, exit } => {
                let sights = coffer
                    .iter()
                    .map(|coffer| format!("There is {coffer} here."))
                    .chain(exit.then(|| "This is another way out.".into()));
                return Some(text.iter().cloned().map(Story).chain(sights.map(Note)).collect());
            }
            Event::CameOut(clock) => {
                Story(self.on(if clock.watch().is_dark() { Topic::CameOutByNight } else { Topic::CameOutByDay }, &[]))
            }
            Event::Slipped { who, damage } => {
                Alarm(format!("{who} loses hold in the shaft, and takes {damage} damage."))
            }
            Event::Kindled { oil: true, left } => {
                Note(format!("The lantern is filled, leaving {}.", counted(*left, "flask", "flasks")))
            }
            Event::Kindled { left: 0, .. } => Alarm("The last torch is lit.".into()),
            Event::Kindled { left, .. } => Note(format!("A torch is lit, leaving {left}.")),
            Event::Benighted => {
                Alarm("The light shrinks to a red point, and goes. There is nothing left to burn.".into())
            }
            Event::Tended { lit } => {
                Note(if *lit { "The party makes a light." } else { "The light is put out." }.into())
            }
            Event::KeptQuiet => Story(self.on(Topic::KeptQuiet, &[])),
            Event::WorkDone { work, who } => Story(self.on(
                match work {
                    Work::Force(_) => Topic::Forced,
                    Work::Pick(_) => Topic::Picked,
                    _ => Topic::Mapped,
                },
                &[who],
            )),
            Event::WorkFailed(work) => Story(self.on(
                match work {
                    Work::Force(_) => Topic::NotForced,
                    Work::Pick(_) => Topic::NotPicked,
                    Work::Disarm => Topic::NotDisarmed,
                    _ => Topic::NotHeard,
                },
                &[],
            )),
            Event::FoundDoor { who, heading } => Story(self.on(Topic::FoundDoor, &[who, heading])),
            Event::FoundHoard { who, coffer } => Story(self.on(Topic::FoundHoard, &[who, coffer])),
            Event::FoundTrap { who, trap } => {
                let trap = &content.traps[trap];
                return Some(vec![
                    Story(fill(&trap.found, &["who"], &[who])),
                    Alarm(format!("It is {}.", indefinite(&trap.name))),
                ]);
            }
            Event::FoundNothing { sure: true } => Note("There is nothing hidden here.".into()),
            Event::FoundNothing { .. } => Story(self.on(Topic::FoundNothingBelow, &[])),
            Event::Listened { who, sounds } if sounds.is_empty() => {
                Story(format!("{who} listens long enough to be sure that nothing is stirring next door."))
            }
            Event::Listened { who, sounds } => {
                let each: Vec<_> = sounds
                    .iter()
                    .map(|&(heading, speech)| {
                        format!("{} {}", if speech { "voices" } else { "something moving" }, toward(heading))
                    })
                    .collect();
                Alarm(format!("{who} hears {}.", listed(&each)))
            }
            Event::Wedged { doors, left } => {
                let each: Vec<_> = doors.iter().map(|(heading, wedge)| format!("the {heading} door {wedge}")).collect();
                Note(format!("Spiked: {}, leaving {left}.", listed(&each)))
            }
            Event::Disarmed { who, trap } => Story(fill(&content.traps[trap].disarmed, &["who"], &[who])),
            Event::Sprung { who, trap, dodged: true } => Story(fill(&content.traps[trap].dodged, &["who"], &[who])),
            Event::Sprung { who, trap, .. } => Alarm(fill(&content.traps[trap].sprung.0, &["who"], &[who])),
            Event::Opened(coffer) => Note(format!("Opened: {coffer}.")),
            Event::Confided { room, door } => Note(format!(
                "The party learns of {} in the {room}.",
                if *door { "a secret door" } else { "something hidden" }
            )),
            Event::RanOff { heading, for_help: true } => {
                Alarm(format!("They have gone for help: there is shouting {}.", toward(*heading)))
            }
            Event::RanOff { heading, .. } => Note(format!("They have run {heading}.")),
            Event::HelpCame => Alarm("The help that was sent for has come.".into()),
            Event::Retreated { clean: true } => Story(self.on(Topic::Retreated, &[])),
            Event::Retreated { .. } => Alarm(self.on(Topic::RetreatFailed, &[])),
            Event::Overlooked { room, what } => {
                let what = match what {
                    Missed::Trap(trap) => indefinite(&self.content().traps[trap].name),
                    Missed::Creatures(kind, count) => self.content().creatures[kind].group_of(*count, self.content()),
                };
                Note(format!("The way was not clear: the party had missed {what} in room {room}."))
            }
            Event::Befell { who, misfortune, thing } => Alarm(match misfortune {
                Misfortune::Dead => self.on(Topic::DiedBelow, &[who]),
                Misfortune::Captured(captors, _) => self.on(Topic::Captured, &[who, captors]),
                Misfortune::Lost(_) => self.on(Topic::WentMissing, &[who]),
                Misfortune::Maimed(ability) => format!(
                    "{who} comes out maimed, and has lost a point of {} for good.",
                    ability.to_string().to_lowercase()
                ),
                Misfortune::DropsTreasure => format!("{who} lets the treasure go, to have both hands for climbing."),
                Misfortune::Loses(_) => {
                    format!("{who}'s {} is somewhere back there.", thing.as_deref().unwrap_or_default())
                }
                Misfortune::LosesSupplies => {
                    format!("A strap parts, and {who}'s share of the supplies goes bouncing into the dark.")
                }
                Misfortune::Hurt(damage) => {
                    format!("{who} is caught on the way, and takes {damage} damage in getting loose.")
                }
            }),
            Event::Ransomed { who } => Story(format!(
                "The money is left under a stone. Some while later {who} is found sitting on it, in a shirt."
            )),
            Event::Rescued { who } => {
                return Some(vec![Story(self.on(Topic::Rescued, &[who])), Note(format!("{who}'s things lie here."))]);
            }
            Event::BodyFound { who } => {
                return Some(vec![
                    Story(format!(
                        "{who} is here, not far from where the running started. The party takes up the body."
                    )),
                    Note("The gear lies beside it.".into()),
                ]);
            }
            Event::TurnedUp { who } => Story(self.on(Topic::TurnedUp, &[who])),
            _ => return None,
        }])
    }
}
