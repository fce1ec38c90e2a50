//! The menu: keys, standing orders, keeping a save, and leaving.

use bevy_egui::egui::{Id, Modal, Ui, vec2};

use super::{Orders, Play, cards::standing_orders};
use crate::{
    files,
    game::Reaction,
    gui::{
        look::{
            theme::{self, Face, GOLD},
            widgets::{Button, figure, remark},
        },
        title::Choice,
    },
};
use strum::VariantArray;

const WIDTH: f32 = 520.0;
const KEYS: [(&str, &str); 8] = [
    ("Pin a note to a hex", "right-click it"),
    ("Sheet and gear", "click a character, or I"),
    ("Move", "click a neighbour, or Q W E A S D"),
    ("Travel", "click a far hex twice"),
    ("Pan and zoom", "drag or arrows; wheel or + and −"),
    ("Find the party", "Home"),
    ("In a fight", "click a hex or a fighter, or press a foe's letter"),
    ("Any other action", "the key in the corner of its button"),
];

pub fn show(ui: &Ui, play: &mut Play, orders: &mut Orders) -> Option<Choice> {
    let menu = Modal::new(Id::new("menu")).frame(theme::card().inner_margin(20)).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        let setting = play.game.campaign.setting();
        ui.label(Face::Display.text(&setting.region.name, 28.0, GOLD));
        remark(ui, &format!("Seed {}. The game saves itself after every action.", setting.seed));
        KEYS.into_iter().for_each(|(action, how)| figure(ui, action, how));
        ui.separator();
        for &reaction in Reaction::VARIANTS {
            standing_orders(ui, &play.game.campaign.view(), reaction, orders, false);
        }
        ui.separator();
        let buttons = [
            Button { icon: Some("walking-boot"), lit: true, ..Button::new("Back to the game") },
            Button {
                icon: Some("campfire"),
                brief: "A save that further play leaves as it is",
                ..Button::new("Keep this moment")
            },
            Button {
                icon: Some("direction-signs"),
                ..Button::new(if play.is_a_trial { "Back to the workshop" } else { "To the title screen" })
            },
            Button { icon: Some("exit-door"), ..Button::new("Quit") },
        ];
        buttons.map(|button| button.pressed(ui, vec2(WIDTH, 46.0)))
    });
    let [back, keep, title, quit] = menu.inner;
    if keep {
        let kept = files::keep_a_save(&play.saves, &play.game);
        play.notice = Some(
            kept.map_or_else(|error| error.to_string(), |_| "Kept. It is listed under “Open a map or save”.".into()),
        );
    }
    play.menu_open = !(back || keep || menu.backdrop_response.clicked());
    title.then_some(Choice::Title).or(quit.then_some(Choice::Quit))
}
