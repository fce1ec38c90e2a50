//! The game as plain text.

use super::{play::Reply, terminal_map::map};
use crate::{
    english::{capitalised, listed},
    files::{Playthrough, companies::Roll},
    game::{Closing, FREE_FORMS, KnownActor, SeenItem, Status, View, describe},
    guide::Reference,
    journal::{Bookmark, Journal, Line},
    region::markup,
};

pub const META_COMMANDS: [(&str, &str); 20] = [
    ("explain WORDS", "look something up in the rules"),
    ("take-back", "undo a step, a purchase or a change of gear that rolled and revealed nothing"),
    ("dawn [DAY]", "unless the campaign is final, go back to the start of today or an earlier day"),
    ("look", "the party, and what it can do"),
    ("map", "the country round about, a dungeon's known rooms, or the field of a fight"),
    ("spells", "each caster's slots, and what could be prepared in them"),
    ("gear", "what each carries and what lies here, by number, and what can be done with it"),
    ("sheet WHO", "a character's numbers, and where each comes from"),
    ("market", "in a settlement, its services, the gear for sale and the spells to study"),
    ("leads", "things to do, with where each is and how it sounds"),
    ("who", "the factions, the people met, and what is known of the threat"),
    ("chronicle", "the campaign in brief"),
    ("ending", "what has become of each person and place, and the score"),
    ("companies", "the roll of past companies"),
    ("book FILE", "write the campaign as a book: .pdf, .html or .md"),
    ("find WORDS", "search the journal"),
    ("new-region [MAP or SEED]", "after winning or retiring, take the party somewhere else"),
    ("help", "every command, and why any cannot be used now"),
    ("save FILE", "write a save"),
    ("quit", "stop playing"),
];

/// Replaces control characters with spaces, so that text from a map cannot send escape sequences to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', " ")
}

pub fn reply(game: &Playthrough, reply: &Reply, read_to: Bookmark) -> String {
    let mut lines = Vec::new();
    match reply {
        Reply::Refused(text) | Reply::Shown(text) => return printable(text),
        Reply::GoneBack(text) => return printable(&format!("{text}\n\n{}", situation(&game.campaign.view()))),
        Reply::Played(_) | Reply::Began(_) => {}
    }
    // The account takes up some things after they have been shown as details.
    let before = game.journal.just_before(read_to);
    let was_just_shown = |line: &Line| {
        line.is_prose() && before.iter().any(|old| matches!(old, Line::Detail(text) if text == line.text()))
    };
    for (heading, written) in game.journal.since(read_to) {
        lines.extend(heading.map(|heading| format!("\n== {heading} ==")));
        lines.extend(written.iter().filter(|line| !line.text().is_empty() && !was_just_shown(line)).map(|line| {
            match line {
                Line::Dice(dice) => format!("    [{dice}]"),
                Line::Title(title) => format!("* {title} *"),
                Line::Alarm(alarm) => format!("! {alarm}"),
                Line::Own(text) => format!("> {text}"),
                line => line.text().into(),
            }
        }));
    }
    printable(&format!("{}\n\n{}", lines.join("\n"), situation(&game.campaign.view())))
}

