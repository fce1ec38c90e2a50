//! These tests cover edits, undo, and importing the GM's own documents.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{Draft, Lesson, travel::Route};
use crate::{
    content::{Content, Miles, WayKind},
    dice::{Dice, Stream},
    files::{self, key, numbered_list},
    region::{HexNumber, Lead, Orientation, Site, Standing, Way},
    source::Source,
    worldgen::{self, Stock},
};

fn hex(number: &str) -> HexNumber {
    number.parse().unwrap()
}

fn draft_of(text: &str) -> Draft {
    let content = Content::built_in();
    Draft::new(files::read_region(&Source::new("draft.ron", text), &content).unwrap().region, content)
}

fn shipped() -> Draft {
    draft_of(include_str!("../../maps/harrow-marches.ron"))
}

fn edit_at_random(draft: &mut Draft, dice: &mut Dice) {
    let region = draft.region().clone();
    let content = draft.content().clone();
    let first = region.ground.origin();
    let last = region.ground.far_corner();
    let [at, other] = [(); 2].map(|()| {
        HexNumber::new(
            first.column - 1 + dice.die((last.column - first.column + 2) as u32) as i32,
            first.row - 1 + dice.die((last.row - first.row + 2) as u32) as i32,
        )
    });
    let terrain = content.terrains.keys().nth(dice.die(16) as usize - 1);
    let seed = dice.die(999).into();
    let line: Vec<_> = region.layout.line(at, other).collect();
    match dice.die(14) {
        1 | 2 => _ = draft.paint(region.layout.within(at, dice.die(3) - 1), terrain),
        3 => _ = draft.fill(at, terrain),
        4 => draft.add_ways([Way { kind: *dice.pick(WayKind::VARIANTS).unwrap(), name: None, hexes: line }]),
        5 => draft.erase_ways(&line),
        6 => draft.edit_hex(at, |key| key.add(Site::new("cave".into(), Some("wolf".into())))),
        7 => draft.edit_hex(region.threat.as_ref().map_or(at, |threat| threat.lair), |key| *key = Default::default()),
        8 => draft.stock(
            &line.into_iter().skip(seed as usize % 4 * 3).collect(),
            &Stock::VARIANTS.iter().copied().filter(|_| dice.die(3) > 1).collect(),
            seed % 2 == 0,
            seed,
        ),
        9 => draft.reroll_hex(at, seed),
        10 => {
            _ = draft.resize(
                [
                    HexNumber::new(first.column + dice.die(5) as i32 - 3, first.row),
                    HexNumber::new(last.column, last.row + dice.die(5) as i32 - 3),
                ],
                &"sea".into(),
            )
        }
        11 => _ = draft.renumber(at),
        12 => draft.edit_except_keys("layout", |region| {
            region.layout.orientation = if seed % 2 == 0 { Orientation::Pointy } else { Orientation::Flat }
        }),
        13 => {
            draft.edit_except_keys("talk", |region| region.rumours.push(Lead { to: at, text: format!("See {other}") }))
        }
        _ => {
            let link = draft.region().link_to("key.md".as_ref());
            let text = format!("## {at} Den\nTwo ogres, as at {other}.");
            let document = key::from_bytes(&link, text.as_bytes(), draft.base()).unwrap();
            let written = region.keys.iter().find(|(_, key)| !key.entry.is_empty()).map(|(&at, _)| at);
            match (written, seed % 3) {
                (Some(written), 0) => draft.add_lairs(&draft.suggested_lairs([written])),
                (Some(written), 1) => draft.move_entry(written, other),
                _ => _ = draft.take_in(link, document),
            }
        }
    }
}

#[test]
fn random_edits_always_leave_a_sound_region_and_are_undone_and_redone_exactly() {
    for seed in 0..30 {
        let content = Content::built_in();
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        let mut draft = Draft::new(
            worldgen::generate(seed, "12x9".parse().unwrap(), content.generation.usual(), &content, &mut |_| {}).into(),
            content.clone(),
        );
        let mut states = vec![draft.region().clone()];
        for _ in 0..25 {
            let revision = draft.revision();
            edit_at_random(&mut draft, &mut dice);
            draft.settle();
            states.extend((draft.revision() != revision).then(|| draft.region().clone()));
            let read =
                files::read_region(&Source::new("draft.ron", files::region_text(draft.region(), &content)), &content);
            assert!(
                read.unwrap_or_else(|error| panic!("seed {seed}: {error}")).region == *draft.region(),
                "seed {seed}"
            );
        }
        for state in states.iter().rev().skip(1) {
            draft.undo();
            assert!(draft.region() == state, "seed {seed}");
        }
        assert_eq!(draft.to_undo(), None);
        for _ in states.iter().skip(1) {
            draft.redo();
        }
        assert!(Some(draft.region()) == states.last(), "seed {seed}");
    }
}

