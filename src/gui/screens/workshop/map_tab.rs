//! The map as a whole: its name, its edges, its numbers, and the picture under it.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::tools::{Tool, Toolbox};
use crate::{
    content::Season,
    english::capitalised,
    gui::{
        session::region_editor::RegionEditor,
        widgets::{
            button::Button,
            fields::{button, labelled, parsed_field, text_area, text_line, toggle},
            file_paths::{FileDialogKind, path_line},
            forms::{caption, choice_buttons},
            text::remark,
        },
    },
    region::{HexNumber, Numbering, Orientation, Parity},
};

#[derive(Resource, Default)]
pub struct MapTab {
    picture_path: String,
}

fn edges(ui: &mut Ui, editor: &mut RegionEditor, toolbox: &Toolbox) {
    let ground = &editor.draft.region().ground;
    let content = editor.draft.content();
    let mut corners @ [first, last] = [ground.origin(), ground.far_corner()];
    let land = toolbox.terrain.clone().unwrap_or(content.rules.finds.plain_land.clone());
    caption(ui, &format!("{} × {} hexes, {first} to {last}", ground.size().0, ground.size().1));
    let [top_left, bottom_right] = &mut corners;
    for (name, edge, outward) in [
        ("North", &mut top_left.row, -1),
        ("South", &mut bottom_right.row, 1),
        ("West", &mut top_left.column, -1),
        ("East", &mut bottom_right.column, 1),
    ] {
        let [grow, crop] =
            labelled(ui, name, |ui| ["Grow", "Crop"].map(|verb| Button::new(verb).pressed(ui, [86.0, 28.0].into())));
        *edge += outward * (i32::from(grow) - i32::from(crop));
    }
    remark(ui, &format!("No hex changes its number. New ones are {}, as the brush is.", content.terrains[&land].name));
    let mut origin = first;
    parsed_field(ui, "Number the first hex", &mut origin);
    if corners != [first, last] || origin != first {
        let outcome = if origin == first { editor.draft.resize(corners, &land) } else { editor.draft.renumber(origin) };
        editor.report(outcome);
        editor.is_framed &= origin == first;
    }
}

/// Returns whether the picture could be read.
pub fn lay_picture(path: &Path, editor: &mut RegionEditor, toolbox: &mut Toolbox) -> bool {
    let outcome = editor.draft.lay_picture(path);
    let is_laid = outcome.is_ok();
    editor.files.sources.push(path.into());
    editor.report(outcome);
    if is_laid {
        toolbox.tool = Tool::MovePicture;
    }
    is_laid
}

fn picture(ui: &mut Ui, editor: &mut RegionEditor, tab: &mut MapTab, toolbox: &mut Toolbox) {
    caption(ui, "A picture under the grid");
    let Some(mut is_the_map) = editor.draft.region().picture.as_ref().map(|picture| picture.is_the_map) else {
        let path = path_line(ui, &mut tab.picture_path, "A PNG or a JPEG", "Lay it", FileDialogKind::Open);
        if let Some(path) = path {
            lay_picture(&path, editor, toolbox);
        }
        return;
    };
    remark(
        ui,
        "Move the middle of one of its hexes onto the grid. Then stretch: drag a far one into place, and the first stays put.",
    );
    choice_buttons(
        ui,
        2,
        30.0,
        &mut toolbox.tool,
        [(Tool::MovePicture, "Move".into()), (Tool::StretchPicture, "Stretch".into())],
    );
    let changed = toggle(ui, "It is the map, in play and print", &mut is_the_map, ui.available_width());
    if is_the_map {
        remark(ui, "Players see whatever is drawn on it. Paint the terrain beneath too, for the rules.");
    }
    let removed = button(ui, "Take the picture away");
    if changed || removed {
        editor.draft.edit_except_keys("the picture", |region| {
            region.picture = region
                .picture
                .take()
                .filter(|_| !removed)
                .map(|picture| crate::region::Picture { is_the_map, ..picture })
        });
    }
}

pub fn show(ui: &mut Ui, editor: &mut RegionEditor, tab: &mut MapTab, toolbox: &mut Toolbox) {
    let region = editor.draft.region();
    let mut name = region.name.clone();
    let mut about = region.about.clone();
    let mut season = region.season;
    let mut layout = region.layout;
    let mut numbering = region.numbering;
    let mut changed = text_line(ui, &mut name, "The region's name").changed();
    picture(ui, editor, tab, toolbox);
    edges(ui, editor, toolbox);
    changed |= choice_buttons(
        ui,
        2,
        28.0,
        &mut layout.orientation,
        [(Orientation::Flat, "Flat tops".into()), (Orientation::Pointy, "Pointy tops".into())],
    );
    let shifted = if layout.orientation == Orientation::Flat { "lower" } else { "to the right" };
    changed |= choice_buttons(
        ui,
        2,
        28.0,
        &mut layout.shifted,
        [Parity::Even, Parity::Odd].map(|parity| (parity, format!("{parity:?} {shifted}"))),
    );
    caption(ui, "Hex numbers are shown as");
    let styles = Numbering::VARIANTS.iter().map(|&style| (style, style.show(HexNumber::new(3, 4))));
    changed |= choice_buttons(ui, 4, 28.0, &mut numbering, styles);
    caption(ui, "A campaign begins in");
    changed |= choice_buttons(
        ui,
        2,
        28.0,
        &mut season,
        Season::VARIANTS.iter().map(|&season| (season, capitalised(&season.to_string()))),
    );
    changed |= text_area(ui, &mut about, "What everyone knows of the region").changed();
    if changed {
        editor.draft.edit_except_keys("the map", |region| {
            region.name = name;
            region.about = about;
            region.season = season;
            region.layout = layout;
            region.numbering = numbering;
        });
    }
}
