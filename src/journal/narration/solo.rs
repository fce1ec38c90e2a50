//! This module narrates the player's own words, dice, questions and rulings.

use super::narrator::Narrator;
use crate::{
    english::indefinite,
    game::{Ruling, SoloEvent, Twist},
    journal::entry::{
        Line,
        Line::{Note, Own},
    },
};

impl Narrator<'_> {
    pub(super) fn narrate_solo(&mut self, event: &SoloEvent) -> Vec<Line> {
        vec![match event {
            SoloEvent::Wrote(text) => Own(text.clone()),
            SoloEvent::Noted { at, text } if text.is_empty() => Note(format!("The note on {at} is taken down.")),
            SoloEvent::Noted { at, text } => Own(format!("On {at}: {text}")),
            &SoloEvent::KeyOpened(at) => {
                Own(format!("The key is opened at {}.", self.scenario.region.numbering.show(at)))
            }
            SoloEvent::Rolled { dice, total } => Note(format!("{} comes to {total}.", dice.short())),
            SoloEvent::OracleAnswered { question, likelihood, yes, twist } => {
                let twist = match twist {
                    Twist::But => ", but…",
                    Twist::Plain => ".",
                    Twist::And => ", and more than that.",
                };
                let answer =
                    Note(format!("The oracle, at {likelihood} odds: {}{twist}", if *yes { "yes" } else { "no" }));
                return (!question.is_empty()).then(|| Own(question.clone())).into_iter().chain([answer]).collect();
            }
            SoloEvent::SceneCalled { title, opens: true } => Note(format!("A ruling opens “{title}”.")),
            SoloEvent::SceneCalled { title, opens: false } => {
                Note(format!("“{title}” cannot open, since a role cannot be filled or no choice can be shown."))
            }
            SoloEvent::Ruled { who, ruling } => {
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
        }]
    }
}
