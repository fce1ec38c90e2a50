//! The field of a fight in words: what is at stake, what a foe is about to do, and what a hex does.

use super::preview::name_of;
use crate::{
    content::{Prop, Tactics},
    english::{capitalised, counted, listed},
    game::{
        model::{Fitting, StakeKind, StakeState, Tile},
        rules::combat::stakes,
        view::{Intent, KnownFight, View},
    },
    region::HexNumber,
};

/// Says what is at stake and how it stands, in one line.
pub fn stake(view: &View, battle: &KnownFight) -> Option<String> {
    let stake = battle.stake()?;
    let by_the_end_of = |due: u32| match due.saturating_sub(battle.round()) {
        0 => "this round".to_owned(),
        more => format!("in {}", counted(more + 1, "round", "rounds")),
    };
    let prize = view.state.encounter.map(|met| stakes::prize(met, view.content())).unwrap_or_default();
    Some(match (stake.kind, stake.state) {
        (StakeKind::Runner { who, due }, StakeState::Open) => {
            format!(
                "Stop {}, or get beside it: it sounds the horn {}, and more come",
                name_of(view, who),
                by_the_end_of(due)
            )
        }
        (StakeKind::Crossing { ours, theirs }, StakeState::Open) => {
            let name =
                battle.field().scenery.get(&stake.at).map_or("crossing", |kind| &view.content().scenery[kind].name);
            format!(
                "Stand on the {name} for {} more, and they give up. If they stand there for {}, more of them come",
                counted(stakes::ROUNDS_TO_HOLD.saturating_sub(ours).into(), "round", "rounds"),
                stakes::ROUNDS_TO_FORCE.saturating_sub(theirs)
            )
        }
        (StakeKind::Captive { due }, StakeState::Open) => {
            format!("Free the captive {}, for a reward and what they know", by_the_end_of(due))
        }
        (StakeKind::Chest { due }, StakeState::Open) => {
            format!("Seize the chest of {prize} {}, or they make off with it", by_the_end_of(due))
        }
        (StakeKind::Idol, StakeState::Open) => {
            "Break the idol: it gives them +2 to hit, and they have −2 without it".into()
        }
        (StakeKind::Packs, StakeState::Open) => {
            format!(
                "Guard the packs: each that is left alone there eats {} a round",
                view.content().campaign.fights.eaten_a_round
            )
        }
        (StakeKind::Chest { .. }, StakeState::Won) => {
            "The chest is taken. The party can get out with it, with no roll".into()
        }
        (kind, state) => stake_settled(kind, state).trim_end_matches('.').into(),
    })
}

/// Says in a few words how a stake has turned out, or that it is there.
pub fn stake_settled(kind: StakeKind, state: StakeState) -> &'static str {
    let [open, won, lost] = match kind {
        StakeKind::Runner { .. } => ["One of them runs for a horn.", "The horn is never sounded.", "The horn sounds."],
        StakeKind::Crossing { .. } => ["They mean to force the way.", "The way is held.", "They force the way."],
        StakeKind::Captive { .. } => ["They have a captive.", "The captive is freed.", "The captive is dragged away."],
        StakeKind::Chest { .. } => {
            ["They have a chest with them.", "The chest is taken.", "They make off with the chest."]
        }
        StakeKind::Idol => ["An idol glows behind them.", "The idol is broken.", "The idol still stands."],
        StakeKind::Packs => ["They have smelt the packs.", "The packs are safe.", "The packs are eaten bare."],
    };
    match state {
        StakeState::Open => open,
        StakeState::Won => won,
        StakeState::Lost => lost,
    }
}

/// Gives a word or two for the field, and a sentence.
pub fn intent(view: &View, intent: &Intent) -> (String, String) {
    let aimed = |word: &str, sentence: &str, whom| (word.into(), format!("{sentence} {}.", name_of(view, whom)));
    match *intent {
        Intent::Smash([first, second]) => (
            "great blow".into(),
            format!(
                "As the round ends it smashes {first} and {second}, and cannot miss. Step out, or bring it down first."
            ),
        ),
        Intent::Power(name, ref caught) => {
            let names: Vec<_> = caught.iter().map(|&whom| name_of(view, whom)).collect();
            let whom = if names.is_empty() { "nobody".into() } else { listed(&names) };
            (name.into(), format!("As the round ends it uses its {name}, which would now catch {whom}."))
        }
        Intent::GoForTheStake(StakeKind::Runner { .. }) => {
            ("runs for help".into(), "It is making for the horn.".into())
        }
        Intent::GoForTheStake(StakeKind::Packs) => ("after the packs".into(), "It is going for the packs.".into()),
        Intent::GoForTheStake(_) => ("forces the way".into(), "It is making for the crossing.".into()),
        Intent::Lurk => ("lurks".into(), "It waits for someone to come within reach.".into()),
        Intent::Flee => ("flees".into(), "It is running, and fights only if it is cornered.".into()),
        Intent::Strike(whom) => aimed("strikes", "It is going for", whom),
        Intent::Charge(whom) => aimed("charges", "It will charge, at +2 and with enhanced damage, at", whom),
        Intent::Shoot(whom) => aimed("shoots", "It will shoot at", whom),
        Intent::Advance(whom) => aimed("advances", "It cannot get there this round, but is making for", whom),
    }
}

pub fn tactics(tactics: Tactics) -> Option<&'static str> {
    Some(match tactics {
        Tactics::Direct => return None,
        Tactics::Pack => "goes for stragglers",
        Tactics::Skirmish => "shoots and backs away",
        Tactics::Charge => "charges from three hexes or more",
        Tactics::ShieldWall => "+2 AC beside a fellow",
        Tactics::Hunt => "goes for the worst armoured",
        Tactics::Lurk => "lies in wait",
        Tactics::Smash => "winds up great blows",
    })
}

/// Says what a hex of the field is and does, if it is anything.
pub fn ground(view: &View, battle: &KnownFight, at: HexNumber) -> Option<String> {
    let content = view.content();
    let field = battle.field();
    let terrain = &content.terrains[&field.terrain];
    let fitting = field.fittings.get(&at);
    let (usual, does): (&str, String) = match field.tiles.get(&at).filter(|_| fitting != Some(&Fitting::Wall))? {
        Tile::Prop(Prop::Sand) => ("loose sand", "a fighter on or beside it can blind a foe with a mighty deed".into()),
        Tile::Prop(Prop::Branch) => {
            ("a low branch", "a fighter under or beside it can make a stunt of a mighty deed".into())
        }
        Tile::Prop(Prop::Ledge) => {
            ("a sheer drop", "it cannot be entered, and a mighty deed can push a foe into it".into())
        }
        Tile::Prop(Prop::Stream) => ("water", "it ends a move, and whoever is in it is attacked with advantage".into()),
        Tile::HighGround => (
            "high ground",
            "climbing up ends a move. Attacks down have advantage and allow a stunt, and blows up are impaired".into(),
        ),
        Tile::Obstacle => (&terrain.obstacle.name, "it blocks the way, and the line of sight".into()),
        Tile::Cover => (
            &terrain.screen.name,
            format!(
                "+{} AC against missiles, and a fighter here can vault it for a stunt",
                content.rules.fights.cover_bonus
            ),
        ),
    };
    let name = fitting.map(ToString::to_string).or_else(|| Some(content.scenery[field.scenery.get(&at)?].name.clone()));
    Some(format!("{}: {does}.", capitalised(name.as_deref().unwrap_or(usual))))
}
