//! Attacks on the player, and those on friends who could use their help.

use super::{Desk, Task};
use crate::rules::planets::energy::Consumer;
use crate::rules::war::battle::{Engagement, Side};
use crate::rules::war::sight::{Leg, Watch};
use crate::rules::war::threat::Threat;
use crate::rules::{Action, Premise, Queue};

/// The defence board has the rest.
const MAX_FRIENDS: usize = 2;

impl<'a> Desk<'a, '_> {
    pub(super) fn threats(&self) -> Vec<Task<'a>> {
        let all = || {
            self.facts
                .board
                .watches
                .iter()
                .flat_map(|watch| watch.threats.iter().map(move |threat| (watch, threat)))
        };
        let own: Vec<_> = all()
            .filter(|(watch, _)| watch.host == self.planet.number)
            .map(|(watch, threat)| self.attack(watch, threat))
            .collect();
        // As a reserve does, the ships stay while their own home is attacked.
        if !own.is_empty() {
            return own;
        }
        let first_call = |watch: &Watch| {
            watch.threats.iter().find_map(|threat| self.call_for_help(watch, threat))
        };
        self.facts.board.watches.iter().filter_map(first_call).take(MAX_FRIENDS).collect()
    }

    fn attack(&self, watch: &Watch, threat: &Threat) -> Task<'a> {
        let (t, view) = (self.t, &self.page.view);
        let when = t.future_tick_at(threat.tick, &view.round);
        let mut task = Task::new(self.t, "defence", t.say("task-attack").with("when", when));
        for fleet in watch
            .fleets
            .iter()
            .filter(|fleet| fleet.is_hostile && fleet.leg == Leg::Lands(threat.tick))
        {
            let from = t.place(fleet.from, &self.facts.names);
            task.lines.push(
                t.say("task-attacker")
                    .with("from", from)
                    .with("ships", t.ships(&fleet.ships))
                    .worded(),
            );
        }
        task.lines.push(t.get(match (threat.does_attack_win, threat.dodging.is_empty()) {
            (true, true) => "task-attack-wins",
            (true, false) => "task-attack-dodged",
            (false, true) => "task-attack-fails",
            (false, false) => "task-attack-empty",
        }));
        if threat.does_attack_win {
            self.reinforce(&mut task, threat);
            if self.facts.has_bots {
                task.buttons.push(
                    self.button(t.get("request-defend"), "defend").with("lands", threat.tick),
                );
            }
        }
        let switch = Action::Switch { consumer: Consumer::Shields, on: true };
        if !self.planet.is_running(Consumer::Shields)
            && matches!(view.rehearse(&switch), Some(Ok(_)))
        {
            task.buttons.push(self.button(t.get("task-shields"), "shields"));
        }
        task.links.push(self.link("fleets", "task-details"));
        task
    }

    /// Names the cheapest ships that would turn the battle, and offers them if they can be there in time.
    fn reinforce(&self, task: &mut Task<'a>, threat: &Threat) {
        let (t, rules) = (self.t, &self.page.view.rules);
        let offer = |kind, count| {
            self.outlook
                .offer(Queue::Shipyard, rules.ship_key(kind), count)
                .ok()
                .filter(|offer| offer.obstacle.is_none())
        };
        let kinds = (0..rules.ships.len()).filter(|kind| offer(*kind, 1).is_some());
        let winner = |battle: &Engagement| {
            let fought = battle.fight(rules);
            let is_dodged =
                self.planet.standing_orders.dodges && battle.is_worth_dodging(&fought, rules);
            if is_dodged { battle.dodged(rules).fight(rules) } else { fought }.winner_of_raid(rules)
        };
        let Some((kind, count)) =
            threat.engagement.reinforcement(Side::Defenders, kinds, winner, rules)
        else {
            return;
        };
        let (key, is_yard_free) = (
            rules.ship_key(kind),
            self.planet.orders.iter().all(|order| order.queue != Queue::Shipyard),
        );
        let in_time = offer(kind, count).filter(|offer| {
            is_yard_free
                && self.planet.stocks.covers(offer.cost)
                && self.page.view.round.world.tick() + offer.ticks <= threat.tick
        });
        let ships = t.item_at(key, count);
        let Some(offer) = in_time else {
            task.lines.push(t.say("task-reinforce-hard").with("ships", ships).worded());
            return task.links.push(self.link("shipyard", "tab-shipyard"));
        };
        task.lines.push(
            t.say("task-reinforce")
                .with("ships", &ships)
                .with("cost", t.stocks(offer.cost))
                .worded(),
        );
        let order = self.button(t.say("offer-button").with("item", ships), "ships");
        task.buttons.push(
            order.with("item", key).with("count", count).drawn_for(Premise::Batches(0)).primary(),
        );
    }

    fn call_for_help(&self, watch: &Watch, threat: &Threat) -> Option<Task<'a>> {
        let (t, board, view) = (self.t, &self.facts.board, &self.page.view);
        let is_needed = threat.does_attack_win;
        let launch =
            board.calls.get(&(watch.host, threat.tick)).filter(|_| is_needed)?.own.as_ref().ok()?;
        let name = t.planet(&board.planets.get(&watch.host)?.profile);
        let mut task = Task::new(self.t, "defence", t.say("task-friend").with("name", name));
        task.lines.push(
            t.say("watch-falls").with("when", t.future_tick_at(threat.tick, &view.round)).worded(),
        );
        task.lines.push(
            t.say("task-help")
                .with("ships", t.manifest(&launch.ships))
                .with("count", view.rules.fleets.launch_turns)
                .worded(),
        );
        let send = self
            .button(t.get("task-help-button"), "help")
            .with("host", watch.at)
            .with("lands", threat.tick);
        task.buttons
            .push(send.with_ships(&launch.ships).drawn_for(Premise::Attack(true)).primary());
        task.links.push(self.link("defence", "task-details"));
        Some(task)
    }
}