pub fn situation(view: &View) -> String {
    let clock = view.clock();
    let supplies = view.supplies;
    let troubles = [(view.is_lost(), ", lost"), (view.fatigue().exhausted, ", exhausted")];
    let troubles: String = troubles.iter().filter(|trouble| trouble.0).map(|trouble| trouble.1).collect();
    let party = view.actors.party().map(|actor| {
        let status = if actor.status() > Status::Hurt { format!(" {}", actor.status()) } else { String::new() };
        format!("{} {} {}/{}{status}", actor.id, actor.name, actor.health.hit_points.now, actor.health.hit_points.most)
    });
    let mut lines = vec![
        format!(
            "Day {}, {clock}, {}{troubles}. {}. {} left, {}, {}.",
            clock.day(),
            describe::place(view, view.at()),
            capitalised(&view.weather().name),
            view.miles_left(),
            supplies.food,
            supplies.gold
        ),
        party.collect::<Vec<_>>().join(" | "),
    ];
    lines.extend(
        view.coming_stage()
            .filter(|_| view.question().is_none())
            .map(|stage| format!("Next: {}.", describe::coming_stage(&stage))),
    );
    lines.extend(
        view.opened_key()
            .filter(|_| view.question().is_none())
            .map(|key| format!("From the key:\n{}", markup::plain(&key))),
    );
    lines.extend(describe::scene(view).filter(|_| view.plain_way().is_some()).map(|scene| scene.text));
    if let Some(depths) = view.dungeon().filter(|_| view.question().is_none() && !view.is_over()) {
        let light = describe::light(&depths);
        lines.push(format!(
            "{}, level {}, room {}. {}.",
            capitalised(&describe::dungeon_name(view).unwrap_or_default()),
            depths.level,
            depths.here,
            light.trim_end_matches('.')
        ));
        let precautions = view.retreat_odds().into_iter().flat_map(|retreat| retreat.precautions);
        lines.extend(precautions.map(|(precaution, shortfall)| match shortfall {
            None => format!("  [x] {precaution}"),
            Some(advice) => format!("  [ ] {precaution}. {advice}"),
        }));
    }
    if let Some(actor) = view.acting() {
        lines.extend([map(view), format!("{} to act.", actor.name)]);
    }
    lines.extend(
        view.choices()
            .iter()
            .map(|command| format!("  {:<14} {}", command.to_string(), describe::preview(view, command).label())),
    );
    let out_of_reach = view.scene_commands().into_iter().filter_map(|choice| {
        let refusal = view.check(&choice).err()?;
        Some(format!("  {:<14} {} (not now: {refusal})", "", describe::preview(view, &choice).label()))
    });
    lines.extend(out_of_reach.filter(|_| view.question().is_none()));
    lines.extend(view.is_over().then(|| ending(view)));
    lines.extend(view.closing().map(|closing| match closing {
        Closing::Lost => "The campaign is over. Type ending, chronicle, book FILE or new-party.".into(),
        _ => "The campaign is over. Type ending, chronicle, book FILE, carry-on or new-region.".into(),
    }));
    lines.extend((view.is_in_town() && !view.is_over()).then(|| "  market         what this settlement offers".into()));
    lines.join("\n")
}

pub fn help(view: &View) -> String {
    let offers = view.offers().into_iter().map(|offer| {
        let preview = describe::preview(view, &offer.command);
        let text = offer.refusal.map_or_else(
            || format!("{}. {} {}", preview.label(), preview.about, preview.reasons.join(" ")),
            |refusal| format!("not now: {refusal}"),
        );
        format!("  {:<14} {}", offer.command.to_string(), text.trim_end())
    });
    let others = FREE_FORMS.iter().chain(&META_COMMANDS).map(|(usage, does)| format!("  {usage:<14} {does}"));
    offers.chain(others).collect::<Vec<_>>().join("\n")
}

pub fn spells(view: &View) -> String {
    let mut lines = Vec::new();
    for (caster, sheet) in view.actors.living_party().filter_map(|actor| Some((actor, actor.sheet?))) {
        for (index, slot) in sheet.slots.iter().enumerate() {
            let next = slot.next.as_ref().map(|next| format!(", then {next}")).unwrap_or_default();
            let known: Vec<_> = view.choices_for_slot(caster.id, index).iter().map(ToString::to_string).collect();
            let spent = if slot.spent { " (spent)" } else { "" };
            lines.push(format!(
                "{} {}, slot {}: {}{spent}{next}; or {}",
                caster.id,
                caster.name,
                index + 1,
                slot.spell,
                known.join(", ")
            ));
        }
    }
    if lines.is_empty() { "Nobody has a spell slot.".into() } else { lines.join("\n") }
}

pub fn gear(view: &View) -> String {
    let line = |thing: SeenItem| {
        let errands = view.item_commands(thing.id).into_iter().filter(|errand| view.check(errand).is_ok());
        let mut verbs: Vec<_> =
            errands.filter_map(|errand| errand.to_string().split(' ').next().map(String::from)).collect();
        verbs.dedup();
        let about = describe::item(view, thing.id);
        let state = if about.brief.is_empty() { String::new() } else { format!(" [{}]", about.brief) };
        format!("  {:>3} {}{state} ({})", thing.id, about.label(), verbs.join(", "))
    };
    let packs =
        view.actors.party().map(|actor| (format!("{} {}", actor.id, actor.name), Vec::from_iter(actor.items())));
    let lists =
        packs.chain([("On the ground".into(), view.ground().collect())]).filter(|(_, things)| !things.is_empty());
    let file: Vec<_> = view.actors.in_marching_order().iter().map(|actor| actor.name).collect();
    let lines = lists.flat_map(|(heading, things)| [heading].into_iter().chain(things.into_iter().map(line)));
    lines.chain([format!("Marching order: {}.", listed(&file))]).collect::<Vec<_>>().join("\n")
}

