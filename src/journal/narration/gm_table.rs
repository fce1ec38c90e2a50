//! This module narrates the GM's commands.

use super::narrator::Narrator;
use crate::{
    game::{GmCommand, GmEvent, describe::FATES},
    journal::entry::{Line, Line::Note},
};

impl Narrator<'_> {
    pub(super) fn narrate_gm_table(&mut self, event: &GmEvent) -> Vec<Line> {
        vec![match event {
            GmEvent::FateRolled { who, row } => Line::Alarm(format!("{who} {}.", FATES[*row])),
            GmEvent::CommandGiven(command) => Note(match command {
                GmCommand::SetTime(clock) => format!("It is now {clock} on day {}.", clock.day()),
                GmCommand::SetSupplies(food, gold) => format!("The party has {food} and {gold}."),
                GmCommand::SetLost(lost) => {
                    format!("The party {}.", if *lost { "is lost" } else { "knows where it is" })
                }
                GmCommand::Settle { .. } => "It is settled at the table.".into(),
                _ => return Vec::new(),
            }),
        }]
    }
}
