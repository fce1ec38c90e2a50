//! Drawings are rendered on other threads, so that none holds up a frame, and are kept while there is room.

use std::{
    any::TypeId,
    hash::BuildHasher,
    num::NonZero,
    sync::{Arc, LazyLock, OnceLock},
};

use bevy_egui::egui::{Id, Rect};
use rayon::{ThreadPool, ThreadPoolBuilder};
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use crate::art::drawing::{Drawable, Drawing};

/// Renders that are out of view are forgotten, the oldest first, while all of them take more bytes than this.
const MOST_KEPT: usize = 32 << 20;
/// No render is wider or higher than this many pixels.
const LONGEST_SIDE: f32 = 4000.0;

/// This is called whenever a render is ready.
pub static WAKE_THE_WINDOW: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

static RENDERERS: LazyLock<ThreadPool> = LazyLock::new(|| {
    let spare_cores = std::thread::available_parallelism().map_or(1, NonZero::get).saturating_sub(1);
    let pool = ThreadPoolBuilder::new().num_threads(spare_cores.clamp(2, 4)).thread_name(|_| "pictures".into());
    pool.build().expect("the system has threads to spare")
});

/// Something to draw. It is cheap to copy and to compare.
#[derive(Clone)]
pub struct Artwork {
    digest: u64,
    draw: Arc<dyn Fn() -> Drawing + Send + Sync>,
}

impl<D: Drawable> From<D> for Artwork {
    fn from(drawable: D) -> Self {
        let hasher = std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default();
        Self { digest: hasher.hash_one((TypeId::of::<D>(), &drawable)), draw: Arc::new(move || drawable.draw()) }
    }
}

/// Pixels for each unit of a drawing go in steps, so that zooming makes few renders. Any number of pixels that it
/// gives for `Resolution::UNITS` units is whole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Resolution(u32);

impl Resolution {
    pub const UNITS: f32 = 512.0;

    pub fn at_least(pixels_a_unit: f32) -> Self {
        let step = (pixels_a_unit.clamp(0.01, 64.0).log2() * 4.0 - 0.02).ceil();
        Self(((step / 4.0).exp2() * Self::UNITS).round() as u32)
    }
}

#[derive(Clone)]
pub struct Render<T> {
    pub texture: T,
    /// This is the part of the drawing that the texture has.
    pub frame: Rect,
}

type Job = Arc<OnceLock<Option<(Pixmap, Rect)>>>;

enum Progress<T> {
    /// Dropping it cancels the work, if that has not begun.
    Waiting(Job),
    Ready(Render<T>),
}

struct Kept<T> {
    progress: Progress<T>,
    bytes: usize,
    last_pass: u64,
}

type RenderKey = (u64, Resolution);

pub struct Renders<T> {
    kept: FxHashMap<RenderKey, Kept<T>>,
    /// This has what each place on the screen last showed, and in which pass.
    shown: FxHashMap<Id, (RenderKey, u64)>,
    pass: u64,
}

impl<T> Default for Renders<T> {
    fn default() -> Self {
        Self { kept: FxHashMap::default(), shown: FxHashMap::default(), pass: 0 }
    }
}

fn begin(artwork: &Artwork, resolution: Resolution) -> Job {
    let job = Job::default();
    let (wanted, draw) = (Arc::downgrade(&job), artwork.draw.clone());
    RENDERERS.spawn_fifo(move || {
        let Some(job) = wanted.upgrade() else { return };
        let drawing = draw();
        let pixels_a_unit =
            (resolution.0 as f32 / Resolution::UNITS).min(LONGEST_SIDE / drawing.frame.size().max_elem());
        _ = job.set(drawing.rasterised(pixels_a_unit).map(|pixels| (pixels, drawing.frame)));
        WAKE_THE_WINDOW.get().inspect(|wake| wake());
    });
    job
}

impl<T: Clone> Renders<T> {
    /// Forgets what the pass before this one did not use.
    pub fn begin_pass(&mut self, pass: u64) {
        let last = std::mem::replace(&mut self.pass, pass);
        if last == pass {
            return;
        }
        self.shown.retain(|_, &mut (_, shown_in)| shown_in == last && pass <= last + 2);
        self.kept.retain(|_, kept| kept.last_pass == last || matches!(kept.progress, Progress::Ready(_)));
        let mut bytes: usize = self.kept.values().map(|kept| kept.bytes).sum();
        while bytes > MOST_KEPT {
            let unused = self.kept.iter().filter(|(_, kept)| kept.last_pass != last);
            let Some((&oldest, _)) = unused.min_by_key(|(_, kept)| kept.last_pass) else { break };
            bytes -= self.kept.remove(&oldest).map_or(0, |kept| kept.bytes);
        }
    }

    /// Until the artwork is ready, a `place` that has an id goes on showing what it showed before.
    pub fn get(
        &mut self,
        place: Option<Id>,
        artwork: &Artwork,
        resolution: Resolution,
        upload: impl FnOnce(&Pixmap) -> T,
    ) -> Option<Render<T>> {
        let wanted = (artwork.digest, resolution);
        let waiting = || Kept { progress: Progress::Waiting(begin(artwork, resolution)), bytes: 0, last_pass: 0 };
        let kept = self.kept.entry(wanted).or_insert_with(waiting);
        kept.last_pass = self.pass;
        if let Progress::Waiting(job) = &kept.progress
            && let Some(Some((pixels, frame))) = job.get()
        {
            kept.bytes = pixels.data().len();
            kept.progress = Progress::Ready(Render { texture: upload(pixels), frame: *frame });
        }
        let key = match kept.progress {
            Progress::Ready(_) => wanted,
            Progress::Waiting(_) => self.shown.get(&place?)?.0,
        };
        self.shown.extend(place.map(|place| (place, (key, self.pass))));
        let kept = self.kept.get_mut(&key)?;
        kept.last_pass = self.pass;
        if let Progress::Ready(render) = &kept.progress { Some(render.clone()) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{figures::Figure, random::part};

    fn width_shown(renders: &mut Renders<u32>, name: &str, pass: u64) -> Option<u32> {
        renders.begin_pass(pass);
        let artwork = Figure::Creature(part(name)).into();
        renders.get(Some(Id::NULL), &artwork, Resolution::at_least(1.0), Pixmap::width).map(|render| render.texture)
    }

    #[test]
    fn a_place_keeps_its_old_picture_until_the_new_one_is_ready() {
        let renders = &mut Renders::default();
        let mut passes = 1..;
        let wolf = passes.find_map(|pass| width_shown(renders, "creatures/wolf", pass));
        let next = passes.map(|pass| width_shown(renders, "mountain", pass)).find(|&width| width != wolf);
        assert!(matches!(next, Some(Some(_))), "it went blank");
    }
}
