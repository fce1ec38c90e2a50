//! The controls for generating a region, and a preview that is regenerated on another thread as they change.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
    thread,
};

use bevy::platform::cell::SyncCell;
use bevy_egui::egui::{
    Align2, Color32, ColorImage, Context, Key, Painter, Pos2, Rect, TextEdit, TextureHandle, TextureOptions, Ui, pos2,
    vec2,
};

use crate::{
    content::{Content, Recipe},
    english::capitalised,
    gui::{
        map::overview,
        theme::{ALERT, Face, INK, RED},
        widgets::{
            button::{Button, wide_button},
            dialogs::Answer,
            fields::toggle,
            forms::{caption, choice_buttons, slider},
            text::{heading, paint_line},
        },
    },
    region::Region,
    worldgen::{self, Size},
};

#[derive(Clone, PartialEq)]
struct Parameters {
    seed: u64,
    size: Size,
    recipe: Recipe,
}

enum Progress {
    Stage(String),
    Done(Arc<Region>, Option<ColorImage>),
}

pub struct RegionGenerator {
    seed: String,
    pub seed_was_typed: bool,
    size: String,
    recipe: Recipe,
    /// Only one region is generated at a time, and changes made meanwhile wait for it.
    job: Option<(Parameters, SyncCell<Receiver<Progress>>)>,
    stage: String,
    /// This starts as false for a player, who usually prefers to explore the map.
    pub shows_whole_map: bool,
    shown: Option<(Parameters, Arc<Region>, Option<TextureHandle>)>,
}

fn spawn_generator(
    parameters: Parameters,
    content: Arc<Content>,
    ctx: Context,
) -> (Parameters, SyncCell<Receiver<Progress>>) {
    let (sender, receiver) = channel();
    let Parameters { seed, size, recipe } = parameters.clone();
    thread::spawn(move || {
        // The receiver is gone if the user has left the page.
        let send = |progress| sender.send(progress).map(|()| ctx.request_repaint()).unwrap_or_default();
        let region = worldgen::lay_out(seed, size, &recipe, &content, &mut |stage| send(Progress::Stage(stage.into())));
        let picture = (size.hexes() > overview::MAX_HEXES).then(|| overview::low_detail_image(&region, &content));
        send(Progress::Done(region.into(), picture));
    });
    (parameters, SyncCell::new(receiver))
}

/// Draws only the hexes that a party knows when it sets out.
fn draw_home_area(painter: &Painter, area: Rect, region: &Region, content: &Content) {
    let near = region.layout.within(region.start, content.rules.wilderness.home_known_within.into());
    let hexes: Vec<_> = near.filter(|&at| region.ground.get(at).is_some()).collect();
    overview::draw(painter, area.shrink(40.0), &(region, content), region.layout, &hexes, region.start);
    let (columns, rows) = region.ground.size();
    let rest = format!("This much is known of {columns} × {rows} hexes. The rest is for the party to map.");
    paint_line(painter, area.center_bottom(), Align2::CENTER_BOTTOM, &rest, (Face::Italic, 19.0, INK), area.width());
}

impl RegionGenerator {
    pub fn for_gm(seed: u64, content: &Content) -> Self {
        Self { shows_whole_map: true, ..Self::for_player(seed, content) }
    }

    pub fn for_player(seed: u64, content: &Content) -> Self {
        Self {
            shows_whole_map: false,
            seed: seed.to_string(),
            seed_was_typed: false,
            size: Size::USUAL.to_string(),
            recipe: content.generation.usual().clone(),
            job: None,
            stage: String::new(),
            shown: None,
        }
    }

    fn parameters(&self) -> Result<Parameters, String> {
        let seed = self.seed.trim().parse().or(Err("the seed must be a whole number"))?;
        Ok(Parameters { seed, size: self.size.parse()?, recipe: self.recipe.clone() })
    }

    /// Returns the region and its seed, once the preview has caught up with the controls.
    pub fn finished(&self) -> Option<(Arc<Region>, u64)> {
        let (parameters, region, _) =
            self.shown.as_ref().filter(|shown| self.parameters().is_ok_and(|parameters| parameters == shown.0))?;
        Some((region.clone(), parameters.seed))
    }