pub fn sheet(view: &View, actor: &KnownActor) -> String {
    let person = view.persona(actor.id).map(|person| {
        ("Story", describe::qualities(person, view.content()).into_iter().chain(describe::ties(view, person)).collect())
    });
    let sections = describe::sheet(view, actor).into_iter().chain(person).flat_map(|(heading, facts)| {
        let facts = facts.into_iter().map(|fact| format!("  {:<16} {:<11} {}", fact.name, fact.value, fact.why));
        [heading.to_owned()].into_iter().chain(facts)
    });
    [actor.name.to_string()].into_iter().chain(sections).collect::<Vec<_>>().join("\n")
}

pub fn market(view: &View) -> String {
    let mut lessons = view.actors.able_party().flat_map(|pupil| view.training_for(pupil.id));
    let training = lessons.find(|lesson| view.check(lesson).is_ok());
    let training =
        training.map(|lesson| format!("  {:<22} A week with a trainer, as in “{lesson}”", "train WHO SKILL"));
    let stalls: Vec<_> = view
        .services()
        .into_iter()
        .chain(view.stalls())
        .map(|stall| {
            let refusal = view.check(&stall).err().map(|refusal| format!(" (not now: {refusal})"));
            format!(
                "  {:<22} {}{}",
                stall.to_string(),
                describe::preview(view, &stall).label(),
                refusal.unwrap_or_default()
            )
        })
        .chain(training)
        .collect();
    if stalls.is_empty() { "There is no market here.".into() } else { stalls.join("\n") }
}

pub fn leads(view: &View) -> String {
    let each = describe::leads(view).into_iter().map(|lead| {
        format!("{} lead: {} ({}; sounds {})", lead.to, lead.text, describe::whereabouts(view, &lead), lead.danger)
    });
    each.collect::<Vec<_>>().join("\n")
}

pub fn who(view: &View) -> String {
    let threat = describe::clues(view).map(|(name, clues)| format!("{}: {}", capitalised(name), clues.join(" ")));
    let clock = view
        .coming_stage()
        .map(|stage| format!("{}. {}", describe::coming_stage(&stage), describe::about_coming_stage(view, &stage)));
    let last_fight = describe::last_fight(view)
        .into_iter()
        .flat_map(|(whole, strands)| [whole].into_iter().chain(strands.into_iter().map(|(strand, _)| strand)));
    let others = describe::villain(view).map(|(_, fact)| fact).into_iter().chain(describe::rival_company(view));
    let facts = last_fight
        .chain(others)
        .chain(describe::factions(view).into_iter().map(|(_, fact)| fact))
        .chain(describe::people(view));
    let lines: Vec<_> = threat
        .into_iter()
        .chain(clock)
        .chain(facts.map(|fact| format!("{} ({}). {}", fact.name, fact.value, fact.why)))
        .collect();
    if lines.is_empty() { "The party knows nobody here.".into() } else { lines.join("\n") }
}

pub fn ending(view: &View) -> String {
    let ending = describe::ending(view);
    let people = ending
        .people
        .iter()
        .map(|fact| format!("{}. {}", [&*fact.name, &*fact.value].join(", ").trim_end_matches(", "), fact.why));
    let lines = [format!("* {} *", ending.title)].into_iter().chain(people).chain(ending.places.iter().cloned());
    lines.chain([ending.score_in_words()]).collect::<Vec<_>>().join("\n")
}

pub fn companies(roll: &Roll) -> String {
    let each = roll.companies.iter().map(|company| format!("{}. {}", company.title(), company.in_words()));
    let lines: Vec<_> = each.chain(roll.unreadable.iter().map(ToString::to_string)).collect();
    if lines.is_empty() { "No campaign has closed yet.".into() } else { lines.join("\n") }
}

pub fn chronicle(journal: &Journal) -> String {
    journal.chronicle().iter().map(|annal| format!("Day {}. {}", annal.day, annal.text)).collect::<Vec<_>>().join("\n")
}

pub fn find(journal: &Journal, words: &str) -> String {
    let found = journal
        .search(words)
        .map(|entry| format!("{}: {}", entry.heading, crate::english::sentences(entry.lines.iter().map(Line::text))));
    Some(found.collect::<Vec<_>>().join("\n"))
        .filter(|found| !found.is_empty())
        .unwrap_or("The journal has no such words.".into())
}

pub fn explain(view: &View, words: &str) -> String {
    let reference = Reference::of(view.content());
    let found = reference.search(words);
    let Some((topic, others)) = found.split_first() else { return "The rules say nothing of that.".into() };
    let others: Vec<_> = others.iter().take(6).map(|other| other.title.to_lowercase()).collect();
    let see_also = (!others.is_empty()).then(|| format!("See also: {}.", others.join("; ")));
    [&topic.title]
        .into_iter()
        .chain(&topic.paragraphs)
        .chain(&see_also)
        .map(String::as_str)
        .collect::<Vec<_>>()
        .join("\n")
}
