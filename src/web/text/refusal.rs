//! Words for why something was refused. The command line uses them too.

use super::{Message, Text};
use crate::app::input::long_text::BadLongText;
use crate::app::input::name::BadName;
use crate::app::ticks::cron::BadSchedule;
use crate::app::{MAX_NOTE_CHARACTERS, Refusal};
use crate::rules;
use crate::rules::planets::correction::BadCorrection;
use crate::rules::values::quantity::{self, BadQuantity};

impl Text {
    pub fn refusal(&self, refusal: &Refusal) -> String {
        self.get(match refusal {
            Refusal::Rule(refusal) => return self.rule(refusal).to_string(),
            Refusal::Schedule(fault) => return self.bad_schedule(fault).to_string(),
            Refusal::AccountNameTaken => "refusal-account-name-taken",
            Refusal::PlanetNameTaken => "refusal-planet-name-taken",
            Refusal::RulerNameTaken => "refusal-ruler-name-taken",
            Refusal::AlreadyJoined => "refusal-already-joined",
            Refusal::NotJoined => "refusal-not-joined",
            Refusal::InvitationNeeded => "refusal-invitation-needed",
            Refusal::InvitationSpent => "refusal-invitation-spent",
            Refusal::WrongLogin => "refusal-wrong-login",
            Refusal::WrongPassword => "refusal-wrong-password",
            Refusal::NoSuchAccount => "refusal-no-such-account",
            Refusal::LinkSpent => "error-link-spent",
            Refusal::TooManyPracticeRounds { max } => {
                return self.say("refusal-practice-own").with("max", max).to_string();
            }
            Refusal::BadFriendCode => "refusal-friend-code",
            Refusal::NoFriendsAmongRivals => "refusal-friend-rivals",
            Refusal::PartyFull { max } => {
                return self.say("refusal-party-full").with("max", max).to_string();
            }
            Refusal::GalaxyFull => "refusal-galaxy-full",
            Refusal::GroupNameTaken => "refusal-group-name-taken",
            Refusal::Muted { until } => {
                return self.say("refusal-muted").with("time", self.time(until)).to_string();
            }
            Refusal::NoSuchRuler => "refusal-no-such-ruler",
            Refusal::BotsReadNoMail => "refusal-bot-mail",
            Refusal::Blocked => "refusal-blocked",
            Refusal::OwnAccount => "refusal-own-account",
            Refusal::StaffPost => "refusal-staff-post",
            Refusal::NoSuchPost => "refusal-no-such-post",
            Refusal::TooManyReports => "refusal-reports",
            Refusal::Rewound => "refusal-rewound",
            Refusal::RewindUnderWay => "refusal-rewinding",
            Refusal::RecordCleared => "refusal-record-cleared",
            Refusal::RewindOutOfReach { min, max } => {
                return self
                    .say("refusal-rewind-range")
                    .with("min", min)
                    .with("max", max)
                    .to_string();
            }
            Refusal::NoAddress => "refusal-no-address",
            Refusal::NoRoomForPractice => "refusal-practice-all",
            Refusal::RulesUnchanged => "refusal-rules-unchanged",
            Refusal::NoteTooLong => {
                return self.say("refusal-note").with("max", MAX_NOTE_CHARACTERS).to_string();
            }
            Refusal::BadRulesetName => "refusal-ruleset-name",
            Refusal::BadRuleset(faults) => {
                return faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
            }
            Refusal::RulesetNeeded(name) => {
                return self.say("refusal-ruleset-needed").with("name", name).to_string();
            }
        })
    }

