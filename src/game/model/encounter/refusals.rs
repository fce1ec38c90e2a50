//! Why an approach cannot be tried.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum EncounterRefusal {
    #[error("They have no speech.")]
    Speechless,
    #[error("There is no more to be said.")]
    TalkedOut,
    #[error("They are already attacking.")]
    UnderAttack,
    #[error("They mean no harm. The party can simply leave.")]
    NoThreat,
    #[error("They will not let the party walk away.")]
    NotLetGo,
    #[error("They are too close to hide from.")]
    TooClose,
    #[error("That has been tried.")]
    Tried,
    #[error("That would not tempt them.")]
    NotTempted,
    #[error("There is too little food to drop.")]
    NoFood,
    #[error("Nobody standing can pick a pocket.")]
    NoPickpocket,
    #[error("Only people who mean no harm can be robbed so.")]
    NoPockets,
}
