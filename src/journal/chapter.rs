//! This module decides where one journal entry ends and the next begins.

use crate::{
    english::counted,
    game::{
        Clock, CombatEvent, DungeonEvent, Event, GmCommand, GmEvent, Goods, ItemEvent, OrderEvent, RollPurpose,
        Scenario, StoryEvent, Task, TownEvent, TurnAction, WildernessEvent,
    },
    region::HexNumber,
};

/// This divides one command's events into entries. There is one for a turn or a camp, and one for each day of a
/// journey.
#[derive(Default)]
pub struct Chapter {
    destination: Option<HexNumber>,
    opened: Option<Clock>,
    /// The current turn is not the first in its entry.
    running_on: bool,
    camped: bool,
    senseless: bool,
    ended: bool,
    /// Consecutive days in a settlement share one entry.
    idling: bool,
}

impl Chapter {
    pub fn heading(&mut self, event: &Event, scenario: &Scenario) -> Option<String> {
        match *event {
            Event::Wilderness(WildernessEvent::SetOut { .. }) if self.opened.is_none() => {
                return Some(format!("Day 1, {} · setting out", Clock::default()));
            }
            Event::Story(StoryEvent::NewParty(clock)) => {
                return Some(format!("Day {}, {clock} · a new party", clock.day()));
            }
            Event::Gm(GmEvent::PartyChanged { ref name, clock, .. }) => {
                self.opened = Some(clock);
                return Some(format!("Day {}, {clock} · {name}", clock.day()));
            }
            Event::Gm(GmEvent::CommandGiven(GmCommand::SetTime(clock))) => {
                return Some(format!("Day {}, {clock}", clock.day()));
            }
            Event::Town(TownEvent::Stayed { at, from, days }) => {
                self.idling = true;
                return Some(format!(
                    "Day {}, {from} · {} at {}",
                    from.day(),
                    counted(days.into(), "day", "days"),
                    scenario.called(at)
                ));
            }
            Event::Dungeon(DungeonEvent::WentBelow { clock, ref place, .. }) => {
                return Some(format!("Day {}, {clock} · into {place}", clock.day()));
            }
            Event::Dungeon(DungeonEvent::RoomReached { clock, way: Some(_), number, .. })
                if self.opened.replace(clock).is_none() =>
            {
                return Some(format!("{clock} · room {number}"));
            }
            Event::Dungeon(DungeonEvent::RoomReached { clock, way: Some(_), number, is_new: true, .. }) => {
                return Some(format!("{clock} · room {number}"));
            }
            Event::Dungeon(DungeonEvent::Retreated { .. }) => return Some("The retreat".into()),
            Event::Combat(CombatEvent::RoundBegan(round)) => return Some(format!("Round {round}")),
            Event::Combat(CombatEvent::FightEnded { .. }) => {
                self.opened = None;
                return Some("After the fight".into());
            }
            Event::Order(OrderEvent::JourneyBegan { to }) => self.destination = Some(to),
            Event::Wilderness(WildernessEvent::TurnBegan { action: TurnAction::SmallJobs(_), .. }) => {}
            Event::Wilderness(WildernessEvent::TurnBegan { clock, action, at }) => {
                let new_day = self.opened.is_some_and(|opened| opened.day() < clock.day());
                self.running_on = self.opened.is_some() && !(new_day && (self.destination.is_some() || self.senseless));
                if self.running_on {
                    return None;
                }
                (self.opened, self.camped, self.senseless) = (Some(clock), false, false);
                let subject = match (action, self.destination) {
                    (TurnAction::Move(next), Some(to)) if next != to => format!("toward {to}"),
                    (TurnAction::Move(to), _) => format!("to {to}"),
                    (TurnAction::Rest | TurnAction::SmallJobs(_), _) => format!("camp at {at}"),
                    (TurnAction::Task(Task::Navigate), _) => format!("navigating in {at}"),
                    (TurnAction::Task(task), _) => format!("{} in {at}", task.skill().to_string().to_lowercase()),
                    (TurnAction::CrossHazard, _) => format!("the way on from {at}"),
                    (TurnAction::Raid, _) => format!("the lair in {at}"),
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

    pub fn omits(&self, event: &Event) -> bool {
        self.idling
            && matches!(
                event,
                Event::Wilderness(WildernessEvent::TurnBegan { .. })
                    | Event::Wilderness(WildernessEvent::Camped { .. })
                    | Event::Wilderness(WildernessEvent::Slept | WildernessEvent::BoughtMeals(_))
                    | Event::Wilderness(WildernessEvent::WeatherChanged(_))
                    | Event::Combat(CombatEvent::Healed { .. })
                    | Event::Item(ItemEvent::Gained(Goods::Spells))
                    | Event::Roll { purpose: RollPurpose::Weather | RollPurpose::Healing, .. }
            )
    }

    /// Returns whether to leave the event out, because it repeats one in this entry or comes after the party was lost.
    pub fn skips(&mut self, event: &Event) -> bool {
        match event {
            Event::Combat(CombatEvent::PartyLost) => std::mem::replace(&mut self.ended, true),
            _ if self.ended => true,
            Event::Wilderness(WildernessEvent::TurnBegan { .. }) => self.running_on,
            Event::Wilderness(WildernessEvent::Camped { .. }) => std::mem::replace(&mut self.camped, true),
            Event::Wilderness(WildernessEvent::NobodyAwake) => std::mem::replace(&mut self.senseless, true),
            _ => false,
        }
    }
}
