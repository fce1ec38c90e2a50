//! This module opens and closes the rules and the settings, which can be shown over any screen.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use super::{rulebook::Rulebook, settings_page::SettingsPage};
use crate::{
    content::Content,
    gui::{
        config::LaunchOptions,
        file_errors::LastFileError,
        frame::{FrameSystems, RootUi},
        requests::OverlayRequest,
        session::{
            new_campaign::{PreviousCampaign, content_for_setup},
            solo_game::SoloGame,
            table_game::TableGame,
        },
        widgets::{input::consume_key, rule_links},
    },
    guide::Reference,
};

enum Overlay {
    Rules(Box<Rulebook>),
    Settings(SettingsPage),
}

#[derive(Resource, Default)]
struct OpenOverlay(Option<Overlay>);

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenOverlay>().add_message::<OverlayRequest>();
    app.add_systems(
        EguiPrimaryContextPass,
        (
            install_rules_reference.in_set(FrameSystems::Prepare),
            (show_overlay, open_requested_overlay).chain().in_set(FrameSystems::Overlays),
        ),
    );
}

/// A game may have data of its own, and the reference describes the data that is in use.
fn install_rules_reference(
    ui: Res<RootUi>,
    launch: Res<LaunchOptions>,
    solo: Option<Res<SoloGame>>,
    table: Option<Res<TableGame>>,
    previous_campaign: Option<Res<PreviousCampaign>>,
    mut installed: Local<Option<Arc<Content>>>,
) {
    let table_game = table.as_ref().map(|table| &table.game).filter(|game| game.is_in_use);
    let content = match solo.as_ref().map(|solo| &solo.game).or(table_game) {
        Some(game) => &game.campaign.scenario().content,
        None => content_for_setup(previous_campaign.as_deref(), &launch),
    };
    if installed.replace(content.clone()).is_none_or(|last| !Arc::ptr_eq(&last, content)) {
        rule_links::install(ui.ctx(), Reference::of(content));
    }
}

fn show_overlay(ui: Res<RootUi>, mut open: ResMut<OpenOverlay>) {
    let ctx = ui.ctx();
    let question = rule_links::take(ctx);
    if (consume_key(ctx, Key::F1) || question.is_asked) && open.0.is_none() {
        open.0 = rule_links::reference(ctx).map(|reference| Overlay::Rules(Rulebook::at(&question, &reference).into()));
        ctx.request_repaint();
        return;
    }
    open.0.take_if(|overlay| match overlay {
        Overlay::Rules(book) => !book.show(ctx),
        Overlay::Settings(page) => !page.show(ctx),
    });
    // What is pointed at inside an overlay must not be carried into the next frame.
    rule_links::take(ctx);
}

fn open_requested_overlay(
    ui: Res<RootUi>,
    mut requests: MessageReader<OverlayRequest>,
    mut open: ResMut<OpenOverlay>,
    mut last_error: ResMut<LastFileError>,
) {
    for request in requests.read() {
        match request {
            OverlayRequest::Rules => rule_links::ask(ui.ctx(), ""),
            OverlayRequest::Settings => open.0 = Some(Overlay::Settings(SettingsPage::default())),
        }
        last_error.0 = None;
        ui.ctx().request_repaint();
    }
}
