//! When the scenes of people's stories open: sequels, and those in camp, in a settlement and at a graveside.
//! Each occasion has one chance, so that scenes do not come on one another's heels.

use bevy::ecs::prelude::*;

use super::{
    scene_casting::Casting,
    scene_conditions::Circumstances,
    scene_drawing::{dice_of_the_hour, draw, fitting, opening_of},
};
use crate::{
    content::{Hours, Recent, SequelPlace, Trigger},
    dice::{Check, InSix},
    game::{
        model::{Fatigue, Scenes, StandingOrders, Steps, StoryStep, ThreatForm},
        rules::{country::last_fight, wilderness::travel_context::TravelContext},
    },
};

/// The threat is felt at most so many times.
const TIMES_FELT: u8 = 3;
const FIRST_DAY_OF_A_PLOT: u32 = 14;
/// No more wants are taken up while so many sequels wait at places.
const MOST_LEADS: usize = 4;
/// The rival company may be met within so many hexes.
const RIVALS_NEAR: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Camp,
    Town,
    ByTheWay,
}

/// Gives the occasion that has not yet had its chance, if there is one.
fn fresh_setting(now: &Circumstances, fatigue: &Fatigue) -> Option<Setting> {
    let TravelContext { scenario, map, journey, clock, .. } = now.travel;
    match (map.is_settled(journey.at, scenario), clock.watch().is_dark()) {
        (true, _) => (now.scenes.last_visit != Some((journey.at, clock.week()))).then_some(Setting::Town),
        (false, true) => (fatigue.half_rested && now.scenes.last_night < clock.day()).then_some(Setting::Camp),
        (false, false) => {
            (!fatigue.half_rested && now.scenes.last_by_the_way < clock.day()).then_some(Setting::ByTheWay)
        }
    }
}

fn due_sequel(casting: &Casting, now: Circumstances, setting: Option<Setting>) -> Option<StoryStep> {
    let TravelContext { content, clock, journey, .. } = now.travel;
    now.scenes.sequels.iter().filter(|sequel| sequel.from_day <= clock.day()).find_map(|sequel| {
        let happening = &content.happenings[&sequel.scene];
        let is_the_place = match happening.comes {
            SequelPlace::At(_) => {
                sequel.place(content) == Some(journey.at) && !now.travel.map.outposts.contains_key(&journey.at)
            }
            SequelPlace::Wild => {
                sequel.is_urgent
                    || setting == Some(Setting::ByTheWay)
                    || happening.hours == Hours::Night && setting == Some(Setting::Camp)
            }
            SequelPlace::Camp => setting == Some(Setting::Camp),
            SequelPlace::Town => setting == Some(Setting::Town),
        };
        let is_due = is_the_place && now.suit(happening, false, sequel.cast.foes());
        is_due.then(|| {
            opening_of(casting, (&sequel.scene, happening), &sequel.cast, None, dice_of_the_hour(&now.travel))
        })?
    })
}

/// The threat is of a kind that has a story, and the region's author has not written another.
fn has_its_own_story(now: &Circumstances) -> bool {
    let scenario = now.travel.scenario;
    let is_as_written = scenario.region.threat.as_ref().is_some_and(|threat| threat.clue_texts.is_none());
    is_as_written
        && now.threat.form == ThreatForm::Web
        && !now.threat.is_ended
        && last_fight::villain(scenario).is_some()
}

fn is_at_the_threats_door(now: &Circumstances) -> bool {
    let TravelContext { scenario, map, journey, .. } = now.travel;
    scenario.threat_with_its_lair_at(journey.at).is_some()
        && now.threat.clues_found == [true; 3]
        && scenario.sites(journey.at).iter().any(|site| site.lair.is_some() && map.has_found(journey.at, site))
        && has_its_own_story(now)
}

