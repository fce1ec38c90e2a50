//! The solo player's tools: writing, notes, dice, the oracle and rulings.

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use crate::{
    dice::DiceExpr,
    english::capitalised,
    game::{ActorId, Command, Likelihood, Ruling, SoloTool, View, describe},
    gui::{
        panels::commands::PendingCommands,
        widgets::{
            button::Button,
            forms::{caption, choice_buttons, text_with_button},
            text::remark,
        },
    },
    region::HexNumber,
};

#[derive(Default)]
pub struct StoryTools {
    writing: String,
    /// `None` stands for the party's own hex.
    hex: Option<HexNumber>,
    note: String,
    dice: String,
    question: String,
    odds: Option<Likelihood>,
    ruling_kind: RulingKind,
    whom: Option<ActorId>,
    amount: String,
}

#[derive(Clone, Copy, Default, PartialEq, strum::Display, VariantArray)]
enum RulingKind {
    #[default]
    #[strum(to_string = "HP")]
    HitPoints,
    #[strum(to_string = "Max HP")]
    MostHitPoints,
    #[strum(to_string = "XP")]
    Experience,
    Gear,
    Gold,
    Food,
}

impl StoryTools {
    pub fn turn_to(&mut self, at: HexNumber, view: &View) {
        self.hex = Some(at);
        self.note = view.notes().find(|note| note.0 == at).map(|note| note.1.into()).unwrap_or_default();
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, pending: &mut PendingCommands) {
        ui.set_width(ui.available_width() - 8.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut give = |aside| pending.push(Command::Solo(aside));
        let taken = |text: &mut String| std::mem::take(text).trim().to_owned();
        let button = Button { disabled: self.writing.trim().is_empty(), ..Button::new("Write") };
        if text_with_button(ui, &mut self.writing, "Your own words, for the journal", button) {
            give(SoloTool::Write(taken(&mut self.writing)));
        }

        let at = self.hex.unwrap_or(view.at());
        caption(ui, &format!("A note on {}. Right-click the map for another hex.", describe::place(view, at)));
        let is_blank = self.note.trim().is_empty();
        let has_one = view.notes().any(|note| note.0 == at);
        let button = Button {
            disabled: is_blank && !has_one,
            ..Button::new(if is_blank && has_one { "Take down" } else { "Pin" })
        };
        if text_with_button(ui, &mut self.note, "It shows on the map", button) {
            give(SoloTool::Note(at, taken(&mut self.note)));
            self.hex = None;
        }

        caption(ui, "Dice");
        let mut sides = 0;
        if choice_buttons(ui, 7, 30.0, &mut sides, [4, 6, 8, 10, 12, 20, 100].map(|sides| (sides, format!("d{sides}"))))
        {
            give(SoloTool::Roll(DiceExpr::new(1, sides)));
        }
        let dice = self.dice.parse().ok();
        if text_with_button(
            ui,
            &mut self.dice,
            "Any others, such as 3d6+1 or 2d4x10",
            Button { disabled: dice.is_none(), ..Button::new("Roll") },
        ) {
            dice.map(SoloTool::Roll).into_iter().for_each(&mut give);
        }

        caption(ui, "The oracle");
        let odds = self.odds.get_or_insert(Likelihood::Even);
        choice_buttons(
            ui,
            5,
            30.0,
            odds,
            Likelihood::VARIANTS
                .iter()
                .map(|&each| (each, format!("{}, {}", capitalised(&each.to_string()), each.odds()))),
        );
        if text_with_button(ui, &mut self.question, "A question with a yes or a no", Button::new("Ask")) {
            give(SoloTool::Oracle(*odds, taken(&mut self.question)));
        }

        caption(ui, "A ruling, which the journal records");
        self.ruling(ui, view).map(SoloTool::Rule).into_iter().for_each(give);
    }

    fn ruling(&mut self, ui: &mut Ui, view: &View) -> Option<Ruling> {
        choice_buttons(
            ui,
            6,
            30.0,
            &mut self.ruling_kind,
            RulingKind::VARIANTS.iter().map(|&ruling_kind| (ruling_kind, ruling_kind.to_string())),
        );
        let mut who = self.whom.unwrap_or(ActorId::Seat(1));
        if !matches!(self.ruling_kind, RulingKind::Gold | RulingKind::Food) {
            choice_buttons(
                ui,
                6,
                30.0,
                &mut who,
                view.actors.living_party().map(|actor| (actor.id, actor.name.to_string())),
            );
        }
        self.whom = Some(who);
        let by = self.amount.trim().replace('−', "-").parse().ok();
        let words = self.amount.trim().to_lowercase();
        let ruling = match self.ruling_kind {
            RulingKind::HitPoints => by.map(|by| Ruling::HitPoints(who, by)),
            RulingKind::MostHitPoints => by.map(|by| Ruling::MostHitPoints(who, by)),
            RulingKind::Experience => by.map(|by| Ruling::Experience(who, by)),
            RulingKind::Gold => by.map(Ruling::Gold),
            RulingKind::Food => by.map(Ruling::Food),
            RulingKind::Gear => None,
        };
        let mut items: Vec<_> = view
            .content()
            .items
            .iter()
            .filter(|(_, item)| {
                self.ruling_kind == RulingKind::Gear && !words.is_empty() && item.name.to_lowercase().contains(&words)
            })
            .collect();
        items.sort_by_key(|(_, item)| item.name.len());
        let mut ruling = ruling.or(items.first().map(|&(kind, _)| Ruling::Gear(who, kind.clone())));
        let hint = if self.ruling_kind == RulingKind::Gear {
            "Part of the item's name"
        } else {
            "So much more or less, such as +3 or -10"
        };
        let mut made =
            text_with_button(ui, &mut self.amount, hint, Button { disabled: ruling.is_none(), ..Button::new("Rule") });
        ui.horizontal_wrapped(|ui| {
            for (place, (kind, item)) in items.into_iter().take(4).enumerate() {
                let button = Button { icon: Some(&item.icon), highlighted: place == 0, ..Button::new(&item.name) };
                if button.pressed(ui, vec2(button.natural_width(ui), 30.0)) {
                    ruling = Some(Ruling::Gear(who, kind.clone()));
                    made = true;
                }
            }
        });
        if self.ruling_kind == RulingKind::Gear {
            remark(ui, "To be rid of a thing, leave it on the ground from the gear page.");
        }
        made.then(|| self.amount.clear()).and(ruling)
    }
}
