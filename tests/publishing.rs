//! These tests publish a generated region for print, for Obsidian and for virtual tabletops.

use std::{collections::BTreeSet, fs, io::Read};

use serde_json::Value;

use crate::support::{Desk, hex};

fn desk(size: &str) -> Desk {
    let desk = Desk::new();
    desk.ok(&format!("generate --size {size} --seed 3 -o land.ron"));
    desk
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

#[test]
fn nothing_is_read_aloud_twice_and_half_of_the_entries_point_elsewhere() {
    let desk = desk("40x30");
    desk.ok("export land.ron -o land.md");
    let (booklet, mut seen) = (desk.read("land.md"), BTreeSet::new());
    assert_eq!(booklet.lines().find(|line| line.starts_with("> ") && !seen.insert(*line)), None);
    assert!(!booklet.contains("treasure type") && !booklet.contains("\\{") && booklet.contains("THAC0"));
    let export = desk.export("land.ron");
    let entries: Vec<_> = list(&export["hexes"]).iter().filter(|hex| hex["sites"].is_array()).collect();
    let has = |hex: &Value, part: &str| list(&hex["details"]).iter().filter(|detail| detail["part"] == part).count();
    assert!(entries.len() < 220 && entries.iter().all(|hex| has(hex, "Hidden") == 1));
    assert!(2 * entries.iter().filter(|hex| has(hex, "Thread") == 1).count() >= entries.len());
    let home = hex(&export, export["start"].as_str().unwrap());
    assert_eq!(["Ruler", "Inn", "Person", "GoingOn", "FalseRumour"].map(|part| has(home, part)), [1, 1, 3, 1, 1]);
}

#[test]
fn a_booklet_has_only_the_chosen_chapters_and_area() {
    let desk = desk("16x12");
    desk.ok("export land.ron -o part.md --chapters key,creatures --area 0101-0812");
    let part = desk.read("part.md");
    assert_eq!(part.lines().filter(|line| line.starts_with("## ")).collect::<Vec<_>>()[0], "## Key");
    let columns: Vec<_> =
        part.lines().filter_map(|line| line.strip_prefix("### ")?.get(..2)?.parse::<u8>().ok()).collect();
    assert!(!columns.is_empty() && columns.iter().all(|&column| column <= 8) && !part.contains("## Dungeons"));
    assert!(desk.refusal("export land.ron -o part.svg --area 0101-0812").contains("area"));
    assert!(desk.refusal("export land.ron -o part.md --area 3030-4040").contains("no hex"));
}

#[test]
fn a_vault_reads_back_unchanged_and_an_edit_arrives_and_stays() {
    let desk = desk("16x12");
    let before = desk.export("land.ron");
    desk.ok("export land.ron --for obsidian -o vault");
    assert_eq!(desk.export("land.ron --key vault"), before);
    let notes = walkdir::WalkDir::new(desk.path("vault")).into_iter().flatten().filter(|file| file.path().is_file());
    let notes: Vec<_> = notes.map(walkdir::DirEntry::into_path).collect();
    let names: BTreeSet<_> =
        notes.iter().map(|path| path.file_name().unwrap().to_str().unwrap().trim_end_matches(".md")).collect();
    for text in notes.iter().map(|path| fs::read_to_string(path).unwrap()) {
        let mut targets = text.split("[[").skip(1).map(|link| link.split(['|', ']', '\\']).next().unwrap());
        assert_eq!(targets.find(|target| !names.contains(target)), None);
    }
    let home = before["start"].as_str().unwrap();
    let note = notes
        .iter()
        .find(|path| path.ends_with(format!("{home} {}.md", hex(&before, home)["name"].as_str().unwrap())))
        .unwrap();
    let edited = fs::read_to_string(note).unwrap().replace("**Inn.** ", "**Inn.** Burnt down. ").replace('\n', "\r\n");
    fs::write(note, &edited).unwrap();
    let after = desk.export("land.ron --key vault");
    let [old, new] = [&before, &after].map(|export| hex(export, home));
    assert!(list(&new["entry"]).len() == 1 && new["entry"][0]["text"].as_str().unwrap().contains("Burnt down."));
    assert_eq!((list(&new["details"]).len() + 1, &new["sites"]), (list(&old["details"]).len(), &old["sites"]));

    let told = desk.run("export land.ron --for obsidian --player -o vault", "").err;
    assert!(told.contains("left as they are") && told.contains(home), "{told}");
    assert_eq!(fs::read_to_string(note).unwrap(), edited);
    assert!(fs::read_dir(desk.path("vault/Dungeons")).unwrap().next().is_none());
}

fn module(desk: &Desk, arguments: &str) -> (Value, Vec<u8>) {
    desk.ok(&format!("export {arguments} --for foundry -o module.zip --hex-size 40"));
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(desk.bytes("module.zip"))).unwrap();
    let [data, map] = ["/region.json", "/map.png"].map(|end| {
        let (name, mut bytes) = (zip.file_names().find(|name| name.ends_with(end)).unwrap().to_owned(), Vec::new());
        zip.by_name(&name).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    });
    (serde_json::from_slice(&data).unwrap(), map)
}

