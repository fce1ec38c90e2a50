//! What comes of the solo player's tools.

use super::tools::{Likelihood, Ruling, Twist};
use crate::{dice::DiceExpr, game::model::common::Name, region::HexNumber};

#[derive(Debug, Clone, PartialEq)]
pub enum SoloEvent {
    Wrote(String),
    Noted {
        at: HexNumber,
        text: String,
    },
    /// It has none of the key's words, so that the journal has none.
    KeyOpened(HexNumber),
    Rolled {
        dice: DiceExpr,
        total: i32,
    },
    OracleAnswered {
        question: String,
        likelihood: Likelihood,
        yes: bool,
        twist: Twist,
    },
    SceneCalled {
        title: String,
        opens: bool,
    },
    Ruled {
        who: Option<Name>,
        ruling: Ruling,
    },
}
