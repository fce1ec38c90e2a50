//! What happens only at the GM's table.

use super::{
    commands::GmCommand,
    parties::PartyNumber,
    state::{TableEncounter, UnlistedEncounter},
};
use crate::{
    content::WayKind,
    dice::DiceExpr,
    game::model::common::{Clock, Name},
    region::HexNumber,
};

#[derive(Debug, Clone, PartialEq)]
pub enum GmEvent {
    CommandGiven(GmCommand),
    /// The rows of the table for a failed retreat are counted from 0.
    FateRolled {
        who: Name,
        row: usize,
    },
    /// It has the words of the face that came up.
    EventRolled(String),
    Veered {
        at: HexNumber,
        thinks_at: HexNumber,
    },
    FoundOut,
    Rolled(DiceExpr, i32),
    /// More were rolled than an encounter can list.
    TooMany(u32),
    MoraleRolled {
        holds: bool,
    },
    Settled {
        met: TableEncounter,
        was_seen: bool,
    },
    UnlistedSettled {
        met: UnlistedEncounter,
        is_told: bool,
    },
    /// The party has had too little of a store for so many days running.
    WentShort {
        store: String,
        days: u32,
    },
    /// There is no roll for straying, with this way or else a landmark to follow.
    CannotStray(Option<WayKind>),
    /// It has the words of the GM's own table.
    WeatherRolled(String),
    /// It has the words of one of the calendar's events.
    DateCame(String),
    PartyChanged {
        number: PartyNumber,
        name: String,
        clock: Clock,
    },
}
