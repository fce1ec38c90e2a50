//! The rules reference: a search and a list to the left, and the topic to the right.

use bevy_egui::egui::{Context, Id, Modal, ScrollArea, Ui, vec2};

use crate::{
    gui::{
        theme::{self, Face, GOLD, PARCHMENT},
        widgets::{
            button::Button,
            fields::{button, text_line},
            forms::caption,
            rule_links::{self, RuleQuery},
            text::{heading, remark},
        },
    },
    guide::{Reference, Topic},
};

const LIST_WIDTH: f32 = 270.0;
const MAX_RESULTS: usize = 40;
const MAX_LINKS: usize = 10;

pub struct Rulebook {
    words: String,
    /// These topics are named by what was pointed at when the rules were opened.
    named: Vec<Topic>,
    /// This chapter is unfolded in the list.
    chapter: String,
    open: Topic,
    is_new: bool,
}

impl Rulebook {
    pub fn at(RuleQuery { subject, mentioned, .. }: &RuleQuery, reference: &Reference) -> Self {
        let mut named: Vec<_> = reference.named_in(subject).into_iter().cloned().collect();
        named.extend(
            reference
                .named_in(mentioned)
                .into_iter()
                .filter(|topic| !subject.is_empty() && named.iter().all(|known| known.title != topic.title))
                .cloned()
                .collect::<Vec<_>>(),
        );
        let open = named.first().unwrap_or(&reference.topics[0]).clone();
        Self {
            words: String::new(),
            chapter: if named.is_empty() { open.chapter.clone() } else { String::new() },
            named,
            open,
            is_new: true,
        }
    }

    /// Returns whether the rules stay open.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let Some(reference) = rule_links::reference(ctx) else { return false };
        let size = (ctx.viewport_rect().size() - vec2(120.0, 100.0)).min(vec2(920.0, 700.0));
        let modal = Modal::new(Id::new("rulebook")).frame(theme::card().inner_margin(20)).show(ctx, |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            ui.horizontal_top(|ui| {
                let is_done = ui.vertical(|ui| {
                    ui.set_width(LIST_WIDTH);
                    heading(ui, "The rules");
                    let field = text_line(ui, &mut self.words, "Search: lost, shield, troll");
                    if std::mem::take(&mut self.is_new) {
                        field.request_focus();
                    }
                    if field.changed()
                        && let Some(&best) = reference.search(&self.words).first()
                    {
                        self.open = best.clone();
                    }
                    let height = size.y - 118.0;
                    ScrollArea::vertical()
                        .id_salt("topics")
                        .auto_shrink(false)
                        .max_height(height)
                        .min_scrolled_height(height)
                        .show(ui, |ui| self.list(ui, &reference));
                    button(ui, "Close")
                });
                ui.add_space(18.0);
                ui.vertical(|ui| {
                    ScrollArea::vertical()
                        .id_salt(&self.open.title)
                        .auto_shrink(false)
                        .min_scrolled_height(size.y)
                        .show(ui, |ui| self.page(ui, &reference))
                });
                is_done.inner
            })
            .inner
        });
        !modal.inner && !modal.should_close()
    }

    fn row(&mut self, ui: &mut Ui, topic: &Topic) {
        let highlighted = (&topic.chapter, &topic.title) == (&self.open.chapter, &self.open.title);
        Button { highlighted, ..Button::new(&topic.title) }
            .pressed(ui, vec2(ui.available_width() - 8.0, 30.0))
            .then(|| self.open = topic.clone());
    }

    fn list(&mut self, ui: &mut Ui, reference: &Reference) {
        ui.spacing_mut().item_spacing.y = 3.0;
        if !self.words.trim().is_empty() {
            let found = reference.search(&self.words);
            if found.is_empty() {
                remark(ui, "The rules say nothing of that.");
            }
            return found.into_iter().take(MAX_RESULTS).for_each(|topic| self.row(ui, topic));
        }
        if !self.named.is_empty() {
            caption(ui, "In what you pointed at");
            for topic in &self.named.clone() {
                self.row(ui, topic);
            }
            caption(ui, "All the rules");
        }
        for topics in reference.topics.chunk_by(|a, b| a.chapter == b.chapter) {
            let chapter = &topics[0].chapter;
            let is_unfolded = topics[0].chapter == self.chapter;
            if (Button { icon: Some(if is_unfolded { "open-book" } else { "spell-book" }), ..Button::new(chapter) })
                .pressed(ui, vec2(ui.available_width() - 8.0, 32.0))
            {
                self.chapter = if is_unfolded { String::new() } else { chapter.clone() };
            }
            for topic in topics.iter().filter(|_| is_unfolded) {
                ui.horizontal(|ui| {
                    ui.add_space(22.0);
                    self.row(ui, topic);
                });
            }
        }
    }

    fn page(&mut self, ui: &mut Ui, reference: &Reference) {
        ui.set_width(ui.available_width() - 8.0);
        caption(ui, &self.open.chapter);
        ui.label(Face::Display.text(&self.open.title, 32.0, GOLD));
        for text in &self.open.paragraphs {
            ui.label(Face::Prose.text(text, 19.0, PARCHMENT));
        }
        let mut links = reference.named_in(&self.open.paragraphs.join(" "));
        let mut titles = std::collections::BTreeSet::from([&self.open.title]);
        // A one-word name, such as that of the spell light, is not linked, because the word is often used in its
        // ordinary sense.
        links.retain(|topic| (topic.is_a_rule || topic.title.contains(' ')) && titles.insert(&topic.title));
        ui.add_space(10.0);
        if !links.is_empty() {
            caption(ui, "See also");
        }
        ui.horizontal_wrapped(|ui| {
            for topic in links.into_iter().take(MAX_LINKS) {
                let link = Button::new(&topic.title);
                if link.pressed(ui, vec2(link.natural_width(ui), 30.0)) {
                    self.open = topic.clone();
                }
            }
        });
    }
}
