//! These test what the workshop makes of a GM's documents, tables, stat lines and pictures.

use std::{path::PathBuf, sync::Arc};

use super::Draft;
use crate::{
    atlas::{ExportOptions, Subject, html, markdown, pdf, raster},
    content::{Content, Creature, DoorKind, Hours},
    dice::{Dice, Stream},
    files::{self, key, numbered_list},
    game::Scenario,
    region::{ColumnRole, HexNumber, RoomNumber, Site, TableDice},
    source::Source,
};

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/cases").join(name)
}

fn case(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

fn hex(number: &str) -> HexNumber {
    number.parse().unwrap()
}

fn draft() -> Draft {
    let content = Content::built_in();
    Draft::new(files::open_map(&path("map.txt"), &content).unwrap().region, content)
}

fn read(draft: &mut Draft, name: &str, text: &str) -> key::Reading {
    let link = draft.region().link_to(name.as_ref());
    let document = key::from_bytes(&link, text.as_bytes(), draft.base()).unwrap();
    draft.take_in(link, document)
}

fn texts(draft: &Draft, at: &str) -> Vec<String> {
    draft.region().keys.get(&hex(at)).iter().flat_map(|key| &key.entry).map(|passage| passage.text.clone()).collect()
}

fn assert_reopens(draft: &Draft) {
    let text = files::region_text(draft.region(), draft.base());
    assert_eq!(&files::read_region(&Source::new("region.ron", text), draft.base()).unwrap().region, draft.region());
}

#[test]
fn a_key_read_again_keeps_marks_and_both_sides_of_a_conflict() {
    let draft = &mut draft();
    read(draft, "key.md", "## 0102 Mill\nOne.\n\nTwo.\n## 0103\nGone soon.");
    read(draft, "other.md", "## 0102\nFrom elsewhere.");
    let revision = draft.revision();
    read(draft, "key.md", "## 0102 Mill\nOne.\n\nTwo.\n## 0103\nGone soon.");
    assert_eq!(draft.revision(), revision);
    draft.edit_hex(hex("0102"), |key| {
        key.entry[0].aloud = true;
        (key.entry[1].as_read, key.entry[1].text) = (Some("Two.".into()), "Two, in the workshop.".into());
    });
    read(draft, "key.md", "## 0102 Old Mill\nOne.\n\nTwo, in the file.");
    let key = &draft.region().keys[&hex("0102")];
    assert_eq!(texts(draft, "0102"), ["One.", "Two, in the file.", "Two, in the workshop.", "From elsewhere."]);
    assert_eq!(
        (key.name.as_deref(), key.read_aloud().as_deref(), key.entry[2].conflicts),
        (Some("Old Mill"), Some("One."), true)
    );
    assert!(texts(draft, "0103").is_empty());
    assert_reopens(draft);
}

#[test]
fn a_moved_entry_stays_moved_even_when_the_map_is_renumbered() {
    let draft = &mut draft();
    read(draft, "key.md", "## 0102 Mill\nOne.\n## 0103\nStays.");
    draft.move_entry(hex("0102"), hex("0404"));
    draft.renumber(hex("0303")).unwrap();
    read(draft, "key.md", "## 0102 Mill\nTwo.\n## 0103\nStays.");
    assert_eq!([texts(draft, "0304"), texts(draft, "0305"), texts(draft, "0606")].concat(), ["Stays.", "Two."]);
    assert_eq!(draft.region().keys[&hex("0606")].name.as_deref(), Some("Mill"));
}

#[test]
fn the_gm_can_say_what_a_column_is() {
    let draft = &mut draft();
    let mut link = draft.region().link_to("key.csv".as_ref());
    link.columns.insert(1, ColumnRole::Aloud);
    let document = key::from_bytes(&link, b"Hex,Seen,Notes\n0102,A mill.,It is haunted.", draft.base()).unwrap();
    draft.take_in(link, document);
    assert_eq!(draft.region().keys[&hex("0102")].read_aloud().as_deref(), Some("A mill."));
}

#[test]
fn creatures_that_are_said_to_be_in_another_hex_are_not_offered() {
    let draft = &mut draft();
    read(draft, "key.md", "## 0103\nA map of a mine in [[0104]] inhabited by trolls. Two ogres in 0104 want it.");
    assert_eq!(draft.suggested_lairs([hex("0103")]), []);
}

#[test]
fn only_creatures_that_are_there_are_offered_and_they_keep_their_number() {
    let draft = &mut draft();
    read(draft, "key.md", &case("key-lairs.md"));
    let offers = draft.suggested_lairs([hex("0103"), hex("0104")]);
    let in_words = offers.iter().map(|(at, found)| {
        format!("{at} {} {}", found.number.unwrap().amount(), draft.content().creatures[&found.creature].plural)
    });
    assert_eq!(in_words.collect::<Vec<_>>(), ["0104 9 bugbears", "0104 12 lizardfolk hunters"]);
    draft.add_lairs(&offers);
    let scenario = Scenario::new(draft.region().clone(), draft.base(), 1);
    assert_eq!(
        scenario.sites(hex("0104")).iter().map(|site| site.number.unwrap().greatest()).collect::<Vec<_>>(),
        [9, 12]
    );
    assert!(draft.suggested_lairs([hex("0104")]).is_empty());
    assert_reopens(draft);
}

#[test]
fn stat_lines_become_creatures_that_fight_as_written() {
    let draft = &mut draft();
    let (ids, _) = draft.add_stat_lines(&case("stat-lines.txt"));
    let each = ids.iter().map(|id| {
        let kind = &draft.content().creatures[id];
        let attacks: Vec<_> = kind.attacks.iter().map(|attack| format!("{} {}", attack.name, attack.damage)).collect();
        format!(
            "{}: {}, AC {}, {}, {}, ML {}",
            kind.name,
            kind.hit_dice,
            kind.armour_class,
            attacks.join(", "),
            kind.speed.0,
            kind.morale
        )
    });
    assert_eq!(
        each.collect::<Vec<_>>(),
        [
            "fen lurker: 3d8+1, AC 13, claw 1d4, claw 1d4, bite 1d6, 90, ML 9",
            "reed-man: 1d8+1, AC 12, attack 1d6, 120, ML 8"
        ]
    );
    assert_eq!(draft.region().creatures[&ids[0]].unrun, ["rot (bite)"]);
    assert_reopens(draft);
}

#[test]
fn loosely_written_stat_lines_are_read_and_the_rest_are_given_back() {
    let draft = &mut draft();
    let text = "Feral Dog (2d10) - HD 1, AC as leather, bite d6, Mv 50', ML 7\nPterosaur AC 13 HD 3 beak 1d8 fly 180' ML 8\n\
                Naga: AC 5, HD 6, Atk bite 1d4 + poison or constrict 2d6\nMist: HD 2, cannot be hit";
    let (ids, _) = draft.add_stat_lines(text);
    let each = ids.iter().map(|id| {
        let Creature { name, armour_class, speed, attacks, .. } = &draft.content().creatures[id];
        format!(
            "{name} {armour_class} {} {} {} {}",
            speed.0,
            attacks[0].name,
            attacks[0].damage,
            attacks[0].rider.is_some()
        )
    });
    assert_eq!(
        each.collect::<Vec<_>>(),
        ["feral dog 12 50 bite 1d6 false", "naga 14 120 bite 1d4 true", "pterosaur 13 180 beak 1d8 false"]
    );
    assert_eq!(crate::files::creatures::stat_line::unread(text, draft.base()), ["Mist: HD 2, cannot be hit"]);
}

#[test]
fn a_sheet_that_is_the_map_gives_settlements_and_later_changes_of_terrain() {
    let sheet = "x_index,y_index,hex_key,terrain,settlement,description\n01,01,0101,forest,,A well.\n01,02,0102,hills,MULK,Glass.\n\
                 02,01,0201,plains,,Grass.\n";
    let content = Content::built_in();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.csv");
    std::fs::write(&path, sheet).unwrap();
    let draft = &mut Draft::new(crate::files::open_map(&path, &content).unwrap().region, content.clone());
    assert!(draft.region().keys[&hex("0102")].has_settlement(&content));
    assert_eq!(texts(draft, "0101"), ["A well."]);
    draft.paint([hex("0201")], Some(&"desert".into()));
    read(draft, path.to_str().unwrap(), &sheet.replace("forest", "swamp"));
    assert_eq!(["0101", "0201"].map(|at| draft.region().ground.get(hex(at)).unwrap().as_str()), ["swamp", "desert"]);
    assert_reopens(draft);
}

#[test]
fn tables_are_read_as_people_write_them() {
    let content = Content::built_in();
    let table = |name| numbered_list::read(&case(name), &content).unwrap();
    let names = table("table-names.txt");
    let rows = names.columns[0].entries.iter().map(|entry| {
        format!("{} {}", entry.number.map_or("some".into(), |dice| dice.short()), entry.creature.as_ref().unwrap())
    });
    assert_eq!(
        rows.collect::<Vec<_>>().join(", "),
        "2d6 wolf, some giant-rat, some ogre, some troll, d6 goblin, 2d4 wolf, some giant-spider, some dire-wolf, some cave-bear, 2d4 goblin"
    );
    assert_eq!(
        ["table-commas.md", "table-d66.txt", "table-d8-d12.txt"].map(|name| table(name).dice.short()),
        ["d8", "d66", "2d10"]
    );
    let chosen: TableDice = "d8 + d12".parse().unwrap();
    assert_eq!((chosen.least(), chosen.greatest(), chosen.to_string().parse().ok()), (2, 20, Some(chosen)));
    let columns = table("table-columns.md").columns;
    assert_eq!(
        columns.iter().map(|column| (column.hours(), column.entries[1].creature.clone())).collect::<Vec<_>>(),
        [(Hours::Day, Some("bandit".into())), (Hours::Night, Some("wolf".into()))]
    );
}

#[test]
fn a_dungeon_comes_from_a_one_page_dungeon_or_from_a_picture_and_a_key() {
    let draft = &mut draft();
    draft
        .lay_one_page_dungeon(hex("0202"), &Source::new("plan.json", case("other-tools/one-page-dungeon.json")))
        .unwrap();
    assert!(draft.region().sites(hex("0202"))[0].dungeon.as_ref().unwrap().rooms.len() > 1);

    let folder = tempfile::tempdir().unwrap();
    let (picture, rooms) = (folder.path().join("plan.png"), folder.path().join("rooms.md"));
    let mut pixels = resvg::tiny_skia::Pixmap::new(30, 20).unwrap();
    pixels.fill(resvg::tiny_skia::Color::BLACK);
    pixels.save_png(&picture).unwrap();
    let key = "Damp throughout.\n\n1. Porch. A secret door leads to room 3.\n\n2. Hall\n> Benches.\n\nThree ghouls sit here.\n1. Left\n\n3. Vault: empty.";
    std::fs::write(&rooms, key).unwrap();
    let mut cave = Site::new("cave".into(), None);
    cave.dungeon = crate::region::Dungeon::under(&cave.kind, draft.base()).map(Box::new);
    let site = cave.reference(hex("0303"));
    draft.edit_hex(site.0, |key| key.add(cave));
    [picture, rooms].iter().for_each(|file| _ = draft.lay_on_dungeon(&site, file).unwrap());
    let plan = draft.region().sites(site.0)[0].dungeon.as_ref().unwrap();
    let hall = &plan.rooms[&RoomNumber(2)];
    assert_eq!(
        (plan.rooms.len(), &*hall.name, &*hall.text, &hall.dwellers),
        (3, "hall", "Benches.", &Some(("ghoul".into(), 3)))
    );
    assert_eq!(plan.rooms[&RoomNumber(1)].doors[&RoomNumber(3)], DoorKind::Secret);
    let page = html::write(&Subject::whole(draft.region().clone(), draft.base()), &ExportOptions::default()).unwrap();
    let page = String::from_utf8(page.bytes).unwrap();
    assert!(
        [&plan.picture.as_ref().unwrap().address(), "Damp throughout", "Three ghouls sit"]
            .iter()
            .all(|part| page.contains(part))
    );
    assert_reopens(draft);
}

#[test]
fn a_regions_own_terrain_and_site_are_drawn_saved_played_and_removed() {
    let draft = &mut draft();
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><script>x</script><circle cx="2" cy="2" r="2"/></svg>"#;
    let picture = raster::small_picture(svg, crate::content::OWN_PICTURE_PIXELS as f32).unwrap();
    let (terrain, kind) = (draft.add_own_terrain().unwrap(), draft.add_own_site().unwrap());
    draft.edit_except_keys("pictures", |region| {
        region.own_kinds.terrains.values_mut().for_each(|own| own.picture = Some(picture.clone()));
        region.own_kinds.sites.values_mut().for_each(|own| own.picture = Some(picture.clone()));
    });
    draft.paint(draft.region().clone().ground.hexes().map(|hex| hex.0), Some(&terrain));
    draft.edit_hex(hex("0102"), |key| key.add(Site::new(kind.clone(), None)));
    assert_reopens(draft);
    let players = Subject::common_knowledge(draft.region(), draft.base());
    assert_eq!((players.region.own_kinds.terrains.len(), players.region.own_kinds.sites.len()), (1, 0));
    for subject in [players, Subject::whole(draft.region().clone(), draft.base())] {
        assert!(
            String::from_utf8(html::write(&subject, &Default::default()).unwrap().bytes)
                .unwrap()
                .contains(&picture.address())
        );
        assert!(
            pdf::write(&subject, &Default::default()).is_ok() && raster::png(&subject, &Default::default()).is_ok()
        );
    }
    let stocked = Scenario::new(draft.region().clone(), draft.base(), 1).stocked();
    assert!(stocked.region.keys.len() > 8 && stocked.content.creatures["wolf"].terrains.contains(&terrain));
    draft.remove_own_terrain(&terrain);
    draft.remove_own_site(&kind);
    assert_reopens(draft);
}

#[test]
fn every_word_of_a_key_reaches_the_gms_booklet_and_no_secret_one_the_players() {
    const FORMS: [&str; 16] = [
        "## 0N0N W",
        "**0N0N**: W W.",
        "0N0N. W",
        "W *W* **W** `W`.",
        "> W W",
        "- W\n  - W",
        "1. W\n2. W",
        "#### W",
        "# W",
        "| W | W |\n|---|---|\n| W | W |",
        "[W](https://example.org) [[W]]",
        "<div>W</div>",
        "---",
        "## 990N W",
        "```\nW\n```",
        "> [!secret] W\n> W",
    ];
    let base = draft();
    for seed in 0..200 {
        let dice = &mut Dice::new(seed, Stream::Play);
        let (mut text, mut words) = (String::new(), Vec::new());
        let forms: Vec<_> = (0..12).map(|_| *dice.pick(&FORMS).unwrap()).chain(["## 0N0N W"]).collect();
        for letter in forms.join("\n\n").chars() {
            match letter {
                'N' => text += &dice.die(6).to_string(),
                'W' => {
                    words.push(format!("zq{}x", crate::region::column_letters(1 + words.len() as u32).to_lowercase()));
                    text += &words[words.len() - 1];
                }
                _ => text.push(letter),
            }
        }
        let draft = &mut Draft::new(base.region().clone(), base.base().clone());
        read(draft, "key.md", &text);
        let printed = |subject| {
            String::from_utf8(markdown::write(&subject, &Default::default()).unwrap().bytes).unwrap().to_lowercase()
        };
        let booklet = printed(Subject::whole(Arc::clone(draft.region()), draft.base()));
        assert_eq!(words.iter().find(|word| !booklet.contains(*word)), None, "{text}");
        let home = draft.region().keys[&draft.region().start].name.clone().unwrap_or_default().to_lowercase();
        let players = printed(Subject::common_knowledge(draft.region(), draft.base()));
        assert_eq!(words.iter().find(|word| players.contains(*word) && !home.contains(*word)), None, "{text}");
    }
}

/// `SIXMILE_MANGLED` gives a number of cases for a longer search.
#[test]
fn mangled_keys_tables_and_stat_lines_never_panic_and_leave_a_sound_region() {
    const MARKS: [&str; 24] = [
        "\n",
        "\n\n",
        "#",
        "## ",
        "> ",
        "|",
        "[[",
        "]]",
        "%%",
        "**",
        "(",
        ")",
        "\"",
        ",",
        "-",
        "–",
        "0102",
        "d",
        "99999999999",
        "é",
        "HD ",
        "AC ",
        "---\n",
        "```",
    ];
    let is_a_sample = |name: &String| ["key-", "table-", "stat-"].iter().any(|start| name.starts_with(start));
    let names = std::fs::read_dir(path("")).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let names: std::collections::BTreeSet<_> = names.filter(is_a_sample).collect();
    let samples: Vec<_> =
        names.iter().filter_map(|name| Some((name, std::fs::read_to_string(path(name)).ok()?))).collect();
    let (fresh, content) = (draft().region().clone(), Content::built_in());
    for seed in 0..std::env::var("SIXMILE_MANGLED").map_or(300, |cases| cases.parse().unwrap()) {
        let dice = &mut Dice::new(seed, Stream::Play);
        let (name, mut text) = dice.pick(&samples).unwrap().clone();
        for _ in 0..dice.die(12) {
            let from = text.floor_char_boundary(dice.die(text.len() as u32 + 1) as usize - 1);
            let to = text.floor_char_boundary(from + dice.die(4) as usize - 1);
            let other = dice.pick(&samples).unwrap().1.lines().nth(dice.die(12) as usize).unwrap_or_default();
            text.replace_range(from..to, if dice.die(4) == 1 { other } else { dice.pick(&MARKS).unwrap() });
        }
        _ = numbered_list::read(&text, &content);
        let mut region = crate::region::Region::clone(&fresh);
        crate::files::creatures::stat_line::add_all([&*text], &mut region, &content, &mut Default::default());
        let link = region.link_to(name.as_ref());
        if let Ok(document) = key::from_bytes(&link, text.as_bytes(), &content) {
            key::lay_on(&mut region, link, document, &content);
        }
        for passage in region.keys.values().flat_map(|key| &key.entry) {
            crate::atlas::text::written(&passage.text, &region);
        }
        let read = files::read_region(&Source::new("draft.ron", files::region_text(&region, &content)), &content);
        assert!(read.unwrap_or_else(|error| panic!("{error}: {text:?}")).region.keys == region.keys, "{text:?}");
    }
}
