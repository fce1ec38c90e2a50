//! This module builds the rules reference. It fills the data's numbers into `assets/reference.md`, and adds a topic for
//! each thing in the data.

use std::cmp::Reverse;

use minijinja::{Environment, UndefinedBehavior, context};

use crate::{
    content::Content,
    english::{capitalised, listed, occurrences},
};

#[derive(Debug, Clone)]
pub struct Topic {
    pub chapter: String,
    pub title: String,
    /// These are the names that the topic has on screen, in lower case.
    pub terms: Vec<String>,
    pub paragraphs: Vec<String>,
    /// This is false for a topic about a creature, a spell or another thing in the data.
    pub is_a_rule: bool,
}

pub struct Reference {
    pub topics: Vec<Topic>,
}

fn rules(content: &Content) -> Result<Vec<Topic>, minijinja::Error> {
    let mut templates = Environment::new();
    let mut topics = Vec::<Topic>::new();
    let mut chapter = "";
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    let text = templates.render_str(
        include_str!("../../assets/reference.md"),
        context! { rules => content.rules, campaign => content.campaign },
    )?;
    for line in text.lines().filter(|line| !line.is_empty()) {
        match (line.split_once(' '), topics.last_mut()) {
            (Some(("#", title)), _) => chapter = title,
            (Some(("##", title)), _) => topics.push(Topic {
                chapter: chapter.into(),
                title: title.into(),
                terms: vec![title.to_lowercase()],
                paragraphs: Vec::new(),
                is_a_rule: true,
            }),
            (Some(("terms:", terms)), Some(topic)) => topic.terms.extend(terms.split(", ").map(String::from)),
            (Some(("-", item)), Some(topic)) => topic.paragraphs.push(format!("• {item}")),
            (_, topic) => {
                if let Some(topic) = topic {
                    topic.paragraphs.push(line.into());
                }
            }
        }
    }
    Ok(topics)
}

fn entry(chapter: &str, names: &[&str], paragraphs: impl IntoIterator<Item = String>) -> Topic {
    let paragraphs = paragraphs.into_iter().filter(|text| !text.is_empty()).collect();
    Topic {
        chapter: chapter.into(),
        title: capitalised(names[0]),
        terms: names.iter().map(|name| name.to_lowercase()).collect(),
        paragraphs,
        is_a_rule: false,
    }
}

fn enabled_only<const N: usize>(sentences: [(bool, &str); N]) -> String {
    sentences.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence)).collect::<Vec<_>>().join(" ")
}

fn country(content: &Content) -> impl Iterator<Item = Topic> {
    let terrains = content.terrains.values().map(|terrain| entry("Terrain and weather", &[&terrain.name], [
        format!("It takes {} to enter, or to do a task in. Its difficulty, for getting lost and for hazards, is {}.", terrain.miles, terrain.difficulty),
        format!("An encounter comes on a d20 of {} or less by night, and {} or less by day.", terrain.danger, terrain.danger.saturating_add(content.rules.encounters.danger_by_day)),
        enabled_only([(terrain.water, "It is entered only by boat, road or trail."), (terrain.barren, "Foraging and hunting have disadvantage."), (terrain.vantage, "In clear weather, scouting needs no roll.")]),
    ]));
    let weathers = content.weathers.values().map(|weather| {
        entry(
            "Terrain and weather",
            &[&weather.name],
            [
                enabled_only([
                    (weather.clear, "Scouting from a height needs no roll."),
                    (weather.blinding, "It hides landmarks, and adds 1 to the difficulty."),
                ]),
                if weather.extra_miles.0 > 0 {
                    format!("Every action costs {} more.", weather.extra_miles)
                } else {
                    "It costs no miles.".into()
                },
                format!(
                    "It may turn to {}.",
                    listed(&weather.drifts_to.iter().map(|next| &content.weathers[next].name).collect::<Vec<_>>())
                ),
            ],
        )
    });
    let hazards = content.hazards.values().map(|hazard| {
        entry(
            "Hazards",
            &[&hazard.name],
            [format!(
                "Each try at crossing takes a turn and {}. A failure {}.",
                content.rules.hazard_miles(hazard.grade),
                hazard.harm.in_words()
            )],
        )
    });
    terrains.chain(weathers).chain(hazards)
}