    fn update_preview(&mut self, ctx: &Context, content: &Arc<Content>) {
        while let Some((parameters, progress)) = self
            .job
            .as_mut()
            .and_then(|(parameters, receiver)| Some((parameters.clone(), receiver.get().try_recv().ok()?)))
        {
            match progress {
                Progress::Stage(stage) => self.stage = stage,
                Progress::Done(region, picture) => {
                    self.shown = Some((
                        parameters,
                        region,
                        picture.map(|picture| ctx.load_texture("region", picture, TextureOptions::LINEAR)),
                    ));
                    self.job = None;
                }
            }
        }
        if let Some(parameters) = self.parameters().ok().filter(|_| self.job.is_none() && self.finished().is_none()) {
            self.job = Some(spawn_generator(parameters, content.clone(), ctx.clone()));
        }
    }

    pub fn controls(&mut self, ui: &mut Ui, content: &Arc<Content>) -> Option<Answer> {
        let parts = &content.generation;
        let title = |id: &str| capitalised(&id.replace('-', " "));
        heading(ui, "A new region");
        choice_buttons(
            ui,
            2,
            32.0,
            &mut self.recipe,
            parts.presets.iter().map(|(id, recipe)| (recipe.clone(), title(id.as_str()))),
        );
        caption(ui, "Climate");
        choice_buttons(
            ui,
            4,
            30.0,
            &mut self.recipe.climate,
            parts.climates.keys().map(|id| (id.clone(), title(id.as_str()))),
        );
        let Recipe { water, ruggedness, settled, patches, .. } = &mut self.recipe;
        for (name, value) in
            [("Water", water), ("Ruggedness", ruggedness), ("Settled", settled), ("Patch size", patches)]
        {
            slider(ui, name, &mut value.0);
        }
        caption(ui, "Size, and seed");
        choice_buttons(
            ui,
            4,
            30.0,
            &mut self.size,
            ["20x15", "40x30", "80x60", "200x150"].map(|size| (size.into(), size.replace('x', " × "))),
        );
        ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(&mut self.size).margin(7).char_limit(12).desired_width(96.0));
            self.seed_was_typed |=
                ui.add(TextEdit::singleline(&mut self.seed).margin(7).char_limit(20).desired_width(110.0)).changed();
            if (Button { icon: Some("dice-twenty-faces-twenty"), key: Some(Key::R), ..Button::new("Another") })
                .pressed(ui, vec2(ui.available_width(), 35.0))
            {
                (self.seed, self.seed_was_typed) = (crate::cli::fresh_seed().to_string(), false);
            }
        });
        self.update_preview(ui.ctx(), content);
        match self.parameters() {
            Ok(_) => {
                _ = toggle(
                    ui,
                    "Show me all the land and its settlements",
                    &mut self.shows_whole_map,
                    ui.available_width(),
                )
            }
            Err(fault) => drop(ui.label(Face::SansBold.text(format!("{}.", capitalised(&fault)), 15.0, ALERT))),
        }
        let keep = wide_button(
            ui,
            Button {
                icon: Some("check-mark"),
                key: Some(Key::Enter),
                disabled: self.finished().is_none(),
                highlighted: true,
                ..Button::new("Take this region")
            },
        );
        let discard = wide_button(ui, Button { key: Some(Key::Escape), ..Button::new("Back") });
        keep.then_some(Answer::Confirm).or(discard.then_some(Answer::Cancel))
    }

    pub fn preview(&self, ui: &Ui, content: &Content) {
        let painter = ui.painter();
        let page = ui.max_rect().shrink(14.0);
        let area = page.with_min_y(page.top() + 42.0);
        if let Some((_, region, picture)) = &self.shown {
            paint_line(
                painter,
                page.center_top(),
                Align2::CENTER_TOP,
                &capitalised(&region.name),
                (Face::Display, 30.0, INK),
                page.width(),
            );
            match picture {
                _ if !self.shows_whole_map => draw_home_area(painter, area, region, content),
                Some(picture) => {
                    // Columns of hexes lie closer than rows.
                    let shape = picture.size_vec2() * vec2(0.866, 1.0);
                    let fitted = Rect::from_center_size(area.center(), shape * (area.size() / shape).min_elem());
                    painter.image(picture.id(), fitted, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
                }
                None => overview::draw(
                    painter,
                    area,
                    &(&**region, content),
                    region.layout,
                    &region.ground.hexes().map(|hex| hex.0).collect::<Vec<_>>(),
                    region.start,
                ),
            }
        }
        if self.job.is_some() {
            paint_line(
                painter,
                page.right_top(),
                Align2::RIGHT_TOP,
                &format!("{}…", capitalised(&self.stage)),
                (Face::Italic, 17.0, RED),
                240.0,
            );
        }
    }
}
