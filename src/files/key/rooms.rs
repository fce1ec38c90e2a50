//! The key of a dungeon, whose entries start with room numbers.

use std::collections::BTreeMap;

use super::document;
use crate::{
    content::{Content, DoorKind},
    english::uncapitalised,
    files::creatures::dwellers_in,
    region::{Dungeon, Room, RoomNumber, markup},
};

const LONGEST_NAME: usize = 40;

/// Gives the number that a line starts with, as in "## 3 Crypt", "**Room 3:**" or "3. Crypt", and the rest of the line.
fn opening(line: &str) -> Option<(RoomNumber, &str)> {
    let marked = line.trim_start_matches(['#', '*', '_', ' ']);
    let bare = ["Room ", "room ", "Area ", "area "].iter().find_map(|word| marked.strip_prefix(word)).unwrap_or(marked);
    let (digits, rest) = bare.split_at(bare.bytes().take_while(u8::is_ascii_digit).count());
    let is_set_apart =
        rest.starts_with(['.', ':', ')']) || bare.len() < line.len() && !rest.starts_with(char::is_alphanumeric);
    let number =
        digits.parse().ok().filter(|number| is_set_apart && !line.starts_with(' ') && (1..1000).contains(number))?;
    Some((RoomNumber(number), rest.trim_start_matches(|mark: char| ".:)-–—".contains(mark) || mark.is_whitespace())))
}

fn name_and_text<'t>(line: &str, rest: &'t str) -> (&'t str, &'t str) {
    let rest = rest.trim_start_matches(['*', '_', ' ']);
    let parts = ["**", ". ", ": ", " - ", " – ", " — "]
        .iter()
        .filter_map(|mark| rest.split_once(mark))
        .min_by_key(|(name, _)| name.len());
    match parts.or(Some((rest, ""))).filter(|(name, _)| name.chars().count() <= LONGEST_NAME) {
        Some((name, text)) if line.starts_with('#') || !text.is_empty() || !name.ends_with('.') => {
            (name.trim_end_matches(['.', ':', ' ']), text.trim_start_matches(['.', ':', ' ']))
        }
        _ => ("", rest),
    }
}

/// Gives the rooms that a text says there is a way to, as in "a secret door to room 7".
fn doors_in(markdown: &str) -> Vec<(RoomNumber, DoorKind)> {
    let text = markup::plain(markdown).to_lowercase();
    let clauses = text.split(['.', ';', ',', '\n']).flat_map(|clause| {
        let kinds = [
            ("secret", DoorKind::Secret),
            ("locked", DoorKind::Locked),
            ("stuck", DoorKind::Stuck),
            ("door", DoorKind::Door),
        ];
        let ways =
            ["passage", "corridor", "tunnel", "arch", "lead", "stair", "exit"].map(|word| (word, DoorKind::Passage));
        let kind = kinds.into_iter().chain(ways).find(|(word, _)| clause.contains(word)).map(|(_, kind)| kind);
        let words: Vec<_> =
            clause.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let numbers = words
            .windows(2)
            .filter(|pair| ["room", "area", "to"].contains(&pair[0]))
            .filter_map(|pair| pair[1].parse().ok());
        numbers.filter_map(|number| Some((RoomNumber(number), kind?))).collect::<Vec<_>>()
    });
    clauses.collect()
}

/// Gives what comes before the first room, and each room's name and Markdown. Numbers only go up, so that a numbered
/// list in a room starts no other.
fn entries(text: &str) -> (String, BTreeMap<RoomNumber, (String, String)>) {
    let by_headings = text.lines().any(|line| line.starts_with('#') && opening(line).is_some());
    let (mut before, mut rooms) = (String::new(), BTreeMap::<_, (String, String)>::new());
    for line in text.lines() {
        let is_next = |&(number, _): &(RoomNumber, &str)| rooms.keys().next_back().is_none_or(|&last| last < number);
        match opening(line).filter(is_next).filter(|_| !by_headings || line.starts_with('#')) {
            Some((number, rest)) => {
                let (name, text) = name_and_text(line, rest);
                rooms.insert(number, (markup::plain(name), format!("{text}\n{}", if by_headings { "\n" } else { "" })));
            }
            None => rooms.values_mut().next_back().map_or(&mut before, |room| &mut room.1).extend([line, "\n"]),
        }
    }
    (before, rooms)
}

/// Rooms that are there already keep their places and their doors. A new one has the doors that the key names, or else
/// is joined to the room before it. It gives what the key has before its first room.
pub fn lay_on_dungeon(dungeon: &mut Dungeon, text: &str, content: &Content) -> Result<String, String> {
    let (before, entries) = entries(&document::with_plain_line_ends(text));
    if entries.is_empty() {
        return Err("no line or heading of it starts with a room's number, such as “3. Crypt”".into());
    }
    let mut plan = dungeon.clone();
    let dwellers = dwellers_in(entries.values().map(|(name, text)| format!("{name}.\n\n{text}")), content);
    for ((&number, (name, text)), dwellers) in entries.iter().zip(dwellers) {
        let (aloud, secret): (Vec<_>, Vec<_>) = document::passages(text).into_iter().partition(|passage| passage.aloud);
        let room = plan.rooms.entry(number).or_default();
        let name = name.strip_prefix("The ").map_or_else(|| uncapitalised(name), String::from);
        room.name = if name.is_empty() { Room::default().name } else { name };
        room.text = aloud.iter().map(|passage| markup::plain(&passage.text)).collect::<Vec<_>>().join(" ");
        room.notes = secret.into_iter().map(|passage| passage.text).collect::<Vec<_>>().join("\n\n");
        let count = |number: Option<crate::dice::DiceExpr>| {
            number.map_or(1, |dice| ((dice.least() + dice.greatest()) / 2).clamp(1, 26) as u8)
        };
        room.dwellers =
            dwellers.into_iter().next().map(|found| (found.creature, count(found.number))).or(room.dwellers.take());
    }
    for (&number, (_, text)) in &entries {
        for (to, kind) in doors_in(text).into_iter().filter(|&(to, _)| to != number) {
            let level = plan.rooms[&number].level;
            if plan.rooms.get(&to).is_some_and(|other| other.level == level && !other.doors.contains_key(&number)) {
                plan.rooms.entry(number).or_default().doors.entry(to).or_insert(kind);
            }
        }
    }
    plan.join_up();
    plan.check(content).map_err(|flaw| flaw.cause)?;
    *dungeon = plan.completed();
    Ok(before.trim().into())
}
