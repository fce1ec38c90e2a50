//! This module narrates spells and spell books.

use super::narrator::{Narrator, is_or_are, list_of_names};
use crate::{
    content::Topic,
    english::{capitalised, fill, listed},
    game::MagicEvent,
    journal::entry::{
        Line,
        Line::{Alarm, Note, Story},
    },
};

impl Narrator<'_> {
    pub(super) fn narrate_magic(&mut self, event: &MagicEvent) -> Vec<Line> {
        let content = self.content();
        vec![match event {
            MagicEvent::Learnt { who, spell } => {
                Note(format!("{who} adds {} to the spell book.", content.spells[spell].name))
            }
            MagicEvent::NotLearnt { who, spell } => {
                Alarm(format!("{} is beyond {who} until the next level.", capitalised(&content.spells[spell].name)))
            }
            MagicEvent::BeganCopying => {
                Note("The copying begins. If anything comes, or the light fails, it must be begun again.".into())
            }
            MagicEvent::CopyingInterrupted { who } => {
                Alarm(format!("Something interrupts {who}, and the copy is spoilt."))
            }
            MagicEvent::Declared { who, spell } => Story(format!("{who} begins {}.", content.spells[spell].name)),
            MagicEvent::Cast { who, whom, spell } => {
                let line = self.next_of(format_args!("casting {spell}"), &content.spells[spell].prose);
                Story(if who == whom && line.contains("{whom}") {
                    format!("{who} casts {} with no need to reach far.", content.spells[spell].name)
                } else {
                    fill(line, &["who", "whom"], &[who, whom])
                })
            }
            MagicEvent::SpellLost { who, spell } => {
                Alarm(self.on(Topic::SpellLost, &[who, &content.spells[spell].name]))
            }
            MagicEvent::CreaturePowerUsed { who, whom, verb } => Alarm(format!("{} {verb} {whom}.", capitalised(who))),
            MagicEvent::NoEffect => Note("It has no effect.".into()),
            MagicEvent::Raised(who) => {
                Story(format!("{} {} alive again, and barely.", list_of_names(who), is_or_are(who)))
            }
            MagicEvent::Restored(who) => Note(format!("All that was drained comes back to {}.", listed(who))),
            MagicEvent::GaveUp { who, spell } => {
                Story(format!("{who} gives up {} for it.", content.spells[spell].name))
            }
            MagicEvent::PaidInBlood { who, damage } => Story(format!("{who} pays in blood, and loses {damage} HP.")),
        }]
    }
}
