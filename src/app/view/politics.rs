//! What a player is told of the bots.

use super::Reader;
use super::news::Selection;
use crate::app::engine::slice_loader::SliceLoader;
use crate::app::{Bot, NewsItem, Regard, Result, bots};
use crate::bots::Profile;
use crate::rules::politics::Request;
use crate::rules::{Action, Coordinates, Event, PlanetNumber, Tick, WorldSlice};
use crate::store;

pub struct BotPage {
    pub bot: Bot,
    /// For the visitor, under a ruleset with politics.
    pub regard: Option<Regard>,
}

impl Reader<'_> {
    /// Unless a person plays that planet.
    pub fn bot(&mut self, number: PlanetNumber) -> Result<Option<BotPage>> {
        let (id, rules, context) = (self.view.round.id, &self.view.rules, self.view.context());
        let Some(bot) = bots::find(self.connection, id, number)? else { return Ok(None) };
        let Some(own) = self.own_planet().filter(|_| rules.politics.is_on()) else {
            return Ok(Some(BotPage { bot, regard: None }));
        };
        let census = store::rankings::census::load(self.connection, id)?;
        let planet = store::planets::find(self.connection, id, number, rules)?;
        let regard = |planet| {
            Regard::of(bot.personality, &planet, &Profile::of(own, 0, 0), &census, context, rules)
        };
        Ok(Some(BotPage { bot, regard: planet.map(regard) }))
    }

    /// Whether a request to the visitor's friends would reach any bot.
    pub fn has_bots_to_ask(&mut self, request: Request) -> Result<bool> {
        let (round, rules) = (&self.view.round, &self.view.rules);
        let Some(own) =
            self.own_planet().filter(|_| rules.politics.is_on() && round.about.bots > 0)
        else {
            return Ok(false);
        };
        let mut slice = WorldSlice::new(rules, self.view.context());
        SliceLoader::new(self.connection, round.id, &mut slice)
            .load_for(own, &Action::Ask { to: None, request })?;
        Ok(!slice.bots_asked(own, None, request).is_empty())
    }

    /// From the journal entry `up_to` backwards.
    pub fn letters(&mut self, up_to: i64, count: i64) -> Result<Vec<NewsItem>> {
        let selection = Selection { with_word: Some("letter"), ..Selection::up_to(up_to, count) };
        self.selected_news(&selection, |event| matches!(event, Event::Letter { .. }))
    }

    /// The visitor's, each with the bot's place and the tick at which it ends.
    pub fn truces(&mut self) -> Result<Vec<(Coordinates, Tick)>> {
        let (round, rules) = (&self.view.round, &self.view.rules);
        let Some(own) = self.own_planet() else { return Ok(Vec::new()) };
        let numbers: Vec<_> = own.ties.memory.truces.iter().map(|truce| truce.with).collect();
        let bots = store::planets::load(self.connection, round.id, &numbers, rules)?.into_iter();
        let until = |number| own.ties.memory.truce_until(number, round.world.tick());
        Ok(bots.filter_map(|bot| Some((bot.coordinates, until(bot.number)?))).collect())
    }
}
