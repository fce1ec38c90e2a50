//! The stored names of encounters.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::game::{
    Approach, CreatureKnowledge, Encounter, EncounterLeader, EncounterStep, LairSurvivors, Meeting, Monster, Mood,
};

stored_newtypes!(LairSurvivors);

stored_structs! {
    "Meeting" => Meeting {
        "creature" => creature,
        "count" => count,
        "lair" => lair,
        "party_aware" => party_aware,
    }
    "CreatureKnowledge" => CreatureKnowledge {
        "warned_of" => warned_of,
        "turning_tried" => turning_tried,
    }
    "Encounter" => Encounter {
        "creature" => creature,
        "count" => count,
        "distance" => distance,
        "mood" => mood,
        "tried" => tried,
        "lair" => lair,
        "faction" => faction,
        "regard" => regard,
        "riches" => riches,
        "is_an_ambush" => is_an_ambush,
        "lasts_a_turn" => lasts_a_turn,
        "leader" => leader,
    }
    "EncounterLeader" => EncounterLeader {
        "id" => id,
        "name" => name,
        "is_the_threat" => is_the_threat,
        "whole_group" => whole_group,
    }
    "Monster" => Monster {
        "kind" => kind,
        "leader" => leader,
        "powers_used" => powers_used,
        "seared" => seared,
    }
}

stored_enums! {
    "EncounterStep" => EncounterStep {
        "Wander" => Wander,
        "DrawCreature" => DrawCreature,
        "Part" => Part,
    } with {
        "Meet" => Meet(meeting),
        "TellRow" => TellRow(text),
        "Approach" => Approach(approach),
        "Befriend" => Befriend(creature),
    }
    "Approach" => Approach {
        "Leave" => Leave,
        "Talk" => Talk,
        "Bribe" => Bribe,
        "Hide" => Hide,
        "DropFood" => DropFood,
        "DropCoin" => DropCoin,
        "Evade" => Evade,
        "Steal" => Steal,
    }
    "Mood" => Mood {
        "Attacking" => Attacking,
        "Hostile" => Hostile,
        "Unsure" => Unsure,
        "Willing" => Willing,
        "Friendly" => Friendly,
    }
}
