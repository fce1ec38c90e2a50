//! The stored names of who the characters are, and of what their stories remember.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::game::{
    Company, Death, Described, GainedMark, LastMet, Legacy, Occasion, PersonId, Persona, PersonaChange, Rivals, Tie,
};

stored_newtypes!(PersonId);

stored_structs! {
    "Company" => Company {
        "people" => people,
        "ties" => ties,
        "lately" => lately,
        "last_met" => last_met,
        "remembered" => remembered,
        "route" => route,
        "rivals" => rivals,
        "legacy" => legacy,
    }
    "Persona" => Persona {
        "id" => id,
        "name" => name,
        "seat" => seat,
        "was_a_retainer" => was_a_retainer,
        "class" => class,
        "pronouns" => pronouns,
        "background" => background,
        "traits" => traits,
        "want" => want,
        "marks" => marks,
        "joined_on" => joined_on,
        "is_introduced" => is_introduced,
        "death" => death,
    }
    "GainedMark" => GainedMark {
        "kind" => kind,
        "about" => about,
        "since" => since,
    }
    "Occasion" => Occasion {
        "what" => what,
        "day" => day,
    }
    "Death" => Death {
        "day" => day,
        "killer" => killer,
        "last_words" => last_words,
        "is_carried" => is_carried,
        "cairn" => cairn,
        "is_mourned" => is_mourned,
        "looks" => looks,
    }
    "Tie" => Tie {
        "between" => between,
        "kind" => kind,
        "since" => since,
    }
    "LastMet" => LastMet {
        "them" => them,
        "their_kind" => their_kind,
        "has_a_leader" => has_a_leader,
        "are_people" => are_people,
        "day" => day,
    }
    "Rivals" => Rivals {
        "captain" => captain,
        "at" => at,
        "goal" => goal,
        "until_day" => until_day,
        "moved_on_day" => moved_on_day,
        "regard" => regard,
        "leads_taken" => leads_taken,
        "races_lost" => races_lost,
    }
    "Legacy" => Legacy {
        "scenes_seen" => scenes_seen,
        "veterans" => veterans,
    }
}

stored_enums! {
    "Described" => Described {
    } with {
        "Listed" => Listed(id),
        "OwnWords" => OwnWords(words),
    }
    "PersonaChange" => PersonaChange {
    } with {
        "Name" => Name(name),
        "Pronouns" => Pronouns(pronouns),
        "Looks" => Looks(looks),
        "Background" => Background(words),
        "Trait" => Trait(place, words),
    }
}
