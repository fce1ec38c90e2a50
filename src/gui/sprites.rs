//! Bevy draws the map, the battlefield and the dungeon, under egui. These systems keep its sprites as the screens list them.

use bevy::{
    asset::RenderAssetUsages,
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
    window::{PrimaryWindow, RequestRedraw},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiContext, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext, egui};
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::{
    frame::FrameSystems,
    theme::PARCHMENT,
    widgets::{
        renders::{Render, Renders, Resolution, WAKE_THE_WINDOW},
        stage::StagedSprite,
    },
};

/// Sprites are drawn this many pixels larger, so that no gap shows between two that touch.
const OVERLAP: f32 = 0.1;

#[derive(Component)]
struct Staged(egui::Id);

#[derive(Resource, Default)]
struct SpriteRenders(Renders<Handle<Image>>);

pub fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    _ = WAKE_THE_WINDOW.set(Box::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp)));
    app.insert_resource(ClearColor(colour(PARCHMENT))).init_resource::<SpriteRenders>();
    // The sprites must move in the same frame as the marks that egui draws over them.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::EndPass
            .before(TransformSystems::Propagate)
            .before(CameraUpdateSystems)
            .before(bevy::asset::AssetEventSystems)
            .before(VisibilitySystems::CalculateBounds)
            .before(VisibilitySystems::VisibilityPropagate),
    );
    app.add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None)));
    app.add_systems(EguiPrimaryContextPass, place_sprites.after(FrameSystems::Finish));
}

fn colour(colour: egui::Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

fn image_of(pixels: &Pixmap) -> Image {
    let size = Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    let straight = pixels.clone().take_demultiplied();
    Image::new(size, TextureDimension::D2, straight, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
}

/// `to_world` takes a point of egui's screen to Bevy's world, but for y, which runs the other way.
fn components(
    staged: &StagedSprite,
    render: Render<Handle<Image>>,
    to_world: egui::emath::TSTransform,
    depth: f32,
) -> (Sprite, Anchor, Transform) {
    let size = render.frame.size() * staged.scale * to_world.scaling;
    let sprite = Sprite {
        image: render.texture,
        color: colour(staged.tint),
        flip_x: staged.is_mirrored,
        custom_size: Some(Vec2::new(size.x, size.y) + OVERLAP),
        ..default()
    };
    let origin = -render.frame.center().to_vec2() / render.frame.size();
    let anchor = Anchor(Vec2::new(if staged.is_mirrored { -origin.x } else { origin.x }, -origin.y));
    let at = to_world * staged.at;
    (sprite, anchor, Transform::from_xyz(at.x, -at.y, depth).with_rotation(Quat::from_rotation_z(-staged.tilt)))
}

fn place_sprites(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    sprites: Query<(Entity, &Staged)>,
    mut renders: ResMut<SpriteRenders>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let ctx = context.get_mut();
    let scaling = ctx.pixels_per_point() / window.scale_factor();
    let to_world = egui::emath::TSTransform::new(-egui::vec2(window.width(), window.height()) / 2.0, scaling);
    let mut unused: FxHashMap<_, _> = sprites.iter().map(|(entity, staged)| (staged.0, entity)).collect();
    renders.0.begin_pass(ctx.cumulative_pass_nr());
    for (staged, place) in StagedSprite::take_all(ctx).into_iter().zip(0_u16..) {
        let resolution = Resolution::at_least(staged.scale * ctx.pixels_per_point());
        let upload = |pixels: &Pixmap| {
            redraw.write(RequestRedraw);
            images.add(image_of(pixels))
        };
        if let Some(render) = renders.0.get(Some(staged.id), &staged.artwork, resolution, upload) {
            let components = components(&staged, render, to_world, f32::from(place) / 100.0);
            match unused.remove(&staged.id) {
                Some(entity) => _ = commands.entity(entity).insert(components),
                None => _ = commands.spawn((components, Staged(staged.id))),
            }
        }
    }
    unused.into_values().for_each(|entity| commands.entity(entity).despawn());
}
