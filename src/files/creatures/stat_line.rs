//! Stat lines as B/X, Old-School Essentials and Hex Describe write them.

use std::collections::BTreeMap;

use super::mentions::amount;
use crate::{
    content::{
        BOTH_SCALES, Content, Creature, CreatureType, Damage, HitDice, Homebrew, HomebrewBlow, Id, Speed, Sting,
    },
    dice::DiceExpr,
    english::{listed, shortened, slug},
    region::Region,
    report::Report,
};

const MOST_CREATURES: usize = 500;
/// A stat line is no longer than this many bytes.
const LONGEST: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Field {
    Armour,
    HitDice,
    Attacks,
    Damage,
    Move,
    Morale,
    Number,
    Special,
    Thac0,
    /// These follow from the hit dice, or have no use here.
    Other,
}

/// The longer of two labels that begin alike comes first.
#[rustfmt::skip]
const LABELS: [(&str, Field); 38] = [
    ("armor class", Field::Armour), ("armour class", Field::Armour), ("aac", Field::Armour), ("ac", Field::Armour),
    ("hit dice", Field::HitDice), ("hd", Field::HitDice),
    ("attacks", Field::Attacks), ("att", Field::Attacks), ("atk", Field::Attacks), ("#at", Field::Attacks),
    ("damage", Field::Damage), ("dmg", Field::Damage), ("dam", Field::Damage), ("d", Field::Damage),
    ("movement", Field::Move), ("move", Field::Move), ("mv", Field::Move),
    ("fly", Field::Move), ("swim", Field::Move), ("morale", Field::Morale), ("ml", Field::Morale),
    ("number appearing", Field::Number), ("no. appearing", Field::Number), ("na", Field::Number),
    ("special", Field::Special), ("sa", Field::Special),
    ("thac0", Field::Thac0), ("saving throws", Field::Other), ("save as", Field::Other), ("save", Field::Other), ("sv", Field::Other),
    ("alignment", Field::Other), ("al", Field::Other), ("xp", Field::Other), ("hp", Field::Other),
    ("treasure type", Field::Other), ("tt", Field::Other), ("int", Field::Other),
];

fn label_at(text: &str) -> Option<(usize, Field)> {
    let is_there = |label: &str| {
        let is_whole = |rest: &str| {
            rest.starts_with([' ', ':']) || label.len() == 2 && rest.starts_with(|digit: char| digit.is_ascii_digit())
        };
        text.split_at_checked(label.len())
            .is_some_and(|(word, rest)| word.eq_ignore_ascii_case(label) && is_whole(rest))
    };
    LABELS.iter().find(|(label, _)| is_there(label)).map(|&(label, field)| (label.len(), field))
}

/// Gives where each label that is outside any bracket starts and ends.
fn labels_in(text: &str) -> Vec<(usize, usize, Field)> {
    let (mut depth, mut labels) = (0_u32, Vec::<(usize, usize, Field)>::new());
    for (at, letter) in text.char_indices() {
        let starts_a_word =
            depth == 0 && !text[..at].ends_with(char::is_alphanumeric) && labels.last().is_none_or(|last| last.1 <= at);
        labels.extend(
            starts_a_word.then(|| label_at(&text[at..])).flatten().map(|(length, field)| (at, at + length, field)),
        );
        depth = depth.saturating_add_signed(i32::from(letter == '(') - i32::from(letter == ')'));
    }
    labels
}

fn first_number(text: &str) -> Option<i32> {
    let from = text.find(|letter: char| letter.is_ascii_digit())?;
    let number: i32 = text[from..].split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()?;
    Some(if text[..from].ends_with(['-', '−', '–']) { -number } else { number })
}

fn dice_in(text: &str) -> impl Iterator<Item = DiceExpr> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"+-–".contains(letter));
    words.filter_map(|word| word.parse().ok().or(DiceExpr::from_range(word)))
}

