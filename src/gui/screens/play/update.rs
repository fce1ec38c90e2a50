//! The systems that run before and after the play screen is drawn, and submit what the player asked for.

use super::tray::Tray;
use crate::{gui::widgets::cues::cue, sound::cues};
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::{
    repeated_key::RepeatedKeyFilter,
    state::{MapViews, MenuPage, OpenPanels, PlayFrame},
    tray_panel::Forms,
    tutorial,
};
use crate::{
    game,
    game::Command,
    gui::{
        frame::RootUi,
        map::party_animation::PartyAnimation,
        panels::{commands::PendingCommands, journal::JournalView},
        session::solo_game::SoloGame,
        settings::Settings,
        widgets::input::bound_key_pressed,
    },
    journal::{Bookmark, NarratedEvent, Role},
    region::HexNumber,
};

pub fn reset_screen(solo: Res<SoloGame>, mut commands: Commands) {
    commands.insert_resource(if solo.is_new {
        JournalView::at_start()
    } else {
        JournalView::new(solo.game.journal.before_last_paragraph())
    });
    commands.insert_resource(OpenPanels::default());
    commands.insert_resource(MapViews::default());
    commands.insert_resource(Forms::default());
    commands.insert_resource(RepeatedKeyFilter::default());
}

pub fn begin_frame(
    ui: Res<RootUi>,
    solo: Res<SoloGame>,
    (panels, maps): (Res<OpenPanels>, Res<MapViews>),
    mut repeated_key: ResMut<RepeatedKeyFilter>,
    mut frame: ResMut<PlayFrame>,
) {
    repeated_key.filter(ui.ctx());
    let view = solo.game.campaign.view();
    *frame = PlayFrame {
        is_map_hidden: maps.fight.is_shown(&view)
            || view.question().is_some()
            || view.is_over()
            || matches!(panels.tray, Some(Tray::Town(_) | Tray::Succession(_)))
            || panels.shown_scene(&view).is_some(),
        revision_before: solo.revision,
        tray_before: panels.tray,
        // The key is taken now, so that no panel acts on it too.
        escape_pressed: bound_key_pressed(&ui, Key::Escape),
        ..default()
    };
}

pub fn dismiss_notice_if_tray_changed(frame: Res<PlayFrame>, panels: Res<OpenPanels>, mut solo: ResMut<SoloGame>) {
    solo.notice.take_if(|_| panels.tray != frame.tray_before);
}

/// Escape closes one thing, and opens the menu if there is nothing to close.
pub fn handle_escape(
    frame: Res<PlayFrame>,
    mut panels: ResMut<OpenPanels>,
    mut journal_view: ResMut<JournalView>,
    mut maps: ResMut<MapViews>,
) {
    if frame.escape_pressed
        && panels.tray.take().is_none()
        && !journal_view.close_search()
        && maps.pinned.take().is_none()
    {
        panels.menu = Some(MenuPage::Main);
    }
}

/// This message reports a command that the game has accepted.
#[derive(Event)]
pub struct CommandTaken {
    command: Command,
    events: Vec<game::Event>,
    moved_from: HexNumber,
    journal_before: Bookmark,
}

pub fn submit_command(
    ui: Res<RootUi>,
    mut solo: ResMut<SoloGame>,
    mut pending: ResMut<PendingCommands>,
    mut repeated_key: ResMut<RepeatedKeyFilter>,
    mut commands: Commands,
) {
    let Some(command) = pending.drain(..).next() else { return };
    let journal_before = solo.game.journal.bookmark();
    let moved_from = solo.game.campaign.view().at();
    let mode_before = solo.game.campaign.view().mode();
    match solo.game.submit(&command) {
        Ok((mut events, mut told)) => {
            while !Settings::of(ui.ctx()).asks_about_scratches
                && solo.game.campaign.view().is_a_scratch_landing()
                && let Ok((more_events, more_told)) = solo.game.submit(&Command::Endure)
            {
                events.extend(more_events);
                told.extend(more_told);
            }
            solo.notice = outcome(&told, &solo.game.campaign.view());
            solo.record_change();
            cues::for_events(&events).into_iter().for_each(|effect| cue(ui.ctx(), effect));
            commands.trigger(CommandTaken { command, events, moved_from, journal_before });
        }
        Err(refusal) => solo.notice = Some(refusal.to_string()),
    }
    repeated_key.follow(ui.ctx(), mode_before, solo.game.campaign.view().mode());
    ui.ctx().request_repaint();
}

/// What was won or lost is shown over the map, where a player is looking. A fight keeps it back until it ends.
fn outcome(told: &[NarratedEvent], view: &game::View) -> Option<String> {
    let ending = told.iter().position(|told| told.role == Role::Ending);
    let is_elsewhere = view.is_fighting() || game::describe::scene(view).is_some_and(|scene| scene.pressing);
    let from = ending.or((!is_elsewhere).then_some(0))?;
    let shown = told[from..].iter().filter(|told| matches!(told.role, Role::Ending | Role::Outcome));
    let lines: Vec<_> = shown.map(|told| told.text.as_str()).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

pub fn animate_command(taken: On<CommandTaken>, solo: Res<SoloGame>, mut maps: ResMut<MapViews>) {
    maps.fight.follow(&taken.events, &solo.game.campaign.view());
    maps.has_slept = taken.command == Command::Camp;
    maps.party_movement = PartyAnimation::of(&taken.events, taken.moved_from, solo.game.campaign.view().layout());
    maps.pinned = None;
}

pub fn update_panels(
    taken: On<CommandTaken>,
    solo: Res<SoloGame>,
    mut panels: ResMut<OpenPanels>,
    mut forms: ResMut<Forms>,
    mut journal_view: ResMut<JournalView>,
) {
    journal_view.turn_to(taken.journal_before);
    if let Command::Succeed(..) = taken.command {
        forms.newcomer = default();
    }
    panels.tray = panels.tray.and_then(|tray| tray.after(&taken.command, &solo.game.campaign.view()));
}

pub fn end_frame(ui: Res<RootUi>, frame: Res<PlayFrame>, mut solo: ResMut<SoloGame>) {
    if solo.revision != frame.revision_before {
        if let Some(hint) = frame.shown_hint {
            tutorial::mark_seen(ui.ctx(), hint);
        }
        // The autosave reports from its own thread, so a later frame must look for the result.
        ui.ctx().request_repaint_after_secs(0.5);
    }
    if let Some(news) = solo.autosaver.get().news() {
        solo.notice = Some(news);
    }
}
