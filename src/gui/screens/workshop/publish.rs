//! The tab that exports the region. The export runs on another thread.

use std::{
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::preview::Preview;
use crate::{
    atlas::{BookletChapter, ExportOptions, PaperSize, Program, Progress, Subject},
    files::{self, Consent, Destination, Exported, Folders, Format, Outcome},
    gui::{
        config::UserFolders,
        frame::RootUi,
        session::{region_editor::RegionEditor, table_game::TableGame},
        theme::{ALERT, Face, GREEN},
        widgets::{
            dialogs::{Answer, confirm_moving_file_aside},
            fields::{button, column_width, number_field, text_line, toggle},
            file_paths::{FileDialogKind, path_line},
            forms::{caption, choice_buttons},
            text::remark,
        },
    },
    source::FileError,
};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Audience {
    #[default]
    Gm,
    Players,
    Blank,
    Party,
}

#[derive(Resource, Default)]
pub struct PublishTab {
    format: Option<Format>,
    is_a_vault: bool,
    /// This is the tabletop that a PNG is for.
    tabletop: Option<Program>,
    area: String,
    progress: Progress,
    audience: Audience,
    edition: ExportOptions,
    path: String,
    /// Only one export runs at a time.
    work: Option<(PathBuf, JoinHandle<Result<Exported, FileError>>)>,
    outcome: Option<Result<String, FileError>>,
    /// The GM is being asked about this file, which the export would move aside.
    conflicting_file: Option<PathBuf>,
    preview: Option<Preview>,
}

impl PublishTab {
    fn is_a_booklet(&self) -> bool {
        !self.is_a_vault && matches!(self.format, Some(Format::Pdf | Format::Html | Format::Md))
    }
}

impl Drop for PublishTab {
    fn drop(&mut self) {
        drop(self.work.take().map(|(_, work)| work.join()));
    }
}

/// Gives what is to be published, and how.
fn chosen(
    editor: &RegionEditor,
    tab: &PublishTab,
    mut table: Option<&mut TableGame>,
) -> Result<(Subject, ExportOptions), FileError> {
    if let Some(table) = &mut table {
        table.follow_edits(editor);
    }
    let draft = &editor.draft;
    let is_a_booklet = tab.is_a_booklet();
    let area = (is_a_booklet && !tab.area.trim().is_empty()).then(|| tab.area.parse()).transpose();
    let edition = ExportOptions {
        program: if tab.is_a_vault {
            Some(Program::Obsidian)
        } else {
            tab.tabletop.filter(|_| tab.format == Some(Format::Png))
        },
        area: area.map_err(|cause| FileError::at(Path::new(&tab.path), format!("for the area, {cause}")))?,
        chapters: if is_a_booklet { tab.edition.chapters } else { ExportOptions::default().chapters },
        ..tab.edition
    };
    let subject = match (tab.audience, table) {
        (Audience::Gm, _) => Subject::whole(draft.region().clone(), draft.base()),
        (Audience::Party, Some(table)) => table.game.players_edition(),
        (Audience::Blank, _) => Subject::blank(draft.region(), draft.base()),
        _ => Subject::common_knowledge(draft.region(), draft.base()),
    };
    Ok((subject, edition))
}

fn start(
    ui: &Ui,
    editor: &RegionEditor,
    tab: &mut PublishTab,
    table: Option<&mut TableGame>,
    folders: &Folders,
    path: PathBuf,
    consent: Consent,
) -> Result<(), FileError> {
    editor.files.sources.iter().try_for_each(|source| files::refuse_to_overwrite(source, &path))?;
    let (subject, edition) = chosen(editor, tab, table)?;
    let ctx = ui.ctx().clone();
    tab.progress = subject.progress.clone();
    let ledger = folders.exports.clone();
    let destination = Destination { path: path.clone(), origin: editor.files.origin(), consent, ledger };
    let work = thread::spawn(move || {
        let exported = files::export(&subject, &edition, &destination);
        ctx.request_repaint();
        exported
    });
    tab.work = Some((path, work));
    Ok(())
}

/// Collects the result of an export, whichever tab is open, and asks about a file that is in its way.
pub fn follow_export(
    ui: Res<RootUi>,
    editor: Res<RegionEditor>,
    mut tab: ResMut<PublishTab>,
    mut table: Option<ResMut<TableGame>>,
    folders: Res<UserFolders>,
) {
    if let Some((path, work)) = tab.work.take_if(|(_, work)| work.is_finished()) {
        match work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            Ok(Exported { outcome: Outcome::NotWritten, .. }) => tab.conflicting_file = Some(path),
            Ok(Exported { notes, .. }) => {
                tab.outcome = Some(Ok(format!("Written to {}. {}", path.display(), notes.join(" "))))
            }
            Err(error) => tab.outcome = Some(Err(error)),
        }
        ui.ctx().request_repaint();
    } else if tab.work.is_some() {
        ui.ctx().request_repaint_after_secs(0.3);
    }
    let Some(path) = tab.conflicting_file.take() else { return };
    match confirm_moving_file_aside(&ui, &path, "is not an export of this region, or has been changed since") {
        Some(Answer::Confirm) => {
            tab.outcome =
                start(&ui, &editor, &mut tab, table.as_deref_mut(), &folders, path, Consent::Given).err().map(Err)
        }
        Some(Answer::Cancel) => {}
        None => tab.conflicting_file = Some(path),
    }
}

