//! What the party may try before it comes to blows: talking, bribing, hiding, dropping something, running and stealing.

use std::cmp::Ordering;

use bevy::ecs::prelude::*;

use super::{evasion, reaction, reaction::WILLING_FROM};
use crate::{
    content::{Ability, ClassSkill, Condition, Creature, CreatureType, Gold, Rations},
    dice::{Advantage, Check, DiceExpr, Goal, Modifier, Roll},
    game::{
        model::{
            Approach, Clock, CombatState, CombatStep, Encounter, EncounterEvent, EncounterRefusal, EncounterStep,
            Fatigue, Foes, Goods, GroupCheck, Journey, Mode, Mood, Name, Pace, Prompt, Refusal, RollPurpose, Scenario,
            Step, Steps, StoryStep, WildernessRefusal,
        },
        rules::{
            common::{
                actor_queries::{Adventurer, AdventurerData, Fighter, FighterData},
                class_skills,
                dice_roller::DiceRoller,
                edits::Edits,
                event_log::EventLog,
                game_state::GameState,
                plan::Plan,
                roster::Roster,
            },
            items::stores::Stores,
        },
    },
};

/// There is no hiding from what is nearer than this.
const HIDING_DISTANCE: u32 = 60;

/// The button's odds and the system both read this.
pub struct EncounterContext<'a> {
    pub encounter: &'a Encounter,
    pub party: Roster<Adventurer<'a>>,
    pub fighters: Roster<Fighter<'a>>,
    pub scenario: &'a Scenario,
    pub journey: &'a Journey,
    pub pace: &'a Pace,
    pub clock: Clock,
}

impl<'a> EncounterContext<'a> {
    pub fn of(state: &GameState<'a>) -> Option<Self> {
        let &GameState { scenario, journey, clock, .. } = state;
        let encounter = state.encounter?;
        Some(Self {
            encounter,
            party: state.adventurers(),
            fighters: state.fighters(),
            scenario,
            journey,
            pace: state.resource(),
            clock,
        })
    }

    pub fn kind(&self) -> &'a Creature {
        self.encounter.kind(&self.scenario.content)
    }

    fn is_threatened(&self) -> bool {
        self.encounter.mood.is_some_and(|mood| mood <= Mood::Hostile)
    }

    pub fn price(&self) -> Gold {
        reaction::toll(self.encounter, &self.scenario.content)
    }

    /// It takes a ration for each of them.
    pub fn bait(&self) -> Rations {
        Rations(self.encounter.count.into())
    }

    /// The able character with the best charisma speaks.
    pub fn speaker(&self) -> Option<(&'a Name, Modifier)> {
        let each = self
            .party
            .able_party()
            .map(|member| (member.name, member.modifier(Ability::Charisma, &self.scenario.content)));
        each.min_by_key(|(_, charisma)| -charisma.0)
    }

    /// Gives nothing where there is nothing to roll.
    pub fn odds(&self, approach: Approach) -> Option<Check> {
        let content = &self.scenario.content;
        let rules = &content.rules.encounters;
        let cover = content.terrains[self.journey.ground(self.scenario)].cover;
        let helped_by = |condition| Advantage::ADVANTAGE.when(self.party.party_has_condition(condition));
        let charisma = self.speaker().map_or(Modifier(0), |(_, charisma)| charisma);
        let persuasion = Check::new(DiceExpr::TWO_D6, Goal::AtLeast(WILLING_FROM))
            .plus(charisma + reaction::temper(self.kind(), content) + self.encounter.regard)
            .with(helped_by(Condition::Charming));
        let hiding = rules.hiding.of(cover).adjusted(self.clock.watch().is_dark().into());
        match approach {
            Approach::Leave | Approach::Steal => None,
            Approach::Talk => self.encounter.mood.filter(|&mood| mood < Mood::Willing).map(|_| persuasion),
            Approach::Bribe => (!self.kind().bargains).then(|| persuasion.plus(rules.bribe_bonus)),
            Approach::Hide => Some(Check::in_six(hiding).with(helped_by(Condition::Veiled))),
            Approach::DropFood | Approach::DropCoin => Some(Check::in_six(rules.distraction)),
            Approach::Evade => self.is_threatened().then(|| evasion::odds(&self.fighters, self.pace, cover, content)),
        }
    }

    /// Gives the class skills that can cancel a failure, or that alone can do it, with who rolls each.
    pub fn second_chances(&self, approach: Approach) -> Vec<(ClassSkill, GroupCheck)> {
        let skills: &[_] = match approach {
            Approach::Steal => &[ClassSkill::PickPockets],
            _ if self.odds(approach).is_none() => &[],
            Approach::Talk | Approach::Bribe => &[ClassSkill::KnowAlignment, ClassSkill::Suggestion],
            Approach::Hide => &[ClassSkill::Hide],
            Approach::Evade => &[ClassSkill::Sneak],
            Approach::Leave | Approach::DropFood | Approach::DropCoin => &[],
        };
        let each =
            skills.iter().map(|&skill| (skill, class_skills::group_check(&self.party, skill, &self.scenario.content)));
        each.filter(|(_, group)| !group.is_empty()).collect()
    }
}

