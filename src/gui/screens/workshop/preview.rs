//! The booklet's pages, shown before it is published. They are laid out and drawn on another thread.

use std::thread::{self, JoinHandle};

use bevy_egui::egui::{Id, Image, Key, Modal, TextureHandle, TextureOptions, Ui, vec2};

use crate::{
    atlas::{
        ExportOptions, Subject,
        preview::{self, Spread},
    },
    gui::{
        theme::{self, ALERT, Face},
        widgets::{
            button::Button,
            fields::buttons,
            forms::caption,
            layout::scrolled,
            pictures::image_of,
            text::{heading, remark},
        },
    },
};

const SIDE_PANEL: f32 = 210.0;

pub struct Preview {
    subject: Subject,
    edition: ExportOptions,
    /// This page is drawn next.
    wanted: Option<usize>,
    work: Option<JoinHandle<Result<Spread, String>>>,
    shown: Option<Result<(Spread, Vec<TextureHandle>), String>>,
}

impl Preview {
    pub fn of(subject: Subject, edition: ExportOptions) -> Self {
        Self { subject, edition, wanted: Some(1), work: None, shown: None }
    }

    fn follow_work(&mut self, ui: &Ui, height: f32) {
        if let Some(work) = self.work.take_if(|work| work.is_finished()) {
            let spread = work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.shown = Some(spread.map(|mut spread| {
                let textures = spread
                    .pages
                    .drain(..)
                    .map(|page| ui.ctx().load_texture("page", image_of(ui.ctx(), &page), TextureOptions::LINEAR));
                let textures = textures.collect();
                (spread, textures)
            }));
            // Letters that are new to the window appear a frame late.
            ui.ctx().request_repaint();
        }
        if let Some(page) = self.wanted.take_if(|_| self.work.is_none()) {
            let (subject, edition) = (self.subject.clone(), self.edition);
            let pixels = height * ui.pixels_per_point().max(1.5);
            self.work = Some(thread::spawn(move || preview::spread(&subject, &edition, page, pixels)));
        }
        if self.work.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let Some(Ok((spread, textures))) = &self.shown else { return };
        let (first, after) = (spread.first, spread.first + textures.len());
        let pages = if textures.len() > 1 { format!("Pages {}–{after}", first + 1) } else { format!("Page {after}") };
        caption(ui, &format!("{pages} of {}", spread.pages_in_all));
        let [back, on] = buttons(
            ui,
            [
                Button { key: Some(Key::PageUp), disabled: first == 0, ..Button::new("Back") },
                Button { key: Some(Key::PageDown), disabled: after == spread.pages_in_all, ..Button::new("Next") },
            ],
        );
        let mut wanted = back.then(|| first - 1).or(on.then_some(after));
        scrolled(ui, "chapters", |ui| {
            let here = spread.chapters.iter().rposition(|&(_, page)| page < after);
            for (place, (title, page)) in spread.chapters.iter().enumerate() {
                let chapter = Button { highlighted: Some(place) == here, ..Button::new(title) };
                wanted = wanted.or(buttons(ui, [chapter])[0].then_some(*page));
            }
        });
        self.wanted = wanted.or(self.wanted);
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui) -> bool {
        let room = ui.ctx().viewport_rect().size() - vec2(SIDE_PANEL + 90.0, 60.0);
        self.follow_work(ui, room.y);
        let modal = Modal::new(Id::new("preview")).frame(theme::card()).show(ui.ctx(), |ui| {
            ui.set_min_size(room + vec2(SIDE_PANEL + 20.0, 0.0));
            let row = ui.horizontal_top(|ui| {
                let side = ui.vertical(|ui| {
                    ui.set_width(SIDE_PANEL);
                    ui.set_height(room.y);
                    heading(ui, if self.work.is_some() { "Drawing…" } else { "Preview" });
                    let [is_closed] = buttons(ui, [Button::new("Close")]);
                    self.controls(ui);
                    is_closed
                });
                match &self.shown {
                    Some(Ok((_, pages))) => {
                        let width: f32 = pages.iter().map(|page| page.size_vec2().x).sum();
                        let height = pages.iter().map(|page| page.size_vec2().y).fold(1.0, f32::max);
                        let scale = (room / vec2(width, height)).min_elem();
                        ui.add_space((room.x - width * scale) / 2.0);
                        for page in pages {
                            ui.add(Image::new((page.id(), page.size_vec2() * scale)));
                        }
                    }
                    Some(Err(cause)) => _ = ui.label(Face::SansBold.text(cause, 15.0, ALERT)),
                    None => remark(ui, "Laying out the pages…"),
                }
                side.inner
            });
            row.inner
        });
        if self.wanted.is_some() {
            ui.ctx().request_repaint_after_secs(0.05);
        }
        !modal.inner && !modal.should_close()
    }
}
