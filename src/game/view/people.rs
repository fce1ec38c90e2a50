//! Who the characters are, where the dead lie, and where the rival company is.

use super::party_view::View;
use crate::{
    content::{Fortune, Happening, Id},
    game::model::{ActorId, Persona},
    region::HexNumber,
};

impl<'a> View<'a> {
    pub fn persona(&self, who: ActorId) -> Option<&'a Persona> {
        self.state.company.seated(who)
    }

    /// Gives everyone who has been of the party, in the order in which they joined.
    pub fn whole_company(&self) -> &'a [Persona] {
        &self.state.company.people
    }

    pub fn company_name(&self) -> String {
        self.whole_company().first().map_or("The company".into(), |founder| format!("{}'s company", founder.name))
    }

    pub fn cairns(&self) -> impl Iterator<Item = (HexNumber, &'a Persona)> + use<'a> {
        self.state.company.cairns()
    }

    pub fn route_so_far(&self) -> &'a [HexNumber] {
        &self.state.company.route
    }

    /// Word of them travels, so the party knows where they are on any part of its map.
    pub fn rivals_on_the_map(&self) -> Option<(HexNumber, String)> {
        let rivals = self.state.company.rivals.as_ref()?;
        self.state.map.hex(rivals.at).map(|_| (rivals.at, rivals.name()))
    }

    pub fn fortunes(&self) -> impl Iterator<Item = (HexNumber, Fortune, &'a str)> + use<'a> {
        self.state.map.fortunes.iter().map(|(&at, (fortune, text))| (at, *fortune, text.as_str()))
    }

    pub fn scenes_seen(&self) -> impl Iterator<Item = &'a Id<Happening>> + use<'a> {
        self.state.scenes.last_opened.keys()
    }
}
