//! Why a choice, a quest or an ending cannot be had.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoryRefusal {
    #[error("That takes {0}.")]
    Lacks(String),
    #[error("This cannot be walked away from. Choose what to do.")]
    Pressing,
    #[error("There is no such choice here.")]
    NoSuchChoice,
    #[error("Nobody here is asking for that.")]
    NoSuchQuest,
    #[error("The campaign has not closed in a way that allows that.")]
    NotClosed,
}
