//! Text fields, tick boxes and searchable lists.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use bevy_egui::egui::{
    Align, Context, Id, Key, Layout, Popup, PopupCloseBehavior, Response, ScrollArea, TextEdit, Ui, emath::Numeric,
    vec2,
};

use super::{button::Button, forms::number};
use crate::{
    content::{Catalog, Id as ContentId},
    english::capitalised,
    gui::theme::{self, ALERT, FAINT, Face, MUTED, PARCHMENT},
};

const ROW: f32 = 30.0;

fn field<'t>(edit: TextEdit<'t>, hint: &str) -> TextEdit<'t> {
    edit.id_salt(hint)
        .hint_text(Face::Italic.text(hint, 16.0, FAINT))
        .font(Face::Prose.at(16.0))
        .margin(5)
        .desired_width(f32::INFINITY)
}

pub fn text_line(ui: &mut Ui, text: &mut String, hint: &str) -> Response {
    ui.add(field(TextEdit::singleline(text), hint))
}

pub fn text_area(ui: &mut Ui, text: &mut String, hint: &str) -> Response {
    ui.add(field(TextEdit::multiline(text), hint).desired_rows(2))
}

/// Empty text stands for `None`.
pub fn edit_optional<R>(value: &mut Option<String>, edit: impl FnOnce(&mut String) -> R) {
    let mut text = value.take().unwrap_or_default();
    edit(&mut text);
    *value = Some(text).filter(|text| !text.is_empty());
}

/// This holds the field that is being typed in, the name that it had, and the name that it has now.
#[derive(Clone)]
struct Renaming(Id, String, String);

/// A change to the name is reported by `finished_renaming`.
pub fn name_line(ui: &mut Ui, name: &mut String, hint: &str) {
    let before = name.clone();
    let response = text_line(ui, name, hint);
    if response.changed() {
        let earlier = ui.data(|data| data.get_temp::<Renaming>(Id::NULL)).filter(|earlier| earlier.0 == response.id);
        renamed(ui.ctx(), response.id, earlier.map_or(before, |earlier| earlier.1), name);
    }
}

pub fn renamed(ctx: &Context, field: Id, old: String, new: &str) {
    ctx.data_mut(|data| _ = data.insert_temp(Id::NULL, Renaming(field, old, new.into())));
}

pub fn finished_renaming(ctx: &Context) -> Option<(String, String)> {
    let Renaming(_, old, new) = ctx
        .data(|data| data.get_temp::<Renaming>(Id::NULL))
        .filter(|renaming| ctx.memory(|memory| !memory.has_focus(renaming.0)))?;
    ctx.data_mut(|data| data.remove::<Renaming>(Id::NULL));
    Some((old, new))
}

pub fn labelled<R>(ui: &mut Ui, name: &str, value: impl FnOnce(&mut Ui) -> R) -> R {
    ui.horizontal(|ui| {
        ui.set_min_height(ROW);
        ui.label(Face::SansBold.text(name, 15.0, MUTED));
        ui.push_id(name, |ui| ui.with_layout(Layout::right_to_left(Align::Center), value).inner).inner
    })
    .inner
}

pub fn number_field<T: Numeric>(ui: &mut Ui, name: &str, value: &mut T, range: RangeInclusive<T>) -> bool {
    labelled(ui, name, |ui| number(ui, value, range, 72.0))
}

/// The value changes when the typing is done. Text that cannot be read stays in the field. Returns whether it is valid.
pub fn parsed_field<T: FromStr<Err: Display> + ToString>(ui: &mut Ui, name: &str, value: &mut T) -> bool {
    let fault = labelled(ui, name, |ui| {
        let mut typed = ui.data(|data| data.get_temp(ui.id())).unwrap_or_else(|| value.to_string());
        let colour = if typed.trim().parse::<T>().is_ok() { PARCHMENT } else { ALERT };
        let response = ui.add(TextEdit::singleline(&mut typed).text_color(colour).margin(5).desired_width(124.0));
        let read = typed.trim().parse();
        let fault = read.as_ref().err().filter(|_| !typed.trim().is_empty()).map(ToString::to_string);
        if response.has_focus() || fault.is_some() {
            ui.data_mut(|data| data.insert_temp(ui.id(), typed));
        } else if ui.data_mut(|data| data.remove_temp::<String>(ui.id())).is_some()
            && let Ok(read) = read
        {
            *value = read;
        }
        fault.map(|fault| (fault, response.has_focus()))
    });
    if let Some((cause, false)) = &fault {
        let text = format!("{}. It is still {}.", capitalised(cause), value.to_string());
        ui.label(Face::SansBold.text(text, 14.0, ALERT));
    }
    fault.is_none()
}

