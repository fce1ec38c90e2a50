//! What happens between people.

use crate::{
    content::{Fortune, Id, Quality, TieKind},
    game::model::{common::Name, people::persona::Persona},
    region::HexNumber,
};

#[derive(Debug, Clone, PartialEq)]
pub enum PeopleEvent {
    Introduced(Box<Persona>),
    Changed {
        was: Name,
        now: Box<Persona>,
    },
    Marked {
        who: Box<Persona>,
        mark: Id<Quality>,
    },
    Unmarked {
        who: Box<Persona>,
        mark: Id<Quality>,
    },
    /// With no kind, their tie is ended.
    Tied {
        between: [Name; 2],
        kind: Option<TieKind>,
    },
    LastWords {
        who: Name,
        words: String,
    },
    CairnRaised {
        who: Name,
        at: HexNumber,
    },
    SettlementChanged {
        fortune: Fortune,
        text: String,
    },
    /// A sequel waits at a place.
    LeadGained {
        text: String,
        from: HexNumber,
        to: HexNumber,
    },
    RivalsSetOut {
        rivals: String,
        place: String,
        day: u32,
    },
    RivalsWon {
        rivals: String,
        place: String,
    },
    RivalsBeaten {
        rivals: String,
        place: String,
    },
    ThreatWeakened(i8),
}
