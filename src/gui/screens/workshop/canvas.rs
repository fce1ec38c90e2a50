//! The workshop's map, and what the selected tool does to it.

use bevy::prelude::*;
use bevy_egui::egui::{CentralPanel, Painter, PointerButton, Pos2, Response, Sense, Stroke, Ui, Vec2};

use super::{
    hex_panel::Inspector,
    overlay::{self, Overlay},
    playtest::PlaytestTab,
    tab::Tab,
    tools::{Tool, Toolbox},
};
use crate::art::page::Page;
use crate::art::ways;
use crate::atlas::map::badge;
use crate::english::abridged_list;
use crate::english::capitalised;
use crate::gui::frame::RootUi;
use crate::gui::map::region_layer;
use crate::gui::map::stroke::hexes_dragged_over;
use crate::gui::map::zoom_buttons::zoom_buttons;
use crate::gui::panels::cards::notice;
use crate::gui::screen::Screen;
use crate::gui::session::region_editor::RegionEditor;
use crate::gui::theme::BLUE;
use crate::gui::theme::INK;
use crate::gui::theme::PARCHMENT;
use crate::gui::theme::RED;
use crate::gui::widgets::marks::paint;
use crate::region::HexNumber;
use crate::region::Site;
use crate::region::Way;
use crate::workshop::Draft;
use crate::workshop::travel::Route;

fn spared_hexes_notice(spared: &[HexNumber], draft: &Draft) -> Option<String> {
    let names = abridged_list(spared.iter().map(|&at| draft.region().called(at, draft.content())));
    let verb = if spared.len() == 1 { "is" } else { "are" };
    let advice = "To paint over home, a site or anything written, first move or clear it.";
    (!spared.is_empty()).then(|| format!("{} {verb} left on dry land.\n{advice}", capitalised(&names)))
}

fn continue_stroke(editor: &mut RegionEditor, toolbox: &mut Toolbox, hexes: Vec<HexNumber>) {
    let layout = editor.draft.region().layout;
    let radius = toolbox.radius;
    let covered = hexes.iter().flat_map(|&at| layout.within(at, radius));
    match toolbox.tool {
        Tool::Brush => {
            let spared = editor.draft.paint(covered, toolbox.terrain.as_ref());
            editor.notice = spared_hexes_notice(&spared, &editor.draft).or(editor.notice.take());
        }
        Tool::Area(true) => toolbox.area.extend(covered.filter(|&at| editor.draft.region().ground.get(at).is_some())),
        Tool::Area(false) => {
            for at in covered {
                toolbox.area.remove(&at);
            }
        }
        _ => {}
    }
    for at in hexes {
        let stroke = &mut toolbox.stroke;
        // Dragging back removes the last hex of the stroke. A hex whose corner was only clipped is also removed.
        let is_redundant = stroke.iter().nth_back(1).is_some_and(|&before| layout.distance(before, at) <= 1);
        stroke.truncate(stroke.len() - usize::from(is_redundant));
        stroke.extend(Some(at).filter(|at| stroke.last() != Some(at)));
    }
}

fn end_stroke(editor: &mut RegionEditor, toolbox: &mut Toolbox) {
    let hexes = std::mem::take(&mut toolbox.stroke);
    match toolbox.tool {
        Tool::Way(kind) if hexes.len() > 1 => editor.draft.add_ways([Way {
            kind,
            name: Some(std::mem::take(&mut toolbox.words)).filter(|name| !name.is_empty()),
            hexes,
        }]),
        Tool::Erase if !hexes.is_empty() => editor.draft.erase_ways(&hexes),
        _ => {}
    }
}

