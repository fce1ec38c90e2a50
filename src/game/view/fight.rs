//! An encounter or a fight, as the party sees it.

use super::{
    actors::KnownActor,
    party_view::View,
    question::{IncomingBlow, Question},
};
use crate::{
    content::{Creature, Gold, Power},
    game::{
        model::{
            ActorId, CombatAction, Command, Field, ItemAction, Mood, Moves, SpellChoice, Spendable, Stake, Thrift,
        },
        rules::{
            combat::{
                battle::{Battle, odds_against},
                combat_actions, movement, starting_places, tactics, weapons,
            },
            commands::fighting_on,
            magic::{aiming, casting},
        },
    },
    region::HexNumber,
};

/// What the party can see of those whom it has met.
pub struct KnownEncounter<'a> {
    /// It names them all, as in "3 wolves".
    pub group: String,
    /// Where they have a leader, it is the leader's.
    pub kind: &'a Creature,
    pub leader: Option<ActorId>,
    pub count: u8,
    /// It is in yards, or in feet below ground.
    pub distance: u32,
    /// There is no mood while the party is unnoticed.
    pub mood: Option<Mood>,
}

pub struct KnownFight<'a>(pub(super) Battle<'a>);

impl<'a> KnownFight<'a> {
    pub fn round(&self) -> u32 {
        self.0.fight.round
    }

    pub fn field(&self) -> &'a Field {
        self.0.field()
    }

    /// Gives what the foes would take to stop.
    pub fn terms(&self) -> Option<Gold> {
        self.0.fight.terms
    }

    pub fn can_be_won(&self) -> bool {
        weapons::can_win(&self.0)
    }

    pub fn occupant(&self, at: HexNumber) -> Option<ActorId> {
        self.0.occupant(at).map(|fighter| fighter.id())
    }

    /// Gives where a fighter can still get to this round.
    pub fn moves(&self, who: ActorId) -> Moves {
        self.0.fighters.get(who).map(|mover| movement::moves(&self.0, mover)).unwrap_or_default()
    }

    /// Gives where a fighter could get to with a whole round's move.
    pub fn whole_move(&self, who: ActorId) -> Moves {
        self.0.fighters.get(who).map(|mover| movement::whole_move(&self.0, mover)).unwrap_or_default()
    }

    /// Gives the hexes that a fighter would go through, its own first.
    pub fn path(&self, who: ActorId, to: HexNumber) -> Vec<HexNumber> {
        self.0.fighters.get(who).map(|mover| movement::path(&self.0, mover, to)).unwrap_or_default()
    }

    /// Counts the blows that a move would invite.
    pub fn parting_blows(&self, who: ActorId, to: HexNumber) -> usize {
        self.0.fighters.get(who).map_or(0, |mover| movement::parting_blows(&self.0, mover, to).len())
    }

    pub fn stake(&self) -> Option<Stake> {
        self.0.fight.stake
    }

    /// Gives where the party may put itself, while it is laying an ambush.
    pub fn hiding_places(&self) -> Vec<HexNumber> {
        let is_placing = starting_places::is_placing(&self.0);
        Field::hexes().filter(|&at| is_placing && starting_places::is_a_hiding_place(&self.0, at)).collect()
    }

    /// Gives the hex that an action would take a fighter to, if it is allowed.
    pub fn destination(&self, who: ActorId, action: CombatAction) -> Option<HexNumber> {
        combat_actions::check(&self.0, self.0.fighters.get(who)?, action).ok()
    }

    pub fn best_target(&self, user: ActorId, power: &Power) -> Option<ActorId> {
        tactics::best_target(&self.0, self.0.fighters.get(user)?, power)
    }
}

impl<'a> View<'a> {
    pub fn encounter(&self) -> Option<KnownEncounter<'a>> {
        let met = self.state.encounter?;
        let leader = met.leader.as_ref().map(|leader| leader.id);
        let kind = leader.and_then(|id| self.actors.get(id)?.kind(self.content())).unwrap_or(met.kind(self.content()));
        Some(KnownEncounter {
            group: met
                .leader
                .as_ref()
                .map_or_else(|| kind.group_of(met.count, self.content()), |leader| leader.whole_group.clone()),
            kind,
            leader,
            count: met.count,
            distance: met.distance,
            mood: met.mood,
        })
    }

    /// Gives what "fight on" would do next.
    pub fn usual_command(&self) -> Option<Command> {
        fighting_on::next_command(&self.state, &Battle::of(&self.state)?)
    }

    /// Gives the foes' strength as a percentage of the party's.
    pub fn odds_against(&self) -> u32 {
        odds_against(&self.state.fighters(), self.content())
    }

    pub fn thrift(&self, with: Spendable) -> Thrift {
        self.state.orders.thrift(with)
    }

    pub fn is_fighting(&self) -> bool {
        self.state.fight.is_some()
    }

    pub fn fight(&self) -> Option<KnownFight<'a>> {
        Battle::of(&self.state).map(KnownFight)
    }

    /// Gives the character whose turn it is in a fight.
    pub fn acting(&self) -> Option<&KnownActor<'a>> {
        self.actors.get(self.state.acting()?)
    }

    /// Gives the blow that a shield or a helmet could take.
    pub fn blow_landing(&self) -> Option<IncomingBlow> {
        if let Question::Shield(blow) = self.question()? { Some(blow) } else { None }
    }

    /// The blow that is landing does nothing but take at most a fifth of the hit points that its victim has left.
    pub fn is_a_scratch_landing(&self) -> bool {
        let blow = self.blow_landing().filter(|blow| !blow.does_more);
        blow.is_some_and(|blow| {
            let victim = self.actors.get(blow.target);
            victim.is_some_and(|victim| 5 * i64::from(blow.damage) <= victim.health.hit_points.now.into())
        })
    }

    /// Gives those whom the acting character's power would catch, if it were aimed at a target.
    pub(in crate::game) fn caught_by_power(&self, power: &Power, target: ActorId) -> Vec<ActorId> {
        let fighters = self.state.fighters();
        let Some((user, target)) = self.state.acting().and_then(|user| fighters.get(user)).zip(fighters.get(target))
        else {
            return Vec::new();
        };
        aiming::caught(power, user, target, &fighters, self.content()).iter().map(|caught| caught.id()).collect()
    }

    /// Gives those whom the acting character's spell or item would catch.
    pub fn caught_by(&self, command: &Command) -> Vec<ActorId> {
        let (power, target) = match *command {
            Command::Cast(ref wanted, target) => {
                (self.content().spells.get(&wanted.spell).map(|spell| &spell.power), target)
            }
            Command::Item(item, ItemAction::Use(Some(target))) => {
                (self.known_item(item).and_then(|data| data.power.as_ref()), target)
            }
            _ => return Vec::new(),
        };
        power.map(|power| self.caught_by_power(power, target)).unwrap_or_default()
    }
}

impl View<'_> {
    /// Gives who would cast a spell.
    pub fn caster_of(&self, choice: &SpellChoice) -> Option<ActorId> {
        casting::caster_of(&self.state, choice, None).ok()
    }
}
