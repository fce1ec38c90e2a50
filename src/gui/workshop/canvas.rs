//! The map, and what the tool in hand does to it.

use bevy_egui::egui::{Painter, PointerButton, Pos2, Response, Sense, Shape, Stroke, Ui, Vec2};

use super::{Workshop, tools::Tool};
use crate::{
    atlas::{map::badge, page::Page, ways},
    english::{capitalised, some_of},
    gui::{
        look::{
            marks::paint,
            pictures::paper,
            theme::{INK, PARCHMENT, RED, SKY},
        },
        map::{keyed, zoom_buttons},
    },
    region::{HexNumber, Site, Way},
    workshop::{Draft, travel::Route},
};

/// The hexes that the pointer has gone through in this frame, with its button down.
pub fn swept(
    ui: &Ui,
    response: &Response,
    camera: &crate::gui::map::camera::MapCamera,
    layout: crate::region::Layout,
    last: Option<HexNumber>,
) -> Vec<HexNumber> {
    let is_down = response.clicked()
        || response.dragged_by(PointerButton::Primary)
        || response.drag_stopped_by(PointerButton::Primary);
    let Some(now) = response.interact_pointer_pos().filter(|_| is_down).map(|pointer| camera.pick(pointer)) else {
        return Vec::new();
    };
    let first = last.or(ui.input(|input| input.pointer.press_origin()).map(|origin| camera.pick(origin)));
    layout.line(first.unwrap_or(now), now).skip(last.is_some().into()).collect()
}

fn notice_of_sparing(spared: &[HexNumber], draft: &Draft) -> Option<String> {
    let names = some_of(spared.iter().map(|&at| draft.region().called(at, draft.content())));
    let verb = if spared.len() == 1 { "is" } else { "are" };
    let advice = "To paint over home, a site or anything written, first move or clear it.";
    (!spared.is_empty()).then(|| format!("{} {verb} left on dry land.\n{advice}", capitalised(&names)))
}

impl Workshop {
    /// Gives the hexes in view.
    pub fn draw_the_land(&mut self, ui: &Ui, response: &Response, is_drawing: bool) -> Vec<HexNumber> {
        let (region, painter) = (self.draft.region(), ui.painter_at(response.rect));
        self.camera.refit(region);
        self.camera.area = response.rect;
        if !std::mem::replace(&mut self.is_framed, true) {
            self.camera.show_all();
            if self.camera.zoom < 0.45 || self.is_at_the_table {
                self.camera.zoom = 0.8;
                self.camera.look_at(self.selected);
            }
        }
        self.camera.steer(ui, response, is_drawing);
        let (page, hexes): (_, Vec<_>) =
            (self.camera.page(), self.camera.hexes_in_view().filter(|&at| region.ground.get(at).is_some()).collect());
        paper(&painter, response.rect, page.origin(), self.camera.zoom);
        if let Some(picture) = region.picture.as_ref().filter(|picture| picture.is_the_map || !self.is_at_the_table) {
            keyed::picture(&painter, &page, picture, None, if picture.is_the_map { 1.0 } else { 0.55 });
            for &at in &hexes {
                _ = painter.add(Shape::closed_line(page.outline(at, 1.0), Stroke::new(1.0, RED.gamma_multiply(0.5))));
            }
        }
        hexes
    }

    fn sweep(&mut self, hexes: Vec<HexNumber>) {
        let (layout, radius) = (self.draft.region().layout, self.kit.radius);
        let covered = hexes.iter().flat_map(|&at| layout.within(at, radius));
        match self.kit.tool {
            Tool::Brush => {
                let spared = self.draft.paint(covered, self.kit.terrain.as_ref());
                self.notice = notice_of_sparing(&spared, &self.draft).or(self.notice.take());
            }
            Tool::Area(true) => self.area.extend(covered.filter(|&at| self.draft.region().ground.get(at).is_some())),
            Tool::Area(false) => {
                for at in covered {
                    self.area.remove(&at);
                }
            }
            _ => {}
        }
        for at in hexes {
            let stroke = &mut self.kit.stroke;
            // Going back undoes a step, and a corner that was only clipped is left out.
            let is_redundant = stroke.iter().nth_back(1).is_some_and(|&before| layout.distance(before, at) <= 1);
            stroke.truncate(stroke.len() - usize::from(is_redundant));
            stroke.extend(Some(at).filter(|at| stroke.last() != Some(at)));
        }
    }

    fn lift(&mut self) {
        let hexes = std::mem::take(&mut self.kit.stroke);
        match self.kit.tool {
            Tool::Way(kind) if hexes.len() > 1 => self.draft.add_ways([Way {
                kind,
                name: Some(std::mem::take(&mut self.kit.words)).filter(|name| !name.is_empty()),
                hexes,
            }]),
            Tool::RubOut if !hexes.is_empty() => self.draft.rub_out(&hexes),
            _ => {}
        }
    }

