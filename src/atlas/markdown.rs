//! This module writes the booklet as Markdown. A heading's text is exactly its anchor, so that the same link works in
//! Obsidian and on the web.

use super::{
    ExportOptions, ExportOutput, Subject,
    booklet::{Booklet, Span},
    key::Block,
};

/// Puts the text on one line, and escapes every character that Markdown or Obsidian would treat as markup.
fn escaped(text: &str) -> String {
    let letters = text.chars().flat_map(|letter| {
        let is_markup = r"\`*_[]<>#&|~=$%^!{}".contains(letter);
        is_markup.then_some('\\').into_iter().chain([if letter.is_control() { ' ' } else { letter }])
    });
    letters.collect()
}

fn linked(spans: Vec<Span>) -> String {
    spans.into_iter().map(|(text, to)| to.map_or(escaped(text), |to| format!("[{}](#{to})", escaped(text)))).collect()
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

pub fn write(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let booklet = Booklet::of(subject, edition);
    let paragraphs = |text: &str, mark: &str| {
        text.lines()
            .filter(|line| !line.trim().is_empty())
            .map(|line| mark.to_owned() + &escape_line_start(linked(booklet.spans(line))))
            .collect::<Vec<_>>()
            .join(&format!("\n{}\n", mark.trim_end()))
    };
    let blocks = booklet.blocks.iter().filter_map(|block| {
        Some(match block {
            Block::Chapter(title) => format!("## {}", escaped(title)),
            Block::Subheading(title) => format!("### {}", escaped(title)),
            Block::Heading { anchor, title } => format!("### {}\n\n**{}**", escaped(anchor), escaped(title.trim())),
            Block::Aloud(text) => paragraphs(text, "> "),
            Block::Plain(text) => paragraphs(text, ""),
            Block::Fact { label, text, see } => {
                format!("**{}.** {}", escaped(label.trim()), linked(booklet.spans_and_link(text, see)))
                    .trim_end()
                    .into()
            }
            Block::Plan(..) => return None,
        })
    });
    Ok(([format!("# {}", escaped(&booklet.title))].into_iter().chain(blocks).collect::<Vec<_>>().join("\n\n") + "\n")
        .into())
}