/// Reads "as leather" and the like, as an ascending armour class.
fn armour_worn(text: &str) -> Option<u8> {
    const ARMOURS: [(&str, u8); 6] =
        [("none", 10), ("unarmoured", 10), ("unarmored", 10), ("leather", 12), ("chain", 14), ("plate", 16)];
    let text = text.trim_start_matches([' ', ':']).to_lowercase();
    let worn = text.trim_start_matches("as ").split([',', ';']).next()?;
    let (_, class) = ARMOURS.iter().find(|(name, _)| worn.starts_with(name))?;
    Some(class + u8::from(worn.contains("shield")))
}

/// Gives the attacks that follow other fields with no label of their own, as in "HD 3 beak 1d8".
fn unlabelled_attacks(fields: &BTreeMap<Field, &str>) -> String {
    let has_dice = |part: &&str| {
        let mut words = part.split(' ').skip_while(|word| !word.starts_with(char::is_alphabetic));
        words.next().is_some_and(|name| dice_in(name).next().is_none())
            && words.any(|word| dice_in(word).next().is_some())
    };
    let tails =
        [Field::HitDice, Field::Armour, Field::Move, Field::Morale].into_iter().filter_map(|field| fields.get(&field));
    let tails = tails.filter_map(|text| Some(text.split_once(' ')?.1));
    tails.flat_map(|tail| parts_of(tail, &[",", ";"])).filter(has_dice).collect::<Vec<_>>().join(", ")
}

/// With two figures, the one in square brackets ascends. A figure by itself descends if it is under 10.
fn armour_class(text: &str) -> Option<u8> {
    if let Some(worn) = armour_worn(text) {
        return Some(worn);
    }
    let written = first_number(text.split_once('[').map_or(text, |(_, ascending)| ascending))?;
    Some(if written < 10 && !text.contains('[') { BOTH_SCALES.saturating_sub(written) } else { written }.clamp(0, 30)
        as u8)
}

/// Splits at the separators that are outside any bracket.
fn parts_of<'t>(text: &'t str, separators: &[&str]) -> Vec<&'t str> {
    let (mut depth, mut from, mut parts) = (0, 0, Vec::new());
    for (at, letter) in text.char_indices() {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        if let Some(separator) =
            separators.iter().find(|separator| depth == 0 && at >= from && text[at..].starts_with(**separator))
        {
            parts.push(text[from..at].trim());
            from = at + separator.len();
        }
    }
    parts.into_iter().chain([text[from..].trim()]).filter(|part| !part.is_empty()).collect()
}

/// Gives each attack. Whatever cannot be run is added to `unrun`.
fn attacks(fields: &BTreeMap<Field, &str>, unrun: &mut Vec<String>) -> Vec<(HomebrewBlow, DiceExpr)> {
    let strays = unlabelled_attacks(fields);
    let listed = fields.get(&Field::Attacks).copied().unwrap_or(&strays);
    let routines = parts_of(listed, &[" or "]);
    unrun.extend(routines.iter().skip(1).map(|routine| format!("or {routine}")));
    let usual = routines.first().map_or("", |routine| routine.trim_matches(['[', ']']));
    // Hex Describe gives the damage after the armour class, with no label.
    let unlabelled = fields.get(&Field::Damage).or(fields.get(&Field::Armour)).copied().unwrap_or_default();
    let mut damages = dice_in(unlabelled).collect::<Vec<_>>().into_iter().peekable();
    let mut all = Vec::new();
    for part in parts_of(usual, &[",", "/", " and "]) {
        let (what, does) = part.split_once('(').unwrap_or_else(|| {
            let dice = part.split(' ').find(|word| dice_in(word).next().is_some());
            part.split_at(dice.and_then(|dice| part.find(dice)).unwrap_or(part.len()))
        });
        let name = what
            .trim_matches(|letter: char| !letter.is_alphabetic() || letter == '×')
            .trim_start_matches("x ")
            .to_lowercase();
        let effect = does
            .trim_end_matches(')')
            .split_once(" + ")
            .map(|(_, effect)| effect)
            .filter(|effect| effect.contains(char::is_alphabetic));
        let sting = [("poison", Sting::Poison), ("paralys", Sting::Paralysis), ("energy drain", Sting::Drain)]
            .into_iter()
            .find(|(word, _)| does.contains(word) || unlabelled.contains(word))
            .map(|(_, sting)| sting);
        unrun.extend(effect.filter(|_| sting.is_none()).map(|effect| format!("{effect} ({name})")));
        for _ in 0..first_number(what).unwrap_or(1).clamp(1, 9) {
            let next = || if damages.len() > 1 { damages.next() } else { damages.peek().copied() };
            match dice_in(does)
                .next()
                .or_else(next)
                .or((name.is_empty() || name == "weapon" || sting.is_some()).then_some(DiceExpr::D6))
            {
                Some(damage) => all.push((HomebrewBlow { name: name.clone(), sting }, damage)),
                None => unrun.push(part.into()),
            }
        }
    }
    if listed.is_empty() {
        all.extend(damages.map(|damage| (HomebrewBlow::default(), damage)));
    }
    all
}

