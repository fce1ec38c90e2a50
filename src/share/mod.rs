//! The players' page, served to their own browsers. It is given only a `PlayersTable`, and reads no file for a request.

mod board;
mod marks;
mod routes;
mod server;
#[cfg(test)]
mod tests;

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::Path,
    sync::Arc,
};

use board::Board;
use marks::MarkKeeper;
pub use marks::Marks;
use rand::{TryRng, rngs::SysRng};
use server::Server;
use tokio::sync::watch;

use crate::{atlas::PlayersTable, files::Writer, source::FileError};

pub const USUAL_PORT: u16 = 6446;
pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

type Job = Box<dyn FnOnce() -> PlayersTable + Send>;

/// What every page shows now.
#[derive(Clone)]
struct Showing {
    board: Option<Arc<Board>>,
    marks: Arc<Marks>,
}

struct Shared {
    token: String,
    showing: watch::Sender<Showing>,
    keeper: MarkKeeper,
    /// This is called when a player has marked the map.
    wake_the_gm: Box<dyn Fn() + Send + Sync>,
}

/// Dropping it closes every connection.
pub struct Share {
    _server: Server,
    painter: Writer<Job>,
    shared: Arc<Shared>,
    listens_at: SocketAddr,
}

/// Gives this computer's addresses on its local networks.
pub fn local_addresses() -> Vec<IpAddr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    all.filter(|address| matches!(address, IpAddr::V4(own) if !own.is_loopback() && !own.is_link_local())).collect()
}

/// It takes the usual port, or any other if that is in use.
pub fn listen_on(address: IpAddr) -> io::Result<TcpListener> {
    TcpListener::bind((address, USUAL_PORT)).or_else(|_| TcpListener::bind((address, 0)))
}

/// It has 128 random bits, in small letters that are hard to mistake when it is typed.
fn new_token() -> io::Result<String> {
    const LETTERS: &[u8; 16] = b"abcdefghkmnprstw";
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(bytes.map(|byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).iter().collect())
}

impl Share {
    /// The players' notes are kept in `notes_file` from one evening to the next.
    pub fn start(
        listener: TcpListener,
        notes_file: &Path,
        wake_the_gm: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (keeper, marks) = MarkKeeper::open(notes_file).map_err(io::Error::other)?;
        let showing = watch::Sender::new(Showing { board: None, marks: marks.into() });
        let shared = Arc::new(Shared { token: new_token()?, showing, keeper, wake_the_gm: Box::new(wake_the_gm) });
        let own = shared.clone();
        let painter = Writer::start(move |job: Job| {
            let before = own.showing.borrow().board.clone();
            let board = Board::of(job(), before.as_deref());
            own.showing.send_modify(|showing| showing.board = Some(board.into()));
            Ok(())
        });
        let listens_at = listener.local_addr()?;
        Ok(Self { _server: Server::start(listener, routes::router(shared.clone()))?, painter, shared, listens_at })
    }

    pub fn listens_at(&self) -> SocketAddr {
        self.listens_at
    }

    /// Gives each address at which the page can be opened.
    pub fn addresses(&self) -> Vec<String> {
        let (own, port) = (self.listens_at.ip(), self.listens_at.port());
        let hosts = if own.is_unspecified() { [local_addresses(), vec![LOOPBACK]].concat() } else { vec![own] };
        hosts.into_iter().map(|host| format!("http://{}/{}/", SocketAddr::new(host, port), self.shared.token)).collect()
    }

    /// The work is done on another thread, and is skipped if newer work comes first.
    pub fn show(&self, table: impl FnOnce() -> PlayersTable + Send + 'static) {
        self.painter.send(Box::new(table));
    }

    pub fn pages_open(&self) -> usize {
        self.shared.showing.receiver_count()
    }

    pub fn marks(&self) -> Arc<Marks> {
        self.shared.showing.borrow().marks.clone()
    }

    pub fn allow_marks(&self, is_allowed: bool) {
        self.shared.change_marks(|marks| marks.are_allowed = is_allowed);
    }

    pub fn remove_note(&self, id: u32) {
        self.shared.change_marks(|marks| marks.notes.retain(|note| note.id != id));
    }

    /// Gives the reason why the players' notes were not saved, if they were not.
    pub fn failure(&self) -> Option<FileError> {
        self.shared.keeper.failure()
    }
}

impl Shared {
    fn change_marks<R>(&self, change: impl FnOnce(&mut Marks) -> R) -> Option<R> {
        let mut outcome = None;
        self.showing.send_modify(|showing| {
            let before = showing.marks.clone();
            outcome = Some(change(Arc::make_mut(&mut showing.marks)));
            if (&before.notes, before.are_allowed) != (&showing.marks.notes, showing.marks.are_allowed) {
                self.keeper.keep(showing.marks.clone());
            }
        });
        (self.wake_the_gm)();
        outcome
    }
}
