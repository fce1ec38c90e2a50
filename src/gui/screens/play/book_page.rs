//! The menu's page for writing the campaign out as a book.

use std::path::PathBuf;

use bevy_egui::egui::Ui;

use crate::{
    english::slug,
    files::{Consent, Exported, Folders, Outcome, Playthrough, documents_folder},
    gui::{
        theme::{ALERT, Face, GREEN},
        widgets::{
            button::Button,
            dialogs::{Answer, confirm_moving_file_aside},
            fields::buttons,
            file_paths::{FileDialogKind, path_line},
            forms::choice_buttons,
            text::{heading, remark},
        },
    },
};

#[derive(Default)]
pub struct BookForm {
    typed: String,
    /// A file of the user's is in the way.
    conflicting_file: Option<PathBuf>,
    outcome: Option<Result<String, String>>,
}

impl BookForm {
    /// Returns whether the player has finished with the page.
    pub fn show(&mut self, ui: &mut Ui, game: &Playthrough, folders: &Folders) -> bool {
        heading(ui, "The book of the campaign");
        remark(ui, "The company, its route on the map, the journal in chapters with your own writing, and the ending.");
        if self.typed.is_empty() {
            let name = slug(&game.campaign.view().company_name().replace('\'', ""));
            self.typed = documents_folder().join(name + ".pdf").display().to_string();
        }
        let mut format = self.typed.rsplit('.').next().unwrap_or_default().to_owned();
        let formats = [("pdf", "PDF"), ("html", "Web page"), ("md", "Markdown")]
            .map(|(extension, title)| (extension.to_owned(), title.to_owned()));
        if choice_buttons(ui, 3, 32.0, &mut format, formats) {
            self.typed = PathBuf::from(&self.typed).with_extension(format).display().to_string();
        }
        let mut wanted = path_line(ui, &mut self.typed, "Where to write it", "Write the book", FileDialogKind::Save)
            .map(|path| (path, Consent::NotAsked));
        if let Some(path) = self.conflicting_file.take() {
            match confirm_moving_file_aside(ui, &path, "is not this campaign's book, or has been changed since") {
                Some(Answer::Confirm) => wanted = Some((path, Consent::Given)),
                Some(Answer::Cancel) => {}
                None => self.conflicting_file = Some(path),
            }
        }
        if let Some((path, consent)) = wanted {
            match game.export_book(&path, consent, &folders.exports) {
                Ok(Exported { outcome: Outcome::NotWritten, .. }) => self.conflicting_file = Some(path),
                Ok(Exported { notes, .. }) => {
                    self.outcome = Some(Ok(format!("Written to {}. {}", path.display(), notes.join(" "))))
                }
                Err(error) => self.outcome = Some(Err(error.to_string())),
            }
        }
        match &self.outcome {
            Some(Ok(text)) => drop(ui.label(Face::Sans.text(text, 15.0, GREEN))),
            Some(Err(text)) => drop(ui.label(Face::Sans.text(text, 15.0, ALERT))),
            None => {}
        }
        buttons(ui, [Button::new("Back to the game")])[0]
    }
}
