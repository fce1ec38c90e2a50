//! This module runs the game in a terminal. It reads a command from each line, and prints prose or JSON.

use std::{
    io,
    io::{BufRead, IsTerminal, Write},
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Failure, GameArgs, json, save_keeper::SaveKeeper, tell, terminal};
use crate::{
    content::Content,
    english::{counted, sentences},
    files,
    files::{
        Consent, Folders, Head, Opened, Playthrough,
        companies::{self, Roll},
        crash,
        crash::Replay,
    },
    game::{Closing, ClosingChoice, Command, Refusal, Scenario, StoryRefusal},
    journal::{Bookmark, NarratedEvent},
    source::FileError,
    worldgen,
    worldgen::Size,
};

/// This is the conventional exit status of a program that was interrupted.
const INTERRUPTED: i32 = 130;

/// The mutex is held while a save is written, so that an interrupt waits for the write to finish.
#[derive(Clone)]
struct SharedSaveKeeper(Arc<Mutex<Option<SaveKeeper>>>);

impl SharedSaveKeeper {
    fn lock(&self) -> MutexGuard<'_, Option<SaveKeeper>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A reply is the result of one line of input.
pub enum Reply {
    Played(Vec<NarratedEvent>),
    /// These events open a new journal.
    Began(Vec<NarratedEvent>),
    GoneBack(String),
    Refused(String),
    /// The line asked for information, and changed nothing.
    Shown(String),
}

pub fn play(args: &GameArgs, content: Arc<Content>, save: Option<&Path>, as_json: bool) -> Result<(), Failure> {
    let named = save.map(SaveKeeper::of_file).transpose()?;
    let asks_for_a_new_game = args.has_rule_options() || !content.custom.is_empty();
    let resumed = save.filter(|path| !asks_for_a_new_game && Head::of_file(path).is_a_save());
    let file = args.file.as_deref().or(resumed);
    let (mut game, opening) = start(file, args, content)?;
    let folders = Folders::of_the_user();
    // Only a person's games are autosaved, because a script's games would crowd them out of the list of saves.
    let is_a_person = io::stdin().is_terminal() && !as_json;
    let autosave =
        || is_a_person.then(|| SaveKeeper::of_autosave(&folders.saves, file.filter(|_| opening.is_empty()), &game));
    let keeper = SharedSaveKeeper(Arc::new(named.or_else(autosave).into()));
    // A save that has only been opened is not autosaved until a command is played.
    if let Some(keeper) = keeper.lock().as_mut().filter(|_| save.is_some() || !opening.is_empty()) {
        tell(keeper.save(&game));
    }
    let on_interrupt = keeper.clone();
    // If this fails, an interrupt ends the program as it usually would.
    _ = ctrlc::set_handler(move || {
        let keeper = on_interrupt.lock();
        // The terminal may have gone, and `eprintln` would then panic.
        _ = writeln!(io::stderr(), "\n{}", keeper.as_ref().and_then(SaveKeeper::exit_message).unwrap_or_default());
        std::process::exit(INTERRUPTED);
    });
    let outcome =
        catch_unwind(AssertUnwindSafe(|| run_prompt_loop(&mut game, opening, &keeper, (as_json, is_a_person))));
    tell(keeper.lock().as_ref().and_then(SaveKeeper::exit_message));
    outcome.unwrap_or_else(|panic| {
        crash::write_report(&game, &folders.crashes);
        resume_unwind(panic)
    })
}

/// Nothing is printed until the commands are known to reproduce the state that the file records.
pub fn replay(path: &Path) -> Result<(), Failure> {
    let Replay { mut game, commands, reached } = crash::rewind(path)?;
    let no_longer_replays = |cause: String| {
        FileError::at(
            path,
            format!("its commands no longer play as they did, so the game cannot be shown again: {cause}"),
        )
    };
    let play = |game: &mut Playthrough, number: usize| {
        let told = submit(game, &commands[number])
            .map_err(|cause| no_longer_replays(format!("command {} is refused. {cause}", number + 1)))?;
        Ok::<_, FileError>(
            told.iter()
                .filter(|_| reached.is_some())
                .map(|told| terminal::printable(&told.text) + "\n")
                .collect::<String>(),
        )
    };
    let echo = |number: usize| format!("> {}\n", terminal::printable(&commands[number]));
    let checked = reached.as_ref().map_or(0, |reached| reached.commands.min(commands.len()));
    let mut text = String::new();
    for number in 0..checked {
        text += &(echo(number) + &play(&mut game, number)?);
    }
    if reached.as_ref().is_some_and(|reached| !game.has_reached(reached)) {
        return Err(no_longer_replays("they lead to another game.".into()).into());
    }
    let mut out = io::stdout().lock();
    write!(out, "{text}")?;
    for number in checked..commands.len() {
        write!(out, "{}", echo(number))?;
        write!(out, "{}", play(&mut game, number)?)?;
    }
    if reached.is_none() {
        writeln!(
            out,
            "This report is from version 1, and does not say how its game went, so only its commands are shown."
        )?;
    }
    Ok(writeln!(
        out,
        "{} played again, with no crash.",
        counted(commands.len() as u32, "command was", "commands were")
    )?)
}

fn submit(game: &mut Playthrough, line: &str) -> Result<Vec<NarratedEvent>, String> {
    let command = Command::parse(line, |name| game.campaign.view().named(name)).map_err(|error| error.to_string())?;
    game.submit(&command).map(|(_, told)| told).map_err(|refusal| refusal.to_string())
}

fn after_undo(outcome: Result<(), impl ToString>, text: String) -> Reply {
    outcome.map_or_else(|cause| Reply::Refused(cause.to_string()), |()| Reply::GoneBack(text))
}

fn run_prompt_loop(
    game: &mut Playthrough,
    opening: Vec<NarratedEvent>,
    keeper: &SharedSaveKeeper,
    (as_json, is_a_person): (bool, bool),
) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let mut read_to = if opening.is_empty() { game.journal.before_last_entry() } else { Bookmark::default() };
    let mut reply = Reply::Played(opening);
    let mut lines = io::stdin().lock().split(b'\n');
    loop {
        let text =
            if as_json { json::reply(&game.campaign.view(), &reply) } else { terminal::reply(game, &reply, read_to) };
        writeln!(out, "{text}")?;
        read_to = game.journal.bookmark();
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        let mut keeper = keeper.lock();
        let Some(next) = run_line(game, String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim()) else {
            return Ok(());
        };
        if matches!(next, Reply::Began(_)) {
            read_to = Bookmark::default();
        }
        if let (Reply::Played(_) | Reply::Began(_) | Reply::GoneBack(_), Some(keeper)) = (&next, keeper.as_mut()) {
            if matches!(next, Reply::Began(_)) {
                keeper.follow_to_a_new_region(game);
            }
            tell(keeper.save(game));
        }
        if is_a_person && matches!(next, Reply::Played(_)) {
            tell(
                companies::enter_on_the_roll(game, &Folders::of_the_user().companies)
                    .err()
                    .map(|error| error.to_string()),
            );
        }
        reply = next;
    }
}

