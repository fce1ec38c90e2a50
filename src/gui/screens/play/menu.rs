//! The menu: standing orders, going back, keeping a save, and leaving.

use crate::game::Spendable;
use bevy::prelude::*;
use bevy_egui::egui::{Id, Key, Modal, ScrollArea, Ui, vec2};
use strum::VariantArray;

use super::{book_page::BookForm, standing_orders, state::MenuPage, undo::Undo};
use crate::{
    files,
    game::PolicyTopic,
    gui::{
        config::UserFolders,
        frame::RootUi,
        panels::commands::PendingCommands,
        requests::{OverlayRequest, ScreenRequest},
        session::solo_game::SoloGame,
        theme::{self, Face, GOLD},
        widgets::{
            button::Button,
            fields::{buttons, column_width},
            forms::caption,
            text::{heading, remark},
        },
    },
};

const WIDTH: f32 = 520.0;

enum MenuChoice {
    Leave,
    Quit,
    Rules,
    Settings,
    BackToDawn(u32),
}

pub fn show_menu(
    ui: Res<RootUi>,
    mut undo: Undo,
    mut pending: ResMut<PendingCommands>,
    mut requests: MessageWriter<ScreenRequest>,
    mut overlays: MessageWriter<OverlayRequest>,
    mut exit: MessageWriter<AppExit>,
    (folders, mut book): (Res<UserFolders>, Local<BookForm>),
) {
    let Some(page) = undo.panels.menu else { return *book = BookForm::default() };
    let modal = Modal::new(Id::new("menu")).frame(theme::card().inner_margin(20)).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 4.0;
        match page {
            MenuPage::Main => main_page(ui, &mut undo.solo, &mut undo.panels.menu, &mut pending),
            MenuPage::Book => {
                let is_done = book.show(ui, &undo.solo.game, &folders);
                undo.panels.menu.take_if(|_| is_done);
                None
            }
            MenuPage::Dawns => dawns_page(ui, &undo.solo, &mut undo.panels.menu),
        }
    });
    undo.panels.menu.take_if(|_| modal.should_close());
    match modal.inner {
        Some(MenuChoice::Leave) => _ = requests.write(ScreenRequest::Leave),
        Some(MenuChoice::Quit) => _ = exit.write(AppExit::Success),
        Some(MenuChoice::Rules) => _ = overlays.write(OverlayRequest::Rules),
        Some(MenuChoice::Settings) => _ = overlays.write(OverlayRequest::Settings),
        Some(MenuChoice::BackToDawn(day)) => undo.back_to_dawn(day),
        None => {}
    }
}

fn main_page(
    ui: &mut Ui,
    solo: &mut SoloGame,
    menu: &mut Option<MenuPage>,
    pending: &mut PendingCommands,
) -> Option<MenuChoice> {
    let scenario = solo.game.campaign.scenario();
    let view = solo.game.campaign.view();
    let is_final = view.options.is_final;
    ui.label(Face::Display.text(crate::english::capitalised(&scenario.region.name), 28.0, GOLD));
    remark(
        ui,
        &format!(
            "A {} campaign, with seed {}. It saves itself after every action.",
            if is_final { "final" } else { "forgiving" },
            scenario.seed
        ),
    );
    ui.separator();
    caption(ui, "Standing orders: what to do in a fight without being asked");
    for &reaction in PolicyTopic::VARIANTS {
        standing_orders::policy(ui, &view, reaction, pending, false);
    }
    for &with in Spendable::VARIANTS {
        standing_orders::thrift(ui, &view, with, pending);
    }
    ui.separator();
    let button = |title, brief, icon| Button { brief, icon: Some(icon), ..Button::new(title) };
    let going_back = |title, brief, icon| Button {
        disabled: is_final,
        ..button(title, if is_final { "Not in a final campaign" } else { brief }, icon)
    };
    let [back] =
        buttons(ui, [Button { highlighted: true, ..button("Back to the game", "Or press Esc", "walking-boot") }]);
    let [rules, settings] = buttons(
        ui,
        [
            Button { key: Some(Key::R), ..button("The rules", "F1, over anything", "open-book") },
            Button { key: Some(Key::S), ..button("Settings and keys", "Size, speed, hints", "cog") },
        ],
    );
    let [dawn, keep] = buttons(
        ui,
        [
            Button { key: Some(Key::D), ..going_back("Go back to a dawn", "Today's, or any before", "sun") },
            going_back("Keep this moment", "As a save of its own", "campfire"),
        ],
    );
    let [book] = buttons(
        ui,
        [Button {
            key: Some(Key::B),
            ..button("Make a book of it", "The story so far, to keep or to post", "open-book")
        }],
    );
    let [title, quit] = buttons(
        ui,
        [
            button(
                if solo.is_trial { "Back to the workshop" } else { "To the title screen" },
                "Nothing is lost",
                "direction-signs",
            ),
            button("Quit", "Nothing is lost", "exit-door"),
        ],
    );
    if keep {
        let kept = files::keep_copy_of_save(&solo.save_folder, &solo.game);
        solo.notice = Some(
            kept.map_or_else(|error| error.to_string(), |_| "Kept. It is listed under “Open a map or save”.".into()),
        );
    }
    *menu = (!(back || keep || rules || settings)).then_some(match () {
        () if dawn => MenuPage::Dawns,
        () if book => MenuPage::Book,
        () => MenuPage::Main,
    });
    [(title, MenuChoice::Leave), (quit, MenuChoice::Quit), (rules, MenuChoice::Rules), (settings, MenuChoice::Settings)]
        .into_iter()
        .find_map(|(pressed, choice)| pressed.then_some(choice))
}

fn dawns_page(ui: &mut Ui, solo: &SoloGame, menu: &mut Option<MenuPage>) -> Option<MenuChoice> {
    heading(ui, "Go back to a dawn");
    remark(ui, "All that has happened since is undone. The same deeds will meet the same dice.");
    let dawns = solo.game.dawns();
    let mut chosen = None;
    ScrollArea::vertical().max_height(400.0).min_scrolled_height(400.0).auto_shrink(false).show_rows(
        ui,
        36.0,
        dawns.len(),
        |ui, rows| {
            for dawn in dawns.iter().rev().take(rows.end).skip(rows.start) {
                if Button::new(&format!("Day {}, at {}", dawn.day, dawn.place))
                    .pressed(ui, vec2(column_width(ui, 1) - 8.0, 36.0))
                {
                    chosen = Some(dawn.day);
                }
            }
        },
    );
    if buttons(ui, [Button::new("Stay in the present")])[0] {
        *menu = None;
    }
    chosen.map(MenuChoice::BackToDawn)
}
