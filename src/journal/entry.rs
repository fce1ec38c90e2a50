//! One entry of the journal, and the kinds of line in it.

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub heading: String,
    pub lines: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    Story(String),
    /// The line is the name of a place.
    Title(String),
    /// The line states a gain, a loss, or another plain fact.
    Note(String),
    Alarm(String),
    Dice(String),
    /// The player wrote the line.
    Own(String),
}

impl Line {
    pub fn text(&self) -> &str {
        let (Self::Story(text)
        | Self::Title(text)
        | Self::Note(text)
        | Self::Alarm(text)
        | Self::Dice(text)
        | Self::Own(text)) = self;
        text
    }
}
