//! The open scene, quests on offer, and what is known of factions and people.

use super::{Fact, Preview, View, previews::terms};
use crate::{
    content::{Choice, Goal, Need, Scene, Test, Upshot},
    english::{capitalised, in_a_sentence, indefinite, listed},
    game::{
        Command, Quest, Refusal, Sight, Stage,
        story::{Attempt, Dealing, Progress},
    },
};

const HARM: &str = "harm";
const COMPANY: &str = "company";

pub struct OpenScene<'a> {
    pub stage: Stage,
    pub title: String,
    pub icon: &'a str,
    pub scene: &'a Scene,
    pub pressing: bool,
}

/// What a failure may bring, as far as anyone could guess.
fn risk(upshot: &Upshot) -> Option<&'static str> {
    Some(match upshot {
        Upshot::Hurt(_) | Upshot::HurtAll(_) | Upshot::Poison => HARM,
        Upshot::LoseFood(_) | Upshot::LoseGold(_) => "loss",
        Upshot::LoseMiles(_) | Upshot::Exhaust | Upshot::Lost => "delay",
        Upshot::Meet(..) => COMPANY,
        Upshot::Favour(..0) => "ill will",
        Upshot::Charm(..) => "ill luck",
        _ => return None,
    })
}

impl<'a> View<'a> {
    pub fn scene(&self) -> Option<OpenScene<'a>> {
        let stage = self
            .saga
            .scenes
            .open(self.journey(), self.underworld, self.setting())
            .filter(|_| self.prompt().is_none() && self.company.able_party().next().is_some())?;
        let (title, icon, pressing) = match &stage {
            Stage::Happening(id) => {
                let happening = &self.content().happenings[id];
                (happening.title.clone(), &happening.icon, happening.pressing)
            }
            Stage::Chamber(id) => {
                (format!("The {}", self.content().chambers[id].name), &self.content().chambers[id].icon, false)
            }
            Stage::Site(site, kind) => {
                let (kind, name) = (&self.content().features[kind], self.survey.setting.site(site)?.name.clone());
                (capitalised(&name.unwrap_or_else(|| indefinite(&kind.name))), &kind.icon, false)
            }
        };
        Some(OpenScene { scene: stage.scene(self.content())?, stage, title, icon, pressing })
    }

    pub fn scene_commands(&self) -> Vec<Command> {
        (1..=self.scene().map_or(0, |open| open.scene.choices.len() as u8)).map(Command::Choose).collect()
    }

    fn choice(&self, number: u8) -> Option<&'a Choice> {
        self.scene()?.scene.choices.get(usize::from(number).checked_sub(1)?)
    }

    pub(in crate::game) fn attempt(&self, number: u8) -> Result<Attempt<'_>, Refusal> {
        Attempt::of(
            self.choice(number).ok_or(Refusal::NoSuchChoice)?,
            &self.company,
            self.supplies,
            self.fatigue(),
            self.options,
            self.content(),
        )
    }

    /// Of a choice that can be made: its chance if it is rolled for, and whether a failure may bring harm or company.
    pub fn prospects_of(&self, number: u8) -> Option<(Option<crate::dice::Chance>, bool)> {
        let (choice, attempt) = (self.choice(number)?, self.attempt(number).ok()?);
        let is_perilous =
            choice.bad.iter().flat_map(|bad| &bad.1).filter_map(risk).any(|risk| [HARM, COMPANY].contains(&risk));
        Some((choice.test.map(|_| attempt.chance()), is_perilous))
    }

    pub(super) fn preview_choice(&self, number: u8) -> Preview {
        let Some(choice) = self.choice(number) else { return Preview::new("Choose", "", "") };
        let mut preview = Preview::new(&choice.label, "", "");
        let attempt = match self.attempt(number) {
            Ok(attempt) => attempt,
            Err(Refusal::Lacks(what)) => return Preview { brief: format!("takes {what}"), ..preview },
            Err(_) => {
                return Preview {
                    brief: if let Some(Need::Gold(gold)) = choice.needs { gold.to_string() } else { String::new() },
                    ..preview
                };
            }
        };
        let cost = match (&choice.needs, attempt.casting) {
            (Some(Need::Gold(gold)), _) => Some(gold.to_string()),
            (Some(Need::Food(food)), _) => Some(food.to_string()),
            (Some(Need::Dressing), _) => Some("a use of the kit".into()),
            (_, Some((_, spell))) => Some(format!("casts {}", self.content().spells[spell].name)),
            _ => None,
        };
        let test = choice.test.map(|test| match test {
            Test::Skill(skill) => skill.to_string(),
            Test::ClassSkill(skill) => skill.to_string(),
            Test::Check(ability, _) => ability.to_string(),
            Test::Save(kind) => format!("Save against {kind}"),
            Test::Luck(_) => "Luck".into(),
        });
        if let Some(cost) = &cost {
            preview.figure("Cost", cost);
        }
        preview.figure("Success", attempt.chance());
        let rollers: Vec<_> =
            attempt.rolls.iter().map(|(actor, check)| format!("{} {}", actor.name, terms(*check))).collect();
        preview.reasons.extend(test.iter().map(|test| {
            format!("{test}: {}.{}", rollers.join(", "), if rollers.len() > 1 { " One success is enough." } else { "" })
        }));
        let mut risks: Vec<_> = choice.bad.iter().flat_map(|bad| &bad.1).filter_map(risk).collect();
        risks.dedup();
        let risks = (!risks.is_empty()).then(|| format!("risks {}", listed(&risks)));
        preview.reasons.extend(risks.iter().map(|risks| format!("A failure {risks}.")));
        let parts: Vec<_> =
            cost.into_iter().chain(test.map(|test| format!("{test} {}", attempt.chance()))).chain(risks).collect();
        Preview { brief: if parts.is_empty() { "no roll".into() } else { parts.join(" · ") }, ..preview }
    }

    /// Each with its number.
    pub fn quests_on_offer(&self) -> impl Iterator<Item = (u16, &'a Quest)> + use<'a> {
        let at = self.at();
        (1..=u16::MAX)
            .zip(&self.saga.quests)
            .filter(move |(_, quest)| quest.from == at && quest.progress == Progress::Offered)
    }

    pub(super) fn preview_quest(&self, number: u16) -> Preview {
        let Some((_, quest)) = self.quests_on_offer().find(|offer| offer.0 == number) else {
            return Preview::new("Accept", "", "");
        };
        let (setting, kind) = (self.setting(), &self.content().quests[&quest.kind]);
        let (way, danger) = (self.directions_to(quest.to), setting.peril(quest.to, kind.goal == Goal::Clear));
        let mut preview = Preview::new(
            quest.tell(&kind.title, setting),
            format!("{} · {way} · sounds {danger}", quest.reward),
            quest.tell(&kind.asked, setting),
        );
        preview.figure("Reward", quest.reward);
        preview.figure("Where", way);
        preview.figure("Sounds", danger);
        preview
    }

    /// Those that the party has heard of, each with its icon: its name, its regard, and all else that is known of it.
    pub fn factions(&self) -> Vec<(&'a str, Fact)> {
        let setting = self.setting();
        let all = setting.region.factions.iter().zip(&self.saga.fortunes);
        let heard_of = all.filter(|(_, fortunes)| !fortunes.is_unheard_of);
        let each = heard_of.clone().map(|(faction, fortunes)| {
            let kind = &self.content().factions[&faction.kind];
            let holdings: Vec<_> = fortunes.holdings_heard_of.iter().map(|&at| setting.called(at)).collect();
            let dealings = fortunes.dealings.iter().rev().map(|&dealing| {
                let (Dealing::Served(at)
                | Dealing::Pleased(at)
                | Dealing::Offended(at)
                | Dealing::Fought(at)
                | Dealing::Sacked(at)
                | Dealing::HarmedRival(at)) = dealing;
                let what = match dealing {
                    Dealing::Served(_) => "service done for",
                    Dealing::Pleased(_) => "a good turn at",
                    Dealing::Offended(_) => "an offence at",
                    Dealing::Fought(_) => "a beating at",
                    Dealing::Sacked(_) => "the sack of",
                    Dealing::HarmedRival(_) => "a blow to their rival at",
                };
                format!("{what} {}", self.place(at))
            });
            let dealings = dealings.fold(Vec::new(), |mut told, dealing| {
                if told.len() < 4 && !told.contains(&dealing) {
                    told.push(dealing);
                }
                told
            });
            let seat = self.hex(faction.seat).filter(|hex| hex.sight >= Sight::Familiar && !hex.sites.is_empty());
            let seat =
                seat.map(|hex| format!(" from {}, {}", in_a_sentence(&self.place(hex.at)), self.directions_to(hex.at)));
            let knows_their_rival = heard_of.clone().any(|(other, _)| other.name == faction.rival);
            let about = [
                Some(format!(
                    "{} leads them{}. They mean to {}.",
                    faction.leader,
                    seat.unwrap_or_default(),
                    faction.aim(self.content())
                )),
                knows_their_rival.then(|| format!("Their rivals are {}.", faction.rival)),
                (!holdings.is_empty()).then(|| format!("They hold {}.", listed(&holdings))),
                (!dealings.is_empty()).then(|| format!("They remember {}.", listed(&dealings))),
            ];
            let value = if fortunes.is_broken() { "broken".into() } else { fortunes.regard().to_string() };
            (
                &*kind.icon,
                Fact {
                    name: capitalised(&faction.name),
                    value,
                    why: about.into_iter().flatten().collect::<Vec<_>>().join(" "),
                },
            )
        });
        each.collect()
    }

    /// Each one's name, where they were met, and what is remembered of them.
    pub fn people(&self) -> Vec<Fact> {
        let each = self.saga.people.iter().map(|known| {
            let local = self
                .setting()
                .region
                .people
                .get(&known.met_at)
                .into_iter()
                .flatten()
                .find(|person| person.name == known.name);
            let why = match (&known.among, local) {
                (Some(creature), _) => format!(
                    "Goes about with {}, and will speak up for the party.",
                    self.content().creatures[creature].plural
                ),
                (_, Some(person)) => format!(
                    "The {}{}.",
                    person.trade,
                    person.manner.as_ref().map(|manner| format!(", who {manner}")).unwrap_or_default()
                ),
                _ => String::new(),
            };
            Fact { name: known.name.clone(), value: self.place(known.met_at), why }
        });
        each.collect()
    }

    /// The threat's name, and each clue that has been found, the opening first.
    pub fn clues(&self) -> Option<(&'a str, Vec<String>)> {
        let setting = self.setting();
        Some((
            &setting.region.threat.as_ref()?.name,
            (0..self.saga.trail_known).filter_map(|number| setting.clue(number)).collect(),
        ))
    }
}
