//! What happens in the story.

use super::{
    factions::{News, Regard},
    scenes::{Cast, SceneSource},
    state::{Quest, Rumour, RumourSubject},
    threat::NextStage,
};
use crate::{
    content::{Danger, Id, Leader, Work},
    game::model::{
        common::{Clock, FactionId, Name},
        wilderness::Informant,
    },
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
        centre: HexNumber,
        radius: u8,
    },
    /// `place` is the true hex, which the party knows only if the radius is 0.
    LeadNarrowed {
        place: HexNumber,
        by: Informant,
        from: HexNumber,
        centre: HexNumber,
        radius: u8,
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
        danger: Danger,
        /// The place that it points to is within `radius` of this.
        centre: HexNumber,
        radius: u8,
    },
    StageForetold {
        stage: NextStage,
        days: u32,
    },
    StageCame {
        number: u8,
        at: HexNumber,
        place: String,
    },
    /// A garrison has beaten it off.
    StageRepelled {
        place: String,
    },
    ThreatDelayed {
        days: u32,
        until: u32,
    },
    OutpostTaken {
        place: String,
    },
    WorkDestroyed {
        work: Work,
        at: HexNumber,
    },
    AllyWon,
    LeaderFell {
        name: Name,
        leader: Id<Leader>,
    },
    ThreatEnded {
        peace: Option<String>,
    },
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
    SceneOpened(SceneSource, Cast),
    Chose {
        source: SceneSource,
        cast: Cast,
        choice: usize,
        who: Name,
        went_well: bool,
    },
    Retired,
    CarriedOn,
    NewParty(Clock),
}
