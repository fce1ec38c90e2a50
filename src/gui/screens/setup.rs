//! Setting up a campaign: its region, its party and its options.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, CentralPanel, Frame, Id, Key, Margin, Panel, ScrollArea, Sense, TextEdit, Ui, vec2},
};

use crate::{
    art::{
        figures::{Figure, Person},
        views,
    },
    content::{ClassAbility, Content, DrainOption, Options, PaceOption},
    english::listed,
    files::Map,
    gui::{
        config::LaunchOptions,
        frame::FrameSystems,
        menu_panel::{MenuPanel, on_paper},
        panels::region_generator::RegionGenerator,
        party_builder::PartyBuilder,
        requests::ScreenRequest,
        screen::Screen,
        session::new_campaign::{OfferedMaps, PreviousCampaign, content_for_setup},
        theme::{self, Face, MUTED, PARCHMENT},
        widgets::{
            artwork,
            button::{Button, back_button, wide_button},
            dialogs::Answer,
            fields::column_width,
            forms::{caption, choice_buttons},
            layout::docked,
            portraits::portrait,
            report,
            text::{heading, paint_line, remark},
        },
    },
};

/// The picture has the rest of the page.
const HEIGHT_OF_OPTIONS: f32 = 484.0;

#[derive(Resource)]
struct Setup {
    maps: Vec<Map>,
    chosen: usize,
    seed: String,
    seed_was_given: bool,
    options: Options,
    /// `None` stands for the ready-made party.
    party: Option<PartyBuilder>,
    /// This has the names and figures of a party that comes from another region, which keeps its own options.
    continuing_party: Option<(String, Vec<Figure>)>,
    generator: Option<RegionGenerator>,
    is_building_party: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup), begin_setup);
    app.add_systems(OnExit(Screen::Setup), |mut commands: Commands| commands.remove_resource::<Setup>());
    app.add_systems(EguiPrimaryContextPass, show.in_set(FrameSystems::Screen).run_if(in_state(Screen::Setup)));
}

fn begin_setup(
    mut maps: ResMut<OfferedMaps>,
    launch: Res<LaunchOptions>,
    previous_campaign: Option<Res<PreviousCampaign>>,
    mut commands: Commands,
) {
    let continuing_party = previous_campaign.map(|game| {
        let view = game.campaign.view();
        let (names, figures): (Vec<_>, _) =
            view.actors.living_party().map(|actor| (actor.name, views::figure(actor, &view))).unzip();
        (listed(&names), figures)
    });
    commands.insert_resource(Setup {
        maps: std::mem::take(&mut maps.0),
        chosen: 0,
        seed: launch.seed_for_new_game().to_string(),
        seed_was_given: launch.seed.is_some(),
        options: launch.options,
        party: None,
        continuing_party,
        generator: None,
        is_building_party: false,
    });
}

fn show(
    mut menu: MenuPanel,
    mut setup: ResMut<Setup>,
    launch: Res<LaunchOptions>,
    previous_campaign: Option<Res<PreviousCampaign>>,
) {
    let content = content_for_setup(previous_campaign.as_deref(), &launch);
    menu.show(6.0, |ui| setup.controls(ui, content));
    setup.page(&mut menu.ui, content);
}

fn describe_map(map: &Map) -> String {
    let (columns, rows) = map.region.ground.size();
    format!("{columns} × {rows} hexes, beginning in {}", map.region.season)
}

impl Setup {
    fn controls(&mut self, ui: &mut Ui, content: &Arc<Content>) -> Option<ScreenRequest> {
        if let Some(generator) = &mut self.generator {
            let answer = generator.controls(ui, content)?;
            if let (Answer::Confirm, Some((region, seed))) = (answer, generator.finished()) {
                self.maps.truncate(3);
                self.chosen = self.maps.len();
                self.seed = seed.to_string();
                self.seed_was_given |= generator.seed_was_typed;
                self.maps.push(Map { region, report: Default::default(), imported: None });
            }
            self.generator = None;
        } else if self.is_building_party {
            let answer = self.party.as_mut()?.show_member_list(ui, content)?;
            self.party.take_if(|_| matches!(answer, Answer::Cancel));
            self.is_building_party = false;
        } else {
            return self.choices(ui, content);
        }
        None
    }

