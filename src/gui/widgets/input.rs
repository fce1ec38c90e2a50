//! The keyboard, the pointer and the trackpad.

use bevy_egui::egui::{Context, Event, Id, Key, MouseWheelUnit, Response, Ui, Vec2};

use crate::{atlas::page::Page, gui::settings::Settings, region::HexNumber};

#[derive(Clone, Default)]
struct InPlay(bool);

/// The keys that can be changed are those of play. Other screens keep their own.
pub fn use_the_players_keys(ctx: &Context, in_play: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, InPlay(in_play)));
}

pub fn in_place_of(ctx: &Context, usual: Key) -> Key {
    let InPlay(in_play) = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    if in_play { Settings::of(ctx).key(usual) } else { usual }
}

pub fn pressed(ui: &Ui, usual: Key) -> bool {
    typed(ui, in_place_of(ui.ctx(), usual))
}

/// A key held down counts once, and not at all behind a menu or while text is being typed.
pub fn typed(ui: &Ui, wanted: Key) -> bool {
    let is_taken = match wanted {
        Key::Escape => false,
        Key::Enter | Key::Space => ui.ctx().egui_wants_keyboard_input(),
        _ => ui.ctx().text_edit_focused(),
    };
    let heard = ui.is_enabled() && !is_taken && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
    heard && take(ui.ctx(), wanted)
}

/// Taken, so that what it opens does not hear it too.
pub fn take(ctx: &Context, wanted: Key) -> bool {
    let is_wanted = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, modifiers, .. } if *key == wanted && !modifiers.command && !modifiers.alt);
    ctx.input_mut(|input| input.events.extract_if(.., |event| is_wanted(event)).count() > 0)
}

#[derive(Clone, Default)]
struct KeysLead(bool);

/// Tab and the arrows take the lead from a pointer at rest, and it takes it back by moving. So only one thing is pointed at.
pub fn settle_who_leads(ctx: &Context) {
    let has_moved = ctx.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed());
    let is_steered = ctx.input(|input| {
        [Key::Tab, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown]
            .into_iter()
            .any(|key| input.key_pressed(key))
    });
    if has_moved && keys_lead(ctx) && !ctx.text_edit_focused() {
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
    if has_moved || is_steered {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, KeysLead(is_steered)));
    }
}

fn keys_lead(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<KeysLead>(Id::NULL)).unwrap_or_default().0
}

/// By the pointer, or by Tab.
pub fn is_pointed_at(response: &Response) -> bool {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.has_focus() || response.hovered() && !keys_lead(&response.ctx)
}

/// A step in columns and rows. While Tab has chosen a control, the arrows move that choice instead.
pub fn arrows(ui: &Ui, with_shift: bool) -> Vec2 {
    let ways = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    let is_free = !ui.ctx().egui_wants_keyboard_input() && ui.memory(|memory| memory.top_modal_layer().is_none());
    let is_pressed = |key| ui.input(|input| is_free && input.modifiers.shift == with_shift && input.key_pressed(key));
    ways.into_iter().filter(|&(key, _)| is_pressed(key)).fold(Vec2::ZERO, |sum, (_, way)| sum + way)
}

/// The hex under the pointer, or under the cursor that the arrows have led from `from`, and whether it is chosen.
pub fn pointed_hex(
    ui: &Ui,
    response: &Response,
    page: &Page,
    (from, step): (HexNumber, Vec2),
    holds: impl Fn(HexNumber) -> bool,
) -> (Option<HexNumber>, bool) {
    let is_steered = keys_lead(ui.ctx());
    let kept = ui
        .data(|data| data.get_temp::<(HexNumber, Option<HexNumber>)>(response.id))
        .filter(|kept| kept.0 == from && is_steered && !ui.ctx().egui_wants_keyboard_input())
        .and_then(|kept| kept.1);
    let last = kept.unwrap_or(from);
    let cursor = Some(HexNumber::new(last.column + step.x as i32, last.row + step.y as i32))
        .filter(|&next| next != last && holds(next))
        .or(kept);
    ui.data_mut(|data| data.insert_temp(response.id, (from, cursor)));
    match cursor {
        Some(_) => (cursor, typed(ui, Key::Enter)),
        None => (
            response.hover_pos().filter(|_| !response.dragged() && !is_steered).map(|pointer| page.pick(pointer)),
            response.clicked(),
        ),
    }
}

/// How far to pan and how much to zoom. Two fingers pan and a pinch zooms; a wheel, which moves by lines, zooms.
pub fn gesture(ui: &Ui) -> (Vec2, f32) {
    let unit = ui.input(|input| {
        input
            .events
            .iter()
            .find_map(|event| if let Event::MouseWheel { unit, .. } = event { Some(*unit) } else { None })
    });
    // egui lets a scroll run on for some frames after its event.
    let unit = ui.data_mut(|data| {
        let last = data.get_temp_mut_or(Id::NULL, MouseWheelUnit::Line);
        *last = unit.unwrap_or(*last);
        *last
    });
    let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
    if unit == MouseWheelUnit::Point { (scroll, pinch) } else { (scroll * Vec2::X, pinch * (scroll.y / 280.0).exp()) }
}
