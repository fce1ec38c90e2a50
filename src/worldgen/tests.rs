//! These tests check what must hold for any seed, size and recipe, and compare a few seeds with stored output.

use std::{collections::BTreeSet, fmt::Write};

use super::{Part, Size, cover, dice_for, drainage, generate, names::UNIQUE_NAME_RADIUS, relief, stock};
use crate::{
    content::{Content, Danger, Percent, Recipe, WayKind},
    files,
    region::Region,
    source::Source,
};

const SIZES: [&str; 8] = ["40x30", "1x1", "2x3", "25x18", "1x40", "60x2", "9x9", "64x48"];

fn recipe(seed: u64, content: &Content) -> Recipe {
    let presets: Vec<_> = content.generation.presets.values().collect();
    let preset = presets[seed as usize % presets.len()].clone();
    let extreme = |bit: u64| Percent(100 * (seed >> bit & 1) as u8);
    if seed % 5 == 4 {
        Recipe { water: extreme(0), ruggedness: extreme(1), settled: extreme(2), patches: extreme(3), ..preset }
    } else {
        preset
    }
}

fn made(seed: u64, size: &str) -> Region {
    let content = Content::built_in();
    generate(seed, size.parse().unwrap(), &recipe(seed, &content), &content, &mut |_| {})
}

fn many() -> impl Iterator<Item = (u64, Region)> {
    (0..120).zip(SIZES.into_iter().cycle()).map(|(seed, size)| (seed, made(seed, size)))
}

#[test]
fn rivers_reach_water_or_the_edge_roads_keep_to_land_and_the_file_reads_back() {
    let content = Content::built_in();
    let mut rivers = 0;
    for (seed, region) in many() {
        let is_land = |at| region.is_land(at, &content);
        let mut drained = BTreeSet::new();
        for way in region.ways.all() {
            assert!(way.hexes.windows(2).all(|pair| region.layout.distance(pair[0], pair[1]) == 1), "seed {seed}");
            if way.kind == WayKind::River {
                let mouth = way.hexes[way.hexes.len() - 1];
                assert!(!is_land(mouth) || drained.contains(&mouth), "seed {seed}: a river ends at {mouth}");
                drained.extend(way.hexes.iter().copied());
                rivers += 1;
            } else {
                assert!(way.hexes.iter().all(|&at| is_land(at)), "seed {seed}");
            }
        }
        assert!(region.keys[&region.start].has_settlement(&content), "seed {seed}");
        let text = files::region_text(&region, &content);
        assert!(
            *files::read_region(&Source::new("region.ron", text), &content).unwrap().region == region,
            "seed {seed}"
        );
    }
    assert!(rivers > 200, "{rivers}");
}

#[test]
fn rivers_never_run_uphill_and_the_lee_of_a_range_is_drier() {
    let content = Content::built_in();
    let size = Size::USUAL;
    let mut windward = Vec::new();
    let mut lee = Vec::new();
    for seed in 0..20 {
        let recipe = recipe(seed, &content);
        let mut dice = dice_for(Part::Land, seed);
        let mut relief = relief::raise(size, &recipe, &mut dice);
        let damp = cover::rainfall(&relief, &recipe, &mut dice);
        for river in drainage::drain(&mut relief, &damp, &recipe, &content, &mut dice).rivers {
            assert!(
                river.course.windows(2).all(|pair| relief.height[pair[0]] >= relief.height[pair[1]]),
                "seed {seed}"
            );
        }
        for peak in size.cells().filter(|&cell| relief.form[cell] == relief::Landform::Peak) {
            assert!(!relief.touches(peak, relief::Landform::Lowland), "seed {seed}: a peak has no foothills");
            let lowland = |cell: &usize| relief.form.get(*cell) == Some(&relief::Landform::Lowland);
            windward.extend(peak.checked_sub(2 * size.rows).filter(lowland).map(|cell| damp[cell]));
            lee.extend(Some(peak + 2 * size.rows).filter(lowland).map(|cell| damp[cell]));
        }
    }
    let mean = |damp: &[i64]| damp.iter().sum::<i64>() / damp.len() as i64;
    assert!(mean(&lee) * 10 < mean(&windward) * 9);
}

