//! A game at the table: taking back, overruling, and what the players have been shown.

use std::path::Path;

use bevy_egui::egui::Ui;

use super::{Brush, controls, players::Shown};
use crate::{
    files::{self, AT_THE_TABLE, Autosaver, Moment, Opened, Playthrough},
    game::{Command, Event, Fiat, Overrule, Refusal, Setting},
    gui::{
        look::{
            fields::{button, buttons},
            forms::caption,
            widgets::{Button, remark},
        },
        play::journal::Reader,
        workshop::Workshop,
    },
    journal::Told,
    region::{HexNumber, RoomNumber},
};

const MOST_TAKEN_BACK: usize = 100;

/// A command, and all that is needed to play it again with other dice.
pub(super) struct Move {
    before: Moment,
    command: Command,
    given: Vec<Overrule>,
    pub events: Vec<Event>,
    pub told: Vec<Told>,
}

pub struct Sitting {
    pub game: Playthrough,
    pub shown: Shown,
    pub has_a_second_window: bool,
    pub(super) revision: u64,
    pub(super) moves: Vec<Move>,
    /// The players are shown nothing until the GM has typed in the dice.
    pub(super) has_own_dice: bool,
    pub(super) brush: Brush,
    pub(super) stroke: Vec<HexNumber>,
    pub(super) page: controls::Page,
    pub(super) shows_the_journal: bool,
    pub(super) reader: Reader,
    /// The hex, which of its sites, and the chosen room.
    pub(super) plan: Option<(HexNumber, usize, RoomNumber)>,
    autosaver: Autosaver,
}

impl Sitting {
    pub fn new(game: Playthrough, saves: &Path, opened_from: Option<&Path>) -> Self {
        Self {
            autosaver: Autosaver::start(saves, opened_from, &game.campaign.setting().region.name),
            shown: Shown::of(&game, 0),
            reader: Reader::new(game.journal.before_last_entry()),
            page: controls::Page::new(opened_from.is_none()),
            game,
            has_a_second_window: false,
            revision: 0,
            moves: Vec::new(),
            has_own_dice: false,
            brush: Brush::None,
            stroke: Vec::new(),
            shows_the_journal: false,
            plan: None,
        }
    }

    fn changed(&mut self, is_final: bool) {
        self.revision += 1;
        self.autosaver.save(&self.game);
        if is_final || !self.has_own_dice {
            self.show_the_players();
        }
    }

    pub(super) fn show_the_players(&mut self) {
        self.shown = Shown::of(&self.game, self.revision);
    }

    /// A moment that was never saved cannot be damaged.
    fn rewind(&mut self, moment: &Moment) {
        _ = self.game.go_back_to(moment);
        self.game.begin_a_new_record();
    }

    fn play(&mut self, before: Moment, command: Command, given: Vec<Overrule>) -> Result<(), Refusal> {
        let read_to = self.game.journal.bookmark();
        let (events, told) = self.game.submit_overruled(&command, &given)?;
        self.reader.turn_to(read_to);
        self.changed(
            self.shown.revision == self.revision && events.iter().all(|event| !matches!(event, Event::Roll { .. })),
        );
        self.moves.push(Move { before, command, given, events, told });
        Ok(())
    }

    pub(super) fn submit(&mut self, command: &Command) -> Result<(), Refusal> {
        // Dragging a number is one move.
        let is_more = |last: &mut Move| {
            matches!((&last.command, command), (Command::Decree(Fiat::Party(_)), Command::Decree(Fiat::Party(_))))
        };
        self.game.campaign.view().check(command)?;
        if let Some(last) = self.moves.pop_if(is_more) {
            self.rewind(&last.before);
        }
        self.moves.drain(..self.moves.len().saturating_sub(MOST_TAKEN_BACK));
        self.play(self.game.moment(), command.clone(), Vec::new()).inspect(|()| self.page.follow(command))
    }

    pub(super) fn overrule(&mut self, faces: Overrule) {
        let Some(Move { before, command, mut given, .. }) = self.moves.pop() else { return };
        self.rewind(&before);
        given.push(faces);
        // It was accepted from this same moment.
        _ = self.play(before, command, given);
    }

