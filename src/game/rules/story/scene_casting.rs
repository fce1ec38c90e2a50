//! Filling a scene's roles from the party, the people, the factions and the places round about.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::scene_conditions::Circumstances;
use crate::{
    content::{Role, Scene},
    dice::Dice,
    game::{
        model::{Cast, CastMember, Factions, Foes, Part, Scenes, ThreatState},
        rules::{
            common::{actor_queries::AdventurerData, roster::Roster},
            country::{factions, lairs},
            wilderness::travel_context::{Travel, TravelContext},
        },
    },
    region::HexNumber,
    worldgen::person_name,
};

/// A place in a role is within so many hexes.
const CAST_WITHIN: u32 = 6;

#[derive(SystemParam)]
pub struct Casting<'w, 's> {
    travel: Travel<'w>,
    scenes: Res<'w, Scenes>,
    threat: Res<'w, ThreatState>,
    factions: Res<'w, Factions>,
    adventurers: Query<'w, 's, AdventurerData>,
}

fn named(name: String) -> CastMember {
    CastMember { name, part: Part::Named }
}

impl Casting<'_, '_> {
    pub fn circumstances(&self) -> Circumstances<'_> {
        Circumstances { travel: self.travel.context(), scenes: &self.scenes, threat: &self.threat }
    }

    fn cast_one(&self, role: &Role, cast: &Cast, foes: Option<&Foes>, dice: &mut Dice) -> Option<CastMember> {
        let TravelContext { scenario, content, map, journey, .. } = self.travel.context();
        let nearest =
            |fits: &dyn Fn(HexNumber) -> bool| scenario.layout().within(journey.at, CAST_WITHIN).find(|&at| fits(at));
        let place = |at| CastMember { name: scenario.called_vaguely(at), part: Part::Place(at) };
        let is_the_partys_own_business = |at| !scenario.is_on_the_threats_trail(at) && !scenario.region.is_withheld(at);
        match role {
            Role::Character | Role::OfClass(_) => {
                let party = Roster::of(&self.adventurers);
                let free = party
                    .able_party()
                    .filter(|member| cast.0.values().all(|other| other.part != Part::Character(member.id())));
                let fitting: Vec<_> = free
                    .filter(|member| !matches!(role, Role::OfClass(class) if member.career.class != *class))
                    .collect();
                dice.pick(&fitting)
                    .map(|member| CastMember { name: member.name.to_string(), part: Part::Character(member.id()) })
            }
            Role::Local => {
                let home = nearest(&|at| map.is_settled(at, scenario) && scenario.region.people.contains_key(&at))?;
                dice.pick(&scenario.region.people[&home]).map(|person| named(person.name.clone()))
            }
            Role::Stranger => Some(named(person_name(content, dice))),
            Role::Faction => factions::nearest_in_hearing(&self.factions, journey.at, scenario).map(|faction| {
                CastMember { name: scenario.faction(faction).name.clone(), part: Part::Faction(faction) }
            }),
            Role::Settlement => {
                nearest(&|at| map.is_settled(at, scenario) && !scenario.region.is_withheld(at)).map(place)
            }
            Role::Place => {
                let is_notable =
                    |at| scenario.sites(at).iter().any(|site| site.is_notable(content) && !site.is_hidden(content));
                nearest(&|at| is_notable(at) && !map.has_visited(at) && is_the_partys_own_business(at)).map(place)
            }
            Role::Lair => {
                let is_open =
                    |at| scenario.sites(at).iter().any(|site| site.lair.is_some() && !site.is_hidden(content));
                nearest(&|at| is_open(at) && lairs::is_occupied(scenario, map, at) && is_the_partys_own_business(at))
                    .map(place)
            }
            Role::Foes => foes.map(|foes| CastMember {
                name: content.creatures[&foes.creature].called_as_a_group(foes.count),
                part: Part::Foes(foes.clone()),
            }),
        }
    }

    /// Gives nothing if any role cannot be filled. A character from an earlier cast must still be able.
    pub fn cast(&self, scene: &Scene, earlier: &Cast, foes: Option<&Foes>, mut dice: Dice) -> Option<Cast> {
        let TravelContext { scenario, map, journey, .. } = self.travel.context();
        let is_still_there = |member: &&CastMember| match member.part {
            Part::Character(who) => {
                self.adventurers.iter().any(|able| able.id() == who && able.is_able() && **able.name == *member.name)
            }
            _ => true,
        };
        let mut cast = Cast::default();
        for (name, role) in &scene.roles {
            let member = match earlier.0.get(name) {
                Some(member) => Some(member).filter(is_still_there)?.clone(),
                None => self.cast_one(role, &cast, foes, &mut dice)?,
            };
            cast.0.insert(name.clone(), member);
        }
        let here = map
            .outposts
            .get(&journey.at)
            .map_or_else(|| scenario.name(journey.at).unwrap_or("this place").into(), |outpost| outpost.place.clone());
        let threat = scenario.region.threat.as_ref().map_or("whatever troubles the country", |threat| &threat.name);
        let count = cast.foes().map(|foes| ("count".into(), named(foes.count.to_string())));
        cast.0.extend([("here".into(), named(here)), ("threat".into(), named(threat.into()))].into_iter().chain(count));
        Some(cast)
    }
}
