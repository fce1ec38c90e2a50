//! Longer lists of commands that open over the map: spells and items, and the frame of all the others.

use bevy_egui::egui::{Align2, Area, Id, Key, Rect, ScrollArea, Ui, vec2};

use super::{
    Orders,
    actions::{DIGITS, command_button},
    desk::Desk,
    lore::{self, Topic},
    sheet::{self, Leaf},
    succession,
    town::{self, Door},
};
use crate::{
    english::capitalised,
    game::{Actor, ActorId, Command, Deed, Handling, View, Work},
    gui::look::{
        theme::{self, Face, MUTED},
        widgets::{Button, heading, remark},
    },
    journal::Journal,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tray {
    Spells,
    /// With the slot whose spell is being chosen, if any.
    Preparing(Option<(ActorId, usize)>),
    Items,
    /// In a fight: items, weapons, and the attacks that a click does not make.
    Moves,
    Doors,
    Character(ActorId, Leaf),
    Town(Door),
    Lore(Topic),
    Desk,
    Succession(ActorId),
}

/// What is half typed outlasts its tray.
#[derive(Default)]
pub struct Forms {
    pub desk: Desk,
    pub newcomer: succession::Form,
}

const ACROSS: usize = 3;

impl Tray {
    pub fn commands(self, view: &View) -> Vec<Command> {
        let belongs = |command: &Command| match self {
            Self::Spells => matches!(command, Command::Declare(_) | Command::Cast(..)) && view.acting().is_none(),

            Self::Items => matches!(command, Command::Handle(..)),
            Self::Moves => {
                matches!(command, Command::Handle(..) | Command::Deed(Deed::Attack(_) | Deed::Aim(_)))
                    && view.check(command).is_ok()
            }
            Self::Doors => {
                matches!(command, Command::Delve(Work::Go(_) | Work::Force(_) | Work::Pick(_) | Work::Wedge(..)))
            }
            _ => false,
        };
        let more = match self {
            Self::Moves => view.acting().map(|actor| weapons_to_draw(view, actor)).unwrap_or_default(),
            _ => Vec::new(),
        };
        view.offers().into_iter().map(|offer| offer.command).filter(belongs).chain(more).collect()
    }

    /// Its title, its second line and its icon, as a button.
    pub fn label(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Spells => ("Spells", "choose one", "spell-book"),
            Self::Preparing(_) => ("Preparing spells", "", "spell-book"),
            Self::Town(_) => ("In town", "", "shop"),
            Self::Lore(_) => ("What is known", "", "open-book"),
            Self::Desk => ("Tell your own story", "", "quill-ink"),
            Self::Succession(_) => ("A successor", "", "knight-banner"),
            Self::Doors => ("Doors", "", "wooden-door"),
            Self::Moves => ("Other moves", "", "knapsack"),
            Self::Items => ("Items", "", "health-potion"),
            Self::Character(..) => ("Gear", "", "knapsack"),
        }
    }

    /// What stays open once a command is taken.
    pub fn after(self, command: &Command, view: &View) -> Option<Self> {
        match command {
            Command::Aside(_) if view.prompt().is_none() => Some(self),
            _ if matches!(self, Self::Character(..) | Self::Town(_)) => {
                Some(self).filter(|_| view.prompt().is_none() && !view.is_over())
            }

            Command::Prepare(..) => Some(Self::Preparing(None)),
            _ => None,
        }
    }
}

fn weapons_to_draw(view: &View, actor: &Actor) -> Vec<Command> {
    let draws = actor
        .things()
        .iter()
        .flat_map(|thing| [Handling::Equip, Handling::OffHand].map(|hand| Command::Handle(thing.id, hand)));
    draws.filter(|draw| view.check(draw).is_ok()).collect()
}

