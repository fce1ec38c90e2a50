//! The selected tool, and the tabs for drawing and stocking.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Pos2, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use strum::VariantArray;

use super::overlay::Overlay;
use crate::{
    art::{land::Land, landscape::Ground},
    content::{Content, Feature, Hazard, Id, Miles, Terrain, WayKind},
    english::{capitalised, counted},
    gui::{
        session::region_editor::RegionEditor,
        theme::{Face, GOLD, INSET, MUTED, PARCHMENT},
        widgets::{
            artwork,
            button::Button,
            fields::{buttons, column_width, pick, pick_or_none, text_line, toggle},
            forms::{caption, choice_buttons},
            input::is_pointed_at,
            pictures::icon,
            text::remark,
            tooltip::{tooltip, tooltip_title},
        },
    },
    region::{HexNumber, Procedure},
    workshop::travel::Route,
    worldgen::{Stock, StockKinds},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tool {
    Select,
    Brush,
    Fill,
    Picker,
    Way(WayKind),
    Erase,
    Site,
    Hazard,
    Label,
    Route,
    Area(bool),
    MovePicture,
    StretchPicture,
}

#[derive(Resource)]
pub struct Toolbox {
    pub tool: Tool,
    /// With no terrain, the brush removes hexes.
    pub terrain: Option<Id<Terrain>>,
    pub radius: u32,
    pub site: Id<Feature>,
    pub hazard: Option<Id<Hazard>>,
    /// This is the text of the next way or label.
    pub words: String,
    /// These are the hexes of the drag that is under way.
    pub stroke: Vec<HexNumber>,
    pub route: Option<(HexNumber, Option<Route>)>,
    /// This is the point of the picture that was last moved, on a page of radius 1.
    pub pin: Option<Pos2>,
    /// Stocking and encounter tables apply to these hexes.
    pub area: BTreeSet<HexNumber>,
    kinds: StockKinds,
}

impl Toolbox {
    pub fn new(content: &Content) -> Self {
        let kinds =
            Stock::VARIANTS.iter().copied().filter(|kind| !matches!(kind, Stock::Factions | Stock::Threat)).collect();
        let terrain = Some(content.generation.uplands.clone());
        let site = content.generation.home.clone();
        let hazard = Some(content.generation.flood.clone());
        Self {
            tool: Tool::Select,
            terrain,
            radius: 0,
            site,
            hazard,
            words: String::new(),
            stroke: Vec::new(),
            route: None,
            pin: None,
            area: BTreeSet::new(),
            kinds,
        }
    }
}

/// One of the region's own kinds may have been removed, or undone.
pub fn forget_what_is_gone(editor: Res<RegionEditor>, mut toolbox: ResMut<Toolbox>) {
    let content = editor.draft.content();
    if content.terrains.check(&toolbox.terrain).is_err() || !content.features.contains_key(&toolbox.site) {
        (toolbox.terrain, toolbox.site) = (Some(content.generation.uplands.clone()), content.generation.home.clone());
    }
}

const TOOLS: [(Tool, &str, &str, Key, &str); 13] = [
    (
        Tool::Select,
        "Select",
        "arrow-cursor",
        Key::V,
        "Click a hex to read it, or twice to edit it. Drag to move the map.",
    ),
    (Tool::Brush, "Brush", "paint-brush", Key::B, "Drag to paint. The right button moves the map."),
    (Tool::Fill, "Fill", "paint-bucket", Key::F, "Click to paint all of one terrain that touches."),
    (Tool::Picker, "Picker", "eyedropper", Key::I, "Click a hex to paint with its terrain."),
    (Tool::Way(WayKind::River), "River", "river", Key::Num1, "Drag through the hexes. Going back shortens it."),
    (Tool::Way(WayKind::Road), "Road", "road", Key::Num2, "Drag through the hexes. A road or a trail bridges water."),
    (Tool::Way(WayKind::Trail), "Trail", "trail", Key::Num3, "Drag through the hexes. Nobody gets lost on it."),
    (Tool::Way(WayKind::Border), "Border", "flying-flag", Key::Num4, "Drag through the hexes. It is only drawn."),
    (Tool::Erase, "Rub out", "broom", Key::E, "Drag along a way to rub it out, or click for all in a hex."),
    (Tool::Site, "Site", "village", Key::S, "Click to put one in a hex."),
    (Tool::Hazard, "Hazard", "falling-rocks", Key::H, "Click to put one in a hex."),
    (Tool::Label, "Label", "quill-ink", Key::L, "Click to put it on the map. With no words, it takes one off."),
    (Tool::Route, "Route", "path-distance", Key::R, "Click two hexes for the best way between them."),
];

fn palette(ui: &mut Ui, toolbox: &mut Toolbox, content: &Content) {
    let side = column_width(ui, 5);
    let terrains: Vec<_> = content.terrains.iter().map(Some).chain([None]).collect();
    for row in terrains.chunks(5) {
        ui.horizontal(|ui| {
            for terrain in row {
                let name = terrain.map_or("No hex".into(), |terrain| capitalised(&terrain.1.name));
                let (swatch, response) = ui.allocate_exact_size(vec2(side, side * 0.9), Sense::click());
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
                ui.painter().add(Shape::rect_filled(swatch, 5, INSET));
                match terrain {
                    Some((_, terrain)) => {
                        let land = Land::swatch(Ground::of(terrain, Default::default()), Default::default());
                        artwork::stand(&ui.painter_at(swatch), land, swatch.center(), side / 84.0)
                    }
                    None => icon(ui.painter(), "cancel", swatch.center(), 24.0, MUTED),
                }
                if toolbox.terrain.as_ref() == terrain.map(|terrain| terrain.0) {
                    ui.painter().rect_stroke(swatch, 5, Stroke::new(3.0, GOLD), StrokeKind::Middle);
                }
                if is_pointed_at(&response) {
                    tooltip(ui.ctx(), swatch, |ui| tooltip_title(ui, &name));
                }
                if response.clicked() {
                    toolbox.terrain = terrain.map(|terrain| terrain.0.clone());
                    toolbox.tool = if toolbox.tool == Tool::Fill { Tool::Fill } else { Tool::Brush };
                }
            }
        });
    }
}

fn brush_size(ui: &mut Ui, toolbox: &mut Toolbox) {
    choice_buttons(
        ui,
        4,
        30.0,
        &mut toolbox.radius,
        [(0, "1 hex"), (1, "3 wide"), (2, "5 wide"), (4, "9 wide")].map(|(radius, name)| (radius, name.into())),
    );
}

pub fn show_draw_tab(
    ui: &mut Ui,
    content: &Content,
    procedure: &Procedure,
    toolbox: &mut Toolbox,
    overlay: &mut Overlay,
) {
    let width = column_width(ui, 3);
    for row in TOOLS.chunks(3) {
        ui.horizontal(|ui| {
            for &(tool, title, emblem, key, _) in row {
                if (Button {
                    icon: Some(emblem),
                    key: Some(key),
                    highlighted: toolbox.tool == tool,
                    ..Button::new(title)
                })
                .pressed(ui, vec2(width, 34.0))
                {
                    toolbox.tool = tool;
                    toolbox.route = None;
                }
            }
        });
    }
    remark(ui, TOOLS.iter().find(|known| known.0 == toolbox.tool).map_or("", |known| known.4));
    match toolbox.tool {
        Tool::Way(_) => _ = text_line(ui, &mut toolbox.words, "Its name, if it has one"),
        Tool::Label => _ = text_line(ui, &mut toolbox.words, "The name of a wood, a range or a sea"),
        Tool::Site => pick(ui, &mut toolbox.site, &content.features),
        Tool::Hazard => pick_or_none(ui, "hazard", &mut toolbox.hazard, &content.hazards),
        Tool::Route => {
            overlay.pace(ui, &procedure.travel);
            match &toolbox.route {
                Some((_, Some(route))) => {
                    let hexes = counted(route.hexes.len() as u32 - 1, "hex", "hexes");
                    let days = f64::from(route.miles.0) / f64::from(overlay.a_day(&procedure.travel));
                    let distance = Miles(u32::from(procedure.hex_miles) * (route.hexes.len() as u32 - 1));
                    tooltip_title(ui, &format!("{hexes}, {distance}, {days:.1} days"));
                    remark(ui, &format!("It costs {} of travel.", procedure.travel.unit.counted(route.miles)));
                    for risk in &route.risks {
                        ui.label(Face::Prose.text(risk, 16.0, PARCHMENT));
                    }
                }
                Some((from, None)) => remark(ui, &format!("From {from} to…")),
                None => {}
            }
        }
        Tool::Erase => {}
        _ => {
            caption(
                ui,
                &toolbox
                    .terrain
                    .as_ref()
                    .map_or("No hex".into(), |terrain| capitalised(&content.terrains[terrain].name)),
            );
            palette(ui, toolbox, content);
            brush_size(ui, toolbox);
        }
    }
}

/// `if_none` is what an empty area stands for.
pub fn area_controls(ui: &mut Ui, toolbox: &mut Toolbox, if_none: &str) {
    caption(
        ui,
        &format!(
            "The area: {}",
            if toolbox.area.is_empty() { if_none.into() } else { counted(toolbox.area.len() as u32, "hex", "hexes") }
        ),
    );
    let brush = |title, adding| Button { highlighted: toolbox.tool == Tool::Area(adding), ..Button::new(title) };
    let [add, take, clear] = buttons(
        ui,
        [
            brush("Brush on", true),
            brush("Brush off", false),
            Button { disabled: toolbox.area.is_empty(), ..Button::new("Clear") },
        ],
    );
    if add || take {
        toolbox.tool = if toolbox.tool == Tool::Area(add) { Tool::Select } else { Tool::Area(add) };
    }
    if clear {
        toolbox.area.clear();
    }
    if matches!(toolbox.tool, Tool::Area(_)) {
        brush_size(ui, toolbox);
    }
}

pub fn show_stock_tab(ui: &mut Ui, editor: &mut RegionEditor, toolbox: &mut Toolbox) {
    remark(ui, "Stocking fills blank hexes. It never changes what you have written or locked.");
    area_controls(ui, toolbox, "the whole map");
    caption(ui, "With");
    let kinds = &mut toolbox.kinds;
    let width = column_width(ui, 2);
    for row in Stock::VARIANTS.chunks(2) {
        ui.horizontal(|ui| {
            for kind in row {
                if toggle(ui, &kind.to_string(), &mut kinds.contains(kind), width) && !kinds.remove(kind) {
                    kinds.insert(*kind);
                }
            }
        });
    }
    ui.add_space(6.0);
    let [stock, again] = buttons(
        ui,
        [
            Button { brief: "the blank hexes", highlighted: true, ..Button::new("Stock it") },
            Button { brief: "all that was rolled", ..Button::new("Roll it again") },
        ],
    );
    if stock || again {
        let before = editor.draft.region().keys.len() as u32;
        editor.draft.stock(&toolbox.area, kinds, again, crate::cli::fresh_seed());
        editor.notice = Some(format!(
            "Keyed: {}, where there were {before}.",
            counted(editor.draft.region().keys.len() as u32, "hex", "hexes")
        ));
    }
    if buttons(ui, [Button { brief: "in the whole map; settlements stay", ..Button::new("Clear all that was rolled") }])
        [0]
    {
        editor.draft.clear_rolled();
    }
    ui.add_space(6.0);
    let mut in_play = editor.draft.region().stock;
    if toggle(ui, "A solo game stocks the rest", &mut in_play, ui.available_width()) {
        editor.draft.edit_except_keys("the stocking", |region| region.stock = in_play);
    }
    remark(
        ui,
        "That is done afresh for each campaign, with factions and a threat. It is never done at the table or in print.",
    );
}