pub fn toggle(ui: &mut Ui, title: &str, value: &mut bool, width: f32) -> bool {
    let pressed = Button {
        icon: Some(if *value { "check-mark" } else { "empty-box" }),
        highlighted: *value,
        ..Button::new(title)
    }
    .pressed(ui, vec2(width, ROW));
    *value ^= pressed;
    pressed
}

/// The buttons share the whole width. Returns which were pressed.
pub fn buttons<const N: usize>(ui: &mut Ui, all: [Button; N]) -> [bool; N] {
    let width = column_width(ui, N);
    ui.horizontal(|ui| {
        all.map(|button| button.pressed(ui, vec2(width, if button.brief.is_empty() { ROW + 2.0 } else { 46.0 })))
    })
    .inner
}

pub fn button(ui: &mut Ui, title: &str) -> bool {
    buttons(ui, [Button::new(title)])[0]
}

pub fn column_width(ui: &Ui, across: usize) -> f32 {
    (ui.available_width() + ui.spacing().item_spacing.x) / across as f32 - ui.spacing().item_spacing.x - 0.1
}

/// The button opens a list with a search. Each choice has a name, and perhaps an icon.
pub fn search_menu<'c, T>(
    ui: &mut Ui,
    opener: Button,
    choices: impl IntoIterator<Item = (T, &'c str, Option<&'c str>)>,
) -> Option<T> {
    let response = opener.show(ui, vec2(ui.available_width(), ROW));
    let popup = Popup::menu(&response)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .frame(theme::card().inner_margin(8));
    let list = |ui: &mut Ui| {
        ui.set_width(250.0);
        let mut sought: String =
            ui.data(|data| data.get_temp(response.id)).filter(|_| !response.clicked()).unwrap_or_default();
        let search = text_line(ui, &mut sought, "Type to search");
        if !search.has_focus() && !search.lost_focus() {
            search.request_focus();
        }
        let mut first = ui.input(|input| input.key_pressed(Key::Enter));
        let mut found: Vec<_> = choices
            .into_iter()
            .filter(|choice| choice.1.to_lowercase().contains(&sought.trim().to_lowercase()))
            .collect();
        found.sort_by_key(|choice| if sought.is_empty() { 0 } else { choice.1.len() });
        ui.data_mut(|data| _ = data.insert_temp(response.id, sought));
        let rows =
            ScrollArea::vertical().auto_shrink(false).max_height(280.0).min_scrolled_height(280.0).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                found
                    .into_iter()
                    .filter(|(_, name, icon)| {
                        Button { icon: *icon, ..Button::new(&capitalised(name)) }.pressed(ui, vec2(242.0, ROW))
                            | std::mem::take(&mut first)
                    })
                    .last()
            });
        rows.inner.map(|choice| choice.0).inspect(|_| ui.close())
    };
    popup.show(list)?.inner
}

/// Anything with a name and an icon can be picked from a list.
pub trait Listed {
    fn listing(&self) -> (&str, Option<&str>);
}

macro_rules! listed {
    ($($kind:ident),*) => {$(
        impl Listed for crate::content::$kind { fn listing(&self) -> (&str, Option<&str>) { (&self.name, Some(&self.icon)) } }
    )*};
}
listed!(Creature, Feature, Hazard, Item, Trap, Chamber, Weather);

impl Listed for crate::content::Terrain {
    fn listing(&self) -> (&str, Option<&str>) {
        (&self.name, None)
    }
}

pub fn listings<T: Listed>(catalog: &Catalog<T>) -> impl Iterator<Item = (ContentId<T>, &str, Option<&str>)> {
    catalog.iter().map(|(id, entry)| (id.clone(), entry.listing().0, entry.listing().1))
}

pub fn pick<T: Listed>(ui: &mut Ui, value: &mut ContentId<T>, catalog: &Catalog<T>) {
    let (name, icon) = catalog[&*value].listing();
    if let Some(chosen) = search_menu(ui, Button { icon, ..Button::new(&capitalised(name)) }, listings(catalog)) {
        *value = chosen;
    }
}

/// `what` is the noun for the button's title, such as "lair" in "No lair" and "Lair: wolf".
pub fn pick_or_none<T: Listed>(ui: &mut Ui, what: &str, value: &mut Option<ContentId<T>>, catalog: &Catalog<T>) {
    let now = value.as_ref().map(|id| catalog[id].listing());
    let none = format!("No {what}");
    let title = now.map_or(none.clone(), |now| format!("{}: {}", capitalised(what), now.0));
    let choices = [(None, none.as_str(), None)]
        .into_iter()
        .chain(listings(catalog).map(|(id, name, icon)| (Some(id), name, icon)));
    if let Some(chosen) = search_menu(ui, Button { icon: now.and_then(|now| now.1), ..Button::new(&title) }, choices) {
        *value = chosen;
    }
}

/// Its labels are level with its fields, which `horizontal` does only for those after the first field.
pub fn field_row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), Layout::left_to_right(Align::Center), contents).inner
}
