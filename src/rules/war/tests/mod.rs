//! The rules of war, on the plain model. Under the fixture's rules an attack lands after 13 ticks, or
//! 14 with medium or heavier hulls, and help after 5 or 6.

mod battles;
mod classic;
mod fair_play;
mod fleets;
mod predictions;
mod prices;
mod spying;
mod standing_orders;
