//! Times the players' page with many open on a large map.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    content::Content,
    files::Playthrough,
    game::{Command, GmCommand, Scenario},
    share::{LOOPBACK, Share},
    worldgen,
};

/// Each is the worst over ten moves.
#[derive(Debug, Default)]
pub struct SharingFigures {
    pub on_the_gms_thread: Duration,
    pub until_every_page_has_it: Duration,
    pub bytes_at_first: usize,
    pub bytes_for_a_move: usize,
}

/// The whole map is revealed, which is the most work.
pub fn share_with(pages: usize, size: &str, notes: &Path) -> SharingFigures {
    let content = Content::built_in();
    let size = size.parse().expect("it is a size");
    let region = worldgen::generate(1, size, content.generation.usual(), &content, &mut |_| {});
    let mut game = Playthrough::at_the_table(Scenario::new(region.into(), &content, 1));
    game.submit(&Command::Gm(GmCommand::RevealAll)).expect("the GM may");
    let listener = TcpListener::bind((LOOPBACK, 0)).expect("a port is free");
    let share = Share::start(listener, notes, || {}).expect("the server starts");
    share.show(game.players_table());
    let token = share.addresses()[0].rsplit('/').nth(1).map(String::from).unwrap_or_default();
    let open = |_| {
        let mut stream = TcpStream::connect(share.listens_at()).expect("it listens");
        write!(stream, "GET /{token}/events HTTP/1.0\r\n\r\n").expect("it reads");
        BufReader::new(stream).lines().map_while(Result::ok).filter(|line| line.starts_with("data: {"))
    };
    let mut pages: Vec<_> = (0..pages).map(open).collect();
    let mut next_event = || pages.iter_mut().filter_map(Iterator::next).map(|event| event.len()).max().unwrap_or(0);
    let mut figures = SharingFigures { bytes_at_first: next_event(), ..SharingFigures::default() };
    let view = game.campaign.view();
    for at in view.layout().within(view.at(), 2).skip(1).take(10).collect::<Vec<_>>() {
        game.submit(&Command::Gm(GmCommand::SetPlace(at))).expect("the GM may");
        let start = Instant::now();
        share.show(game.players_table());
        figures.on_the_gms_thread = figures.on_the_gms_thread.max(start.elapsed());
        figures.bytes_for_a_move = figures.bytes_for_a_move.max(next_event());
        figures.until_every_page_has_it = figures.until_every_page_has_it.max(start.elapsed());
    }
    figures
}
