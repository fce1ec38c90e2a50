//! Commands as buttons: the bar under the map, and the row that comes and goes above it.

use crate::gui::look::asking;
use crate::gui::look::input::{is_pointed_at, pressed};
use bevy_egui::egui::{Align2, Area, Id, Key, Order, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use super::{Orders, icons::icon_for, sheet::Leaf, targeting, town::Door, tray::Tray};
use crate::{
    game::{Action, ActorId, Approach, Command, Deed, Handling, Mode, Prompt, Refusal, Service, Task, View, Work},
    gui::{
        look::widgets::{Button, explain, tip_title, tooltip},
        map::pointer::command_for,
    },
    region::{Direction, HexNumber},
};

pub const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// With no width, as wide as its words. Pressing a refused one gets the reason as a notice.
pub fn command_button(
    ui: &mut Ui,
    view: &View,
    command: &Command,
    (key, lit): (Option<Key>, bool),
    size: Vec2,
    orders: &mut Orders,
) {
    let (preview, refusal) = (view.preview(command), view.check(command).err());
    // The odds of what cannot be done would only mislead.
    let brief = if refusal.as_ref().is_some_and(|refusal| !matches!(refusal, Refusal::TooPoor(_) | Refusal::Lacks(_))) {
        ""
    } else {
        &preview.brief
    };
    let brief = match *command {
        Command::Handle(thing, Handling::Equip | Handling::OffHand) if view.battle().is_some() => {
            view.known_item(thing).map_or("not yet known", |item| &item.name)
        }
        _ => brief,
    };
    let button = Button {
        title: &preview.title,
        brief,
        icon: Some(icon_for(view, command)),
        key,
        disabled: refusal.is_some(),
        lit,
    };
    let response = button.show(ui, if size.x > 0.0 { size } else { vec2(button.natural_width(ui).min(260.0), size.y) });
    if is_pointed_at(&response) {
        // Clear of the whole card, so as not to hide the other choices.
        let card = ui.ctx().memory(|memory| memory.area_rect(ui.layer_id().id)).filter(|_| {
            (view.prompt().is_some() || matches!(command, Command::Choose(_))) && ui.layer_id().order == Order::Middle
        });
        let subject = card.map_or(response.rect, |card| Rect::from_x_y_ranges(card.x_range(), response.rect.y_range()));
        tooltip(ui.ctx(), subject, |ui| {
            tip_title(ui, &preview.title);
            explain(ui, &preview, refusal.as_ref());
            matches!(command, Command::Choose(_)).then(|| asking::point_at(ui.ctx(), "scenes"));
        });
    }
    if button.is_pressed(ui, &response) {
        orders.give(command.clone());
    }
}

/// Opens a tray, or closes it.
pub(super) fn tray_button(ui: &mut Ui, wanted: Tray, key: Option<Key>, size: Vec2, tray: &mut Option<Tray>) {
    let (title, brief, icon) = wanted.label();
    let button = Button { brief, icon: Some(icon), key, lit: *tray == Some(wanted), ..Button::new(title) };
    if button.pressed(ui, if size.x > 0.0 { size } else { vec2(button.natural_width(ui), size.y) }) {
        *tray = Some(wanted).filter(|_| *tray != Some(wanted));
    }
}

/// The tasks and the camp, with no tray to open.
pub fn plain_bar(ui: &mut Ui, view: &View, orders: &mut Orders) {
    bar(ui, view, true, &mut None, orders);
}

/// A scene's card takes the number keys while it is up.
pub(super) fn bar(ui: &mut Ui, view: &View, no_scene: bool, tray: &mut Option<Tray>, orders: &mut Orders) {
    let choices = if view.mode() == Mode::Combat { view.choices() } else { Vec::new() };
    let chosen = |wanted: fn(&Command) -> bool| choices.iter().filter(move |command| wanted(command)).cloned();
    let commands: Vec<_> = match view.prompt() {
        Some(Prompt::Declare) => vec![Command::Ready, Command::Fight],
        Some(Prompt::Act(who)) => {
            let others: Vec<_> = chosen(|command| matches!(command, Command::Select(_))).collect();
            let next =
                others.iter().find(|other| matches!(other, Command::Select(other) if other > who)).or(others.first());
            let suggested = targeting::suggestion(view);
            let pass = Some(Command::Deed(Deed::Pass)).filter(|pass| suggested.as_ref() != Some(pass));
            let aimed = match suggested {
                Some(Command::Deed(Deed::Shoot(foe))) => Some(Command::Deed(Deed::Aim(foe))),
                _ => None,
            };
            let turning = chosen(|command| *command == Command::Deed(Deed::Turn))
                .find(|turning| Some(turning) != suggested.as_ref());
            suggested
                .into_iter()
                .chain(aimed)
                .chain(turning)
                .chain(next.cloned())
                .chain(pass)
                .chain([Command::Retreat, Command::Fight])
                .collect()
        }
        _ if view.mode() == Mode::Combat => Vec::new(),
        _ if view.is_below() => Command::BELOW.into(),
        _ => Task::VARIANTS.iter().copied().map(Command::Task).chain([Command::Camp]).collect(),
    };
    let declaring = view.prompt() == Some(&Prompt::Declare);
    let has_the_keys = no_scene
        && !view.is_over()
        && tray.is_none()
        && matches!(view.prompt(), None | Some(Prompt::Declare | Prompt::Act(_)));
    let gaps = 5.0 * commands.len().saturating_sub(1) as f32;
    // In a fight the titles hold names, and need room in proportion.
    let share = |command: &Command| {
        if view.mode() == Mode::Combat { 12.0 + view.preview(command).title.chars().count().max(8) as f32 } else { 1.0 }
    };
    let spells_width = if declaring { ui.available_width() / 3.0 } else { -5.0 };
    let unit = (ui.available_width() - gaps - spells_width - 5.0) / commands.iter().map(share).sum::<f32>();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (place, command) in commands.iter().enumerate() {
            if declaring && place == 1 {
                tray_button(ui, Tray::Spells, Some(Key::Num2).filter(|_| has_the_keys), vec2(spells_width, 50.0), tray);
            }
            // The same keys fight on and flee, however many buttons come before them.
            let key = match command {
                Command::Fight => Some(Key::Num0),
                Command::Retreat => Some(Key::Num9),
                Command::Deed(Deed::Pass) if place > 0 => Some(Key::Num8),
                Command::Select(_) => Some(Key::Num7),
                _ => DIGITS.get(place).copied(),
            };
            let due = *command == Command::Camp && (view.miles_left().0 == 0 || view.clock().watch().is_dark());
            let lit = due || view.mode() == Mode::Combat && place == 0;
            command_button(
                ui,
                view,
                command,
                (key.filter(|_| has_the_keys), lit),
                vec2(unit * share(command), 50.0),
                orders,
            );
        }
    });
    if view.prompt().is_none() && tray.is_none() && !view.is_below() {
        walk_by_keys(ui, view, orders);
    }
}

