//! This module tells the sound player where the party is, and passes on the screens' cues.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    frame::{FrameSystems, RootUi},
    screen::Screen,
    session::solo_game::SoloGame,
    settings_file::SettingsFile,
    widgets::cues::take_cues,
};
use crate::sound::{Effect, Mix, Player, cues};

#[derive(Resource)]
struct Sound(Player);

pub fn plugin(app: &mut App) {
    app.insert_resource(Sound(Player::start()));
    app.add_systems(EguiPrimaryContextPass, play.in_set(FrameSystems::Finish));
}

/// The workshop and the table are silent, and the theme is played once, as the program opens.
fn play(
    ui: Res<RootUi>,
    (screen, file, solo): (Res<State<Screen>>, Res<SettingsFile>, Option<Res<SoloGame>>),
    mut sound: ResMut<Sound>,
    mut has_begun: Local<bool>,
) {
    let is_silent = file.settings.muted || screen.shows_edited_region();
    let loops = solo.map(|solo| cues::ambience(&solo.game.campaign.view())).unwrap_or_default();
    sound.0.set_mix((!is_silent).then_some(Mix { volumes: file.settings.volumes, loops }));
    let theme = (!std::mem::replace(&mut *has_begun, true) && *screen == Screen::Title).then_some(Effect::Theme);
    theme.into_iter().chain(take_cues(ui.ctx())).for_each(|effect| sound.0.play(effect));
}
