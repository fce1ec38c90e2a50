//! What someone looks like: a choice for each part of a portrait.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{EnumCount, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray, EnumCount)]
pub enum LooksPart {
    Skin,
    Face,
    Eyes,
    Brows,
    Nose,
    Mouth,
    Hair,
    #[strum(to_string = "Hair colour")]
    HairColour,
    Beard,
    Marks,
    Scar,
    Hat,
    Clothes,
}

impl LooksPart {
    /// A beard, marks, a scar and a hat may be left out, which is their first choice.
    pub fn choices(self) -> u8 {
        match self {
            Self::Skin | Self::Face | Self::HairColour | Self::Marks | Self::Scar | Self::Clothes => 6,
            Self::Brows | Self::Nose => 8,
            Self::Beard | Self::Hat => 9,
            Self::Eyes | Self::Mouth => 10,
            Self::Hair => 14,
        }
    }
}

/// It is written as a letter for each part, from "a".
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Looks([u8; LooksPart::COUNT]);

impl Looks {
    pub fn of(self, part: LooksPart) -> u8 {
        self.0[part as usize]
    }

    /// A choice past the last goes round to the first.
    pub fn with(mut self, part: LooksPart, choice: u8) -> Self {
        self.0[part as usize] = choice % part.choices();
        self
    }
}

impl std::fmt::Display for Looks {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.iter().try_for_each(|&choice| write!(f, "{}", char::from(b'a' + choice)))
    }
}

impl std::str::FromStr for Looks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let choices = text.bytes().zip(LooksPart::VARIANTS).filter_map(|(letter, part)| {
            letter.to_ascii_lowercase().checked_sub(b'a').filter(|&choice| choice < part.choices())
        });
        let choices = choices.collect::<Vec<_>>().try_into().ok().filter(|_| text.len() == LooksPart::COUNT);
        let last = Self(std::array::from_fn(|part| LooksPart::VARIANTS[part].choices() - 1));
        choices.map(Self).ok_or(format!("looks are a letter for each part, from \"{}\" to \"{last}\"", Self::default()))
    }
}
