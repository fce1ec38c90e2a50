//! The page of settings and keys.

use crate::gui::widgets::forms::slider;
use bevy_egui::egui::{
    Align, Align2, Context, Event, Id, Key, Layout, Modal, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use strum::VariantArray;

use crate::gui::{
    settings::{Animation, Settings, fitting_scale},
    theme::{self, Face, PARCHMENT},
    widgets::{
        button::Button,
        fields::{button, toggle},
        forms::{caption, choice_buttons},
        text::{heading, key_value_row, paint_line, remark},
    },
};

const REBINDABLE_KEYS: [(Key, &str); 42] = [
    (Key::Q, "North-west; up"),
    (Key::W, "North"),
    (Key::E, "North-east; down"),
    (Key::A, "South-west; west"),
    (Key::S, "South"),
    (Key::D, "South-east; east"),
    (Key::Z, "South-west, on a pointy map"),
    (Key::C, "South-east, on a pointy map"),
    (Key::Num1, "First action: navigate"),
    (Key::Num2, "Second action: scout"),
    (Key::Num3, "Third action: search"),
    (Key::Num4, "Fourth action: forage"),
    (Key::Num5, "Fifth action: hunt"),
    (Key::Num6, "Sixth action: track"),
    (Key::Num7, "Camp; next character"),
    (Key::Num8, "Rest; pass"),
    (Key::Num9, "March; flee; retreat"),
    (Key::Num0, "Fight on"),
    (Key::T, "Travel; climb out"),
    (Key::G, "Go on; go below; take"),
    (Key::F, "Find the way"),
    (Key::X, "Cross; disarm"),
    (Key::R, "Enter the lair"),
    (Key::M, "Spells"),
    (Key::I, "Gear"),
    (Key::U, "Items"),
    (Key::B, "Town; doors"),
    (Key::K, "Restock"),
    (Key::O, "Build"),
    (Key::H, "Treat poison"),
    (Key::L, "The light"),
    (Key::P, "Ransom"),
    (Key::N, "A successor"),
    (Key::V, "Put a scene away"),
    (Key::J, "Put a hint away"),
    (Key::Backspace, "Take back"),
    (Key::F2, "What is known"),
    (Key::F3, "Your own story"),
    (Key::F4, "Search the journal"),
    (Key::Home, "Find the party"),
    (Key::Plus, "Zoom in"),
    (Key::Minus, "Zoom out"),
];

const FIXED_CONTROLS: [(&str, &str); 7] = [
    ("Choose any control", "Tab, then Enter"),
    ("Pan the map", "arrows, drag, two fingers"),
    ("Zoom", "wheel, or pinch"),
    ("Point at a hex", "Shift and arrows, Enter"),
    ("Attack a foe", "its letter"),
    ("The rule behind it", "F1, or right-click"),
    ("Close; the menu", "Esc"),
];

const RESERVED_KEYS: [Key; 11] = [
    Key::F8,
    Key::Escape,
    Key::Tab,
    Key::Enter,
    Key::Space,
    Key::F1,
    Key::F11,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
];

#[derive(Default)]
pub struct SettingsPage {
    /// This is the default key of the action that is waiting for a new key.
    listening: Option<Key>,
}

impl SettingsPage {
    /// Returns whether the page stays open.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let mut settings = (*Settings::of(ctx)).clone();
        self.listen(ctx, &mut settings);
        let modal = Modal::new(Id::new("settings")).frame(theme::card().inner_margin(20)).show(ctx, |ui| {
            ui.set_width(760.0);
            ui.spacing_mut().item_spacing.x = 32.0;
            ui.columns_const(|[left, right]| {
                for column in [&mut *left, &mut *right] {
                    column.spacing_mut().item_spacing.x = 6.0;
                }
                general_settings(left, &mut settings);
                right.with_layout(Layout::top_down(Align::Min), |ui| self.keys(ui, &mut settings));
            });
            ui.add_space(6.0);
            button(ui, "Close")
        });
        Settings::change(ctx, |old| *old = settings);
        !modal.inner && !modal.should_close()
    }

    fn listen(&mut self, ctx: &Context, settings: &mut Settings) {
        let Some(usual) = self.listening else { return };
        let key_of = |event: &Event| if let Event::Key { key, pressed: true, .. } = event { Some(*key) } else { None };
        let Some(chosen) = ctx.input_mut(|input| {
            input.events.extract_if(.., |event| key_of(event).is_some()).last().as_ref().and_then(key_of)
        }) else {
            return;
        };
        if !RESERVED_KEYS.contains(&chosen) {
            settings.rebind(usual, chosen);
        }
        self.listening = None;
    }

    fn keys(&mut self, ui: &mut Ui, settings: &mut Settings) {
        heading(ui, "Keys in play");
        remark(ui, "Choose one, and press its new key. If that is in use, the two change places.");
        ScrollArea::vertical().auto_shrink(false).max_height(230.0).min_scrolled_height(230.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (usual, does) in REBINDABLE_KEYS {
                ui.horizontal(|ui| {
                    let (label, _) = ui.allocate_exact_size(vec2(ui.available_width() - 132.0, 28.0), Sense::hover());
                    paint_line(
                        ui.painter(),
                        label.left_center(),
                        Align2::LEFT_CENTER,
                        does,
                        (Face::Sans, 16.0, PARCHMENT),
                        label.width(),
                    );
                    let highlighted = self.listening == Some(usual);
                    let response = Button {
                        highlighted,
                        ..Button::new(if highlighted { "Press a key" } else { settings.key(usual).symbol_or_name() })
                    }
                    .show(ui, vec2(116.0, 28.0));
                    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, does));
                    if response.clicked() {
                        self.listening = Some(usual);
                    }
                });
            }
        });
        if button(ui, "Restore the usual keys") {
            settings.reset_keys();
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(4.0);
        for (action, how) in FIXED_CONTROLS {
            key_value_row(ui, action, how);
        }
    }
}

fn general_settings(ui: &mut Ui, settings: &mut Settings) {
    heading(ui, "Settings");
    let is_held_back = fitting_scale(ui.ctx(), settings) * 100.0 + 0.5 < settings.scale_percent.into();
    caption(
        ui,
        &if is_held_back {
            format!("Interface scale: this window has room for {:.0}%", 100.0 * ui.ctx().zoom_factor())
        } else {
            "Interface scale".into()
        },
    );
    choice_buttons(
        ui,
        5,
        32.0,
        &mut settings.scale_percent,
        [85, 100, 125, 150, 200].map(|percent| (percent, format!("{percent}%"))),
    );
    caption(ui, "Animation");
    choice_buttons(
        ui,
        4,
        32.0,
        &mut settings.animation,
        Animation::VARIANTS.iter().map(|&speed| (speed, speed.to_string())),
    );
    ui.add_space(4.0);
    slider(ui, "Effects", &mut settings.volumes.effects);
    slider(ui, "Ambience", &mut settings.volumes.ambience);
    slider(ui, "Music", &mut settings.volumes.music);
    toggle(ui, "Mute (F8)", &mut settings.muted, ui.available_width());
    toggle(ui, "Full screen (F11)", &mut settings.full_screen, ui.available_width());
    toggle(ui, "Offer a shield for a scratch", &mut settings.asks_about_scratches, ui.available_width());
    toggle(ui, "Hints, each once", &mut settings.hints, ui.available_width());
    if button(ui, "Give every hint again") {
        settings.reset_hints();
    }
}
