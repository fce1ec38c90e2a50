//! What happens in a fight, and to the wounded.

use super::{actions::MightyDeed, state::FightEnding};
use crate::{
    content::{Ability, Creature, HitEffect, Id},
    game::model::{
        combat::state::{FightStart, StakeKind, StakeState},
        common::{ActorId, Name},
    },
    region::HexNumber,
};

#[derive(Debug, Clone, PartialEq)]
pub enum CombatEvent {
    /// It has the layout's name, if there is one.
    FightBegan {
        place: Option<String>,
        start: FightStart,
    },
    RoundBegan(u32),
    /// A fighter is in another hex. The journal says nothing of it, and the window shows it.
    Shifted {
        who: ActorId,
        to: HexNumber,
    },
    Charged {
        who: Name,
    },
    WindUpSpoiled {
        who: Name,
    },
    /// A great blow has no power's name.
    WoundUp {
        who: Name,
        power: Option<String>,
    },
    Smashed {
        who: Name,
        whom: Vec<Name>,
    },
    StakeChanged {
        kind: StakeKind,
        state: StakeState,
    },
    Reinforced {
        group: String,
    },
    /// It names the foes if they go first.
    Initiative {
        first: Option<Name>,
    },
    Stepped {
        who: Name,
        toward: Option<Name>,
    },
    Aimed {
        who: Name,
    },
    Withdrew {
        who: Name,
    },
    Missed {
        attacker: ActorId,
        who: Name,
        whom: Name,
        target: ActorId,
        helpless: bool,
        shot: bool,
    },
    Hit {
        who: Name,
        whom: Name,
        verb: String,
        critical: bool,
        damage: u32,
    },
    Doubled {
        who: Name,
        tumbling: bool,
    },
    MightyDeed {
        who: Name,
        whom: Name,
        deed: MightyDeed,
        resisted: bool,
        over_the_edge: bool,
    },
    Deathblow {
        who: Name,
    },
    Turned {
        who: Name,
        whom: Vec<Name>,
        away_for: u32,
        failed: bool,
    },
    /// Damage has been rolled by something other than an attack.
    Hurt {
        who: Name,
        damage: u32,
    },
    /// Damage has been taken. The journal has told of it already, and the window shows it.
    Wounded {
        from: Option<ActorId>,
        target: ActorId,
        damage: u32,
        falls: bool,
    },
    Splintered {
        who: Name,
    },
    ShieldHeld {
        who: Name,
        plus_lost: bool,
    },
    PlusSpent {
        who: Name,
    },
    ShieldReadied {
        who: Name,
    },
    HelmetSplit {
        who: Name,
    },
    ShookOff {
        who: Name,
        rider: HitEffect,
    },
    /// With no damage given, the poison kills.
    Envenomed {
        who: Name,
        damage: Option<u32>,
    },
    Treated {
        who: Name,
    },
    /// With no ability given, it is experience that is lost.
    Drained {
        who: Name,
        ability: Option<Ability>,
        by: u32,
    },
    Rose {
        who: Name,
        creature: Id<Creature>,
    },
    Fell {
        who: Name,
    },
    FoeFell {
        who: Name,
    },
    Bled {
        who: Name,
        hit_points: i32,
    },
    Died {
        who: Name,
    },
    Aided {
        who: Name,
        whom: Name,
        stopped: bool,
    },
    Bound {
        who: Name,
    },
    Healed {
        who: Name,
        by: u32,
    },
    Woke {
        who: Name,
    },
    GaveChase,
    HeldFirm {
        them: Name,
    },
    LeftBehind {
        who: Name,
    },
    FightEnded {
        them: Name,
        ending: FightEnding,
    },
    PartyLost,
}
