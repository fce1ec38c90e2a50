//! The player's own words, dice, questions and rulings.

use super::{
    Line::{self, Note, Own},
    narrator::Narrator,
};
use crate::{
    english::indefinite,
    game::{Event, FATES, Fiat, Ruling, Twist},
};

impl Narrator<'_> {
    pub(super) fn tell_of_asides(&self, event: &Event) -> Option<Vec<Line>> {
        Some(vec![match event {
            Event::Happened(text) => Line::Story(text.clone()),
            Event::Doomed { who, row } => Line::Alarm(format!("{who} {}.", FATES[*row])),
            Event::Decreed(fiat) => Note(match fiat {
                Fiat::Time(clock) => format!("It is now {clock} on day {}.", clock.day()),
                Fiat::Stores(food, gold) => format!("The party has {food} and {gold}."),
                Fiat::Lost(lost) => format!("The party {}.", if *lost { "is lost" } else { "knows where it is" }),
                Fiat::Settle { .. } => "It is settled at the table.".into(),
                _ => return Some(Vec::new()),
            }),
            Event::Wrote(text) => Own(text.clone()),
            Event::Pinned { at, text } if text.is_empty() => Note(format!("The note on {at} is taken down.")),
            Event::Pinned { at, text } => Own(format!("On {at}: {text}")),
            Event::Threw { dice, total } => Note(format!("{} comes to {total}.", dice.short())),
            Event::Answered { question, likelihood, yes, twist } => {
                let twist = match twist {
                    Twist::But => ", but…",
                    Twist::Plain => ".",
                    Twist::And => ", and more than that.",
                };
                let answer =
                    Note(format!("The oracle, at {likelihood} odds: {}{twist}", if *yes { "yes" } else { "no" }));
                return Some(
                    (!question.is_empty()).then(|| Own(question.clone())).into_iter().chain([answer]).collect(),
                );
            }
            Event::Ruled { who, ruling } => {
                let what = match ruling {
                    Ruling::HitPoints(..) => "HP".into(),
                    Ruling::MostHitPoints(..) => "maximum HP".into(),
                    Ruling::Experience(..) => "XP".into(),
                    Ruling::Gold(_) => "gp".into(),
                    Ruling::Food(_) => "in rations".into(),
                    Ruling::Gear(_, kind) => indefinite(&self.content().items[kind].name),
                };
                let amount = ruling.amount().map(|by| format!("{by:+} ").replace('-', "−")).unwrap_or_default();
                Note(format!("A ruling: {amount}{what} for {}.", who.as_deref().unwrap_or("the party")))
            }
            _ => return None,
        }])
    }
}
