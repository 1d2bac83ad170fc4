//! Takes the steps on a real installation, and calls the auditor after every try at each.

use std::collections::BTreeMap;
use std::mem::discriminant;

use super::auditor::Auditor;
use super::coverage::Coverage;
use super::steps::{Faults, Order, PLAYERS, Step, has_sites};
use crate::app::accounts::receipt::Receipt;
use crate::app::engine::gate::{Control, Intent, Request};
use crate::app::input::name::Name;
use crate::app::journal::rewind::Origin;
use crate::app::rounds::NewRound;
use crate::app::ticks::cron::Schedule;
use crate::app::ticks::scheduler::Scheduler;
use crate::app::{
    self, AccountId, App, Error, FormKey, Refusal, RoundId, WallTime, WriteContext, contain_panic,
};
use crate::rules::fixture::SITES;
use crate::rules::fixture::place;
use crate::rules::groups::AllianceAction;
use crate::rules::planets::correction::Correction;
use crate::rules::values::dice::Seed;
use crate::rules::{Action, Command, Phase, Tick};
use crate::store::Scratch;
use crate::tests::stage::{Stage, application, at, round_with, submit_all};

/// A day or two before the clocks change in one of the zones.
const STARTS: [&str; 4] = [
    "2027-03-26T12:00:00Z",
    "2027-10-29T12:00:00Z",
    "2027-04-02T00:00:00Z",
    "2027-10-01T00:00:00Z",
];
const GOALS: &str = r#"[guide]
first_at_once = false
goals.dig = { name = "Dig", about = "Dig.", task = { order = "mine" }, reward = { ore = 300 } }
goals.look = { name = "Look", about = "Look.", task = { prospect = 3 }, reward = { alloy = 50 } }
[bots]"#;

pub struct Run {
    stage: Stage,
    id: RoundId,
    seed: u64,
    admin: AccountId,
    seats: Vec<AccountId>,
    auditor: Auditor,
    keys: u64,
    last_batch: Vec<(Order, WriteContext)>,
    /// By their forms' keys: the journal's number for each command that is still to be in it.
    acknowledged: BTreeMap<String, i64>,
    /// The journal's entries that people have caused.
    journalled: BTreeMap<i64, Command>,
    /// Just after each tick, unless somebody has left since, which no rewind undoes.
    digests: BTreeMap<Tick, String>,
    /// Off for a run of which only the digest is wanted.
    pub is_audited: bool,
    pub coverage: Coverage,
}

fn new_round(seed: u64, [ore, turns, shipyard]: [i64; 3]) -> NewRound {
    // Bots with a short memory make offers more often.
    let sites = SITES.replace("memory_ticks = 100", "memory_ticks = 8");
    let round = round_with(&[
        ("ore_income = 80", &format!("ore_income = {ore}")),
        ("turn_rate = 6", &format!("turn_rate = {turns}")),
        ("shipyard_speed = 100", &format!("shipyard_speed = {shipyard}")),
        ("\nhours = 0", ["\nhours = 0", "\nhours = 6"][usize::from(seed % 3 == 1)]),
        ("idle_ticks = 100000", "idle_ticks = 7"),
        ("least_ticks = 48", "least_ticks = 3"),
        ("[bots]", GOALS),
        ("[wonder]", &format!("{}[wonder]", if has_sites(seed) { &sites } else { "" })),
    ]);
    NewRound {
        seed: Some(Seed(seed)),
        bots: match seed % 4 {
            2 => 5,
            3 => 4,
            _ => 0,
        },
        // Bots found their alliances within the first eighth.
        ticks: if seed % 4 == 2 { 120 } else { round.ticks },
        catch_up: Some(6).filter(|_| seed % 5 != 4),
        schedule: Schedule::parse("0 * * * *", "Europe/Berlin").unwrap(),
        ..round
    }
}

