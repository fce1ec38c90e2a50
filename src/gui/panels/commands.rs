//! Buttons and keys that give the game a command.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Order, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use super::command_icons::icon_for;
use crate::{
    game::{
        Command, ItemAction, Refusal, SpellChoice, SpellPrice, StoryRefusal, Task, View, WildernessRefusal, describe,
    },
    gui::widgets::{
        button::Button,
        input::{bound_key_pressed, is_pointed_at},
        rule_links,
        text::command_details,
        tooltip::{tooltip, tooltip_title},
    },
    region::{Direction, HexNumber},
};

/// This holds the commands given in this frame. Solo play submits only the first.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PendingCommands(Vec<Command>);

/// A button that is lower than this has only its title.
const SINGLE_LINE_BELOW: f32 = 33.0;

pub const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// Gives a title that tells a command from its like, for a button that has no second line.
pub fn one_line_title(view: &View, command: &Command) -> String {
    let preview = describe::preview(view, command);
    let price = preview.figures.iter().find(|figure| figure.0 == "Price").map(|figure| &figure.1);
    let more = match *command {
        Command::Item(item, ItemAction::Equip | ItemAction::OffHand) => {
            view.known_item(item).map(|item| item.name.clone())
        }
        Command::Cast(_, whom) | Command::Item(_, ItemAction::Use(Some(whom))) => {
            view.actors.get(whom).map(|whom| whom.name.to_string())
        }
        Command::Declare(SpellChoice { price: Some(SpellPrice::Spell(_)), .. }) => {
            price.map(|price| format!("uses up {price}"))
        }
        _ => price.map(|price| format!("costs {price}")),
    };
    let more = more.filter(|more| !preview.title.contains(more));
    more.map_or(preview.title.clone(), |more| format!("{}: {more}", preview.title))
}

/// A width of zero fits the button to its text. A refused command can still be pressed, and its reason becomes a
/// notice.
pub fn command_button(
    ui: &mut Ui,
    view: &View,
    command: &Command,
    (key, highlighted): (Option<Key>, bool),
    size: Vec2,
    pending: &mut PendingCommands,
) {
    let preview = describe::preview(view, command);
    let refusal = view.check(command).err();
    // A refused command shows no odds, because they would mislead. One that the party cannot afford keeps its second
    // line.
    let brief = if refusal
        .as_ref()
        .is_some_and(|refusal| !matches!(refusal, Refusal::TooPoor(_) | Refusal::Story(StoryRefusal::Lacks(_))))
    {
        ""
    } else {
        &preview.brief
    };
    let brief = match *command {
        Command::Item(item, ItemAction::Equip | ItemAction::OffHand) if view.is_fighting() => {
            view.known_item(item).map_or("not yet known", |item| &item.name)
        }
        _ => brief,
    };
    let is_one_line = size.y < SINGLE_LINE_BELOW;
    let title = if is_one_line { one_line_title(view, command) } else { preview.title.clone() };
    let brief = if is_one_line { "" } else { brief };
    let button = Button {
        title: &title,
        brief,
        icon: Some(icon_for(view, command)),
        key,
        disabled: refusal.is_some(),
        highlighted,
    };
    let response = button.show(ui, if size.x > 0.0 { size } else { vec2(button.natural_width(ui).min(360.0), size.y) });
    if is_pointed_at(&response) {
        // The tooltip keeps clear of the whole card, so that it does not hide the other choices.
        let card = ui.ctx().memory(|memory| memory.area_rect(ui.layer_id().id)).filter(|_| {
            (view.question().is_some() || matches!(command, Command::Choose(_))) && ui.layer_id().order == Order::Middle
        });
        let subject = card.map_or(response.rect, |card| Rect::from_x_y_ranges(card.x_range(), response.rect.y_range()));
        tooltip(ui.ctx(), subject, |ui| {
            tooltip_title(ui, &preview.title);
            command_details(ui, &preview, refusal.as_ref());
            if matches!(command, Command::Choose(_)) {
                rule_links::point_at(ui.ctx(), "scenes");
            }
        });
    }
    if button.is_pressed(ui, &response) {
        pending.push(command.clone());
    }
}

/// Returns a move for a neighbouring hex, unless the party must camp first. Otherwise it returns a travel command.
pub fn move_command(view: &View, to: HexNumber) -> Command {
    let step = Command::Move(view.layout().bearing(view.at(), to));
    let adjacent = view.layout().distance(view.at(), to) == 1;
    // At the table, the GM says when the party camps.
    let must_camp =
        view.gm_table().is_none() && view.check(&step) == Err(Refusal::Wilderness(WildernessRefusal::NoMiles));
    if adjacent && !must_camp { step } else { Command::Travel(to) }
}

/// The keys are laid out on the keyboard as the six neighbours are on the map.
pub fn walk_by_keys(ui: &Ui, view: &View, pending: &mut PendingCommands) {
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
    for (_, ways) in keys.into_iter().filter(|&(key, _)| bound_key_pressed(ui, key)) {
        let to = ways.iter().find_map(|&way| view.layout().neighbour(view.at(), way));
        pending.push(to.map_or(Command::Move(ways[0]), |to| move_command(view, to)));
    }
}

pub fn wilderness_commands() -> Vec<Command> {
    Task::VARIANTS.iter().copied().map(Command::Task).chain([Command::Camp]).collect()
}

pub fn is_time_to_camp(view: &View) -> bool {
    view.miles_left().0 == 0 || view.is_night()
}
