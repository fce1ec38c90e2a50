//! Publishing from the command line.

use crate::support::Desk;

const MAP: &str = "0101 forest\n0201 village \"Otterby\"\n0102 hill\n0202 lake\n";

#[test]
fn a_png_has_the_hex_size_asked_for_and_states_its_grid() {
    for (option, grid, first) in [
        ("", "Columns, Even", "115.5, 100.0"),
        ("option swap-even-odd", "Columns, Odd", "115.5, 200.0"),
        ("option horizontal", "Rows, Even", "100.0, 115.5"),
    ] {
        let desk = Desk::with("map.txt", format!("{option}\n{MAP}"));
        let said = desk.run("export map.txt -o map.png --hex-size 200", "").err;
        assert!(
            said.contains(&format!("Hexagonal {grid}; size 200 px"))
                && said.contains(first)
                && desk.bytes("map.png").starts_with(b"\x89PNG"),
            "{said}"
        );
    }
}

#[test]
fn a_booklet_is_on_the_paper_asked_for_and_black_and_white_has_no_colour() {
    let desk = Desk::with("map.txt", MAP);
    desk.ok("export map.txt -o map.pdf --paper letter");
    assert!(String::from_utf8_lossy(&desk.bytes("map.pdf")).contains("0 0 612 792"));
    desk.ok("export map.txt -o map.svg --black-and-white");
    let svg = desk.read("map.svg");
    let colours = svg.split("fill=\"#").chain(svg.split("stroke=\"#")).filter(|rest| !rest.starts_with('<'));
    assert!(
        colours
            .into_iter()
            .all(|rest| ["000\"", "fff\"", "000000\"", "ffffff\""].iter().any(|colour| rest.starts_with(colour)))
    );
}

#[test]
fn a_save_gives_the_players_what_they_know_with_their_journal() {
    let desk = Desk::new();
    desk.play("--seed 1 --save game", "write We never liked Harrowgate.\n");
    desk.ok("export game -o ours.md --player");
    desk.ok("export game -o all.md");
    assert!(
        desk.read("ours.md").contains("We never liked")
            && !desk.read("ours.md").contains("Wardlow,")
            && desk.read("all.md").contains("Secret")
    );
}

#[test]
fn a_refused_export_says_why_and_leaves_the_earlier_file_whole() {
    let desk = Desk::with("map.txt", "0101 hill\n9999 hill");
    desk.put("map.png", "earlier");
    assert!(
        desk.refusal("export map.txt -o map.png --hex-size 400").contains("choose a smaller hex size")
            && desk.read("map.png") == "earlier"
    );
    assert!(desk.refusal("generate --size 1000x1000 -o big.pdf").contains("limit of 40000"));
    assert!(desk.refusal("export map.txt -o map.txt").contains("the file that was read"));
}
