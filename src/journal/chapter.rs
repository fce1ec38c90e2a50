//! Where one entry ends and the next begins.

use crate::{
    english::counted,
    game::{Action, Clock, Event, Goods, Purpose, Setting, Task},
    region::HexNumber,
};

/// Divides one command's events into entries: one for a turn or a camp, and one for each day of a journey.
#[derive(Default)]
pub struct Chapter {
    destination: Option<HexNumber>,
    opened: Option<Clock>,
    /// The turn now being told is not the entry's first.
    running_on: bool,
    camped: bool,
    senseless: bool,
    ended: bool,
    /// Days in a settlement are told as one.
    idling: bool,
}

impl Chapter {
    pub fn heading(&mut self, event: &Event, setting: &Setting) -> Option<String> {
        match *event {
            Event::SetOut { .. } => return Some(format!("Day 1, {} · setting out", Clock::default())),
            Event::NewParty(clock) => return Some(format!("Day {}, {clock} · a new party", clock.day())),
            Event::Stayed { at, from, days } => {
                self.idling = true;
                return Some(format!(
                    "Day {}, {from} · {} at {}",
                    from.day(),
                    counted(days.into(), "day", "days"),
                    setting.called(at)
                ));
            }
            Event::WentBelow { clock, ref place, .. } => {
                return Some(format!("Day {}, {clock} · into {place}", clock.day()));
            }
            Event::Reached { clock, way: Some(_), number, .. } if self.opened.replace(clock).is_none() => {
                return Some(format!("{clock} · room {number}"));
            }
            Event::Reached { clock, way: Some(_), number, is_new: true, .. } => {
                return Some(format!("{clock} · room {number}"));
            }
            Event::Retreated { .. } => return Some("The retreat".into()),
            Event::RoundBegan(round) => return Some(format!("Round {round}")),
            Event::FightEnded { .. } => {
                self.opened = None;
                return Some("After the fight".into());
            }
            Event::JourneyBegan { to } => self.destination = Some(to),
            Event::TurnBegan { action: Action::Linger(_), .. } => {}
            Event::TurnBegan { clock, action, at } => {
                let new_day = self.opened.is_some_and(|opened| opened.day() < clock.day());
                self.running_on = self.opened.is_some() && !(new_day && (self.destination.is_some() || self.senseless));
                if self.running_on {
                    return None;
                }
                (self.opened, self.camped, self.senseless) = (Some(clock), false, false);
                let subject = match (action, self.destination) {
                    (Action::Move(next), Some(to)) if next != to => format!("toward {to}"),
                    (Action::Move(to), _) => format!("to {to}"),
                    (Action::Rest | Action::Linger(_), _) => format!("camp at {at}"),
                    (Action::Task(Task::Navigate), _) => format!("navigating in {at}"),
                    (Action::Task(task), _) => format!("{} in {at}", task.skill().to_string().to_lowercase()),
                    (Action::Cross, _) => format!("the way on from {at}"),
                    (Action::Raid, _) => format!("the lair in {at}"),
                };
                return Some(format!(
                    "{} {}, {clock} · {subject}",
                    if clock.watch().is_dark() { "Night" } else { "Day" },
                    clock.day()
                ));
            }
            _ => {}
        }
        None
    }

    pub fn passes_over(&self, event: &Event) -> bool {
        self.idling
            && matches!(
                event,
                Event::TurnBegan { .. }
                    | Event::Camped { .. }
                    | Event::Slept
                    | Event::WeatherChanged(_)
                    | Event::Healed { .. }
                    | Event::Gained(Goods::Spells)
                    | Event::Roll { purpose: Purpose::Weather | Purpose::Healing, .. }
            )
    }

    /// What would only repeat itself within an entry.
    pub fn skips(&mut self, event: &Event) -> bool {
        match event {
            Event::TheEnd => std::mem::replace(&mut self.ended, true),
            _ if self.ended => true,
            Event::TurnBegan { .. } => self.running_on,
            Event::Camped { .. } => std::mem::replace(&mut self.camped, true),
            Event::Senseless => std::mem::replace(&mut self.senseless, true),
            _ => false,
        }
    }
}
