//! Who a character is, and the fields in which the player changes that.

use bevy_egui::egui::{Id as WidgetId, Ui};
use strum::VariantArray;

use super::lore;
use crate::{
    content::{Pronouns, QualityKind},
    game::{ActorId, Command, Persona, PersonaChange, SoloTool, View, describe},
    gui::{
        panels::commands::PendingCommands,
        widgets::{
            button::Button,
            fields::search_menu,
            forms::{choice_buttons, text_with_button},
            text::subheading,
        },
    },
};

/// Gives the words once they have been typed and confirmed, or chosen from the list.
fn words_field(ui: &mut Ui, (who, hint): (ActorId, &str), listed: Vec<&str>) -> Option<String> {
    let id = WidgetId::new((who, hint));
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let button = Button { disabled: typed.trim().is_empty(), ..Button::new("Change") };
    let confirmed =
        ui.push_id(id, |ui| text_with_button(ui, &mut typed, hint, button)).inner.then(|| std::mem::take(&mut typed));
    ui.data_mut(|data| data.insert_temp(id, typed));
    let choices = listed.iter().map(|&name| (name.to_owned(), name, None));
    let chosen = (!listed.is_empty()).then(|| {
        ui.push_id(id.with("list"), |ui| search_menu(ui, Button::new("Or choose one that scenes know"), choices)).inner
    });
    confirmed.or(chosen.flatten())
}

fn changes(ui: &mut Ui, view: &View, who: ActorId, person: &Persona) -> Vec<PersonaChange> {
    let names_of = |kind| view.content().qualities_of(kind).map(|(_, quality)| quality.name.as_str()).collect();
    let mut changes = Vec::new();
    subheading(ui, "Change");
    changes.extend(words_field(ui, (who, "Another name"), Vec::new()).map(PersonaChange::Name));
    let mut pronouns = person.pronouns;
    let each = Pronouns::VARIANTS.iter().map(|&each| (each, each.forms()[..2].join(" / ")));
    if choice_buttons(ui, 3, 30.0, &mut pronouns, each) {
        changes.push(PersonaChange::Pronouns(pronouns));
    }
    ui.add_space(6.0);
    changes.extend(
        words_field(ui, (who, "A background of your own"), names_of(QualityKind::Background))
            .map(PersonaChange::Background),
    );
    for (place, hint) in ["A first trait of your own", "A second trait of your own"].into_iter().enumerate() {
        ui.add_space(6.0);
        changes.extend(
            words_field(ui, (who, hint), names_of(QualityKind::Trait)).map(|words| PersonaChange::Trait(place, words)),
        );
    }
    changes
}

pub fn show(ui: &mut Ui, view: &View, who: ActorId, pending: &mut PendingCommands) {
    let Some(person) = view.persona(who) else { return };
    ui.spacing_mut().item_spacing.x = 18.0;
    ui.columns_const(|[about, form]| {
        about.vertical(|ui| {
            for quality in describe::qualities(person, view.content()) {
                lore::entry(ui, "quill-ink", &quality);
            }
            for tie in describe::ties(view, person) {
                lore::entry(ui, "shaking-hands", &tie);
            }
        });
        form.spacing_mut().item_spacing.x = 6.0;
        for change in changes(form, view, who, person) {
            pending.push(Command::Solo(SoloTool::Describe(who, change)));
        }
    });
}
