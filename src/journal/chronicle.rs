//! The few events that a campaign is remembered by.

use serde::{Deserialize, Serialize};

use crate::{
    english::{capitalised, indefinite},
    game::{Event, Misfortune, Setting},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Annal {
    pub day: u32,
    pub text: String,
}

pub fn worth_remembering(event: &Event, setting: &Setting) -> Option<String> {
    let content = &setting.content;
    Some(capitalised(&match event {
        Event::SetOut { place } => format!("set out from {place}."),
        Event::NewParty(_) => "a new party set out.".into(),
        Event::Found { name: Some(name), .. } if *name == setting.called(setting.region.start) => return None,
        Event::Found { kind, name: Some(name), .. }
            if content.features[kind].notable || content.features[kind].settlement =>
        {
            format!("came to {name}.")
        }
        &Event::LairCleared(at) => format!("cleared {}.", setting.called(at)),
        Event::QuestFinished(quest) => {
            format!("earned the thanks of {}, for {}.", quest.patron, setting.called(quest.to))
        }
        &Event::Clue { number: 1.., from } => format!("found a clue at {}.", setting.called(from)),
        Event::ThreatEnded => format!("ended {}.", setting.region.threat.as_ref()?.name),
        Event::Advanced { who, level, .. } => format!("{who} reached level {level}."),
        Event::Befell { who, misfortune: Misfortune::Dead, .. } => format!("{who} died in a retreat."),
        Event::Befell { who, misfortune: Misfortune::Captured(captors, _), .. } => {
            format!("{who} was taken by {captors}.")
        }
        Event::Rescued { who } => format!("rescued {who}."),
        Event::Ransomed { who } => format!("ransomed {who}."),
        Event::Died { who } => format!("{who} died."),
        Event::LeftBehind { who } => format!("{who} was left behind."),
        Event::Rose { who, creature } => format!("{who} rose as {}.", indefinite(&content.creatures[creature].name)),
        Event::Succeeded { who, whom, .. } => format!("{who} took the place of {whom}."),
        Event::Retired => "retired.".into(),
        _ => return None,
    }))
}