    pub(super) fn can_take_back(&self) -> bool {
        !self.moves.is_empty()
    }

    pub(super) fn take_back(&mut self) {
        if let Some(last) = self.moves.pop() {
            self.rewind(&last.before);
        }
        self.changed(true);
    }

    pub(super) fn news(&self) -> Option<String> {
        self.autosaver.news()
    }

    pub(super) fn failure(&self) -> Option<String> {
        self.autosaver.failure()
    }
}

impl Workshop {
    /// Moves the party onto the region as it now is.
    pub fn reseat(&mut self) {
        let (is_saved, Some(sitting)) = (!self.has_changes(), &mut self.sitting) else { return };
        if sitting.game.campaign.setting().region != *self.draft.region() {
            sitting.game.reseat(self.draft.region().clone(), self.draft.base());
            sitting.moves.clear();
        }
        // The file stands for the region only while it has all of it.
        sitting.game.region_file = self.files.region().filter(|_| is_saved).map(Path::to_owned);
        sitting.changed(true);
    }

    pub fn sit_down(&mut self) {
        if self.has_changes() && self.files.region().is_some() {
            self.save(false);
        }
        self.reseat();
        if let Some(sitting) = &self.sitting {
            self.selected = sitting.game.campaign.view().at();
        }
        self.is_at_the_table = true;
        self.frame_afresh();
    }
}

pub fn invitation(ui: &mut Ui, workshop: &mut Workshop) {
    remark(
        ui,
        "You run the wilderness for people with their own sheets and dice. Sixmile keeps the clock, the weather and the food, rolls what you let it, and shows the players their map in a second window.",
    );
    let is_under_way = workshop.sitting.is_some();
    let back = is_under_way
        && buttons(
            ui,
            [Button {
                brief: "on the map as it now is",
                icon: Some("knight-banner"),
                lit: true,
                ..Button::new("Back to the table")
            }],
        )[0];
    let new = buttons(
        ui,
        [Button {
            brief: "from home; it can then be moved",
            icon: Some("dice-twenty-faces-twenty"),
            lit: !is_under_way,
            ..Button::new("A new party")
        }],
    )[0];
    remark(
        ui,
        if workshop.files.region().is_some() {
            "The region is saved as you sit down."
        } else {
            "Save the region first, if you mean to edit it between games."
        },
    );
    let earlier: Vec<_> = ui.memory_mut(|memory| {
        memory
            .data
            .get_temp_mut_or_insert_with(ui.id().with(std::ptr::from_ref(workshop).addr()), || {
                files::saved_campaigns(&workshop.folders.saves)
                    .filter_map(|save| Some((save.summary.strip_suffix(AT_THE_TABLE)?.to_owned(), save.path)))
                    .take(8)
                    .collect::<Vec<_>>()
            })
            .clone()
    });
    if !earlier.is_empty() && !is_under_way {
        caption(ui, "Go on with a party, on this map");
    }
    let chosen = earlier.into_iter().filter(|(summary, _)| !is_under_way && button(ui, summary)).last();
    match chosen.map(|(_, path)| (files::open(&path, workshop.draft.base()), path)) {
        Some((Ok(Opened::Save(game)), path)) => {
            // Another region's party goes on in a save of its own, and its old one is left as it was.
            let is_its_own = game.campaign.setting().region.name == workshop.draft.region().name;
            workshop.sitting = Some(Sitting::new(*game, &workshop.folders.saves, is_its_own.then_some(&path)));
        }
        Some((Err(error), _)) => return workshop.notice = Some(error.to_string()),
        _ if new => {
            workshop.sitting = Some(Sitting::new(
                Playthrough::at_the_table(Setting::new(
                    workshop.draft.region().clone(),
                    workshop.draft.base(),
                    crate::cli::fresh_seed(),
                )),
                &workshop.folders.saves,
                None,
            ))
        }
        _ if back => {}
        _ => return,
    }
    workshop.sit_down();
    ui.ctx().request_repaint();
}
