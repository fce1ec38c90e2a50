//! The stored names of the story and settlements.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::game::{
    Acquaintance, Acquaintances, Closing, ClosingChoice, Dealing, DealingKind, FactionState, Factions, News, Quest,
    QuestProgress, Rumour, Scenes, Service, SmithWork, StoryState, StoryStep, TownRecords, TownStep, Wares, WeekInTown,
};

stored_newtypes!(Acquaintances);

stored_structs! {
    "StoryState" => StoryState {
        "rumours" => rumours,
        "quests" => quests,
        "clues_known" => clues_known,
        "closed" => closed,
        "farthest" => farthest,
        "visit" => visit,
    }
    "Rumour" => Rumour {
        "text" => text,
        "label" => label,
        "to" => to,
        "danger" => danger,
        "true_hex" => true_hex,
        "remains" => remains,
    }
    "Quest" => Quest {
        "kind" => kind,
        "patron" => patron,
        "from" => from,
        "to" => to,
        "reward" => reward,
        "progress" => progress,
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
        "happening_is_told" => happening_is_told,
        "happenings_seen" => happenings_seen,
        "sites" => sites,
        "last_days" => last_days,
    }
    "TownRecords" => TownRecords {
        "visits" => visits,
        "at_the_smith" => at_the_smith,
    }
    "WeekInTown" => WeekInTown {
        "week" => week,
        "rounds" => rounds,
        "hired" => hired,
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
    } with {
        "AcceptQuest" => AcceptQuest(value),
        "Choose" => Choose(value),
        "ConcludeScene" => ConcludeScene { choice, who, went_well },
        "ApplyEffect" => ApplyEffect(who, upshot),
        "Close" => Close(closing_choice),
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
