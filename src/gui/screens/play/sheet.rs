//! A character's pages: the numbers, the gear, and their place in the marching order.

use bevy_egui::egui::{
    Align2, Area, Color32, Id, Key, Rect, ScrollArea, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{
    gear, lore, persona_page,
    tray::{SheetPage, Tray},
};
use crate::{
    art::{figures::Figure, views},
    game::{ActorId, Command, KnownActor, PersonaChange, SoloTool, View, describe, describe::Fact, looks},
    gui::{
        panels::commands::{PendingCommands, command_button},
        theme,
        theme::{CARD_HOVERED, Face, GOLD, MUTED, PARCHMENT},
        widgets::{
            button::Button,
            fields::button,
            input::is_pointed_at,
            portraits::{likeness, looks_form, paint_portrait},
            rule_links,
            text::{paint_line, remark, subheading},
            tooltip::{tooltip, tooltip_title},
        },
    },
};

pub fn show(
    ui: &Ui,
    area: Rect,
    view: &View,
    (who, page): (ActorId, SheetPage),
    tray: &mut Option<Tray>,
    pending: &mut PendingCommands,
) {
    let Some(actor) = view.actors.get(who) else { return };
    let inner = (area.size() - Vec2::splat(42.0)).min(vec2(1140.0, 720.0));
    let card = Area::new(Id::new("sheet")).fade_in(false).pivot(Align2::CENTER_CENTER).fixed_pos(area.center());
    card.show(ui.ctx(), |ui| {
        theme::card().show(ui, |ui| {
            ui.set_min_size(inner);
            ui.set_max_size(inner);
            header(ui, view, actor, page, tray);
            ScrollArea::vertical().id_salt(std::mem::discriminant(&page)).auto_shrink(false).show(
                ui,
                |ui| match page {
                    SheetPage::Numbers => beside_a_likeness(ui, view, actor, |ui| numbers(ui, view, actor)),
                    SheetPage::Looks => beside_a_likeness(ui, view, actor, |ui| looks(ui, view, actor, pending)),
                    SheetPage::Gear(chosen) => {
                        if let Some(item) = gear::show(ui, view, actor, chosen, pending) {
                            *tray = Some(Tray::Character(who, SheetPage::Gear(Some(item))));
                        }
                    }
                    SheetPage::Story => persona_page::show(ui, view, who, pending),
                    SheetPage::Order => marching_order(ui, view, pending),
                },
            );
        });
    });
}

fn header(ui: &mut Ui, view: &View, actor: &KnownActor, open: SheetPage, tray: &mut Option<Tray>) {
    let pages = [
        ("Sheet", SheetPage::Numbers),
        ("Story", SheetPage::Story),
        ("Looks", SheetPage::Looks),
        ("Gear", SheetPage::Gear(None)),
        ("Order", SheetPage::Order),
    ];
    ui.horizontal(|ui| {
        let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width() - 6.0 * 78.0, 44.0), Sense::hover());
        let face = strip.left_center() + vec2(21.0, 0.0);
        paint_portrait(
            ui.painter(),
            None,
            views::figure(actor, view),
            Rect::from_center_size(face, Vec2::splat(44.0)),
            Color32::WHITE,
        );
        paint_line(
            ui.painter(),
            face + vec2(30.0, 0.0),
            Align2::LEFT_CENTER,
            actor.name,
            (Face::Display, 28.0, GOLD),
            strip.width() - 56.0,
        );
        for (title, page) in pages {
            let highlighted = std::mem::discriminant(&page) == std::mem::discriminant(&open);
            if (Button { highlighted, ..Button::new(title) }).pressed(ui, vec2(72.0, 32.0)) {
                *tray = Some(Tray::Character(actor.id, page));
            }
        }
        if (Button { key: Some(Key::I), ..Button::new("Close") }).pressed(ui, vec2(72.0, 32.0)) {
            *tray = None;
        }
    });
}

fn beside_a_likeness(ui: &mut Ui, view: &View, actor: &KnownActor, contents: impl FnOnce(&mut Ui)) {
    let height = ui.available_height() - 8.0;
    ui.horizontal_top(|ui| {
        likeness(
            ui,
            views::figure(actor, view),
            vec2((height * 0.42).min(ui.available_width() * 0.2), height.min(ui.available_width() * 0.55)),
        );
        ui.add_space(12.0);
        ui.vertical(contents);
    });
}

fn looks(ui: &mut Ui, view: &View, actor: &KnownActor, pending: &mut PendingCommands) {
    let Figure::Person(person) = views::figure(actor, view) else { return };
    remark(ui, "Armour, a helmet, a weapon and a shield show as they are worn. Being struck down can leave a scar.");
    let changed = looks_form(ui, &person, 2).or_else(|| {
        let pronouns = view.persona(actor.id)?.pronouns;
        button(ui, "Another face").then(|| looks::rolled(pronouns, &mut looks::dice_for(&person.looks.to_string())))
    });
    pending.extend(changed.map(|looks| Command::Solo(SoloTool::Describe(actor.id, PersonaChange::Looks(looks)))));
}

