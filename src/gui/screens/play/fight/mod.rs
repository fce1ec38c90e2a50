//! A fight: the field with its figures, the banner over it, and the dock of choices under it.

mod banner;
mod canvas;
pub mod dock;
mod figures;
mod pointing;
mod replay;
mod tableau;
mod tags;

use bevy_egui::egui::{Sense, Ui};

use self::{canvas::Canvas, replay::Replay, tableau::Tableau};
use crate::{
    game::{ActorId, Event, Side, View},
    gui::panels::commands::PendingCommands,
};

/// What the window remembers of a fight.
#[derive(Default)]
pub struct FightView {
    /// This is the field as it stood after the last command.
    last_seen: Option<Tableau>,
    replay: Option<Replay>,
    /// In an ambush, a click on the ground puts this character there.
    to_place: Option<ActorId>,
}

impl FightView {
    pub fn follow(&mut self, events: &[Event], view: &View) {
        let before = std::mem::replace(&mut self.last_seen, Tableau::of(view));
        self.replay =
            before.or(self.last_seen.clone()).map(|before| Replay::of(before, events, self.last_seen.as_ref()));
        self.to_place.take_if(|_| self.last_seen.is_none());
    }

    /// The field stays until its last blows have been shown.
    pub fn is_shown(&self, view: &View) -> bool {
        view.is_fighting() || self.replay.as_ref().is_some_and(Replay::is_running)
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, pending: &mut PendingCommands) {
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        let (strip, area) = area.split_top_bottom_at_y(area.top() + banner::HEIGHT);
        if self.last_seen.is_none() {
            self.last_seen = Tableau::of(view);
        }
        let are_foes_moving = self.replay.as_ref().is_some_and(|replay| replay.has_moves_to_come(Side::Foes));
        self.replay.iter_mut().for_each(|replay| replay.advance(ui.ctx(), !view.is_fighting()));
        let replay = self.replay.as_ref();
        let running = replay.filter(|replay| replay.is_running() || !view.is_fighting());
        if !self.is_shown(view) {
            ui.ctx().request_repaint();
        }
        let Some(tableau) = running.map(Replay::tableau).or(self.last_seen.as_ref()) else { return };
        let canvas = Canvas::new(ui.painter_at(area), tableau);
        let battle = view.fight();
        let settled = battle.as_ref().filter(|_| running.is_none());
        // A click that cuts the foes' moves short was aimed at where they were.
        let aim = battle
            .as_ref()
            .filter(|_| !are_foes_moving)
            .map(|battle| pointing::aim(ui, &response, &canvas, (view, battle), self.to_place));

        canvas.ground(view.content());
        if let Some((battle, aim)) = settled.zip(aim.as_ref()) {
            pointing::tint_hexes(&canvas, view, battle, aim);
        }
        canvas.scenery(view.content());
        let poses = figures::poses(&canvas, running);
        let chosen = aim.as_ref().and_then(|aim| aim.mover);
        figures::stage(&canvas, &poses, chosen, running);
        tags::show(&canvas, &poses, view, settled, chosen, replay);
        banner::show(&ui.painter_at(strip), view, &tableau.field, battle.as_ref());
        if let Some((battle, aim)) = battle.as_ref().zip(aim) {
            pointing::explain(&canvas, view, battle, &aim);
            pointing::act(ui, view, aim, &mut self.to_place, pending);
        }
    }
}
