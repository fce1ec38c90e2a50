//! The journal's pages, and a search of them.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, CursorIcon, Key, Label, ScrollArea, Sense, TextEdit, Ui, vec2};

use crate::{
    english::{counted, sentences},
    gui::{
        theme::{ALERT, BLUE, Face, GOLD, GREEN, MUTED, PANEL, PARCHMENT},
        widgets::{button::Button, input::bound_key_pressed, pictures::icon, rule_links, text::remark},
    },
    journal::{Bookmark, Journal, Line, Passage},
};

/// Laying out a whole campaign in every frame would be slow.
const ENTRIES_PER_PAGE: usize = 12;
const FADED: f32 = 0.7;

#[derive(Resource)]
pub struct JournalView {
    /// What comes after this is new, and is shown brighter.
    read_to: Bookmark,
    entries_shown: usize,
    /// The view stays at the end until the player scrolls.
    following: bool,
    /// This holds the search text while a search is open.
    pub search: Option<String>,
    end: f32,
    /// The GM's log has nothing folded away.
    is_a_log: bool,
}

impl JournalView {
    pub fn new(read_to: Bookmark) -> Self {
        Self { read_to, entries_shown: ENTRIES_PER_PAGE, following: true, search: None, end: 0.0, is_a_log: false }
    }

    pub fn of_a_log(read_to: Bookmark) -> Self {
        Self { is_a_log: true, ..Self::new(read_to) }
    }

    /// Returns a view that shows the opening text from its first line.
    pub fn at_start() -> Self {
        Self { following: false, ..Self::new(Bookmark::default()) }
    }

    pub fn turn_to(&mut self, read_to: Bookmark) {
        *self = Self { end: self.end, is_a_log: self.is_a_log, ..Self::new(read_to) };
    }

    /// Returns whether a search was open.
    pub fn close_search(&mut self) -> bool {
        self.search.take().is_some()
    }
}

