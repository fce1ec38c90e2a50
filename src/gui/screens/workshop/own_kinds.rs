//! The forms for the region's own terrains and kinds of site.

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::tools::{Tool, Toolbox};
use crate::{
    art::{country::art_of_site, figures::Figure, land::Land, landscape::Ground},
    content::{EncodedImage, Feature, Id, OWN_PICTURE_PIXELS, SiteSort, Terrain},
    gui::{
        session::region_editor::RegionEditor,
        widgets::{
            artwork,
            button::Button,
            fields::{button, buttons, labelled, number_field, pick, text_line},
            file_paths::{FileDialogKind, path_line},
            forms::{caption, choice_buttons},
            text::remark,
        },
    },
    workshop::read_small_picture,
};

#[derive(Clone)]
enum Kind {
    Terrain(Id<Terrain>),
    Site(Id<Feature>),
}

#[derive(Default)]
pub struct OwnKindsForm {
    open: Option<Kind>,
    path: String,
    /// This file has been dropped on the window, for the kind that is open.
    pub dropped: Option<std::path::PathBuf>,
}

impl OwnKindsForm {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    fn picture(&mut self, ui: &mut Ui, editor: &mut RegionEditor, picture: &mut Option<EncodedImage>) {
        caption(ui, "Its picture on the map");
        if let Some(path) =
            path_line(ui, &mut self.path, "A PNG or an SVG, or drop one here", "Use it", FileDialogKind::Open)
                .or(self.dropped.take())
        {
            editor.report(read_small_picture(&path, OWN_PICTURE_PIXELS as f32).map(|read| *picture = Some(read)));
        }
        picture.take_if(|_| button(ui, "No picture"));
    }

    fn terrain(&mut self, ui: &mut Ui, editor: &mut RegionEditor, id: &Id<Terrain>) -> Option<()> {
        let mut own = editor.draft.region().own_kinds.terrains.get(id)?.clone();
        let base = editor.draft.base().clone();
        let (_, swatch) = ui.allocate_space(vec2(ui.available_width(), 96.0));
        let land =
            Land::swatch(Ground::of(&editor.draft.content().terrains[id], Default::default()), Default::default());
        artwork::stand(&ui.painter_at(swatch), land, swatch.center(), 0.85);
        text_line(ui, &mut own.name, "Its name, as in “salt flats”");
        caption(ui, "It has the rules and creatures of");
        let was_like = own.like.clone();
        pick(ui, &mut own.like, &base.terrains);
        if own.like != was_like {
            (own.miles, own.colour) = (base.terrains[&own.like].miles, base.terrains[&own.like].colour);
        }
        number_field(ui, "Miles to enter", &mut own.miles.0, 1..=48);
        let mut colour = own.colour.into();
        if labelled(ui, "Colour", |ui| ui.color_edit_button_srgb(&mut colour)).changed() {
            own.colour = colour.into();
        }
        self.picture(ui, editor, &mut own.picture);
        let region = editor.draft.region();
        let would_drown = base.terrains[&own.like].water
            && !base.terrains[&was_like].water
            && region.keys.keys().any(|&at| region.ground.get(at) == Some(id));
        if would_drown {
            editor.notice = Some("It cannot be water while it has keyed hexes.".into());
        } else if own != region.own_kinds.terrains[id] {
            editor.draft.edit_except_keys("a terrain", |region| _ = region.own_kinds.terrains.insert(id.clone(), own));
        }
        Some(())
    }

    fn site(&mut self, ui: &mut Ui, editor: &mut RegionEditor, id: &Id<Feature>) -> Option<()> {
        let mut own = editor.draft.region().own_kinds.sites.get(id)?.clone();
        let (_, swatch) = ui.allocate_space(vec2(ui.available_width(), 104.0));
        ui.painter().rect_filled(swatch, 5, crate::gui::theme::PARCHMENT);
        artwork::stand(
            &ui.painter_at(swatch),
            Figure::Creature(art_of_site(id, editor.draft.content())),
            swatch.center_bottom() - vec2(0.0, 8.0),
            0.9,
        );
        text_line(ui, &mut own.name, "Its name, as in “wizard's tower”");
        choice_buttons(ui, 3, 28.0, &mut own.sort, SiteSort::VARIANTS.iter().map(|&sort| (sort, sort.to_string())));
        self.picture(ui, editor, &mut own.picture);
        if own != editor.draft.region().own_kinds.sites[id] {
            editor
                .draft
                .edit_except_keys("a kind of site", |region| _ = region.own_kinds.sites.insert(id.clone(), own));
        }
        Some(())
    }

    /// Gives whether the GM is about to draw with the kind.
    pub fn show(&mut self, ui: &mut Ui, editor: &mut RegionEditor, toolbox: &mut Toolbox) -> bool {
        let Some(kind) = self.open.clone() else {
            remark(ui, "They are saved with the region, and are drawn with under Draw.");
            let own = &editor.draft.region().own_kinds;
            let terrains = own.terrains.iter().map(|(id, own)| (Kind::Terrain(id.clone()), &own.name));
            let all = terrains.chain(own.sites.iter().map(|(id, own)| (Kind::Site(id.clone()), &own.name)));
            self.open = all.filter(|(_, name)| button(ui, name)).map(|(kind, _)| kind).last();
            match buttons(ui, [Button::new("Add a terrain"), Button::new("Add a kind of site")]) {
                [true, _] => self.open = editor.draft.add_own_terrain().map(Kind::Terrain),
                [_, true] => self.open = editor.draft.add_own_site().map(Kind::Site),
                _ => {}
            }
            return false;
        };
        let [draw, done, remove] = buttons(
            ui,
            [Button { highlighted: true, ..Button::new("Draw it") }, Button::new("Done"), Button::new("Remove it")],
        );
        let shown = match &kind {
            Kind::Terrain(id) => self.terrain(ui, editor, id),
            Kind::Site(id) => self.site(ui, editor, id),
        };
        self.open.take_if(|_| draw || done || remove || shown.is_none());
        match kind {
            Kind::Terrain(id) if remove => editor.draft.remove_own_terrain(&id),
            Kind::Site(id) if remove => editor.draft.remove_own_site(&id),
            Kind::Terrain(id) if draw => (toolbox.tool, toolbox.terrain) = (Tool::Brush, Some(id)),
            Kind::Site(id) if draw => (toolbox.tool, toolbox.site) = (Tool::Site, id),
            _ => {}
        }
        draw
    }
}
