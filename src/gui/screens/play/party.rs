//! The party's cards, and the leads it has.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Id, Key, Painter, Rect, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, pos2, vec2,
};

use super::{
    leads, targeting,
    tray::{LoreTopic, SheetPage, Tray},
};
use crate::{
    art::views,
    content::Condition,
    english::{capitalised, counted, listed},
    game::{ActorId, DEATH, EquipSlot, KnownActor, Status, View, describe},
    gui::{
        map::camera::MapCamera,
        panels::commands::PendingCommands,
        theme::{ALERT, BLUE, CARD, FAINT, Face, GOLD, GREEN, INSET, MUTED, PARCHMENT, RED},
        widgets::{
            button::{Button, focus_ring},
            fields::buttons,
            input::is_pointed_at,
            layout::footer,
            portraits::{FADED, paint_portrait},
            rule_links,
            text::{heading, paint_line, remark},
        },
    },
    region::HexNumber,
};

const MAX_SLOT_ICONS: usize = 4;
/// A tall card has a line for the character's story.
const TALL_CARD: f32 = 100.0;

/// A low window leaves that line out, to keep the leads in sight.
fn card_height(ui: &Ui) -> f32 {
    if ui.ctx().content_rect().height() < 780.0 { 86.0 } else { TALL_CARD }
}

pub fn show(
    ui: &mut Ui,
    view: &View,
    camera: &mut MapCamera,
    pinned: &mut Option<HexNumber>,
    tray: &mut Option<Tray>,
    pending: &mut PendingCommands,
) {
    if view.question().is_none() && tray.is_none() && !view.is_over() {
        footer(ui, "packs", |ui| tray_buttons(ui, view, tray));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        heading(ui, "The party");
        // Retainers are listed only in a fight or on request, so that they leave room for the leads.
        let id = Id::new("retainers are listed");
        let are_listed = view.is_fighting() || ui.data(|data| data.get_temp(id)).unwrap_or(false);
        for actor in
            view.actors.party().filter(|actor| are_listed || !actor.id.is_retainer() || actor.status() > Status::Hurt)
        {
            let (rect, response) = ui.allocate_exact_size(
                vec2(ui.available_width(), if actor.id.is_retainer() { 34.0 } else { card_height(ui) }),
                Sense::click(),
            );
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, actor.name));
            if actor.id.is_retainer() {
                retainer_card(ui.painter(), rect, view, actor)
            } else {
                card(ui.painter(), rect, view, actor)
            }
            let open = if let Some(Tray::Character(who, page)) = *tray { Some((who, page)) } else { None };
            if response.has_focus() {
                focus_ring(ui.painter(), rect);
            }
            rule_links::link(&response, &format!("{}, hit points, armour class", actor.status()));
            if is_pointed_at(&response) || open.is_some_and(|(who, _)| who == actor.id) {
                ui.painter().rect_stroke(rect, 6, Stroke::new(1.0, MUTED), StrokeKind::Inside);
            }
            let command =
                targeting::command_on(view, actor).filter(|command| open.is_none() && view.check(command).is_ok());
            match (response.on_hover_cursor(CursorIcon::PointingHand).clicked(), command) {
                (true, Some(command)) => pending.push(command),
                (true, None) => {
                    *tray = Some(Tray::Character(actor.id, open.map_or(SheetPage::Numbers, |(_, page)| page)))
                }
                _ => {}
            }
        }
        let retainers = view.actors.retainers().count() as u32;
        if retainers > 0 && !view.is_fighting() {
            let title =
                if are_listed { "Hide the retainers".into() } else { counted(retainers, "retainer", "retainers") };
            if Button::new(&title).pressed(ui, vec2(ui.available_width(), 26.0)) {
                ui.data_mut(|data| data.insert_temp(id, !are_listed));
            }
        }
        if view.fatigue().exhausted {
            ui.label(Face::SansBold.text(
                "Exhausted: checks and attacks are at a disadvantage until the party sleeps.",
                15.0,
                ALERT,
            ));
        }
        if view.pace().laden
            && !view.pace().mounted
            && view.actors.fallen().next().is_none()
            && view.actors.party().all(|member| !member.health.is_gone())
        {
            remark(ui, "Slowed by its load. A mule would carry it, or it can be left.");
        }
        let supplies = view.supplies;

        let train = [
            (supplies.mules > 0).then(|| counted(supplies.mules, "mule", "mules")),
            (supplies.mounts > 0).then(|| counted(supplies.mounts, "mount", "mounts")),
            view.boat().map(|at| {
                if at == view.at() { "a boat".into() } else { format!("a boat at {}", view.numbering().show(at)) }
            }),
            view.guided_until().map(|until| format!("a guide until day {}", until.day())),
        ];
        let train: Vec<_> = train.into_iter().flatten().collect();
        if !train.is_empty() {
            remark(ui, &format!("With {}.", listed(&train)));
        }
        let all = describe::leads(view);
        ui.horizontal(|ui| {
            heading(ui, "Leads");
            ui.add_space(ui.available_width() - 76.0);
            if Button::new(&format!("All {}", all.len())).pressed(ui, vec2(70.0, 26.0)) {
                *tray = Some(Tray::Lore(LoreTopic::Leads));
            }
        });
        for lead in all {
            if leads::show(ui, view, &lead) {
                camera.look_at(lead.to);
                *pinned = Some(lead.to).filter(|&to| to != view.at());
            }
        }
    });
}