fn singular(plural: &str) -> String {
    let endings = [("men", "man"), ("ves", "f"), ("ies", "y"), ("ches", "ch"), ("ss", "ss"), ("us", "us"), ("s", "")];
    endings.iter().find_map(|(many, one)| Some(format!("{}{one}", plural.strip_suffix(many)?))).unwrap_or(plural.into())
}

fn plural(singular: &str) -> String {
    let endings = [("man", "men"), ("lf", "lves"), ("ch", "ches"), ("s", "ses"), ("py", "pies"), ("", "s")];
    endings.iter().find_map(|(one, many)| Some(format!("{}{many}", singular.strip_suffix(one)?))).unwrap_or_default()
}

/// Gives the name that ends a text, in the singular and the plural, and any number before it.
fn name_before(text: &str) -> Option<(String, String, Option<DiceExpr>)> {
    const LONGEST_NAME: usize = 3;
    let bracketed =
        text.trim_end_matches([' ', '-', '–', '—', ':']).strip_suffix(')').and_then(|text| text.rsplit_once('('));
    if let Some((named, number)) = bracketed.and_then(|(named, number)| Some((named, amount(number)?))) {
        let named = named.rsplit(')').next()?;
        return name_before(named).map(|(one, many, _)| (one, many, Some(number)));
    }
    let phrase = text
        .trim_end_matches(|mark: char| !mark.is_alphanumeric())
        .rsplit(['.', ';', ':', '!', '?', ')'])
        .next()?
        .to_lowercase();
    let phrase = match phrase.split_once(", ") {
        Some((noun, adjective)) if !noun.trim().contains(' ') && !adjective.contains(' ') => {
            format!("{adjective} {noun}")
        }
        _ => phrase,
    };
    let words: Vec<_> = phrase.rsplit(',').next()?.split_whitespace().rev().collect();
    let is_of_the_name = |word: &&&str| {
        amount(word).is_none()
            && !word.starts_with('{')
            && !["the", "of", "and", "by", "with", "some", "are", "is", "their"].contains(word)
    };
    let mut name: Vec<_> = words.iter().take_while(is_of_the_name).take(LONGEST_NAME).copied().collect();
    let number = words.get(name.len()).and_then(|word| amount(word));
    name.reverse();
    let name = Some(name.join(" ")).filter(|name| !slug(name).is_empty() && name.contains(char::is_alphabetic))?;
    let is_plural = number.map_or(singular(&name) != name, |number| number.greatest() > 1);
    Some(if is_plural { (singular(&name), name, number) } else { (name.clone(), plural(&name), number) })
}

