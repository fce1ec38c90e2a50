//! A meeting is in the account if it is the first with its kind, or once something has come of it.

use super::{Weight, after, folded, kept_if, subject};
use crate::{
    content::Topic,
    english::in_words,
    game::EncounterEvent,
    journal::{
        entry::Line::{self, NewParagraph, Story},
        memory::Routine,
        narration::Narrator,
    },
};

/// Gives "four orcs" for "4 orcs".
fn spelt_out(group: &str) -> String {
    group.split(' ').map(|word| word.parse().map_or(word.to_owned(), in_words)).collect::<Vec<_>>().join(" ")
}

impl Narrator<'_> {
    /// It gives nothing if they have already been brought in.
    pub(super) fn bring_in_those_met(&mut self) -> Vec<Line> {
        let Some(group) = self.memory.not_yet_told_of.take() else { return Vec::new() };
        let meeting = self.afresh_on(if self.memory.is_resting { Topic::Visited } else { Topic::CameUpon }, &[&group]);
        vec![NewParagraph, subject(Weight::Meeting, group), meeting]
    }

    pub(super) fn of_a_meeting(&mut self, event: &EncounterEvent, mut lines: Vec<Line>) -> Vec<Line> {
        let content = self.content();
        match event {
            EncounterEvent::Met { led: Some(led), .. } => {
                self.memory.not_yet_told_of = None;
                // Its hoard would be an anticlimax.
                self.memory.told_today.push(Routine::Gold);
                let heading = lines.drain(..1).map(Line::folded).collect::<Vec<_>>();
                let meeting = Story(format!("They come face to face with {}.", spelt_out(&led.whole_group)));
                after([NewParagraph, subject(Weight::Threat, &*led.name), meeting].into_iter().chain(heading), lines)
            }
            EncounterEvent::Met { creature, count, below, .. } => {
                self.memory.not_yet_told_of = Some(spelt_out(&content.creatures[creature].group_of(*count, content)));
                let was_sought = self.memory.has_chosen;
                if *below || was_sought || !self.one_time_in(u32::MAX, format_args!("meeting {creature}")) {
                    return folded(lines);
                }
                let sighting = lines.split_off(1);
                after(self.bring_in_those_met(), after(folded(lines), sighting))
            }
            EncounterEvent::TableEntry(_) => after([NewParagraph], lines),
            EncounterEvent::Said(_) | EncounterEvent::CaughtStealing { .. } | EncounterEvent::Bribed { .. } => {
                after(self.bring_in_those_met(), lines)
            }
            EncounterEvent::Parted { .. }
            | EncounterEvent::Hid { unseen: true, .. }
            | EncounterEvent::Evaded { escaped: true, .. }
            | EncounterEvent::Distracted { stopped: true, .. } => kept_if(self.memory.not_yet_told_of.is_none(), lines),
            _ => folded(lines),
        }
    }
}
