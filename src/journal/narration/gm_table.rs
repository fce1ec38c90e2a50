//! This module narrates the GM's commands.

use super::narrator::Narrator;
use crate::{
    english::{indefinite, listed},
    game::{
        GmCommand, GmEvent, TableEncounter, UnlistedEncounter,
        describe::{FATES, agenda},
    },
    journal::entry::{
        Line,
        Line::{Alarm, Note, Secret, Story},
    },
};

impl Narrator<'_> {
    fn narrate_command(&self, command: &GmCommand) -> Option<Line> {
        let number = |at| self.scenario.region.numbering.show(at);
        Some(match command {
            GmCommand::SetSupplies(food, gold) => Secret(format!("The party has {food} and {gold}.")),
            GmCommand::SetStore(name, held) => Secret(format!("{name}: {held}.")),
            GmCommand::SetLost(true) => Note("The party is lost.".into()),
            GmCommand::SetLost(false) => Secret("The party knows where it is.".into()),
            GmCommand::NoteChange(at, text) => Secret(format!("{} has changed: {text}", number(*at))),
            GmCommand::Clear(at) => Secret(format!("{} is cleared.", number(*at))),
            GmCommand::Advance(power, _, text) if !text.is_empty() => {
                Secret(format!("{}: {text}", agenda::name_of(*power, self.scenario)))
            }
            GmCommand::Tell(text) => Story(text.clone()),
            GmCommand::HandOut(handout) => Note(format!("A handout: {}.", handout.title)),
            GmCommand::EndEvening(_) => Line::EveningEnds,
            _ => return None,
        })
    }

    /// The players are told what they met, and not how many.
    fn narrate_settled(&self, met: &TableEncounter, was_seen: bool) -> Vec<Line> {
        let TableEncounter { creature, hit_points, yards, reaction, mood, treasure, .. } = met;
        let kind = &self.content().creatures[creature];
        let group = kind.group_of(hit_points.len() as u8, self.content());
        let points: Vec<_> = hit_points.iter().map(|each| each.0).collect();
        let treasure = if treasure.is_empty() { "no treasure".into() } else { listed(treasure) };
        let whole = format!(
            "That was {group}, of {} hp, {yards} yards off, {mood} on {reaction}, with {treasure}.",
            listed(&points)
        );
        let seen = if points.len() == 1 { indefinite(&kind.name) } else { kind.plural.clone() };
        let seen = if was_seen { Note(format!("The party meets {seen}.")) } else { Secret("They pass unseen.".into()) };
        vec![seen, Secret(whole)]
    }

    pub(super) fn narrate_gm_table(&mut self, event: &GmEvent) -> Vec<Line> {
        let number = |at| self.scenario.region.numbering.show(at);
        vec![match event {
            GmEvent::CommandGiven(command) => return Vec::from_iter(self.narrate_command(command)),
            GmEvent::FateRolled { who, row } => Alarm(format!("{who} {}.", FATES[*row])),
            GmEvent::EventRolled(text) | GmEvent::DateCame(text) => Secret(text.clone()),
            GmEvent::Veered { at, thinks_at } => {
                Secret(format!("Astray: they are in {}, and think that it is {}.", number(*at), number(*thinks_at)))
            }
            GmEvent::FoundOut => Alarm("The party was not where it thought, and corrects its map.".into()),
            GmEvent::Rolled(dice, total) => Secret(format!("{}: {total}.", dice.short())),
            GmEvent::TooMany(count) => Secret(format!("There are {count}, of whom the first {} are listed.", u8::MAX)),
            GmEvent::MoraleRolled { holds } => {
                Secret(if *holds { "Their morale holds." } else { "Their morale breaks." }.into())
            }
            GmEvent::Settled { met, was_seen } => return self.narrate_settled(met, *was_seen),
            GmEvent::UnlistedSettled { met: UnlistedEncounter { text, yards, reaction, mood }, is_told } => {
                let text = text.trim_end_matches('.');
                let told = is_told.then(|| Note(format!("The party comes upon this: {text}.")));
                let whole = Secret(format!("That was: {text}; {yards} yards off, {mood} on {reaction}."));
                return told.into_iter().chain([whole]).collect();
            }
            GmEvent::WentShort { store, days: 1 } => Alarm(format!("The party runs short of {store}.")),
            GmEvent::WentShort { store, days } => Alarm(format!("That makes {days} days short of {store}.")),
            GmEvent::CannotStray(way) => {
                let guide = way.map_or("a landmark".into(), |way| format!("the {way}"));
                Secret(format!("It cannot be lost, with {guide} to follow."))
            }
            GmEvent::WeatherRolled(words) => Note(format!("Weather: {}.", words.trim_end_matches('.'))),
            GmEvent::PartyChanged { number, .. } => Line::PartyTurn(number.0),
        }]
    }
}
