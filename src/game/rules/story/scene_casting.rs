//! Filling a scene's roles from the party, the people, the factions and the places round about.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::scene_conditions::Circumstances;
use crate::{
    content::{Id, Quality, Role, Scene, SceneCondition, TieKind, Trigger},
    dice::Dice,
    game::{
        model::{
            Cast, CastMember, Company, Factions, Foes, Occasion, Part, Persona, QuestProgress, Rivals, Scenes,
            StoryState, Supplies, ThreatState,
        },
        rules::{
            common::{actor_queries::AdventurerData, roster::Roster},
            country::{factions, lairs},
            wilderness::travel_context::{Travel, TravelContext},
        },
    },
    region::{HexNumber, Site},
    worldgen::person_name,
};

/// A place in a role is within so many hexes.
const CAST_WITHIN: u32 = 6;
/// A place some way off is so many steps away, and is one of the nearest few.
const SOME_WAY_OFF: std::ops::RangeInclusive<u32> = 3..=9;
const NEAREST_FEW: usize = 4;
const DAYS_AS_A_NEWCOMER: u32 = 14;
const DAYS_OF_A_PATRONS_PATIENCE: u32 = 21;

#[derive(SystemParam)]
pub struct Casting<'w, 's> {
    travel: Travel<'w>,
    scenes: Res<'w, Scenes>,
    threat: Res<'w, ThreatState>,
    factions: Res<'w, Factions>,
    company: Res<'w, Company>,
    supplies: Res<'w, Supplies>,
    story: Res<'w, StoryState>,
    adventurers: Query<'w, 's, AdventurerData>,
}

/// What a scene is cast for.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub scene: &'a Scene,
    pub title: &'a str,
    pub want: Option<&'a Id<Quality>>,
    pub earlier: &'a Cast,
    pub foes: Option<&'a Foes>,
}

/// Someone for a role, and anything earlier that they bring to the scene.
type Casted = (CastMember, Option<Occasion>);

fn named(name: impl Into<String>) -> CastMember {
    CastMember::new(name, Part::Named)
}

fn as_cast(person: &Persona, part: Part) -> CastMember {
    CastMember { pronouns: Some(person.pronouns), ..CastMember::new(&*person.name, part) }
}

