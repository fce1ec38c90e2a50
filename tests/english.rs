//! These tests check that text built from the data reads as correct English, for all of the data.

use crate::support::Desk;

/// Returns the first grammatical mistake in a text, with the words around it.
fn slip_in(text: &str) -> Option<String> {
    let words: Vec<_> = text.split_whitespace().map(|word| word.trim_matches(['*', '[', '(', '“'])).collect();
    let is_a_slip = |pair: &&[&str]| {
        let first = pair[0].to_lowercase();
        let next = pair[1].to_lowercase();
        let sounds_a_vowel =
            ["heir", "hour", "hon"].iter().any(|start| next.starts_with(start) && !next.starts_with("honey"))
                || next.starts_with(['a', 'e', 'i', 'o', 'u'])
                    && !["uni", "use", "one", "ewe", "eu"].iter().any(|start| next.starts_with(start));
        let is_a_word = next.starts_with(char::is_alphabetic) && !["and", "is", "or"].contains(&&*next);
        let is_a_flat_die = first
            .trim_end_matches(['.', ','])
            .split_once('d')
            .is_some_and(|(count, sides)| count.parse::<u8>().is_ok() && sides == "1");
        let is_the_wrong_article = if sounds_a_vowel { pair[0] == "a" } else { first == "an" };
        is_a_word && is_the_wrong_article
            || first == "to" && next == "1:"
            || is_a_flat_die
            || first == "1"
                && ["hours", "rations", "dressings", "potions", "scrolls", "gems", "days", "hexes"]
                    .contains(&next.trim_end_matches(['.', ',', ')']))
    };
    words.windows(2).find(is_a_slip).map(|pair| pair.join(" "))
}

fn ids_in(data: &str) -> impl Iterator<Item = &str> {
    data.lines().filter_map(|line| line.strip_prefix("    \"")?.split_once("\": (")).map(|entry| entry.0)
}

#[test]
fn a_booklet_of_every_site_creature_item_and_treasure_has_no_slip() {
    let features = [
        include_str!("../assets/data/features.ron"),
        include_str!("../assets/data/features-wilds.ron"),
        include_str!("../assets/data/features-wonders.ron"),
    ];
    let sites = features.into_iter().flat_map(ids_in).map(|kind| format!(r#"kind: "{kind}", name: "It""#));
    let lairs =
        ids_in(include_str!("../assets/data/creatures.ron")).map(|kind| format!(r#"kind: "den", lair: "{kind}""#));
    let items =
        ids_in(include_str!("../assets/data/items.ron")).map(|kind| format!(r#"kind: "den", items: ["{kind}"]"#));
    let hoards =
        ids_in(include_str!("../assets/data/treasure.ron")).map(|kind| format!(r#"kind: "den", treasure: "{kind}""#));
    let sites: Vec<_> = sites.chain(lairs).chain(items).chain(hoards).collect();
    assert!(sites.len() > 350);
    let hexes: String = sites
        .iter()
        .enumerate()
        .map(|(place, site)| format!(r#""{}.{}": (sites: [({site})]),"#, 1 + place % 14, 1 + place / 14))
        .collect();
    let terrain = vec![".,cfFjhMbdts~="; sites.len().div_ceil(14)];
    let desk =
        Desk::with("all.ron", format!(r#"(version: 2, start: "0101", terrain: {terrain:?}, hexes: {{{hexes}}})"#));
    desk.ok("export all.ron -o all.md");
    let booklet = desk.read("all.md");
    assert_eq!(slip_in(&booklet), None);
    for phrase in ["A basilisk", " silver", " pair of league boots"] {
        assert!(booklet.contains(phrase), "{phrase}");
    }
}

#[test]
fn the_slips_are_ones_that_the_search_finds() {
    for slip in ["an unicorn", "a heir", "Up to 1: basilisks", "1d1 of potions", "for 1 hours"] {
        assert!(slip_in(slip).is_some(), "{slip}");
    }
}

#[test]
fn a_meeting_from_a_gms_table_is_told_once_and_in_sentences() {
    for (text, told) in [("3d10 unicorns", None), ("3d10 unicorns, grazing", Some("A unicorn, grazing"))] {
        let desk = Desk::with(
            "map.ron",
            format!(
                r#"(version: 2, stock: false, start: "0101", terrain: ["s"],
                creatures: {{"own": (name: "unicorn", plural: "unicorns", icon: "rat", nature: Harmless, hit_dice: "1d8",
                    armour_class: 12, speed: 90, morale: 8, attacks: 1, damage: "1d4", most: 6, about: "It shines.")}},
                tables: [(name: "All", terrains: ["swamp"], dice: "1d1", entries: [(up_to: 1, text: "{text}", creature: "own", number: "1d1")])])"#
            ),
        );
        let replies = desk.play("map.ron --seed 1", "camp\n".repeat(6));
        let events: Vec<_> = replies.iter().flat_map(|reply| reply["events"].as_array().unwrap()).collect();
        let text_of =
            |kind: &str| events.iter().find(|event| event["kind"] == kind).and_then(|event| event["text"].as_str());
        let met = text_of("met").unwrap();
        assert!(met.starts_with("A unicorn, ") && met.ends_with(" yards off. It shines."), "{met}");
        assert_eq!(text_of("happened"), told);
    }
}
