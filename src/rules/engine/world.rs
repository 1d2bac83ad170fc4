//! A round's own state, and the commands that change a round.

use serde::{Deserialize, Serialize};

use crate::rules::groups::AllianceNumber;
use crate::rules::groups::galaxy::Placement;
use crate::rules::planets::correction::Correction;
use crate::rules::values::dice::Seed;
use crate::rules::{Action, CommandContext, Coordinates, Moment, PlanetNumber, Refusal, Tick};

/// The longest that a round can be.
pub const MAX_TICKS: Tick = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Upcoming,
    Running,
    Paused,
    Ended,
}

impl Phase {
    pub fn key(self) -> &'static str {
        match self {
            Self::Upcoming => "upcoming",
            Self::Running => "running",
            Self::Paused => "paused",
            Self::Ended => "ended",
        }
    }
}

/// One entry of a round's journal. Nothing else changes a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Tick,
    /// Handles the blackouts and probes up to a moment, which may be that of the coming tick.
    Timers {
        until: Moment,
    },
    Join {
        faction: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_bot: bool,
        /// The gate finds a free place, and the party of the friend whose code was given.
        at: Coordinates,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        party: Option<PlanetNumber>,
    },
    Leave {
        planet: PlanetNumber,
    },
    Play {
        planet: PlanetNumber,
        action: Action,
        /// Bots also play after the ticks that an admin runs on a paused round.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_bot: bool,
    },
    Start,
    Pause,
    Resume,
    /// Kept for the record: the rules never read a schedule.
    Reschedule {
        cron: String,
        zone: String,
    },
    Extend {
        ticks: Tick,
    },
    /// To the stored ruleset with this hash.
    ChangeRules {
        ruleset: String,
    },
    /// An admin's.
    Correct {
        planet: PlanetNumber,
        corrections: Vec<Correction>,
    },
    /// Follows the last entry that a rewind has kept. The numbers of the entries and planets that it has undone
    /// are not used again, so no alliance, conversation or roll of the dice comes back.
    Rewound {
        entries_undone: i64,
        planets_founded: i64,
        /// A new one if the round had ended, and so had published its own.
        seed: Seed,
    },
    End,
    /// Its account has been banned.
    Freeze {
        planet: PlanetNumber,
    },
    Thaw {
        planet: PlanetNumber,
    },
}

impl Command {
    /// The journal numbers that lie between the entry before and this one.
    pub fn numbers_skipped(&self) -> i64 {
        if let Self::Rewound { entries_undone, .. } = self { *entries_undone } else { 0 }
    }

    pub fn is_permitted(&self, phase: Phase) -> bool {
        use Phase::{Ended, Paused, Running, Upcoming};
        match self {
            Self::Start => phase == Upcoming,
            Self::Play { is_bot: false, .. } | Self::Pause => phase == Running,
            Self::Resume => phase == Paused,
            Self::Tick
            | Self::Timers { .. }
            | Self::Play { is_bot: true, .. }
            | Self::Correct { .. } => phase == Running || phase == Paused,
            Self::Join { .. }
            | Self::Leave { .. }
            | Self::Freeze { .. }
            | Self::Thaw { .. }
            | Self::Reschedule { .. }
            | Self::Extend { .. }
            | Self::ChangeRules { .. }
            | Self::Rewound { .. }
            | Self::End => phase != Ended,
        }
    }
}

/// All of a round that is journalled, apart from its planets and alliances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct World {
    pub phase: Phase,
    /// The moment of the last journal entry.
    pub moment: Moment,
    /// The number of the last journal entry.
    pub sequence: i64,
    pub last_tick: Tick,
    pub seed: Seed,
    pub planets: i64,
    /// The highest planet number given out.
    pub planets_founded: i64,
    pub placement: Placement,
    /// The alliance whose wonder has ended the round.
    pub victor: Option<AllianceNumber>,
}

impl World {
    pub fn new(last_tick: Tick, seed: Seed, placement: Placement) -> Result<Self, Refusal> {
        check_length(last_tick, MAX_TICKS)?;
        let (phase, moment) = (Phase::Upcoming, Moment(0));
        Ok(Self {
            phase,
            moment,
            sequence: 0,
            last_tick,
            seed,
            planets: 0,
            planets_founded: 0,
            placement,
            victor: None,
        })
    }

    /// The last tick that has run.
    pub fn tick(&self) -> Tick {
        self.moment.tick()
    }

    pub fn check_not_ended(&self) -> Result<(), Refusal> {
        if self.phase == Phase::Ended { Err(Refusal::WrongPhase(Phase::Ended)) } else { Ok(()) }
    }

    /// That of the last journal entry.
    pub fn context(&self, bots: i64) -> CommandContext {
        CommandContext {
            moment: self.moment,
            seed: self.seed,
            sequence: self.sequence,
            last_tick: self.last_tick,
            placement: self.placement,
            planets_founded: self.planets_founded,
            bots: bots.min(self.planets_founded),
        }
    }

    /// The last tick that will run, as things stand.
    pub fn horizon(&self) -> Tick {
        if self.phase == Phase::Ended { self.tick() } else { self.last_tick }
    }

    /// The world after one more entry. A tick moves to its boundary. Any other command happens at
    /// `moment`, held between the last entry and the tick that has yet to run.
    pub fn after(mut self, command: &Command, moment: Moment) -> Result<Self, Refusal> {
        if !command.is_permitted(self.phase) {
            return Err(Refusal::WrongPhase(self.phase));
        }
        self.sequence += 1 + command.numbers_skipped();
        self.moment = moment.clamp(self.moment, Moment::just_before(self.tick() + 1));
        match command {
            Command::Tick => {
                self.moment = Moment::of_tick(self.tick() + 1);
                if self.tick() >= self.last_tick {
                    self.phase = Phase::Ended;
                }
            }
            Command::Join { .. } => {
                self.planets += 1;
                self.planets_founded += 1;
            }
            Command::Leave { .. } => self.planets -= 1,
            Command::Start | Command::Resume => self.phase = Phase::Running,
            Command::Pause => self.phase = Phase::Paused,
            Command::Extend { ticks } => {
                check_length(*ticks, MAX_TICKS - self.last_tick)?;
                self.last_tick += ticks;
            }
            Command::Rewound { planets_founded, seed, .. } => {
                (self.planets_founded, self.seed) = (*planets_founded, *seed);
                if self.phase == Phase::Running {
                    self.phase = Phase::Paused;
                }
            }
            Command::End => self.phase = Phase::Ended,
            Command::Timers { .. }
            | Command::Play { .. }
            | Command::Reschedule { .. }
            | Command::Correct { .. }
            | Command::Freeze { .. }
            | Command::Thaw { .. }
            | Command::ChangeRules { .. } => {}
        }
        Ok(self)
    }
}

fn check_length(ticks: Tick, max: Tick) -> Result<(), Refusal> {
    if (1..=max).contains(&ticks) { Ok(()) } else { Err(Refusal::OutOfRange { min: 1, max }) }
}
