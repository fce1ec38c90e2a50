//! What a character carries and what lies on the ground, beside all that can be done with one thing.

use bevy_egui::egui::{Ui, vec2};

use crate::{
    content::Gold,
    game::{Actor, Command, Handling, Thing, ThingId, View},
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
    actor: &Actor,
    chosen: Option<ThingId>,
    pending: &mut PendingCommands,
) -> Option<ThingId> {
    let (mut worn, packed): (Vec<_>, Vec<_>) = actor.things().iter().partition(|thing| thing.place.is_some());
    worn.sort_by_key(|thing| thing.place);
    let lists =
        [("Worn and wielded", worn), ("In the pack", packed), ("On the ground here", view.ground().iter().collect())];
    let all = || lists.iter().flat_map(|(_, things)| things.iter().copied());
    let chosen = all().find(|thing| Some(thing.id) == chosen).or(all().next());
    let mut clicked = None;
    ui.horizontal_top(|ui| {
        let width = ui.available_width() - DETAIL - 24.0;
        ui.vertical(|ui| {
            ui.set_width(width);
            encumbrance(ui, view, actor);
            for (title, things) in lists.iter().filter(|(_, things)| !things.is_empty()) {
                subheading(ui, title);
                clicked = list(ui, view, things, chosen).or(clicked);
            }
            purse(ui, view, pending);
        });
        ui.add_space(8.0);
        ui.vertical(|ui| {
            ui.set_width(DETAIL);
            if let Some(thing) = chosen {
                detail(ui, view, thing, pending);
            }
        });
    });
    clicked
}

fn encumbrance(ui: &mut Ui, view: &View, actor: &Actor) {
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

fn list(ui: &mut Ui, view: &View, things: &[&Thing], chosen: Option<&Thing>) -> Option<ThingId> {
    let across = (ui.available_width() / 195.0).max(1.0) as usize;
    let size = vec2((ui.available_width() + 6.0) / across as f32 - 6.0, 44.0);
    let mut clicked = None;
    for row in things.chunks(across) {
        ui.horizontal(|ui| {
            for &thing in row {
                let about = view.describe(thing);
                let button = Button {
                    brief: &about.brief,
                    icon: Some(view.icon_of(thing.id)),
                    highlighted: chosen == Some(thing),
                    ..Button::new(&about.title)
                };
                clicked = button.pressed(ui, size).then_some(thing.id).or(clicked);
            }
        });
    }
    clicked
}

/// Coin is worth leaving only when it slows someone.
fn purse(ui: &mut Ui, view: &View, pending: &mut PendingCommands) {
    if !view.loads().iter().any(|load| load.purse.0 > 0 && load.is_significant(view.content())) {
        return;
    }
    subheading(ui, "The common purse");
    ui.horizontal(|ui| {
        for gold in [Gold(100), Gold(1000)].into_iter().filter(|&gold| gold <= view.supplies.gold) {
            command_button(ui, view, &Command::LeaveGold(gold), (None, false), vec2(0.0, 40.0), pending);
        }
    });
}

fn detail(ui: &mut Ui, view: &View, thing: &Thing, pending: &mut PendingCommands) {
    let about = view.describe(thing);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        tooltip_title(ui, &about.title);
        command_details(ui, &about, None::<&String>);
    });
    naming(ui, view, thing, pending);
    let is_a_gift = |errand: &Command| matches!(errand, Command::Handle(_, Handling::Give(_)));
    let (gifts, errands): (Vec<_>, Vec<_>) = view.errands_for(thing).into_iter().partition(is_a_gift);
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

fn naming(ui: &mut Ui, view: &View, thing: &Thing, pending: &mut PendingCommands) {
    let field = ui.id().with(thing.id.0);
    let naming = |name: &str| Command::Name(thing.id, name.trim().into());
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