/// The keys lie as the six neighbours do.
fn walk_by_keys(ui: &Ui, view: &View, orders: &mut Orders) {
    use Direction::*;
    let keys: [(Key, &[Direction]); 8] = [
        (Key::Q, &[NorthWest]),
        (Key::W, &[North]),
        (Key::E, &[NorthEast]),
        (Key::A, &[West, SouthWest]),
        (Key::S, &[South]),
        (Key::D, &[East, SouthEast]),
        (Key::Z, &[SouthWest]),
        (Key::C, &[SouthEast]),
    ];
    for (_, ways) in keys.into_iter().filter(|&(key, _)| pressed(ui, key)) {
        let to = ways.iter().find_map(|&way| view.layout().neighbour(view.at(), way));
        orders.give(to.map_or(Command::Move(ways[0]), |to| command_for(view, to)));
    }
}

/// What the place or the moment allows, along the foot of the map. Says whether a scene that was put away is wanted back.
pub(super) fn occasional(
    ui: &Ui,
    area: Rect,
    view: &View,
    pinned: Option<HexNumber>,
    tray: &mut Option<Tray>,
    orders: &mut Orders,
) -> bool {
    if view.prompt().is_some() {
        return false;
    }

    let offered = view
        .offers()
        .into_iter()
        .map(|offer| offer.command)
        // A chosen route takes the room of these. Or the row could wrap, and put a button under the second click.
        .filter(|command| pinned.is_none() || !matches!(command, Command::Travel(_) | Command::Rest | Command::March));
    let unfinished = match view.journey().progress {
        Some((Action::Move(to), _)) => Some(Command::Move(view.layout().bearing(view.at(), to))),
        _ => None,
    };
    let buttons =
        pinned.filter(|_| !view.is_below()).map(Command::Travel).into_iter().chain(offered).filter_map(|command| {
            let (key, urgent) = match command {
                Command::Move(_) if Some(&command) == unfinished.as_ref() && view.miles_left().0 > 0 => {
                    (Some(Key::G), true)
                }
                Command::FindWay => (Some(Key::F), true),
                Command::Cross => (Some(Key::X), true),
                Command::Raid => (Some(Key::R), true),
                Command::Travel(_) => (Some(Key::T), true),
                Command::Treat(_) => (Some(Key::H), true),
                Command::Delve(Work::Enter) => (Some(Key::G), view.supplies.found.0 == 0),
                Command::Delve(Work::Loot) => (Some(Key::G), true),
                Command::Delve(Work::Disarm) => (Some(Key::X), true),
                Command::Delve(Work::Exit) => (Some(Key::T), false),
                Command::Delve(Work::Light(wanted)) => (Some(Key::L), wanted),
                Command::Ransom(_) if !matches!(view.check(&command), Err(Refusal::NoRansom)) => (Some(Key::P), true),
                Command::Rest if !view.is_below() => (Some(Key::Num8), false),
                Command::March => (Some(Key::Num9), false),
                _ => return None,
            };
            Some((command, key, urgent))
        });
    let mut buttons: Vec<_> = buttons.collect();
    buttons.sort_by_key(|(command, _, urgent)| (!urgent, matches!(command, Command::Rest | Command::March)));
    let row = Area::new(Id::new("occasional"))
        .fade_in(false)
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(area.left_bottom() + vec2(8.0, -8.0));
    row.show(ui.ctx(), |ui| {
        ui.set_max_width(area.width() - 16.0);
        ui.horizontal_wrapped(|ui| {
            view.company.seats().filter(|seat| seat.is_replaceable() && !view.is_below()).take(1).for_each(|seat| {
                urgent_button(
                    ui,
                    Tray::Succession(seat.id),
                    Key::N,
                    &format!("{} is {}", seat.name, seat.status()),
                    tray,
                )
            });
            if view.is_in_town() {
                let work = view.quests_on_offer().next().is_some();
                urgent_button(
                    ui,
                    Tray::Town(if work { Door::Inn } else { Door::Market }),
                    Key::B,
                    if work { "work is offered" } else { "inn and market" },
                    tray,
                );
                let restock = Command::Service(Service::Restock(10));
                (view.days_of_food() < 10).then(|| {
                    command_button(ui, view, &restock, (Some(Key::K), view.days_of_food() < 4), vec2(0.0, 44.0), orders)
                });
            }
            for (command, key, urgent) in buttons {
                command_button(ui, view, &command, (key, urgent), vec2(0.0, 44.0), orders);
            }
            if view.is_below() {
                tray_button(ui, Tray::Doors, Some(Key::B), vec2(0.0, 44.0), tray);
            }
            if view.company.able_party().any(|actor| actor.sheet.is_some_and(|sheet| !sheet.slots.is_empty())) {
                tray_button(ui, Tray::Spells, Some(Key::M), vec2(0.0, 44.0), tray);
            }
            let gear = Button {
                brief: if view.ground().is_empty() { "" } else { "some lies here" },
                icon: Some("knapsack"),
                key: Some(Key::I),
                lit: !view.ground().is_empty(),
                ..Button::new("Gear")
            };
            if gear.pressed(ui, vec2(gear.natural_width(ui), 44.0)) {
                *tray =
                    Some(Tray::Character(ActorId::Seat(1), Leaf::Gear(view.ground().first().map(|thing| thing.id))));
            }
            if !Tray::Items.commands(view).is_empty() {
                tray_button(ui, Tray::Items, Some(Key::U), vec2(0.0, 44.0), tray);
            }
            view.scene().is_some_and(|open| {
                let button = Button { icon: Some(open.icon), key: Some(Key::V), ..Button::new("Look again") };
                button.pressed(ui, vec2(button.natural_width(ui), 44.0))
            })
        })
        .inner
    })
    .inner
}

