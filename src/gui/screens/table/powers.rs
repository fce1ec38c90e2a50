//! The threat and the factions propose their moves, for the GM to accept, change, put off or drop.

use bevy_egui::egui::Ui;

use crate::{
    game::{
        GmCommand, Power,
        describe::agenda::{self, PlannedMove},
    },
    gui::{
        session::table_game::TableGame,
        theme::{self, Face, GOLD},
        widgets::{
            button::Button,
            fields::{buttons, text_area},
            text::remark,
        },
    },
};

const DAYS_PUT_OFF: u16 = 7;

/// These are the next moves, soonest first, with the GM's changes to their words.
#[derive(Default)]
pub struct Proposals {
    revision: Option<u64>,
    each: Vec<(Power, u32, PlannedMove)>,
}

impl Proposals {
    fn follow(&mut self, table: &TableGame) {
        let (scenario, view) = (table.game.campaign.scenario(), table.game.campaign.view());
        let Some(paper) = view.gm_table().filter(|_| self.revision.replace(table.revision) != Some(table.revision))
        else {
            return;
        };
        let next = agenda::powers(scenario).filter_map(|power| {
            let so_far = paper.changes.agenda(power);
            let planned = agenda::moves_of(power, scenario).into_iter().nth(so_far.moves_made as usize)?;
            let edited = self.each.iter().find(|old| (old.0, old.1) == (power, so_far.moves_made));
            let text = edited.map_or(planned.text, |old| old.2.text.clone());
            Some((
                power,
                so_far.moves_made,
                PlannedMove { day: planned.day.saturating_add(so_far.days_late), text, ..planned },
            ))
        });
        self.each = next.collect();
        self.each.sort_by_key(|each| each.2.day);
    }
}

/// Only one move is put to the GM at a time.
pub fn show(ui: &mut Ui, table: &TableGame, proposals: &mut Proposals) -> Option<GmCommand> {
    proposals.follow(table);
    let view = table.game.campaign.view();
    let (power, _, planned) = proposals.each.first_mut()?;
    let name = agenda::name_of(*power, table.game.campaign.scenario());
    if planned.day > view.clock().day() {
        remark(ui, &format!("Next to move: {name}, on {}.", view.name_of_day(planned.day)));
        return None;
    }
    let card = theme::card().inner_margin(6).show(ui, |ui| {
        ui.label(Face::SansBold.text(format!("{name}: a move is due"), 15.0, GOLD));
        text_area(ui, &mut planned.text, "What happens");
        buttons(
            ui,
            [Button { highlighted: true, ..Button::new("Accept") }, Button::new("In a week"), Button::new("Drop")],
        )
    });
    match card.inner {
        [true, ..] => Some(GmCommand::Advance(*power, planned.at, planned.text.trim().into())),
        [_, true, _] => Some(GmCommand::Postpone(*power, DAYS_PUT_OFF)),
        [.., true] => Some(GmCommand::Advance(*power, None, String::new())),
        _ => None,
    }
}
