//! Commands as buttons: the bar under the map, and the row that comes and goes above it.

use bevy_egui::egui::{Align2, Area, Id, Key, Order, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use super::{Orders, targeting};
use crate::{
    game::{Action, Approach, Command, Deed, Mode, Prompt, Task, View, Wares},
    gui::{
        look::widgets::{Button, explain, pressed, tip_title, tooltip},
        map::pointer::command_for,
    },
    region::{Direction, HexNumber},
};

pub const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const CURE_KEYS: [Key; 6] = [Key::H, Key::J, Key::U, Key::I, Key::O, Key::P];

fn icon_for<'a>(view: &View<'a>, command: &Command) -> &'a str {
    match command {
        Command::Task(Task::Navigate) | Command::FindWay => "compass",
        Command::Task(Task::Scout) => "spyglass",
        Command::Task(Task::Search) => "magnifying-glass",
        Command::Task(Task::Forage) => "mushrooms",
        Command::Task(Task::Hunt) | Command::Deed(Deed::Shoot(_)) => "bowman",
        Command::Task(Task::Track) => "footprint",
        Command::Camp => "campfire",
        Command::Rest => "night-sleep",
        Command::Travel(_) => "direction-signs",
        Command::Cross => "cliff-crossing",
        Command::Raid | Command::Fight => "crossed-swords",
        Command::Buy(Wares::Food) | Command::Approach(Approach::DropFood) => "meat",
        Command::Buy(Wares::Kit) | Command::Bind(_) | Command::Deed(Deed::Aid(_)) => "bandage-roll",
        Command::Buy(Wares::Shield) | Command::Endure | Command::Shields(_) => "round-shield",
        Command::Approach(Approach::Talk) => "conversation",
        Command::Approach(Approach::Bribe | Approach::DropCoin) => "two-coins",
        Command::Approach(Approach::Hide) => "hidden",
        Command::Approach(Approach::Evade) | Command::Retreat => "run",
        Command::Declare(spell) | Command::Cast(spell, _) => &view.content().spells[spell].icon,
        Command::Ready => "dice-twenty-faces-twenty",
        Command::Select(_) => "cycle",
        Command::Deed(Deed::Attack(_)) => "broadsword",
        Command::Deed(Deed::Pass) => "sands-of-time",
        Command::Splinter => "broken-shield",
        Command::Move(_)
        | Command::March
        | Command::Done
        | Command::Approach(Approach::Leave)
        | Command::Deed(Deed::Step(_) | Deed::Close(_)) => "walking-boot",
    }
}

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
    let brief = if refusal.is_some() { "" } else { &preview.brief };
    let button = Button {
        title: &preview.title,
        brief,
        icon: Some(icon_for(view, command)),
        key,
        disabled: refusal.is_some(),
        lit,
    };
    let response = button.show(ui, if size.x > 0.0 { size } else { vec2(button.natural_width(ui).min(260.0), size.y) });
    if response.hovered() {
        // Clear of the whole card, so as not to hide the other choices.
        let card = ui
            .ctx()
            .memory(|memory| memory.area_rect(ui.layer_id().id))
            .filter(|_| view.prompt().is_some() && ui.layer_id().order == Order::Middle);
        let subject = card.map_or(response.rect, |card| Rect::from_x_y_ranges(card.x_range(), response.rect.y_range()));
        tooltip(ui.ctx(), subject, |ui| {
            tip_title(ui, &preview.title);
            explain(ui, &preview, refusal.as_ref());
        });
    }
    if button.is_pressed(ui, &response) {
        orders.give(command.clone());
    }
}

pub fn bar(ui: &mut Ui, view: &View, orders: &mut Orders) {
    let choices = view.choices();
    let chosen = |wanted: fn(&Command) -> bool| choices.iter().filter(move |command| wanted(command)).cloned();
    let commands: Vec<_> = match view.prompt() {
        Some(Prompt::Declare) => [Command::Ready]
            .into_iter()
            .chain(chosen(|command| matches!(command, Command::Declare(_))))
            .chain([Command::Fight])
            .collect(),
        Some(Prompt::Act(who)) => {
            let others: Vec<_> = chosen(|command| matches!(command, Command::Select(_))).collect();
            let next =
                others.iter().find(|other| matches!(other, Command::Select(other) if other > who)).or(others.first());
            let suggested = targeting::suggestion(view).filter(|command| *command != Command::Deed(Deed::Pass));
            suggested
                .into_iter()
                .chain(next.cloned())
                .chain([Command::Deed(Deed::Pass), Command::Retreat, Command::Fight])
                .collect()
        }
        _ if view.mode() == Mode::Combat => Vec::new(),
        _ => Task::VARIANTS.iter().copied().map(Command::Task).chain([Command::Camp]).collect(),
    };
    let has_the_keys = matches!(view.prompt(), None | Some(Prompt::Declare | Prompt::Act(_)));
    let gaps = 5.0 * commands.len().saturating_sub(1) as f32;
    // In a fight the titles hold names, and need room in proportion.
    let share = |command: &Command| {
        if view.mode() == Mode::Combat { 12.0 + view.preview(command).title.chars().count().max(8) as f32 } else { 1.0 }
    };
    let unit = (ui.available_width() - gaps) / commands.iter().map(share).sum::<f32>();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (place, command) in commands.iter().enumerate() {
            // The same keys fight on and flee, however many buttons come before them.
            let key = match command {
                Command::Fight => Some(Key::Num0),
                Command::Retreat => Some(Key::Num9),
                Command::Deed(Deed::Pass) => Some(Key::Num8),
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
    if view.prompt().is_none() {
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

/// What the place or the moment allows, along the foot of the map.
pub fn occasional(ui: &Ui, area: Rect, view: &View, pinned: Option<HexNumber>, orders: &mut Orders) {
    if view.prompt().is_some() || view.is_over() {
        return;
    }
    let mut cure_keys = CURE_KEYS.into_iter();
    let offered = view
        .offers()
        .into_iter()
        .map(|offer| offer.command)
        .filter(|command| pinned.is_none() || !matches!(command, Command::Travel(_)));
    let unfinished = match view.journey().progress {
        Some((Action::Move(to), _)) => Some(Command::Move(view.layout().bearing(view.at(), to))),
        _ => None,
    };
    let buttons = pinned.map(Command::Travel).into_iter().chain(offered).filter_map(|command| {
        let (key, urgent) = match command {
            Command::Move(_) if Some(&command) == unfinished.as_ref() && view.miles_left().0 > 0 => {
                (Some(Key::G), true)
            }
            Command::FindWay => (Some(Key::F), true),
            Command::Cross => (Some(Key::X), true),
            Command::Raid => (Some(Key::R), true),
            Command::Travel(_) => (Some(Key::T), true),
            Command::Cast(..) => (cure_keys.next(), false),
            Command::Buy(Wares::Food) => (Some(Key::B), false),
            Command::Buy(Wares::Kit) => (Some(Key::K), false),
            Command::Buy(Wares::Shield) => (Some(Key::L), false),
            Command::Rest => (Some(Key::Num8), false),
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
            for (command, key, urgent) in buttons {
                command_button(ui, view, &command, (key, urgent), vec2(0.0, 44.0), orders);
            }
        });
    });
}
