//! What the dice have added to a hex for its GM. The rules run none of it, and all of it is secret.

use serde::{Deserialize, Serialize};

use super::{HexNumber, Key, Region};

/// They are in the order of an entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
pub enum DetailPart {
    Seen,
    #[strum(to_string = "Ruled by")]
    Ruler,
    Inn,
    Person,
    #[strum(to_string = "Going on")]
    GoingOn,
    Hidden,
    #[strum(to_string = "If they meddle")]
    IfMeddled,
    /// Its text has the number of the hex at its other end.
    Thread,
    #[strum(to_string = "True rumour")]
    TrueRumour,
    #[strum(to_string = "False rumour")]
    FalseRumour,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Detail {
    pub part: DetailPart,
    /// It is a person's name, or a thread's title.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    pub text: String,
}

impl Detail {
    pub fn label(&self) -> String {
        self.about.clone().unwrap_or_else(|| self.part.to_string())
    }

    /// The three parts of a situation make sense only together.
    pub fn goes_with(&self, other: &Self) -> bool {
        let situation = DetailPart::GoingOn..=DetailPart::IfMeddled;
        self == other || situation.contains(&self.part) && situation.contains(&other.part)
    }
}

impl Key {
    pub fn has_detail(&self, part: DetailPart) -> bool {
        self.details.iter().any(|detail| detail.part == part)
    }
}

impl Region {
    /// Removes each thread whose other end has gone, unless the GM has written there in its place.
    pub fn drop_broken_threads(&mut self) {
        let is_broken = |at: HexNumber, thread: &Detail| {
            let mut ends =
                HexNumber::all_in(&thread.text).filter(|end| end.1 != at).filter_map(|end| self.keys.get(&end.1));
            let holds = |key: &Key| {
                key.details.iter().any(|other| other.about == thread.about)
                    || !key.sites.is_empty() && key.has_words_of_its_own()
            };
            thread.part == DetailPart::Thread && !ends.any(holds)
        };
        let broken = self.keys.iter().filter(|&(&at, key)| key.details.iter().any(|detail| is_broken(at, detail)));
        for at in broken.map(|(&at, _)| at).collect::<Vec<_>>() {
            self.keys.entry(at).or_default().details.retain(|detail| detail.part != DetailPart::Thread);
        }
    }
}
