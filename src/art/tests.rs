//! That everything has art which can be drawn, and that a picture shows only what it should.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use emath::{Pos2, Rect, pos2, vec2};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use strum::VariantArray;

use super::{
    battlefield::{self, FieldPicture, FieldScenery},
    drawing::{Drawable, Drawing},
    figures::{Figure, Person, Portrait},
    ink::PARCHMENT,
    labels::LabelRoom,
    land::Land,
    landscape::Ground,
    random::Random,
    scene::{Daylight, ScenePicture, Setting},
    town::TownPlan,
};
use crate::{
    content::{ArtPart, Content, Pronouns, Season, WeatherOverlay},
    dice::{Dice, Stream},
    game::{looks, tests::test_game::TestGame},
    region::Region,
    worldgen,
};

fn digest(drawable: &impl Drawable) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(drawable)
}

fn named(folder: &str, id: &str) -> ArtPart {
    ArtPart::named(&format!("{folder}/{id}")).unwrap_or_else(|| panic!("there is no art for {folder}/{id}"))
}

fn creatures(content: &Content) -> Vec<Figure> {
    let kinds = content.creatures.keys().map(|id| named("creatures", id.as_str()));
    kinds.chain(content.leaders.keys().map(|id| named("leaders", id.as_str()))).map(Figure::Creature).collect()
}

fn people(content: &Content) -> impl Iterator<Item = Figure> {
    let classes = content.classes.keys().cycle();
    (0_usize..).zip(classes).map(|(number, class)| {
        let (name, pronouns) = (number.to_string(), Pronouns::VARIANTS[number % 5 % 3]);
        let adventurer = || Person::of_class(class.as_str(), looks::of_adventurer(&name, pronouns, class, ""));
        Figure::Person(if number % 3 == 0 { Person::townsfolk(&name, pronouns, None) } else { adventurer() })
    })
}

fn layouts(content: &Content) -> impl Iterator<Item = Drawing> {
    content.battlefields.iter().map(|(id, layout)| {
        let terrain = layout.terrains.first().cloned().unwrap_or("plains".into());
        let field = crate::game::field_from_layout(id, &terrain, content, &mut Dice::new(1, Stream::Decoration(0)));
        let ground = Ground::of(&content.terrains[&terrain], Season::Summer);
        let picture = FieldPicture::of(&field, ground, false, battlefield::extent(&field), content);
        let mut drawing = picture.draw();
        drawing.add(FieldScenery(picture).draw(), Pos2::ZERO, 1.0);
        drawing
    })
}

fn scenes(content: &Content) -> impl Iterator<Item = ScenePicture> {
    use WeatherOverlay::*;
    let (creatures, sites) = (creatures(content), Vec::from_iter(content.features.keys()));
    content.terrains.values().cycle().zip(0_u64..).map(move |(terrain, seed)| {
        let random = &mut Random::of(seed);
        let cave = Setting::Below { is_a_cave: seed % 2 == 0, furniture: Vec::new() };
        let setting = random
            .one_of(&[&Setting::Wilds, &Setting::Wilds, &Setting::Wilds, &Setting::Camp, &Setting::Street, &cave])
            .clone();
        let foe = creatures[random.between(0.0, creatures.len() as f32) as usize].clone();
        ScenePicture {
            ground: Ground::of(
                terrain,
                random.one_of(&[Season::Spring, Season::Summer, Season::Autumn, Season::Winter]),
            ),
            beyond: None,
            light: random.one_of(&[Daylight::Dawn, Daylight::Day, Daylight::Day, Daylight::Dusk, Daylight::Night]),
            weather: random.one_of(&[
                None,
                None,
                None,
                Some(Cloud),
                Some(Rain),
                Some(Mist),
                Some(Snow),
                Some(Downpour),
                Some(Wind),
            ]),
            site: (setting == Setting::Wilds).then(|| named("sites", random.one_of(&sites).as_str())),
            setting,
            has_a_road: random.happens(0.2),
            has_a_river: random.happens(0.2),
            party: people(content).skip(seed as usize).take(3).collect(),
            others: vec![foe; random.one_of(&[0, 0, 1, 3])],
            looming: None,
            seed,
            shape_percent: 220,
        }
    })
}

fn town_plans(region: &Region, content: &Content) -> Vec<TownPlan> {
    let sites = region.keys.iter().flat_map(|(&at, key)| key.sites.iter().map(move |site| (at, site)));
    let settlements = sites.filter(|(_, site)| site.is_settlement(content));
    settlements.filter_map(|(at, site)| TownPlan::of(&(region, content), at, &site.kind, content)).collect()
}

fn a_region(content: &Content) -> Region {
    worldgen::generate(1, worldgen::Size::USUAL, content.generation.usual(), content, &mut |_| {})
}

