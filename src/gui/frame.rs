//! The order of an egui frame, and the `Ui` that its systems draw in.

use std::path::PathBuf;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{Context, Event, LayerId, Ui, UiBuilder},
};

use super::{
    theme,
    widgets::{cues::take_cues, fonts::Fonts, stage::StagedSprite},
};

/// This covers the whole window. Each panel takes its room from what the earlier ones left, so the systems that draw
/// are chained.
///
/// It exists only during a frame that is drawn.
#[derive(Resource, Deref, DerefMut)]
pub struct RootUi(Ui);

impl RootUi {
    pub fn dropped_files(&self) -> Vec<PathBuf> {
        self.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect())
    }

    pub fn window_width(&self) -> f32 {
        self.ctx().viewport_rect().width()
    }
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Gives egui's context the settings and the rules reference.
    Prepare,
    BeforeScreen,
    Screen,
    AfterScreen,
    Overlays,
    Finish,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>();
    // The system's file dialogs must be opened on the main thread, and any screen may open one.
    app.edit_schedule(EguiPrimaryContextPass, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            FrameSystems::Prepare,
            FrameSystems::BeforeScreen,
            FrameSystems::Screen,
            FrameSystems::AfterScreen,
            FrameSystems::Overlays,
            FrameSystems::Finish,
        )
            .chain()
            .run_if(resource_exists::<RootUi>),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (begin_frame.before(FrameSystems::Prepare), end_frame.after(FrameSystems::Finish)),
    );
}

pub fn whole_window(ctx: &Context, id: &'static str) -> Ui {
    Ui::new(ctx.clone(), id.into(), UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect()))
}

fn begin_frame(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut fonts: ResMut<Fonts>,
    mut commands: Commands,
) {
    let ctx = context.get_mut();
    // New fonts take effect from the next frame, so this one is skipped.
    if fonts.install(ctx) {
        theme::install(ctx);
        ctx.request_repaint();
        return;
    }
    ctx.input(|input| fonts.cover(input.events.iter().filter_map(typed_text)));
    // Without a window, nothing else takes these.
    drop((StagedSprite::take_all(ctx), take_cues(ctx)));
    commands.insert_resource(RootUi(whole_window(ctx, "window")));
}

fn typed_text(event: &Event) -> Option<&str> {
    match event {
        Event::Text(text) | Event::Paste(text) => Some(text),
        _ => None,
    }
}

fn end_frame(mut commands: Commands) {
    commands.remove_resource::<RootUi>();
    // The window's benchmark counts these.
    debug!("frame drawn");
}