#[test]
fn a_stroke_is_one_step_and_spares_home_and_what_is_keyed() {
    let mut draft = shipped();
    let before = shipped().region().clone();
    for at in ["0608", "0609", "0508"] {
        draft.paint([hex(at)], Some(&"lake".into()));
    }
    draft.paint([hex("0807")], None);
    assert_eq!(
        ["0608", "0609", "0807"].map(|at| draft.region().ground.get(hex(at)).unwrap().as_str()),
        ["farmland", "lake", "hills"]
    );
    draft.undo();
    assert!(*draft.region() == before);
}

#[test]
fn references_follow_a_new_name_a_new_roll_and_new_numbers() {
    let mut draft = shipped();
    draft.edit_hex(hex("0807"), |key| key.sites[0].name = Some("Rook's Keep".into()));
    draft.rename_in_text("Crow Tower", "Rook's Keep");
    assert!(
        draft.region().leads[0].text.contains("Rook's Keep")
            && draft.region().words().all(|words| !words.contains("Crow Tower"))
    );
    draft.reroll_hex(hex("0807"), 1);
    let site = &draft.region().sites(hex("0807"))[0];
    assert!(
        site.dungeon.is_some()
            && draft.region().leads[0].text.contains(site.name.as_ref().unwrap())
            && site.name.as_deref() != Some("Rook's Keep")
    );
    let beside = draft.region().layout.neighbours(hex("0608")).map(|at| draft.region().ground.get(at).cloned());
    draft.renumber(hex("0000")).unwrap();
    assert!(draft.region().keys[&hex("0507")].notes.as_ref().unwrap().ends_with("see 0705."));
    assert_eq!(draft.region().layout.neighbours(hex("0507")).map(|at| draft.region().ground.get(at).cloned()), beside);
}

#[test]
fn stocking_keeps_to_its_area_and_kinds_and_leaves_what_is_locked_or_rewritten() {
    let mut draft = draft_of(&format!("(version: 1, terrain: {:?})", ["ffffffffffff"; 12]));
    let area: BTreeSet<_> = draft.region().ground.hexes().map(|hex| hex.0).filter(|at| at.column < 7).collect();
    draft.stock(&area, &[Stock::Lairs].into(), false, 1);
    let first = draft.region().keys.clone();
    let region = draft.region();
    assert!(
        first.len() > 2
            && first.iter().all(|(at, key)| area.contains(at) && key.sites[0].lair.is_some() && key.hazard.is_none())
    );
    assert!(region.threat.is_none() && region.factions.is_empty());
    let [locked, rewritten, other] = [0, 1, 2].map(|place| *first.keys().nth(place).unwrap());
    draft.edit_hex(locked, |key| key.standing = Standing::Locked);
    draft.edit_hex(rewritten, |key| key.sites[0].gold = Some(Default::default()));
    draft.stock(&area, &[Stock::Lairs].into(), true, 2);
    draft.reroll_hex(locked, 3);
    assert_eq!(
        [locked, rewritten, other]
            .map(|at| draft.region().sites(at).first().map(|site| &site.name) == Some(&first[&at].sites[0].name)),
        [true, true, false]
    );
}

#[test]
fn water_washes_away_what_the_dice_put_there_and_spares_the_rest() {
    let mut draft = draft_of(
        r#"(version: 2, start: "0101", terrain: ["....."], hexes: {"0201": (sites: [(kind: "village")]),
        "0301": (sites: [(kind: "sheepfold")], standing: Rolled), "0401": (sites: [(kind: "cave")])})"#,
    );
    let before = draft.region().clone();
    assert_eq!(
        draft.fill(hex("0501"), Some(&"sea".into())).into_iter().collect::<BTreeSet<_>>(),
        ["0101", "0201", "0401"].map(hex).into()
    );
    assert_eq!(draft.region().keys.keys().copied().collect::<Vec<_>>(), ["0201", "0401"].map(hex));
    draft.undo();
    assert_eq!(*draft.region(), before);
}

