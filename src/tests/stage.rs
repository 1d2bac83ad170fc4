//! A fresh installation, with short cuts for setting a scene.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

use crate::app::accounts::receipt::Receipt;
use crate::app::accounts::registration::Admission;
use crate::app::engine::gate::{Batch, Control, Intent, JoinRequest, Request};
use crate::app::input::name::Name;
use crate::app::journal::rewind::Origin;
use crate::app::rounds::NewRound;
use crate::app::rulesets::{CheckedRuleset, presets};
use crate::app::ticks::scheduler::Scheduler;
use crate::app::{
    self, AccountId, App, Clock, Error, Refusal, Round, RoundId, WallTime, WriteContext,
};
use crate::rules::groups::{AllianceAction, AllianceNumber};
use crate::rules::values::dice::Seed;
use crate::rules::{Action, Planet, Ruleset, Tick, fixture};
use crate::store::Scratch;

/// Where every test's clock starts: a Friday, at midnight UTC.
pub const START: &str = "2027-01-01T00:00:00Z";

pub fn at(instant: &str) -> WallTime {
    instant.parse::<jiff::Timestamp>().unwrap().into()
}

pub struct TestClock {
    wall: AtomicI64,
    began: Instant,
    passed_ms: AtomicU64,
}

impl Clock for TestClock {
    fn now(&self) -> WallTime {
        WallTime(self.wall.load(SeqCst))
    }

    fn monotonic(&self) -> Instant {
        self.began + Duration::from_millis(self.passed_ms.load(SeqCst))
    }
}

impl TestClock {
    pub fn pass(&self, duration: Duration) {
        self.jump_to(self.now() + duration);
        self.passed_ms.fetch_add(duration.as_millis().try_into().unwrap(), SeqCst);
    }

    /// Moves the wall clock alone.
    pub fn jump_to(&self, time: WallTime) {
        self.wall.store(time.0, SeqCst);
    }
}

pub struct Stage {
    pub app: Arc<App>,
    /// A second server's, with caches and connections of its own.
    pub(super) twin: Option<Arc<App>>,
    is_twins_turn: AtomicBool,
    pub clock: Arc<TestClock>,
    /// Last, so that it is removed after the connections are closed.
    pub scratch: Scratch,
}

pub fn scratch() -> Scratch {
    match std::env::var("TEST_POSTGRES_URL") {
        Ok(url) => Scratch::beside(&url.parse().unwrap()).unwrap(),
        Err(_) => Scratch::temporary().unwrap(),
    }
}

/// An hourly round under the fixture's rules.
pub fn new_round() -> NewRound {
    let ruleset = CheckedRuleset::parse(fixture::TOML).unwrap();
    NewRound {
        ruleset,
        seed: Some(Seed(7)),
        ticks: 1_000,
        ..NewRound::of("Test", presets::CLASSIC).unwrap()
    }
}

/// The same, with some lines of the rules replaced.
pub fn round_with(changes: &[(&str, &str)]) -> NewRound {
    let toml = changes.iter().fold(fixture::TOML.to_owned(), |toml, (old, new)| {
        assert!(toml.contains(old), "{old}");
        toml.replace(old, new)
    });
    NewRound { ruleset: CheckedRuleset::parse(&toml).unwrap(), ..new_round() }
}

pub fn application(account: AccountId, name: &str) -> JoinRequest {
    JoinRequest::new(account, Name::parse(name).unwrap())
}

/// As the writer does with the requests that wait for one round.
pub fn submit_all(app: &App, round: RoundId, requests: Vec<Request>) -> Vec<app::Result<i64>> {
    app.submit_batches(&[Batch { round, requests, yields: false }]).remove(0).unwrap()
}

#[track_caller]
pub fn refusal<T>(result: app::Result<T>) -> Refusal {
    match result {
        Err(Error::Refused(refusal)) => refusal,
        Err(error) => panic!("expected a refusal, not: {error}"),
        Ok(_) => panic!("expected a refusal"),
    }
}

impl Stage {
    pub fn new() -> Self {
        Self::on(scratch())
    }

    /// Two servers on one database. They take commands and requests in turn, and race for each tick.
    pub fn with_two_servers() -> Self {
        let stage = Self::new();
        Self { twin: Some(stage.second_app()), ..stage }
    }

    /// That of the server whose turn it is.
    fn next_app(&self) -> &App {
        self.twin.as_ref().filter(|_| self.is_twins_turn.fetch_not(SeqCst)).unwrap_or(&self.app)
    }

    pub fn on(scratch: Scratch) -> Self {
        let clock = Arc::new(TestClock {
            wall: at(START).0.into(),
            began: Instant::now(),
            passed_ms: 0.into(),
        });
        Self {
            app: Arc::new(App::open(scratch.location(), clock.clone()).unwrap()),
            twin: None,
            is_twins_turn: false.into(),
            clock,
            scratch,
        }
    }

    /// The same installation as another process would see it.
    pub fn second_app(&self) -> Arc<App> {
        Arc::new(App::open(self.scratch.location(), self.clock.clone()).unwrap())
    }

