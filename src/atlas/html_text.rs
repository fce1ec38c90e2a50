//! Styled paragraphs as HTML.

use super::{
    svg::escaped,
    text::{PAGE_NUMBER, Voice},
};
use crate::region::markup::{Link, Paragraph, Run};

pub trait Dialect {
    /// `text` is HTML.
    fn link(&self, anchor: &str, text: &str) -> String;

    fn escaped(&self, text: &str) -> String {
        escaped(text)
    }
}

fn line(runs: &[Run], dialect: &dyn Dialect) -> String {
    let each = runs.iter().filter(|run| run.text != PAGE_NUMBER).map(|run| {
        let text = run.text.split('\n').map(|line| dialect.escaped(line)).collect::<Vec<_>>().join("<br>");
        let text = match &run.link {
            None | Some(Link::Note(_)) => text,
            Some(Link::Anchor(anchor)) => dialect.link(anchor, &text),
            Some(Link::Web(address)) => {
                format!(r#"<a href="{}" rel="noreferrer">{text}</a>"#, dialect.escaped(address))
            }
        };
        let text = if run.is_italic { format!("<i>{text}</i>") } else { text };
        if run.is_bold { format!("<b>{text}</b>") } else { text }
    });
    each.collect()
}

pub fn text(voice: Voice, paragraphs: &[Paragraph], dialect: &dyn Dialect) -> String {
    let mut html = String::new();
    let mut lists = Vec::new();
    for paragraph in paragraphs {
        let (open, tag) = match paragraph {
            Paragraph::Item { depth, number, .. } => (depth + 1, if number.is_some() { "ol" } else { "ul" }),
            _ => (0, ""),
        };
        while lists.len() > open || lists.len() == open && lists.last().is_some_and(|last| *last != tag) {
            html.extend(lists.pop().map(|tag| format!("</{tag}>")));
        }
        while lists.len() < open {
            html += &format!("<{tag}>");
            lists.push(tag);
        }
        html += &match paragraph {
            Paragraph::Text(runs) => format!("<p>{}</p>", line(runs, dialect)),
            Paragraph::Heading(runs) => format!("<h4>{}</h4>", line(runs, dialect)),
            Paragraph::Item { number: Some(number), runs, .. } => {
                format!(r#"<li value="{number}">{}</li>"#, line(runs, dialect))
            }
            Paragraph::Item { runs, .. } => format!("<li>{}</li>", line(runs, dialect)),
            Paragraph::Table(rows) => {
                let rows = rows.iter().enumerate().map(|(place, row)| {
                    let tag = if place == 0 { "th" } else { "td" };
                    format!(
                        "<tr>{}</tr>",
                        row.iter().map(|cell| format!("<{tag}>{}</{tag}>", line(cell, dialect))).collect::<String>()
                    )
                });
                format!("<table>{}</table>", rows.collect::<String>())
            }
        };
    }
    html.extend(lists.into_iter().rev().map(|tag| format!("</{tag}>")));
    if voice == Voice::Aloud { format!("<blockquote>{html}</blockquote>") } else { html }
}
