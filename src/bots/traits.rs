//! The leanings that make one bot play differently from another. All numbers are percentages.

use super::{Bot, Personality, Strength};

#[derive(Clone, Copy)]
pub struct Traits {
    /// Of its value, to have in ships.
    pub fleet: i64,
    /// Of its fleet, in pods.
    pub pods: i64,
    /// Of its fighting ships, to keep at home during a raid.
    pub home_guard: i64,
    /// Of its fighting ships, to build as ground defences.
    pub ground: i64,
    /// By how much it expects a target's defence to be stronger than a scan shows.
    pub caution: i64,

    /// The chance that it answers a friend's need. Without any, it joins no alliance.
    pub loyalty: i64,
    /// How much it cares for shields and jammers.
    pub walls: i64,
    /// How much it makes of expeditions and overtime.
    pub ventures: i64,
    /// How much it makes of agents.
    pub cunning: i64,
    /// The chance on each visit that it looks at the market.
    pub commerce: i64,
    /// Of its fighting ships at home, to commit to a site.
    pub ambition: i64,
    /// Of a contract's prize, that it bids for.
    pub enterprise: i64,
    /// How far its judgement of a purchase may be off.
    pub error: i64,
    /// Of its turns, that it gets round to using.
    pub diligence: i64,
    /// How much it lets the ships that it has seen decide what it builds.
    pub insight: i64,
    pub looks_ahead: bool,
    pub personality: Personality,
}

impl Traits {
    #[rustfmt::skip]
    pub fn of(bot: Bot) -> Self {
        use Personality as P;
        let (fleet, pods, home_guard, ground, caution, loyalty, walls, ventures, cunning) = match bot.personality {
            P::Miner | P::WonderRusher => (19,  0, 100, 30,  0, 10,  60, 100,   0),
            P::Raider | P::OneShip =>     (25, 12,   0,  0, 80, 10,  80, 100,  80),
            P::Turtle =>                  (30, 15,  30, 15, 40, 70, 300, 100,  40),
            P::Trader =>                  (24, 12,  25,  0, 55, 30, 100, 160,   0),
            P::Opportunist =>             (22, 12,   0,  0, 55,  0,  80, 100, 130),
            P::BlindRaider =>             (33, 12,   0,  0,  0,  0,   0, 100,   0),
            P::Unarmed =>                 ( 0,  0, 100,  0,  0, 10,   0, 100,   0),
        };
        let (ambition, enterprise) = match bot.personality {
            P::Miner | P::Unarmed =>                               ( 0, 55),
            P::Raider | P::OneShip | P::Trader | P::Opportunist => (10,  0),
            P::Turtle | P::WonderRusher =>                         (90,  1),
            P::BlindRaider =>                                      ( 0,  0),
        };
        let (error, diligence, zeal, insight, drive) = match bot.strength {
            Strength::Easy =>   (80,  20,  60,   0,  10),
            Strength::Fair =>   (50,  75,  80,  40, 100),
            Strength::Hard =>   (20, 100, 100,  80, 100),
            Strength::Master => ( 0, 100, 100, 100, 100),
        };
        let [ambition, enterprise] = [ambition, enterprise].map(|percent| percent * drive / 100);
        let commerce = match bot.personality { P::Trader => 100, P::Miner => 60, _ => 30 };
        let looks_ahead = bot.strength == Strength::Master;
        // The first few bids on a contract pay well, whatever else a master favours.
        let enterprise = if looks_ahead { enterprise.max(5) } else { enterprise };
        Self {
            fleet: fleet * zeal / 100, pods, home_guard, ground, caution, loyalty, walls, ventures, cunning, commerce,
            ambition, enterprise, error, diligence, insight, looks_ahead, personality: bot.personality,
        }
    }

    pub fn is(self, personality: Personality) -> bool {
        self.personality == personality
    }
}