fn tray_buttons(ui: &mut Ui, view: &View, tray: &mut Option<Tray>) {
    let has_spells = view.actors.able_party().any(|actor| actor.sheet.is_some_and(|sheet| !sheet.slots.is_empty()));
    let gear = Tray::Character(ActorId::Seat(1), SheetPage::Gear(view.ground().next().map(|item| item.id)));
    let packs = [
        (gear, Key::I, true),
        (Tray::Spells, Key::M, has_spells),
        (Tray::Items, Key::U, !Tray::Items.commands(view).is_empty()),
    ];
    let pressed = buttons(
        ui,
        packs.map(|(pack, key, is_of_use)| Button {
            key: Some(key),
            disabled: !is_of_use,
            ..Button::new(pack.label().0)
        }),
    );
    *tray = packs.into_iter().zip(pressed).find_map(|((pack, ..), pressed)| pressed.then_some(pack));
}

fn face(painter: &Painter, square: Rect, view: &View, actor: &KnownActor) {
    let tint = if actor.health.is_gone() { FADED } else { Color32::WHITE };
    paint_portrait(painter, Some(Id::new(("face", actor.id))), views::figure(actor, view), square, tint);
}

/// A retainer has only a name and a bar, so that a large party leaves room for the leads.
fn retainer_card(painter: &Painter, rect: Rect, view: &View, actor: &KnownActor) {
    let acting = view.acting().is_some_and(|acting| acting.id == actor.id);
    painter.rect(
        rect,
        6,
        if actor.health.is_bleeding() { RED } else { CARD },
        if acting { Stroke::new(1.5, GOLD) } else { Stroke::NONE },
        StrokeKind::Inside,
    );
    face(painter, Rect::from_min_size(rect.min + vec2(3.0, 2.0), Vec2::splat(30.0)), view, actor);
    let state = match actor.status() {
        Status::Well | Status::Hurt if actor.has_condition(Condition::Fleeing) => "fleeing".into(),
        Status::Well | Status::Hurt => format!("{} / {}", actor.health.hit_points.now, actor.health.hit_points.most),
        status => status.to_string(),
    };
    let state = paint_line(
        painter,
        pos2(rect.right() - 9.0, rect.top() + 13.0),
        Align2::RIGHT_CENTER,
        &state,
        (Face::SansBold, 14.0, PARCHMENT),
        80.0,
    );
    paint_line(
        painter,
        rect.min + vec2(40.0, 13.0),
        Align2::LEFT_CENTER,
        actor.name,
        (Face::Bold, 15.0, PARCHMENT),
        state.left() - rect.left() - 44.0,
    );
    health_bar(
        painter,
        Rect::from_min_max(rect.min + vec2(40.0, 23.0), pos2(rect.right() - 9.0, rect.top() + 28.0)),
        actor,
    );
}

pub fn health_bar(painter: &Painter, bar: Rect, actor: &KnownActor) {
    let share = (actor.health.hit_points.now as f32 / actor.health.hit_points.most as f32).max(0.0);
    // The party can see that a foe is hurt or badly hurt, and cannot count its hit points.
    let share = match actor.sheet {
        Some(_) => share,
        None if share > 0.5 => 0.75,
        None => 0.25,
    };
    painter.rect_filled(bar, 4, INSET);
    if share > 0.0 {
        painter.rect_filled(
            bar.with_max_x(bar.left() + bar.width() * share),
            4,
            if share > 0.5 { GREEN } else { ALERT },
        );
    }
}

/// There is one mark for each hit point from 0 down to death.
fn death_track(painter: &Painter, bar: Rect, now: i32) {
    let width = bar.width() / DEATH.abs() as f32;
    for mark in 0..DEATH.abs() {
        let cell = Rect::from_min_size(bar.min + vec2(mark as f32 * width, 0.0), vec2(width - 2.0, bar.height()));
        painter.rect_filled(cell, 2, if mark < -now { PARCHMENT } else { INSET });
    }
}