impl Run {
    pub fn start(seed: u64, scratch: Scratch) -> Self {
        let stage = Stage::on(scratch);
        stage.clock.jump_to(at(STARTS[usize::try_from(seed / 2 % 4).unwrap()]));
        let id = stage.create(&new_round(seed, [80, 6, 100])).id;
        stage.wake();
        let (admin, auditor) =
            (stage.account("Admin"), Auditor::read(&stage, stage.game(id).round()));
        let seats = (0..PLAYERS).map(|seat| stage.account(&format!("Player {seat}"))).collect();
        let (keys, last_batch, acknowledged, journalled, digests, coverage) = Default::default();
        Self {
            stage,
            id,
            seed,
            admin,
            seats,
            auditor,
            keys,
            last_batch,
            acknowledged,
            journalled,
            digests,
            is_audited: true,
            coverage,
        }
    }

    pub fn take(&mut self, step: &Step, mut faults: Faults) {
        let (id, faults) = (self.id, &mut faults);
        match step {
            Step::Batch(orders) => {
                self.last_batch = orders.iter().map(|order| self.address(order.clone())).collect();
                self.send_batch(faults);
            }
            Step::Repeat => self.send_batch(faults),
            Step::Jump(ms) => self.stage.clock.jump_to(WallTime(self.stage.app.now().0 + ms)),
            Step::Wait(ms) | Step::Outage(ms) => {
                self.stage.clock.pass(std::time::Duration::from_millis(ms.unsigned_abs()));
                if let Step::Outage(_) = step {
                    self.stage.app = self.stage.second_app();
                }
                while !Scheduler::new(self.stage.app.clone()).due().unwrap().is_empty() {
                    self.insist(faults, |app| app.advance(id)).unwrap();
                }
            }
            Step::TickByHand => {
                let (context, next) =
                    (self.context(self.admin), self.auditor.round.world.tick() + 1);
                if let Ok(tick) = self.insist(faults, |app| app.tick_now(id, &context)) {
                    assert_eq!((tick, self.auditor.round.world.tick()), (next, next));
                }
            }
            Step::ChangeRules(values) => {
                let (new, context) = (new_round(self.seed, *values), self.context(self.admin));
                drop(self.insist(faults, |app| app.change_rules(id, &new.ruleset, "", &context)));
            }
            // That would draw a new seed, at random.
            Step::Rewind(_) if self.auditor.round.world.phase == Phase::Ended => {}
            Step::Rewind(ticks) => self.rewind(self.auditor.round.world.tick() - ticks, faults),
            Step::Leave(seat) => {
                let account =
                    self.stage.app.account_named(&format!("Player {seat}")).unwrap().unwrap();
                self.insist(faults, |app| app.delete_account(&account, &Receipt::default()))
                    .unwrap();
                self.seats[*seat] = self.stage.account(&format!("Player {seat}"));
                self.last_batch.clear();
                self.digests.clear();
            }
        }
        self.coverage.note("steps");
    }

    pub fn is_over(&self) -> bool {
        self.auditor.round.world.phase == Phase::Ended
    }

    /// Gives the digest.
    pub fn finish(&mut self) -> String {
        let entries = self.auditor.entries_after(&self.stage, 0).into_iter();
        let of_people = entries.filter(|entry| is_ordered(&entry.command));
        assert_eq!(
            self.journalled,
            of_people.map(|entry| (entry.sequence, entry.command)).collect()
        );
        let game = self.stage.game(self.id);
        if self.is_audited {
            game.assert_verifies();
        }
        self.coverage.add("battles", self.stage.integers("SELECT COUNT(*) FROM battles")[0]);
        self.coverage.add("clearings", self.stage.integers("SELECT COUNT(*) FROM prices")[0]);
        game.digest()
    }

