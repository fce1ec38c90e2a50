//! The players' window, for a TV or a shared screen. It has its own camera, which cannot see the GM's tiles.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    window::{RequestRedraw, WindowRef},
};
use bevy_egui::{EguiContext, EguiSchedule, egui};

use crate::gui::{
    frame::whole_window, panels::players_map, screen::Screen, session::table_game::TableGame, theme,
    widgets::fonts::Fonts,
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
    app.add_systems(Last, open_or_close).add_systems(PlayersPass, show.run_if(resource_exists::<TableGame>));
}

fn open_or_close(
    table: Option<ResMut<TableGame>>,
    screen: Res<State<Screen>>,
    camera: Option<Single<(Entity, &PlayersCamera)>>,
    windows: Query<&Window>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let table = table.filter(|table| table.has_players_window && screen.shows_edited_region());
    match (table, camera.map(|camera| (camera.0, camera.1.window))) {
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
        (Some(mut table), Some((_, window))) if !windows.contains(window) => table.has_players_window = false,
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
    table: Res<TableGame>,
    camera: Single<(&mut EguiContext, &mut PlayersCamera)>,
    mut windows: Query<&mut Window>,
) {
    let (mut context, mut camera) = camera.into_inner();
    let ctx = context.get_mut();
    let shown = table.shown.map();
    if camera.revision.replace(table.shown.revision) != Some(table.shown.revision) {
        camera.fonts.cover(shown.subject.region.words());
    }
    if camera.fonts.install(ctx) {
        theme::install(ctx);
        return ctx.request_repaint();
    }
    players_map::show(&whole_window(ctx, "players"), shown);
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
