//! The kinds of situation that play can be in.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Wilderness,
    Dungeon,
    Encounter,
    Combat,
    Aftermath,
    Advancement,
    /// A new party is being chosen.
    Succession,
    /// A scene is open that cannot be walked away from.
    Scene,
}

impl Mode {
    /// Gives the words that end a refusal.
    pub fn when(self) -> &'static str {
        match self {
            Self::Wilderness => "on the open trail",
            Self::Dungeon => "below ground",
            Self::Encounter => "during an encounter",
            Self::Combat => "in a fight",
            Self::Aftermath => "while wounds are being bound",
            Self::Advancement => "until the character's choices are made",
            Self::Succession => "until the new party is chosen",
            Self::Scene => "until a choice is made",
        }
    }
}
