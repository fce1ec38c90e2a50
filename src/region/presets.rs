//! The procedures that a GM can start from.

use strum::VariantArray;

use super::procedure::{
    ByGround, Checks, EventFace, EventKind, Gathering, Odds, Often, Procedure, TaskCost, TravelRules, TravelUnit,
    TurnLength,
};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum ProcedurePreset {
    Sixmile,
    #[strum(to_string = "B/X by the day")]
    ByTheDay,
    #[strum(to_string = "Travel points")]
    TravelPoints,
    #[strum(to_string = "Event die")]
    EventDie,
}

fn checks(when: Often, at_most: [u16; 3], except: &[(&str, u16)]) -> Checks {
    let mut odds = Odds::on_a_d6(at_most);
    odds.at_most.except = except.iter().map(|&(terrain, number)| (terrain.into(), number)).collect();
    Checks { when, odds: Some(odds) }
}

fn gathering(at_most: [u16; 3], rations: DiceExpr, costs: TaskCost) -> Option<Gathering> {
    Some(Gathering { odds: Odds::on_a_d6(at_most), rations, costs })
}

impl ProcedurePreset {
    pub fn about(self) -> &'static str {
        match self {
            Self::Sixmile => {
                "Six turns of four hours. Each is one move or one task, with its own rolls, and a lost party stays where it is."
            }
            Self::ByTheDay => {
                "The party spends the day's miles hex by hex. One roll a day may lose it, and it then veers without knowing. One more may bring an encounter."
            }
            Self::TravelPoints => {
                "The party has four points a day, and a hex costs one, two or three. Each hex and each night may bring an encounter."
            }
            Self::EventDie => {
                "Four watches of six hours, and a hex takes one or two. In each watch one d6 says what happens, and nothing else is rolled."
            }
        }
    }

    pub fn procedure(self) -> Procedure {
        let by_the_day = Procedure {
            watches: 2,
            dark_watches: 1,
            needs_sleep: false,
            has_signs: false,
            travel: TravelRules { takes: TurnLength::Share, weather_slows: false, ..TravelRules::default() },
            weather: checks(Often::Daily, [3; 3], &[]),
            ..Procedure::default()
        };
        let in_units = |unit, a_day, takes, costs| TravelRules {
            unit,
            a_day,
            takes,
            costs: Some(ByGround::new(costs)),
            road_percent: Some(50),
            river_cost: 0,
            weather_slows: false,
            tasks_cost: if unit == TravelUnit::Watches { TaskCost::TravelWatch } else { TaskCost::Hex },
            rests_after_a_march: true,
        };
        let never = Checks { when: Often::Never, odds: None };
        match self {
            Self::Sixmile => Procedure::default(),
            Self::ByTheDay => Procedure {
                encounters: checks(Often::Daily, [1, 2, 3], &[("deep-forest", 2), ("lake", 2), ("sea", 2)]),
                lost: checks(Often::Daily, [1, 2, 3], &[("deep-forest", 2), ("mountains", 2), ("desert", 3)]),
                veers: true,
                meets_plainly: true,
                foraging: gathering([1; 3], DiceExpr::D6, TaskCost::Nothing),
                hunting: gathering([1; 3], DiceExpr::D6, TaskCost::Day),
                ..by_the_day
            },
            Self::TravelPoints => Procedure {
                travel: in_units(TravelUnit::Points, 4, TurnLength::Share, [1, 2, 3]),
                encounters: checks(Often::EachHexAndNight, [1, 1, 2], &[]),
                lost: checks(Often::EachHex, [0, 1, 2], &[]),
                veers: true,
                foraging: gathering([3, 3, 2], DiceExpr::D6, TaskCost::Hex),
                hunting: gathering([2; 3], DiceExpr::new(3, 6), TaskCost::Hex),
                ..by_the_day
            },
            Self::EventDie => Procedure {
                watches: 4,
                travel: in_units(TravelUnit::Watches, 3, TurnLength::Watch, [1, 1, 2]),
                encounters: never.clone(),
                lost: never.clone(),
                weather: never,
                event_die: [
                    (EventKind::Encounter, "Something is met."),
                    (EventKind::Signs, "There are signs of something near."),
                    (EventKind::Weather, "The weather turns."),
                    (EventKind::Lost, "A party with nothing to follow loses its way."),
                    (EventKind::Spoilage, "Food spoils, or is left behind."),
                    (EventKind::Words, "The watch is quiet, and there is time to talk."),
                ]
                .map(|(brings, text)| EventFace::new(brings, text))
                .into(),
                ..by_the_day
            },
        }
    }
}
