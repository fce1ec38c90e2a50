//! This module carries out a `ScreenRequest`. It opens what the next screen needs, and closes the rest.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    config::{LaunchOptions, UserFolders},
    file_errors::{FileFailed, LastFileError},
    frame::{FrameSystems, RootUi},
    requests::ScreenRequest,
    screen::{Screen, region_is_shown},
    session::{
        new_campaign::{OfferedMaps, PreviousCampaign, content_for_setup},
        opening::{open_region, open_table_save},
        region_editor::RegionEditor,
        solo_game::SoloGame,
        table_game::TableGame,
    },
    widgets::fonts::Fonts,
};
use crate::{
    files::{self, Map, Opened, Playthrough, companies::Roll},
    game::Scenario,
    region::HexNumber,
    source::FileError,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_message::<ScreenRequest>();
    app.add_systems(PreUpdate, follow_requests);
    app.add_systems(
        EguiPrimaryContextPass,
        (open_dropped_file.run_if(not(region_is_shown)), repaint_for_the_next_screen)
            .chain()
            .in_set(FrameSystems::Finish),
    );
}

pub fn follow_request(In(request): In<ScreenRequest>, mut navigator: Navigator) -> Option<FileError> {
    navigator.follow(request).err()
}

fn follow_requests(
    mut requests: ResMut<Messages<ScreenRequest>>,
    mut last_error: ResMut<LastFileError>,
    mut navigator: Navigator,
) {
    let Some(request) = requests.drain().next() else { return };
    last_error.0 = None;
    if let Err(error) = navigator.follow(request) {
        navigator.commands.trigger(FileFailed(error));
    }
}

fn open_dropped_file(ui: Res<RootUi>, mut requests: MessageWriter<ScreenRequest>) {
    let mut files = ui.dropped_files();
    files.sort_by_cached_key(|path| files::key::is_one(path));
    requests.write_batch(files.split_first().map(|(map, keys)| ScreenRequest::OpenWithKeys(map.clone(), keys.into())));
}

/// The window draws only when it is asked to, and a screen changes only between frames.
fn repaint_for_the_next_screen(ui: Res<RootUi>, requests: Res<Messages<ScreenRequest>>, next: Res<NextState<Screen>>) {
    if !requests.is_empty() || !matches!(*next, NextState::Unchanged) {
        ui.ctx().request_repaint();
    }
}

#[derive(SystemParam)]
pub struct Navigator<'w, 's> {
    launch: Res<'w, LaunchOptions>,
    folders: Res<'w, UserFolders>,
    screen: Res<'w, State<Screen>>,
    solo: Option<Res<'w, SoloGame>>,
    previous_campaign: Option<Res<'w, PreviousCampaign>>,
    editor: Option<Res<'w, RegionEditor>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    fonts: ResMut<'w, Fonts>,
    commands: Commands<'w, 's>,
}

impl Navigator<'_, '_> {
    fn follow(&mut self, request: ScreenRequest) -> Result<(), FileError> {
        match request {
            ScreenRequest::Leave => self.leave(),
            ScreenRequest::ChooseFile => self.go_to(Screen::OpenFile),
            ScreenRequest::ChooseRegionToEdit => self.go_to(Screen::Lobby),
            ScreenRequest::NewCampaign => self.set_up(files::shipped_maps(&self.launch.content)?),
            ScreenRequest::Tutorial => self.play(files::first_expedition()?, None),
            ScreenRequest::MoveToNewRegion => self.move_to_new_region()?,
            ScreenRequest::OpenFile(path) => self.open_file(&path, &[])?,
            ScreenRequest::OpenWithKeys(path, keys) => self.open_file(&path, &keys)?,
            ScreenRequest::EditRegion(source) => {
                let (editor, table) = open_region(source, &self.launch.content, &self.folders)?;
                self.edit(editor, table);
            }
            ScreenRequest::TrialGame(start) => self.play_trial(start),
            ScreenRequest::BeginCampaign { region, seed, .. }
                if let Some(previous_campaign) = &self.previous_campaign =>
            {
                self.play(previous_campaign.move_to(region, seed).0, None);
            }
            ScreenRequest::BeginCampaign { region, seed, seed_was_given, options, party } => {
                let base = &self.launch.content;
                let content =
                    if party.is_empty() { base.clone() } else { crate::game::content_with_party(base, &party)? };
                let (mut game, _) = Playthrough::begin(Scenario { region, content, seed }, options);
                if !seed_was_given {
                    game.inherit(Roll::read(&self.folders.companies).legacy());
                }
                self.play(game, None);
            }
        }
        Ok(())
    }

