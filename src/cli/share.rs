//! Serves the players' page from a save, and follows the save as it is played elsewhere.

use std::{
    io::{self, Write},
    net::{IpAddr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use clap::Args;

use super::{Failure, tell};
use crate::{
    content::Content,
    files::{self, Folders, Opened, Playthrough},
    share::{self, Share},
    source::FileError,
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

#[derive(Args)]
pub struct ShareArgs {
    #[arg(value_name = "SAVE")]
    file: PathBuf,
    /// Such as 192.168.1.20, or 0.0.0.0:8000 for every network; without it, only this computer can open the page
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    listen: Option<(IpAddr, Option<u16>)>,
}

fn parse_address(text: &str) -> Result<(IpAddr, Option<u16>), &'static str> {
    let text = text.replace("localhost", "127.0.0.1");
    let with_a_port = text.parse().map(|address: SocketAddr| (address.ip(), Some(address.port())));
    with_a_port
        .or_else(|_| text.parse().map(|address| (address, None)))
        .map_err(|_| "give an address, such as 127.0.0.1:8000")
}

fn open(path: &Path, content: &Content) -> Result<Box<Playthrough>, FileError> {
    match files::open(path, content)? {
        Opened::Save(game) => Ok(game),
        Opened::Map(_) => Err(FileError::at(
            path,
            "this is a map, and only a save can be shared; start a party under Run in the workshop",
        )),
    }
}

impl ShareArgs {
    /// It runs until it is interrupted.
    pub fn run(&self, content: &Content) -> Result<(), Failure> {
        let stamp = || self.file.metadata().and_then(|about| Ok((about.modified()?, about.len()))).ok();
        let mut seen = stamp();
        let game = open(&self.file, content)?;
        let (address, port) = self.listen.unwrap_or((share::LOOPBACK, None));
        let listener = port.map_or_else(|| share::listen_on(address), |port| TcpListener::bind((address, port)));
        let notes = Folders::of_the_user().players_notes(game.campaign.scenario());
        let share = listener.and_then(|listener| Share::start(listener, &notes, || {})).map_err(Failure::Share)?;
        share.show(game.players_table());
        share.addresses().iter().try_for_each(|address| writeln!(io::stdout(), "{address}"))?;
        tell(["Anyone with that address can see what the party knows. Ctrl+C stops it.".into()]);
        let mut failure = None;
        loop {
            thread::sleep(BETWEEN_LOOKS);
            if std::mem::replace(&mut seen, stamp()) != seen {
                match open(&self.file, content) {
                    Ok(game) => share.show(game.players_table()),
                    Err(error) => tell([format!("The page stays as it was. {error}")]),
                }
            }
            if std::mem::replace(&mut failure, share.failure().map(|error| error.to_string())) != failure {
                tell(failure.iter().map(|error| format!("The players' notes are not saved. {error}")));
            }
        }
    }
}
