//! These tests check that no write destroys one of the user's files.

use std::fs;

use crate::support::{Desk, kept_in};

const MAP: &str = "0101 forest\n0201 village \"Otterby\"\n";

#[test]
fn a_file_of_the_users_is_kept_beside_the_output_under_a_new_name_each_time() {
    let desk = Desk::with("map.txt", MAP);
    for (command, name) in [("export map.txt", "key.md"), ("generate --size 3x3 --seed 1", "notes.txt")] {
        let kept = ["My key.", "My second key."].map(|text| {
            desk.put(name, text);
            let outcome = desk.run(&format!("{command} -o {name}"), "");
            assert!(outcome.succeeded);
            assert_eq!(outcome.err.lines().filter(|line| line.contains("kept")).count(), 1);
            assert_ne!(desk.read(name), text);
            kept_in(&outcome.err).to_owned()
        });
        assert_eq!(kept.each_ref().map(|name| desk.read(name)), ["My key.", "My second key."]);
    }
}

#[test]
fn an_unchanged_export_of_the_same_source_is_replaced_and_leaves_nothing() {
    let desk = Desk::with("map.txt", MAP);
    let formats = ["html", "json", "md", "pdf", "png", "ron", "svg", "txt"];
    for map in [MAP.into(), MAP.replace("Otterby", "Ottery")] {
        desk.put("map.txt", map);
        for format in formats {
            desk.ok(&format!("export ./map.txt -o out.{format}"));
        }
    }
    assert!(desk.read("out.md").contains("Ottery"));
    desk.ok("export map.txt -o out.md --player");
    assert_eq!(desk.names()[1..], formats.map(|format| format!("out.{format}")));
}

#[test]
fn an_export_that_was_edited_or_is_of_another_source_is_kept() {
    let desk = Desk::with("map.txt", MAP);
    desk.put("other/map.txt", "0101 swamp");
    desk.ok("export map.txt -o out.ron");
    let first = desk.read("out.ron");
    assert_eq!(desk.read(kept_in(&desk.run("export other/map.txt -o out.ron", "").err)), first);
    let edited = desk.read("out.ron") + "// Mine.\n";
    desk.put("out.ron", &edited);
    assert_eq!(desk.read(kept_in(&desk.run("export other/map.txt -o out.ron", "").err)), edited);

    desk.ok("generate --size 3x3 --seed 1 -o new.ron");
    let first = desk.read("new.ron");
    assert!(!desk.run("generate --size 3x3 --seed 1 -o new.ron", "").err.contains("kept"));
    assert_eq!(desk.read(kept_in(&desk.run("generate --size 3x3 --seed 2 -o new.ron", "").err)), first);
}

#[test]
fn a_read_only_file_a_folder_the_input_and_a_save_are_refused() {
    let desk = Desk::with("map.txt", MAP);
    desk.put("key.md", "Mine.");
    desk.put("folder.md/inner", "");
    desk.play("--seed 1 --save game.md", "");
    let mut permissions = fs::metadata(desk.path("key.md")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("key.md"), permissions).unwrap();
    let before = desk.names();
    for (name, cause) in
        [("key.md", "read-only"), ("folder.md", "a folder"), ("map.txt", "was read"), ("game.md", "a save")]
    {
        let refusal = desk.refusal(&format!("export map.txt -o {name}"));
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(desk.read("key.md"), "Mine.");
    assert_eq!(desk.names(), before);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::with("map.txt", MAP);
    desk.put("vault/key.md", "Mine.");
    fs::set_permissions(desk.path("vault/key.md"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("vault/key.md", desk.path("key.md")).unwrap();
    symlink("vault/game", desk.path("game")).unwrap();
    let kept = kept_in(&desk.run("export map.txt -o key.md", "").err).to_owned();
    desk.play("--seed 1 --save game", "buy food\n");
    for link in ["key.md", "game"] {
        assert!(desk.path(link).is_symlink());
    }
    assert!(desk.read("vault/key.md").contains("Otterby"));
    assert!(desk.ok("check vault/game").contains("a sound save"));
    assert_eq!(desk.read(&kept), "Mine.");
    for name in ["vault/key.md", &kept] {
        assert_eq!(fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn the_gms_edition_does_not_take_the_place_of_a_handout_in_silence() {
    let desk = Desk::with_case("hidden-names.ron");
    desk.ok("export hidden-names.ron --player -o handout.md");
    assert!(desk.run("export hidden-names.ron -o handout.md", "").err.contains("now has the GM's secrets"));
    assert!(!desk.run("export hidden-names.ron -o handout.md", "").err.contains("secrets"));
}
