//! Finding a site: its experience, its lair or its way down, and what it has to give.

use bevy::ecs::prelude::*;

use crate::{
    content::ClassSkill,
    game::{
        model::{
            CharacterStep, EncounterEvent, Feat, GmTable, ItemStep, PartyMap, Scenario, SiteKnowledge, Steps,
            StoryStep, WildernessEvent, WildernessStep, XpSource,
        },
        rules::{
            common::{
                actor_queries::AdventurerData, class_skills, dice_roller::DiceRoller, event_log::EventLog,
                roster::Roster,
            },
            country::lairs,
            items::treasure,
        },
    },
    region::SiteRef,
};

pub fn discover(
    In(found): In<SiteRef>,
    adventurers: Query<AdventurerData>,
    (scenario, mut table): (Res<Scenario>, Option<ResMut<GmTable>>),
    mut map: ResMut<PartyMap>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some(site) = scenario.site(&found) else { return };
    let content = &scenario.content;
    let at = found.0;
    let is_hidden = site.is_hidden(content);
    // A hidden site has the hex's name only if nothing in the open has had it.
    let key = scenario.key(at).filter(|key| !is_hidden || key.name_seen_on_entry(content).is_none());
    let name = site.name.as_ref().or(key.and_then(|key| key.name.as_ref())).cloned();
    // At the table the players' journal has the words that the GM reads out.
    let text = if table.is_some() {
        scenario.key(at).and_then(|key| key.words_for(at, site, content))
    } else {
        site.text.clone()
    };
    if let Some((table, text)) = table.as_mut().zip(text.as_deref()) {
        table.record.read_out.insert(found.clone(), text.into());
    }
    events.push(WildernessEvent::SiteFound { kind: site.kind.clone(), name, text });
    let is_cleared = GmTable::has_cleared(table.as_deref(), &found);
    map.sites.insert(found, if is_cleared { SiteKnowledge::Cleared } else { SiteKnowledge::Found });

    let is_home = at == scenario.region.start && !is_hidden;
    let is_notable = site.is_notable(content) && !is_home;
    let feats = [is_notable.then_some(Feat::Place), is_hidden.then_some(Feat::Secret)];
    steps.push_all_next(feats.into_iter().flatten().map(|feat| CharacterStep::Earn(XpSource::Feat(feat))));
    let readers = || class_skills::group_check(&Roster::of(&adventurers), ClassSkill::ReadLanguages, content);
    if is_notable && dice.second_chance(ClassSkill::ReadLanguages, &readers()) {
        steps.push_next(StoryStep::OverhearRumour);
    }
    if site.dungeon.is_some() {
        events.push(WildernessEvent::WayDown);
    }
    if let Some(creature) = site.lair.as_ref().filter(|_| !is_cleared) {
        let dwellers = lairs::dwellers_in_words(&scenario, at, site).unwrap_or_default();
        events.push(WildernessEvent::LairFound { creature: creature.clone(), dwellers });
        if content.creatures[creature].is_too_strong(scenario.band(at).lair, &content.rules) {
            events.push(EncounterEvent::Warned);
        }
    } else {
        let boons = content.features[&site.kind].boons.iter().filter(|_| !is_home || scenario.region.leads.is_empty());
        let loot = treasure::written_for_site(&scenario, at, site);
        steps.push_next(ItemStep::TakeLoot(loot)).then_all(boons.copied().map(WildernessStep::GainBoon));
    }
}