    fn click(&mut self, at: HexNumber) {
        let Self { draft, kit, .. } = self;
        let content = draft.content().clone();
        match kit.tool {
            Tool::Fill => self.notice = notice_of_sparing(&draft.fill(at, kit.terrain.as_ref()), draft),
            Tool::Picker => (kit.terrain, kit.tool) = (draft.region().ground.get(at).cloned(), Tool::Brush),
            Tool::Site => draft.edit_hex(at, |key| key.add(Site::new(kit.site.clone(), None))),
            Tool::Hazard => draft.edit_hex(at, |key| key.hazard = kit.hazard.clone()),
            Tool::Label => {
                draft.edit_lore("labelling", |region| _ = region.labels.insert(at, std::mem::take(&mut kit.words)))
            }
            Tool::Route => match kit.route.take() {
                Some((from, None)) => match Route::between(from, at, draft.region(), &content) {
                    None => self.notice = Some(format!("There is no way on foot from {from} to {at}.")),
                    route => kit.route = Some((from, route)),
                },
                _ => kit.route = Some((at, None)),
            },
            _ => {}
        }
        if self.draft.region().ground.get(at).is_some()
            && matches!(self.kit.tool, Tool::Select | Tool::Site | Tool::Hazard)
        {
            self.selected = at;
        }
    }

    /// A stretch keeps the point that was last moved where it is.
    fn drag_the_picture(&mut self, response: &Response) {
        let (page, unit) = (self.camera.page(), Page::new(self.draft.region().layout, Pos2::ZERO, 1.0));
        let Some(now) = response
            .interact_pointer_pos()
            .filter(|_| response.dragged_by(PointerButton::Primary))
            .map(|pointer| ((pointer - page.origin()) / page.radius()).to_pos2())
        else {
            return;
        };
        let (moved, pin) =
            (response.drag_delta() / page.radius(), self.kit.pin.filter(|_| self.kit.tool == Tool::StretchPicture));
        self.kit.pin = pin.or(Some(now));
        self.draft.edit_lore("aligning the picture", |region| {
            if let Some(picture) = &mut region.picture {
                let (frame, pin, shift) =
                    (unit.frame_of(picture), pin.unwrap_or(now), if pin.is_some() { Vec2::ZERO } else { moved });
                // Too near the pin, a small drag would be a great stretch.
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

    fn draw_the_tool(&self, painter: &Painter, page: &Page, hovered: Option<HexNumber>) {
        let (kit, region) = (&self.kit, self.draft.region());
        let along = |hexes: &[HexNumber]| hexes.iter().map(|&at| page.place(at)).collect::<Vec<_>>();
        match (kit.tool, &kit.route) {
            (Tool::Way(wanted), _) if kit.stroke.len() > 1 => paint(
                painter,
                ways::inked(self.camera.zoom, |kind| {
                    (kind == wanted).then(|| along(&kit.stroke)).into_iter().collect()
                }),
                Default::default(),
            ),
            (Tool::RubOut, _) => _ = painter.line(along(&kit.stroke), Stroke::new(12.0, PARCHMENT)),
            (Tool::Route, Some((from, route))) => {
                keyed::outline(painter, page, *from, 3.0, RED);
                for (route, pen) in
                    route.iter().flat_map(|route| [(7.0, PARCHMENT), (3.5, RED)].map(|pen| (route, pen)))
                {
                    painter.line(along(&route.hexes), pen);
                }
            }
            (Tool::StretchPicture, _) => {
                if let Some(pin) = kit.pin {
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
        let radius = if matches!(kit.tool, Tool::Brush | Tool::Area(_)) { kit.radius } else { 0 };
        for at in hovered
            .into_iter()
            .flat_map(|at| region.layout.within(at, radius))
            .filter(|&at| region.ground.index(at).is_some())
        {
            keyed::outline(painter, page, at, 1.5, INK);
        }
    }
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let tool = workshop.kit.tool;
    let is_drawing = matches!(
        tool,
        Tool::Brush | Tool::Way(_) | Tool::RubOut | Tool::Area(_) | Tool::MovePicture | Tool::StretchPicture
    );
    let (hexes, painter, page) =
        (workshop.draw_the_land(ui, &response, is_drawing), ui.painter_at(area), workshop.camera.page());
    let hovered = response.hover_pos().map(|pointer| page.pick(pointer));
    if matches!(tool, Tool::MovePicture | Tool::StretchPicture) {
        workshop.drag_the_picture(&response);
    } else if is_drawing {
        workshop.sweep(swept(
            ui,
            &response,
            &workshop.camera,
            workshop.draft.region().layout,
            workshop.kit.stroke.last().copied(),
        ));
        if !response.dragged() {
            workshop.lift();
        }
    } else if let Some(at) =
        response.interact_pointer_pos().filter(|_| response.clicked()).map(|pointer| page.pick(pointer))
    {
        workshop.inspector.is_editing |= tool == Tool::Site || response.double_clicked() && workshop.selected == at;
        workshop.click(at);
        ui.ctx().request_repaint();
    }

    let (region, content) = (workshop.draft.region().clone(), workshop.draft.content().clone());
    let figures = workshop.wash_the_overlay(&painter, &page, &hexes);
    for &at in hexes.iter().filter(|at| workshop.area.contains(at)) {
        keyed::wash(&painter, &page, at, SKY.gamma_multiply(0.45));
        keyed::outline(&painter, &page, at, 1.5, ways::BANK);
    }
    keyed::choose(&painter, &page, workshop.selected);
    keyed::draw(&painter, &page, &region, &content, &hexes);
    super::overlay::letter(&painter, &page, figures);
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

    workshop.draw_the_tool(&painter, &page, hovered);
    zoom_buttons(ui, &mut workshop.camera, region.start);
    super::overlay::choice(ui, area, workshop);
}