fn card(painter: &Painter, rect: Rect, view: &View, actor: &KnownActor) {
    let Some(sheet) = actor.sheet else { return };
    let content = view.content();
    let status = actor.status();
    let acting = view.acting().is_some_and(|acting| acting.id == actor.id);
    let edge = if acting { Stroke::new(1.5, GOLD) } else { Stroke::NONE };
    painter.rect(rect, 6, if status == Status::Dying { RED } else { CARD }, edge, StrokeKind::Inside);
    let (strong, weak) = match status {
        Status::Dead | Status::Captive | Status::Missing => (FAINT, FAINT),
        Status::Dying => (PARCHMENT, PARCHMENT),
        _ => (PARCHMENT, MUTED),
    };
    face(painter, Rect::from_min_size(rect.min + vec2(4.0, 4.0), Vec2::splat(62.0)), view, actor);
    let text = |offset: Vec2, text: &str, style| {
        paint_line(painter, rect.min + offset, Align2::LEFT_CENTER, text, style, rect.width() - offset.x - 6.0)
    };
    text(vec2(73.0, 17.0), actor.name, (Face::Bold, 19.0, strong));
    text(
        vec2(73.0, 37.0),
        &format!("{} {}", content.classes[&sheet.career.class].name, sheet.career.level),
        (Face::Sans, 15.0, weak),
    );
    if sheet.slots.len() > MAX_SLOT_ICONS && !actor.health.is_gone() {
        let count = format!("{} of {}", sheet.slots.ready().count(), sheet.slots.len());
        paint_line(
            painter,
            pos2(rect.right() - 9.0, rect.top() + 37.0),
            Align2::RIGHT_CENTER,
            &count,
            (Face::SansBold, 14.0, BLUE),
            70.0,
        );
    }
    for (place, slot) in
        sheet.slots.iter().rev().filter(|_| sheet.slots.len() <= MAX_SLOT_ICONS && !actor.health.is_gone()).enumerate()
    {
        let centre = pos2(rect.right() - 15.0 - place as f32 * 15.0, rect.top() + 37.0);
        let diamond = [vec2(0.0, -7.0), vec2(5.5, 0.0), vec2(0.0, 7.0), vec2(-5.5, 0.0)].map(|corner| centre + corner);
        painter.add(Shape::convex_polygon(
            diamond.to_vec(),
            if slot.spent { CARD } else { BLUE },
            Stroke::new(1.0, BLUE),
        ));
    }

    let now = actor.health.hit_points.now;
    let most = actor.health.hit_points.most;
    let bar = Rect::from_min_max(rect.min + vec2(73.0, 52.0), pos2(rect.right() - 62.0, rect.top() + 61.0));
    if actor.health.is_dying() {
        death_track(painter, bar, now)
    } else {
        health_bar(painter, bar, actor)
    }
    let count = format!("{now} / {most}").replace('-', "−");
    paint_line(
        painter,
        pos2(rect.right() - 9.0, bar.center().y),
        Align2::RIGHT_CENTER,
        if actor.health.is_gone() { "" } else { &count },
        (Face::SansBold, 16.0, strong),
        60.0,
    );
    let gear = [
        Some(format!("AC {}", actor.armour_class())),
        actor.conditions.iter().next().map(|condition| condition.to_string()),
        sheet.drain.is_felt().then(|| "drained".into()),
        (sheet.hunger.0 > 0).then(|| "hungry".into()),
        actor.state.casting.as_ref().map(|spell| format!("casting {}", content.spells[spell].name)),
        actor.state.surprised.then(|| "surprised".into()),
        (actor.has_shield() || sheet.has_lost_a_shield())
            .then(|| if actor.has_shield() { "shield" } else { "no shield" }.into()),
        actor.wearing(EquipSlot::Head).map(|_| "helmet".into()),
        actor.stats.missile().map(|missile| missile.name.clone()),
    ];
    let (footer, style) = match status {
        Status::Dying => (format!("DYING · dead in {} rounds", now - DEATH), (Face::SansBold, 15.0, PARCHMENT)),
        Status::Unconscious => ("Unconscious until healed to 1".into(), (Face::SansBold, 14.0, ALERT)),
        Status::Asleep
        | Status::Paralysed
        | Status::Poisoned
        | Status::Petrified
        | Status::Dead
        | Status::Captive
        | Status::Missing => (capitalised(&status.to_string()), (Face::SansBold, 14.0, ALERT)),
        Status::Well | Status::Hurt => {
            (gear.into_iter().flatten().collect::<Vec<_>>().join(" · "), (Face::Sans, 14.0, weak))
        }
    };
    text(vec2(7.0, 76.0), &footer, style);
    if let Some(person) = view.persona(actor.id).filter(|_| rect.height() >= TALL_CARD) {
        text(vec2(7.0, 90.0), &describe::in_brief(view, person), (Face::Italic, 13.0, weak));
    }
}
