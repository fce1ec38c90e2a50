//! The stored names of the story and settlements.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::game::{
    Acquaintance, Acquaintances, Ally, Cast, CastMember, Closing, ClosingChoice, Dealing, DealingKind, FactionState,
    Factions, Foes, News, NextStage, Part, Quest, QuestProgress, Rumour, SceneSource, Scenes, Sequel, Service,
    SmithWork, StoryState, StoryStep, ThreatForm, ThreatState, TownRecords, TownStep, Wares, WeekInTown,
};

stored_newtypes!(Acquaintances, Cast);

stored_structs! {
    "StoryState" => StoryState {
        "rumours" => rumours,
        "quests" => quests,
        "closed" => closed,
        "farthest" => farthest,
        "visit" => visit,
    }
    "Rumour" => Rumour {
        "text" => text,
        "label" => label,
        "to" => to,
        "danger" => danger,
        "remains" => remains,
    }
    "Quest" => Quest {
        "kind" => kind,
        "patron" => patron,
        "from" => from,
        "to" => to,
        "reward" => reward,
        "progress" => progress,
        "taken_on" => taken_on,
    }
    "Factions" => Factions {
        "states" => states,
        "news" => news,
        "week" => week,
    }
    "FactionState" => FactionState {
        "holdings" => holdings,
        "dealings" => dealings,
        "is_heard_of" => is_heard_of,
        "holdings_heard_of" => holdings_heard_of,
    }
    "Dealing" => Dealing {
        "kind" => kind,
        "at" => at,
    }
    "Acquaintance" => Acquaintance {
        "name" => name,
        "met_at" => met_at,
        "among" => among,
        "talks" => talks,
    }
    "Scenes" => Scenes {
        "happening" => happening,
        "last_opened" => last_opened,
        "casts" => casts,
        "facts" => facts,
        "sequels" => sequels,
        "choices_taken" => choices_taken,
        "last_situation" => last_situation,
        "last_night" => last_night,
        "last_by_the_way" => last_by_the_way,
        "last_visit" => last_visit,
        "troubled" => troubled,
        "opening" => opening,
        "after_victory" => after_victory,
        "protected_crossing" => protected_crossing,
        "sites" => sites,
        "last_days" => last_days,
    }
    "Sequel" => Sequel {
        "scene" => scene,
        "cast" => cast,
        "from_day" => from_day,
        "is_urgent" => is_urgent,
    }
    "CastMember" => CastMember {
        "name" => name,
        "part" => part,
        "pronouns" => pronouns,
        "about" => about,
    }
    "Foes" => Foes {
        "creature" => creature,
        "count" => count,
        "are_friendly" => are_friendly,
    }
    "ThreatState" => ThreatState {
        "form" => form,
        "is_announced" => is_announced,
        "clues_found" => clues_found,
        "lieutenants_slain" => lieutenants_slain,
        "on_guard" => on_guard,
        "peace" => peace,
        "ally" => ally,
        "next_stage" => next_stage,
        "garrisons_raised" => garrisons_raised,
        "times_felt" => times_felt,
        "weakened" => weakened,
        "is_ended" => is_ended,
    }
    "NextStage" => NextStage {
        "number" => number,
        "at" => at,
        "place" => place,
        "day" => day,
        "days_between" => days_between,
        "is_warned_of" => is_warned_of,
    }
    "TownRecords" => TownRecords {
        "visits" => visits,
        "at_the_smith" => at_the_smith,
    }
    "WeekInTown" => WeekInTown {
        "week" => week,
        "rounds" => rounds,
        "hired" => hired,
        "food_sold" => food_sold,
    }
    "SmithWork" => SmithWork {
        "at" => at,
        "weapon" => weapon,
        "owner" => owner,
        "ready" => ready,
    }
}

stored_enums! {
    "StoryStep" => StoryStep {
        "HearRumour" => HearRumour,
        "OverhearRumour" => OverhearRumour,
        "SceneOrCreature" => SceneOrCreature,
        "CloseScene" => CloseScene,
        "FightWon" => FightWon,
    } with {
        "AcceptQuest" => AcceptQuest(value),
        "Choose" => Choose(value),
        "ConcludeScene" => ConcludeScene { choice, who, went_well },
        "ApplyEffect" => ApplyEffect(who, effect),
        "ApplyStoryEffect" => ApplyStoryEffect(effect, cast),
        "Parted" => Parted(foes),
        "OpenScene" => OpenScene(source, cast),
        "NarrowLeads" => NarrowLeads(informant),
        "Close" => Close(closing_choice),
    }
    "SceneSource" => SceneSource {
    } with {
        "Happening" => Happening(id),
        "Site" => Site(site, kind),
        "Chamber" => Chamber(id),
    }
    "Part" => Part {
        "Named" => Named,
    } with {
        "Character" => Character(who),
        "Fallen" => Fallen(id),
        "Faction" => Faction(faction),
        "Place" => Place(at),
        "Foes" => Foes(foes),
    }
    "ThreatForm" => ThreatForm {
        "Web" => Web,
        "Trail" => Trail,
    }
    "Ally" => Ally {
        "None" => None,
        "Won" => Won,
    } with {
        "WaitingAt" => WaitingAt(at),
    }
    "ClosingChoice" => ClosingChoice {
        "Retire" => Retire,
        "CarryOn" => CarryOn,
        "NewParty" => NewParty,
    }
    "TownStep" => TownStep {
    } with {
        "Buy" => Buy(wares, gold),
        "Sell" => Sell(item),
        "BuyFood" => BuyFood(food, price),
        "Build" => Build(work, gold),
        "Identify" => Identify(item),
        "Study" => Study(who, spell),
        "Serve" => Serve(service, gold),
    }
    "Wares" => Wares {
        "Food" => Food,
        "Kit" => Kit,
        "Arrows" => Arrows,
        "Torches" => Torches,
        "Oil" => Oil,
        "Spikes" => Spikes,
    } with {
        "Item" => Item(item),
    }
    "Service" => Service {
        "Round" => Round,
        "Guide" => Guide,
        "Mule" => Mule,
        "Mounts" => Mounts,
        "Boat" => Boat,
    } with {
        "Restock" => Restock(value),
        "Stay" => Stay(value),
        "Pray" => Pray(spell, who),
        "Silver" => Silver(item),
        "Train" => Train(who, skill),
        "Hire" => Hire(value),
    }
    "QuestProgress" => QuestProgress {
        "Offered" => Offered,
        "Taken" => Taken,
        "Achieved" => Achieved,
        "Paid" => Paid,
        "Lapsed" => Lapsed,
    }
    "Closing" => Closing {
        "Won" => Won,
        "Retired" => Retired,
        "Lost" => Lost,
        "Fallen" => Fallen,
    }
    "DealingKind" => DealingKind {
        "Served" => Served,
        "Pleased" => Pleased,
        "Offended" => Offended,
        "Fought" => Fought,
        "Sacked" => Sacked,
        "HarmedRival" => HarmedRival,
    }
    "News" => News {
    } with {
        "Gain" => Gain(faction, at),
        "Seizure" => Seizure(faction, at),
        "Omen" => Omen(value),
    }
}
