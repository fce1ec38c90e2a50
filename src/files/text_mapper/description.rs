//! This module parses what follows the numbers on a line of a Text Mapper map: words, labels and drawing settings.

use std::borrow::Cow;

use crate::{content::Content, region::HexNumber};

const QUOTES: [char; 4] = ['"', '“', '”', '„'];
/// These words are in almost every sentence and in no map's vocabulary, so they show that a line is prose.
const SMALL_WORDS: [&str; 8] = ["a", "an", "and", "in", "is", "of", "the", "to"];
const TRANSFORMS: [&str; 6] = ["rotate(", "translate(", "scale(", "skewx(", "skewy(", "matrix("];

#[derive(Clone, Copy)]
pub struct Description<'a>(pub &'a str);

pub enum Token<'a> {
    Word(&'a str),
    Label(Label<'a>),
    /// A property is written like `link="Places/Ur"`.
    Property(&'a str, Cow<'a, str>),
    /// A bare hex number may be a point of a path whose dash is missing.
    HexNumber(HexNumber),
    /// This is a font size, a percentage, a transform or punctuation, and is ignored.
    DrawingSetting,
}

pub struct Label<'a> {
    pub text: Cow<'a, str>,
    /// Obsidian writes a linked label as "link|label".
    pub link: Option<&'a str>,
    /// A label with a transform is drawn over the map, and is never taken as the name of its hex.
    pub is_turned: bool,
}

/// Returns the text up to the closing quote, and the text after it. Quotes of another kind are part of the quoted text.
fn unquote(opening: char, text: &str) -> (&str, &str) {
    let mut depth = 1;
    let closes = |letter| {
        depth += i32::from(opening == '“' && letter == '“') - i32::from(letter == '”');
        if opening == '"' { letter == '"' } else { depth == 0 }
    };
    text.split_once(closes).or(text.split_once(QUOTES)).unwrap_or((text, ""))
}

/// Text Mapper copies a label into its SVG unchanged, so `&amp;` in a label means an ampersand.
fn unescaped(text: &str) -> Cow<'_, str> {
    quick_xml::escape::unescape(text.trim()).unwrap_or(text.trim().into())
}

fn is_a_transform(text: &str) -> bool {
    TRANSFORMS.iter().any(|name| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)))
}

fn read_token(text: &str) -> (Token<'_>, &str) {
    if is_a_transform(text) {
        return (Token::DrawingSetting, text.split_once(')').map_or("", |(_, rest)| rest));
    }
    let ends_a_word = |letter: char| letter.is_whitespace() || QUOTES.contains(&letter) || ",;".contains(letter);
    let (word, rest) = text.split_at(text.find(ends_a_word).unwrap_or(text.len()));
    let opening = rest.chars().next().filter(|letter| QUOTES.contains(letter));
    let Some(opening) = opening.filter(|_| word.is_empty() || word.ends_with('=')) else {
        let word = word.trim_matches(|mark: char| ".:!?()[]*".contains(mark));
        let token = match HexNumber::read_printed(word) {
            Some((at, "")) => Token::HexNumber(at),
            _ if word.chars().any(char::is_alphabetic) => Token::Word(word),
            _ => Token::DrawingSetting,
        };
        return (token, rest);
    };
    let (quoted, rest) = unquote(opening, &rest[opening.len_utf8()..]);
    let is_turned = is_a_transform(rest.trim_start_matches(|mark: char| mark.is_whitespace() || mark.is_ascii_digit()));
    let (link, text) = match (word.trim_end_matches('='), quoted.rsplit_once('|')) {
        ("", Some((link, text))) => (Some(link), text),
        ("" | "name", _) => (None, quoted),
        ("size", _) => return (Token::DrawingSetting, rest),
        (property, _) => return (Token::Property(property, unescaped(quoted)), rest),
    };
    (Token::Label(Label { text: unescaped(text), link, is_turned }), rest)
}

impl<'a> Description<'a> {
    pub fn tokens(self) -> impl Iterator<Item = Token<'a>> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let text = rest.trim_start_matches(|mark: char| mark.is_whitespace() || ",;".contains(mark));
            let text = Some(text).filter(|text| !text.is_empty() && !text.starts_with('#'))?;
            let token;
            (token, rest) = read_token(text);
            Some(token)
        })
    }

    pub fn labels(self) -> impl Iterator<Item = Label<'a>> {
        let labels = self.tokens().filter_map(|token| if let Token::Label(label) = token { Some(label) } else { None });
        labels.filter(|label| !label.text.is_empty())
    }

    /// Returns whether the description reads as a sentence. "forest with a tower" does not count, because half of its
    /// words say what the hex is.
    pub fn is_prose(self, content: &Content) -> bool {
        let is_small = |word: &str| SMALL_WORDS.iter().any(|small| word.eq_ignore_ascii_case(small));
        self.words().any(is_small)
            && self.words().filter(|word| content.meaning(word).is_some()).count() * 2 < self.words().count()
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.tokens().filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None })
    }
}
