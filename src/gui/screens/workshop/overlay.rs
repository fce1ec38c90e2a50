//! This module tints the map's hexes. Each hex also has a figure or a letter, so that nothing is shown by colour alone.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Color32, Id, Painter, Rect, Ui, vec2};
use strum::VariantArray;

use super::playtest::PlaytestTab;
use crate::{
    art::page::Page,
    content::Danger,
    english::capitalised,
    gui::{
        map::region_layer,
        session::region_editor::RegionEditor,
        theme,
        theme::{BLUE, Face, INK, PARCHMENT, RED, danger_colour},
        widgets::{fields::number_field, forms::choice_buttons, pictures, text::remark},
    },
    region::{HexNumber, TravelRules, TravelUnit},
    workshop::travel::Reach,
};

const MOST_DAYS: u32 = 12;
const FACTION_RADIUS: u32 = 2;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, VariantArray)]
pub enum OverlayKind {
    #[default]
    Plain,
    Days,
    Danger,
    Factions,
    Unkeyed,
}

#[derive(Resource)]
pub struct Overlay {
    pub kind: OverlayKind,
    /// The GM has chosen this in place of the procedure's day's travel, in that unit.
    own_pace: Option<(TravelUnit, u32)>,
    /// This is kept with the hex, the revision and the pace that it was worked out for.
    reach: Option<((HexNumber, u64, u32), Reach)>,
}

impl Default for Overlay {
    fn default() -> Self {
        Self { kind: OverlayKind::Plain, own_pace: None, reach: None }
    }
}

impl Overlay {
    pub fn a_day(&self, travel: &TravelRules) -> u32 {
        self.own_pace.filter(|own| own.0 == travel.unit).map_or(travel.a_day.into(), |own| own.1)
    }

    pub fn pace(&mut self, ui: &mut Ui, travel: &TravelRules) {
        let mut pace = self.a_day(travel);
        if number_field(ui, &format!("{} a day", travel.unit), &mut pace, 1..=200) {
            self.own_pace = Some((travel.unit, pace));
        }
    }

    /// Returns each hex's label, which must be drawn over everything else.
    pub fn paint(
        &mut self,
        editor: &RegionEditor,
        heat_map: Option<&PlaytestTab>,
        painter: &Painter,
        page: &Page,
        hexes: &[HexNumber],
    ) -> Vec<(HexNumber, String)> {
        let region = editor.draft.region();
        let content = editor.draft.content();
        let pace = self.a_day(&region.procedure.travel);
        let wanted = (editor.selected, editor.draft.revision(), pace);
        if self.kind == OverlayKind::Days && self.reach.as_ref().is_none_or(|known| known.0 != wanted) {
            self.reach =
                Some((wanted, Reach::from(editor.selected, region, content, |_, miles| miles.0 > MOST_DAYS * pace)));
        }
        let shade = |at: HexNumber| -> Option<(Color32, String)> {
            match self.kind {
                OverlayKind::Plain => heat_map?.shade(at),
                OverlayKind::Days => self
                    .reach
                    .as_ref()?
                    .1
                    .0
                    .get(&at)
                    .map(|reached| reached.0.0.div_ceil(pace))
                    .filter(|&days| days > 0)
                    .map(|days| (if days % 2 == 1 { Color32::WHITE } else { BLUE }, days.to_string())),
                OverlayKind::Danger => Some(region.danger(at, content))
                    .map(|danger| (danger_colour(danger), (danger as u8 + 1).to_string())),
                OverlayKind::Factions => {
                    let near = region
                        .factions
                        .iter()
                        .zip(0_u8..)
                        .map(|(faction, place)| (region.layout.distance(faction.seat, at), place))
                        .filter(|near| near.0 <= FACTION_RADIUS)
                        .min()?;
                    Some((
                        bevy_egui::egui::ecolor::Hsva::new(0.38 * f32::from(near.1), 0.7, 0.8, 1.0).into(),
                        char::from(b'A' + near.1).into(),
                    ))
                }
                OverlayKind::Unkeyed => {
                    region.keys.get(&at).is_none_or(|key| key.is_unkeyed()).then(|| (RED, "?".into()))
                }
            }
        };
        hexes
            .iter()
            .filter_map(|&at| {
                shade(at).map(|(colour, figure)| {
                    region_layer::tint_hex(painter, page, at, pictures::translucent(colour, 0.62));
                    (at, figure)
                })
            })
            .collect()
    }
}

pub fn draw_labels(painter: &Painter, page: &Page, figures: Vec<(HexNumber, String)>) {
    for (at, figure) in figures {
        let galley = painter.layout_no_wrap(figure, Face::SansBold.at((0.34 * page.radius()).max(11.0)), PARCHMENT);
        let place = Rect::from_center_size(page.place(at) + vec2(-0.6, 0.08) * page.radius(), galley.size());
        painter.rect_filled(place.expand2(vec2(3.0, -1.0)), 5, INK);
        painter.galley(place.min, galley, PARCHMENT);
    }
}

pub fn show_picker(ui: &Ui, area: Rect, editor: &RegionEditor, overlay: &mut Overlay) {
    let region = editor.draft.region();
    Area::new(Id::new("overlay"))
        .fade_in(false)
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(area.left_bottom() + vec2(8.0, -8.0))
        .show(ui.ctx(), |ui| {
            theme::card().inner_margin(6).show(ui, |ui| {
                ui.set_width(450.0);
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                remark(
                    ui,
                    &match overlay.kind {
                        OverlayKind::Plain => String::new(),
                        OverlayKind::Days => {
                            format!("Days on foot from {}, the chosen hex, up to {MOST_DAYS}.", editor.selected)
                        }
                        OverlayKind::Danger => {
                            [Danger::Home; 5]
                                .iter()
                                .zip(0..)
                                .map(|(home, band)| format!("{} {}", band + 1, home.shifted(band)))
                                .collect::<Vec<_>>()
                                .join(", ")
                                + ", by the distance from home."
                        }
                        OverlayKind::Factions if region.factions.is_empty() => {
                            "There are none. Write one under World, or stock some.".into()
                        }
                        OverlayKind::Factions => region
                            .factions
                            .iter()
                            .zip('A'..)
                            .map(|(faction, letter)| format!("{letter}: {}. ", capitalised(&faction.name)))
                            .collect(),
                        OverlayKind::Unkeyed => "The hexes with nothing in them.".into(),
                    },
                );
                if overlay.kind == OverlayKind::Days {
                    overlay.pace(ui, &region.procedure.travel);
                }
                choice_buttons(
                    ui,
                    OverlayKind::VARIANTS.len(),
                    26.0,
                    &mut overlay.kind,
                    OverlayKind::VARIANTS.iter().map(|&kind| (kind, kind.to_string())),
                );
            })
        });
}