fn numbers(ui: &mut Ui, view: &View, actor: &KnownActor) {
    let sections = describe::sheet(view, actor);
    ui.spacing_mut().item_spacing = vec2(16.0, 0.0);
    ui.columns(3, |columns| {
        let longest = sections.iter().map(|(_, facts)| facts.len()).max();
        for (title, facts) in &sections {
            // The longest section has the last column, and the rest go wherever there is most room.
            let is_first_shorter = columns[0].cursor().top() <= columns[1].cursor().top();
            let column = &mut columns[if Some(facts.len()) == longest { 2 } else { usize::from(!is_first_shorter) }];
            subheading(column, title);
            for each in facts {
                fact(column, each);
            }
            column.add_space(10.0);
        }
    });
    remark(ui, "Point at a number to see where it comes from. Click another of the party to turn to their pages.");
    let qualities =
        view.persona(actor.id).map(|person| describe::qualities(person, view.content())).unwrap_or_default();
    ui.spacing_mut().item_spacing.y = 8.0;
    ui.separator();
    ui.columns(2, |columns| {
        for (quality, place) in qualities.iter().zip([0, 1].into_iter().cycle()) {
            columns[place].vertical(|ui| lore::entry(ui, "quill-ink", quality));
        }
    });
}

fn fact(ui: &mut Ui, fact: &Fact) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &fact.name));
    rule_links::link(&response, &fact.name);
    if is_pointed_at(&response) {
        ui.painter().rect_filled(row.expand2(vec2(4.0, 0.0)), 4, CARD_HOVERED);
        tooltip(ui.ctx(), row, |ui| {
            tooltip_title(ui, &fact.name);
            ui.label(Face::Prose.text(&fact.why, 16.0, PARCHMENT));
        });
    }
    let value = fact.value.replace("(-", "(−");
    let value = paint_line(
        ui.painter(),
        row.right_center(),
        Align2::RIGHT_CENTER,
        &value,
        (Face::SansBold, 16.0, PARCHMENT),
        row.width(),
    );
    paint_line(
        ui.painter(),
        row.left_center(),
        Align2::LEFT_CENTER,
        &fact.name,
        (Face::Sans, 16.0, MUTED),
        row.width() - value.width() - 6.0,
    );
}

fn marching_order(ui: &mut Ui, view: &View, pending: &mut PendingCommands) {
    subheading(ui, "Marching order");
    remark(ui, "The first two start a fight in front, and the rest behind them in pairs.");
    let file = view.actors.in_marching_order();
    for (actor, rank) in file.iter().zip(1_u8..) {
        let Some(sheet) = actor.sheet else { continue };
        ui.horizontal(|ui| {
            let (strip, _) =
                ui.allocate_exact_size(vec2(ui.available_width().min(720.0) - 420.0, 44.0), Sense::hover());
            paint_portrait(
                ui.painter(),
                None,
                views::figure(actor, view),
                Rect::from_center_size(strip.left_center() + vec2(18.0, 0.0), Vec2::splat(36.0)),
                Color32::WHITE,
            );
            let text = format!("{rank}. {}, AC {}", actor.name, actor.armour_class());
            paint_line(
                ui.painter(),
                strip.left_center() + vec2(40.0, 0.0),
                Align2::LEFT_CENTER,
                &text,
                (Face::Bold, 18.0, PARCHMENT),
                strip.width() - 40.0,
            );
            for (title, to, disabled) in
                [("Forward", rank - 1, rank == 1), ("Back", rank + 1, usize::from(rank) == file.len())]
            {
                if (Button { disabled, ..Button::new(title) }).pressed(ui, vec2(92.0, 40.0)) {
                    pending.push(Command::Rank(actor.id, to));
                }
            }
            command_button(
                ui,
                view,
                &Command::KeepWatch(actor.id, !sheet.place.keeps_watch),
                (None, false),
                vec2(200.0, 40.0),
                pending,
            );
        });
    }
    ui.horizontal_wrapped(|ui| {
        for retainer in view.actors.retainers() {
            command_button(ui, view, &Command::Dismiss(retainer.id), (None, false), vec2(0.0, 36.0), pending);
        }
    });
    subheading(ui, "Tonight's watches");
    for turn in view.clock().night() {
        let watcher = view.on_watch(turn).map_or("nobody", |name| name);
        ui.label(Face::Prose.text(format!("From {turn}, {watcher}."), 17.0, PARCHMENT));
    }
}