pub fn check(state: &GameState, approach: Approach) -> Result<Plan, Refusal> {
    let met = EncounterContext::of(state).ok_or(Refusal::NotNow(Mode::Encounter))?;
    let kind = met.kind();
    let Encounter { mood, tried, distance, .. } = met.encounter;
    let plan = Ok(Plan::answer(EncounterStep::Approach(approach)));
    let refusal = match approach {
        Approach::Leave if met.is_threatened() => EncounterRefusal::NotLetGo,
        Approach::Steal if met.second_chances(approach).is_empty() => EncounterRefusal::NoPickpocket,
        Approach::Steal if kind.nature != CreatureType::People || kind.purse.is_none() || met.is_threatened() => {
            EncounterRefusal::NoPockets
        }
        Approach::Talk | Approach::Bribe if !kind.speaks() => EncounterRefusal::Speechless,
        Approach::Talk | Approach::Bribe if *mood == Some(Mood::Attacking) => EncounterRefusal::UnderAttack,
        Approach::Talk if tried.contains(&approach) => EncounterRefusal::TalkedOut,
        Approach::Leave | Approach::Steal | Approach::Talk => return plan,
        // A party that is unnoticed always gets away.
        Approach::Evade if mood.is_none() => return plan,
        _ if !met.is_threatened() => EncounterRefusal::NoThreat,
        _ if tried.contains(&approach) => EncounterRefusal::Tried,
        Approach::Hide if *distance < HIDING_DISTANCE => EncounterRefusal::TooClose,
        Approach::DropFood if !kind.eats() => EncounterRefusal::NotTempted,
        Approach::DropFood if state.supplies.food < met.bait() => EncounterRefusal::NoFood,
        Approach::DropCoin if kind.nature != CreatureType::People => EncounterRefusal::NotTempted,
        Approach::Bribe | Approach::DropCoin => return state.check_can_pay(met.price()).and(plan),
        Approach::Evade if met.pace.stranded => return Err(WildernessRefusal::TooFewBearers.into()),
        Approach::Hide | Approach::DropFood | Approach::Evade => return plan,
    };
    Err(refusal.into())
}