#[test]
fn a_fifth_of_the_land_holds_something_less_is_worth_a_journey_and_lairs_grow_with_distance() {
    let content = Content::built_in();
    let mut land = 0;
    let mut keyed = 0;
    let mut notable = 0;
    let mut threats = [const { Vec::new() }; 5];
    for region in (0..12).map(|seed| made(seed, "40x30")) {
        assert!(
            (3..=5).contains(&region.factions.len())
                && region.factions.iter().all(|faction| faction.rival != faction.name)
        );
        for (at, _) in region.ground.hexes().filter(|(_, terrain)| !content.terrains[*terrain].water) {
            land += 1;
            keyed += usize::from(region.keys.contains_key(&at));
            notable += usize::from(region.sites(at).iter().any(|site| site.is_notable(&content)));
            threats[region.danger(at, &content) as usize].extend(
                region.sites(at).iter().flat_map(|site| &site.lair).map(|kind| content.creatures[kind].threat()),
            );
        }
    }
    assert!(
        (land / 6..land / 3).contains(&keyed) && (land / 20..land / 10).contains(&notable),
        "{keyed} and {notable} of {land}"
    );
    let mean =
        |danger: Danger| 10 * threats[danger as usize].iter().sum::<u32>() / threats[danger as usize].len() as u32;
    assert!([Danger::Home, Danger::Wild, Danger::Deadly].map(mean).is_sorted_by(|near, far| near < far));
}

#[test]
fn no_name_is_given_twice_nearby() {
    for region in (0..6).map(|seed| made(seed, "64x48")) {
        let names = region.keys.iter().flat_map(|(&at, key)| {
            key.name.iter().chain(key.sites.iter().flat_map(|site| &site.name)).map(move |name| (name, at))
        });
        let names: Vec<_> = names.collect::<BTreeSet<_>>().into_iter().collect();
        let twins = names
            .windows(2)
            .find(|pair| pair[0].0 == pair[1].0 && region.layout.distance(pair[0].1, pair[1].1) <= UNIQUE_NAME_RADIUS);
        assert_eq!(twins, None);
    }
}

#[test]
fn stocking_never_changes_what_is_written() {
    let content = Content::built_in();
    let written = files::shipped_map(&content).unwrap().region;
    let mut stocked = (*written).clone();
    stock(&mut stocked, 3, u32::MAX, &content);
    assert!(
        written.keys.iter().all(|(at, key)| {
            let details = if key.has_words_of_its_own() { stocked.keys[at].details.clone() } else { Vec::new() };
            crate::region::Key { details, ..stocked.keys[at].clone() } == *key
        }) && stocked.keys.len() > written.keys.len() + 15
    );
    assert!(
        (&stocked.ground, &stocked.ways) == (&written.ground, &written.ways)
            && stocked.leads.starts_with(&written.leads)
    );
}

/// To accept a change, run this with `SIXMILE_BLESS=1` and then review the diff of `catalogue.txt`.
#[test]
fn a_few_seeds_give_the_regions_in_the_catalogue() {
    let content = Content::built_in();
    let mut catalogue = String::new();
    for (seed, size) in [(0, "20x12"), (1, "14x10"), (11, "18x12")] {
        let text = files::region_text(&made(seed, size), &content);
        writeln!(catalogue, "// Seed {seed}, {size}.\n{text}").unwrap();
    }
    if std::env::var_os("SIXMILE_BLESS").is_some() {
        return std::fs::write("src/worldgen/catalogue.txt", catalogue).unwrap();
    }
    let kept = include_str!("catalogue.txt");
    for (made, kept) in catalogue.lines().zip(kept.lines()) {
        assert_eq!(made, kept);
    }
    assert_eq!(catalogue.lines().count(), kept.lines().count());
}
