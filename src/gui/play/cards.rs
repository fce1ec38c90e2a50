//! Questions that come up over the map: an encounter, a shield, wounds to bind, the end.

use bevy_egui::egui::{Align2, Area, Color32, Frame, Id, Key, Order, Rect, Sense, Ui, Vec2, vec2};
use strum::VariantArray;

use super::{
    Orders,
    actions::{DIGITS, command_button},
};
use crate::{
    english::{capitalised, counted, indefinite},
    game::{Approach, Command, Mood, Prompt, ShieldOrder, View},
    gui::{
        look::{
            pictures::icon,
            theme::{self, EMBER, Face, GOLD, INK, MOSS, MUTED, PARCHMENT, RED},
            widgets::{Button, remark},
        },
        title::Choice,
    },
};

const WIDTH: f32 = 520.0;

pub fn show(ui: &Ui, area: Rect, view: &View, orders: &mut Orders) -> Option<Choice> {
    let contents: fn(&mut Ui, &View, &mut Orders) -> Option<Choice> = match view.prompt() {
        _ if view.is_over() => the_end,
        Some(Prompt::Parley) => encounter,
        Some(Prompt::Shield(_)) => shield,
        Some(Prompt::Aftermath) => aftermath,
        _ => return None,
    };
    // Over a fight it keeps to the edge, so that the field can still be read.
    let (pivot, at) = if view.battle().is_some() {
        (Align2::CENTER_BOTTOM, area.center_bottom() + vec2(0.0, 56.0))
    } else {
        (Align2::CENTER_CENTER, area.center())
    };
    if view.battle().is_none() {
        ui.painter().rect_filled(area, 0, INK.gamma_multiply(0.3));
    }
    let card = Area::new(Id::new(("card", contents as usize))).fade_in(false).pivot(pivot).fixed_pos(at);
    let shown = card.show(ui.ctx(), |ui| {
        theme::card().inner_margin(18).show(ui, |ui| {
            ui.set_width(WIDTH);
            contents(ui, view, orders)
        })
    });
    shown.inner.inner
}

pub fn notice(ui: &Ui, area: Rect, text: Option<&str>) {
    let Some(text) = text else { return };
    let banner = Area::new(Id::new("notice")).order(Order::Foreground).interactable(false).fade_in(false);
    banner.pivot(Align2::CENTER_TOP).fixed_pos(area.center_top() + vec2(0.0, 48.0)).show(ui.ctx(), |ui| {
        ui.set_max_width(area.width() - 140.0);
        Frame { inner_margin: 10.into(), ..theme::card() }
            .show(ui, |ui| ui.label(Face::SansBold.text(text, 17.0, PARCHMENT)));
    });
}

fn header(ui: &mut Ui, emblem: &str, title: &str, (subtitle, colour): (&str, Color32)) {
    ui.horizontal(|ui| {
        let (seal, _) = ui.allocate_exact_size(Vec2::splat(62.0), Sense::hover());
        ui.painter().circle_filled(seal.center(), 30.0, PARCHMENT);
        icon(ui.painter(), emblem, seal.center(), 43.0, if colour == EMBER { RED } else { INK });
        ui.add_space(6.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(Face::Display.text(title, 28.0, GOLD));
            ui.label(Face::SansBold.text(subtitle, 17.0, colour));
        });
    });
}

fn choices(ui: &mut Ui, view: &View, across: usize, orders: &mut Orders) {
    ui.add_space(4.0);
    let size = vec2((WIDTH - 6.0 * (across - 1) as f32) / across as f32, 50.0);
    let offers = view.offers();
    let mut keys = DIGITS.into_iter();
    for row in offers.chunks(across) {
        ui.horizontal(|ui| {
            for offer in row {
                let lit = matches!(offer.command, Command::Approach(Approach::Leave) | Command::Done);
                command_button(ui, view, &offer.command, (keys.next(), lit), size, orders);
            }
        });
    }
}

