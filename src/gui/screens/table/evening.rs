//! Ending an evening: the GM looks over the players' recap, and it is written out with the GM's log.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{ScrollArea, Ui};

use crate::{
    atlas::evening,
    english::slug,
    files,
    game::{Command, GmCommand},
    gui::{
        session::table_game::TableGame,
        theme::{ALERT, Face, GREEN},
        widgets::{
            fields::text_area,
            file_paths::{FileDialogKind, path_line},
            forms::caption,
            text::remark,
        },
    },
    source::FileError,
};

#[derive(Default)]
pub struct EveningForm {
    /// The recap is kept with the revision of the game that it was made from.
    recap: Option<(u64, String)>,
    folder: String,
    outcome: Option<Result<[PathBuf; 2], String>>,
}

/// Neither file replaces one that is there.
fn write(folder: &Path, recap: &str, table: &TableGame) -> Result<[PathBuf; 2], FileError> {
    let view = table.game.campaign.view();
    let stem = format!("{}-day-{}", slug(view.region_name()), view.clock().day());
    let [recap, log] = [("recap", recap), ("gm-log", &evening::log(&view, &table.game.journal))].map(|(kind, text)| {
        let path = folder.join(format!("{stem}-{kind}.md"));
        let path = if path.exists() { files::unused_name(&path, "again") } else { path };
        files::make_folder_for(&path).and_then(|()| files::write_our_own(&path, text.as_bytes())).map(|()| path)
    });
    Ok([recap?, log?])
}

pub fn show(ui: &mut Ui, table: &mut TableGame, form: &mut EveningForm, usual_folder: &Path) {
    form.outcome.take_if(|_| form.recap.as_ref().is_some_and(|recap| recap.0 != table.revision));
    form.recap.take_if(|recap| recap.0 != table.revision);
    let (revision, recap) = form
        .recap
        .get_or_insert_with(|| (table.revision, evening::recap(&table.game.campaign.view(), &table.game.journal)));
    if let Some(Ok([recap, log])) = &form.outcome {
        let text = format!(
            "The recap is on the players' page, and in {}.\nYour log is in {}.",
            recap.display(),
            log.display()
        );
        ui.label(Face::Sans.text(text, 16.0, GREEN));
        return;
    }
    remark(
        ui,
        "This is the players' recap, as Markdown. Change it as you like. Your own log has every roll and secret.",
    );
    ScrollArea::vertical().id_salt("recap").max_height(300.0).show(ui, |ui| text_area(ui, recap, "What happened"));
    caption(ui, "Write both in");
    if form.folder.is_empty() {
        form.folder = usual_folder.display().to_string();
    }
    if let Some(folder) = path_line(ui, &mut form.folder, "A folder", "End the evening", FileDialogKind::Folder) {
        let end = Command::Gm(GmCommand::EndEvening(recap.clone()));
        let allowed = table.game.campaign.view().check(&end).map_err(|refusal| refusal.to_string());
        form.outcome = Some(allowed.and_then(|()| write(&folder, recap, table).map_err(|error| error.to_string())));
        if matches!(form.outcome, Some(Ok(_))) && table.submit(&end).is_ok() {
            table.show_to_players();
            *revision = table.revision;
        }
    }
    if let Some(Err(cause)) = &form.outcome {
        ui.label(Face::SansBold.text(cause, 15.0, ALERT));
    }
}