#[test]
fn every_creature_site_and_hazard_has_its_own_art_and_each_part_draws_something() {
    let content = Content::built_in();
    let sites = content.features.keys().map(|id| named("sites", id.as_str()));
    let hazards = content.hazards.keys().map(|id| named("hazards", id.as_str()));
    for figure in creatures(&content).into_iter().chain(sites.chain(hazards).map(Figure::Creature)) {
        let pixels = figure.draw().rasterised(0.2).unwrap();
        assert!(pixels.pixels().iter().any(|pixel| pixel.alpha() > 0), "{figure:?}");
    }
}

#[test]
fn layouts_portraits_and_scenes_can_be_drawn() {
    let content = Content::built_in();
    let portraits = people(&content).take(12).map(|person| Portrait(person).draw());
    for drawing in layouts(&content).chain(portraits).chain(scenes(&content).take(12).map(|scene| scene.draw())) {
        assert!(drawing.rasterised(0.05).unwrap().pixels().iter().all(|pixel| pixel.alpha() > 0));
    }
}

#[test]
fn the_players_map_is_the_same_whatever_lies_beyond_what_they_know() {
    let drawn = |beyond: char| {
        let mut rows = vec![".".repeat(11); 11];
        for row in [0, 1, 2, 8, 9, 10] {
            rows[row] = beyond.to_string().repeat(11);
        }
        let game = TestGame::on(&rows, r#"start: "0606""#, 1);
        digest(&Land::within(&game.view(), Rect::from_min_max(Pos2::ZERO, pos2(1000.0, 1000.0))))
    };
    assert_eq!(drawn('f'), drawn('.'));
}

#[test]
fn a_towns_buildings_are_all_in_view_and_apart() {
    let content = Content::built_in();
    for plan in town_plans(&a_region(&content), &content) {
        let doors = plan.doors();
        for (place, (building, walls)) in doors.iter().enumerate() {
            assert!(plan.extent().contains(walls.center()), "{building} in {plan:?}");
            assert!(doors[..place].iter().all(|(_, other)| !other.contains(walls.center())), "{building} in {plan:?}");
        }
    }
}

#[test]
fn no_label_is_placed_over_another_or_over_a_site() {
    let random = &mut Random::of(1);
    let sites: Vec<_> =
        (0..200).map(|_| Rect::from_center_size(random.offset(500.0).to_pos2(), vec2(40.0, 30.0))).collect();
    let mut room = LabelRoom::default();
    sites.iter().for_each(|&site| room.take(site));
    let labels: Vec<_> =
        sites.iter().filter_map(|&site| room.place(site, vec2(random.between(30.0, 160.0), 16.0))).collect();
    assert!(labels.len() > 50);
    for (place, label) in labels.iter().enumerate() {
        assert!(labels[..place].iter().chain(&sites).all(|other| !other.intersects(*label)));
    }
}

#[test]
#[ignore = "it writes contact sheets to the folder that SIXMILE_SHEETS names"]
fn contact_sheets() {
    let content = Content::built_in();
    let folder = std::path::PathBuf::from(std::env::var_os("SIXMILE_SHEETS").unwrap());
    let write = |name: &str, across: usize, cell: emath::Vec2, drawings: Vec<Drawing>| {
        let mut sheet =
            Pixmap::new((cell.x * across as f32) as u32, (cell.y * drawings.len().div_ceil(across) as f32) as u32)
                .unwrap();
        sheet.fill(resvg::tiny_skia::Color::from_rgba8(PARCHMENT.r(), PARCHMENT.g(), PARCHMENT.b(), 255));
        for (place, drawing) in drawings.iter().enumerate() {
            let pixels = drawing.rasterised(((cell - vec2(4.0, 4.0)) / drawing.frame.size()).min_elem()).unwrap();
            let corner = cell * vec2((place % across) as f32, (place / across) as f32);
            sheet.draw_pixmap(
                corner.x as i32,
                corner.y as i32,
                pixels.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        sheet.save_png(folder.join(name).with_extension("png")).unwrap();
    };
    write("layouts", 6, vec2(330.0, 222.0), layouts(&content).collect());
    write("creatures", 15, vec2(120.0, 110.0), creatures(&content).iter().map(Figure::draw).collect());
    write(
        "portraits",
        13,
        vec2(130.0, 130.0),
        people(&content).take(104).map(|person| Portrait(person).draw()).collect(),
    );
    write("scenes", 5, vec2(380.0, 175.0), scenes(&content).take(50).map(|scene| scene.draw()).collect());
    write(
        "towns",
        4,
        vec2(480.0, 250.0),
        town_plans(&a_region(&content), &content).iter().take(20).map(TownPlan::draw).collect(),
    );
}