    fn choices(&mut self, ui: &mut Ui, content: &Content) -> Option<ScreenRequest> {
        heading(ui, "Where");
        for (place, map) in self.maps.iter().enumerate() {
            let highlighted = place == self.chosen;
            let name = crate::english::capitalised(&map.region.name);
            if wide_button(
                ui,
                Button {
                    brief: &describe_map(map),
                    icon: highlighted.then_some("check-mark"),
                    highlighted,
                    ..Button::new(&name)
                },
            ) {
                self.chosen = place;
            }
        }
        if wide_button(
            ui,
            Button {
                brief: "From a seed, at any size",
                icon: Some("compass"),
                key: Some(Key::R),
                ..Button::new("New region")
            },
        ) {
            self.generator = Some(RegionGenerator::for_player(self.seed.trim().parse().unwrap_or(1), content));
        }
        heading(ui, "Who");
        let members = self.members(content);
        let side = column_width(ui, members.len().max(4));
        ui.horizontal(|ui| members.into_iter().for_each(|figure| portrait(ui, figure, side)));
        let names: Vec<_> = match &self.party {
            Some(party) => party.recruits.iter().map(|recruit| &recruit.character.name).collect(),
            None => content.party.members.iter().map(|member| &member.name).collect(),
        };
        let members = format!("Now: {}", listed(&names));
        let title = if self.party.is_some() { "Change the party" } else { "Make your own party" };
        if let Some((names, _)) = &self.continuing_party {
            ui.label(Face::Prose.text(format!("{names}, with all that they carry."), 17.0, PARCHMENT));
        } else if wide_button(
            ui,
            Button { brief: &members, icon: Some("knight-banner"), key: Some(Key::P), ..Button::new(title) },
        ) {
            self.party.get_or_insert_with(|| PartyBuilder::new(crate::cli::fresh_seed(), content));
            self.is_building_party = true;
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            caption(ui, "Seed");
            self.seed_was_given |=
                ui.add(TextEdit::singleline(&mut self.seed).margin(6).char_limit(20).desired_width(130.0)).changed();
            remark(ui, "The same seed, the same dice.");
        });
        ui.add_space(6.0);
        let seed = self.seed.trim().parse().ok();
        let brief = if seed.is_some() { "" } else { "The seed must be a whole number" };
        let begin = wide_button(
            ui,
            Button {
                brief,
                icon: Some("walking-boot"),
                key: Some(Key::Enter),
                disabled: seed.is_none(),
                highlighted: true,
                ..Button::new("Set out")
            },
        );
        let party = || self.party.iter().flat_map(|party| party.recruits.clone()).collect();
        let begin = seed.filter(|_| begin).map(|seed| ScreenRequest::BeginCampaign {
            region: self.maps[self.chosen].region.clone(),
            seed,
            seed_was_given: self.seed_was_given,
            options: self.options,
            party: party(),
        });
        begin.or(back_button(ui).then_some(ScreenRequest::Leave))
    }

    fn page(&mut self, ui: &mut Ui, content: &Content) {
        if let Some(generator) = &mut self.generator {
            return on_paper(ui, |ui| generator.preview(ui, content));
        }
        if !self.is_building_party {
            let height = (ui.available_height() - HEIGHT_OF_OPTIONS).max(150.0);
            docked(Panel::top("setting out"), height).frame(Frame::new()).show(ui, |ui| self.picture(ui, content));
        }
        CentralPanel::no_frame().frame(theme::panel().fill(theme::INSET).inner_margin(Margin::symmetric(22, 12))).show(
            ui,
            |ui| match &mut self.party {
                Some(party) if self.is_building_party => party.sheet(ui, self.options.level, content),
                _ => drop(ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_options(ui, content))),
            },
        );
    }

    fn members(&self, content: &Content) -> Vec<Figure> {
        let own = self.party.iter().flat_map(|party| &party.recruits).map(|recruit| &recruit.character);
        let ready_made = content.party.members.iter().filter(|_| self.party.is_none());
        let made = own.chain(ready_made).map(|character| Figure::Person(Person::as_written(character, content)));
        self.continuing_party.as_ref().map_or_else(|| made.collect(), |(_, figures)| figures.clone())
    }

    fn picture(&self, ui: &Ui, content: &Content) {
        let (area, region) = (ui.max_rect(), &self.maps[self.chosen].region);
        if let Some(picture) = views::setting_out(region, self.members(content), &region.extended(content)) {
            artwork::scene(ui.painter(), Id::new("setting out"), picture, area);
        }
        let size = (area.height() / 5.0).clamp(34.0, 64.0);
        let name = crate::english::capitalised(&region.name);
        paint_line(
            ui.painter(),
            area.min + vec2(22.0, 10.0),
            Align2::LEFT_TOP,
            &name,
            (Face::Display, size, theme::INK),
            area.width() - 44.0,
        );
    }

    fn show_options(&mut self, ui: &mut Ui, content: &Content) {
        let map = &self.maps[self.chosen];
        let options = &mut self.options;
        ui.set_max_width(ui.available_width() - 8.0);
        ui.label(Face::Prose.text(&map.region.about, 19.0, PARCHMENT));
        report::show(ui, &map.report);
        if self.continuing_party.is_none() {
            two_options(
                ui,
                "Going back",
                &mut options.is_final,
                [(false, "Forgiving", "to any dawn"), (true, "Final", "what is done is done")],
            );
            two_options(
                ui,
                "The threat",
                &mut options.sandbox,
                [(false, "Advances", "home falls if it is left"), (true, "Sandbox", "it waits")],
            );
            two_options(
                ui,
                "Pace",
                &mut options.pace,
                [
                    (PaceOption::Brisk, "Brisk", "more miles a day"),
                    (PaceOption::Classic, "Classic", "fewer miles a day"),
                ],
            );
            two_options(
                ui,
                "First aid",
                &mut options.hard_first_aid,
                [(false, "Sure", "always stops bleeding"), (true, "Hard", "a Hard wisdom check")],
            );
            two_options(
                ui,
                "Energy drain",
                &mut options.drain,
                [
                    (DrainOption::Ability, "Ability", "heals a point a day"),
                    (DrainOption::Experience, "Experience", "must be earned back"),
                ],
            );
            if self
                .party
                .iter()
                .flat_map(|party| &party.recruits)
                .any(|recruit| content.classes[&recruit.character.class].has(ClassAbility::LesserTurning))
            {
                two_options(
                    ui,
                    "A paladin turns",
                    &mut options.lesser_paladins,
                    [(false, "As a cleric", "of the same level"), (true, "Less well", "two levels lower")],
                );
            }
            let levels = [None, Some(1), Some(3), Some(5), Some(9), Some(14)]
                .map(|level| (level, level.map_or("As made".into(), |level| level.to_string())));
            labelled(ui, "Starting level", |ui| choice_buttons(ui, levels.len(), 34.0, &mut options.level, levels));
        }
    }
}

fn labelled<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) {
    ui.horizontal_top(|ui| {
        let (label, _) = ui.allocate_exact_size(vec2(110.0, 38.0), Sense::hover());
        paint_line(
            ui.painter(),
            label.left_center(),
            Align2::LEFT_CENTER,
            name,
            (Face::SansBold, 15.0, MUTED),
            label.width(),
        );
        contents(ui);
    });
}

fn two_options<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, alternatives: [(T, &str, &str); 2]) {
    labelled(ui, name, |ui| {
        let size = vec2((ui.available_width() - 6.0) / 2.0, 46.0);
        for (alternative, title, brief) in alternatives {
            let highlighted = *value == alternative;
            if (Button { brief, highlighted, icon: highlighted.then_some("check-mark"), ..Button::new(title) })
                .pressed(ui, size)
            {
                *value = alternative;
            }
        }
    });
}