pub fn show_pages(ui: &mut Ui, journal: &Journal, journal_view: &mut JournalView) {
    let leafing = ui.input(|input| input.smooth_scroll_delta.y != 0.0 || input.pointer.primary_down());
    let turned = (f32::from(bound_key_pressed(ui, Key::PageUp)) - f32::from(bound_key_pressed(ui, Key::PageDown)))
        * ui.available_height()
        * 0.8;
    journal_view.following &= !(leafing && ui.rect_contains_pointer(ui.max_rect())) && turned == 0.0;
    let mut pages = ScrollArea::vertical().auto_shrink(false);
    if journal_view.following || journal_view.end == 0.0 {
        pages = pages.vertical_scroll_offset(journal_view.end);
    }
    let shown = pages.show(ui, |ui| {
        ui.set_width(ui.available_width() - 6.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        if turned != 0.0 {
            ui.scroll_with_delta(vec2(0.0, turned));
        }
        let hidden = journal.entries().len().saturating_sub(journal_view.entries_shown);
        if hidden > 0 && Button::new("Earlier pages").pressed(ui, vec2(ui.available_width(), 32.0)) {
            journal_view.entries_shown += ENTRIES_PER_PAGE;
        }
        for (index, entry) in journal.entries().iter().enumerate().skip(hidden) {
            let (old, new) =
                entry.lines.split_at(journal.new_from(journal_view.read_to).lines_read(index).min(entry.lines.len()));
            ui.add_space(7.0);
            ui.label(Face::SansBold.text(
                entry.title(),
                16.0,
                if new.is_empty() { GOLD.gamma_multiply(FADED) } else { GOLD },
            ));
            if journal_view.is_a_log {
                show_lines(ui, old, FADED);
                show_lines(ui, new, 1.0);
                continue;
            }
            for (place, passage) in Passage::all_in(old).iter().enumerate() {
                show_folded(ui, (index, place), passage.0, Line::is_prose, FADED);
            }
            let is_being_fought = journal.memory.fight.is_some();
            let has_a_fight = |lines: &[Line]| lines.contains(&Line::FightBegins) && !is_being_fought;
            for (place, passage) in Passage::all_in(new).iter().enumerate() {
                let is_shown = |line: &Line| match line {
                    Line::Dice(_) => false,
                    Line::Detail(_) => !has_a_fight(passage.0),
                    _ => true,
                };
                show_folded(ui, (index, usize::MAX - place), passage.0, is_shown, 1.0);
            }
        }
    });
    // The height of the text is known only after it is laid out, so a change needs another frame.
    let end = (shown.content_size.y - shown.inner_rect.height()).max(0.0);
    if std::mem::replace(&mut journal_view.end, end) != end {
        ui.ctx().request_repaint();
    }
}

pub fn show_search(ui: &mut Ui, journal: &Journal, words: &mut String, take_the_keys: bool) {
    let field = ui.add(
        TextEdit::singleline(words)
            .hint_text(Face::Italic.text("A name, a place, any words", 16.0, MUTED))
            .char_limit(80)
            .margin(7)
            .desired_width(f32::INFINITY),
    );
    if take_the_keys {
        field.request_focus();
    }
    if words.trim().is_empty() {
        return;
    }
    let found: Vec<_> = journal.search(words).rev().take(ENTRIES_PER_PAGE).collect();
    remark(ui, if found.is_empty() { "Nothing is found." } else { "The latest first." });
    ScrollArea::vertical().id_salt("found").auto_shrink(false).show(ui, |ui| {
        ui.set_width(ui.available_width() - 6.0);
        for entry in found {
            ui.label(Face::SansBold.text(&entry.heading, 15.0, GOLD));
            show_lines(ui, &entry.lines, 1.0);
        }
    });
}

/// The rest of the lines are under a fold, which a click opens.
fn show_folded(ui: &mut Ui, place: (usize, usize), lines: &[Line], is_shown: impl Fn(&Line) -> bool, strength: f32) {
    let (shown, folded): (Vec<_>, Vec<_>) =
        lines.iter().filter(|line| !line.text().is_empty()).cloned().partition(is_shown);
    show_lines(ui, &shown, strength);
    let rolls = folded.iter().filter(|line| matches!(line, Line::Dice(_))).count() as u32;
    let counts = [(folded.len() as u32 - rolls, "detail", "details"), (rolls, "roll", "rolls")];
    let summary: Vec<_> =
        counts.into_iter().filter(|count| count.0 > 0).map(|(count, one, many)| counted(count, one, many)).collect();
    if summary.is_empty() {
        return;
    }
    let id = ui.id().with(place);
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let label = Face::Sans.text(format!("{} {}", if is_open { "−" } else { "+" }, summary.join(" · ")), 13.0, MUTED);
    if ui.add(Label::new(label).sense(Sense::click())).on_hover_cursor(CursorIcon::PointingHand).clicked() {
        ui.data_mut(|data| data.insert_temp(id, !is_open));
    }
    if is_open {
        ui.indent(id, |ui| show_lines(ui, &folded, strength));
    }
    ui.add_space(3.0);
}

fn show_lines(ui: &mut Ui, lines: &[Line], strength: f32) {
    let ink = |colour: Color32| PANEL.lerp_to_gamma(colour, strength);
    for run in lines.chunk_by(|a, b| {
        matches!(
            (a, b),
            (Line::Story(_), Line::Story(_)) | (Line::Note(_), Line::Note(_)) | (Line::Detail(_), Line::Detail(_))
        ) && !b.begins_a_round()
    }) {
        let text = if run.len() > 1 { sentences(run.iter().map(Line::text)) } else { run[0].text().into() };
        let words = text.clone();
        let response = match run[0] {
            Line::Story(_) => ui.label(Face::Prose.text(text, 17.0, ink(PARCHMENT))),
            Line::Title(_) => ui.label(Face::Display.text(text, 19.0, ink(PARCHMENT))),
            Line::Note(_) => ui.label(Face::Italic.text(text, 16.0, ink(BLUE))),
            Line::Detail(_) => ui.label(Face::Prose.text(text, 16.0, ink(PARCHMENT.lerp_to_gamma(MUTED, 0.5)))),
            Line::Subject(..) | Line::NewParagraph | Line::FightBegins | Line::PartyTurn(_) => continue,
            Line::EveningEnds => ui.separator(),
            Line::Secret(_) => ui.label(Face::Italic.text(format!("GM: {text}"), 16.0, ink(GOLD))),
            Line::Own(_) => ui.label(Face::Italic.text(text, 17.0, ink(GREEN))),
            Line::Alarm(_) => ui.label(Face::Bold.text(text, 17.0, ink(ALERT))),
            Line::Dice(_) => {
                let row = ui.horizontal_top(|ui| {
                    let (die, _) = ui.allocate_exact_size(vec2(14.0, 17.0), Sense::hover());
                    icon(ui.painter(), "dice-twenty-faces-twenty", die.center(), 14.0, ink(MUTED));
                    ui.add(Label::new(Face::Sans.text(text, 13.0, ink(MUTED))).wrap());
                });
                row.response
            }
        };
        rule_links::link(&response, &words);
        let is_a_rule = matches!(run[0], Line::Dice(_) | Line::Note(_) | Line::Alarm(_))
            && response.contains_pointer()
            && rule_links::rule_in(ui.ctx(), &words).is_some();
        if is_a_rule {
            ui.ctx().set_cursor_icon(CursorIcon::Help);
            if ui.input(|input| input.pointer.primary_clicked()) {
                rule_links::ask(ui.ctx(), &words);
            }
        }
    }
}
