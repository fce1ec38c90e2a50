//! The items that a character carries or that lie on the ground, and the actions for the chosen item.

use bevy_egui::egui::{Ui, vec2};

use crate::{
    content::Gold,
    game::{Command, ItemAction, ItemId, KnownActor, SeenItem, View, describe},
    gui::{
        panels::commands::{PendingCommands, command_button},
        theme::{ALERT, Face, MUTED},
        widgets::{
            button::Button,
            forms::text_with_button,
            text::{command_details, remark, subheading},
            tooltip::tooltip_title,
        },
    },
};

const DETAIL: f32 = 290.0;

/// Returns the item that was clicked.
pub fn show(
    ui: &mut Ui,
    view: &View,
    actor: &KnownActor,
    chosen: Option<ItemId>,
    pending: &mut PendingCommands,
) -> Option<ItemId> {
    let (mut worn, packed): (Vec<_>, Vec<_>) = actor.items().partition(|item| item.slot.is_some());
    worn.sort_by_key(|item| item.slot);
    let lists = [("Worn and wielded", worn), ("In the pack", packed), ("On the ground here", view.ground().collect())];
    let all = || lists.iter().flat_map(|(_, items)| items.iter().copied());
    let chosen = all().find(|item| Some(item.id) == chosen).or(all().next());
    let mut clicked = None;
    ui.horizontal_top(|ui| {
        let width = ui.available_width() - DETAIL - 24.0;
        ui.vertical(|ui| {
            ui.set_width(width);
            encumbrance(ui, view, actor);
            for (title, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
                subheading(ui, title);
                clicked = list(ui, view, items, chosen).or(clicked);
            }
            purse(ui, view, pending);
        });
        ui.add_space(8.0);
        ui.vertical(|ui| {
            ui.set_width(DETAIL);
            if let Some(item) = chosen {
                detail(ui, view, &item, pending);
            }
        });
    });
    clicked
}

fn encumbrance(ui: &mut Ui, view: &View, actor: &KnownActor) {
    let Some(load) = view.loads().into_iter().find(|load| load.bearer == actor.id) else { return };
    let rules = &view.content().rules.characters;
    let laden = load.is_significant(view.content());
    let text = format!(
        "Carries {} of {} coins' weight. Pack and purse come to {}, and over {} {}.",
        load.total().0,
        (rules.greatest_load + load.panniers).0,
        (load.pack + load.purse).0,
        (rules.significant_load + load.panniers).0,
        if laden { "is a step slower" } else { "would be a step slower" },
    );
    ui.label(Face::Sans.text(text, 15.0, if laden { ALERT } else { MUTED }));
}

fn list(ui: &mut Ui, view: &View, items: &[SeenItem], chosen: Option<SeenItem>) -> Option<ItemId> {
    let across = (ui.available_width() / 195.0).max(1.0) as usize;
    let size = vec2((ui.available_width() + 6.0) / across as f32 - 6.0, 44.0);
    let mut clicked = None;
    for row in items.chunks(across) {
        ui.horizontal(|ui| {
            for &item in row {
                let about = describe::item(view, item.id);
                let button = Button {
                    brief: &about.brief,
                    icon: Some(view.icon_of(item.id)),
                    highlighted: chosen == Some(item),
                    ..Button::new(&about.title)
                };
                clicked = button.pressed(ui, size).then_some(item.id).or(clicked);
            }
        });
    }
    clicked
}

/// The purse is shown only when its weight slows someone, because only then is it worth leaving coins behind.
fn purse(ui: &mut Ui, view: &View, pending: &mut PendingCommands) {
    if !view.loads().iter().any(|load| load.purse.0 > 0 && load.is_significant(view.content())) {
        return;
    }
    subheading(ui, "The common purse");
    ui.horizontal(|ui| {
        for gold in [Gold(100), Gold(1000)].into_iter().filter(|&gold| gold <= view.supplies.gold) {
            command_button(ui, view, &Command::DropGold(gold), (None, false), vec2(0.0, 40.0), pending);
        }
    });
}

fn detail(ui: &mut Ui, view: &View, item: &SeenItem, pending: &mut PendingCommands) {
    let about = describe::item(view, item.id);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        tooltip_title(ui, &about.title);
        command_details(ui, &about, None::<&String>);
    });
    naming(ui, view, item, pending);
    let is_a_gift = |errand: &Command| matches!(errand, Command::Item(_, ItemAction::Give(_)));
    let (gifts, errands): (Vec<_>, Vec<_>) = view.item_commands(item.id).into_iter().partition(is_a_gift);
    for (commands, height) in [(&errands, 44.0), (&gifts, 34.0)] {
        if commands.first().is_some_and(is_a_gift) {
            remark(ui, "Hand it over");
        }
        for row in commands.chunks(2) {
            let size = vec2((DETAIL - 6.0) / 2.0, height);
            ui.horizontal(|ui| {
                for errand in row {
                    command_button(ui, view, errand, (None, false), size, pending);
                }
            });
        }
    }
}

fn naming(ui: &mut Ui, view: &View, item: &SeenItem, pending: &mut PendingCommands) {
    let field = ui.id().with(item.id.0);
    let naming = |name: &str| Command::Name(item.id, name.trim().into());
    if view.check(&naming("any name")).is_err() {
        return;
    }
    let mut name: String = ui.data(|data| data.get_temp(field)).unwrap_or_default();
    let button = Button { disabled: view.check(&naming(&name)).is_err(), ..Button::new("Name it") };
    if text_with_button(ui, &mut name, "A named thing is inherited", button) {
        pending.push(naming(&std::mem::take(&mut name)));
    }
    ui.data_mut(|data| data.insert_temp(field, name));
}
