//! This module is the library's public API. Each type wraps an internal one, so that the internal one is free to
//! change.

use std::{fmt, path::Path, str::FromStr};

use crate::{
    FileError, cli,
    content::Content,
    files::{self, Opened, Playthrough},
    game::{self, Scenario},
    journal::NarratedEvent,
};

/// A region is a map to play on.
#[derive(Debug, Clone)]
pub struct Region(files::Map);

impl Region {
    /// Returns the default region that the game ships with.
    pub fn shipped() -> Self {
        Self(files::shipped_map(&Content::built_in()).expect("the shipped map is tested"))
    }

    /// Reads a region file, a Text Mapper map or a Worldographer map.
    ///
    /// ```
    /// let region = sixmile::Region::load("maps/salt-road.ron")?;
    /// assert!(sixmile::Campaign::new(&region, 1).view().to_json().contains("wilderness"));
    /// # Ok::<(), sixmile::FileError>(())
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        files::open_map(path.as_ref(), &Content::built_in()).map(Self)
    }

    /// Returns notes on what was guessed or left out when the region was read. `sixmile check` prints the same notes.
    pub fn notes(&self) -> Vec<String> {
        self.0.report.notes()
    }
}

/// A campaign is a game in progress.
///
/// ```
/// use sixmile::{Campaign, Region};
///
/// let mut campaign = Campaign::new(&Region::shipped(), 7);
/// let events = campaign.submit(&"move n".parse()?)?;
/// assert!(events.iter().any(|event| event.kind() == "roll"));
/// assert!(!campaign.view().choices().is_empty());
/// # Ok::<(), sixmile::Refusal>(())
/// ```
pub struct Campaign(Playthrough);

impl Campaign {
    /// Starts a campaign with the ready-made party and the default options, at the region's start hex.
    pub fn new(region: &Region, seed: u64) -> Self {
        let content = Content::built_in();
        let options = content.rules.options;
        Self(Playthrough::begin(Scenario { region: region.0.region.clone(), content, seed }, options).0)
    }

    /// Reads a save, whether from [`Campaign::save`], the window or the terminal.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        match files::open(path.as_ref(), &Content::built_in())? {
            Opened::Save(game) => Ok(Self(*game)),
            Opened::Map(_) => Err(FileError::at(path.as_ref(), "this is a map, not a save")),
        }
    }

    /// Writes a save. It replaces an earlier save of this campaign, and refuses to replace a file that is not a save.
    /// Another campaign's save is kept beside the new one, with `.kept-` and the time in its name.
    ///
    /// ```
    /// use sixmile::{Campaign, Region};
    ///
    /// let (campaign, folder) = (Campaign::new(&Region::shipped(), 7), tempfile::tempdir()?);
    /// let path = folder.path().join("friday.sixmile");
    /// campaign.save(&path)?;
    /// assert_eq!(Campaign::load(&path)?.view().choices(), campaign.view().choices());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        self.0.save(path.as_ref()).map(drop)
    }

    /// A refused command changes nothing.
    pub fn submit(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let (_, told) = self.0.submit(&command.0).map_err(|refusal| Refusal(refusal.to_string()))?;
        Ok(told.into_iter().map(Event).collect())
    }

    pub fn view(&self) -> View<'_> {
        View(self.0.campaign.view())
    }
}

/// A view shows only what the party knows.
pub struct View<'a>(game::View<'a>);

impl View<'_> {
    /// Returns commands that will be accepted. The list is empty only when the campaign is over.
    pub fn choices(&self) -> Vec<Command> {
        self.0.choices().into_iter().map(Command).collect()
    }

    /// Returns the `state` object that `sixmile play --json` prints.
    pub fn to_json(&self) -> String {
        cli::state_json(&self.0).to_string()
    }
}

/// A command is parsed from, and printed as, a line of input to `sixmile play`.
///
/// ```
/// assert_eq!("Move NE".parse::<sixmile::Command>()?.to_string(), "move ne");
/// # Ok::<(), sixmile::Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Command(game::Command);

impl FromStr for Command {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        game::Command::parse(line, |_| None).map(Self).map_err(|error| Refusal(error.to_string()))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An event is something that happened in the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event(NarratedEvent);

impl Event {
    /// Returns a name such as `roll`, `moved` or `hit`. Later versions may add kinds.
    pub fn kind(&self) -> &str {
        self.0.kind
    }

    /// Returns the event in the words that the journal uses.
    pub fn text(&self) -> &str {
        &self.0.text
    }
}

/// A refusal tells the player why a command was not understood or not allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);
