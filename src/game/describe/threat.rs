//! The threat's clock and its last fight, in words.

use super::preview::Fact;
use crate::{
    content::Reliance,
    english::{capitalised, counted, listed},
    game::{
        model::{Ally, Scenario, Strand},
        rules::country::{last_fight, outposts},
        view::{ComingStage, KnownStrand, View},
    },
    region::HexNumber,
};

/// Gives a line such as "Millford falls, in 12 days".
pub fn coming_stage(stage: &ComingStage) -> String {
    match stage.days_left {
        0 => format!("{}, today", stage.title),
        days => format!("{}, in {}", stage.title, counted(days, "day", "days")),
    }
}

/// Says what the next stage does, and what can be done about it.
pub fn about_coming_stage(view: &View, stage: &ComingStage) -> String {
    let remedy = match stage.at {
        Some(_) => "A garrison there would beat it off once.",
        None => "Taking the outpost that it leaves will undo it, and put back the next.",
    };
    let end = view
        .days_until_home_falls()
        .filter(|_| stage.number < stage.out_of)
        .map(|days| format!(" Left alone, the threat takes home in {days} days."));
    format!("Stage {} of {}. {}. {remedy}{}", stage.number, stage.out_of, stage.act.meaning(), end.unwrap_or_default())
}

/// `percent` is the threat's strength as a percentage of the party's.
pub fn prospects(percent: u32) -> &'static str {
    match percent {
        ..=110 => "fair",
        111..=160 => "hard",
        161..=240 => "grim",
        _ => "all but certain death",
    }
}

fn times(percent: u32) -> String {
    format!("{}.{}", percent / 100, percent % 100 / 10)
}

fn strand(view: &View, &KnownStrand { strand, is_cut, weight }: &KnownStrand) -> Option<Fact> {
    let scenario = view.state.scenario;
    let content = view.content();
    let threat = scenario.region.threat.as_ref()?;
    let (name, uncut, cut) = match strand {
        Strand::Lieutenant(clue) => {
            let lieutenant = &content.leaders[last_fight::lieutenant_at(clue, scenario)?];
            let post = scenario.called_vaguely(threat.clues[clue]);
            let kind = crate::english::indefinite(&content.creatures[&lieutenant.like].name);
            (
                capitalised(&lieutenant.name),
                format!(
                    "This lieutenant, {kind} of {} hit dice, holds {post}, and will come to the last fight if left alive. It fights with {}.",
lieutenant.hit_dice, listed(&content.leaders_as_creatures[&last_fight::lieutenant_at(clue, scenario)?.reused()].arms().collect::<Vec<_>>())
                ),
                "Beaten, and will not come to the last fight.".into(),
            )
        }
        Strand::Relic => {
            let strengths = scenario.threats_strengths();
            let post = scenario.called_vaguely(threat.clues[last_fight::RELIC_CLUE]);
            let ward = format!(
                "Until it is found, at {post}, the threat has {} more armour class and {}% more hit points.",
                strengths.ward, strengths.relic
            );
            (
                "What harms it".into(),
                ward,
                format!(
                    "The finding of the {} has broken its ward for good.",
                    content.items[&content.threats[&threat.kind].relic].name
                ),
            )
        }
Strand::Approaches if view.threat_state().on_guard.contains(&threat.lair) => return None,
        Strand::Approaches => (
            "Its approaches".into(),
            "Scout its lair, from there or from next door, to surprise it and not be surprised by its sentries. So it is with a lieutenant's.".into(),
            "The party has looked its lair over, and should take it by surprise.".into(),
        ),
        Strand::Habits => {
            let retinue = content.creatures[outposts::minions(scenario)].counted(last_fight::retinue_size(scenario));
            (
                "Its habits".into(),
                format!("Follow the tracks that are found near its lair, to learn when its retinue of {retinue} is out."),
                format!("The party will come while its retinue of {retinue} is out."),
            )
        }
        Strand::Outposts => {
            let outposts = counted(view.outposts().count() as u32, "outpost", "outposts");
            let added = last_fight::added_percent(strand, view.state.map, scenario);
            (
                "Its outposts".into(),
                format!("It has {added}% more hit points while it holds {outposts}."),
                String::new(),
            )
        }
        Strand::Ally => {
            let guard = format!(
                "{} {}",
                last_fight::guard_size(scenario),
                content.creatures[outposts::minions(scenario)].plural
            );
            let home =
                if let Ally::WaitingAt(at) = view.threat_state().ally { scenario.called(at) } else { String::new() };
            (
                "Who will help".into(),
                format!("Someone at {home} could draw off its guard of {guard}, who cannot be turned or put to sleep."),
                format!("An ally will draw off its guard of {guard}."),
            )
        }
    };
    let added = last_fight::added_percent(strand, view.state.map, scenario);
    let is_drawn_on = added > 0 && matches!(strand, Strand::Lieutenant(_) | Strand::Ally);
    let uncut =
        if is_drawn_on { format!("{uncut} Until then the threat has {added}% more hit points.") } else { uncut };
    let value = format!("{} {}", if is_cut { "has taken off" } else { "would take off" }, times(weight));
    Some(Fact { name, value, why: if is_cut { cut } else { uncut } })
}

/// Gives how the last fight stands, and then each strand, with whether it is cut.
fn what_harms_it(view: &View) -> Option<String> {
    let harmed_by = view.content().leaders[last_fight::villain(view.state.scenario)?].harmed_by;
    let armed =
        view.actors.able_party().filter(|member| member.stats.attacks.iter().any(|attack| attack.make >= harmed_by));
    let names: Vec<_> = armed.map(|member| member.name).collect();
    let who = if names.is_empty() {
        "Nobody has such a weapon in hand".into()
    } else {
        format!("Armed for it: {}", listed(&names))
    };
    Some(format!(" It is {}. {who}.", harmed_by.needed()?))
}

/// Gives such as "grim, 2.1 to 1".
pub fn last_fight_in_brief(view: &View) -> Option<String> {
    let total = view.last_fight_odds()?.total;
    Some(format!("{}, {} to 1", prospects(total), times(total)))
}

pub fn last_fight(view: &View) -> Option<(Fact, Vec<(Fact, bool)>)> {
    let odds = view.last_fight_odds()?;
    let why = format!(
        "It is {} times as strong as the party, by hit dice against levels. Its strength is chiefly in {}. Each of these takes some off, in any order.{}",
        times(odds.total),
        match view.state.scenario.threats_reliance() {
            Reliance::Ward => "its ward",
            Reliance::Guard => "its guard, which only an ally can draw off",
            Reliance::Lieutenants => "its lieutenants",
            Reliance::Outposts => "the outposts that it takes, and it takes them early",
        },
        what_harms_it(view).unwrap_or_default()
    );
    let strands = odds.strands.iter().filter_map(|known| Some((strand(view, known)?, known.is_cut)));
    Some((Fact { name: "The last fight".into(), value: prospects(odds.total).into(), why }, strands.collect()))
}

/// Gives the name of the lieutenant who is posted in a hex.
pub fn lieutenant_at(scenario: &Scenario, at: HexNumber) -> Option<&str> {
    let clues = scenario.region.threat.as_ref()?.clues;
    let (_, id) = last_fight::lieutenants(scenario).into_iter().find(|&(clue, _)| clues[clue] == at)?;
    Some(&scenario.content.leaders[id].name)
}