#[test]
fn cropping_away_a_note_is_held_back_and_renumbering_one_is_not() {
    let mut draft = draft_of(r#"(version: 2, start: "0101", terrain: ["..."], hexes: {"0301": (notes: "See 0201.")})"#);
    let before = draft.region().clone();
    draft.resize([hex("0101"), hex("0201")], &"plains".into()).unwrap();
    let held = draft.undo_destructive_edit().unwrap();
    assert_eq!((&held.losses[..], draft.region()), (&["See 0201.".to_owned()][..], &before));
    draft.cancel_held_edit(held);
    draft.renumber(hex("0505")).unwrap();
    assert!(draft.undo_destructive_edit().is_none());
}

#[test]
fn a_pasted_list_gives_its_dice_its_creatures_and_its_plain_entries() {
    let content = Content::built_in();
    let numbered_list::NumberedList { dice, columns, .. } = numbered_list::read("| 2d4 | What |\n|---|---|\n| 2–3 | 2d4 wolves, hungry |\n| 4 | Wolf tracks |\n5) An ogre\n  with a cold\n6-8. 2-5 Giant Rats", &content).unwrap();
    let rows: Vec<_> = columns[0]
        .entries
        .iter()
        .map(|entry| {
            (entry.up_to, entry.creature.as_ref().map(ToString::to_string), entry.number.map(|dice| dice.to_string()))
        })
        .collect();
    let creature = |up_to, id: &str, number: &str| (up_to, Some(id.into()), Some(number.into()));
    assert_eq!(
        (dice.to_string(), rows),
        (
            "2d4".into(),
            vec![
                creature(3, "wolf", "2d4"),
                (4, None, None),
                creature(5, "ogre", "1d1"),
                creature(8, "giant-rat", "1d4+1")
            ]
        )
    );
    assert_eq!(numbered_list::read("- fog\n- 2d6 bandits\n- a bell", &content).unwrap().dice.to_string(), "1d3");
    assert_eq!(numbered_list::read("1. fog\n3. rain", &content).unwrap_err(), "after 1 comes 3, and not 2");
}

#[test]
fn an_unknown_word_can_be_taught_and_a_route_prefers_the_road() {
    let mut draft = draft_of(
        r#"(version: 1, start: "0101", terrain: ["fff", "fff"], hexes: {"0201": (tags: ["mire"])}, ways: [(kind: Road, hexes: ["0101", "0102", "0202", "0302", "0301"])])"#,
    );
    let route = |draft: &Draft| {
        Route::between(hex("0101"), hex("0301"), draft.region(), draft.content())
            .map(|route| (route.hexes.len(), route.miles))
            .unwrap()
    };
    assert_eq!(route(&draft), (3, Miles(18)));
    draft.teach("mire", &Lesson::Land("lake".into()));
    assert_eq!((route(&draft), draft.region().keys.len()), ((5, Miles(24)), 0));
}

#[test]
fn rows_from_a_spreadsheet_give_the_same_table_as_a_typed_list() {
    let content = Content::built_in();
    let entries = |text| numbered_list::read(text, &content).unwrap().columns.remove(0).entries;
    let typed = entries("1. 2d6 wolves\n2-3. An ogre, hungry");
    for rows in [
        "d3,Encounter\r\n1,2d6 wolves\r\n2-3,\"An ogre, hungry\"\r\n,\r\n",
        "1;2d6 wolves;\n2-3;An ogre, hungry;",
        "\"1\",\"2d6 wolves\"\n\"2-3\",\"An ogre, hungry\"",
        "1\t2d6 wolves\n2-3\tAn ogre, hungry",
    ] {
        assert_eq!(entries(rows), typed, "{rows}");
    }
}

#[test]
fn one_part_of_an_entry_is_rolled_again_and_the_rest_stays() {
    let content = Content::built_in();
    let region = worldgen::generate(2, "16x12".parse().unwrap(), content.generation.usual(), &content, &mut |_| {});
    let (home, before) = (region.start, region.keys[&region.start].details.clone());
    let mut draft = Draft::new(region.into(), content);
    for old in before.iter().filter(|detail| detail.part != crate::region::DetailPart::TrueRumour) {
        draft.reroll_detail(home, old, 7);
        let after = draft.region().keys[&home].details.clone();
        assert!(after.len() == before.len() && !after.contains(old), "{old:?}");
        assert!(before.iter().all(|detail| detail.goes_with(old) || after.contains(detail)), "{old:?}");
        draft.undo();
    }
}
