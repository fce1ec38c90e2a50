//! Each of these systems draws one panel of the play screen. They add commands to `PendingCommands`, and never change
//! the game.

use bevy::prelude::*;
use bevy_egui::egui::{
    CentralPanel, Id, Key, Margin, Modifiers, Panel, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use super::{
    action_bar, context_buttons, dungeon_map, ending,
    fight::dock,
    journal_panel, party, prompt_cards, retreat, scene,
    state::{MapViews, MenuPage, OpenPanels, PlayFrame},
    threat_strip, top_bar,
    tray::{LoreTopic, Tray},
    tray_panel::{self, Forms},
    tutorial, world_map,
};
use crate::{
    art::views,
    game::{Mode, Question, View},
    gui::{
        frame::RootUi,
        panels::{cards::notice, commands::PendingCommands, journal::JournalView},
        requests::ScreenRequest,
        session::solo_game::SoloGame,
        theme,
        widgets::{
            artwork,
            button::Button,
            layout::{docked, footer},
            markup,
        },
    },
    journal::Journal,
    region::HexNumber,
};

const LEAST_ROOM_FOR_A_VIGNETTE: f32 = 480.0;

pub fn show_top_bar(mut ui: ResMut<RootUi>, solo: Res<SoloGame>, maps: Res<MapViews>, mut panels: ResMut<OpenPanels>) {
    let bar = docked(Panel::top("top"), 52.0).frame(theme::panel().inner_margin(9));
    if bar.show(&mut ui, |ui| top_bar::show(ui, &solo.game.campaign.view())).inner {
        panels.menu.get_or_insert(MenuPage::Main);
    }
    let view = solo.game.campaign.view();
    if threat_strip::is_shown(&view) && !maps.fight.is_shown(&view) {
        let strip = docked(Panel::top("threat"), threat_strip::HEIGHT)
            .frame(theme::panel().fill(theme::INSET).inner_margin(Margin::symmetric(14, 2)));
        if strip.show(&mut ui, |ui| threat_strip::show(ui, &view)).inner {
            panels.tray = Some(Tray::Lore(LoreTopic::Threat));
        }
    }
}

pub fn show_party(
    mut ui: ResMut<RootUi>,
    solo: ResMut<SoloGame>,
    mut panels: ResMut<OpenPanels>,
    mut maps: ResMut<MapViews>,
    mut pending: ResMut<PendingCommands>,
) {
    let SoloGame { game, camera, .. } = solo.into_inner();
    let width = (ui.window_width() * 0.17).clamp(232.0, 290.0);
    docked(Panel::left("party"), width).show(&mut ui, |ui| {
        party::show(ui, &game.campaign.view(), camera, &mut maps.pinned, &mut panels.tray, &mut pending)
    });
}

pub fn show_journal(
    mut ui: ResMut<RootUi>,
    solo: Res<SoloGame>,
    mut panels: ResMut<OpenPanels>,
    mut journal_view: ResMut<JournalView>,
    (mut frame, maps): (ResMut<PlayFrame>, Res<MapViews>),
    mut requests: MessageWriter<ScreenRequest>,
) {
    let width = (ui.window_width() * 0.225).clamp(280.0, 440.0);
    docked(Panel::right("journal"), width).show(&mut ui, |ui| {
        frame.undo_pressed = solo.game.can_undo() && undo_button(ui);
        if tutorial::goal(ui, &solo.game.lessons) {
            requests.write(ScreenRequest::NewCampaign);
        }
        frame.shown_hint = tutorial::hint(ui, &solo.game.campaign.view());
        if !frame.is_map_hidden && ui.available_height() > LEAST_ROOM_FOR_A_VIGNETTE {
            vignette(ui, &solo.game.campaign.view(), maps.has_slept);
        }
        ui.scope_builder(UiBuilder::new().id(Id::new("journal pages")), |ui| {
            journal_panel::show(ui, &solo.game.journal, &mut journal_view, &mut panels.tray)
        });
    });
}

/// Shows where the party is, or its camp of the night before.
fn vignette(ui: &mut Ui, view: &View, has_slept: bool) {
    let (area, _) = ui.allocate_exact_size(vec2(1.0, 0.46) * ui.available_width(), Sense::hover());
    let picture = if has_slept { views::camp(view) } else { views::surroundings(view) };
    artwork::scene(ui.painter(), Id::new("vignette"), picture, area);
    ui.painter().rect_stroke(area, 0, Stroke::new(1.0, theme::BORDER), StrokeKind::Outside);
}

fn undo_button(ui: &mut Ui) -> bool {
    let button =
        Button { icon: Some("anticlockwise-rotation"), key: Some(Key::Backspace), ..Button::new("Take that back") };
    footer(ui, "take back", |ui| button.pressed(ui, ui.available_size()))
        || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z))
}