    /// Tries until there is an answer, and audits after each try. Only an injected fault may make one fail.
    fn insist<T>(
        &mut self,
        faults: &mut Faults,
        work: impl Fn(&App) -> app::Result<T>,
    ) -> Result<T, Refusal> {
        loop {
            let (app, mut result) = (self.stage.app.clone(), None);
            let mut attempt = || result = Some(contain_panic(|| work(&app)));
            let victim = if let Some((position, failure)) = faults.pop() {
                app.database().fail_at(position, failure, attempt)
            } else {
                attempt();
                None
            };
            self.audit();
            self.coverage.add("faults", victim.is_some().into());
            match result.unwrap() {
                Ok(answer) => return Ok(answer),
                Err(Error::Refused(refusal)) => return Err(refusal),
                Err(error) => assert!(victim.is_some(), "{error}"),
            }
        }
    }

    fn audit(&mut self) {
        let auditor = Auditor::read(&self.stage, self.stage.game(self.id).round());
        let entries = auditor.entries_after(&self.stage, self.auditor.round.world.sequence);
        if self.is_audited {
            auditor.assert_sound(&self.stage);
            auditor.assert_balance(&self.auditor, &entries, &self.stage);
        }
        let has_ticked = entries.iter().any(|entry| entry.command == Command::Tick);
        self.coverage.add("ticks", has_ticked.into());
        if self.is_audited && has_ticked && auditor.round.about.bots == 0 {
            self.digests.insert(auditor.round.world.tick(), self.stage.game(self.id).digest());
        }
        for entry in entries {
            if let Command::Rewound { entries_undone, .. } = entry.command {
                let first_undone = entry.sequence - entries_undone;
                self.journalled.retain(|sequence, _| *sequence < first_undone);
                self.acknowledged.retain(|_, sequence| *sequence < first_undone);
            } else if is_ordered(&entry.command) {
                self.journalled.insert(entry.sequence, entry.command);
            }
        }
        self.auditor = auditor;
    }

    fn rewind(&mut self, tick: Tick, faults: &mut Faults) {
        let past =
            match self.stage.app.prepare_rewind(self.id, tick, Origin::Recent, &mut |_, _| {}) {
                Err(Error::Refused(Refusal::RewindOutOfReach { .. }))
                    if !(0..=self.auditor.round.world.tick()).contains(&tick) =>
                {
                    return;
                }
                past => past.unwrap(),
            };
        let context = self.context(self.admin);
        self.insist(faults, |app| app.rewind(&past, &context)).unwrap();
        self.digests.retain(|kept, _| *kept <= tick);
        if let Some(digest) = self.digests.get(&tick) {
            assert_eq!(&self.stage.game(self.id).digest(), digest, "as it was after tick {tick}");
        }
        self.coverage.note("rewinds");
    }

    /// In a batch of several, each is sent twice, as by a double click. So a fault that fails one command alone
    /// leaves them in their order.
    fn send_batch(&mut self, faults: &mut Faults) {
        let (id, batch, copies) =
            (self.id, self.last_batch.clone(), self.last_batch.len().clamp(1, 2));
        let copied = batch.iter().flat_map(|sent| std::iter::repeat_n(sent, copies));
        let requests: Vec<_> = copied
            .map(|(order, context)| Request {
                intent: self.intent(order),
                context: context.clone(),
            })
            .collect();
        let send = |app: &App| -> app::Result<Vec<_>> {
            submit_all(app, id, requests.clone()).chunks(copies).map(verdict).collect()
        };
        for ((order, context), verdict) in batch.into_iter().zip(self.insist(faults, send).unwrap())
        {
            let key = context.key.unwrap().fingerprint;
            let is_stale = context.epoch != Some(self.auditor.round.timing.epoch);
            assert_eq!(is_stale, verdict == Err(Refusal::Rewound));
            self.coverage.note_order(&order, verdict.is_ok());
            let Ok(sequence) = verdict else {
                assert!(
                    is_stale || !self.acknowledged.contains_key(&key),
                    "{order:?} was accepted before"
                );
                continue;
            };
            // A request is acknowledged with the last of the bots' replies, which follow it.
            let sequence = match order {
                Order::Play(_, Action::Ask { .. }) => {
                    *self.journalled.range(..sequence).next_back().unwrap().0
                }
                _ => sequence,
            };
            assert_eq!(
                *self.acknowledged.entry(key).or_insert(sequence),
                sequence,
                "applied twice"
            );
            if let (Order::Play(_, sent), command) = (&order, &self.journalled[&sequence]) {
                assert!(
                    matches!(command, Command::Play { action, .. } if discriminant(action) == discriminant(sent))
                );
            }
        }
        let mut acknowledged: Vec<_> = self.acknowledged.values().collect();
        acknowledged.sort();
        assert_eq!(
            acknowledged,
            self.journalled.keys().collect::<Vec<_>>(),
            "acknowledged, and journalled"
        );
    }

