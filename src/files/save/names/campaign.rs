//! The stored names of a campaign's whole state, its steps and its orders.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::game::{
    ActorKind, ActorRecord, Checkpoint, Likelihood, Order, Policy, Prompt, Ruling, Side, Snapshot, SoloTool,
    StandingOrders, Step, Steps, Thrift,
};

stored_newtypes!(Steps);

stored_structs! {
    "Snapshot" => Snapshot {
        "options" => options,
        "dice" => dice,
        "clock" => clock,
        "steps" => steps,
        "orders" => orders,
        "supplies" => supplies,
        "ground" => ground,
        "item_knowledge" => item_knowledge,
        "feats" => feats,
        "succession" => succession,
        "turn" => turn,
        "journey" => journey,
        "fatigue" => fatigue,
        "weather" => weather,
        "map" => map,
        "dungeons" => dungeons,
        "creature_knowledge" => creature_knowledge,
        "survivors" => survivors,
        "story" => story,
        "threat" => threat,
        "factions" => factions,
        "acquaintances" => acquaintances,
        "scenes" => scenes,
        "towns" => towns,
        "company" => company,
        "encounter" => encounter,
        "fight" => fight,
        "gm_table" => gm_table,
        "actors" => actors,
    }
    "StandingOrders" => StandingOrders {
        "order" => order,
        "shields" => shields,
        "helmets" => helmets,
        "pluses" => pluses,
        "deeds" => deeds,
        "spells" => spells,
        "items" => items,
        "building_until" => building_until,
        "suspended" => suspended,
        "destination" => destination,
    }
    "ActorRecord" => ActorRecord {
        "id" => id,
        "name" => name,
        "health" => health,
        "conditions" => conditions,
        "state" => state,
        "kind" => kind,
    }
    "Checkpoint" => Checkpoint {
        "dice" => dice,
        "clock" => clock,
        "at" => at,
        "supplies" => supplies,
        "hit_points" => hit_points,
    }
}

stored_enums! {
    "Step" => Step {
    } with {
        "Ask" => Ask(prompt),
        "Item" => Item(item_step),
        "Character" => Character(character_step),
        "Wilderness" => Wilderness(wilderness_step),
        "Dungeon" => Dungeon(dungeon_step),
        "Magic" => Magic(magic_step),
        "Encounter" => Encounter(encounter_step),
        "Combat" => Combat(combat_step),
        "Story" => Story(story_step),
        "Town" => Town(town_step),
        "Gm" => Gm(gm_command),
        "Solo" => Solo(solo_tool),
    }
    "Prompt" => Prompt {
        "Encounter" => Encounter,
        "DeclareSpells" => DeclareSpells,
        "Chase" => Chase,
        "Aftermath" => Aftermath,
        "GmEncounter" => GmEncounter,
    } with {
        "Act" => Act(who),
        "Shield" => Shield(blow),
        "Plus" => Plus(who),
        "MightyDeed" => MightyDeed(strike),
        "Deathblow" => Deathblow(strike),
        "Level" => Level(who),
        "ClassSkillPoint" => ClassSkillPoint(who),
        "Successor" => Successor(who, inheritance),
        "SwapAbility" => SwapAbility(who),
        "LearnSkill" => LearnSkill(who),
    }
    "Side" => Side {
        "Party" => Party,
        "Foes" => Foes,
    }
    "SoloTool" => SoloTool {
        "Peek" => Peek,
    } with {
        "Write" => Write(text),
        "Note" => Note(at, text),
        "Roll" => Roll(dice_expr),
        "Oracle" => Oracle(likelihood, text),
        "Rule" => Rule(ruling),
        "Scene" => Scene(id),
        "Describe" => Describe(who, change),
    }
    "Likelihood" => Likelihood {
        "Remote" => Remote,
        "Unlikely" => Unlikely,
        "Even" => Even,
        "Likely" => Likely,
        "Sure" => Sure,
    }
    "Ruling" => Ruling {
    } with {
        "HitPoints" => HitPoints(who, value),
        "MostHitPoints" => MostHitPoints(who, value),
        "Experience" => Experience(who, value),
        "Gear" => Gear(who, item),
        "Gold" => Gold(value),
        "Food" => Food(value),
    }
    "Order" => Order {
    } with {
        "Camp" => Camp { from_day },
        "Rest" => Rest { until },
        "Travel" => Travel(at),
        "FightOn" => FightOn { until_round },
        "Walk" => Walk(room),
        "Copy" => Copy { item, until },
    }
    "Thrift" => Thrift {
        "Freely" => Freely,
        "Pressed" => Pressed,
        "Never" => Never,
    }
    "Policy" => Policy {
        "Ask" => Ask,
        "Always" => Always,
        "ToStayStanding" => ToStayStanding,
        "Never" => Never,
    }
    "ActorKind" => ActorKind {
    } with {
        "Character" => Character(character),
        "Monster" => Monster(monster),
    }
}
