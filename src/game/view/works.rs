//! What the party has built and could build, and what the threat holds.

use strum::VariantArray;

use super::party_view::View;
use crate::{
    content::{ThreatAct, Work},
    game::{
        model::{BuildRefusal, Command, Refusal},
        rules::town::building,
    },
    region::HexNumber,
};

impl<'a> View<'a> {
    pub fn works(&self) -> impl Iterator<Item = (HexNumber, Work)> + use<'a> {
        self.state.map.works.iter().flat_map(|(&at, works)| works.iter().map(move |&work| (at, work)))
    }

    pub fn outposts(&self) -> impl Iterator<Item = (HexNumber, ThreatAct)> + use<'a> {
        self.state.map.outposts.iter().map(|(&at, outpost)| (at, outpost.act))
    }

    /// Gives what could be built here, though the party may be too poor for it.
    pub fn possible_works(&self) -> Vec<Command> {
        Work::VARIANTS
            .iter()
            .filter(|&&work| building::quote(&self.state, work).is_ok())
            .map(|&work| Command::Build(work))
            .collect()
    }

    /// Gives everything that is not built here already, with what this is the place for first.
    pub fn all_works(&self) -> Vec<Command> {
        let is_built = |work| building::quote(&self.state, work) == Err(Refusal::Build(BuildRefusal::Built));
        let mut unbuilt: Vec<_> = Work::VARIANTS.iter().copied().filter(|&work| !is_built(work)).collect();
        unbuilt.sort_by_key(|&work| building::quote(&self.state, work).is_err());
        unbuilt.into_iter().map(Command::Build).collect()
    }
}
