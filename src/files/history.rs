//! This module undoes a command, or returns a forgiving campaign to an earlier dawn.

use super::{
    Playthrough,
    packed::{Packed, SERIES},
};
use crate::{
    game::{Snapshot, describe},
    guide::Lessons,
    journal::{Extent, NarratorMemory},
};

/// This holds what is needed to return to an earlier point in play.
#[derive(Clone)]
pub struct UndoPoint {
    pub(super) commands: usize,
    pub(super) journal: Extent,
    pub(super) lessons: Lessons,
    pub(super) state: Packed<Snapshot>,
    /// This is `None` for a dawn that was read from a version 1 save.
    pub(super) lines: Option<Packed<NarratorMemory>>,
}

/// A dawn is the first moment of a day at which the player could give a command.
#[derive(Clone)]
pub struct Dawn {
    pub day: u32,
    pub place: String,
    pub(super) moment: UndoPoint,
}

#[derive(Debug, thiserror::Error)]
pub enum UndoError {
    #[error(
        "Only a step in a fight, a purchase or a change of gear can be taken back, and only until something is rolled or revealed."
    )]
    NothingToTakeBack,
    #[error("This campaign is final, so there is no going back.")]
    Final,
    #[error("No order was given on day {0}, so there is no such dawn to go back to.")]
    NoSuchDawn(u32),
    #[error("That moment is damaged in the save: {0}.")]
    Damaged(String),
}

fn states(dawns: &[Dawn]) -> impl Iterator<Item = &Packed<Snapshot>> + Clone {
    dawns.iter().map(|dawn| &dawn.moment.state)
}

fn lines(dawns: &[Dawn]) -> impl Iterator<Item = &Packed<NarratorMemory>> + Clone {
    dawns.iter().flat_map(|dawn| &dawn.moment.lines)
}

/// Errors are ignored, so that a damaged dawn spoils only the rest of its series and does not prevent the save.
pub(super) fn compress(dawns: &[Dawn]) {
    for series in dawns.chunks(SERIES) {
        _ = Packed::compress_in_turn(states(series));
        _ = Packed::compress_in_turn(lines(series));
    }
}

impl Playthrough {
    pub fn moment(&self) -> UndoPoint {
        UndoPoint {
            commands: self.commands.len(),
            journal: self.journal.extent(),
            lessons: self.lessons.clone(),
            state: self.campaign.snapshot().into(),
            lines: Some(self.journal.memory.clone().into()),
        }
    }

    pub fn go_back_to(&mut self, moment: &UndoPoint) -> Result<(), UndoError> {
        self.restore(moment, &[])
    }

    fn restore(&mut self, moment: &UndoPoint, earlier: &[Dawn]) -> Result<(), UndoError> {
        let damaged = |damage: Box<dyn std::error::Error>| UndoError::Damaged(damage.to_string());
        let state = moment.state.unpack(states(earlier)).map_err(damaged)?;
        state.check(self.campaign.scenario()).map_err(|damage| damaged(damage.into()))?;
        if let Some(used) = &moment.lines {
            self.journal.memory = used.unpack(lines(earlier)).map_err(damaged)?;
        }
        self.campaign.restore(state);
        self.lessons = moment.lessons.clone();
        self.journal.cut_back_to(moment.journal);
        self.commands.truncate(moment.commands);
        self.note_progress();
        self.dawns.retain(|dawn| dawn.moment.commands <= moment.commands);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), UndoError> {
        self.undo_stack.pop().ok_or(UndoError::NothingToTakeBack).and_then(|moment| self.go_back_to(&moment))
    }

    pub fn dawns(&self) -> &[Dawn] {
        &self.dawns
    }

    pub fn go_back_to_dawn(&mut self, day: u32) -> Result<(), UndoError> {
        let missing = if self.campaign.view().options.is_final { UndoError::Final } else { UndoError::NoSuchDawn(day) };
        let place = self.dawns.iter().position(|dawn| dawn.day == day).ok_or(missing)?;
        let moment = self.dawns[place].moment.clone();
        let earlier = self.dawns[place - place % SERIES..place].to_vec();
        self.restore(&moment, &earlier).map(|()| self.undo_stack.clear())
    }

    pub(super) fn record_dawn(&mut self) {
        let view = self.campaign.view();
        let day = view.clock().day();
        let is_forgiving = !view.options.is_final && view.gm_table().is_none();
        if is_forgiving && !view.is_over() && self.dawns.last().is_none_or(|last| last.day < day) {
            self.dawns.push(Dawn { day, place: describe::place(&view, view.at()), moment: self.moment() });
        }
    }
}
