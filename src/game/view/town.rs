//! The services of the settlement that the party is in.

use strum::VariantArray;

use super::{Preview, View};
use crate::{
    content::{Effect, Skill},
    english::{counted, listed},
    game::{
        Actor, ActorId, Command, Refusal, Service, Trade,
        town::{Lesson, Market, Town, WEEK},
    },
};

impl View<'_> {
    pub(in crate::game) fn town(&self) -> Option<Town<'_>> {
        let market = Market::at(self.at(), self.setting(), self.saga).filter(|_| self.journey().below.is_none())?;
        Some(Town {
            market,
            survey: &self.survey,
            company: &self.company,
            supplies: self.supplies,
            saga: self.saga,
            ledger: self.ledger,
        })
    }

    pub fn is_in_town(&self) -> bool {
        self.town().is_some()
    }

    /// Why the settlement lacks it, if it does.
    pub fn has_trade(&self, trade: Trade) -> Result<(), Refusal> {
        self.town().ok_or(Refusal::NoMarket)?.market.has(trade, self.content())
    }

    /// Who holds the settlement, what it does to prices, and what is at the smith's.
    pub fn town_talk(&self) -> String {
        let holder = self.saga.holder_of(self.at(), self.setting()).map(|faction| {
            format!("Held by {}, who are {}.", self.setting().faction(faction).name, self.saga.regard(faction))
        });
        let prices = self
            .town()
            .filter(|town| town.market.percent != 100)
            .map(|town| format!("Wares cost {}% of the usual.", town.market.percent));
        let work =
            self.ledger.commissions.iter().filter(|work| work.at == self.at()).map(|work| {
                format!("The {} will be ready on day {}.", self.thing_name(&work.weapon), work.ready.day())
            });
        holder.into_iter().chain(prices).chain(work).collect::<Vec<_>>().join(" ")
    }

    pub fn lessons_for(&self, who: ActorId) -> Vec<Command> {
        Skill::VARIANTS.iter().rev().map(|&skill| Command::Service(Service::Train(who, skill))).collect()
    }

    /// All that is worth listing here, though the party may be too poor for it. Lessons are listed apart.
    pub fn services(&self) -> Vec<Command> {
        let Some(town) = self.town().filter(|_| self.prompt().is_none()) else { return Vec::new() };
        let cures = self.content().spells.iter().filter(|(_, spell)| {
            spell.power.effects.iter().any(|effect| {
                matches!(
                    effect,
                    Effect::Heal(_) | Effect::Cure(_) | Effect::Raise | Effect::Restore | Effect::LiftCurse
                )
            })
        });
        let prayers =
            cures.flat_map(|(id, spell)| {
            // A cure that also heals a little is listed only for what it cures.
            let is_for = |patient: &&Actor| !matches!(spell.power.effects[..], [Effect::Cure(condition), ..] if !patient.is(condition));
            self.company.party().filter(is_for).map(|patient| Service::Pray(id.clone(), patient.id))
        });
        let silvering = self.company.party().flat_map(|actor| actor.things()).map(|thing| Service::Silver(thing.id));
        let sensible = prayers
            .chain(silvering)
            .filter(|service| matches!(town.quote(service), Ok(_) | Err(Refusal::BeyondTheTemple)));
        let stays = [1, WEEK, 4 * WEEK].map(Service::Stay);
        let stock = [WEEK, 2 * WEEK, 3 * WEEK].map(Service::Restock);
        let travel = [Service::Guide, Service::Mule, Service::Mounts]
            .into_iter()
            .chain(town.has_a_landing().then_some(Service::Boat));
        let all = stock
            .into_iter()
            .chain([Service::Round])
            .chain(stays)
            .chain(town.applicants().map(Service::Hire))
            .chain(travel)
            .chain(sensible);
        all.map(Command::Service).collect()
    }

    pub(super) fn preview_service(&self, service: &Service) -> Preview {
        let Some(town) = self.town() else { return Preview::new(service, "", "") };
        let (content, days) = (self.content(), |days: u16| counted(days.into(), "day", "days"));
        let (rules, price) = (&content.rules.towns, town.quote(service).ok());
        let mut preview = match *service {
            Service::Restock(wanted) => {
                Preview::new(format!("Restock for {}", days(wanted)), "", format!("Buys {}.", town.food_wanted(wanted)))
            }
            Service::Round => Preview::new(
                "Stand a round",
                "for a rumour",
                "Someone will know of a place nearby. Not all that is said is exact.",
            ),
            Service::Stay(wanted) => {
                let length = if wanted.is_multiple_of(WEEK) {
                    counted((wanted / WEEK).into(), "week", "weeks")
                } else {
                    days(wanted)
                };
                Preview::new(
                    format!("Stay {length}"),
                    "for meals",
                    "The time passes in one step. Wounds heal, and the country goes on without the party.",
                )
            }
            Service::Pray(ref spell, who) => {
                let spell = content.spells.get(spell);
                Preview::new(
                    spell.map_or("Pray", |spell| &spell.name),
                    format!("for {}", self.name_of(who)),
                    spell.map_or("", |spell| &spell.about),
                )
            }
            Service::Silver(thing) => {
                let (owner, name) = self
                    .company
                    .holding(thing)
                    .map(|(owner, thing)| (format!("{}'s", owner.name), self.thing_name(thing)))
                    .unwrap_or_default();
                Preview::new(
                    format!("Silver the {name}"),
                    owner,
                    "The smith keeps it for a week. It will then bite what only silver can.",
                )
            }
            Service::Train(who, skill) => {
                let mut preview = Preview::new(
                    skill,
                    "",
                    format!("A week with a trainer for {}. The price includes the party's meals.", self.name_of(who)),
                );
                if let Some(Lesson { toward, done, check }) =
                    self.company.get(who).and_then(|actor| actor.sheet).map(|sheet| Lesson::next(sheet, skill, content))
                {
                    preview.brief = format!("good week {} of {toward}", done + 1);
                    preview.figure("Success", check.chance());
                    preview
                        .reasons
                        .push(format!("{toward}-in-6 takes {toward} good weeks, of which there have been {done}."));
                }
                preview
            }
            Service::Guide => Preview::new(
                "Hire a guide",
                "for a week",
                format!("The party cannot be lost within {} hexes of here. A guide does not fight.", rules.guide_knows),
            ),
            Service::Mule => Preview::new(
                "Buy a mule",
                "for treasure",
                format!("It carries {} coins' weight, which then slows nobody.", rules.mule_carries.0),
            ),
            Service::Mounts => Preview::new(
                "Buy mounts",
                "for all",
                format!(
                    "While all ride, the pace is {} a day, whatever they wear, and the fallen need no bearers.",
                    rules.mounted[self.options.pace as usize]
                ),
            ),
            Service::Boat => Preview::new(
                "Buy a boat",
                "",
                "It crosses lakes and seas, comes along by river, and otherwise waits where it was left.",
            ),
            Service::Hire(number) => {
                let (member, loyalty) = (town.applicant(number), self.company.first_loyalty(content).score);
                let terms = [format!("{} a week", rules.wage), "food".into(), "half a share of experience".into()];
                let mut preview = Preview::new(
                    format!("Hire {}", member.name),
                    &content.classes[&member.class].name,
                    format!(
                        "A retainer of level 1, for {}. Loyalty {loyalty} is tested when friends fall.",
                        listed(&terms)
                    ),
                );
                self.introduce(&mut preview, &member);
                preview
            }
        };
        if let Some(price) = price {
            preview.figures.insert(0, ("Price", price.to_string()));
            preview.brief =
                if preview.brief.is_empty() { price.to_string() } else { format!("{price} · {}", preview.brief) };
        }
        preview
    }
}
