//! These tests check that a file from another tool is identified, and that the error says what to do instead.

use crate::support::Desk;

#[test]
fn each_tools_file_is_named_whatever_it_is_called() {
    for (name, tool) in [
        ("azgaar-head.map", "Azgaar"),
        ("hex-kit.map", "Hex Kit"),
        ("one-page-dungeon.json", "One Page Dungeon"),
        ("tiled.tmx", "Tiled"),
    ] {
        let name = format!("other-tools/{name}");
        let desk = Desk::with_case(&name);
        desk.put("renamed.txt", desk.bytes(&name));
        for name in [&name, "renamed.txt"] {
            let refusal = desk.refusal(&format!("check {name}"));
            assert!(refusal.contains(tool) && refusal.contains("sixmile edit"), "{refusal}");
        }
    }
}

#[test]
fn other_kinds_of_file_are_named_too() {
    let desk = Desk::with("map.txt", "0101 hill");
    desk.put("old.hxm", b"\xac\xed\0\x05");
    desk.put("key.xlsx", b"PK\x03\x04\0\0");
    desk.put("key.csv", "0101,A mill that leans.\n");
    for format in ["json", "pdf", "png", "svg"] {
        desk.ok(&format!("export map.txt -o out.{format}"));
    }
    for (name, advice) in [
        ("old.hxm", "save it as .wxx"),
        ("key.xlsx", "a spreadsheet"),
        ("key.csv", "a spreadsheet"),
        ("out.json", "export that to .ron"),
        ("out.pdf", "a PDF"),
        ("out.png", "a picture"),
        ("out.svg", "a drawing"),
    ] {
        let refusal = desk.refusal(&format!("check {name}"));
        assert!(refusal.contains(advice), "{refusal}");
    }
}
