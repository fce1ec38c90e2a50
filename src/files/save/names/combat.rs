//! The stored names of fights and spells.

use super::tables::{stored_enums, stored_structs};
use crate::game::{
    Affliction, Blow, CombatAction, CombatState, CombatStep, Field, Fight, FightEnding, FightStart, Fitting, MagicStep,
    MightyDeed, MoraleTests, PendingPower, PoorSight, PowerSource, Readiness, SpellPrice, Stake, StakeKind, StakeState,
    Strike, Tile, WindUp, WindUpKind,
};

stored_structs! {
    "Blow" => Blow {
        "target" => target,
        "damage" => damage,
        "from" => from,
        "critical" => critical,
        "element" => element,
        "rider" => rider,
    }
    "Strike" => Strike {
        "attacker" => attacker,
        "attack" => attack,
        "target" => target,
        "aimed" => aimed,
        "tumbling" => tumbling,
    }
    "PendingPower" => PendingPower {
        "user" => user,
        "source" => source,
        "caught" => caught,
        "saved" => saved,
    }
    "Affliction" => Affliction {
        "victim" => victim,
        "rider" => rider,
        "from" => from,
    }
    "Fight" => Fight {
        "round" => round,
        "field" => field,
        "foe_morale" => foe_morale,
        "retainer_morale" => retainer_morale,
        "poor_sight" => poor_sight,
        "turning_barred" => turning_barred,
        "idle_rounds" => idle_rounds,
        "began_ready" => began_ready,
        "terms" => terms,
        "is_a_chase" => is_a_chase,
        "start" => start,
        "stake" => stake,
        "wind_ups" => wind_ups,
    }
    "Stake" => Stake {
        "kind" => kind,
        "at" => at,
        "state" => state,
    }
    "WindUp" => WindUp {
        "who" => who,
        "kind" => kind,
    }
    "Field" => Field {
        "terrain" => terrain,
        "tiles" => tiles,
        "fittings" => fittings,
        "layout" => layout,
        "scenery" => scenery,
    }
    "MoraleTests" => MoraleTests {
        "at_first_loss" => at_first_loss,
        "at_half" => at_half,
    }
    "CombatState" => CombatState {
        "position" => position,
        "readiness" => readiness,
        "casting" => casting,
        "last_felled" => last_felled,
        "surprised" => surprised,
    }
    "Readiness" => Readiness {
        "steps" => steps,
        "moved" => moved,
        "disengaged" => disengaged,
    }
}

stored_enums! {
    "MagicStep" => MagicStep {
    } with {
        "PayPrice" => PayPrice(who, spell_price),
        "Cast" => Cast { caster, spell, target },
        "UseItem" => UseItem { user, item, target },
        "Release" => Release { user, source, target },
        "TakeEffect" => TakeEffect(pending_power),
        "CopySpell" => CopySpell(item, who),
    }
    "SpellPrice" => SpellPrice {
        "Blood" => Blood,
    } with {
        "Spell" => Spell(spell),
    }
    "PowerSource" => PowerSource {
    } with {
        "Spell" => Spell(spell),
        "Creature" => Creature(value),
        "Item" => Item(item),
    }
    "CombatStep" => CombatStep {
        "BeginFight" => BeginFight,
        "BeginRound" => BeginRound,
        "OfferSpells" => OfferSpells,
        "RollInitiative" => RollInitiative,
        "Release" => Release,
        "AdvanceStake" => AdvanceStake,
        "Flee" => Flee,
        "AcceptTerms" => AcceptTerms,
        "GiveChase" => GiveChase,
        "LetGo" => LetGo,
        "Bleed" => Bleed,
        "EndRound" => EndRound,
        "OfferCare" => OfferCare,
        "TendTheDying" => TendTheDying,
    } with {
        "DeclareSpell" => DeclareSpell(who, spell),
        "Place" => Place(who, at),
        "SettleStake" => SettleStake(state),
        "FirstActs" => FirstActs(side),
        "NextActs" => NextActs(side),
        "Act" => Act(who, combat_action),
        "Strike" => Strike(strike),
        "AfterHit" => AfterHit { strike, mighty },
        "MightyDeed" => MightyDeed(strike, mighty_deed),
        "Deathblow" => Deathblow(strike),
        "TurnUndead" => TurnUndead(who),
        "EndFight" => EndFight(fight_ending),
        "OfferShield" => OfferShield(blow),
        "SplinterShield" => SplinterShield(who),
        "SplitHelmet" => SplitHelmet(who),
        "OfferPlus" => OfferPlus(who),
        "SpendPlus" => SpendPlus(who),
        "Wound" => Wound(blow),
        "Afflict" => Afflict(affliction),
        "Heal" => Heal(who, value),
        "BindWounds" => BindWounds(who),
        "TreatPoison" => TreatPoison(who),
    }
    "CombatAction" => CombatAction {
        "TurnUndead" => TurnUndead,
        "Pass" => Pass,
        "Seize" => Seize,
    } with {
        "Step" => Step(at),
        "Close" => Close(who),
        "Attack" => Attack(who),
        "Shoot" => Shoot(who),
        "Aim" => Aim(who),
        "Aid" => Aid(who),
    }
    "MightyDeed" => MightyDeed {
        "Rally" => Rally,
        "Blind" => Blind,
        "Stunt" => Stunt,
        "Disarm" => Disarm,
        "CalledShot" => CalledShot,
        "Push" => Push,
    }
    "FightEnding" => FightEnding {
        "Victory" => Victory,
        "Routed" => Routed,
        "Surrendered" => Surrendered,
        "Fled" => Fled,
        "BoughtOff" => BoughtOff,
        "Defeat" => Defeat,
        "Robbed" => Robbed,
    }
    "Tile" => Tile {
        "Obstacle" => Obstacle,
        "Cover" => Cover,
        "HighGround" => HighGround,
    } with {
        "Prop" => Prop(prop),
    }
    "Fitting" => Fitting {
        "Wall" => Wall,
        "Doorway" => Doorway,
    } with {
        "Furniture" => Furniture(furnishing),
    }
    "FightStart" => FightStart {
        "FaceToFace" => FaceToFace,
        "Ambush" => Ambush,
        "Surrounded" => Surrounded,
        "InCamp" => InCamp,
        "AfterTalk" => AfterTalk,
        "Overtaken" => Overtaken,
    }
    "StakeKind" => StakeKind {
        "Idol" => Idol,
        "Packs" => Packs,
    } with {
        "Runner" => Runner { who, due },
        "Crossing" => Crossing { ours, theirs },
        "Captive" => Captive { due },
        "Chest" => Chest { due },
    }
    "StakeState" => StakeState {
        "Open" => Open,
        "Won" => Won,
        "Lost" => Lost,
    }
    "WindUpKind" => WindUpKind {
    } with {
        "Power" => Power(value),
        "Smash" => Smash(hexes),
    }
    "PoorSight" => PoorSight {
        "Night" => Night,
        "Weather" => Weather,
        "Dark" => Dark,
    }
}