/// A failure to hide or to distract them leaves another try, and any other failure but talk begins the fight.
pub fn try_approach(
    In(approach): In<Approach>,
    (adventurers, fighters, mut states): (Query<AdventurerData>, Query<FighterData>, Edits<CombatState>),
    (scenario, clock, journey, pace): (Res<Scenario>, Res<Clock>, Res<Journey>, Res<Pace>),
    (mut encounter, mut fatigue): (If<ResMut<Encounter>>, ResMut<Fatigue>),
    mut stores: Stores,
    mut steps: ResMut<Steps>,
    (mut dice, events): (DiceRoller, EventLog),
) {
    let content = &scenario.content;
    let before = encounter.clone();
    let party = Roster::of(&adventurers);
    let fighters = Roster::of(&fighters);
    let met = EncounterContext {
        encounter: &before,
        party,
        fighters,
        scenario: &scenario,
        journey: &journey,
        pace: &pace,
        clock: *clock,
    };
    if approach == Approach::Talk {
        // Only talk gives the surprised time to collect themselves.
        met.fighters.iter().for_each(|fighter| states.change(fighter, |state| state.surprised = false));
        steps.push_next(Prompt::Encounter);
        if before.mood.is_none() {
            encounter.mood = Some(reaction::roll_reaction(&before, &met.party, content, &mut dice, &events));
            return;
        }
    }
    let them = before.them(content);
    let speaker = met.speaker().map(|(speaker, _)| speaker);
    let (purpose, who) = match approach {
        Approach::Talk => (RollPurpose::Talk, speaker),
        Approach::Bribe => (RollPurpose::Bribe, speaker),
        Approach::Hide => (RollPurpose::Hiding, None),
        Approach::DropFood | Approach::DropCoin => (RollPurpose::Distraction, None),
        Approach::Leave | Approach::Steal | Approach::Evade => (RollPurpose::Evasion, None),
    };
    let roll = met.odds(approach).map(|check| dice.roll(purpose, who, check));
    let worked = approach != Approach::Steal && roll.as_ref().is_none_or(Roll::succeeded)
        || met.second_chances(approach).iter().any(|(skill, group)| dice.second_chance(*skill, group));
    encounter.tried.push(approach);
    match approach {
        Approach::Talk => {
            let Some(who) = speaker.cloned() else { return };
            let shift = roll
                .filter(|_| !worked)
                .map_or(Ordering::Greater, |roll| reaction::mood_of(roll.total()).cmp(&Mood::Unsure));
            events.push(EncounterEvent::Talked { who, them, shift });
            encounter.mood =
                before.mood.map(|mood| reaction::shifted(mood, shift).max(reaction::worst_mood(met.kind())));
            if encounter.mood >= Some(Mood::Willing) {
                events.push(EncounterEvent::Said(before.creature.clone()));
                steps.push_next(EncounterStep::Befriend(before.creature.clone())).then(StoryStep::OverhearRumour);
            }
            return;
        }
        Approach::Leave => {
            events.push(EncounterEvent::Parted { them });
            let foes = Foes {
                creature: before.creature.clone(),
                count: before.count,
                are_friendly: before.mood >= Some(Mood::Willing),
            };
            steps.push_all_next(before.lair.is_none().then_some(StoryStep::Parted(foes)));
        }
        Approach::Steal => match met.kind().purse.filter(|_| worked) {
            Some(purse) => {
                stores.gain(Goods::Gold(Gold(dice.amount(RollPurpose::Gold, purse))));
                events.push(EncounterEvent::Parted { them });
            }
            None => events.push(EncounterEvent::CaughtStealing { them }),
        },
        Approach::Bribe => {
            events.push(EncounterEvent::Bribed { them, taken: worked });
            stores.lose_gold(met.price());
        }
        Approach::Hide => {
            events.push(EncounterEvent::Hid { them, unseen: worked });
            encounter.distance /= 2;
            encounter.mood = Some(Mood::Attacking);
        }
        Approach::DropFood | Approach::DropCoin => {
            events.push(EncounterEvent::Distracted { them, stopped: worked });
            if approach == Approach::DropFood {
                stores.lose_food(met.bait())
            } else {
                stores.lose_gold(met.price())
            }
            fatigue.disturbed = true;
        }
        Approach::Evade => {
            events.push(EncounterEvent::Evaded { them, escaped: worked });
            fatigue.disturbed = true;
        }
    }
    if !worked {
        let may_try_again = matches!(approach, Approach::Hide | Approach::DropFood | Approach::DropCoin);
        steps.push_next(if may_try_again { Step::from(Prompt::Encounter) } else { CombatStep::BeginFight.into() });
    }
}