    pub fn create(&self, new: &NewRound) -> Game<'_> {
        self.game(self.app.create_round(new, &WriteContext::default()).unwrap())
    }

    pub fn game(&self, id: RoundId) -> Game<'_> {
        Game { stage: self, id }
    }

    pub fn account(&self, name: &str) -> AccountId {
        let session = self
            .app
            .register(&Name::parse(name).unwrap(), "no hash", &Admission::Free, &Receipt::default())
            .unwrap();
        self.app.account_of_session(&session).unwrap().unwrap().id
    }

    pub fn id_of(&self, name: &str) -> AccountId {
        self.app.account_named(name).unwrap().unwrap().id
    }

    pub fn delete_account(&self, name: &str) {
        let account = self.app.account_named(name).unwrap().unwrap();
        self.app.delete_account(&account, &Receipt::default()).unwrap();
    }

    /// Lets time pass with the server down.
    pub fn pass_minutes(&self, minutes: u64) {
        self.clock.pass(Duration::from_mins(minutes));
    }

    /// Does what the writer does when the cron job wakes it.
    pub fn wake(&self) {
        let wake = |app: &Arc<App>| {
            let mut scheduler = Scheduler::new(app.clone());
            while let due @ [_, ..] = &scheduler.due().unwrap()[..] {
                for id in due {
                    scheduler.advance(*id);
                }
            }
        };
        std::thread::scope(|scope| {
            if let Some(twin) = &self.twin {
                scope.spawn(|| wake(twin));
            }
            wake(&self.app);
        });
    }

    /// Lets time pass with the server up.
    pub fn run_hours(&self, hours: u64) {
        for _ in 0..hours {
            self.pass_minutes(60);
            self.wake();
        }
    }

    pub fn sql(&self, sql: &str) {
        self.app.database().run_sql(sql);
    }

    pub fn integers(&self, sql: &'static str) -> Vec<i64> {
        self.app.database().integers(sql)
    }

    /// Makes every insert into `table` fail, until [`Stage::mend`].
    pub fn break_inserts(&self, table: &str) {
        self.sql(&if self.app.database().is_sqlite() {
            format!("CREATE TRIGGER fault BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, 'injected fault'); END")
        } else {
            format!("ALTER TABLE {table} ADD CONSTRAINT \"injected fault\" CHECK (false) NOT VALID")
        });
    }

    pub fn mend(&self, table: &str) {
        self.sql(&if self.app.database().is_sqlite() {
            "DROP TRIGGER fault".into()
        } else {
            format!("ALTER TABLE {table} DROP CONSTRAINT \"injected fault\"")
        });
    }
}

/// One round on a stage.
pub struct Game<'a> {
    stage: &'a Stage,
    pub id: RoundId,
}

impl Game<'_> {
    /// Registers an account, and founds its planet under the same name.
    pub fn join(&self, name: &str) -> AccountId {
        let account = self.stage.account(name);
        self.submit(Intent::Join(application(account, name))).unwrap();
        account
    }

    pub fn submit(&self, intent: Intent) -> app::Result<i64> {
        self.stage.next_app().submit(self.id, intent)
    }

    pub fn play(&self, account: AccountId, action: Action) -> app::Result<i64> {
        self.submit(Intent::Play { account, action })
    }

    pub fn propose(&self, account: AccountId, action: AllianceAction) -> app::Result<i64> {
        self.play(account, Action::Alliance { action })
    }

    /// The first of `accounts` leads it.
    pub fn ally(&self, name: &str, accounts: &[AccountId]) -> AllianceNumber {
        let number = AllianceNumber(
            self.submit(Intent::FoundAlliance {
                account: accounts[0],
                name: Name::parse(name).unwrap(),
            })
            .unwrap(),
        );
        for account in &accounts[1..] {
            self.propose(*account, AllianceAction::Apply(number)).unwrap();
            self.propose(accounts[0], AllianceAction::Admit(self.planet(*account).number)).unwrap();
        }
        number
    }

    pub fn control(&self, control: Control) {
        self.submit(Intent::Control(control)).unwrap();
    }

    pub fn tick_by_hand(&self, ticks: Tick) {
        for _ in 0..ticks {
            self.stage.next_app().tick_now(self.id, &WriteContext::default()).unwrap();
        }
    }

    pub fn rewind(&self, tick: Tick) -> app::Result<()> {
        let app = self.stage.next_app();
        app.rewind(
            &app.prepare_rewind(self.id, tick, Origin::Recent, &mut |_, _| {})?,
            &WriteContext::default(),
        )
    }

    pub fn round(&self) -> Round {
        self.stage.app.round(self.id).unwrap()
    }

    pub fn tick(&self) -> Tick {
        self.round().world.tick()
    }

    /// As its owner would see it now.
    pub fn planet(&self, account: AccountId) -> Planet {
        let (view, ()) = self.stage.next_app().view(self.id, Some(account), |_| Ok(())).unwrap();
        view.player.unwrap().planet
    }

    /// Changes a planet behind the journal's back.
    pub fn tamper(&self, account: AccountId, change: impl FnOnce(&mut Planet)) {
        let (mut planet, tick, rules) = (self.planet(account), self.tick(), self.rules());
        change(&mut planet);
        let save = |db: &mut _| crate::store::planets::save(db, self.id, &[planet], tick, &rules);
        self.stage.app.database().write(save).unwrap();
    }

    /// Changes a planet, and writes a new snapshot so that the round still verifies.
    pub fn prepare(&self, account: AccountId, change: impl FnOnce(&mut Planet)) {
        self.tamper(account, change);
        // A snapshot belongs to a journal entry, so each needs one of its own.
        self.play(account, Action::SetFoundries { percent: 100 }).unwrap();
        self.stage.app.take_snapshot(self.id);
    }

    pub fn rules(&self) -> Arc<Ruleset> {
        self.stage.app.rules(self.id).unwrap()
    }

    pub fn digest(&self) -> String {
        self.stage.app.round_with_digest(self.id).unwrap().1
    }

    pub fn faults(&self) -> Vec<String> {
        self.stage.app.verify(self.id, &mut |_, _| {}).unwrap().faults
    }

    #[track_caller]
    pub fn assert_verifies(&self) {
        assert_eq!(self.faults(), [""; 0]);
    }
}
