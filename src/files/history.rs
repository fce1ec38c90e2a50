//! Going back: a step that is regretted, or the dawns of a forgiving campaign.

use serde::{Deserialize, Serialize};

use super::{
    Playthrough,
    packed::{Packed, SERIES},
};
use crate::{
    game::Snapshot,
    guide::Lessons,
    journal::{Extent, LinesUsed},
};

/// A point in play to go back to.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    commands: usize,
    journal: Extent,
    #[serde(default, skip_serializing_if = "Lessons::is_empty")]
    lessons: Lessons,
    state: Packed<Snapshot>,
    /// Version 1 did not store these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lines: Option<Packed<LinesUsed>>,
}

/// The first moment of a day at which the player had a say.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dawn {
    pub day: u32,
    pub place: String,
    moment: Moment,
}

#[derive(Debug, thiserror::Error)]
pub enum NoWayBack {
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

fn lines(dawns: &[Dawn]) -> impl Iterator<Item = &Packed<LinesUsed>> + Clone {
    dawns.iter().flat_map(|dawn| &dawn.moment.lines)
}

/// A damaged dawn spoils the rest of its series, and never the save.
pub(super) fn compress(dawns: &[Dawn]) {
    for series in dawns.chunks(SERIES) {
        _ = Packed::compress_in_turn(states(series));
        _ = Packed::compress_in_turn(lines(series));
    }
}

impl Playthrough {
    pub fn moment(&self) -> Moment {
        Moment {
            commands: self.commands.len(),
            journal: self.journal.extent(),
            lessons: self.lessons.clone(),
            state: self.campaign.snapshot().into(),
            lines: Some(self.journal.lines_used.clone().into()),
        }
    }

    pub fn go_back_to(&mut self, moment: &Moment) -> Result<(), NoWayBack> {
        self.restore(moment, &[])
    }

    fn restore(&mut self, moment: &Moment, earlier: &[Dawn]) -> Result<(), NoWayBack> {
        let damaged = |damage: Box<dyn std::error::Error>| NoWayBack::Damaged(damage.to_string());
        let state = moment.state.unpack(states(earlier)).map_err(damaged)?;
        state.check(self.campaign.setting()).map_err(|damage| damaged(damage.into()))?;
        if let Some(used) = &moment.lines {
            self.journal.lines_used = used.unpack(lines(earlier)).map_err(damaged)?;
        }
        self.campaign.restore(state);
        self.lessons = moment.lessons.clone();
        self.journal.cut_back_to(moment.journal);
        self.commands.truncate(moment.commands);
        self.dawns.retain(|dawn| dawn.moment.commands <= moment.commands);
        Ok(())
    }

    pub fn can_take_back(&self) -> bool {
        !self.regrets.is_empty()
    }

    pub fn take_back(&mut self) -> Result<(), NoWayBack> {
        self.regrets.pop().ok_or(NoWayBack::NothingToTakeBack).and_then(|moment| self.go_back_to(&moment))
    }

    pub fn dawns(&self) -> &[Dawn] {
        &self.dawns
    }

    pub fn go_back_to_dawn(&mut self, day: u32) -> Result<(), NoWayBack> {
        let missing = if self.campaign.view().options.is_final { NoWayBack::Final } else { NoWayBack::NoSuchDawn(day) };
        let place = self.dawns.iter().position(|dawn| dawn.day == day).ok_or(missing)?;
        let (moment, earlier) = (self.dawns[place].moment.clone(), self.dawns[place - place % SERIES..place].to_vec());
        self.restore(&moment, &earlier).map(|()| self.regrets.clear())
    }

    pub(super) fn note_the_dawn(&mut self) {
        let view = self.campaign.view();
        let (day, is_forgiving) = (view.clock().day(), !view.options.is_final && view.paper().is_none());
        if is_forgiving && !view.is_over() && self.dawns.last().is_none_or(|last| last.day < day) {
            self.dawns.push(Dawn { day, place: view.place(view.at()), moment: self.moment() });
        }
    }
}
