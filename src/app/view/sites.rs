//! Sites, contracts and what else goes by the census.

use super::Reader;
use super::rankings::Row;
use crate::app::Result;
use crate::app::engine::slice_loader::SliceLoader;
use crate::rules::groups::{Alliance, GroupRefusal};
use crate::rules::market::contract::Contract;
use crate::rules::planets::prospecting::Boost;
use crate::rules::rankings::census::Census;
use crate::rules::sites::Site;
use crate::rules::sites::holding::Garrison;
use crate::rules::{Action, Planet, Refusal, Tick, WorldSlice};

pub struct SiteState {
    pub site: Site,
    pub garrison: Garrison,
    pub holders: Vec<Row>,
    /// In points a tick, for whoever wins its next battle at today's par.
    pub pay: i64,
    /// Unless the round ends before.
    pub next_battle: Option<Tick>,
}

impl<'a> Reader<'a> {
    pub fn census(&mut self) -> Result<Census> {
        Ok(self.slice_with_census()?.census)
    }

    /// The strongholds and the centre of a cluster. The fleets that are on their way stay secret.
    pub fn sites(&mut self, cluster: i64) -> Result<Vec<SiteState>> {
        let mut slice = self.slice_with_census()?;
        SliceLoader::new(self.connection, self.view.round.id, &mut slice)
            .load_for_sites([cluster])?;
        let (mut garrisons, world) = (slice.garrisons(), self.view.round.world);
        let all: Vec<_> =
            garrisons.values().flat_map(|garrison| &garrison.holders).copied().collect();
        let rows = if all.is_empty() { Vec::new() } else { self.rows(&all)? };
        let state = |site: Site| {
            let garrison = garrisons.remove(&site).unwrap_or_default();
            let holders = rows.iter().filter(|row| garrison.holders.contains(&row.profile.planet));
            let pay = site.pay(&slice.census, slice.context, slice.rules);
            let next_battle =
                Some(site.battle_from(world.tick() + 1, world.last_tick, slice.rules))
                    .filter(|tick| *tick < world.horizon());
            SiteState { site, holders: holders.cloned().collect(), garrison, pay, next_battle }
        };
        Ok(Site::all_in(cluster, slice.context, slice.rules).into_iter().map(state).collect())
    }

    /// Those that are open to the visitor.
    pub fn contracts(&mut self) -> Result<Vec<Contract>> {
        let Some(own) = self.own_planet() else { return Ok(Vec::new()) };
        Ok(self.slice_with_census()?.open_contracts(own.coordinates.cluster))
    }

    pub fn boost(&mut self) -> Result<Boost> {
        let Some(own) = self.own_planet() else { return Ok(Boost::default()) };
        Ok(self.slice_with_census()?.boost(own))
    }

    /// What would become of the visitor's planet if they founded it anew.
    pub fn refounded(&mut self) -> Result<Option<std::result::Result<Planet, Refusal>>> {
        let (Some(own), mut slice) = (self.own_planet(), self.slice()) else { return Ok(None) };
        SliceLoader::new(self.connection, self.view.round.id, &mut slice)
            .load_for(own, &Action::Refound)?;
        Ok(Some(slice.refounded(own)))
    }

    /// What an alliance lacks in sites or contributors for a stage of its wonder.
    pub fn backing(&mut self, alliance: &Alliance, stage: i64) -> Result<Option<GroupRefusal>> {
        let mut slice = self.slice_with_census()?;
        SliceLoader::new(self.connection, self.view.round.id, &mut slice)
            .load(alliance.planets().collect())?;
        Ok(slice.check_backing(alliance, stage).err())
    }

    fn slice_with_census(&mut self) -> Result<WorldSlice<'a>> {
        let mut slice = self.slice();
        SliceLoader::new(self.connection, self.view.round.id, &mut slice).load_census()?;
        Ok(slice)
    }
}
