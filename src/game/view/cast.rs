//! Who and what can be seen, for the pictures of scenes and meetings.

use super::{actors::KnownActor, party_view::View};
use crate::{content::StoryEffect, game::model::Sequel};
use crate::{
    content::{Creature, Feature, Id, Item, Leader, Pronouns, Trigger},
    game::{
        model::{ActorId, EquipSlot, Part, SceneSource, ThreatForm},
        rules::country::{last_fight, outposts},
    },
    region::{HexNumber, Person},
};

#[derive(Default)]
pub struct SceneCast<'a> {
    pub occasion: Option<Trigger>,
    /// The scene is this kind of site's own.
    pub site: Option<&'a Id<Feature>>,
    pub characters: Vec<ActorId>,
    pub others: Vec<(&'a str, Pronouns)>,
    pub creatures: Vec<(&'a Id<Creature>, u8)>,
}

impl<'a> View<'a> {
    pub fn scene_cast(&self) -> Option<SceneCast<'a>> {
        let source = self.scene_source()?;
        let mut cast = SceneCast::default();
        match &source {
            SceneSource::Happening(id) => cast.occasion = Some(self.content().happenings[id].on),
            SceneSource::Site(site, _) => cast.site = self.state.scenario.site(site).map(|site| &site.kind),
            SceneSource::Chamber(_) => {}
        }
        for member in self.state.scenes.cast_of(&source).0.values() {
            match (&member.part, member.pronouns) {
                (&Part::Character(who), _) => cast.characters.push(who),
                (Part::Foes(foes), _) => cast.creatures.push((&foes.creature, foes.count)),
                (Part::Named, Some(pronouns)) => cast.others.push((&member.name, pronouns)),
                _ => {}
            }
        }
        Some(cast)
    }

    /// Gives the threat itself, once it has made itself felt.
    pub fn villain(&self) -> Option<&'a Id<Leader>> {
        let state = self.threat_state();
        last_fight::villain(self.state.scenario)
            .filter(|_| state.form == ThreatForm::Web && (state.times_felt > 0 || state.is_ended))
    }

    /// Gives the people of the settlement that the party is in, whom anyone would see about the place.
    pub fn townsfolk(&self) -> &'a [Person] {
        self.state.scenario.region.people.get(&self.at()).filter(|_| self.is_in_town()).map_or(&[], Vec::as_slice)
    }

    /// Gives the title of a trouble that this settlement still has, and the days before it does its harm.
    pub fn trouble_here(&self) -> Option<(&'a str, u32)> {
        let is_about_here =
            |sequel: &&Sequel| sequel.cast.0.values().any(|member| member.part == Part::Place(self.at()));
        self.state.scenes.sequels.iter().filter(is_about_here).find_map(|sequel| {
            let leads_to_it =
                |effect: &StoryEffect| matches!(effect, StoryEffect::Sequel(id, _) if *id == sequel.scene);
            let mut troubles = self.content().happenings.values().filter(|happening| happening.on == Trigger::Trouble);
            let trouble = troubles.find(|trouble| trouble.scene.begins.iter().any(leads_to_it))?;
            Some((trouble.title.as_str(), sequel.from_day.saturating_sub(self.clock().day())))
        })
    }

    /// The threat's creatures come to this hex from an outpost.
    pub fn is_haunted(&self, at: HexNumber) -> bool {
        outposts::haunting(at, self.state.map, self.state.scenario).is_some()
    }

    /// Gives the icon of what is worn or wielded, which shows what sort of thing it is and no more.
    pub fn icon_worn(&self, actor: &KnownActor<'a>, slot: EquipSlot) -> Option<&'a str> {
        actor.worn(slot).map(|item| -> &Item { item.data(self.content()) }).map(|item| &*item.icon)
    }
}
