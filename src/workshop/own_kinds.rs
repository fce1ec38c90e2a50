//! Adding and removing the region's own terrains and kinds of site.

use super::Draft;
use crate::content::{Feature, Id, MOST_OWN_KINDS, OwnSite, OwnTerrain, SiteSort, Terrain};

fn free_id<T>(is_taken: impl Fn(&Id<T>) -> bool) -> Option<Id<T>> {
    (1..=MOST_OWN_KINDS).map(|number| Id::from(format!("own-{number}").as_str())).find(|id| !is_taken(id))
}

impl Draft {
    pub fn add_own_terrain(&mut self) -> Option<Id<Terrain>> {
        let id = free_id(|id| self.content().terrains.contains_key(id))?;
        let like = self.base().rules.finds.plain_land.clone();
        let Terrain { miles, colour, .. } = self.base().terrains[&like];
        let own = OwnTerrain { name: "new terrain".into(), like, miles, colour, picture: None };
        self.edit_except_keys("adding a terrain", |region| _ = region.own_kinds.terrains.insert(id.clone(), own));
        Some(id)
    }

    pub fn add_own_site(&mut self) -> Option<Id<Feature>> {
        let id = free_id(|id| self.content().features.contains_key(id))?;
        let own = OwnSite { name: "new site".into(), sort: SiteSort::Place, picture: None };
        self.edit_except_keys("adding a kind of site", |region| _ = region.own_kinds.sites.insert(id.clone(), own));
        Some(id)
    }

    /// Its hexes take the terrain that it was like.
    pub fn remove_own_terrain(&mut self, id: &Id<Terrain>) {
        self.edit_except_keys("removing a terrain", |region| {
            let Some(own) = region.own_kinds.terrains.remove(id) else { return };
            let hexes: Vec<_> = region.ground.hexes().filter(|hex| hex.1 == id).map(|hex| hex.0).collect();
            hexes.into_iter().for_each(|at| _ = region.ground.set(at, &own.like));
            region.ground = region.ground.only(|_| true);
            region.procedure.forget(id);
            let lists = region.tables.iter_mut().map(|table| &mut table.terrains);
            lists
                .chain(region.creatures.values_mut().map(|own| &mut own.terrains))
                .for_each(|list| list.retain(|each| each != id));
        });
    }

    pub fn remove_own_site(&mut self, id: &Id<Feature>) {
        self.edit("removing a kind of site", |region| {
            region.own_kinds.sites.remove(id);
            region.keys.values_mut().for_each(|key| key.sites.retain(|site| site.kind != *id));
        });
    }
}
