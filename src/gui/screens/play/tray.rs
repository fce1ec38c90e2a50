//! The trays that can open over the map, one at a time.

use bevy_egui::egui::{Key, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::{
    game::{ActorId, Command, DungeonAction, ItemId, View},
    gui::widgets::button::Button,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tray {
    Spells,
    /// This holds the caster and the slot while a spell is being chosen for it.
    Preparing(Option<(ActorId, usize)>),
    Items,
    Doors,
    Works,
    Character(ActorId, SheetPage),
    Town(TownService),
    Lore(LoreTopic),
    StoryTools,
    /// It has the secret part of the GM's key.
    Key,
    Succession(ActorId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SheetPage {
    Numbers,
    Looks,
    Story,
    /// This holds the item that is being looked at.
    Gear(Option<ItemId>),
    Order,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum TownService {
    Inn,
    Market,
    Stables,
    Temple,
    Smith,
    Sage,
    /// This holds the pupil.
    Trainer(ActorId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum LoreTopic {
    Threat,
    Leads,
    Factions,
    People,
    Chronicle,
}

impl Tray {
    pub fn commands(self, view: &View) -> Vec<Command> {
        let belongs = |command: &Command| match self {
            Self::Spells => matches!(command, Command::Declare(_) | Command::Cast(..)) && view.acting().is_none(),

            Self::Items => matches!(command, Command::Item(..)),
            Self::Doors => {
                matches!(
                    command,
                    Command::Dungeon(
                        DungeonAction::Go(_)
                            | DungeonAction::Force(_)
                            | DungeonAction::Pick(_)
                            | DungeonAction::Wedge(..)
                    )
                )
            }
            _ => false,
        };
        let more = if self == Self::Works { view.all_works() } else { Vec::new() };
        view.offers().into_iter().map(|offer| offer.command).filter(belongs).chain(more).collect()
    }

    /// Returns the title, second line and icon of the tray's button.
    pub fn label(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Spells => ("Spells", "choose one", "spell-book"),
            Self::Preparing(_) => ("Preparing spells", "", "spell-book"),
            Self::Town(_) => ("In town", "", "shop"),
            Self::Lore(_) => ("What is known", "", "open-book"),
            Self::StoryTools => ("Tell your own story", "", "quill-ink"),
            Self::Key => ("The key", "the GM's own words", "open-book"),
            Self::Succession(_) => ("A successor", "", "knight-banner"),
            Self::Works => ("Build", "", "hammer-nails"),
            Self::Doors => ("Doors", "", "wooden-door"),
            Self::Items => ("Items", "", "health-potion"),
            Self::Character(..) => ("Gear", "", "knapsack"),
        }
    }

    /// Returns the tray that stays open once a command is taken.
    pub fn after(self, command: &Command, view: &View) -> Option<Self> {
        match command {
            Command::Solo(_) if view.question().is_none() => Some(self),
            _ if matches!(self, Self::Character(..) | Self::Town(_)) => {
                Some(self).filter(|_| view.question().is_none() && !view.is_over())
            }

            Command::Prepare(..) => Some(Self::Preparing(None)),
            _ => None,
        }
    }
}

pub(super) fn tray_button(ui: &mut Ui, wanted: Tray, key: Option<Key>, size: Vec2, tray: &mut Option<Tray>) {
    let (title, brief, icon) = wanted.label();
    let button = Button { brief, icon: Some(icon), key, highlighted: *tray == Some(wanted), ..Button::new(title) };
    if button.pressed(ui, if size.x > 0.0 { size } else { vec2(button.natural_width(ui), size.y) }) {
        *tray = Some(wanted).filter(|_| *tray != Some(wanted));
    }
}