fn new_scene(casting: &Casting, now: Circumstances, setting: Setting) -> Option<StoryStep> {
    let TravelContext { scenario, content, clock, journey, .. } = now.travel;
    let rules = &content.campaign.people;
    let mut dice = scenario.fixed_dice(journey.at, clock.day().rotate_left(20));
    let mut passes = |odds| dice.test(Check::in_six(odds)).succeeded();
    let one_on = |on| draw(casting, fitting(on, now, false, None), None, dice_of_the_hour(&now.travel));
    let leads = now.scenes.sequels.iter().filter(|sequel| content.happenings[&sequel.scene].lead.is_some()).count();
    match setting {
        Setting::Camp => {
            let threat = now.threat;
            let progress = threat.clues_found.iter().filter(|&&found| found).count() as u8
                + threat.next_stage.as_ref().map_or(0, |next| next.number);
            let villain = (threat.times_felt < progress.min(TIMES_FELT) && passes(InSix(3)))
                .then(|| one_on(Trigger::Villain))
                .flatten();
            let has_a_scene = passes(rules.camp_scenes);
            let has_a_want = has_a_scene && leads < MOST_LEADS && passes(InSix(2));
            let has_a_plot = clock.day() >= FIRST_DAY_OF_A_PLOT && has_its_own_story(&now) && passes(InSix(3));
            villain
                .or_else(|| has_a_plot.then(|| one_on(Trigger::Plot))?)
                .or_else(|| has_a_want.then(|| one_on(Trigger::Want))?)
                .or_else(|| has_a_scene.then(|| one_on(Trigger::Camp))?)
        }
        Setting::Town if clock.day() == 1 => None,
        Setting::Town => {
            let may_have_one =
                !now.scenes.troubled.contains(&journey.at) && !scenario.is_described(journey.at) && leads < MOST_LEADS;
            let trouble = (may_have_one && passes(rules.troubles)).then(|| one_on(Trigger::Trouble)).flatten();
            trouble.or_else(|| {
                (now.lately(Recent::Death).is_some() || passes(rules.town_scenes)).then(|| one_on(Trigger::Town))?
            })
        }
        Setting::ByTheWay => {
            let are_near = now
                .company
                .rivals
                .as_ref()
                .is_some_and(|rivals| scenario.layout().distance(rivals.at, journey.at) <= RIVALS_NEAR);
            (are_near && passes(InSix(1))).then(|| one_on(Trigger::Rivals))?
        }
    }
}

/// This runs whenever all else is settled above ground, before any scene of the place.
pub fn find_one_to_open(
    mut world: ParamSet<(Casting, ResMut<Scenes>)>,
    fatigue: Res<Fatigue>,
    orders: Res<StandingOrders>,
    mut steps: ResMut<Steps>,
) {
    let casting = world.p0();
    let now = casting.circumstances();
    let TravelContext { content, clock, journey, .. } = now.travel;
    if journey.below.is_some() || now.scenes.happening.is_some() {
        return;
    }
    let is_building = orders.building_until.is_some_and(|until| clock < until);
    let setting = fresh_setting(&now, &fatigue).filter(|_| !is_building);
    let has_stories = content.campaign.people.stories;
    let is_unmourned = has_stories
        && now.company.last_to_die().is_some_and(|(_, death)| !death.is_mourned)
        && !now.travel.map.is_settled(journey.at, now.travel.scenario);
    let one_on = |on| draw(&casting, fitting(on, now, false, None), None, dice_of_the_hour(&now.travel));
    let step = is_unmourned
        .then(|| one_on(Trigger::Death))
        .flatten()
        .or_else(|| (has_stories && is_at_the_threats_door(&now)).then(|| one_on(Trigger::Reckoning))?)
        .or_else(|| due_sequel(&casting, now, setting))
        .or_else(|| new_scene(&casting, now, setting.filter(|_| has_stories)?));

    let at = journey.at;
    let mut scenes = world.p1();
    match setting {
        Some(Setting::Camp) => scenes.last_night = clock.day(),
        Some(Setting::Town) => {
            scenes.last_visit = Some((at, clock.week()));
            scenes.troubled.extend((clock.day() > 1).then_some(at));
        }
        Some(Setting::ByTheWay) if step.is_some() => scenes.last_by_the_way = clock.day(),
        Some(Setting::ByTheWay) | None => {}
    }
    steps.push_all_next(step);
}
