//! What is coming for a player's friends, and who can still get there.

use std::collections::BTreeMap;

use crate::app::engine::slice_loader::SliceLoader;
use crate::app::view::Reader;
use crate::app::view::rankings::Row;
use crate::app::{Names, Result};
use crate::rules::groups::help;
use crate::rules::values::coordinates::Area;
use crate::rules::war::launch::Launch;
use crate::rules::war::sight::Watch;
use crate::rules::{PlanetNumber, Refusal, Tick, WorldSlice};
use crate::store;

#[derive(Default)]
pub struct DefenceBoard {
    /// The player's own planet first, and then by when they are hit.
    pub watches: Vec<Watch>,
    /// For each host and tick of landing.
    pub calls: BTreeMap<(PlanetNumber, Tick), Call>,
    /// Every host and helper.
    pub planets: BTreeMap<PlanetNumber, Row>,
}

pub struct Call {
    /// The player's other friends who have a free fleet and ships that can arrive, each with the tick
    /// before which all of those must be sent. What they have at home stays their secret.
    pub helpers: Vec<(PlanetNumber, Tick)>,
    /// What the player would send.
    pub own: std::result::Result<Launch, Refusal>,
}

impl<'a> Reader<'a> {
    /// The fleets that are bound for the player and for their friends.
    pub fn watch(&mut self) -> Result<Vec<Watch>> {
        let Some(own) = self.own_planet() else { return Ok(Vec::new()) };
        Ok(self.friends_and_visitors()?.watch(own))
    }

    /// Of the planets that the fleets come from.
    pub fn names_in_sight(&mut self, watches: &[Watch]) -> Result<Names> {
        self.names_at(watches.iter().flat_map(|watch| &watch.fleets).map(|fleet| fleet.from))
    }

    pub fn defence_board(&mut self) -> Result<DefenceBoard> {
        let Some(own) = self.own_planet() else { return Ok(DefenceBoard::default()) };
        let slice = self.friends_and_visitors()?;
        let (now, rules, mut watches) = (slice.context.moment, slice.rules, slice.watch(own));
        watches.sort_by_key(|watch| {
            (
                watch.host != own.number,
                watch.threats.first().map_or(Tick::MAX, |threat| threat.tick),
            )
        });
        let (mut calls, mut named) = (BTreeMap::new(), Vec::new());
        for (watch, host) in
            watches.iter().filter_map(|watch| Some((watch, slice.get(watch.host)?)))
        {
            named.push(host.number);
            for lands in watch.threats.iter().map(|threat| threat.tick) {
                let others = slice
                    .planets()
                    .filter(|planet| planet.number != own.number && planet.is_friend_of(own));
                let helpers: Vec<_> = others
                    .filter_map(|helper| {
                        let launch = help::plan(helper, host, lands, now, rules).ok()?;
                        Some((helper.number, launch.at_tick.unwrap_or(now.tick_at_or_after())))
                    })
                    .collect();
                named.extend(helpers.iter().map(|(helper, _)| helper));
                calls.insert(
                    (host.number, lands),
                    Call { helpers, own: help::plan(own, host, lands, now, rules) },
                );
            }
        }
        let planets = self.rows(&named)?.into_iter().map(|row| (row.profile.planet, row)).collect();
        Ok(DefenceBoard { watches, calls, planets })
    }

    /// The planets of the player's galaxy and alliance, their own among them.
    pub(in crate::app) fn friends(&mut self) -> Result<WorldSlice<'a>> {
        let (id, mut slice) = (self.view.round.id, self.slice());
        let Some(own) = self.own_planet() else { return Ok(slice) };
        let mut friends =
            store::planets::in_area(self.connection, id, Area::galaxy_of(own.coordinates))?;
        if own.ties.alliance.is_some() {
            friends.extend(self.own_alliance()?.planets());
        }
        SliceLoader::new(self.connection, id, &mut slice).load(friends)?;
        Ok(slice)
    }

    fn friends_and_visitors(&mut self) -> Result<WorldSlice<'a>> {
        let mut slice = self.friends()?;
        let friends = slice.planets().map(|planet| planet.number).collect();
        SliceLoader::new(self.connection, self.view.round.id, &mut slice)
            .load_with_visitors(friends)?;
        Ok(slice)
    }
}