/// Returns the game and its opening events. A game that is read from a save has no opening events.
fn start(
    file: Option<&Path>,
    args: &GameArgs,
    content: Arc<Content>,
) -> Result<(Playthrough, Vec<NarratedEvent>), Failure> {
    let map = match file.map(|path| files::open_with_keys(path, &args.keys.paths, &content)).transpose()? {
        Some(Opened::Save(game)) => {
            if args.has_rule_options() || !content.custom.is_empty() {
                eprintln!("A save keeps its own seed, options and data.");
            }
            return Ok((*game, Vec::new()));
        }
        Some(Opened::Map(map)) => map,
        None => files::shipped_map(&content)?,
    };
    tell(map.report.notes());
    let options = args.options(&content);
    let seed = args.seed.unwrap_or_else(super::fresh_seed);
    let (mut game, opening) =
        Playthrough::begin(Scenario { region: map.region, content: args.with_party(content, seed)?, seed }, options);
    if args.seed.is_none() {
        game.inherit(Roll::read(&Folders::of_the_user().companies).legacy());
    }
    Ok((game, opening))
}

fn move_on(game: &Playthrough, wanted: &str) -> Result<(Playthrough, Vec<NarratedEvent>), FileError> {
    let Scenario { content, seed, .. } = game.campaign.scenario();
    let given = wanted.parse().ok();
    let path = Path::new(wanted);
    let seed = given.unwrap_or(seed.wrapping_add(1));
    let region = match given.is_some() || wanted.is_empty() {
        true => worldgen::generate(seed, Size::USUAL, content.generation.usual(), content, &mut |_| {}).into(),
        false => {
            let map = files::open_map(path, content)?;
            tell(map.report.notes());
            map.region
        }
    };
    Ok(game.move_to(region, seed))
}