pub fn show(
    ui: &Ui,
    area: Rect,
    (view, journal): (&View, &Journal),
    forms: &mut Forms,
    tray: &mut Option<Tray>,
    orders: &mut Orders,
) {
    let Some(open) = *tray else { return };
    if let Tray::Character(who, leaf) = open {
        return sheet::show(ui, area, view, (who, leaf), tray, orders);
    }
    let width = (area.width() - 50.0).min(760.0);
    // One with tabs hangs from the top, so that they stay under the pointer.
    let has_tabs = matches!(open, Tray::Town(_) | Tray::Lore(_));
    let pivot = if has_tabs { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let card = Area::new(Id::new(("tray", has_tabs)))
        .fade_in(false)
        .pivot(pivot)
        .fixed_pos(pivot.pos_in_rect(&area.shrink(6.0)));
    card.default_height(area.height()).show(ui.ctx(), |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(width);
            ui.horizontal(|ui| {
                match open {
                    Tray::Town(_) => heading(ui, &view.place(view.at())),
                    Tray::Succession(seat) if let Some(dead) = view.company.get(seat) => {
                        heading(ui, &format!("In place of {}", dead.name))
                    }
                    _ => heading(ui, open.label().0),
                }
                let other = match open {
                    Tray::Spells if view.prompt().is_none() => Some(("Prepare…", Tray::Preparing(None))),
                    Tray::Preparing(_) => Some(("Cast…", Tray::Spells)),
                    Tray::Town(_) => Some(("Sell…", Tray::Character(ActorId::Seat(1), Leaf::Gear(None)))),
                    _ => None,
                };
                ui.add_space(ui.available_width() - if other.is_some() { 176.0 } else { 70.0 });
                if let Some((_, other)) = other.filter(|(title, _)| Button::new(title).pressed(ui, vec2(100.0, 30.0))) {
                    *tray = Some(other);
                }
                let may_close = !matches!(open, Tray::Succession(_)) || view.prompt().is_none();
                if may_close && Button::new("Close").pressed(ui, vec2(64.0, 30.0)) {
                    *tray = None;
                }
            });
            match open {
                Tray::Town(door) => {
                    *tray = tray.map(|now| if now == open { Tray::Town(town::doors(ui, door)) } else { now })
                }
                Tray::Lore(topic) => *tray = tray.map(|_| Tray::Lore(lore::topics(ui, topic))),
                _ => {}
            }
            let tallest = (area.height() - if has_tabs { 130.0 } else { 90.0 }).min(720.0);
            ScrollArea::vertical().id_salt(format!("{open:?}")).max_height(tallest).min_scrolled_height(tallest).show(
                ui,
                |ui| match open {
                    Tray::Preparing(None) => {
                        for caster in view.company.living_party() {
                            slots(ui, view, caster, tray);
                        }
                    }
                    Tray::Preparing(Some((who, slot))) => {
                        remark(ui, "At dawn an unspent slot changes at once. Any other changes after the next sleep.");
                        let known =
                            view.company.get(who).map(|caster| view.choices_for_slot(caster, slot)).unwrap_or_default();
                        grid(
                            ui,
                            view,
                            &known
                                .into_iter()
                                .map(|spell| Command::Prepare(who, slot + 1, spell.clone()))
                                .collect::<Vec<_>>(),
                            orders,
                        );
                    }
                    Tray::Town(door) => town::show(ui, view, door, tray, orders),
                    Tray::Lore(topic) => lore::show(ui, view, journal, topic),
                    Tray::Desk => forms.desk.show(ui, view, orders),
                    Tray::Succession(seat) => succession::show(ui, view, seat, &mut forms.newcomer, orders),
                    _ => grid(ui, view, &open.commands(view), orders),
                },
            );
        });
    });
}

fn cell(ui: &Ui) -> bevy_egui::egui::Vec2 {
    vec2((ui.available_width() - 6.0 * ACROSS as f32) / ACROSS as f32, 46.0)
}

fn grid(ui: &mut Ui, view: &View, commands: &[Command], orders: &mut Orders) {
    if commands.is_empty() {
        remark(ui, "Nothing that is ready would be of use just now.");
    }
    keyed_grid(ui, view, commands, &mut DIGITS.into_iter(), orders);
}

pub fn keyed_grid(
    ui: &mut Ui,
    view: &View,
    commands: &[Command],
    keys: &mut dyn Iterator<Item = Key>,
    orders: &mut Orders,
) {
    let size = cell(ui);
    for row in commands.chunks(ACROSS) {
        ui.horizontal(|ui| {
            for command in row {
                command_button(ui, view, command, (keys.next(), false), size, orders);
            }
        });
    }
}

fn slots(ui: &mut Ui, view: &View, caster: &Actor, tray: &mut Option<Tray>) {
    let Some(sheet) =
        caster.sheet.filter(|sheet| sheet.slots.iter().any(|slot| view.content().spells[&slot.spell].level > 0))
    else {
        return;
    };
    ui.label(Face::SansBold.text(&**caster.name, 15.0, MUTED));
    let (size, spells) = (cell(ui), &view.content().spells);
    for row in sheet
        .slots
        .iter()
        .enumerate()
        .filter(|(_, slot)| spells[&slot.spell].level > 0)
        .collect::<Vec<_>>()
        .chunks(ACROSS)
    {
        ui.horizontal(|ui| {
            for &(index, slot) in row {
                let spell = &spells[&slot.spell];
                let state = slot.next.as_ref().map_or(if slot.spent { "spent" } else { "ready" }.into(), |next| {
                    format!("then {}", spells[next].name)
                });
                let (title, brief) = (capitalised(&spell.name), format!("level {} · {state}", spell.level));
                if (Button { brief: &brief, icon: Some(&spell.icon), ..Button::new(&title) }).pressed(ui, size) {
                    *tray = Some(Tray::Preparing(Some((caster.id, index))));
                }
            }
        });
    }
}
