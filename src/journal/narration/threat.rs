//! This module narrates the threat's stages, and what narrows a lead.

use super::narrator::Narrator;
use crate::{
    english::{capitalised, counted, fill},
    game::{Informant, NextStage},
    journal::entry::Line::{self, Alarm, Note, Story, Title},
    region::HexNumber,
};

impl Narrator<'_> {
    fn of_the_threat(&self, text: &str, place: &str) -> Option<String> {
        Some(fill(text, &["threat", "place"], &[&self.scenario.region.threat.as_ref()?.name, &place]))
    }

    /// Gives a phrase such as "3 hexes north" or "within 2 hexes of a point 5 hexes east".
    pub(super) fn whereabouts(&self, from: HexNumber, centre: HexNumber, radius: u8) -> String {
        let directions = self.scenario.layout().directions(from, centre);
        let within = counted(radius.into(), "hex", "hexes");
        match radius {
            0 => directions,
            _ if from == centre => format!("within {within} of here"),
            _ => format!("{directions}, give or take {radius}"),
        }
    }

    pub(super) fn stage_foretold(&self, stage: &NextStage, days: u32) -> Option<Vec<Line>> {
        let title = self.of_the_threat(&self.scenario.stages().get(usize::from(stage.number))?.title, &stage.place)?;
        let line = format!("What comes next, in {}: {title}.", counted(days, "day", "days"));
        Some(vec![if stage.is_warned_of { Alarm(line) } else { Note(line) }])
    }

    pub(super) fn stage_came(&self, number: u8, at: HexNumber, place: &str) -> Option<Vec<Line>> {
        let stage = self.scenario.stages().get(usize::from(number))?;
        Some(vec![
            Title(capitalised(&self.of_the_threat(&stage.title, place)?)),
            Story(self.of_the_threat(&stage.text, place)?),
            Alarm(format!("{} ({at}).", stage.act.meaning())),
        ])
    }

    pub(super) fn lead_narrowed(&self, place: HexNumber, by: Informant, whereabouts: &str) -> Line {
        let name = self.scenario.called_vaguely(place);
        Note(match by {
            Informant::Talk => format!("There is surer word of {name}: {whereabouts}."),
            Informant::Guide => format!("The guide has heard of {name}: {whereabouts}."),
            Informant::Prisoner => format!("A prisoner points the way to {name}: {whereabouts}."),
            Informant::Tracks => format!("The tracks make for {name}: {whereabouts}."),
            Informant::Bearings => format!("The bearings agree with what was said of {name}: {whereabouts}."),
            Informant::Sighting => format!("That must be {name}: {whereabouts}."),
            Informant::Clue => format!("That narrows the search for {name}: {whereabouts}."),
        })
    }
}
