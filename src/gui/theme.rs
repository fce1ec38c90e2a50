//! The colours and the typefaces.

use bevy_egui::egui::{
    self, Color32, Context, CornerRadius, FontFamily, FontId, Frame, RichText, Shadow, Stroke, TextStyle, vec2,
};

pub use crate::art::ink::GOLD;
pub use crate::art::ink::INK;
pub use crate::art::ink::PARCHMENT;
pub use crate::art::ink::RED;
pub use crate::atlas::fonts::Face;

pub const PANEL: Color32 = Color32::from_rgb(0x24, 0x1e, 0x19);
pub const CARD: Color32 = Color32::from_rgb(0x32, 0x2a, 0x23);
pub const CARD_HOVERED: Color32 = Color32::from_rgb(0x45, 0x39, 0x2d);
pub const BORDER: Color32 = Color32::from_rgb(0x4c, 0x40, 0x34);
pub const INSET: Color32 = Color32::from_rgb(0x16, 0x12, 0x0f);
/// This red can be read on a dark panel.
pub const ALERT: Color32 = Color32::from_rgb(0xec, 0x83, 0x66);
pub const MUTED: Color32 = Color32::from_rgb(0xab, 0x9e, 0x88);
pub const FAINT: Color32 = Color32::from_rgb(0x7a, 0x6e, 0x5e);
pub const GREEN: Color32 = Color32::from_rgb(0x86, 0xa8, 0x5c);
pub const BLUE: Color32 = Color32::from_rgb(0x8f, 0xb5, 0xdd);

impl Face {
    pub fn family(self) -> FontFamily {
        FontFamily::Name(<&str>::from(self).into())
    }

    /// The size is rounded, since each size is rasterised afresh.
    pub fn at(self, size: f32) -> FontId {
        FontId::new(size.round(), self.family())
    }

    pub fn text(self, text: impl Into<String>, size: f32, colour: Color32) -> RichText {
        RichText::new(text).font(self.at(size)).color(colour)
    }
}

pub fn card() -> Frame {
    let shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(90) };
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, GOLD)).corner_radius(6).inner_margin(14).shadow(shadow)
}

pub fn panel() -> Frame {
    Frame::new().fill(PANEL).inner_margin(12)
}

pub fn install(ctx: &Context) {
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        for text_style in [TextStyle::Body, TextStyle::Button, TextStyle::Monospace] {
            style.text_styles.insert(text_style, Face::Sans.at(17.0));
        }
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.scroll_animation = egui::style::ScrollAnimation::none();
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(PARCHMENT);
        visuals.extreme_bg_color = INSET;
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke.color = GOLD;
        visuals.selection.bg_fill = RED;
        visuals.selection.stroke = Stroke::new(1.0, GOLD);
        visuals.widgets.noninteractive.bg_stroke.color = BORDER;
        for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            widget.bg_fill = BORDER;
            widget.weak_bg_fill = INSET;
            widget.bg_stroke = Stroke::new(1.0, BORDER);
            widget.corner_radius = CornerRadius::same(4);
        }
    });
}

pub fn danger_colour(danger: crate::content::Danger) -> Color32 {
    [GREEN, GOLD, Color32::from_rgb(0xe6, 0x9c, 0x5a), ALERT, Color32::from_rgb(0xff, 0x6b, 0x6b)][danger as usize]
}
