//! An evening at the table as Markdown: a recap for the players, and a log for the GM.

use super::markdown::escaped;
use crate::{
    english::{capitalised, sentences},
    game::View,
    journal::{Journal, Line, dated},
};

fn paragraphs(lines: &[Line]) -> String {
    let is_plain = |line: &Line| matches!(line, Line::Note(_) | Line::Alarm(_));
    let runs = lines.chunk_by(|a, b| is_plain(a) && is_plain(b)).filter_map(|run| {
        let text = escaped(&sentences(run.iter().map(Line::text)));
        Some(match run[0] {
            _ if text.is_empty() => return None,
            Line::Title(_) => format!("**{}**\n\n", text.trim()),
            Line::Story(_) => format!("> {}\n\n", text.replace('\n', "\n> ")),
            Line::Secret(_) => format!("GM: {text}\n\n"),
            Line::Dice(_) => format!("*{}*\n\n", text.trim()),
            _ => format!("{text}\n\n"),
        })
    });
    runs.collect()
}

fn document<'a>(title: &str, entries: impl Iterator<Item = (&'a str, &'a [Line])>) -> String {
    let entries = entries.map(|(heading, lines)| format!("## {}\n\n{}", escaped(heading), paragraphs(lines)));
    format!("# {}\n\n{}", escaped(title), entries.collect::<String>()).trim_end().to_owned() + "\n"
}

/// It has what the party in play has been told since its last evening ended.
pub fn recap(view: &View, journal: &Journal) -> String {
    let party = view.gm_table().map(|table| table.record.number).unwrap_or_default();
    let told = journal.for_the_players(party, |day| view.name_of_day(day), true);
    let title = format!("{}, to {}", capitalised(view.region_name()), view.name_of_day(view.clock().day()));
    document(&title, told.entries().iter().map(|entry| (&*entry.heading, &*entry.lines)))
}

/// It has every roll and every secret since the last evening ended.
pub fn log(view: &View, journal: &Journal) -> String {
    let title =
        format!("{}, to {}: the GM's log", capitalised(view.region_name()), view.name_of_day(view.clock().day()));
    let entries: Vec<_> =
        journal.this_evening().map(|(heading, lines)| (dated(heading, |day| view.name_of_day(day)), lines)).collect();
    document(&title, entries.iter().map(|(heading, lines)| (heading.as_str(), *lines)))
}
