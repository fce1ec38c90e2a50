//! These tests are a browser to a server on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::*;
use crate::{
    content::{Content, EncodedImage},
    dice::{Dice, Stream},
    files::Playthrough,
    game::{Command, GmCommand, Handout, Scenario, tests::secrets::twin_with_other_secrets},
    region::{Picture, ProcedurePreset},
    worldgen,
};

struct Page {
    share: Share,
    folder: TempDir,
}

impl Page {
    fn in_folder(folder: TempDir, table: PlayersTable) -> Self {
        let share =
            Share::start(TcpListener::bind((LOOPBACK, 0)).unwrap(), &folder.path().join("notes.ron"), || {}).unwrap();
        share.show(|| table);
        Self { share, folder }
    }

    fn of(game: &Playthrough) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), game.players_table()())
    }

    /// HTTP 1.0 has no chunks, and ends each answer by closing.
    fn send(&self, method: &str, path: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.share.listens_at()).unwrap();
        let head = format!(
            "{method} {path} HTTP/1.0\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all((head + body).as_bytes()).unwrap();
        stream
    }

    fn own(&self, path: &str) -> String {
        format!("/{}/{path}", self.share.shared.token)
    }

    fn get(&self, path: &str) -> Vec<u8> {
        let mut answer = Vec::new();
        self.send("GET", &self.own(path), "").read_to_end(&mut answer).unwrap();
        answer
    }

    fn status(&self, method: &str, path: &str, body: &str) -> u16 {
        let line = BufReader::new(self.send(method, path, body)).lines().next().unwrap().unwrap();
        line.split(' ').nth(1).unwrap().parse().unwrap()
    }

    fn mark(&self, mark: Value) -> u16 {
        self.status("POST", &self.own("mark"), &mark.to_string())
    }

    fn events(&self) -> impl Iterator<Item = Map<String, Value>> + use<> {
        let lines = BufReader::new(self.send("GET", &self.own("events"), "")).lines().map_while(Result::ok);
        lines.filter_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok())
    }

    /// Gives every answer that a page could get, by its path.
    fn all_bytes(&self) -> Vec<(String, Vec<u8>)> {
        let items = self.events().next().unwrap();
        let pictures = items.values().filter_map(|item| item["path"].as_str()).map(String::from);
        let hexes = (0..30).flat_map(|x| (0..24).map(move |y| format!("hex?x={}&y={}", 37 * x, 43 * y)));
        let paths = ["", "page.js", "page.css"].map(String::from).into_iter().chain(pictures).chain(hexes);
        let answers = paths.map(|path| (path.clone(), self.get(&path)));
        answers.chain([("events".into(), Value::Object(items.clone()).to_string().into())]).collect()
    }
}

fn game(seed: u64, size: &str) -> Playthrough {
    let content = Content::built_in();
    let mut region = worldgen::generate(seed, size.parse().unwrap(), content.generation.usual(), &content, &mut |_| {});
    region.procedure = ProcedurePreset::ByTheDay.procedure();
    region.picture =
        (seed == 2).then(|| Picture { corner: [0.0; 2], size: [20.0; 2], is_the_map: true, data: picture() });
    Playthrough::at_the_table(Scenario::new(region.into(), &content, seed))
}

fn picture() -> EncodedImage {
    let mut pixels = resvg::tiny_skia::Pixmap::new(60, 60).unwrap();
    pixels.fill(resvg::tiny_skia::Color::WHITE);
    EncodedImage::of_bytes(&pixels.encode_png().unwrap()).unwrap()
}

