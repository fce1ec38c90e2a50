//! Each path that the page may ask for. All of them begin with the token.

use std::{collections::BTreeMap, convert::Infallible, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Path, Query, Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{
        IntoResponse, Redirect, Response,
        sse::{Event, KeepAlive, Sse},
    },
    routing::{get, post},
};
use emath::pos2;
use serde::Deserialize;
use subtle::ConstantTimeEq;
use tokio::sync::watch;

use super::{
    Shared, Showing,
    board::{self, Board, Items},
    marks::MarkRefusal,
};
use crate::{
    atlas::{fonts::Face, tiles::Tile},
    content::EncodedImage,
};

pub const MOST_PAGES: usize = 40;
const LARGEST_BODY: usize = 4 << 10;
/// A request must have been answered, or its stream begun, within this time.
const LONGEST_REQUEST: Duration = Duration::from_secs(30);
/// A page that hears nothing for three of these connects again.
const HEARTBEAT: Duration = Duration::from_secs(5);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    font-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The path of a picture changes when the picture does.
const FOR_EVER: &str = "private, max-age=31536000, immutable";

type App = State<Arc<Shared>>;
type Answer = Result<Response, StatusCode>;

pub fn router(shared: Arc<Shared>) -> Router {
    let text = |kind: &'static str, text: String| get(move || async move { ([(header::CONTENT_TYPE, kind)], text) });
    let fonts = [Face::Display, Face::Prose, Face::Italic, Face::Bold].map(Face::embedded).concat();
    Router::new()
        .route("/{token}", get(|Path(token): Path<String>| async move { Redirect::temporary(&format!("{token}/")) }))
        .route("/{token}/", text("text/html; charset=utf-8", include_str!("../../assets/players/page.html").into()))
        .route(
            "/{token}/page.js",
            text("text/javascript; charset=utf-8", include_str!("../../assets/players/page.js").into()),
        )
        .route(
            "/{token}/page.css",
            text("text/css; charset=utf-8", fonts + include_str!("../../assets/players/page.css")),
        )
        .route("/{token}/events", get(events))
        .route("/{token}/tile/{column}/{row}/{digest}", get(tile))
        .route("/{token}/picture/{digest}", get(picture))
        .route("/{token}/handout/{place}/{digest}", get(handout))
        .route("/{token}/hex", get(hex))
        .route("/{token}/mark", post(mark))
        .fallback(async || StatusCode::NOT_FOUND)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

async fn guard(State(shared): App, request: Request, next: Next) -> Response {
    let given = request.uri().path().split('/').nth(1).unwrap_or_default();
    let mut response = if given.as_bytes().ct_eq(shared.token.as_bytes()).into() {
        let answer = tokio::time::timeout(LONGEST_REQUEST, next.run(request)).await;
        answer.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response())
    } else {
        (StatusCode::FORBIDDEN, "This is not the address of a game. Ask the GM for it.\n").into_response()
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn board(shared: &Shared) -> Result<Arc<Board>, StatusCode> {
    shared.showing.borrow().board.clone().ok_or(StatusCode::SERVICE_UNAVAILABLE)
}

/// What one page has been sent.
struct Feed {
    showing: watch::Receiver<Showing>,
    board: Option<Arc<Board>>,
    marks: Items,
}

impl Feed {
    /// The first event has everything, and takes the place of whatever the page had.
    fn catch_up(&mut self) -> Option<Event> {
        let Showing { board, marks } = self.showing.borrow_and_update().clone();
        let (board, none) = (board?, Items::new());
        let marks = board.mark_items(&marks);
        let is_the_same = self.board.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, &board));
        let sent = self.board.as_ref().map_or(&none, |sent| &sent.items);
        let of_the_board = (!is_the_same).then(|| board::changes(sent, &board.items)).into_iter().flatten();
        let changes: BTreeMap<_, _> = of_the_board.chain(board::changes(&self.marks, &marks)).collect();
        let event = Event::default().event(if self.board.is_some() { "changes" } else { "all" });
        let event = (!changes.is_empty()).then(|| event.json_data(changes).ok()).flatten();
        (self.board, self.marks) = (Some(board), marks);
        event
    }

    async fn next(mut self) -> Option<(Result<Event, Infallible>, Self)> {
        loop {
            if let Some(event) = self.catch_up() {
                return Some((Ok(event), self));
            }
            self.showing.changed().await.ok()?;
        }
    }
}