/// Returns `None` if the player quits.
fn run_line(game: &mut Playthrough, line: &str) -> Option<Reply> {
    let view = game.campaign.view();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    Some(match (verb.to_lowercase().as_str(), rest.trim()) {
        ("quit" | "exit", "") => return None,
        ("" | "look", "") => Reply::Shown(terminal::situation(&view)),
        ("help" | "?", "") => Reply::Shown(terminal::help(&view)),
        ("spells", "") => Reply::Shown(terminal::spells(&view)),
        ("gear", "") => Reply::Shown(terminal::gear(&view)),
        ("leads", "") => Reply::Shown(terminal::leads(&view)),
        ("who", "") => Reply::Shown(terminal::who(&view)),
        ("ending", "") => Reply::Shown(terminal::ending(&view)),
        ("companies", "") => Reply::Shown(terminal::companies(&Roll::read(&Folders::of_the_user().companies))),
        ("book", "") => Reply::Refused("That is typed as “book FILE”, ending in .pdf, .html or .md.".into()),
        ("book", path) => match game.export_book(
            Path::new(path.trim_matches(['"', '“', '”'])),
            Consent::Given,
            &Folders::of_the_user().exports,
        ) {
            Ok(exported) => Reply::Shown(sentences([format!("Written to {path}.")].into_iter().chain(exported.notes))),
            Err(error) => Reply::Refused(error.to_string()),
        },
        ("chronicle", "") => Reply::Shown(terminal::chronicle(&game.journal)),
        ("find", words) if !["", "way"].contains(&words) => Reply::Shown(terminal::find(&game.journal, words)),
        ("new-region", _) if !matches!(view.closing(), Some(Closing::Won | Closing::Retired | Closing::Fallen)) => {
            Reply::Refused(Refusal::Story(StoryRefusal::NotClosed).to_string())
        }
        ("new-region", wanted) => match move_on(game, wanted.trim_matches(['"', '“', '”'])) {
            Ok((moved, told)) => {
                *game = moved;
                Reply::Began(told)
            }
            Err(error) => Reply::Refused(error.to_string()),
        },
        ("market", "") => Reply::Shown(terminal::market(&view)),
        ("sheet", who) => {
            let who = who.parse().ok().or_else(|| view.named(&who.to_lowercase()));
            match view.actors.party().find(|actor| Some(actor.id) == who) {
                Some(actor) => Reply::Shown(terminal::sheet(&view, actor)),
                None => Reply::Refused("That is typed as “sheet WHO”, with a character's name or number.".into()),
            }
        }
        ("take-back", "") => after_undo(game.undo(), "Taken back.".into()),
        ("dawn", day) => match if day.is_empty() { Ok(view.clock().day()) } else { day.parse() } {
            Ok(day) => after_undo(game.go_back_to_dawn(day), format!("It is day {day} again.")),
            Err(_) => Reply::Refused("That is typed as “dawn DAY”.".into()),
        },
        ("explain", words) => Reply::Shown(terminal::explain(&view, words)),
        ("map", "") => Reply::Shown(super::terminal_map::map(&view)),
        ("save", "") => Reply::Refused("That is typed as “save FILE”.".into()),
        ("save", path) => match game.save(Path::new(path.trim_matches(['"', '“', '”']))) {
            Ok(None) => Reply::Shown(format!("Saved to {path}.")),
            Ok(Some(set_aside)) => Reply::Shown(format!("Saved to {path}. {set_aside}")),
            Err(error) => Reply::Refused(error.to_string()),
        },
        _ => match submit(game, line) {
            Ok(told) => Reply::Played(told),
            Err(cause) => {
                let view = game.campaign.view();
                let endings = [ClosingChoice::CarryOn, ClosingChoice::NewParty]
                    .map(Command::Close)
                    .into_iter()
                    .filter(|ending| view.check(ending).is_ok());
                let choices: Vec<_> = view
                    .choices()
                    .into_iter()
                    .chain(endings)
                    .map(|choice| choice.to_string())
                    .chain(["help".into()])
                    .collect();
                Reply::Refused(format!("{cause} Possible now: {}.", choices.join(", ")))
            }
        },
    })
}