pub fn show(
    ui: &mut Ui,
    editor: &RegionEditor,
    tab: &mut PublishTab,
    mut table: Option<&mut TableGame>,
    folders: &Folders,
) {
    let audiences = [
        (Audience::Gm, "The GM"),
        (Audience::Players, "Players"),
        (Audience::Blank, "To fill in"),
        (Audience::Party, "The party"),
    ];
    let format = tab.format.get_or_insert(Format::Pdf);
    let mut kind = (!tab.is_a_vault).then_some(*format);
    let title =
        |format: Format| if format == Format::Zip { "Foundry".into() } else { format.to_string().to_uppercase() };
    let kinds = Format::VARIANTS.iter().map(|&format| (Some(format), title(format))).chain([(None, "Obsidian".into())]);
    let mut renamed = choice_buttons(ui, 4, 30.0, &mut kind, kinds);
    (tab.is_a_vault, *format) = (kind.is_none(), kind.unwrap_or(Format::Md));
    remark(
        ui,
        match format {
            _ if tab.is_a_vault => "A folder of linked notes. Drop it on the workshop to bring your changes back.",
            Format::Zip => "A module with the scene, a journal, pins, dungeon plans and tables.",
            Format::Pdf => {
                "A booklet that needs nothing but dice: the map, how to travel, settlements, the key and dungeons."
            }
            Format::Html => "The booklet as one page, with a map to click. It needs no network.",
            Format::Md => "The booklet's text, with links that work in Obsidian.",
            Format::Svg => "The map, with its legend and scale, to print at any size.",
            Format::Png => "The map as a picture, with the settings for a virtual tabletop's grid.",
            Format::Txt => "A Text Mapper map: the hexes, names and ways.",
            Format::Ron => "A copy of the region, for Sixmile.",
            Format::Json => "The region, for scripts.",
        },
    );
    caption(ui, "For");
    let audiences = audiences.into_iter().take(3 + usize::from(table.is_some()));
    renamed |= choice_buttons(
        ui,
        2 + usize::from(audiences.len() == 3),
        30.0,
        &mut tab.audience,
        audiences.map(|(audience, name)| (audience, name.into())),
    );
    remark(
        ui,
        [
            "With every secret.",
            "What anyone in the country knows: terrain, ways, settlements, landmarks and labels. Mark more as known when you edit a hex.",
            "Empty hexes, but for the one where the party starts.",
            "Only what the party at the table knows, with its journal.",
        ][tab.audience as usize],
    );
    if matches!(format, Format::Pdf | Format::Html | Format::Svg | Format::Png) {
        choice_buttons(
            ui,
            2,
            30.0,
            &mut tab.edition.black_and_white,
            [(false, "Colour".into()), (true, "Black and white".into())],
        );
    }
    if *format == Format::Pdf {
        choice_buttons(
            ui,
            3,
            30.0,
            &mut tab.edition.paper,
            PaperSize::VARIANTS.iter().map(|&paper| (paper, paper.to_string())),
        );
    }
    if *format == Format::Png {
        let programs =
            [Program::Foundry, Program::Roll20, Program::Owlbear].map(|program| (Some(program), program.to_string()));
        choice_buttons(ui, 4, 30.0, &mut tab.tabletop, [(None, "To print".into())].into_iter().chain(programs));
        number_field(ui, "Pixels across a hex", &mut tab.edition.hex_pixels, 20..=1000);
    }
    if renamed || tab.path.is_empty() {
        let stem = editor.files.suggested_path(&editor.draft.region().name);
        let folder = Path::new(&tab.path).parent().filter(|folder| folder.is_dir()).or(stem.parent()).unwrap_or(&stem);
        tab.path = format!(
            "{}-{}{}",
            folder.join(stem.file_name().unwrap_or_default()).display(),
            ["gm", "players", "blank", "party"][tab.audience as usize],
            if tab.is_a_vault { String::new() } else { format!(".{format}") }
        );
    }
    caption(ui, "To");
    let path = path_line(ui, &mut tab.path, "The file to write", "Publish it", FileDialogKind::Save)
        .filter(|_| tab.work.is_none());
    match &tab.outcome {
        _ if tab.work.is_some() => remark(ui, &format!("Writing… {}%", tab.progress.percent())),
        Some(Ok(done)) => _ = ui.label(Face::Sans.text(done, 16.0, GREEN)),
        Some(Err(error)) => _ = ui.label(Face::SansBold.text(error.to_string(), 15.0, ALERT)),
        None => {}
    }
    if tab.format == Some(Format::Pdf) && button(ui, "Preview the pages") {
        match chosen(editor, tab, table.as_deref_mut()) {
            Ok((subject, edition)) => tab.preview = Some(Preview::of(subject, edition)),
            Err(error) => tab.outcome = Some(Err(error)),
        }
    }
    tab.preview.take_if(|preview| !preview.show(ui));
    if tab.is_a_booklet() {
        caption(ui, "Chapters");
        let width = column_width(ui, 2);
        for row in BookletChapter::VARIANTS.chunks(2) {
            ui.horizontal(|ui| {
                row.iter().for_each(|&chapter| {
                    _ = toggle(ui, &chapter.to_string(), &mut tab.edition.chapters[chapter as usize], width)
                })
            });
        }
        text_line(ui, &mut tab.area, "The whole map, or an area such as 0101-1210");
    }
    if let Some(path) = path {
        tab.outcome = start(ui, editor, tab, table, folders, path, Consent::NotAsked).err().map(Err);
        ui.ctx().request_repaint();
    }
}
