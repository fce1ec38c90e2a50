//! The questions that come up about saving or recovering the region that is being edited.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    files::Consent,
    gui::{
        config::UserFolders,
        frame::{FrameSystems, RootUi},
        screen::{Screen, region_is_shown},
        session::{opening::recover_unsaved_work, region_editor::RegionEditor},
        theme::{ALERT, Face},
        widgets::{
            button::Button,
            dialogs::{Answer, confirm_moving_file_aside, dialog},
            fields::{button, buttons},
            file_paths::{FileDialogKind, path_line},
            text::remark,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (ask_for_file_name, ask_about_file_in_the_way, offer_unsaved_work)
            .chain()
            .in_set(FrameSystems::AfterScreen)
            .run_if(region_is_shown),
    );
}

fn ask_for_file_name(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>) {
    if let Some((mut typed, mut fault)) = editor.files.save_as_form.take() {
        let (path, cancelled) = dialog(&ui, "Save the region", |ui| {
            if !fault.is_empty() {
                ui.label(Face::SansBold.text(&fault, 15.0, ALERT));
            }
            (
                path_line(ui, &mut typed, "A file that ends in .ron", "Save it", FileDialogKind::Save),
                button(ui, "Not now"),
            )
        });
        let is_saved = path.is_some_and(|path| editor.save_as(path).map_err(|error| fault = error.to_string()).is_ok());
        editor.files.save_as_form = (!is_saved && !cancelled).then_some((typed, fault));
    }
}

fn ask_about_file_in_the_way(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>) {
    if let Some(file) = editor.files.conflicting_file.take() {
        let why = if editor.files.region() == Some(&file.path) {
            "has comments, a layout or changes from outside the workshop, which saving would not keep"
        } else {
            "is not the file that this region was read from"
        };
        match confirm_moving_file_aside(&ui, &file.path, why) {
            Some(Answer::Confirm) => {
                if let Err(error) = editor.save_to(file, Consent::Given) {
                    editor.report(Err(error));
                }
            }
            Some(Answer::Cancel) => {}
            None => editor.files.conflicting_file = Some(file),
        }
    }
}

fn offer_unsaved_work(
    ui: Res<RootUi>,
    mut editor: ResMut<RegionEditor>,
    folders: Res<UserFolders>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if let Some(work) = editor.files.unsaved.take() {
        let [recover, leave] = dialog(&ui, "There is unsaved work on this region", |ui| {
            remark(ui, "Whichever you choose, that work is kept, and is listed on the workshop's first page.");
            buttons(ui, [Button { highlighted: true, ..Button::new("Bring it back") }, Button::new("Leave it")])
        });
        match (recover, leave) {
            (true, _) => match recover_unsaved_work(work, editor.draft.base(), &folders) {
                Ok(mut recovered) => {
                    recovered.needs_fonts = true;
                    commands.insert_resource(recovered);
                    next_screen.set(Screen::Workshop);
                }
                Err(error) => editor.report(Err(error)),
            },
            (_, false) => editor.files.unsaved = Some(work),
            _ => {}
        }
    }
}
