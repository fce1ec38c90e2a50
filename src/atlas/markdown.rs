//! This module writes the booklet as Markdown. A heading's text is exactly its anchor, so that the same link works in
//! Obsidian and on the web.

use super::{
    ExportOptions, ExportOutput, Subject,
    booklet::{Booklet, Medium, Piece},
    text::{PAGE_NUMBER, Voice},
};
use crate::region::markup::{Link, Paragraph, Run};

/// Puts the text on one line, and escapes every character that Markdown or Obsidian would treat as markup.
pub fn escaped(text: &str) -> String {
    let letters = text.chars().flat_map(|letter| {
        let is_markup = r"\`*_[]<>#&|~=$%^!{}".contains(letter);
        is_markup.then_some('\\').into_iter().chain([if letter.is_control() { ' ' } else { letter }])
    });
    letters.collect()
}

/// Escapes the start of a line that Markdown would read as a list item or a horizontal rule.
fn escape_line_start(line: String) -> String {
    let (line, digits) = (line.trim_start(), line.trim_start().bytes().take_while(u8::is_ascii_digit).count());
    if line[digits..].starts_with(['-', '+', '.', ')']) {
        format!("{}\\{}", &line[..digits], &line[digits..])
    } else {
        line.into()
    }
}

/// Gives the Markdown of a link to an anchor, from the anchor and the escaped text.
pub type LinkWriter<'a> = &'a dyn Fn(&str, &str) -> String;

/// Gives text that can stand between the brackets of a link to a note.
pub fn for_a_wikilink(text: &str) -> String {
    text.replace(|letter: char| "[]|<>`\\%".contains(letter) || letter.is_control(), " ")
}

fn line(runs: &[Run], line_break: &str, link: LinkWriter) -> String {
    let alike = runs.chunk_by(|a, b| (a.is_bold, a.is_italic) == (b.is_bold, b.is_italic));
    let stretches = alike.map(|stretch| {
        let each = stretch.iter().filter(|run| run.text != PAGE_NUMBER).map(|run| {
            let text = run.text.split('\n').map(escaped).collect::<Vec<_>>().join(line_break);
            match &run.link {
                None => text,
                Some(Link::Anchor(anchor)) => link(anchor, &text),
                Some(Link::Web(address)) => format!("[{text}](<{}>)", address.replace(['<', '>', '\\', '\n'], "")),
                Some(Link::Note(note)) if *note == run.text => format!("[[{}]]", for_a_wikilink(note)),
                Some(Link::Note(note)) => format!("[[{}|{}]]", for_a_wikilink(note), for_a_wikilink(&run.text)),
            }
        });
        let text: String = each.collect();
        let marks = "*".repeat(2 * usize::from(stretch[0].is_bold) + usize::from(stretch[0].is_italic));
        let words = text.trim();
        if words.is_empty() { text } else { text.replacen(words, &format!("{marks}{words}{marks}"), 1) }
    });
    escape_line_start(stretches.collect::<String>().trim_end().into())
}

pub fn text(voice: Voice, paragraphs: &[Paragraph], link: LinkWriter) -> String {
    let each = paragraphs.iter().map(|paragraph| match paragraph {
        Paragraph::Text(runs) => line(runs, "  \n", link),
        Paragraph::Heading(runs) => format!("#### {}", line(runs, " ", link)),
        Paragraph::Item { depth, number, runs } => {
            let marker = number.map_or("-".into(), |number| format!("{number}."));
            format!("{}{marker} {}", "    ".repeat(*depth), line(runs, " ", link))
        }
        Paragraph::Table(rows) => {
            let cell = |runs: &Vec<Run>| line(runs, "<br>", link).replace("\\|", "|").replace('|', "\\|");
            let mut lines: Vec<_> = rows
                .iter()
                .map(|row| format!("| {} |", row.iter().map(cell).collect::<Vec<_>>().join(" | ")))
                .collect();
            lines.insert(lines.len().min(1), format!("|{}", "---|".repeat(rows.first().map_or(1, Vec::len))));
            lines.join("\n")
        }
    });
    let mut text = String::new();
    for (place, written) in each.enumerate() {
        let goes_on_a_list =
            place > 0 && paragraphs[place - 1..=place].iter().all(|each| matches!(each, Paragraph::Item { .. }));
        text.extend([
            if place == 0 {
                ""
            } else if goes_on_a_list {
                "\n"
            } else {
                "\n\n"
            },
            &written,
        ]);
    }
    match voice {
        Voice::Plain => text,
        Voice::Aloud => text
            .lines()
            .map(|line| if line.is_empty() { ">".into() } else { format!("> {line}") })
            .collect::<Vec<_>>()
            .join("\n"),
    }
}

pub fn write(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let booklet = Booklet::of(subject, edition, Medium::Screen);
    let pieces = booklet.pieces.iter().filter_map(|piece| {
        Some(match piece {
            Piece::Chapter(title) => format!("## {}", escaped(title)),
            Piece::Subheading(title) => format!("### {}", escaped(title)),
            Piece::Heading { anchor, number, title } => {
                let own = number
                    .as_ref()
                    .filter(|&number| number != anchor)
                    .map(|number| format!("{number} "))
                    .unwrap_or_default();
                format!("### {}\n\n**{own}{}**", escaped(anchor), escaped(title.trim()))
            }
            Piece::Text(voice, paragraphs) => text(*voice, paragraphs, &|anchor, text| format!("[{text}](#{anchor})")),
            Piece::Plan(..) => return None,
        })
    });
    Ok(([format!("# {}", escaped(&booklet.title))].into_iter().chain(pieces).collect::<Vec<_>>().join("\n\n") + "\n")
        .into())
}