/// There is no bar while a card asks a question.
pub fn show_action_bar(
    mut ui: ResMut<RootUi>,
    solo: Res<SoloGame>,
    (panels, maps): (Res<OpenPanels>, Res<MapViews>),
    mut pending: ResMut<PendingCommands>,
) {
    let view = solo.game.campaign.view();
    let bar =
        |id, height| docked(Panel::bottom(id), height).frame(theme::panel().inner_margin(Margin::symmetric(0, 8)));
    if maps.fight.is_shown(&view) {
        bar("fight", dock::HEIGHT).show(&mut ui, |ui| dock::show(ui, &view, &mut pending));
    } else if view.question().is_none()
        && !view.is_over()
        && !matches!(panels.tray, Some(Tray::Town(_) | Tray::Succession(_)))
    {
        let no_scene = panels.shown_scene(&view).is_none();
        bar("actions", 66.0).show(&mut ui, |ui| action_bar::show(ui, &view, no_scene, panels.tray, &mut pending));
    }
}

pub fn show_map(
    mut ui: ResMut<RootUi>,
    solo: ResMut<SoloGame>,
    mut panels: ResMut<OpenPanels>,
    mut forms: ResMut<Forms>,
    maps: ResMut<MapViews>,
    mut pending: ResMut<PendingCommands>,
    mut requests: MessageWriter<ScreenRequest>,
) {
    let solo = solo.into_inner();
    let maps = maps.into_inner();
    let view = solo.game.campaign.view();
    CentralPanel::no_frame().show(&mut ui, |ui| {
        let area = ui.max_rect();
        let is_covered = panels.tray.is_some();
        let is_a_fight = maps.fight.is_shown(&view);
        if is_a_fight {
            maps.fight.show(ui, &view, &mut pending);
        } else if let Some(dungeon) = view.dungeon() {
            dungeon_map::show(ui, &view, &dungeon, (&mut maps.dungeon, solo.revision), is_covered, &mut pending);
            if let Some(odds) = view.retreat_odds().filter(|_| !view.is_over() && view.question().is_none()) {
                retreat::show(ui, area, &odds);
            }
        } else if let Some(at) = world_map::show(
            ui,
            &view,
            (&mut solo.camera, &mut maps.party_movement, &mut solo.land, solo.revision),
            is_covered,
            &mut maps.pinned,
            &mut pending,
        ) {
            forms.story_tools.turn_to(at, &view);
            panels.tray = Some(Tray::StoryTools);
        }
        let game = (&view, &solo.game.journal);
        if !is_a_fight || panels.tray.is_some() {
            requests.write_batch(show_cards(ui, area, game, &mut panels, &mut forms, maps.pinned, &mut pending));
        }
        let linked =
            markup::take_followed(ui.ctx()).and_then(|anchor| anchor.parse().ok()).filter(|&at| view.is_on_map(at));
        if let Some(at) = forms.lead_chosen.take().or(linked) {
            solo.camera.look_at(at);
            (maps.pinned, panels.tray) = (Some(at).filter(|&at| at != view.at()), None);
        }
        // The outcome of a fight is kept back until its last blows have been shown.
        let notice = solo.notice.as_deref().filter(|_| view.is_fighting() || !is_a_fight);
        show_notice(ui, area, &view, solo.autosaver.get().failure().as_deref(), notice);
    });
}

/// Only one kind of card lies over the map at a time.
fn show_cards(
    ui: &Ui,
    area: Rect,
    (view, journal): (&View, &Journal),
    panels: &mut OpenPanels,
    forms: &mut Forms,
    pinned: Option<HexNumber>,
    pending: &mut PendingCommands,
) -> Option<ScreenRequest> {
    if panels.tray.is_some() {
        tray_panel::show(ui, area, (view, journal), forms, &mut panels.tray, pending);
    } else if let Some(Question::Successor(seat)) = view.question() {
        tray_panel::show(ui, area, (view, journal), forms, &mut Some(Tray::Succession(seat)), pending);
    } else if view.is_over() {
        return ending::show(ui, area, view, journal, (&mut panels.menu, pending));
    } else if let Some(open) = panels.shown_scene(view) {
        if scene::show(ui, area, view, &open, pending) {
            panels.dismissed_scene = Some(open.id.clone());
        }
    } else {
        if context_buttons::show_on_map(ui, area, view, pinned, &mut panels.tray, pending) {
            panels.dismissed_scene = None;
        }
        prompt_cards::show(ui, area, view, &mut panels.tray, pending);
    }
    None
}

fn show_notice(ui: &Ui, area: Rect, view: &View, save_failure: Option<&str>, text: Option<&str>) {
    let area = if view.mode() == Mode::Dungeon { area.with_max_x(area.right() - retreat::WIDTH) } else { area };
    let text = text.filter(|_| !view.is_over());
    // Most questions' cards leave room only for the first line.
    let is_cramped = view.question().is_some_and(|question| question != Question::Aftermath);
    let text = if is_cramped { text.and_then(|text| text.lines().next()) } else { text };
    notice(ui, area, save_failure.or(text));
}