fn creature(before: &str, line: &str, content: &Content) -> Result<Homebrew, String> {
    let labels = labels_in(line);
    let ends = labels.iter().skip(1).map(|label| label.0).chain([line.len()]);
    let mut fields = BTreeMap::new();
    for (&(_, from, field), to) in labels.iter().zip(ends) {
        fields.entry(field).or_insert(line[from..to].trim_matches([' ', ':', ',', ';', '.']));
    }
    let field = |field| fields.get(&field).copied().unwrap_or_default();
    let (name, plural, number) = name_before(before).ok_or("no name comes before it")?;
    let written_dice =
        field(Field::HitDice).replace(" + ", "+").split([' ', '(', ',']).next().unwrap_or_default().to_owned();
    let HitDice(hit_dice) = written_dice.parse()?;
    let mut unrun: Vec<_> = fields.get(&Field::Special).map(|special| (*special).to_owned()).into_iter().collect();
    let mut blows = attacks(&fields, &mut unrun);
    unrun.extend((blows.len() > 8).then(|| "its attacks after the eighth".into()));
    unrun.dedup();
    blows.truncate(8);
    let (blows, damages): (Vec<_>, Vec<_>) = blows.into_iter().unzip();
    let is_alike = |kind: &&Creature| name.split([' ', '-']).any(|word| kind.name.rsplit(' ').next() == Some(word));
    let same = content.creatures.values().find(|kind| kind.name == name && !kind.is_homebrew);
    let alike = same.or(content.creatures.values().find(is_alike));
    let is_a_person = name.ends_with("man")
        || line
            .split(' ')
            .any(|word| word.len() <= 3 && word.starts_with(['C', 'M', 'T', 'E']) && word.ends_with(char::is_numeric));
    let nature =
        alike.map_or(if is_a_person { CreatureType::People } else { CreatureType::Predator }, |kind| kind.nature);
    let feet = first_number(field(Field::Move)).map_or(120, |speed| {
        if speed <= 36 && !field(Field::Move).contains(['\'', '’', '′']) { 10 * speed } else { speed }
    });
    let most = dice_in(field(Field::Number)).chain(number).map(DiceExpr::greatest).max().unwrap_or(6);
    let usual_icon = if nature == CreatureType::People { "bandit" } else { "fangs" };
    Ok(Homebrew {
        icon: alike.map_or_else(|| usual_icon.parse(), |kind| Ok(kind.icon.clone()))?,
        armour_class: armour_class(field(Field::Armour)).ok_or("its armour class has no number")?,
        speed: Speed(feet.clamp(10, 600) as _),
        morale: first_number(field(Field::Morale)).unwrap_or(8).clamp(2, 12) as u8,
        attacks: damages.len().max(1) as u8,
        damage: Damage::of_each(damages),
        most: most.clamp(1, 26) as u8,
        speaks: nature == CreatureType::People,
        terrains: same.map(|kind| kind.terrains.clone()).unwrap_or_default(),
        about: String::new(),
        attack_bonus: first_number(field(Field::Thac0)).map(|thac0| (BOTH_SCALES - thac0.clamp(0, 25)) as i8),
        as_written: line.trim().into(),
        name,
        plural,
        nature,
        hit_dice,
        blows,
        unrun,
    })
}

/// A stat line was broken after a label or a comma, or before a bracket.
fn is_wrapped(line: &str, next: &str) -> bool {
    let labels = if line.len() < LONGEST { labels_in(line) } else { Vec::new() };
    let has = |labels: &[(usize, usize, Field)], wanted| labels.iter().any(|label| label.2 == wanted);
    let last_word = line.rsplit(' ').next().unwrap_or_default();
    has(&labels, Field::Armour)
        && !has(&labels_in(next), Field::Armour)
        && (line.ends_with(',') || next.starts_with('(') || label_at(&format!("{last_word} ")).is_some())
}

/// Marks are dropped, and a line that begins with a label goes on from the one before it, as in a table of stats.
fn logical_lines(markdown: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for line in markdown.lines() {
        let words = line.replace(['*', '_', '\\'], "").replace("[[", "").replace("]]", "").replace('|', " ");
        let words =
            words.trim_start_matches(['#', '>', '-', ':', ' ']).split_whitespace().collect::<Vec<_>>().join(" ");
        let is_open = |last: &String| last.len() < LONGEST && last.matches('(').count() > last.matches(')').count();
        match lines.last_mut().filter(|last| label_at(&words).is_some() || is_open(last) || is_wrapped(last, &words)) {
            Some(last) => last.extend([" ", &words]),
            None => lines.extend(Some(words).filter(|words| words.contains(char::is_alphanumeric))),
        }
    }
    lines
}

