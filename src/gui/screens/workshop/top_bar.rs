//! The region's name, with saving, undoing and leaving.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Key, KeyboardShortcut, Layout, Modifiers, Panel, Ui, vec2};

use crate::{
    english::capitalised,
    gui::{
        frame::RootUi,
        requests::ScreenRequest,
        session::region_editor::RegionEditor,
        theme::{self, Face, GOLD, MUTED},
        widgets::{button::Button, layout::docked, text::paint_line},
    },
};

pub fn show_top_bar(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<RegionEditor>,
    mut requests: MessageWriter<ScreenRequest>,
) {
    let bar = docked(Panel::top("top"), 52.0).frame(theme::panel().inner_margin(9));
    requests.write_batch(bar.show(&mut ui, |ui| contents(ui, &mut editor)).inner);
}

fn contents(ui: &mut Ui, editor: &mut RegionEditor) -> Option<ScreenRequest> {
    let shortcut =
        |modifiers, key| ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)));
    let redo = shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || shortcut(Modifiers::COMMAND, Key::Y);
    let undo = shortcut(Modifiers::COMMAND, Key::Z);
    let save = shortcut(Modifiers::COMMAND, Key::S);
    let draft = &editor.draft;
    let buttons = [
        Button { icon: Some("exit-door"), ..Button::new("Leave") },
        Button { icon: Some("walking-boot"), ..Button::new("Play from here") },
        Button::new("Save as…"),
        Button { icon: Some("save"), highlighted: editor.has_changes(), ..Button::new("Save") },
        Button { icon: Some("clockwise-rotation"), disabled: draft.to_redo().is_none(), ..Button::new("Redo") },
        Button { icon: Some("anticlockwise-rotation"), disabled: draft.to_undo().is_none(), ..Button::new("Undo") },
    ];
    let [leave, play, save_as, save_pressed, redo_pressed, undo_pressed] = ui
        .with_layout(Layout::right_to_left(Align::Center), |ui| {
            let pressed = buttons
                .map(|button| button.pressed(ui, vec2(if button.title.len() > 12 { 160.0 } else { 88.0 }, 34.0)));
            let rest = ui.available_rect_before_wrap().shrink2(vec2(5.0, 0.0));
            let name = paint_line(
                ui.painter(),
                rest.left_center(),
                Align2::LEFT_CENTER,
                &capitalised(&draft.region().name),
                (Face::Display, 27.0, GOLD),
                rest.width() * 0.6,
            );
            paint_line(
                ui.painter(),
                name.right_center() + vec2(12.0, 2.0),
                Align2::LEFT_CENTER,
                &editor.save_status(),
                (Face::Italic, 15.0, MUTED),
                rest.right() - name.right() - 12.0,
            );
            pressed
        })
        .inner;
    if undo || undo_pressed {
        editor.notice = editor.draft.to_undo().map(|step| format!("Undone: {step}."));
        editor.draft.undo();
    } else if redo || redo_pressed {
        editor.notice = editor.draft.to_redo().map(|step| format!("Redone: {step}."));
        editor.draft.redo();
    } else if save || save_pressed || save_as {
        editor.save(save_as);
    }
    let region = editor.draft.region();
    let content = editor.draft.content();
    let is_land = region.is_land(editor.selected, content);
    leave
        .then_some(ScreenRequest::Leave)
        .or(play.then(|| ScreenRequest::TrialGame(if is_land { editor.selected } else { region.start })))
}