async fn events(State(shared): App) -> Answer {
    if shared.showing.receiver_count() >= MOST_PAGES {
        return Err(StatusCode::SERVICE_UNAVAILABLE);
    }
    let feed = Feed { showing: shared.showing.subscribe(), board: None, marks: Items::new() };
    (shared.wake_the_gm)();
    let beat = KeepAlive::new().interval(HEARTBEAT).event(Event::default().event("beat").data("."));
    Ok(Sse::new(futures_util::stream::unfold(feed, Feed::next)).keep_alive(beat).into_response())
}

/// Only a picture that the board has now is served, so none is ever kept under the path of another.
fn board_with(path: String, shared: &Shared) -> Result<Arc<Board>, StatusCode> {
    Some(board(shared)?).filter(|board| board.has_path(&path)).ok_or(StatusCode::NOT_FOUND)
}

async fn off_this_thread(work: impl FnOnce() -> Answer + Send + 'static) -> Answer {
    tokio::task::spawn_blocking(work).await.unwrap_or(Err(StatusCode::INTERNAL_SERVER_ERROR))
}

fn image(picture: Option<&EncodedImage>) -> Answer {
    let picture = picture.ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_TYPE, picture.media_type()), (header::CACHE_CONTROL, FOR_EVER)], picture.bytes())
        .into_response())
}

async fn tile(State(shared): App, Path((_, column, row, digest)): Path<(String, i32, i32, String)>) -> Answer {
    let board = board_with(format!("tile/{column}/{row}/{digest}"), &shared)?;
    let headers = [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, FOR_EVER)];
    off_this_thread(move || Ok((headers, Tile(column, row).svg(&board.table.map)).into_response())).await
}

async fn picture(State(shared): App, Path((_, digest)): Path<(String, String)>) -> Answer {
    let board = board_with(format!("picture/{digest}"), &shared)?;
    off_this_thread(move || image(board.picture())).await
}

async fn handout(State(shared): App, Path((_, place, digest)): Path<(String, usize, String)>) -> Answer {
    let board = board_with(format!("handout/{place}/{digest}"), &shared)?;
    image(board.table.handouts.get(place).and_then(|handout| handout.picture.as_ref()))
}

#[derive(Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

async fn hex(State(shared): App, Query(Point { x, y }): Query<Point>) -> Answer {
    let board = board(&shared)?;
    Ok(Json(board.card(board.hex_at(pos2(x, y)).ok_or(StatusCode::NOT_FOUND)?)).into_response())
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mark {
    Point { at: [f32; 2], who: String },
    Pin { at: [f32; 2], who: String, text: String, key: String },
    Unpin { id: u32, key: String },
}

async fn mark(State(shared): App, Json(mark): Json<Mark>) -> Answer {
    let board = board(&shared)?;
    let hex_at = |at: [f32; 2]| board.hex_at(at.into()).ok_or(MarkRefusal::OffTheMap);
    let outcome = shared.change_marks(|marks| match mark {
        Mark::Point { at, who } => marks.point(hex_at(at)?, &who),
        Mark::Pin { at, who, text, key } => {
            marks.pin(board.table.party, board.table.now, hex_at(at)?, [&who, &text, &key])
        }
        Mark::Unpin { id, key } => marks.unpin(id, &key),
    });
    let Some(Err(refusal)) = outcome else { return Ok(StatusCode::NO_CONTENT.into_response()) };
    let status = match refusal {
        MarkRefusal::NotAllowed | MarkRefusal::NotTheirs | MarkRefusal::TooMany => StatusCode::CONFLICT,
        MarkRefusal::WrongLength | MarkRefusal::OffTheMap => StatusCode::UNPROCESSABLE_ENTITY,
        MarkRefusal::TooQuick => StatusCode::TOO_MANY_REQUESTS,
    };
    Ok((status, refusal.to_string()).into_response())
}
