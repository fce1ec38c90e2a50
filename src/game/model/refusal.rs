//! Why a command cannot be carried out. Reasons that several domains share stand here, and the rest in their domains.

use super::town::BuildRefusal;
use crate::{
    content::Gold,
    game::model::{
        character::CharacterRefusal,
        combat::CombatRefusal,
        common::{Mode, Name},
        dungeon::DungeonRefusal,
        encounter::EncounterRefusal,
        items::ItemRefusal,
        magic::MagicRefusal,
        solo::SoloRefusal,
        story::StoryRefusal,
        town::TownRefusal,
        wilderness::WildernessRefusal,
    },
};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The campaign is over.")]
    Over,
    #[error("That cannot be done {}.", .0.when())]
    NotNow(Mode),
    #[error("There is nobody like that here to choose.")]
    NoSuchTarget,
    #[error("{0} cannot act now.")]
    CannotAct(Name),
    #[error("{0} has no need of it.")]
    NoNeed(Name),
    #[error("That takes {0}, and the party has less.")]
    TooPoor(Gold),
    #[error("There is no call to do that with it.")]
    Pointless,
    #[error("The party is there already.")]
    AlreadyThere,
    #[error("This place has been searched, and nothing is left to find.")]
    SearchedOut,
    #[error(transparent)]
    Item(#[from] ItemRefusal),
    #[error(transparent)]
    Character(#[from] CharacterRefusal),
    #[error(transparent)]
    Wilderness(#[from] WildernessRefusal),
    #[error(transparent)]
    Dungeon(#[from] DungeonRefusal),
    #[error(transparent)]
    Magic(#[from] MagicRefusal),
    #[error(transparent)]
    Encounter(#[from] EncounterRefusal),
    #[error(transparent)]
    Combat(#[from] CombatRefusal),
    #[error(transparent)]
    Story(#[from] StoryRefusal),
    #[error(transparent)]
    Town(#[from] TownRefusal),
    #[error(transparent)]
    Build(#[from] BuildRefusal),
    #[error(transparent)]
    Solo(#[from] SoloRefusal),
}
