//! The window: screens in egui, over a tilemap that Bevy draws.

mod look;
mod map;
mod muster;
mod new_region;
mod overlays;
mod platform;
mod play;
mod quitting;
mod rulebook;
mod second_window;
mod settings_page;
mod setup;
mod shell;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod workshop;

use std::{panic, sync::Arc, time::Duration};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{RequestRedraw, WindowResizeConstraints},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiContexts, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use crate::{
    cli::{Failure, Opening},
    content::Content,
    files,
};
use settings_page::SMALLEST_WINDOW;
use shell::{SharedShell, Shell};

pub fn open(opening: Opening, content: Arc<Content>) -> Result<(), Failure> {
    let shell = match opening {
        Opening::Game(args) => {
            let content = args.with_party(content, args.seed.unwrap_or_else(crate::cli::fresh_seed))?;
            let mut shell =
                Shell::new(content.clone(), files::Folders::of_the_user(), args.seed, args.options(&content));
            args.file.iter().try_for_each(|path| shell.open(path)).map(|()| shell)
        }
        Opening::Workshop(file) => {
            let mut shell = Shell::new(content.clone(), files::Folders::of_the_user(), None, content.rules.options);
            shell.edit(file).map(|()| shell)
        }
    }?;

    // With no display or no adapter, Bevy panics while it starts, and on any of its threads.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {
        let cause = "the window cannot open, since there is no display or no usable graphics driver.";
        eprintln!("sixmile: {}", Failure::NoWindow(cause.into()));
        std::process::exit(1);
    }));
    let (mut app, shell) = (App::new(), SharedShell::new(shell.into()));
    app.add_plugins((engine(), EguiPlugin::default(), map::tilemap::plugin, second_window::plugin, platform::plugin));
    quitting::finish_writes_on_exit(app.world_mut(), shell.clone());
    quitting::quit_on_a_signal(&mut app);
    panic::set_hook(usual_hook);

    // Not `Duration::MAX`, which overflows the deadline and so never waits at all.
    let on_input = UpdateMode::reactive_low_power(Duration::from_hours(1));
    app.insert_resource(WinitSettings { focused_mode: on_input, unfocused_mode: on_input })
        .insert_non_send(shell.clone())
        .add_systems(EguiPrimaryContextPass, (show_screens, map::tilemap::aim_camera, map::tilemap::lay_tiles).chain())
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, draw_once_more_after_input);
    if let Err(panic) = panic::catch_unwind(panic::AssertUnwindSafe(|| app.run())) {
        shell.borrow_mut().close_after_a_crash();
        panic::resume_unwind(panic);
    }
    Ok(())
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Sixmile".into(),
        // Which matches it to its launcher and icon on Linux.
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
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // Frames are drawn only on input, so each must be whole, and none may lag behind.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}

/// `Shell` stays on the main thread, where system file dialogs must be opened.
fn show_screens(mut contexts: EguiContexts, shell: NonSend<SharedShell>, mut exit: MessageWriter<AppExit>) -> Result {
    let (ctx, mut shell) = (contexts.ctx_mut()?, shell.borrow_mut());
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    shell.show(&mut egui::Ui::new(ctx.clone(), "window".into(), whole));
    if shell.wants_to_quit() {
        exit.write(AppExit::Success);
    }
    Ok(())
}

/// A panel learns its size one frame late, so the frame that answers an event may be out of place.
fn draw_once_more_after_input(
    mut events: MessageReader<bevy::window::WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if events.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any event with another frame.
fn drop_unchanged_modifiers(
    inputs: Query<(Entity, &mut EguiInput)>,
    mut held: Local<bevy::ecs::entity::EntityHashMap<egui::Modifiers>>,
) {
    for (context, mut input) in inputs {
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(now) => held.insert(context, now) != Some(now),
            _ => true,
        });
    }
}
