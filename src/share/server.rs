//! The thread that accepts connections, and the limits on them.

use std::{io, net::TcpListener, sync::Arc, thread, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::sync::{Semaphore, oneshot};

/// A browser opens up to six for a page. Any more wait for one to close.
const MOST_CONNECTIONS: usize = 256;
/// A connection is closed if it has not sent a request's head within this time.
const PATIENCE: Duration = Duration::from_secs(10);
const LARGEST_HEAD: usize = 16 << 10;

pub struct Server {
    stop: Option<oneshot::Sender<()>>,
    thread: Option<thread::JoinHandle<()>>,
}

async fn accept(listener: tokio::net::TcpListener, router: Router) {
    let room = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(place) = room.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // The process may be out of file handles for now.
            tokio::time::sleep(Duration::from_millis(200)).await;
            continue;
        };
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(PATIENCE)
                .max_buf_size(LARGEST_HEAD)
                .auto_date_header(false);
            _ = http.serve_connection(TokioIo::new(stream), service).await;
            drop(place);
        });
    }
}

impl Server {
    pub fn start(listener: TcpListener, router: Router) -> io::Result<Self> {
        // One thread draws tiles, so that the players' pages leave a core for the GM.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(1).build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("players' page".into()).spawn(move || {
            runtime.spawn(accept(listener, router));
            _ = runtime.block_on(stopped);
            runtime.shutdown_background();
        })?;
        Ok(Self { stop: Some(stop), thread: Some(thread) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop = None;
        drop(self.thread.take().map(thread::JoinHandle::join));
    }
}
