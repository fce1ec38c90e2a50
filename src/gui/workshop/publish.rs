//! Exporting, on another thread.

use std::{
    path::PathBuf,
    thread::{self, JoinHandle},
};

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::Workshop;
use crate::{
    atlas::{Edition, PaperSize, Subject},
    files::{self, Format},
    gui::look::{
        fields::{Dialog, count, path_line},
        forms::{caption, one_of},
        theme::{EMBER, Face, MOSS},
        widgets::remark,
    },
    source::FileError,
};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Reader {
    #[default]
    Gm,
    Players,
    Party,
}

#[derive(Default)]
pub struct Page {
    format: Option<Format>,
    reader: Reader,
    edition: Edition,
    path: String,
    /// One at a time.
    work: Option<JoinHandle<Result<String, FileError>>>,
    outcome: Option<Result<String, FileError>>,
}

impl Drop for Page {
    fn drop(&mut self) {
        drop(self.work.take().map(JoinHandle::join));
    }
}

fn start(ui: &Ui, workshop: &mut Workshop, path: PathBuf) -> Result<(), FileError> {
    workshop.files.sources.iter().try_for_each(|source| files::refuse_to_overwrite(source, &path))?;
    workshop.reseat();
    let (draft, edition, ctx) = (&workshop.draft, workshop.publish.edition, ui.ctx().clone());
    let subject = match (workshop.publish.reader, &workshop.sitting) {
        (Reader::Gm, _) => Subject::whole(draft.region().clone(), draft.base()),
        (Reader::Party, Some(sitting)) => Subject::known_to(&sitting.game.campaign, sitting.game.journal.clone()),
        _ => Subject::in_plain_sight(draft.region(), draft.base()),
    };
    workshop.publish.work = Some(thread::spawn(move || {
        let notes = files::export(&subject, &edition, &path);
        ctx.request_repaint();
        Ok(format!("Written to {}. {}", path.display(), notes?.join(" ")))
    }));
    Ok(())
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    let (page, readers) =
        (&mut workshop.publish, [(Reader::Gm, "The GM"), (Reader::Players, "Players"), (Reader::Party, "The party")]);
    let format = page.format.get_or_insert(Format::Pdf);
    let mut renamed =
        one_of(ui, 4, 30.0, format, Format::VARIANTS.iter().map(|&format| (format, format.to_string().to_uppercase())));
    remark(
        ui,
        match format {
            Format::Pdf => {
                "A booklet: the map, settlements, rumours, the key, encounter tables, dungeon plans and stat lines."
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
    let readers = readers.into_iter().take(2 + usize::from(workshop.sitting.is_some()));
    renamed |= one_of(ui, 3, 30.0, &mut page.reader, readers.map(|(reader, name)| (reader, name.into())));
    remark(
        ui,
        [
            "With every secret.",
            "The whole map, with no secret in the file: no notes, lairs, hazards, dungeons or hidden places.",
            "Only what the party at the table knows, with its journal.",
        ][page.reader as usize],
    );
    if matches!(format, Format::Pdf | Format::Html | Format::Svg | Format::Png) {
        one_of(
            ui,
            2,
            30.0,
            &mut page.edition.black_and_white,
            [(false, "Colour".into()), (true, "Black and white".into())],
        );
    }
    if *format == Format::Pdf {
        one_of(
            ui,
            2,
            30.0,
            &mut page.edition.paper,
            PaperSize::VARIANTS.iter().map(|&paper| (paper, paper.to_string())),
        );
    }
    if *format == Format::Png {
        count(ui, "Pixels across a hex", &mut page.edition.hex_pixels, 20..=1000);
    }
    if renamed || page.path.is_empty() {
        let stem = workshop.files.suggestion(&workshop.draft.region().name);
        let folder = std::path::Path::new(&page.path)
            .parent()
            .filter(|folder| folder.is_dir())
            .or(stem.parent())
            .unwrap_or(&stem);
        page.path = format!(
            "{}-{}.{format}",
            folder.join(stem.file_name().unwrap_or_default()).display(),
            ["gm", "players", "party"][page.reader as usize]
        );
    }
    caption(ui, "To");
    let path =
        path_line(ui, &mut page.path, "The file to write", "Publish it", Dialog::Save).filter(|_| page.work.is_none());
    if let Some(work) = page.work.take_if(|work| work.is_finished()) {
        page.outcome = work.join().ok();
    }
    match &page.outcome {
        _ if page.work.is_some() => {
            remark(ui, "Writing…");
            ui.ctx().request_repaint_after_secs(0.3)
        }
        Some(Ok(done)) => _ = ui.label(Face::Sans.text(done, 16.0, MOSS)),
        Some(Err(error)) => _ = ui.label(Face::SansBold.text(error.to_string(), 15.0, EMBER)),
        None => {}
    }
    if let Some(path) = path {
        workshop.publish.outcome = start(ui, workshop, path).err().map(Err);
        ui.ctx().request_repaint();
    }
}
