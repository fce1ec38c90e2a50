//! The players' window, for a TV or a shared screen. It has its own camera, which cannot see the GM's tiles.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    window::{RequestRedraw, WindowRef},
};
use bevy_egui::{EguiContext, EguiSchedule, egui};

use super::{
    look::{fonts::Fonts, theme},
    shell::SharedShell,
    table,
};

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct PlayersPass;

#[derive(Component)]
struct PlayersCamera {
    window: Entity,
    fonts: Fonts,
    revision: Option<u64>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, open_or_close).add_systems(PlayersPass, show);
}

fn open_or_close(
    shell: NonSend<SharedShell>,
    camera: Option<Single<(Entity, &PlayersCamera)>>,
    windows: Query<&Window>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let mut shell = shell.borrow_mut();
    let wanted = shell
        .workshop()
        .and_then(|workshop| workshop.sitting.as_mut())
        .map(|sitting| &mut sitting.has_a_second_window)
        .filter(|wanted| **wanted);
    match (wanted, camera.map(|camera| (camera.0, camera.1.window))) {
        (Some(_), None) => {
            let window = commands
                .spawn(Window { title: "Sixmile: the players' map".into(), resolution: (960, 600).into(), ..default() })
                .id();
            let camera = (
                Camera2d,
                Msaa::Off,
                Tonemapping::None,
                RenderLayers::layer(1),
                RenderTarget::Window(WindowRef::Entity(window)),
            );
            commands.spawn((
                camera,
                EguiSchedule::new(PlayersPass),
                PlayersCamera { window, fonts: Fonts::default(), revision: None },
            ));
        }
        (Some(wanted), Some((_, window))) if !windows.contains(window) => *wanted = false,
        (None, Some((camera, window))) => {
            for entity in [camera, window] {
                commands.entity(entity).try_despawn();
            }
        }
        _ => return,
    }
    redraw.write(RequestRedraw);
}

fn show(
    shell: NonSend<SharedShell>,
    camera: Single<(&mut EguiContext, &mut PlayersCamera)>,
    mut windows: Query<&mut Window>,
) {
    let mut shell = shell.borrow_mut();
    let ((mut context, mut camera), Some(sitting)) =
        (camera.into_inner(), shell.workshop().and_then(|workshop| workshop.sitting.as_ref()))
    else {
        return;
    };
    let (ctx, shown) = (context.get_mut(), &sitting.shown);
    if camera.revision.replace(shown.revision) != Some(shown.revision) {
        camera.fonts.cover(shown.subject.region.words());
    }
    if camera.fonts.install(ctx) {
        theme::install(ctx);
        return ctx.request_repaint();
    }
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    table::players::show(&egui::Ui::new(ctx.clone(), "players".into(), whole), shown);
    if ctx.input(|input| {
        input.key_pressed(egui::Key::F11) || input.pointer.button_double_clicked(egui::PointerButton::Primary)
    }) && let Ok(mut window) = windows.get_mut(camera.window)
    {
        use bevy::window::{MonitorSelection, WindowMode};
        window.mode = if window.mode == WindowMode::Windowed {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}