#[test]
fn a_foundry_module_shows_the_players_map_and_pins_each_page_in_its_hex() {
    let desk = desk("12x9");
    let (data, map) = module(&desk, "land.ron");
    desk.ok("export land.ron --player --for foundry -o players.png --hex-size 40");
    assert!(map == desk.bytes("players.png"));
    let pages =
        || list(&data["journal"]).iter().flat_map(|entry| list(&entry["pages"]).iter().map(move |page| (entry, page)));
    assert!(pages().all(|(entry, page)| entry["ownership"]["default"] == 0 && page["ownership"]["default"] == 0));
    let scene = &data["scenes"][0];
    assert!(list(&scene["notes"]).len() > 5 && !list(&data["tables"]).is_empty());
    for pin in list(&scene["notes"]) {
        let (_, page) =
            pages().find(|(entry, page)| entry["_id"] == pin["entryId"] && page["_id"] == pin["pageId"]).unwrap();
        let [column, row] =
            [0..2, 2..4].map(|digits| page["name"].as_str().unwrap()[digits].parse::<f64>().unwrap() - 1.0);
        // Every other column of Foundry's begins with half a hex, which is none of the map's.
        let is_whole = (column % 2.0 == 0.0) == (scene["grid"]["type"] == 5);
        let wanted = [80.0 / 3_f64.sqrt() * (0.75 * column + 0.5), 40.0 * (row + if is_whole { 0.5 } else { 1.0 })];
        let found = ["x", "y"].map(|axis| pin[axis].as_f64().unwrap());
        assert!((0..2).all(|axis| (found[axis] - wanted[axis]).abs() <= 1.0), "{found:?} is not {wanted:?}");
    }
    assert!(list(&data["scenes"])[1..].iter().all(|scene| scene["tiles"][0]["hidden"] == true));

    desk.put("key.md", "## 0101\n[[/r 1d20]] @UUID[Actor.x] <script>");
    let (again, _) = module(&desk, "land.ron --key key.md");
    assert!(again["scenes"][0]["_id"] == scene["_id"] && again["edition"] != data["edition"]);
    assert!(!["@UUID[Actor", "[[/r", "<script"].iter().any(|live| again.to_string().contains(live)));
}

#[test]
fn each_tabletop_is_told_its_own_settings() {
    let desk = desk("12x9");
    for (program, wanted) in
        [("foundry", "Hexagonal Columns"), ("roll20", "Hex (H), cell size 70"), ("owlbear", "Hex Horizontal")]
    {
        assert!(
            desk.run(&format!("export land.ron --player --hex-size 30 --for {program} -o {program}.png"), "")
                .err
                .contains(wanted)
        );
    }
    assert!(desk.refusal("export land.ron --for roll20 -o land.pdf").contains(".png"));
}
