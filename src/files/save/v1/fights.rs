//! Encounters and fights in version 1, in play and at the GM's table.

use std::collections::BTreeMap;

use super::upgrade::{old_enums, old_structs};
use crate::{
    content::{Creature, Element, Furnishing, Gold, HitEffect, Id, Item, Miles, Prop, Spell, Terrain},
    dice::{InSix, Modifier},
    game::{self as new, ActorId, FactionId, Name},
    region::{HexNumber, SiteRef},
};

old_structs! {
    Encounter => new::Encounter {
        creature: Id<Creature> => creature,
        count: u8 => count,
        yards: u32 => distance,
        mood: Option<Mood> => mood,
        tried: Vec<Approach> => tried,
        lair: Option<SiteRef> => lair,
        faction: Option<FactionId> => faction,
        regard: Modifier => regard,
        + leader: None,
        + riches: 1,
        + is_an_ambush: false,
        + lasts_a_turn: false,
    }
    Fight => new::Fight {
        round: u32 => round,
        field: Field => field,
        morale: Morale => foe_morale,
        loyalty: Morale => retainer_morale,
        murk: Option<Murk> => poor_sight,
        turning_barred: Vec<ActorId> => turning_barred,
        began_ready: Vec<ActorId> => began_ready,
        terms: Option<Gold> => terms,
        #[serde(default)]
        is_a_chase: bool => is_a_chase,
        + idle_rounds: 0,
        + start: new::FightStart::FaceToFace,
        + stake: None,
        + wind_ups: Vec::new(),
    }
    Field => new::Field {
        terrain: Id<Terrain> => terrain,
        tiles: BTreeMap<HexNumber, Tile> => tiles,
        fittings: BTreeMap<HexNumber, Fitting> => fittings,
        + layout: None,
        + scenery: BTreeMap::new(),
    }
    Morale => new::MoraleTests {
        at_first_loss: bool => at_first_loss,
        at_half: bool => at_half,
    }
    Strike => new::Strike {
        attacker: ActorId => attacker,
        attack: usize => attack,
        target: ActorId => target,
        aimed: bool => aimed,
        tumbling: bool => tumbling,
    }
    Blow => new::Blow {
        target: ActorId => target,
        damage: u32 => damage,
        from: Option<ActorId> => from,
        critical: bool => critical,
        element: Element => element,
        rider: Option<HitEffect> => rider,
    }
    Impact => new::PendingPower {
        user: ActorId => user,
        source: Source => source,
        caught: Vec<ActorId> => caught,
        saved: Vec<ActorId> => saved,
    }
    Paper => new::GmTable {
        party: PaperParty => party,
        met: Option<Sighting> => encounter,
        + record: Default::default(),
        + waiting: Vec::new(),
        + changes: Default::default(),
        + uses_real_dice: false,
        + wants_signs: false,
        + unlisted: None,
    }
    PaperParty => new::TableParty {
        miles: Miles => miles_a_day,
        members: Vec<(Name, [InSix; 11])> => members,
    }
    Sighting => new::TableEncounter {
        creature: Id<Creature> => creature,
        hit_points: Vec<(u32, bool)> => hit_points,
        yards: u32 => yards,
        reaction: i32 => reaction,
        mood: Mood => mood,
        treasure: Vec<String> => treasure,
        lair: Option<SiteRef> => lair,
        + damage: Default::default(),
    }
}

old_enums! {
    Side => new::Side {
        Party => Party,
        Foes => Foes,
    }
    Mood => new::Mood {
        Attacking => Attacking,
        Hostile => Hostile,
        Unsure => Unsure,
        Willing => Willing,
        Friendly => Friendly,
    }
    Approach => new::Approach {
        Leave => Leave,
        Talk => Talk,
        Bribe => Bribe,
        Hide => Hide,
        DropFood => DropFood,
        DropCoin => DropCoin,
        Evade => Evade,
        Steal => Steal,
    }
    Murk => new::PoorSight {
        Night => Night,
        Weather => Weather,
        Dark => Dark,
    }
    Ending => new::FightEnding {
        Victory => Victory,
        Routed => Routed,
        Surrendered => Surrendered,
        Fled => Fled,
        BoughtOff => BoughtOff,
        Defeat => Defeat,
        Robbed => Robbed,
    }
    Source => new::PowerSource {
        Spell(spell: Id<Spell>) => Spell,
        Creature(index: usize) => Creature,
        Item(kind: Id<Item>) => Item,
    }
    Tile => new::Tile {
        Obstacle => Obstacle,
        Cover => Cover,
        Prop(prop: Prop) => Prop,
    }
    Fitting => new::Fitting {
        Wall => Wall,
        Doorway => Doorway,
        Furniture(piece: Furnishing) => Furniture,
    }
}
