//! This module opens the window.

use std::{panic, sync::Arc};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    state::app::StatesPlugin,
    window::WindowResizeConstraints,
};
use bevy_egui::EguiPlugin;

use super::{
    app::{headless_app, start_with},
    config::LaunchOptions,
    requests::{RegionSource, ScreenRequest},
    settings::SMALLEST_WINDOW,
    sound, sprites, window,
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

    // With no display or no adapter, Bevy panics while it starts, and on any of its threads.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {
        let cause = "the window cannot open, since there is no display or no usable graphics driver.";
        eprintln!("sixmile: {}", Failure::NoWindow(cause.into()));
        std::process::exit(1);
    }));
    app.add_plugins((engine(), EguiPlugin::default(), sprites::plugin, sound::plugin, window::plugin));
    panic::set_hook(usual_hook);

    app.run();
    Ok(())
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
        // Frames are drawn only on input, so each frame must be complete and must be shown without delay.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        // The headless app has added this already.
        .disable::<StatesPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}
