//! Making a region: its controls, and a preview that is redrawn on another thread as they change.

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
        theme::{EMBER, Face, INK, RED},
        widgets::{
            button::{Button, wide_button},
            dialogs::Answer,
            fields::toggle,
            forms::{caption, one_of, slider},
            text::{heading, line},
        },
    },
    region::Region,
    worldgen::{self, Size},
};

#[derive(Clone, PartialEq)]
struct Order {
    seed: u64,
    size: Size,
    recipe: Recipe,
}

enum Word {
    Stage(String),
    Done(Arc<Region>, Option<ColorImage>),
}

pub struct Drafting {
    seed: String,
    size: String,
    recipe: Recipe,
    /// One at a time: changes made meanwhile wait for it to end.
    work: Option<(Order, SyncCell<Receiver<Word>>)>,
    stage: String,
    /// A player would rather explore the land than be shown it.
    pub shows_the_land: bool,
    shown: Option<(Order, Arc<Region>, Option<TextureHandle>)>,
}

fn start(order: Order, content: Arc<Content>, ctx: Context) -> (Order, SyncCell<Receiver<Word>>) {
    let ((sender, words), Order { seed, size, recipe }) = (channel(), order.clone());
    thread::spawn(move || {
        // Nobody may be listening any more.
        let say = |word| sender.send(word).map(|()| ctx.request_repaint()).unwrap_or_default();
        let region = worldgen::lay_out(seed, size, &recipe, &content, &mut |stage| say(Word::Stage(stage.into())));
        let picture = (size.hexes() > overview::MOST_HEXES).then(|| overview::from_afar(&region, &content));
        say(Word::Done(region.into(), picture));
    });
    (order, SyncCell::new(words))
}

/// The hexes that a party knows when it sets out, in the middle of blank paper.
fn home_country(painter: &Painter, area: Rect, region: &Region, content: &Content) {
    let near = region.layout.within(region.start, content.rules.wilderness.home_known_within.into());
    let hexes: Vec<_> = near.filter(|&at| region.ground.get(at).is_some()).collect();
    overview::draw(painter, area.shrink(40.0), &(region, content), region.layout, &hexes, region.start);
    let (columns, rows) = region.ground.size();
    let rest = format!("This much is known of {columns} × {rows} hexes. The rest is for the party to map.");
    line(painter, area.center_bottom(), Align2::CENTER_BOTTOM, &rest, (Face::Italic, 19.0, INK), area.width());
}

impl Drafting {
    pub fn for_a_gm(seed: u64, content: &Content) -> Self {
        Self { shows_the_land: true, ..Self::for_a_player(seed, content) }
    }

    pub fn for_a_player(seed: u64, content: &Content) -> Self {
        Self {
            shows_the_land: false,
            seed: seed.to_string(),
            size: Size::USUAL.to_string(),
            recipe: content.generation.usual().clone(),
            work: None,
            stage: String::new(),
            shown: None,
        }
    }

    fn order(&self) -> Result<Order, String> {
        let seed = self.seed.trim().parse().or(Err("the seed must be a whole number"))?;
        Ok(Order { seed, size: self.size.parse()?, recipe: self.recipe.clone() })
    }

    /// The region and its seed, once the preview has caught up with the controls.
    pub fn finished(&self) -> Option<(Arc<Region>, u64)> {
        let (order, region, _) =
            self.shown.as_ref().filter(|shown| self.order().is_ok_and(|order| order == shown.0))?;
        Some((region.clone(), order.seed))
    }

    fn keep_up(&mut self, ctx: &Context, content: &Arc<Content>) {
        while let Some((order, word)) =
            self.work.as_mut().and_then(|(order, words)| Some((order.clone(), words.get().try_recv().ok()?)))
        {
            match word {
                Word::Stage(stage) => self.stage = stage,
                Word::Done(region, picture) => {
                    self.shown = Some((
                        order,
                        region,
                        picture.map(|picture| ctx.load_texture("region", picture, TextureOptions::LINEAR)),
                    ));
                    self.work = None;
                }
            }
        }
        if let Some(order) = self.order().ok().filter(|_| self.work.is_none() && self.finished().is_none()) {
            self.work = Some(start(order, content.clone(), ctx.clone()));
        }
    }

    pub fn controls(&mut self, ui: &mut Ui, content: &Arc<Content>) -> Option<Answer> {
        let (parts, title) = (&content.generation, |id: &str| capitalised(&id.replace('-', " ")));
        heading(ui, "A new region");
        one_of(
            ui,
            2,
            32.0,
            &mut self.recipe,
            parts.presets.iter().map(|(id, recipe)| (recipe.clone(), title(id.as_str()))),
        );
        caption(ui, "Climate");
        one_of(ui, 4, 30.0, &mut self.recipe.climate, parts.climates.keys().map(|id| (id.clone(), title(id.as_str()))));
        let Recipe { water, ruggedness, settled, patches, .. } = &mut self.recipe;
        for (name, value) in
            [("Water", water), ("Ruggedness", ruggedness), ("Settled", settled), ("Patch size", patches)]
        {
            slider(ui, name, &mut value.0);
        }
        caption(ui, "Size, and seed");
        one_of(
            ui,
            4,
            30.0,
            &mut self.size,
            ["20x15", "40x30", "80x60", "200x150"].map(|size| (size.into(), size.replace('x', " × "))),
        );
        ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(&mut self.size).margin(7).char_limit(12).desired_width(96.0));
            ui.add(TextEdit::singleline(&mut self.seed).margin(7).char_limit(20).desired_width(110.0));
            if (Button { icon: Some("dice-twenty-faces-twenty"), key: Some(Key::R), ..Button::new("Another") })
                .pressed(ui, vec2(ui.available_width(), 35.0))
            {
                self.seed = crate::cli::fresh_seed().to_string();
            }
        });
        self.keep_up(ui.ctx(), content);
        match self.order() {
            Ok(_) => {
                _ = toggle(
                    ui,
                    "Show me all the land and its settlements",
                    &mut self.shows_the_land,
                    ui.available_width(),
                )
            }
            Err(fault) => drop(ui.label(Face::SansBold.text(format!("{}.", capitalised(&fault)), 15.0, EMBER))),
        }
        let keep = wide_button(
            ui,
            Button {
                icon: Some("check-mark"),
                key: Some(Key::Enter),
                disabled: self.finished().is_none(),
                lit: true,
                ..Button::new("Take this region")
            },
        );
        let discard = wide_button(ui, Button { key: Some(Key::Escape), ..Button::new("Back") });
        keep.then_some(Answer::GoAhead).or(discard.then_some(Answer::Cancel))
    }

    pub fn preview(&self, ui: &Ui, content: &Content) {
        let (painter, page) = (ui.painter(), ui.max_rect().shrink(14.0));
        let area = page.with_min_y(page.top() + 42.0);
        if let Some((_, region, picture)) = &self.shown {
            line(
                painter,
                page.center_top(),
                Align2::CENTER_TOP,
                &capitalised(&region.name),
                (Face::Display, 30.0, INK),
                page.width(),
            );
            match picture {
                _ if !self.shows_the_land => home_country(painter, area, region, content),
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
        if self.work.is_some() {
            line(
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
