//! The stored names of characters.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::game::{
    Career, Character, CharacterStep, Drain, Dying, Feat, FeatRecord, Health, HitPoints, Hunger, Inheritance, Life,
    Loyalty, MarchingPlace, Newcomer, Remains, Skills, SpellBook, SpellSlot, SpellSlots, Succession, SuccessionRecord,
    Successor, Until, XpSource,
};

stored_newtypes!(Skills, SpellSlots, SpellBook, Hunger);

stored_structs! {
    "Inheritance" => Inheritance {
        "grave" => grave,
        "heirlooms" => heirlooms,
        "share" => share,
    }
    "MarchingPlace" => MarchingPlace {
        "rank" => rank,
        "keeps_watch" => keeps_watch,
    }
    "Succession" => Succession {
        "seat" => seat,
        "successor" => successor,
        "inheritance" => inheritance,
    }
    "FeatRecord" => FeatRecord {
        "this_visit" => this_visit,
        "paid_here" => paid_here,
        "paid_elsewhere" => paid_elsewhere,
    }
    "SuccessionRecord" => SuccessionRecord {
        "seats_filled" => seats_filled,
        "windfall_levels" => windfall_levels,
    }
    "Health" => Health {
        "hit_points" => hit_points,
        "life" => life,
        "bloodied" => bloodied,
    }
    "HitPoints" => HitPoints {
        "now" => now,
        "most" => most,
    }
    "Character" => Character {
        "career" => career,
        "abilities" => abilities,
        "skills" => skills,
        "equipment" => equipment,
        "slots" => slots,
        "book" => book,
        "hunger" => hunger,
        "drain" => drain,
        "place" => place,
    }
    "Career" => Career {
        "class" => class,
        "level" => level,
        "xp" => xp,
        "raised" => raised,
        "skills" => skills,
        "failed_spells" => failed_spells,
        "lessons" => lessons,
        "loyalty" => loyalty,
        "portrait" => portrait,
        "looks" => looks,
    }
    "Loyalty" => Loyalty {
        "score" => score,
        "shaken" => shaken,
    }
    "SpellSlot" => SpellSlot {
        "spell" => spell,
        "spent" => spent,
        "next" => next,
    }
    "Drain" => Drain {
        "points" => points,
        "deficit" => deficit,
    }
}

stored_enums! {
    "CharacterStep" => CharacterStep {
        "OfferLevels" => OfferLevels,
        "PayWages" => PayWages,
    } with {
        "Earn" => Earn(xp_source),
        "GainLevel" => GainLevel(who, ability),
        "ImproveClassSkill" => ImproveClassSkill(who, class_skill),
        "OfferSkills" => OfferSkills(who),
        "LearnSkill" => LearnSkill(who, skill),
        "SwapAbility" => SwapAbility(who, ability),
        "PrepareSpell" => PrepareSpell { caster, slot, spell },
        "TakePlace" => TakePlace(who, marching_place),
        "Dismiss" => Dismiss { who, willingly },
        "FillSeat" => FillSeat(succession),
    }
    "XpSource" => XpSource {
    } with {
        "Feat" => Feat(feat),
        "Treasure" => Treasure(gold),
        "Works" => Works(gold),
    }
    "Feat" => Feat {
        "Rumour" => Rumour,
        "Secret" => Secret,
        "Hazard" => Hazard,
        "Scene" => Scene,
        "Trap" => Trap,
        "Rooms" => Rooms,
        "Place" => Place,
        "Lair" => Lair,
        "Clue" => Clue,
        "Quest" => Quest,
        "Outpost" => Outpost,
        "Threat" => Threat,
    }
    "Successor" => Successor {
    } with {
        "Heir" => Heir(newcomer),
        "Stranger" => Stranger(newcomer),
        "Retainer" => Retainer(who),
    }
    "Newcomer" => Newcomer {
    } with {
        "Rolled" => Rolled(value),
        "Typed" => Typed { name, class, abilities },
    }
    "Life" => Life {
        "Up" => Up,
        "Captive" => Captive,
        "Missing" => Missing,
    } with {
        "Dying" => Dying(dying),
        "Dead" => Dead(remains),
    }
    "Dying" => Dying {
        "JustFell" => JustFell,
        "Bleeding" => Bleeding,
        "Stable" => Stable,
    }
    "Remains" => Remains {
        "Carried" => Carried,
        "Lost" => Lost,
        "InDungeon" => InDungeon,
    }
    "Until" => Until {
        "FightEnds" => FightEnds,
    } with {
        "Round" => Round(value),
        "Time" => Time(clock),
    }
}