fn things(content: &Content) -> impl Iterator<Item = Topic> {
    let classes = content.classes.values().map(|class| {
        let figures = format!(
            "Hit die {}, prime ability {}. Level 2 comes at {} XP, and the last is {}.",
            class.hit_die,
            class.prime.to_string().to_lowercase(),
            class.experience_for(2),
            class.last_level
        );
        let skills = class.skills.iter().map(|skill| format!("• {skill}: {}", skill.use_in_play()));
        entry("Classes", &[&class.name], [class.about.clone(), figures].into_iter().chain(skills))
    });
    let spells = content.spells.values().map(|spell| {
        let traditions: Vec<_> =
            spell.traditions.iter().map(|tradition| format!("{tradition:?}").to_lowercase()).collect();
        let when = enabled_only([
            (spell.power.works_in_combat(), "It works in a fight."),
            (spell.power.works_outside_combat(), "It works on the trail."),
        ]);
        entry(
            "Spells",
            &[&spell.name],
            [spell.about.clone(), format!("Level {}, {}. {when}", spell.level, listed(&traditions))],
        )
    });
    let items = content.items.values().filter(|item| item.written_spell().is_none()).map(|item| {
        let damage = item.attack().map(|attack| format!("Damage {}. ", attack.damage)).unwrap_or_default();
        entry(
            "Gear and treasure",
            &[&item.name],
            [item.about.clone(), format!("{damage}It weighs as much as {}, and is worth {}.", item.weight, item.price)],
        )
    });
    let creatures = content
        .creatures
        .values()
        .filter(|kind| !kind.is_homebrew)
        .map(|kind| entry("Creatures", &[&kind.name, &kind.plural], [kind.about.clone(), kind.stat_line()]));
    classes.chain(spells).chain(items).chain(creatures)
}

impl Reference {
    pub fn of(content: &Content) -> Self {
        let trouble = |error: minijinja::Error| {
            vec![entry("Rules", &["Rules"], [format!("They cannot be written out with this data: {error}")])]
        };
        Self {
            topics: rules(content)
                .unwrap_or_else(trouble)
                .into_iter()
                .chain(country(content))
                .chain(things(content))
                .collect(),
        }
    }

    fn ranked<Rank: Ord>(&self, rank: impl Fn(&Topic) -> Option<Rank>) -> Vec<&Topic> {
        let mut ranked: Vec<_> = self.topics.iter().filter_map(|topic| Some((rank(topic)?, topic))).collect();
        ranked.sort_by(|a, b| a.0.cmp(&b.0));
        ranked.into_iter().map(|(_, topic)| topic).collect()
    }

    /// Returns the topics that the text names, with the longest name first.
    pub fn named_in(&self, text: &str) -> Vec<&Topic> {
        let text = text.to_lowercase();
        self.ranked(|topic| {
            topic
                .terms
                .iter()
                .filter(|term| occurrences(&text, term).next().is_some())
                .map(String::len)
                .max()
                .map(Reverse)
        })
    }

    /// Returns the topics with exactly this name, then those whose name contains the words, and then those that mention
    /// them.
    pub fn search(&self, words: &str) -> Vec<&Topic> {
        let words = words.trim().to_lowercase();
        self.ranked(|topic| {
            let mentions =
                |word| topic.paragraphs.iter().chain([&topic.title]).any(|text| text.to_lowercase().contains(word));
            [
                topic.terms.contains(&words),
                topic.terms.iter().any(|term| term.contains(&words)),
                words.split_whitespace().all(mentions),
            ]
            .into_iter()
            .position(|holds| holds)
        })
    }
}