/// Gives each stat line in a line of text, with the words before it. It is in brackets, or else runs to the end.
fn stat_lines_in(line: &str) -> Vec<(&str, &str)> {
    let has_stats = |text: &str| {
        let labels = labels_in(text);
        let has_a_figure = |wanted| {
            labels.iter().any(|&(_, end, field)| {
                field == wanted
                    && (text[end..].trim_start_matches([' ', ':', '-', '−', '[']).starts_with(char::is_numeric)
                        || field == Field::Armour && armour_worn(&text[end..]).is_some())
            })
        };
        has_a_figure(Field::HitDice) && has_a_figure(Field::Armour)
    };
    let first = labels_in(line).into_iter().find(|label| matches!(label.2, Field::Armour | Field::HitDice));
    if let Some((from, ..)) = first.filter(|&(from, ..)| has_stats(&line[from..])) {
        return vec![(&line[..from], &line[from..line.floor_char_boundary(from + LONGEST)])];
    }
    let bracketed = line.match_indices('(').filter_map(|(open, _)| {
        let rest = &line[open + 1..line.floor_char_boundary(open + LONGEST)];
        label_at(rest)?;
        let mut depth = 1;
        let close = rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        })?;
        Some((&line[line.floor_char_boundary(open.saturating_sub(80))..open], &rest[..close]))
            .filter(|(_, stats)| has_stats(stats))
    });
    bracketed.collect()
}

/// Gives the lines of a pasted text that have the look of a stat line, and from which no creature can be made.
pub fn unread(text: &str, content: &Content) -> Vec<String> {
    let is_unread = |line: &String| {
        let is_begun = labels_in(line).iter().any(|label| matches!(label.2, Field::Armour | Field::HitDice));
        is_begun && !stat_lines_in(line).iter().any(|(before, stats)| creature(before, stats, content).is_ok())
    };
    logical_lines(text).into_iter().filter(is_unread).collect()
}

/// Makes a creature of each stat line in some texts, and gives their ids. One that the region has already is changed
/// only if its stat line has.
pub fn add_all<'t>(
    texts: impl IntoIterator<Item = &'t str>,
    region: &mut Region,
    content: &Content,
    report: &mut Report,
) -> Vec<Id<Creature>> {
    let mut found = BTreeMap::<Id<Creature>, Homebrew>::new();
    let mut rivals = std::collections::BTreeSet::new();
    for line in texts.into_iter().flat_map(logical_lines) {
        for (before, stats) in stat_lines_in(&line) {
            match creature(before, stats, content) {
                Ok(own) => {
                    let first = found.entry(format!("own-{}", slug(&own.name)).as_str().into()).or_insert(own.clone());
                    rivals.extend((first.as_written != own.as_written).then_some(own.name));
                }
                Err(cause) => report.guess(format!("“{}” is kept only as text, since {cause}.", shortened(stats, 40))),
            }
        }
    }
    if found.len() > MOST_CREATURES {
        report.guess(format!("Only {MOST_CREATURES} of its stat lines, which is the limit, were made into creatures."));
    }
    if !rivals.is_empty() {
        report.guess(format!(
            "Of several stat lines for {}, the first is used in play.",
            crate::english::abridged_list(rivals)
        ));
    }
    let each = found.into_iter().take(MOST_CREATURES).map(|(id, own)| {
        if !own.unrun.is_empty() {
            report.guess(format!(
                "For the {}, this is kept as text and does nothing in a fight: {}.",
                own.name,
                listed(&own.unrun)
            ));
        }
        if region.creatures.get(&id).is_none_or(|known| known.as_written != own.as_written) {
            region.creatures.insert(id.clone(), own);
        }
        id
    });
    each.collect()
}
