//! Where the region came from, saving it, and keeping what is unsaved.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy_egui::egui::{Context, Ui};

use super::{Workshop, import};
use crate::{
    content::Content,
    english::slug,
    files::{self, Consent, DraftKeeper, Folders, Map, Opened, Origin, Outcome, Playthrough, RegionFile, UnsavedWork},
    gui::{
        look::{
            fields::{Dialog, button, buttons, path_line},
            question::{Answer, card, confirm_taking_the_name},
            theme::{EMBER, Face},
            widgets::{Button, remark},
        },
        table::Sitting,
    },
    region::Region,
    source::FileError,
    workshop::Draft,
};

/// In seconds: unsaved work is kept after a pause this long, or this long after it was last kept.
const PAUSE: f64 = 1.0;
const AT_LATEST: f64 = 10.0;

pub enum Work {
    File(PathBuf),
    New(Arc<Region>),
    Unsaved(UnsavedWork),
}

pub struct Files {
    region: Option<RegionFile>,
    /// All that has been read, which no export may replace.
    pub sources: Vec<PathBuf>,
    imported: Option<PathBuf>,
    saved: Option<u64>,
    /// A file that saving would move aside, while the GM is asked.
    in_the_way: Option<RegionFile>,
    keeper: DraftKeeper,
    /// A revision and a time: the last that was kept, and the latest that was seen.
    kept: (u64, f64),
    seen: (u64, f64),
    /// The name that is being typed, and what was wrong with the last.
    naming: Option<(String, String)>,
    /// Work on this same file, from an earlier day.
    unsaved: Option<UnsavedWork>,
}

impl Files {
    fn new(region: Option<PathBuf>, saves: &Path, recovered_from: Option<PathBuf>) -> Self {
        let unsaved = files::unsaved_work(saves)
            .into_iter()
            .find(|work| recovered_from.is_none() && region.is_some() && work.file == region);
        let (saved, keeper) = (recovered_from.is_none().then_some(0), DraftKeeper::start(saves, recovered_from));
        Self {
            sources: region.iter().cloned().collect(),
            // Recovered work may be older than its file, which it has not seen.
            region: region.map(if saved.is_some() { RegionFile::as_read } else { RegionFile::unread }),
            saved,
            in_the_way: None,
            imported: None,
            keeper,
            kept: (0, 0.0),
            seen: (0, 0.0),
            naming: None,
            unsaved,
        }
    }

    pub fn region(&self) -> Option<&Path> {
        self.region.as_ref().map(|file| &*file.path)
    }

    /// What its exports are made from: its file, the map that it was imported from, or else its draft.
    pub fn origin(&self) -> Origin {
        Origin::File(files::true_path(self.region().or(self.imported.as_deref()).unwrap_or(&self.keeper.path)))
    }

    pub fn failure(&self) -> Option<String> {
        self.keeper.failure().map(|failure| format!("Unsaved work is not being kept. {failure}"))
    }

    /// Beside the region, or whatever it came from.
    pub fn suggestion(&self, name: &str) -> PathBuf {
        self.region()
            .into_iter()
            .chain(self.sources.iter().map(PathBuf::as_path))
            .find_map(|path| path.parent())
            .map_or_else(files::documents_folder, Path::to_owned)
            .join(slug(name))
    }
}

/// Here the GM says what is stocked.
fn as_it_is(mut region: Arc<Region>) -> Arc<Region> {
    Arc::make_mut(&mut region).stock = false;
    region
}

impl Workshop {
    pub fn open(work: Work, content: &Arc<Content>, folders: &Folders) -> Result<Self, FileError> {
        let saves = &folders.saves;
        let (region, files, import) = match work {
            Work::New(region) => (as_it_is(region), Files::new(None, saves, None), import::Page::default()),
            Work::Unsaved(work) => (
                files::open_map(&work.path, content)?.region,
                Files::new(work.file, saves, Some(work.path)),
                import::Page::default(),
            ),
            Work::File(path) => match (files::open(&path, content)?, std::path::absolute(&path).unwrap_or(path)) {
                (Opened::Save(game), path) if game.campaign.view().paper().is_some() => {
                    return Ok(Self::at_the_table(*game, &path, folders));
                }
                (Opened::Save(game), _) => {
                    return Self::open(
                        Work::New(game.campaign.setting().region.clone()),
                        &game.base_content(),
                        folders,
                    );
                }
                (Opened::Map(Map { region, report, imported: None }), path) => {
                    (region, Files::new(Some(path), saves, None), import::Page::new(report, Default::default()))
                }
                (Opened::Map(Map { region, report, imported: Some(unknown) }), path) => (
                    as_it_is(region),
                    Files { sources: vec![path.clone()], imported: Some(path), ..Files::new(None, saves, None) },
                    import::Page::new(report, unknown),
                ),
            },
        };
        Ok(Self::new(Draft::new(region, content.clone()), files, import, folders.clone()))
    }

    /// On its region's file as that now is if it can be read, and otherwise on the save's own copy.
    pub fn at_the_table(game: Playthrough, save: &Path, folders: &Folders) -> Self {
        let saves = &folders.saves;
        let (content, file) = (game.base_content(), game.region_file.clone());
        let edited = file.as_ref().map(|file| files::open_map(file, &content)).transpose();
        let trouble =
            edited.as_ref().err().map(|error| format!("The game goes on in its own copy of the region. {error}"));
        let edited = edited.ok().flatten().map(|map| map.region);
        let files = Files::new(file.filter(|_| edited.is_some()), saves, None);
        let mut workshop = Self::new(
            Draft::new(edited.unwrap_or(game.campaign.setting().region.clone()), content),
            files,
            import::Page::default(),
            folders.clone(),
        );
        workshop.sitting = Some(Sitting::new(game, saves, Some(save)));
        workshop.sit_down();
        workshop.notice = trouble;
        workshop
    }