fn urgent_button(ui: &mut Ui, wanted: Tray, key: Key, brief: &str, tray: &mut Option<Tray>) {
    let (title, _, icon) = wanted.label();
    let button = Button {
        brief,
        icon: Some(icon),
        key: Some(key),
        lit: wanted != Tray::Town(Door::Market),
        ..Button::new(title)
    };
    if button.pressed(ui, vec2(button.natural_width(ui), 44.0)) {
        *tray = Some(wanted);
    }
}

/// Items and terms, in the corners of the banner over the field.
pub(super) fn in_a_fight(ui: &Ui, area: Rect, view: &View, tray: &mut Option<Tray>, orders: &mut Orders) {
    if !matches!(view.prompt(), Some(Prompt::Declare | Prompt::Act(_))) {
        return;
    }
    let corner = |pivot: Align2| {
        Area::new(Id::new(pivot)).fade_in(false).pivot(pivot).fixed_pos(pivot.pos_in_rect(&area.shrink(3.0)))
    };
    if !Tray::Moves.commands(view).is_empty() {
        corner(Align2::RIGHT_TOP)
            .show(ui.ctx(), |ui| tray_button(ui, Tray::Moves, Some(Key::Num6), vec2(140.0, 38.0), tray));
    }
    if view.battle().is_some_and(|battle| battle.terms().is_some()) {
        let pay = Command::Approach(Approach::Bribe);
        corner(Align2::LEFT_TOP)
            .show(ui.ctx(), |ui| command_button(ui, view, &pay, (None, true), vec2(122.0, 40.0), orders));
    }
}
