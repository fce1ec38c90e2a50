//! This module implements `sixmile generate`.

use std::{path::PathBuf, sync::Arc};

use clap::Args;

use super::{Failure, KeyArgs, fresh_seed, summary, tell};
use crate::{
    content::{Content, Percent, Recipe},
    files::{self, Origin},
    worldgen::{self, Size},
};

/// A map with more hexes than this takes long enough to generate that progress is reported.
const LONG_WORK: usize = 50_000;

#[derive(Args)]
pub struct GenerateArgs {
    /// Columns and rows, each from 1 to 1000
    #[arg(long, default_value_t = Size::USUAL)]
    size: Size,
    /// The same seed and controls give the same file
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    output: super::export::OutputArgs,
    /// Stock this map around what is written in it, and make no new land
    #[arg(long, value_name = "MAP", conflicts_with_all = ["size", "preset", "climate", "water", "ruggedness", "settled", "patches"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    keys: KeyArgs,
    /// borderland, heartland, isles, frozen-north, desert-marches or fever-coast; the controls below change it
    #[arg(long)]
    preset: Option<String>,
    /// temperate, cold, arid or tropical
    #[arg(long)]
    climate: Option<String>,
    /// How much is sea
    #[arg(long, value_name = "0-100", value_parser = percent)]
    water: Option<Percent>,
    /// How much is hills and mountains
    #[arg(long, value_name = "0-100", value_parser = percent)]
    ruggedness: Option<Percent>,
    /// How thick the settlements lie
    #[arg(long, value_name = "0-100", value_parser = percent)]
    settled: Option<Percent>,
    /// How large the patches of terrain are
    #[arg(long, value_name = "0-100", value_parser = percent)]
    patches: Option<Percent>,
}

fn percent(text: &str) -> Result<Percent, &'static str> {
    text.trim_end_matches('%').parse().unwrap_or(u8::MAX).try_into()
}

impl GenerateArgs {
    fn recipe(&self, content: &Content) -> Result<Recipe, Failure> {
        let parts = &content.generation;
        let id = |name: &String| name.to_lowercase().replace(' ', "-");
        let preset = self.preset.as_ref().map_or(parts.usual_preset.clone(), |name| id(name).as_str().into());
        parts.presets.check([&preset])?;
        let preset = &parts.presets[&preset];
        let climate = self.climate.as_ref().map_or(preset.climate.clone(), |name| id(name).as_str().into());
        parts.climates.check([&climate])?;
        Ok(Recipe {
            climate,
            water: self.water.unwrap_or(preset.water),
            ruggedness: self.ruggedness.unwrap_or(preset.ruggedness),
            settled: self.settled.unwrap_or(preset.settled),
            patches: self.patches.unwrap_or(preset.patches),
        })
    }

    pub fn run(&self, content: &Arc<Content>) -> Result<(), Failure> {
        let output = &self.output.output;
        let format = files::Format::of(output)?;
        format
            .check_size(self.size.columns, self.size.rows)
            .map_err(|cause| crate::source::FileError::at(output, cause))?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let mut progress = |stage: &str| {
            if self.size.hexes() > LONG_WORK {
                eprintln!("{stage}…");
            }
        };
        let (region, origin) = match &self.from {
            None if !self.keys.paths.is_empty() => return Err(Failure::KeyWithoutMap),
            None => {
                let recipe = self.recipe(content)?;
                let origin = Origin::Generated(format!("{seed} {} {recipe:?}", self.size));
                let is_a_picture = matches!(format, files::Format::Svg | files::Format::Png);
                let generate = if is_a_picture { worldgen::generate_map } else { worldgen::generate };
                (generate(seed, self.size, &recipe, content, &mut progress), origin)
            }
            Some(path) => {
                files::refuse_to_overwrite(path, output)?;
                self.keys.paths.iter().try_for_each(|key| files::refuse_to_overwrite(key, output))?;
                let mut map = files::open_map(path, content)?;
                files::key::lay_all_on(&mut map, &self.keys.paths, content)?;
                tell(map.report.notes());
                let mut region = Arc::unwrap_or_clone(map.region);
                let content = region.content(content);
                worldgen::stock(&mut region, seed, u32::MAX, &content);
                (region, Origin::Stocked { map: files::canonical_path(path), seed })
            }
        };
        progress("writing the file");
        let region = Arc::new(region);
        self.output.write_region(region.clone(), content, origin)?;
        tell([format!("{}: {}, from seed {seed}", output.display(), summary(&region))]);
        Ok(())
    }
}