fn click(editor: &mut RegionEditor, toolbox: &mut Toolbox, at: HexNumber) {
    let draft = &mut editor.draft;
    let content = draft.content().clone();
    match toolbox.tool {
        Tool::Fill => editor.notice = spared_hexes_notice(&draft.fill(at, toolbox.terrain.as_ref()), draft),
        Tool::Picker => {
            toolbox.terrain = draft.region().ground.get(at).cloned();
            toolbox.tool = Tool::Brush;
        }
        Tool::Site => draft.edit_hex(at, |key| key.add(Site::new(toolbox.site.clone(), None))),
        Tool::Hazard => draft.edit_hex(at, |key| key.hazard = toolbox.hazard.clone()),
        Tool::Label => draft
            .edit_except_keys("labelling", |region| _ = region.labels.insert(at, std::mem::take(&mut toolbox.words))),
        Tool::Route => match toolbox.route.take() {
            Some((from, None)) => match Route::between(from, at, draft.region(), &content) {
                None => editor.notice = Some(format!("There is no way on foot from {from} to {at}.")),
                route => toolbox.route = Some((from, route)),
            },
            _ => toolbox.route = Some((at, None)),
        },
        _ => {}
    }
    if editor.draft.region().ground.get(at).is_some()
        && matches!(toolbox.tool, Tool::Select | Tool::Site | Tool::Hazard)
    {
        editor.selected = at;
    }
}

/// Stretching the picture keeps the point that was last dragged fixed.
fn drag_picture(editor: &mut RegionEditor, toolbox: &mut Toolbox, response: &Response) {
    let page = editor.camera.page();
    let unit = Page::new(editor.draft.region().layout, Pos2::ZERO, 1.0);
    let Some(now) = response
        .interact_pointer_pos()
        .filter(|_| response.dragged_by(PointerButton::Primary))
        .map(|pointer| ((pointer - page.origin()) / page.radius()).to_pos2())
    else {
        return;
    };
    let moved = response.drag_delta() / page.radius();
    let pin = toolbox.pin.filter(|_| toolbox.tool == Tool::StretchPicture);
    toolbox.pin = pin.or(Some(now));
    editor.draft.edit_except_keys("aligning the picture", |region| {
        if let Some(picture) = &mut region.picture {
            let frame = unit.frame_of(picture);
            let shift = if pin.is_some() { Vec2::ZERO } else { moved };
            let pin = pin.unwrap_or(now);
            // A drag close to the pin is ignored, because a small movement there would stretch the picture greatly.
            let factor = Vec2::from([0, 1].map(|axis| {
                Some((now - moved - pin)[axis])
                    .filter(|arm| arm.abs() > 1.5 && shift == Vec2::ZERO)
                    .map_or(1.0, |arm| (1.0 + moved[axis] / arm).max(0.2))
            }));
            picture.corner = (pin + (frame.min - pin) * factor + shift - unit.place(HexNumber::new(0, 0)))
                .clamp(Vec2::splat(-9e4), Vec2::splat(9e4))
                .into();
            picture.size = (frame.size() * factor).clamp(Vec2::splat(0.5), Vec2::splat(9999.0)).into();
        }
    });
}

fn draw_tool_preview(
    editor: &RegionEditor,
    toolbox: &Toolbox,
    painter: &Painter,
    page: &Page,
    hovered: Option<HexNumber>,
) {
    let region = editor.draft.region();
    let along = |hexes: &[HexNumber]| hexes.iter().map(|&at| page.place(at)).collect::<Vec<_>>();
    match (toolbox.tool, &toolbox.route) {
        (Tool::Way(wanted), _) if toolbox.stroke.len() > 1 => {
            paint(painter, ways::sample(wanted, along(&toolbox.stroke), editor.camera.zoom), Default::default())
        }
        (Tool::Erase, _) => _ = painter.line(along(&toolbox.stroke), Stroke::new(12.0, PARCHMENT)),
        (Tool::Route, Some((from, route))) => {
            region_layer::outline(painter, page, *from, 3.0, RED);
            for (route, pen) in route.iter().flat_map(|route| [(7.0, PARCHMENT), (3.5, RED)].map(|pen| (route, pen))) {
                painter.line(along(&route.hexes), pen);
            }
        }
        (Tool::StretchPicture, _) => {
            if let Some(pin) = toolbox.pin {
                _ = painter.circle(
                    page.origin() + pin.to_vec2() * page.radius(),
                    6.0,
                    RED,
                    Stroke::new(2.0, PARCHMENT),
                );
            }
        }
        _ => {}
    }
    let radius = if matches!(toolbox.tool, Tool::Brush | Tool::Area(_)) { toolbox.radius } else { 0 };
    for at in hovered
        .into_iter()
        .flat_map(|at| region.layout.within(at, radius))
        .filter(|&at| region.ground.index(at).is_some())
    {
        region_layer::outline(painter, page, at, 1.5, INK);
    }
}