    fn address(&mut self, order: Order) -> (Order, WriteContext) {
        match order {
            Order::Play(seat, action) => {
                let view =
                    self.stage.app.view(self.id, Some(self.seats[seat]), |_| Ok(())).unwrap().0;
                let action =
                    self.auditor.aim(action, view.player.as_ref().map(|player| &player.planet));
                (Order::Play(seat, action), self.context(self.seats[seat]))
            }
            Order::Join(seat) => (order, self.context(self.seats[seat])),
            _ => (order, self.context(self.admin)),
        }
    }

    fn context(&mut self, account: AccountId) -> WriteContext {
        self.keys += 1;
        let key = Some(FormKey { account, fingerprint: self.keys.to_string() });
        WriteContext {
            key,
            epoch: Some(self.auditor.round.timing.epoch),
            ..WriteContext::default()
        }
    }

    fn intent(&self, order: &Order) -> Intent {
        match order.clone() {
            Order::Join(seat) => {
                Intent::Join(application(self.seats[seat], &format!("Player {seat}")))
            }
            Order::Play(seat, Action::Alliance { action: AllianceAction::Found }) => {
                Intent::FoundAlliance {
                    account: self.seats[seat],
                    name: Name::parse(&format!("League {}", self.keys % 20)).unwrap(),
                }
            }
            Order::Play(seat, action) => Intent::Play { account: self.seats[seat], action },
            Order::Correct(at, text) => Intent::Correct {
                at: place(at),
                corrections: Correction::parse_lines(text).unwrap(),
            },
            Order::Pause => Intent::Control(Control::Pause),
            Order::Resume => Intent::Control(Control::Resume),
            Order::Reschedule(cron, zone) => {
                Intent::Control(Control::Reschedule(Schedule::parse(cron, zone).unwrap().into()))
            }
            Order::Extend(ticks) => Intent::Control(Control::Extend(ticks)),
            Order::End => Intent::Control(Control::End),
        }
    }
}

/// Of one command, from the results of its copies, which must agree unless one has failed.
fn verdict(copies: &[app::Result<i64>]) -> app::Result<Result<i64, Refusal>> {
    let verdict = |result: &app::Result<i64>| match result.clone() {
        Err(Error::Refused(refusal)) => Ok(Err(refusal)),
        result => result.map(Ok),
    };
    let mut verdicts: Vec<_> = copies.iter().filter_map(|copy| verdict(copy).ok()).collect();
    verdicts.dedup();
    assert!(verdicts.len() <= 1, "a double click got {verdicts:?}");
    verdicts.pop().map_or_else(|| verdict(&copies[0]), Ok)
}

/// Whether only an [`Order`] leads to it.
fn is_ordered(command: &Command) -> bool {
    use Command::{ChangeRules, Join, Leave, Play, Rewound, Start, Tick, Timers};
    !matches!(
        command,
        Tick | Start
            | Timers { .. }
            | Leave { .. }
            | ChangeRules { .. }
            | Rewound { .. }
            | Join { is_bot: true, .. }
            | Play { is_bot: true, .. }
    )
}