    pub fn rule(&self, refusal: &rules::Refusal) -> Message<'_> {
        use crate::rules::Refusal as R;
        let about = |id, item| self.say(id).with("item", self.item(item));
        match refusal {
            R::WrongPhase(phase) => self.say(format!("refusal-while-{}", phase.key())),
            R::UnknownFaction => self.say("refusal-unknown-faction"),
            R::UnknownItem => self.say("refusal-unknown-item"),
            R::OutOfRange { min, max } => {
                self.say("refusal-range").with("min", min).with("max", max)
            }
            R::NoTurnsGiven => self.say("refusal-no-turns"),
            R::NotEnoughTurns { have, need } => {
                self.say("refusal-turns").with("have", have).with("need", need)
            }
            R::TurnsWouldBeWasted { stock, useful } => {
                self.say("refusal-wasted").with("stock", self.stock(stock)).with("useful", useful)
            }
            R::NoRoomForAsteroids { max } => self.say("refusal-asteroids").with("max", max),
            R::QueueFull { length } => self.say("refusal-queue-full").with("length", length),
            R::NothingLeftToOrder { item } => about("refusal-nothing-left", item),
            R::Requires { item } => about("refusal-requires", item),
            R::RuledOutBy { item } => about("refusal-ruled-out", item),
            R::StoreTooSmall { stock, holds, need } => self
                .say("refusal-store-too-small")
                .with("need", self.amount(*stock, *need))
                .with("holds", holds),
            R::NoSuchOrder => self.say("refusal-no-such-order"),
            R::NeededByOrder { item } => about("refusal-needed", item),
            R::NotEnoughEnergy { have, need } => {
                self.say("refusal-energy").with("have", have).with("need", need)
            }
            R::NoStocksGiven => self.say("refusal-no-stocks"),
            R::NotEnoughStock { stock, have, need } => self
                .say("refusal-stock")
                .with("need", self.amount(*stock, *need))
                .with("have", have),
            R::NoRoomFor { stock } => self.say("refusal-no-room").with("stock", self.stock(stock)),
            R::PriceOutOfBand { min, max } => {
                self.say("refusal-price").with("min", min).with("max", max)
            }
            R::MarketOrderOpen => self.say("refusal-market-order-open"),
            R::Group(group_refusal) => self.group_refusal(*group_refusal),
            R::NothingToSwitch => self.say("refusal-nothing-to-switch"),
            R::NoShipsGiven => self.say("refusal-no-ships"),
            R::NotEnoughShips { item, have, need } => {
                about("refusal-ships", item).with("have", have).with("need", need)
            }
            R::NoFreeSlot { slots } => self.say("refusal-no-slot").with("slots", slots),
            R::NoSuchFleet => self.say("refusal-no-such-fleet"),
            R::AlreadyReturning => self.say("refusal-returning"),
            R::BadLaunchTick { min, max } => {
                self.say("refusal-launch-tick").with("min", min).with("max", max)
            }
            R::LandsAfterTheEnd { lands, last_tick } => {
                self.say("refusal-too-late").with("lands", lands).with("last", last_tick)
            }
            R::NoEnergyToTurnBack { have, need } => {
                self.say("refusal-turn-back-energy").with("have", have).with("need", need)
            }
            R::TooManyProbes { max } => self.say("refusal-probes").with("max", max),
            R::NoSuchPlanet => self.say("refusal-no-such-planet"),
            R::TargetIsSelf => self.say("refusal-target-self"),
            R::TargetIsFriend => self.say("refusal-target-friend"),
            R::TargetIsNoFriend => self.say("refusal-target-no-friend"),
            R::TargetProtected { until } => {
                self.say("refusal-target-protected").with("tick", until)
            }
            R::TargetOnVacation => self.say("refusal-target-vacation"),
            R::TargetTooSmall { value, score } => {
                self.say("refusal-target-small").with("value", value).with("score", score)
            }
            R::StillProtected { until } => self.say("refusal-protected").with("tick", until),
            R::OnVacation => self.say("refusal-vacation"),
            R::NotThisGoal => self.say("refusal-other-goal"),
            R::GoalNotReached => self.say("refusal-goal-open"),
            R::NoSuchField { field } => self.say("refusal-no-field").with("field", field),
            R::FieldOutOfRange { field, has, max } => self
                .say("refusal-field-range")
                .with("field", field)
                .with("has", has)
                .with("max", max),
            R::RulesTakeAway { keys } => {
                self.say("refusal-rules-take-away").with("keys", self.list(keys.clone()))
            }
            R::VacationBinding => self.say("refusal-vacation-binding"),
            R::QuietHoursChanging { from } => self.say("refusal-quiet-changing").with("tick", from),
            R::NotOnVacation => self.say("refusal-no-vacation"),
            R::VacationClosed { closes, min } => {
                self.say("refusal-vacation-closed").with("tick", closes).with("min", min)
            }
            R::VacationTooShort { until } => self.say("refusal-vacation-short").with("tick", until),
        }
    }

    fn bad_schedule(&self, fault: &BadSchedule) -> Message<'_> {
        match fault {
            BadSchedule::FieldCount(count) => self.say("schedule-fields").with("count", count),
            BadSchedule::Syntax(cause) => {
                self.say("schedule-syntax").with("cause", cause.trim_end_matches('.'))
            }
            BadSchedule::NeverFires => self.say("schedule-never"),
            BadSchedule::UnknownZone => self.say("schedule-zone"),
        }
    }

    pub fn bad_name(&self, fault: BadName) -> String {
        let message = match fault {
            BadName::Empty => self.say("name-empty"),
            BadName::TooLong { length, max } => {
                self.say("name-long").with("length", length).with("max", max)
            }
            BadName::Character(c) => {
                self.say("name-character").with("code", format!("U+{:04X}", u32::from(c)))
            }
            BadName::NoLetter => self.say("name-no-letter"),
            BadName::Formula => self.say("name-formula"),
        };
        message.to_string()
    }

    pub fn bad_long_text(&self, fault: BadLongText) -> String {
        let message = match fault {
            BadLongText::Empty => self.say("prose-empty"),
            BadLongText::TooLong { length, max } => {
                self.say("prose-long").with("length", length).with("max", max)
            }
            BadLongText::Character(c) => {
                self.say("prose-character").with("code", format!("U+{:04X}", u32::from(c)))
            }
        };
        message.to_string()
    }

    pub fn bad_correction(&self, fault: BadCorrection) -> String {
        match fault {
            BadCorrection::Shape => self.get("problem-correction"),
            BadCorrection::Quantity(fault) => self.bad_quantity(fault),
        }
    }

    pub fn bad_quantity(&self, fault: BadQuantity) -> String {
        let id = match fault {
            BadQuantity::Empty => "quantity-empty",
            BadQuantity::Negative => "quantity-negative",
            BadQuantity::Fraction => "quantity-fraction",
            BadQuantity::Ambiguous => "quantity-ambiguous",
            BadQuantity::TooLarge => "quantity-large",
            BadQuantity::NotANumber => "quantity-letters",
        };
        self.say(id).with("max", quantity::MAX_DIGITS).to_string()
    }
}
