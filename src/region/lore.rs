//! Who lives in a region, who contends for it, and what hangs over it.

use serde::{Deserialize, Serialize};

use super::HexNumber;
use crate::content::{FactionKind, Id, ThreatKind};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    pub trade: String,
    /// Follows "who".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub manner: Option<String>,
}

impl Person {
    /// "Maud Tallow the miller".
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
    /// Another faction's name.
    pub rival: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Threat {
    pub name: String,
    pub kind: Id<ThreatKind>,
    pub clues: [HexNumber; 3],
    pub lair: HexNumber,
}

impl Threat {
    /// The clues, and then the lair.
    pub fn trail(&self) -> [HexNumber; 4] {
        let [first, second, third] = self.clues;
        [first, second, third, self.lair]
    }
}