    pub fn has_changes(&self) -> bool {
        self.files.saved != Some(self.draft.state())
    }

    pub(super) fn standing(&self) -> String {
        let file = self.files.region().and_then(Path::file_name).map(|name| name.to_string_lossy());
        file.map_or("not saved yet".into(), |name| {
            format!("{name}{}", if self.has_changes() { ", with changes" } else { "" })
        })
    }

    pub fn save(&mut self, under_another_name: bool) {
        match self.files.region.clone().filter(|_| !under_another_name) {
            Some(file) => {
                if let Err(error) = self.save_to(file, Consent::NotAsked) {
                    self.report(Err(error));
                }
            }
            None => {
                self.files.naming = Some((
                    self.files.suggestion(&self.draft.region().name).with_extension("ron").display().to_string(),
                    String::new(),
                ))
            }
        }
    }

    fn save_as(&mut self, path: PathBuf) -> Result<(), FileError> {
        let path = if path.extension().is_none() { path.with_extension("ron") } else { path };
        let path = std::path::absolute(&path).unwrap_or(path);
        let own = self.files.region.clone().filter(|file| file.path == path);
        self.files.imported.iter().try_for_each(|source| files::refuse_to_overwrite(source, &path))?;
        self.save_to(own.unwrap_or(RegionFile::unread(path)), Consent::NotAsked)
    }

    fn save_to(&mut self, mut file: RegionFile, consent: Consent) -> Result<(), FileError> {
        let outcome = file.save(self.draft.region(), self.draft.base(), consent)?;
        if outcome == Outcome::NotWritten {
            self.files.in_the_way = Some(file);
            return Ok(());
        }
        self.notice = outcome.notice(&file.path);
        self.files.keeper.forget();
        self.files.sources.push(file.path.clone());
        self.files.region = Some(file);
        self.files.saved = Some(self.draft.state());
        self.files.kept.0 = self.draft.revision();
        if self.is_at_the_table {
            self.reseat();
        }
        Ok(())
    }

    pub(super) fn keep_a_draft(&mut self, ctx: &Context) {
        let (revision, now, files) = (self.draft.revision(), ctx.input(|input| input.time), &mut self.files);
        if files.seen.0 != revision {
            files.seen = (revision, now);
        }
        if files.kept.0 == revision {
            files.kept.1 = now;
        } else if now - files.seen.1 >= PAUSE || now - files.kept.1 >= AT_LATEST {
            self.keep_it_now();
        } else {
            ctx.request_repaint_after(Duration::from_secs_f64(PAUSE));
        }
    }

    pub fn keep_it_now(&mut self) {
        if std::mem::replace(&mut self.files.kept.0, self.draft.revision()) == self.draft.revision() {
            return;
        }
        if self.has_changes() {
            self.files.keeper.keep(
                self.draft.region().clone(),
                self.draft.content().clone(),
                self.files.region().map(Path::to_owned),
            );
        } else {
            self.files.keeper.forget();
        }
    }

    /// Says whether a file that was dropped on the window is one.
    pub fn take_a_picture(&mut self, path: &Path) -> bool {
        let is_one = path
            .extension()
            .is_some_and(|ending| ["png", "jpg", "jpeg"].iter().any(|known| ending.eq_ignore_ascii_case(known)));
        is_one.then(|| self.lay_picture(path)).is_some()
    }
}

/// So leaving needs no question.
impl Drop for Workshop {
    fn drop(&mut self) {
        self.keep_it_now();
    }
}

pub(super) fn show(ui: &Ui, workshop: &mut Workshop) {
    if let Some((mut typed, mut fault)) = workshop.files.naming.take() {
        let (path, cancelled) = card(ui, "Save the region", |ui| {
            if !fault.is_empty() {
                ui.label(Face::SansBold.text(&fault, 15.0, EMBER));
            }
            (path_line(ui, &mut typed, "A file that ends in .ron", "Save it", Dialog::Save), button(ui, "Not now"))
        });
        let is_saved =
            path.is_some_and(|path| workshop.save_as(path).map_err(|error| fault = error.to_string()).is_ok());
        workshop.files.naming = (!is_saved && !cancelled).then_some((typed, fault));
    }
    if let Some(file) = workshop.files.in_the_way.take() {
        let why = if workshop.files.region() == Some(&file.path) {
            "has comments, a layout or changes from outside the workshop, which saving would not keep"
        } else {
            "is not the file that this region was read from"
        };
        match confirm_taking_the_name(ui, &file.path, why) {
            Some(Answer::GoAhead) => {
                if let Err(error) = workshop.save_to(file, Consent::Given) {
                    workshop.report(Err(error));
                }
            }
            Some(Answer::Cancel) => {}
            None => workshop.files.in_the_way = Some(file),
        }
    }
    if let Some(work) = workshop.files.unsaved.take() {
        let [recover, leave] = card(ui, "There is unsaved work on this region", |ui| {
            remark(ui, "Whichever you choose, that work is kept, and is listed on the workshop's first page.");
            buttons(ui, [Button { lit: true, ..Button::new("Bring it back") }, Button::new("Leave it")])
        });
        match (recover, leave) {
            (true, _) => match Workshop::open(Work::Unsaved(work), workshop.draft.base(), &workshop.folders) {
                Ok(mut recovered) => {
                    (recovered.sitting, recovered.has_new_words) = (workshop.sitting.take(), true);
                    *workshop = recovered;
                }
                Err(error) => workshop.report(Err(error)),
            },
            (_, false) => workshop.files.unsaved = Some(work),
            _ => {}
        }
    }
}
