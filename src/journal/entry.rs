//! One entry of the journal, and the kinds of line in it.

/// A party's journal has an entry for each day. The GM's log, and a journal from version 1, have one for each turn.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub heading: String,
    pub lines: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    Story(String),
    /// The line is the name of a scene or a place.
    Title(String),
    Alarm(String),
    /// The player wrote the line.
    Own(String),
    /// This and the next two are shown while they are new, and are then folded away. A note is a gain, a loss, or another plain fact.
    Note(String),
    /// It is a blow, a room, or anything else that the account passes over.
    Detail(String),
    Dice(String),
    /// Only the GM's log has this, and the players never see it.
    Secret(String),
    /// This and those below it have nothing to show. The day is named for its weightiest subject.
    Subject(u8, String),
    NewParagraph,
    FightBegins,
    EveningEnds,
    /// The party of this number is in play from here on.
    PartyTurn(u8),
}

/// A paragraph runs on until it has so many words.
const SHORTEST_PARAGRAPH: usize = 30;

/// A paragraph of the account, and what is folded under it.
pub struct Passage<'a>(pub &'a [Line]);

impl Line {
    pub(super) fn round(number: u32) -> Self {
        Self::Detail(format!("Round {number}."))
    }

    #[cfg(feature = "gui")]
    pub fn begins_a_round(&self) -> bool {
        matches!(self, Self::Detail(text) if text.strip_prefix("Round ").is_some_and(|rest| rest.starts_with(char::is_numeric)))
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Story(text)
            | Self::Title(text)
            | Self::Alarm(text)
            | Self::Own(text)
            | Self::Note(text)
            | Self::Detail(text)
            | Self::Secret(text)
            | Self::Dice(text) => text,
            Self::Subject(..) | Self::NewParagraph | Self::FightBegins | Self::EveningEnds | Self::PartyTurn(_) => "",
        }
    }

    /// Gives prose as a detail, and anything else as it is.
    pub(super) fn folded(self) -> Self {
        match self {
            Self::Story(text) | Self::Title(text) => Self::Detail(text),
            Self::Alarm(text) => Self::Note(text),
            line => line,
        }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self, Self::Story(_) | Self::Title(_) | Self::Alarm(_) | Self::Own(_))
    }
}

impl Entry {
    pub fn subject(&self) -> Option<(u8, &str)> {
        let subjects = self.lines.iter().filter_map(|line| {
            if let Line::Subject(weight, words) = line { Some((*weight, words.as_str())) } else { None }
        });
        subjects.rev().max_by_key(|&(weight, _)| weight)
    }

    /// Gives such as "Day 22 · the sawpit".
    pub fn title(&self) -> String {
        self.subject().map_or(self.heading.clone(), |(_, subject)| format!("{} · {subject}", self.heading))
    }
}

impl<'a> Passage<'a> {
    /// Lines with no prose among them go with the paragraph before, and a short paragraph runs on into the next.
    pub fn all_in(lines: &'a [Line]) -> Vec<Self> {
        let has_prose = |lines: &[Line]| lines.iter().any(Line::is_prose);
        let mut passages = Vec::new();
        let mut start = 0;
        for (place, _) in lines.iter().enumerate().filter(|(_, line)| **line == Line::NewParagraph) {
            let next = lines[place + 1..].split(|line| *line == Line::NewParagraph).next().unwrap_or_default();
            let so_far = Self(&lines[start..place]);
            let stands_apart = |line: &Line| matches!(line, Line::Title(_) | Line::Own(_));
            let words: usize = so_far.prose().map(|line| line.text().split(' ').count()).sum();
            let is_complete = words >= SHORTEST_PARAGRAPH || so_far.0.iter().chain(next).any(stands_apart);
            if has_prose(so_far.0) && has_prose(next) && is_complete {
                passages.push(Self(&lines[std::mem::replace(&mut start, place)..place]));
            }
        }
        passages.extend((start < lines.len()).then_some(Self(&lines[start..])));
        passages
    }

    pub fn prose(&self) -> impl Iterator<Item = &'a Line> + use<'a> {
        self.0.iter().filter(|line| line.is_prose())
    }

    /// Gives its title, if it has one, and the rest of its prose as one text.
    pub fn in_words(&self) -> (Option<&'a str>, String) {
        let title = self.prose().find(|line| matches!(line, Line::Title(_)));
        let rest = self.prose().filter(|&line| Some(line) != title);
        (title.map(Line::text), crate::english::sentences(rest.map(Line::text)))
    }
}