#[test]
fn secrets_make_no_difference_to_any_byte_that_is_served() {
    for seed in 1..=3 {
        let mut ours = game(seed, "11x9");
        let mut whims = Dice::new(seed, Stream::Play);
        for _ in 0..12 {
            ours.submit(&whims.pick(&ours.campaign.view().choices()).cloned().unwrap()).unwrap();
        }
        let handout = Handout { title: "A letter".into(), text: "Come *soon*.".into(), picture: Some(picture()) };
        let at = ours.campaign.view().at();
        for command in [
            GmCommand::HandOut(handout),
            GmCommand::NoteChange(at, "Qzx".into()),
            GmCommand::Meet(Some("wraith".into())),
        ] {
            ours.submit(&Command::Gm(command)).unwrap();
        }
        let theirs = PlayersTable::of(&twin_with_other_secrets(&ours.campaign, seed), &ours.journal);
        let (ours, theirs) =
            (Page::of(&ours).all_bytes(), Page::in_folder(tempfile::tempdir().unwrap(), theirs).all_bytes());
        assert_eq!(ours.iter().zip(&theirs).find(|(a, b)| a != b).map(|(answer, _)| &answer.0), None, "seed {seed}");
        for wanted in ["tile/", "handout/"].into_iter().chain((seed == 2).then_some("picture/")) {
            assert!(
                ours.iter().any(|(path, bytes)| path.starts_with(wanted) && bytes.starts_with(b"HTTP/1.0 200")),
                "{wanted}"
            );
        }
        let items = String::from_utf8_lossy(&ours[ours.len() - 1].1).to_lowercase();
        assert_eq!(["qzx", "wraith"].map(|secret| items.contains(secret)), [false; 2]);
    }
}

#[test]
fn every_path_is_refused_without_the_token() {
    let page = Page::of(&game(1, "8x8"));
    let token = &page.share.shared.token;
    let other = Page::of(&game(1, "8x8")).share.shared.token.clone();
    for start in [
        "",
        "/",
        "/x",
        &format!("/{other}"),
        &format!("/{}", &token[1..]),
        &format!("/{token}x"),
        &format!("/x/{token}"),
    ] {
        for path in ["/", "/page.js", "/events", "/hex?x=100&y=100", "/tile/0/0/0", "/mark", "/../Cargo.toml"] {
            let path = format!("{start}{path}");
            assert_eq!([page.status("GET", &path, ""), page.status("POST", &path, "{}")], [403; 2], "{path}");
        }
    }
    page.events().next();
    let statuses = ["", "../Cargo.toml", "tile/2147483647/0/0", "handout/0/0", "hex?x=NaN&y=1e38"];
    assert_eq!(statuses.map(|path| page.status("GET", &page.own(path), "")), [200, 404, 404, 404, 404]);
}

#[test]
fn a_move_sends_only_what_changed_and_a_new_connection_gets_everything() {
    let mut game = game(1, "40x30");
    game.submit(&Command::Gm(GmCommand::RevealAll)).unwrap();
    let page = Page::of(&game);
    let mut events = page.events();
    let all = events.next().unwrap();
    let beside = game.campaign.view().layout().neighbours(game.campaign.view().at())[0];
    game.submit(&Command::Gm(GmCommand::SetPlace(beside))).unwrap();
    page.share.show(game.players_table());
    let changes = events.next().unwrap();
    assert_ne!(changes["party"], all["party"]);
    assert!(changes.len() < 8 && all.len() > 100, "{} of {}", changes.len(), all.len());
    let again = page.events().next().unwrap();
    assert_eq!((&again["party"], again.len() >= all.len()), (&changes["party"], true));
}

#[test]
fn notes_have_limits_are_kept_and_can_be_turned_off() {
    let game = game(1, "8x8");
    let page = Page::of(&game);
    let mut events = page.events();
    let at = events.next().unwrap()["party"]["at"].clone();
    let pin = |text: &str| json!({"pin": {"at": at, "who": "Ann", "text": text, "key": "hers"}});
    assert_eq!(page.mark(pin("<b>Trolls</b>")), 204);
    assert_eq!(events.next().unwrap()["note 0"]["text"], "<b>Trolls</b>");
    assert_eq!(["", &"é".repeat(281), &"x".repeat(5000)].map(|text| page.mark(pin(text))), [422, 422, 413]);
    assert_eq!(page.mark(json!({"unpin": {"id": 0, "key": "his"}})), 409);
    page.share.allow_marks(false);
    assert_eq!(page.mark(json!({"point": {"at": at, "who": ""}})), 409);

    let Page { share, folder } = page;
    drop(share);
    let page = Page::in_folder(folder, game.players_table()());
    let all = page.events().next().unwrap();
    assert_eq!((&all["note 0"]["who"], &all["marking"]["is_allowed"]), (&json!("Ann"), &json!(false)));
}

#[test]
fn only_so_many_pages_may_be_open() {
    let page = Page::of(&game(1, "8x8"));
    let mut open: Vec<_> = (0..routes::MOST_PAGES).map(|_| page.events()).collect();
    assert!(open.iter_mut().all(|events| events.next().is_some()));
    assert_eq!(page.status("GET", &page.own("events"), ""), 503);
}