    /// Removing a game waits for its last autosave, so the next screen finds that save on the disk.
    fn go_to(&mut self, screen: Screen) {
        if screen != Screen::Play {
            self.commands.remove_resource::<SoloGame>();
        }
        if screen != Screen::Setup {
            self.commands.remove_resource::<PreviousCampaign>();
        }
        self.next_screen.set(screen);
    }

    fn leave(&mut self) {
        if self.editor.is_some() && !self.screen.shows_edited_region() {
            return self.go_to(Screen::Workshop);
        }
        self.commands.remove_resource::<TableGame>();
        self.commands.remove_resource::<RegionEditor>();
        self.go_to(Screen::Title);
    }

    fn open_file(&mut self, path: &Path, keys: &[PathBuf]) -> Result<(), FileError> {
        match files::open_with_keys(path, keys, content_for_setup(self.previous_campaign.as_deref(), &self.launch))? {
            Opened::Map(map) => self.set_up(vec![map]),
            Opened::Save(game) if game.campaign.view().gm_table().is_some() => {
                let (editor, table) = open_table_save(*game, path, &self.folders);
                self.edit(editor, Some(table));
            }
            Opened::Save(game) => self.play(*game, Some(path)),
        }
        Ok(())
    }

    fn set_up(&mut self, maps: Vec<Map>) {
        for map in &maps {
            self.fonts.cover(map.region.words().chain(map.report.notes().iter().map(String::as_str)));
        }
        self.commands.insert_resource(OfferedMaps(maps));
        self.go_to(Screen::Setup);
    }

    fn move_to_new_region(&mut self) -> Result<(), FileError> {
        let Some(solo) = &self.solo else { return Ok(()) };
        let maps = files::shipped_maps(&solo.game.campaign.scenario().content)?;
        self.commands.queue(|world: &mut World| {
            if let Some(solo) = world.remove_resource::<SoloGame>() {
                world.insert_resource(PreviousCampaign::new(solo.game));
            }
        });
        self.set_up(maps);
        Ok(())
    }

    fn play(&mut self, game: Playthrough, opened_from: Option<&Path>) {
        let Scenario { region, content, .. } = game.campaign.scenario();
        self.fonts.cover(region.words().chain(content.custom.iter().map(|source| source.text.as_str())));
        self.fonts.cover(game.journal.entries().iter().flat_map(|entry| &entry.lines).map(|line| line.text()));
        self.commands.insert_resource(SoloGame::new(game, &self.folders, opened_from));
        self.go_to(Screen::Play);
    }

    /// The editor stays open behind the game.
    fn play_trial(&mut self, start: HexNumber) {
        let Some(editor) = &self.editor else { return };
        let scenario =
            Scenario::new(editor.draft.region().clone(), editor.draft.base(), self.launch.seed_for_new_game());
        let game = Playthrough::begin_in(start, scenario, self.launch.options);
        self.commands.insert_resource(SoloGame::trial(game, &self.folders));
        self.go_to(Screen::Play);
    }

    fn edit(&mut self, editor: RegionEditor, table: Option<TableGame>) {
        self.fonts.cover(editor.draft.region().words());
        self.commands.insert_resource(editor);
        self.go_to(if table.is_some() { Screen::Table } else { Screen::Workshop });
        match table {
            Some(table) => self.commands.insert_resource(table),
            None => self.commands.remove_resource::<TableGame>(),
        }
    }
}