fn encounter(ui: &mut Ui, view: &View, orders: &mut Orders) -> Option<Choice> {
    let met = view.met()?;
    let kind = met.kind;
    let title =
        if met.count == 1 { capitalised(&indefinite(&kind.name)) } else { format!("{} {}", met.count, kind.plural) };
    let (mood, colour) = match met.mood {
        None => ("The party is unnoticed".into(), MOSS),
        Some(mood @ (Mood::Attacking | Mood::Hostile)) => (mood.to_string(), EMBER),
        Some(Mood::Unsure) => (Mood::Unsure.to_string(), PARCHMENT),
        Some(mood) => (mood.to_string(), MOSS),
    };
    header(ui, &kind.icon, &title, (&format!("{} · {} yards off", capitalised(&mood), met.yards), colour));
    ui.label(Face::Prose.text(&kind.about, 17.0, PARCHMENT));
    let attacks = kind.attacks.iter().map(|attack| {
        format!("{} {}{}", attack.name, attack.damage, if attack.paralyses { " and paralysis" } else { "" })
    });
    let figures = [
        if kind.half_hit_dice() == 1 { "half a hit die".into() } else { counted(kind.level(), "hit die", "hit dice") },
        format!("AC {}", kind.armour_class),
        format!("speed {} to the party's {}", kind.speed.0, view.pace().speed.0),
    ];
    ui.label(Face::Sans.text(figures.into_iter().chain(attacks).collect::<Vec<_>>().join(" · "), 15.0, MUTED));
    choices(ui, view, 3, orders);
    None
}

fn shield(ui: &mut Ui, view: &View, orders: &mut Orders) -> Option<Choice> {
    let blow = view.blow_landing()?;
    let target = view.company.get(blow.target)?;
    let source = blow
        .from
        .and_then(|from| view.company.get(from))
        .map(|from| format!(" from {}", from.name))
        .unwrap_or_default();
    let title = format!("{}'s shield", target.name);
    header(
        ui,
        "round-shield",
        &title,
        (&format!("{} damage{source}, with {} HP left", blow.damage, target.hit_points.now), EMBER),
    );
    choices(ui, view, 2, orders);
    shield_orders(ui, view, orders, true);
    None
}

pub fn shield_orders(ui: &mut Ui, view: &View, orders: &mut Orders, keyed: bool) {
    ui.horizontal(|ui| {
        remark(ui, "Give up a shield");
        let width = (ui.available_width() - 18.0) / 4.0;
        for (&order, key) in ShieldOrder::VARIANTS.iter().zip(&DIGITS[2..]) {
            let (title, extra) = match order {
                ShieldOrder::Ask => ("Ask", -12.0),
                ShieldOrder::Always => ("Always", -12.0),
                ShieldOrder::Standing => ("To stay standing", 46.0),
                ShieldOrder::Never => ("Never", -22.0),
            };
            if (Button { lit: view.shield_order() == order, key: keyed.then_some(*key), ..Button::new(title) })
                .pressed(ui, vec2(width + extra, 32.0))
            {
                orders.give(Command::Shields(order));
            }
        }
    });
}

fn aftermath(ui: &mut Ui, view: &View, orders: &mut Orders) -> Option<Choice> {
    let kit = format!("{} left in the healer's kit", counted(view.supplies.dressings, "use", "uses"));
    header(ui, "bandage-roll", "After the fight", (&kit, PARCHMENT));
    ui.label(Face::Prose.text("There are ten minutes in which fresh wounds can be bound, once each.", 17.0, PARCHMENT));
    choices(ui, view, 2, orders);
    None
}

fn the_end(ui: &mut Ui, view: &View, _: &mut Orders) -> Option<Choice> {
    header(
        ui,
        "death-skull",
        "The journal ends",
        (&format!("On day {}, at {}", view.clock().day(), view.place(view.at())), EMBER),
    );
    let mapped = counted(view.known_hexes().count() as u32, "hex", "hexes");
    ui.label(Face::Prose.text(
        format!("Nobody came back. They left a map of {mapped}, for whoever finds it."),
        17.0,
        PARCHMENT,
    ));
    let button =
        Button { icon: Some("exit-door"), key: Some(Key::Enter), lit: true, ..Button::new("To the title screen") };
    button.pressed(ui, vec2(WIDTH, 46.0)).then_some(Choice::Title)
}
