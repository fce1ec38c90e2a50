//! The notes of an exported vault. Each records what it held, so that only the GM's changes are read back.

use std::collections::BTreeSet;

use super::document::{self, Document, Entry};
use crate::{atlas::vault::Note, region::markup::Digest};

const WHOLE: &str = "sixmile: ";
const PARTS: &str = "sixmile-parts: ";

/// Editors put quotes round a field's value, or take them away, as they like.
fn digest_of_field(line: &str) -> Digest {
    Digest::of(&line.replace(['"', '\'', '\\'], ""))
}

fn digests(markdown: &str) -> Vec<Digest> {
    document::passages(markdown).iter().map(|passage| Digest::of(&passage.text)).collect()
}

/// Gives a note's file. Its record has a mark for each field and paragraph, with that of the text which it came from.
pub fn write(note: &Note) -> String {
    let fields: Vec<_> =
        note.fields.iter().map(|(name, value)| format!("{name}: {}", serde_json::json!(value))).collect();
    let body = note.blocks.iter().map(|block| block.markdown.as_str()).collect::<Vec<_>>().join("\n\n");
    let sourced = note.blocks.iter().filter_map(|block| match digests(&block.markdown)[..] {
        [only] => Some((only, Digest::of(block.source.as_ref()?))),
        _ => None,
    });
    let sources: std::collections::BTreeMap<_, _> = sourced.collect();
    let parts = fields.iter().map(|line| digest_of_field(line)).chain(digests(&body));
    let parts = parts.map(|part| sources.get(&part).map_or(part.to_string(), |source| format!("{part}/{source}")));
    let rest = format!("{}\n{PARTS}\"{}\"\n---\n{body}\n", fields.join("\n"), parts.collect::<Vec<_>>().join(" "));
    format!("---\n{WHOLE}{}\n{rest}", Digest::of(&rest))
}

/// An SVG has its mark in a comment at its end.
pub fn write_picture(svg: &str) -> String {
    format!("{svg}<!-- {WHOLE}{} -->\n", Digest::of(svg))
}

/// The file is a note or a picture exactly as it was exported, but for its line ends.
pub fn is_unedited(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let note = text.strip_prefix("---\n").and_then(|rest| rest.strip_prefix(WHOLE)?.split_once('\n'));
    let picture =
        || text.rsplit_once(&format!("<!-- {WHOLE}")).and_then(|(svg, mark)| Some((mark.strip_suffix(" -->\n")?, svg)));
    note.or_else(picture).is_some_and(|(mark, rest)| mark.parse() == Ok(Digest::of(rest)))
}

/// Gives whether it is an exported note. What has changed in it is added to the document.
pub fn read(title: &str, text: &str, document: &mut Document) -> bool {
    let (fields, body) = document::front_matter(text);
    // An editor may fold a long field over several lines.
    let unfolded = fields.replace("\n ", " ");
    let Some(record) = unfolded.lines().find_map(|line| line.strip_prefix(PARTS)) else { return false };
    let parts = record.split([' ', '"', '\'']).filter_map(|part| {
        let (own, source) = part.split_once('/').unwrap_or((part, ""));
        Some((own.parse::<Digest>().ok()?, source.parse::<Digest>().ok()))
    });
    let known: BTreeSet<_> = parts.clone().map(|part| part.0).collect();
    let present = digests(body);
    let gone: Vec<_> = parts.filter(|part| !present.contains(&part.0)).filter_map(|part| part.1).collect();
    let mut passages = document::passages(body);
    passages.retain(|passage| !known.contains(&Digest::of(&passage.text)));
    let is_new = |line: &&str| !line.starts_with("sixmile") && !known.contains(&digest_of_field(line));
    let hex = document::field(&unfolded, &["hex"]).and_then(|number| number.parse().ok());
    let (names, others): (Vec<_>, Vec<_>) =
        unfolded.lines().filter(is_new).partition(|line| hex.is_some() && line.starts_with("name:"));
    let name = names.first().and_then(|line| document::field(line, &["name"])).map(String::from);
    passages.extend(document::passages(&others.join("  \n")));
    match hex {
        _ if passages.is_empty() && gone.is_empty() && name.is_none() => {}
        Some(at) => {
            document.entries.push(Entry { hexes: vec![at], name, passages, replaces: Some(gone), ..Entry::default() })
        }
        None => {
            let text = passages.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join("\n\n");
            document.add_chapter(if text.is_empty() { "" } else { title }, &text);
        }
    }
    true
}
