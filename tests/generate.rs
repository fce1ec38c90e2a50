//! `sixmile generate`.

use crate::support::{Desk, hex};

#[test]
fn one_seed_gives_one_file_which_can_be_played() {
    let desk = Desk::new();
    for rest in ["a.ron --seed 5", "b.ron --seed 5", "c.ron --seed 6", "d.ron --seed 5 --preset isles"] {
        desk.ok(&format!("generate --size 20x15 -o {rest}"));
    }
    assert!(
        desk.read("a.ron") == desk.read("b.ron")
            && desk.read("a.ron") != desk.read("c.ron")
            && desk.read("a.ron") != desk.read("d.ron")
    );
    let opening = &desk.play("a.ron", "")[0]["state"];
    assert!(opening["leads"].as_array().unwrap().len() >= 2 && opening["leads"][0]["distance"].as_u64() > Some(0));
}

#[test]
fn the_smallest_region_is_a_game() {
    let desk = Desk::new();
    desk.ok("generate --size 1x1 -o one.ron");
    assert_eq!(desk.play("one.ron", "stay 1\n")[1]["state"]["day"], 2);
}

#[test]
fn a_bad_request_is_refused_and_leaves_the_old_file() {
    let desk = Desk::with("old.ron", "mine");
    for (flags, cause) in [
        ("--size 0x5", "1 to 1000"),
        ("--size 1001x5", "1 to 1000"),
        ("--size 40", "40x30"),
        ("--water 101", "0 to 100"),
        ("--preset iles", "isles"),
    ] {
        assert!(desk.refusal(&format!("generate {flags} -o old.ron")).contains(cause), "{flags}");
    }
    assert_eq!(desk.read("old.ron"), "mine");
    assert!(desk.refusal("generate -o absent/new.ron").contains("cannot be written"));
}

#[test]
fn an_imported_map_is_stocked_around_what_it_says() {
    let plain: String =
        (1..=9).flat_map(|column| (1..=9).map(move |row| format!("0{column}0{row} forest\n"))).collect();
    let desk = Desk::with("map.txt", plain + "0505 village \"Otterby\"\n");
    desk.ok("generate --from map.txt --seed 1 -o stocked.ron");
    let mut home = hex(&desk.export("stocked.ron"), "0505").clone();
    assert!(home.as_object_mut().unwrap().remove("details").is_some());
    assert_eq!(&home, hex(&desk.export("map.txt"), "0505"));
    assert!(desk.read("stocked.ron").contains("threat:"));
    assert_eq!(desk.play("map.txt --seed 1", "")[0]["state"]["leads"][0]["kind"], "threat");
}

#[test]
fn a_retired_party_goes_on_to_a_new_region() {
    let replies = Desk::new().play("--seed 1", "new-region\nrule gold +7\nretire\nnew-region 4\n");
    assert!(
        replies[1]["error"].is_string()
            && replies[3]["state"]["closing"] == "retired"
            && replies[3]["choices"] == serde_json::json!([])
    );
    assert!(
        replies[4]["state"]["supplies"]["gold"] == 67 && replies[4]["state"]["name"] != replies[0]["state"]["name"]
    );
}
