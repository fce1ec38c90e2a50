//! The keyboard, the pointer and the trackpad.

use bevy_egui::egui::{Context, Event, Id, Key, MouseWheelUnit, Response, Ui, Vec2};

use crate::art::page::Page;
use crate::gui::settings::Settings;
use crate::region::HexNumber;

#[derive(Clone, Default)]
struct RebindingEnabled(bool);

/// Only the keys of the play screen can be rebound.
pub fn set_rebinding_enabled(ctx: &Context, in_play: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, RebindingEnabled(in_play)));
}

pub fn bound_key(ctx: &Context, usual: Key) -> Key {
    let RebindingEnabled(in_play) = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    if in_play { Settings::of(ctx).key(usual) } else { usual }
}

pub fn bound_key_pressed(ui: &Ui, usual: Key) -> bool {
    key_pressed(ui, bound_key(ui.ctx(), usual))
}

/// A key held down counts once, and not at all behind a menu or while text is being typed.
pub fn key_pressed(ui: &Ui, wanted: Key) -> bool {
    let is_taken = match wanted {
        Key::Escape => false,
        Key::Enter | Key::Space => ui.ctx().egui_wants_keyboard_input(),
        _ => ui.ctx().text_edit_focused(),
    };
    let heard = ui.is_enabled() && !is_taken && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
    heard && consume_key(ui.ctx(), wanted)
}

/// The key is removed from the input, so that what it opens does not react to it too.
pub fn consume_key(ctx: &Context, wanted: Key) -> bool {
    let is_wanted = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, modifiers, .. } if *key == wanted && !modifiers.command && !modifiers.alt);
    ctx.input_mut(|input| input.events.extract_if(.., |event| is_wanted(event)).count() > 0)
}

#[derive(Clone, Default)]
struct KeyboardIsActive(bool);

/// After Tab or an arrow key, the pointer is ignored until it moves again, so that only one thing is pointed at.
pub fn track_active_device(ctx: &Context) {
    let has_moved = ctx.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed());
    let is_steered = ctx.input(|input| {
        [Key::Tab, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown]
            .into_iter()
            .any(|key| input.key_pressed(key))
    });
    if has_moved && keyboard_is_active(ctx) && !ctx.text_edit_focused() {
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
    if has_moved || is_steered {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, KeyboardIsActive(is_steered)));
    }
}

fn keyboard_is_active(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<KeyboardIsActive>(Id::NULL)).unwrap_or_default().0
}

/// Both the pointer and the keyboard's focus count.
pub fn is_pointed_at(response: &Response) -> bool {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.has_focus() || response.hovered() && !keyboard_is_active(&response.ctx)
}

/// Returns a step in columns and rows. While a control has the focus, the arrows move the focus instead.
pub fn arrow_step(ui: &Ui, with_shift: bool) -> Vec2 {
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

/// Returns the hex under the pointer or the keyboard cursor, and whether it was chosen by a click or by Enter. The
/// keyboard cursor starts at `from`.
pub fn pointed_hex(
    ui: &Ui,
    response: &Response,
    page: &Page,
    (from, step): (HexNumber, Vec2),
    holds: impl Fn(HexNumber) -> bool,
) -> (Option<HexNumber>, bool) {
    let is_steered = keyboard_is_active(ui.ctx());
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
        Some(_) => (cursor, key_pressed(ui, Key::Enter)),
        None => (
            response.hover_pos().filter(|_| !response.dragged() && !is_steered).map(|pointer| page.pick(pointer)),
            response.clicked(),
        ),
    }
}

/// Returns how far to pan and how much to zoom. Two fingers pan and a pinch zooms; a wheel, which moves by lines,
/// zooms.
pub fn pan_and_zoom(ui: &Ui) -> (Vec2, f32) {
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
