//! The terrain that the current screen shows.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    atlas::map::has_major_site,
    content::Content,
    game::{HexKnowledge, Scenario},
    gui::{
        map::camera::MapCamera,
        screen::Screen,
        session::{region_editor::RegionEditor, solo_game::SoloGame},
    },
    region::{HexNumber, Region},
};

pub struct ShownTerrain<'a> {
    pub camera: &'a MapCamera,
    pub region: &'a Region,
    pub content: &'a Content,
    /// This changes whenever a tile may have changed. It can be compared only while the screen stays the same.
    pub revision: u64,
    pub look: Box<dyn Fn(HexNumber) -> TileKind + 'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TileKind {
    Unknown,
    /// A `bare` tile has no drawing, which leaves room for a site's icon.
    Land {
        bare: bool,
        faded: bool,
    },
}

#[derive(SystemParam)]
pub struct CurrentTerrain<'w> {
    screen: Res<'w, State<Screen>>,
    solo: Option<Res<'w, SoloGame>>,
    editor: Option<Res<'w, RegionEditor>>,
}

impl CurrentTerrain<'_> {
    pub fn get(&self) -> Option<ShownTerrain<'_>> {
        match self.screen.get() {
            Screen::Play => self.solo.as_deref().map(known_to_the_party),
            Screen::Workshop | Screen::Table => self.editor.as_deref().map(whole_region),
            Screen::Title | Screen::OpenFile | Screen::Setup | Screen::Lobby => None,
        }
    }
}

fn known_to_the_party(solo: &SoloGame) -> ShownTerrain<'_> {
    let Scenario { region, content, .. } = solo.game.campaign.scenario();
    let view = solo.game.campaign.view();
    let look = move |at| {
        view.hex(at).map_or(TileKind::Unknown, |hex| TileKind::Land {
            bare: !hex.sites.is_empty(),
            faded: hex.knowledge < HexKnowledge::Visited,
        })
    };
    ShownTerrain { camera: &solo.camera, region, content, revision: solo.revision, look: Box::new(look) }
}

fn whole_region(editor: &RegionEditor) -> ShownTerrain<'_> {
    let region = &**editor.draft.region();
    let content = &**editor.draft.content();
    let look = |at| TileKind::Land { bare: has_major_site(region.sites(at), content), faded: false };
    ShownTerrain { camera: &editor.camera, region, content, revision: editor.draft.revision(), look: Box::new(look) }
}
