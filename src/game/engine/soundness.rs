//! Whether a snapshot from a file fits together. It may have been edited, and the rules rely on all that is checked here.

use super::snapshot::{ActorKind, ActorRecord, Snapshot};
use crate::{
    content::{Content, SceneEffect, UnknownId},
    game::{
        model::{
            ActorId, Cast, CharacterStep, CombatStep, DungeonAction, DungeonState, DungeonStep, DungeonVisit,
            EncounterStep, FactionId, Field, GmTable, ItemStep, MagicStep, Minutes, News, Prompt, Scenario, Side, Step,
            StoryStep, TurnStage, WildernessStep,
        },
        rules::{country::lairs::MOST_FOES, dungeon::dungeon_context},
    },
    region::{Region, RoomNumber, SiteRef},
};

#[derive(Debug, thiserror::Error)]
pub enum Damaged {
    #[error(transparent)]
    Unknown(#[from] UnknownId),
    #[error("{0}")]
    Impossible(&'static str),
}

fn expect(holds: bool, cause: &'static str) -> Result<(), Damaged> {
    if holds { Ok(()) } else { Err(Damaged::Impossible(cause)) }
}

impl Snapshot {
    pub fn check(&self, scenario: &Scenario) -> Result<(), Damaged> {
        let content = &*scenario.content;
        self.check_ids(content)?;
        expect(self.dungeons_fit(scenario), "a dungeon does not fit together")?;
        expect(self.factions_fit(&scenario.region), "its factions are not its region's")?;
        expect(self.encounter.iter().all(|met| met.regard.0.unsigned_abs() < 100), "a reaction is out of range")?;
        expect(self.threat_fits(scenario), "its threat is not its region's")?;
        expect(scenario.is_on_map(self.journey.at), "the party is off the map")?;
        expect(self.actors.is_sorted_by(|a, b| a.id < b.id), "two actors share a seat")?;
        let has_a_party = match &self.gm_table {
            Some(table) => {
                table.party.is_possible()
                    && table.waiting.len() < GmTable::MOST_PARTIES
                    && table.waiting.iter().all(|each| {
                        each.party.is_possible() && scenario.is_on_map(each.journey.at) && each.journey.below.is_none()
                    })
                    && self.actors.is_empty()
                    && self.encounter.is_none()
                    && self.journey.below.is_none()
            }
            None => self.actors.first().is_some_and(|first| first.id < ActorId::Seat(ActorId::FIRST_RETAINER)),
        };
        expect(has_a_party, "the party has no characters")?;
        self.actors.iter().try_for_each(|actor| check_actor(actor, content))?;
        expect(self.steps_fit(content), "its steps do not fit together")
    }

    fn check_ids(&self, content: &Content) -> Result<(), UnknownId> {
        content.weathers.check(self.turn.coming_weather.iter().chain([&self.weather.0]))?;
        content.creatures.check(self.encounter.iter().map(|encounter| &encounter.creature))?;
        content.creatures.check(self.journey.tracks.iter().map(|tracks| &tracks.creature))?;
        content.creatures.check(self.gm_table.iter().flat_map(|table| &table.encounter).map(|met| &met.creature))?;
        if let Some(table) = &self.gm_table {
            content.weathers.check(table.waiting.iter().map(|each| &each.weather.0))?;
            content
                .creatures
                .check(table.waiting.iter().flat_map(|each| &each.journey.tracks).map(|tracks| &tracks.creature))?;
        }
        content.creatures.check(self.acquaintances.0.iter().flat_map(|person| &person.among))?;
        content.terrains.check(self.fight.iter().map(|fight| &fight.field.terrain))?;
        content.battlefields.check(self.fight.iter().flat_map(|fight| &fight.field.layout))?;
        content.scenery.check(self.fight.iter().flat_map(|fight| fight.field.scenery.values()))?;
        content.items.check(self.ground.piles.values().flatten().map(|item| &item.kind))?;
        content.items.check(self.towns.at_the_smith.iter().map(|work| &work.weapon.kind))?;
        content.quests.check(self.story.quests.iter().map(|quest| &quest.kind))?;
        for person in &self.company.people {
            content.qualities.check(person.qualities().chain(&person.want))?;
            content.classes.check([&person.class])?;
        }
        content.hazards.check(self.map.hazards_seen.values())?;
        content.terrains.check(self.map.areas.values().map(|area| &area.terrain))?;
        let sequels = || self.scenes.sequels.iter().chain(&self.scenes.after_victory);
        let casts = sequels().map(|sequel| &sequel.cast).chain(self.scenes.casts.values());
        content.creatures.check(casts.flat_map(Cast::all_foes).map(|foes| &foes.creature))?;
        content.happenings.check(sequels().map(|sequel| &sequel.scene).chain(&self.scenes.happening))
    }

    fn threat_fits(&self, scenario: &Scenario) -> bool {
        let is_a_stage = |number: u8| usize::from(number) < scenario.stages().len();
        self.threat.next_stage.iter().all(|next| is_a_stage(next.number) && next.days_between <= 1_000_000)
            && self
                .map
                .outposts
                .values()
                .all(|outpost| is_a_stage(outpost.stage) && (1..=MOST_FOES).contains(&outpost.garrison))
            && self.map.areas.values().all(|area| area.radius <= 12)
    }

    fn factions_fit(&self, region: &Region) -> bool {
        let exists = |faction: FactionId| faction.0 < region.factions.len();
        let is_possible = |news: &News| match *news {
            News::Gain(faction, _) | News::Seizure(faction, _) => exists(faction),
            News::Omen(_) => region.threat.is_some(),
        };
        self.factions.states.len() == region.factions.len()
            && self.factions.news.iter().all(is_possible)
            && self
                .scenes
                .sequels
                .iter()
                .chain(&self.scenes.after_victory)
                .map(|sequel| &sequel.cast)
                .chain(self.scenes.casts.values())
                .flat_map(Cast::factions)
                .all(exists)
            && self.encounter.iter().flat_map(|met| met.faction).all(exists)
    }

    fn has_room(&self, site: &SiteRef, room: RoomNumber) -> bool {
        self.dungeons.entered.get(site).is_some_and(|dungeon| dungeon.rooms.contains_key(&room))
    }

    fn dungeons_fit(&self, scenario: &Scenario) -> bool {
        let content = &*scenario.content;
        let is_sound = |(site, dungeon): (&SiteRef, &DungeonState)| {
            let states = dungeon.rooms.values();
            let mut creatures = states
                .flat_map(|state| state.slain.iter().chain(state.dwellers.iter().map(|dwellers| &dwellers.creature)));
            dungeon_context::habitat(scenario, site).is_some()
                && dungeon.plan.check(content).is_ok()
                && (*dungeon.plan).clone().completed() == *dungeon.plan
                && dungeon.plan.rooms.keys().eq(dungeon.rooms.keys())
                && creatures.all(|id| content.creatures.contains_key(id))
                && dungeon.summoned.is_none_or(|room| dungeon.rooms.contains_key(&room))
        };
        let is_within = |visit: &DungeonVisit| {
            visit.feet <= u16::MAX.into()
                && visit.came_from.into_iter().chain([visit.room]).all(|room| self.has_room(&visit.site, room))
        };
        self.dungeons.entered.iter().all(is_sound)
            && self.dungeons.left_below.iter().all(|left| self.has_room(&left.site, left.room))
            && self.journey.below.iter().all(is_within)
    }

    /// A save is made at a question, so only the steps that can wait under one may appear.
    fn steps_fit(&self, content: &Content) -> bool {
        let steps = &self.steps.0;
        let partings = steps.iter().filter(|step| **step == Step::Encounter(EncounterStep::Part)).count();
        let parting = steps.iter().position(|step| *step == Step::Encounter(EncounterStep::Part));
        let is_in_a_turn = steps.first() == Some(&Step::Wilderness(WildernessStep::ResumeTurn));
        (steps.is_empty() || self.steps.prompt().is_some())
            && partings == usize::from(self.encounter.is_some())
            && (self.encounter.is_some() || self.fight.is_none())
            && self.turn.stage == if is_in_a_turn { TurnStage::Described } else { TurnStage::Over }
            && steps
                .iter()
                .enumerate()
                .all(|(depth, step)| self.can_wait(step, depth, parting.is_some_and(|at| at < depth), content))
    }

    fn can_wait(&self, step: &Step, depth: usize, is_in_the_encounter: bool, content: &Content) -> bool {
        let is_in_the_fight = is_in_the_encounter && self.fight.is_some();
        let is_present = |who: ActorId| self.actors.iter().any(|actor| actor.id == who);
        match step {
            Step::Wilderness(WildernessStep::ResumeTurn) => depth == 0,
            Step::Wilderness(WildernessStep::PassTime(minutes)) => depth == 0 && *minutes <= Minutes::hours(24),
            Step::Ask(Prompt::Encounter | Prompt::Aftermath) | Step::Combat(CombatStep::OfferCare) => {
                is_in_the_encounter
            }
            Step::Ask(Prompt::GmEncounter) => {
                self.gm_table.as_ref().is_some_and(|table| table.encounter.is_some() != table.unlisted.is_some())
            }
            Step::Ask(Prompt::Shield(blow)) | Step::Combat(CombatStep::OfferShield(blow) | CombatStep::Wound(blow)) => {
                is_present(blow.target)
            }
            Step::Ask(Prompt::SwapAbility(who) | Prompt::LearnSkill(who) | Prompt::Successor(who, _)) => {
                who.side() == Side::Party && is_present(*who)
            }
            Step::Magic(MagicStep::Cast { spell, .. }) => is_in_the_fight && content.spells.contains_key(spell),
            Step::Story(StoryStep::ApplyEffect(_, SceneEffect::Treasure(id))) => content.treasures.contains_key(id),
            Step::Story(StoryStep::ApplyEffect(_, SceneEffect::Item(id))) => content.items.contains_key(id),
            Step::Story(StoryStep::ApplyEffect(_, SceneEffect::Meet(id, _))) => content.creatures.contains_key(id),
            Step::Story(StoryStep::ApplyStoryEffect(effect, cast)) => {
                effect.sequel().is_none_or(|id| content.happenings.contains_key(id))
                    && cast.all_foes().all(|foes| content.creatures.contains_key(&foes.creature))
                    && cast.factions().all(|faction| faction.0 < self.factions.states.len())
            }
            Step::Story(StoryStep::ApplyEffect(_, SceneEffect::Story(_))) => false,
            Step::Item(ItemStep::TakeLoot(loot)) => loot.0.iter().all(|(kind, _)| content.items.contains_key(kind)),
            Step::Dungeon(DungeonStep::RollFate(who)) => self.journey.below.is_some() && is_present(*who),
            Step::Dungeon(DungeonStep::Act(DungeonAction::Exit)) => self.journey.below.is_some(),
            Step::Dungeon(DungeonStep::ReachRoom(room)) => {
                self.journey.below.as_ref().is_some_and(|visit| self.has_room(&visit.site, *room))
            }
            Step::Ask(Prompt::Plus(_) | Prompt::Level(_) | Prompt::ClassSkillPoint(_))
            | Step::Character(CharacterStep::OfferLevels | CharacterStep::OfferSkills(_))
            | Step::Dungeon(DungeonStep::MeetDwellers | DungeonStep::EndTurn)
            | Step::Encounter(EncounterStep::Wander | EncounterStep::Part)
            | Step::Combat(CombatStep::OfferPlus(_) | CombatStep::TendTheDying | CombatStep::Heal(..))
            | Step::Story(StoryStep::ApplyEffect(..) | StoryStep::ConcludeScene { .. } | StoryStep::NarrowLeads(_)) => {
                true
            }
            Step::Ask(
                Prompt::DeclareSpells | Prompt::Act(_) | Prompt::MightyDeed(_) | Prompt::Deathblow(_) | Prompt::Chase,
            )
            | Step::Item(ItemStep::Give(..) | ItemStep::Equip(..))
            | Step::Magic(MagicStep::UseItem { .. } | MagicStep::TakeEffect(_))
            | Step::Combat(
                CombatStep::BeginRound
                | CombatStep::OfferSpells
                | CombatStep::RollInitiative
                | CombatStep::Release
                | CombatStep::AdvanceStake
                | CombatStep::SettleStake(_)
                | CombatStep::NextActs(_)
                | CombatStep::Strike(_)
                | CombatStep::AfterHit { .. }
                | CombatStep::TurnUndead(_)
                | CombatStep::EndRound,
            ) => is_in_the_fight,
            _ => false,
        }
    }
}

fn check_actor(actor: &ActorRecord, content: &Content) -> Result<(), Damaged> {
    expect(actor.health.hit_points.is_possible(), "hit points are out of range")?;
    expect(actor.state.position.is_none_or(Field::contains), "a fighter is off the field")?;
    content.spells.check(&actor.state.casting)?;
    match &actor.kind {
        ActorKind::Monster(monster) => {
            expect(actor.id.side() == Side::Foes, "a creature has a character's seat")?;
            content.creatures.check([&monster.kind])?;
            content.leaders.check(&monster.leader)?;
        }
        ActorKind::Character(character) => {
            expect(actor.id.side() == Side::Party, "a character has no seat")?;
            expect((1..=36).contains(&character.career.level), "a level is out of range")?;
            expect(
                character.career.loyalty.is_some() == actor.id.is_retainer(),
                "a retainer is in a character's seat",
            )?;
            content.classes.check([&character.career.class])?;
            content.items.check(character.equipment.items.iter().map(|item| &item.kind))?;
            content.spells.check(
                character.slots.iter().flat_map(|slot| slot.next.iter().chain([&slot.spell])).chain(&character.book.0),
            )?;
        }
    }
    Ok(())
}