impl Casting<'_, '_> {
    pub fn circumstances(&self) -> Circumstances<'_> {
        Circumstances {
            travel: self.travel.context(),
            scenes: &self.scenes,
            threat: &self.threat,
            company: &self.company,
            supplies: &self.supplies,
        }
    }

    /// A retainer is cast only when no character will do.
    fn cast_character(&self, role: &Role, brief: Brief, cast: &Cast, dice: &mut Dice) -> Option<Casted> {
        let company = &*self.company;
        let today = self.travel.context().clock.day();
        let party = Roster::of(&self.adventurers);
        let tie_for = |person: &Persona, other: &Persona, kind| {
            company
                .tie(person.id, other.id)
                .filter(|tie| tie.kind == kind && (kind != TieKind::Debt || tie.between[0] == person.id))
        };
        // One to whom another role is tied must have such a tie.
        let can_anchor = |person: &Persona| {
            brief.scene.roles.values().all(|other| match other {
                Role::Tied(anchor, kind)
                    if brief.scene.roles.get(anchor).is_some_and(|own| std::ptr::eq(own, role)) =>
                {
                    company.present().any(|partner| tie_for(partner, person, *kind).is_some())
                }
                _ => true,
            })
        };
        let free =
            party.able_party().filter(|member| cast.0.values().all(|other| other.part != Part::Character(member.id())));
        let fitting = free.filter_map(|member| {
            let person = company.seated(member.id()).filter(|person| can_anchor(person))?;
            let mut cast_member = as_cast(person, Part::Character(member.id()));
            let since = match role {
                Role::OfClass(class) if member.career.class != *class => return None,
                Role::Hurt if !member.health.is_hurt() => return None,
                Role::Retainer if !member.id().is_retainer() => return None,
                Role::Wanter if person.want.as_ref() != brief.want => return None,
                Role::Newcomer
                    if person.was_a_retainer
                        || person.joined_on == 1
                        || person.joined_on.saturating_add(DAYS_AS_A_NEWCOMER) < today =>
                {
                    return None;
                }
                Role::With(any) => person.mark(person.one_of(any)?).map(|mark| {
                    cast_member.about.clone_from(&mark.about);
                    mark.since.clone()
                }),
                Role::Tied(anchor, kind) => {
                    Some(tie_for(person, company.seated(cast.character(anchor)?)?, *kind)?.since.clone())
                }
                _ => None,
            };
            Some((member.id().is_retainer(), (cast_member, since)))
        });
        let (retainers, characters): (Vec<_>, Vec<_>) = fitting.partition(|&(is_a_retainer, _)| is_a_retainer);
        dice.pick(if characters.is_empty() { &retainers } else { &characters }).map(|(_, casted)| casted.clone())
    }

    fn cast_other_person(&self, role: &Role, dice: &mut Dice) -> Option<Casted> {
        let TravelContext { scenario, content, map, journey, clock, .. } = self.travel.context();
        let person = |name: &str| CastMember { pronouns: Some(content.pronouns_for(name)), ..named(name) };
        Some(match role {
            Role::Fallen => {
                let (dead, death) = self.company.last_to_die().filter(|(_, death)| death.day > 0)?;
                (
                    as_cast(dead, Part::Fallen(dead.id)),
                    Some(Occasion { what: format!("the death of {}", dead.name), day: death.day }),
                )
            }
            Role::RivalLeader => (person(&self.company.rivals.as_ref()?.captain), None),
            Role::Patron => {
                let waiting = self.story.quests.iter().filter(|quest| quest.progress == QuestProgress::Taken);
                let late = waiting.filter_map(|quest| {
                    Some((
                        quest,
                        quest.taken_on.filter(|&day| day.saturating_add(DAYS_OF_A_PATRONS_PATIENCE) < clock.day())?,
                    ))
                });
                let &(quest, day) = dice.pick(&late.collect::<Vec<_>>())?;
                (person(&quest.patron), Some(Occasion { what: format!("an errand for {}", quest.patron), day }))
            }
            Role::Veteran => {
                let (name, pronouns) = dice
                    .pick(&self.company.legacy.veterans)
                    .filter(|(name, _)| self.company.people.iter().all(|own| *own.name != **name))?;
                (CastMember { pronouns: Some(*pronouns), ..named(name) }, None)
            }
            Role::Local => {
                let mut near = scenario.layout().within(journey.at, CAST_WITHIN);
                let home = near.find(|&at| map.is_settled(at, scenario) && scenario.region.people.contains_key(&at))?;
                (person(&dice.pick(&scenario.region.people[&home])?.name), None)
            }
            _ => (person(&self.company.new_name(|| person_name(content, dice))), None),
        })
    }

    fn cast_place(&self, role: &Role, cast: &Cast, dice: &mut Dice) -> Option<HexNumber> {
        let TravelContext { scenario, content, map, journey, .. } = self.travel.context();
        let is_uncast = |at| cast.0.values().all(|other| other.part != Part::Place(at));
        let nearest = |fits: &dyn Fn(HexNumber) -> bool| {
            scenario.layout().within(journey.at, CAST_WITHIN).find(|&at| fits(at) && is_uncast(at))
        };
        let mut some_way_off = |fits: &dyn Fn(HexNumber) -> bool| {
            let country =
                scenario.region.walk(journey.at, *SOME_WAY_OFF.end(), journey.boat.is_some(), content).into_iter();
            let fitting = country.filter(|&(at, steps)| SOME_WAY_OFF.contains(&steps) && fits(at) && is_uncast(at));
            dice.pick(&fitting.take(NEAREST_FEW).collect::<Vec<_>>()).map(|&(at, _)| at)
        };
        let is_free = |at| !scenario.is_on_the_threats_trail(at) && !scenario.region.is_withheld(at);
        let is_open_town = |at| map.is_settled(at, scenario) && !scenario.region.is_withheld(at);
        let has_site = |at, fits: &dyn Fn(&Site) -> bool| {
            scenario.sites(at).iter().any(|site| fits(site) && !site.is_hidden(content))
        };
        let is_notable = |at| has_site(at, &|site| site.is_notable(content)) && is_free(at);
        match role {
            Role::Here => Some(journey.at).filter(|&at| map.is_settled(at, scenario)),
            Role::Settlement => nearest(&is_open_town),
            Role::OtherTown => some_way_off(&is_open_town),
            Role::FarPlace => some_way_off(&|at| {
                is_notable(at)
                    && scenario.sites(at).iter().all(|site| site.dungeon.is_none())
                    && self.scenes.sequels.iter().all(|sequel| sequel.place(content) != Some(at))
                    && !scenario.is_described(at)
                    && !scenario.is_settled(at)
                    && !lairs::is_occupied(scenario, map, at)
            }),
            Role::Lair => nearest(&|at| {
                has_site(at, &|site| site.lair.is_some()) && lairs::is_occupied(scenario, map, at) && is_free(at)
            }),
            _ => nearest(&|at| is_notable(at) && !map.has_visited(at)),
        }
    }

    fn cast_one(&self, role: &Role, brief: Brief, cast: &Cast, dice: &mut Dice) -> Option<Casted> {
        let TravelContext { scenario, content, journey, .. } = self.travel.context();
        let member = match role {
            _ if role.is_a_character() => return self.cast_character(role, brief, cast, dice),
            _ if role.is_a_person() => return self.cast_other_person(role, dice),
            Role::Faction => {
                let faction = factions::nearest_in_hearing(&self.factions, journey.at, scenario)?;
                CastMember::new(&scenario.faction(faction).name, Part::Faction(faction))
            }
            Role::Foes => {
                let foes = brief.foes?;
                CastMember::new(
                    content.creatures[&foes.creature].called_as_a_group(foes.count),
                    Part::Foes(foes.clone()),
                )
            }
            _ => self
                .cast_place(role, cast, dice)
                .map(|at| CastMember::new(scenario.called_vaguely(at), Part::Place(at)))?,
        };
        Some((member, None))
    }

    /// A later scene with the threat or the rivals follows from the last one with them.
    fn last_meeting(&self, scene: &Scene) -> Option<Occasion> {
        let with = scene.when.iter().find_map(|condition| match condition {
            SceneCondition::Felt(1..) => Some(Trigger::Villain),
            _ => None,
        });
        let with = with.or(scene.roles.values().any(|role| *role == Role::RivalLeader).then_some(Trigger::Rivals))?;
        let content = self.travel.context().content;
        let earlier = self.scenes.last_opened.iter().map(|(id, &day)| (&content.happenings[id], day));
        let (last, day) = earlier.filter(|(happening, _)| happening.on == with).max_by_key(|&(_, day)| day)?;
        Some(Occasion { what: format!("“{}”", last.title), day })
    }

    /// Gives nothing if any role cannot be filled. A character from an earlier cast must still be able.
    pub fn cast(&self, brief: Brief, mut dice: Dice) -> Option<Cast> {
        let now = self.circumstances();
        let TravelContext { scenario, map, journey, clock, .. } = now.travel;
        let is_still_there = |member: &&CastMember| match member.part {
            Part::Character(who) => {
                self.adventurers.iter().any(|able| able.id() == who && able.is_able() && **able.name == *member.name)
            }
            _ => true,
        };
        // Those who are kept come first, then the hardest to find, and places last because they cost the most to find.
        let mut roles: Vec<_> = brief.scene.roles.iter().collect();
        let is_an_anchor = |name: &String| {
            brief.scene.roles.values().any(|role| matches!(role, Role::Tied(anchor, _) if anchor == name))
        };
        roles.sort_by_key(|&(name, role)| {
            (!brief.earlier.0.contains_key(name), role.is_a_place(), !is_an_anchor(name), *role == Role::Character)
        });
        let mut cast = Cast::default();
        let mut follows = brief.earlier.0.get(Cast::OCCASION).map(|earlier| earlier.name.clone());
        for (name, role) in roles {
            let (member, since) = match brief.earlier.0.get(name) {
                Some(member) => (Some(member).filter(is_still_there)?.clone(), None),
                None => self.cast_one(role, brief, &cast, &mut dice)?,
            };
            follows = follows.or(since.map(|since| since.to_string()));
            cast.0.insert(name.clone(), member);
        }
        let mut recalled = brief.scene.when.iter().filter_map(|condition| {
            if let &SceneCondition::Lately(recent) = condition { now.lately(recent) } else { None }
        });
        let follows = follows.or_else(|| {
            recalled.next().cloned().or_else(|| self.last_meeting(brief.scene)).map(|since| since.to_string())
        });
        let here = map
            .outposts
            .get(&journey.at)
            .map_or(scenario.name(journey.at).unwrap_or("this place"), |outpost| &outpost.place);
        let threat = scenario.region.threat.as_ref().map_or("whatever troubles the country", |threat| &threat.name);
        let slots = [
            ("here", Some(here.to_owned())),
            ("threat", Some(threat.to_owned())),
            ("count", cast.foes().map(|foes| foes.count.to_string())),
            ("rivals", self.company.rivals.as_ref().map(Rivals::name)),
            (Cast::OCCASION, Some(Occasion { what: format!("“{}”", brief.title), day: clock.day() }.to_string())),
            (Cast::FOLLOWS, follows),
        ];
        cast.0.extend(slots.into_iter().filter_map(|(slot, text)| Some((slot.to_owned(), named(text?)))));
        Some(cast)
    }
}
