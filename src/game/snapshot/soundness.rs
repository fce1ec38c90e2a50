//! Whether a snapshot from a file fits together.

use super::{Snapshot, State};
use crate::{
    content::{Content, UnknownId, Upshot},
    game::{
        ActorId, Minutes, Paper, Prompt, Setting,
        character::FIRST_RETAINER,
        combat::{Field, Position},
        magic::Casting,
        steps::Step,
    },
};

#[derive(Debug, thiserror::Error)]
pub enum Damaged {
    #[error(transparent)]
    Unknown(#[from] UnknownId),
    #[error("{0}")]
    Impossible(&'static str),
}

impl Snapshot {
    /// A snapshot from a file may have been edited. The rules rely on all that is checked here.
    pub fn check(&self, setting: &Setting) -> Result<(), Damaged> {
        let content = &*setting.content;
        let require = |holds, cause| if holds { Ok(()) } else { Err(Damaged::Impossible(cause)) };
        content.weathers.check([&self.sky.0])?;
        content.creatures.check(self.encounter.iter().map(|encounter| &encounter.creature))?;
        content.creatures.check(self.journey.tracks.iter().map(|tracks| &tracks.creature))?;
        content.terrains.check(self.fight.iter().map(|fight| &fight.field.terrain))?;
        content.items.check(
            self.caches.all().chain(self.ledger.commissions.iter().map(|work| &work.weapon)).map(|thing| &thing.kind),
        )?;
        require(self.underworld.fits(self.journey.below.as_ref(), setting), "a dungeon does not fit together")?;
        require(self.saga.fits(setting)?, "its factions are not its region's")?;
        require(
            self.encounter.iter().flat_map(|met| met.faction).all(|faction| faction.0 < setting.region.factions.len()),
            "its factions are not its region's",
        )?;
        require(self.encounter.iter().all(|met| met.regard.0.unsigned_abs() < 100), "a reaction is out of range")?;

        require(setting.region.ground.get(self.journey.at).is_some(), "the party is off the map")?;
        require(self.actors.is_sorted_by(|a, b| a.id < b.id), "two actors share a seat")?;
        let on_paper = |paper: &Paper| {
            paper.party.is_possible()
                && self.actors.is_empty()
                && self.encounter.is_none()
                && self.journey.below.is_none()
        };
        require(
            self.paper
                .as_ref()
                .map_or(self.actors.first().is_some_and(|first| first.id < ActorId::Seat(FIRST_RETAINER)), on_paper),
            "the party has no characters",
        )?;
        content.creatures.check(self.paper.iter().flat_map(|paper| &paper.met).map(|met| &met.creature))?;
        for actor in &self.actors {
            require(actor.hit_points.is_possible(), "hit points are out of range")?;
            require(actor.character.is_some() == matches!(actor.id, ActorId::Seat(_)), "a character has no seat")?;
            require(
                actor.character.is_some() != actor.monster.is_some(),
                "an actor is neither character nor creature",
            )?;
            require(
                actor.character.iter().all(|character| (1..=36).contains(&character.career.level)),
                "a level is out of range",
            )?;
            require(
                actor
                    .character
                    .iter()
                    .all(|character| character.career.loyalty.is_some() == (actor.id >= ActorId::Seat(FIRST_RETAINER))),
                "a retainer is in a character's seat",
            )?;
            content.creatures.check(actor.monster.iter().map(|monster| &monster.kind))?;
            actor.character.iter().try_for_each(|character| character.check_ids(content))?;
            for state in &actor.states {
                match state {
                    State::Casting(Casting(spell)) => content.spells.check([spell])?,
                    State::At(Position(at)) => require(Field::contains(*at), "a fighter is off the field")?,
                    _ => {}
                }
            }
        }
        self.check_steps(content)
    }

    /// A save is made at a question, so only the steps that can wait under one may appear.
    fn check_steps(&self, content: &Content) -> Result<(), Damaged> {
        let (met, fighting) = (self.encounter.is_some(), self.fight.is_some());
        let mut fits = self.steps.top().is_none() || self.steps.prompt().is_some();
        fits &= met || !fighting;
        fits &= !met || self.steps.all().contains(&Step::Part);
        for (depth, step) in self.steps.all().iter().enumerate() {
            fits &= match step {
                Step::Turn(turn) => {
                    content.weathers.check(&turn.coming_weather)?;
                    depth == 0 && turn.is_interrupted()
                }
                Step::Part | Step::Aftermath | Step::Ask(Prompt::Parley | Prompt::Aftermath) => met,
                Step::Cast { spell, .. } => {
                    content.spells.check([spell])?;
                    fighting
                }
                Step::Ask(Prompt::Shield(blow)) | Step::Threaten(blow) | Step::Wound(blow) => {
                    self.actors.iter().any(|actor| actor.id == blow.target)
                }
                Step::Ask(Prompt::Settle) => self.paper.as_ref().is_some_and(|paper| paper.met.is_some()),
                Step::Pass(minutes) => depth == 0 && *minutes <= Minutes::hours(24),
                Step::Handle(_) | Step::TakeEffect(_) => fighting,
                Step::Suffer(_, Upshot::Treasure(id)) => content.treasures.contains_key(id),
                Step::Suffer(_, Upshot::Item(id)) => content.items.contains_key(id),
                Step::Suffer(_, Upshot::Meet(id, _)) => content.creatures.contains_key(id),
                Step::Gather(haul) => haul.0.iter().all(|(kind, _)| content.items.contains_key(kind)),
                Step::Reach(room) => self
                    .journey
                    .below
                    .as_ref()
                    .and_then(|delve| self.underworld.dungeons.get(&delve.site))
                    .is_some_and(|works| works.plan.rooms.contains_key(room)),
                Step::Suffer(..)
                | Step::Conclude { .. }
                | Step::LookRound
                | Step::EndOfWork
                | Step::OfferPlus(_)
                | Step::Ask(Prompt::Plus(_)) => true,
                Step::Wander
                | Step::Tend
                | Step::Heal(..)
                | Step::Advancing
                | Step::Schooling(_)
                | Step::Ask(Prompt::Level(_) | Prompt::Point(_)) => true,
                Step::Ask(Prompt::Swap(who) | Prompt::Learn(who) | Prompt::Successor(who, _)) => {
                    self.actors.iter().any(|actor| actor.id == *who && actor.character.is_some())
                }
                Step::Round
                | Step::Declaring
                | Step::Initiative
                | Step::Acting(_)
                | Step::Strike(_)
                | Step::Bleed
                | Step::TurnUndead(_)
                | Step::FollowThrough { .. }
                | Step::Ask(
                    Prompt::Declare | Prompt::Act(_) | Prompt::Deed(_) | Prompt::Deathblow(_) | Prompt::Chase,
                ) => fighting,
                _ => false,
            };
        }
        if fits { Ok(()) } else { Err(Damaged::Impossible("its steps do not fit together")) }
    }
}
