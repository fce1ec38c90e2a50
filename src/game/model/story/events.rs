//! What happens in the story.

use super::{
    factions::{News, Regard},
    scenes::SceneSource,
    state::{Quest, Rumour, RumourSubject},
};
use crate::{
    content::Danger,
    game::model::common::{Clock, FactionId, Name},
    region::{Direction, HexNumber},
};

#[derive(Debug, Clone, PartialEq)]
pub enum StoryEvent {
    /// With no teller, it is read or overheard.
    RumourHeard {
        teller: Option<String>,
        subject: RumourSubject,
        place: String,
        from: HexNumber,
        rumour: Rumour,
    },
    RumourAstray {
        text: String,
        toward: Direction,
    },
    RemainsFound,
    QuestOffered(Quest),
    QuestTaken(Quest),
    QuestAchieved(Quest),
    QuestFinished(Quest),
    DangerRose(Danger),
    /// The opening is clue number 0.
    Clue {
        number: u8,
        from: HexNumber,
    },
    ThreatEnded,
    News(News),
    FactionMet {
        faction: FactionId,
        regard: Regard,
        in_town: bool,
    },
    RegardChanged {
        faction: FactionId,
        regard: Regard,
    },
    Introduced {
        who: String,
    },
    MetAgain {
        who: String,
    },
    SceneOpened(SceneSource),
    Chose {
        source: SceneSource,
        choice: usize,
        who: Name,
        went_well: bool,
    },
    Retired,
    CarriedOn,
    NewParty(Clock),
}
