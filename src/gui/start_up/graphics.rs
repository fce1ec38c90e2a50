//! This module opens the graphics card through one back end.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions};

use super::progress::{Stage, give_up};

#[derive(Clone, Copy, derive_more::Display)]
pub enum BackEnd {
    #[display("DirectX 12")]
    DirectX12,
    Metal,
    Vulkan,
    #[display("OpenGL")]
    OpenGl,
}

impl BackEnd {
    /// This is wgpu's own environment variable, by which a user can also choose.
    pub const VARIABLE: &str = "WGPU_BACKEND";

    pub fn value(self) -> &'static str {
        match self {
            Self::DirectX12 => "dx12",
            Self::Metal => "metal",
            Self::Vulkan => "vulkan",
            Self::OpenGl => "gl",
        }
    }

    fn flag(self) -> Backends {
        Backends::from_comma_list(self.value())
    }

    /// The best is first. A choice that names none of this system's is ignored.
    pub fn to_try() -> Vec<Self> {
        let all = [Self::DirectX12, Self::Metal, Self::Vulkan, Self::OpenGl];
        let built = Instance::enabled_backend_features();
        let chosen = Backends::from_env().map(|chosen| chosen & built).filter(|chosen| !chosen.is_empty());
        all.into_iter().filter(|back_end| chosen.unwrap_or(built).contains(back_end.flag())).collect()
    }
}

/// It stands in for `RenderPlugin`, which does not give OpenGL the display that it needs on Linux.
pub struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        Stage::Graphics.announce();
        let render_creation = open(app.world().resource()).unwrap_or_else(|cause| give_up(&cause));
        // Frames are drawn only on input, so each frame must be complete.
        app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
    }
}

fn open(display: &DisplayHandleWrapper) -> Result<RenderCreation, String> {
    let instance = Instance::new(InstanceDescriptor {
        backends: BackEnd::to_try().into_iter().map(BackEnd::flag).collect(),
        ..InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()))
    });
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }))
        .map_err(|_| "it finds no driver or no graphics card")?;
    // Sprites and panels need no optional feature, and an old driver may be wrong about those that it claims.
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).map_err(|error| error.to_string())?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
