//! This module opens the window.

use std::sync::Arc;

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderApp, RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    state::app::StatesPlugin,
    window::WindowResizeConstraints,
};
use bevy_egui::EguiPlugin;

use super::{
    app::{headless_app, start_with},
    config::LaunchOptions,
    requests::{RegionSource, ScreenRequest},
    settings::SMALLEST_WINDOW,
    sound, sprites,
    start_up::{self, GraphicsPlugin, Stage},
    window,
};
use crate::{
    cli::{Failure, Opening, fresh_seed},
    content::Content,
    files::Folders,
};

pub fn open(opening: Opening, content: Arc<Content>) -> Result<(), Failure> {
    let (launch, request) = read_arguments(opening, content)?;
    let mut app = headless_app(launch, Folders::of_the_user());
    if let Some(request) = request {
        start_with(&mut app, request)?;
    }

    Stage::Display.announce();
    app.add_plugins((
        engine(),
        EguiPlugin::default(),
        sprites::plugin,
        sound::plugin,
        window::plugin,
        start_up::plugin,
    ));
    run_on_one_thread(app.world_mut());
    run_on_one_thread(app.sub_app_mut(RenderApp).world_mut());
    if app.run().is_error() {
        std::process::exit(1);
    }
    Ok(())
}

/// A frame's systems are so brief that handing them to other threads costs more than it saves.
fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn read_arguments(opening: Opening, content: Arc<Content>) -> Result<(LaunchOptions, Option<ScreenRequest>), Failure> {
    Ok(match opening {
        Opening::Game(args) => {
            let content = args.with_party(content, args.seed.unwrap_or_else(fresh_seed))?;
            let launch = LaunchOptions { seed: args.seed, options: args.options(&content), content };
            (launch, args.file.map(|file| ScreenRequest::OpenWithKeys(file, args.keys.paths)))
        }
        Opening::Workshop(file, keys) => {
            let launch = LaunchOptions { seed: None, options: content.rules.options, content };
            let edit = file.map(|file| RegionSource::WithKeys(file, keys.paths)).map(ScreenRequest::EditRegion);
            (launch, edit.or(Some(ScreenRequest::ChooseRegionToEdit)))
        }
    })
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Sixmile".into(),
        // On Linux, this name matches the window to its launcher and icon.
        name: Some("sixmile".into()),
        resolution: (1440, 810).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            exit_condition: bevy::window::ExitCondition::OnPrimaryClosed,
            ..default()
        })
        // The sound library reports the closing of its own connection as an error.
        .set(LogPlugin { level: Level::ERROR, filter: "pulseaudio=off".into(), ..default() })
        .add_after::<RenderPlugin>(GraphicsPlugin)
        .disable::<RenderPlugin>()
        // Frames are drawn only on input, so each frame must be shown without delay.
        .disable::<PipelinedRenderingPlugin>()
        // The headless app has added this already.
        .disable::<StatesPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}
