//! This module defines a region's people, factions, main threat and written quests.

use serde::{Deserialize, Serialize};

use super::HexNumber;
use crate::content::{Content, FactionKind, Goal, Gold, Id, QuestKind, Retelling, ThreatKind, ThreatStage};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    pub trade: String,
    /// The manner is written to follow "who".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub manner: Option<String>,
}

impl Person {
    /// Returns the name with the trade, such as "Maud Tallow the miller".
    pub fn styled(&self) -> String {
        format!("{} the {}", self.name, self.trade)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faction {
    pub name: String,
    pub kind: Id<FactionKind>,
    pub seat: HexNumber,
    pub leader: String,
    /// This is another faction's name, or empty if there is no rival.
    #[serde(default)]
    pub rival: String,
    /// The aim is written to follow "They mean to". If it is `None`, the aim of the faction's kind is used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Threat {
    pub name: String,
    pub kind: Id<ThreatKind>,
    pub clues: [HexNumber; 3],
    pub lair: HexNumber,
    /// If there are any, these take the place of its kind's stages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<ThreatStage>,
    /// Without this, the days between stages go by the region's distances.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days_a_stage: Option<u16>,
    /// If there are any, these take the place of its kind's three clues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue_texts: Option<[String; 3]>,
    /// It has the second telling of its kind's story, and another lieutenant.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retold: bool,
}

impl Threat {
    pub fn stages<'a>(&'a self, content: &'a Content) -> &'a [ThreatStage] {
        let lists = [&self.stages, &content.threats[&self.kind].stages];
        lists.into_iter().find(|stages| !stages.is_empty()).unwrap_or(&content.campaign.usual_stages)
    }

    pub fn clue_texts<'a>(&'a self, content: &'a Content) -> &'a [String; 3] {
        let retold = self.retelling(content).map(|retold| &retold.clues);
        self.clue_texts.as_ref().or(retold).unwrap_or(&content.threats[&self.kind].clues)
    }

    pub fn retelling<'a>(&self, content: &'a Content) -> Option<&'a Retelling> {
        content.threats[&self.kind].retold.as_ref().filter(|_| self.retold)
    }

    pub fn opening<'a>(&self, content: &'a Content) -> &'a String {
        self.retelling(content).map_or(&content.threats[&self.kind].opening, |retold| &retold.opening)
    }

    pub fn ending<'a>(&self, content: &'a Content) -> &'a String {
        self.retelling(content).map_or(&content.threats[&self.kind].ending, |retold| &retold.ending)
    }

    /// Returns the hexes of the three clues, followed by the hex of the lair.
    pub fn trail(&self) -> [HexNumber; 4] {
        let [first, second, third] = self.clues;
        [first, second, third, self.lair]
    }
}

impl Faction {
    pub fn aim<'a>(&'a self, content: &'a Content) -> &'a str {
        self.aim.as_deref().unwrap_or(&content.factions[&self.kind].aim)
    }
}

/// This is a quest that the GM wrote for the region.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenQuest {
    pub title: String,
    #[serde(default)]
    pub text: String,
    pub patron: String,
    /// The quest is offered in this settlement.
    pub from: HexNumber,
    pub to: HexNumber,
    pub goal: Goal,
    pub reward: Gold,
}

impl WrittenQuest {
    /// Returns the `QuestKind` id of the quest at index `place` in the region's list.
    pub fn id(place: usize) -> Id<QuestKind> {
        format!("written-{place}").as_str().into()
    }

    pub fn to_quest_kind(&self) -> QuestKind {
        let title = self.title.clone();
        let asked = if self.text.is_empty() { self.title.clone() } else { self.text.clone() };
        QuestKind {
            goal: self.goal,
            title,
            asked,
            found: None,
            thanked: "{patron} pays what was promised.".into(),
            reserved: true,
        }
    }
}

pub const MOST_FACTIONS: usize = 20;