pub fn show_canvas(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<RegionEditor>,
    mut toolbox: ResMut<Toolbox>,
    mut inspector: ResMut<Inspector>,
    mut overlay: ResMut<Overlay>,
    tab: Res<Tab>,
    playtest: Res<PlaytestTab>,
) {
    CentralPanel::no_frame().show(&mut ui, |ui| {
        let area = ui.max_rect();
        let heat_map = (*tab == Tab::Test).then_some(&*playtest);
        canvas(ui, &mut editor, &mut toolbox, &mut inspector, &mut overlay, heat_map);
        notice(ui, area, editor.notice.clone().or(editor.files.failure()).as_deref());
    });
}

fn canvas(
    ui: &mut Ui,
    editor: &mut RegionEditor,
    toolbox: &mut Toolbox,
    inspector: &mut Inspector,
    overlay: &mut Overlay,
    heat_map: Option<&PlaytestTab>,
) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let tool = toolbox.tool;
    let is_drawing = matches!(
        tool,
        Tool::Brush | Tool::Way(_) | Tool::Erase | Tool::Area(_) | Tool::MovePicture | Tool::StretchPicture
    );
    let hexes = editor.draw_background(ui, &response, is_drawing, Screen::Workshop);
    let painter = ui.painter_at(area);
    let page = editor.camera.page();
    let hovered = response.hover_pos().map(|pointer| page.pick(pointer));
    if matches!(tool, Tool::MovePicture | Tool::StretchPicture) {
        drag_picture(editor, toolbox, &response);
    } else if is_drawing {
        let hexes = hexes_dragged_over(
            ui,
            &response,
            &editor.camera,
            editor.draft.region().layout,
            toolbox.stroke.last().copied(),
        );
        continue_stroke(editor, toolbox, hexes);
        if !response.dragged() {
            end_stroke(editor, toolbox);
        }
    } else if let Some(at) =
        response.interact_pointer_pos().filter(|_| response.clicked()).map(|pointer| page.pick(pointer))
    {
        inspector.is_editing |= tool == Tool::Site || response.double_clicked() && editor.selected == at;
        click(editor, toolbox, at);
        ui.ctx().request_repaint();
    }

    let region = editor.draft.region().clone();
    let content = editor.draft.content().clone();
    let figures = overlay.paint(editor, heat_map, &painter, &page, &hexes);
    for &at in hexes.iter().filter(|at| toolbox.area.contains(at)) {
        region_layer::tint_hex(&painter, &page, at, BLUE.gamma_multiply(0.45));
        region_layer::outline(&painter, &page, at, 1.5, ways::BANK);
    }
    region_layer::selection_outline(&painter, &page, editor.selected);
    region_layer::draw(&painter, &page, &region, &content, &hexes);
    overlay::draw_labels(&painter, &page, figures);
    paint(
        &painter,
        badge(
            "knight-banner",
            page.place(region.start) + Vec2::new(0.66, 0.05) * page.radius(),
            (0.24 * page.radius()).max(7.0),
            RED,
        )
        .into(),
        Default::default(),
    );

    draw_tool_preview(editor, toolbox, &painter, &page, hovered);
    zoom_buttons(ui, &mut editor.camera, region.start);
    overlay::show_picker(ui, area, editor, overlay);
}
