//! A field for a file's path, with the system's own dialog.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    thread,
};

use bevy::tasks::block_on;
use bevy_egui::egui::{Id, Key, Ui};
use rfd::AsyncFileDialog;

use super::{
    button::Button,
    fields::{buttons, text_line},
    renders::WAKE_THE_WINDOW,
};

#[derive(Clone, Copy, PartialEq)]
pub enum FileDialogKind {
    Open,
    Save,
    Folder,
}

/// A dialog waits on a thread of its own, so that the window goes on drawing. On macOS a dialog that blocked winit's
/// event handler would abort the program; rfd sends this one to the main thread between events.
#[derive(Clone)]
struct OpenDialog {
    answer: Arc<OnceLock<Option<PathBuf>>>,
    /// The field was last drawn in this pass.
    pass: u64,
}

impl OpenDialog {
    fn show(kind: FileDialogKind, title: &str, path: &Path, pass: u64) -> Self {
        let chooser = AsyncFileDialog::new().set_title(title).set_directory(path.parent().unwrap_or(path));
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let dialog = Self { answer: Arc::default(), pass };
        let answer = dialog.answer.clone();
        thread::spawn(move || {
            let chosen = match kind {
                FileDialogKind::Open => block_on(chooser.pick_file()),
                FileDialogKind::Folder => block_on(chooser.pick_folder()),
                FileDialogKind::Save => block_on(chooser.set_file_name(name).save_file()),
            };
            _ = answer.set(chosen.map(PathBuf::from));
            WAKE_THE_WINDOW.get().inspect(|wake| wake());
        });
        dialog
    }
}

/// The path can be typed, or chosen in the system's own dialog. The answer is dropped if the field was closed in the
/// meantime, so that it cannot open or write a file when the field is next shown.
pub fn path_line(ui: &mut Ui, typed: &mut String, hint: &str, verb: &str, kind: FileDialogKind) -> Option<PathBuf> {
    let line = text_line(ui, typed, hint);
    // A name to save under is filled in already, so Enter takes it though the field was never clicked.
    let is_ready = line.lost_focus()
        || matches!(kind, FileDialogKind::Save)
            && ui.memory(|all| all.focused().is_none() && all.top_modal_layer() == Some(ui.layer_id()));
    let entered = is_ready && ui.input(|input| input.key_pressed(Key::Enter));
    let path = PathBuf::from(typed.trim().trim_matches(['"', '“', '”']));
    let (id, pass) = (Id::new(("file dialog", hint, verb)), ui.ctx().cumulative_pass_nr());
    let mut dialog = ui.data(|data| data.get_temp::<OpenDialog>(id)).filter(|dialog| dialog.pass + 1 >= pass);
    let [go, browse] = buttons(
        ui,
        [
            Button { highlighted: true, disabled: typed.trim().is_empty(), ..Button::new(verb) },
            Button { disabled: dialog.is_some(), ..Button::new("Browse…") },
        ],
    );
    if browse {
        dialog = Some(OpenDialog::show(kind, hint, &path, pass));
    }
    let answered = dialog.take_if(|dialog| dialog.answer.get().is_some());
    ui.data_mut(|data| match dialog {
        Some(dialog) => _ = data.insert_temp(id, OpenDialog { pass, ..dialog }),
        None => data.remove::<OpenDialog>(id),
    });
    if let Some(answered) = answered {
        ui.ctx().request_repaint();
        return answered.answer.get()?.clone().inspect(|path| *typed = path.display().to_string());
    }
    Some(path).filter(|_| go || entered && !typed.trim().is_empty())
}
