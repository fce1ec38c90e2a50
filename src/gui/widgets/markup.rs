//! Styled paragraphs, whose links can be clicked.

use bevy_egui::egui::{Color32, Context, CursorIcon, Id, Sense, Stroke, TextFormat, Ui, text::LayoutJob};

use crate::{
    atlas::text::{PAGE_NUMBER, Voice},
    gui::theme::{BLUE, Face, GOLD, MUTED, PARCHMENT},
    region::markup::{self, Link, Paragraph, Run},
};

#[derive(Clone, Default)]
struct Followed(String);

/// Gives the anchor of the link that was last clicked.
pub fn take_followed(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp::<Followed>(Id::NULL)).map(|followed| followed.0)
}

fn line(ui: &mut Ui, runs: &[Run], (face, colour): (Face, Color32)) {
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width();
    let runs = || runs.iter().filter(|run| run.text != PAGE_NUMBER);
    for run in runs() {
        let (face, colour) = match (run.is_bold, run.is_italic, face) {
            (true, ..) => (Face::Bold, GOLD),
            (_, true, Face::Italic) => (Face::Prose, colour),
            (_, true, _) => (Face::Italic, colour),
            _ => (face, colour),
        };
        let is_live = matches!(run.link, Some(Link::Anchor(_) | Link::Web(_)));
        let underline = if is_live { Stroke::new(1.0, colour) } else { Stroke::NONE };
        job.append(&run.text, 0.0, TextFormat { underline, ..TextFormat::simple(face.at(16.0), colour) });
    }
    let galley = ui.painter().layout_job(job);
    let has_links = runs().any(|run| run.link.is_some());
    let response = ui.add(bevy_egui::egui::Label::new(galley.clone()).sense(if has_links {
        Sense::CLICK
    } else {
        Sense::hover()
    }));
    let pointed = response.hover_pos().and_then(|pointer| {
        let place = galley.cursor_from_pos(pointer - response.rect.min - bevy_egui::egui::vec2(3.0, 0.0)).index.0;
        runs().flat_map(|run| run.text.chars().map(move |_| run)).nth(place)?.link.as_ref()
    });
    let is_clicked = response.clicked();
    match pointed {
        Some(Link::Anchor(anchor)) => {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            if is_clicked {
                ui.data_mut(|data| data.insert_temp(Id::NULL, Followed(anchor.clone())));
                ui.ctx().request_repaint();
            }
        }
        Some(Link::Web(address)) => {
            response.on_hover_text_at_pointer(format!("Click to copy {address}"));
            is_clicked.then(|| ui.ctx().copy_text(address.clone()));
        }
        Some(Link::Note(note)) => _ = response.on_hover_text_at_pointer(format!("{note} is not in this region.")),
        None => {}
    }
}

fn table(ui: &mut Ui, rows: &[Vec<Vec<Run>>], colour: Color32) {
    let length = |place: usize| {
        rows.iter().filter_map(|row| row.get(place)).map(|cell| markup::words_of(cell).chars().count()).max()
    };
    let shares: Vec<_> = (0..).map_while(length).map(|letters| letters.clamp(2, 24) as f32 + 3.0).collect();
    let unit = (ui.available_width() - 6.0 * shares.len() as f32) / shares.iter().sum::<f32>();
    for (place, row) in rows.iter().enumerate() {
        let shown = ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for (cell, share) in row.iter().zip(&shares) {
                ui.vertical(|ui| {
                    ui.set_width((unit * share).max(1.0));
                    line(ui, cell, if place == 0 { (Face::SansBold, MUTED) } else { (Face::Prose, colour) });
                });
            }
        });
        let area = shown.response.rect;
        ui.painter().hline(area.x_range(), area.bottom() + 1.0, Stroke::new(1.0, MUTED.gamma_multiply(0.3)));
    }
}

pub fn show(ui: &mut Ui, voice: Voice, paragraphs: &[Paragraph]) {
    let style = if voice == Voice::Aloud { (Face::Italic, BLUE) } else { (Face::Prose, PARCHMENT) };
    for paragraph in paragraphs {
        match paragraph {
            Paragraph::Text(runs) => line(ui, runs, style),
            Paragraph::Heading(runs) => line(ui, runs, (Face::SansBold, GOLD)),
            Paragraph::Table(rows) => table(ui, rows, style.1),
            Paragraph::Item { depth, number, runs } => {
                ui.horizontal_top(|ui| {
                    ui.add_space(4.0 + 14.0 * *depth.min(&6) as f32);
                    ui.label(Face::Prose.text(markup::marker(*number), 16.0, MUTED));
                    ui.vertical(|ui| line(ui, runs, style));
                });
            }
        }
    }
}
