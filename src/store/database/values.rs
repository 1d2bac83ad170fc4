//! Typed values in columns: ids, times and the keys of enums.

use std::fmt;
use std::ops::{Add, Sub};
use std::time::Duration;

use diesel::backend::Backend;
use diesel::deserialize::{self, FromSql, Queryable};
use diesel::expression::AsExpression;
use diesel::serialize::{self, Output, ToSql};
use diesel::sql_types::{BigInt, Nullable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::rules::groups::AllianceNumber;
use crate::rules::{Moment, PlanetNumber};
use crate::store::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoundId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AccountId(pub i64);

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WallTime(pub i64);

impl fmt::Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl WallTime {
    /// Zero if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0 - earlier.0).unwrap_or(0))
    }

    /// The last midnight in UTC.
    pub fn start_of_day(self) -> Self {
        Self(self.0 - self.0.rem_euclid(86_400_000))
    }

    pub fn timestamp(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.0).unwrap_or(jiff::Timestamp::MAX)
    }
}

impl From<jiff::Timestamp> for WallTime {
    fn from(timestamp: jiff::Timestamp) -> Self {
        Self(timestamp.as_millisecond())
    }
}

impl Add<Duration> for WallTime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(i64::try_from(duration.as_millis()).unwrap_or(i64::MAX)))
    }
}

impl Sub<Duration> for WallTime {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(i64::try_from(duration.as_millis()).unwrap_or(i64::MAX)))
    }
}

/// As `2027-03-28T01:00:00Z`.
impl fmt::Display for WallTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}", self.timestamp())
    }
}

/// Reads an enum from the word that names its variant.
pub fn from_key<T: DeserializeOwned>(what: &'static str, key: &str) -> Result<T> {
    let key = serde::de::value::StrDeserializer::<serde::de::value::Error>::new(key);
    T::deserialize(key).map_err(|error| Error::damaged(what, error))
}

/// Lets wrappers of an `i64` stand in `BIGINT` columns. Diesel's derives would have to sit on the
/// types themselves, and those of `rules` must not name Diesel.
macro_rules! stored_as_bigint {
    ($($name:ident),*) => {$(
        stored_as_bigint!(@write $name as BigInt);
        stored_as_bigint!(@write &$name as BigInt);
        stored_as_bigint!(@write $name as Nullable<BigInt>);
        stored_as_bigint!(@write &$name as Nullable<BigInt>);

        impl<DB: Backend> ToSql<BigInt, DB> for $name where i64: ToSql<BigInt, DB> {
            fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, DB>) -> serialize::Result {
                self.0.to_sql(out)
            }
        }

        impl<DB: Backend> FromSql<BigInt, DB> for $name where i64: FromSql<BigInt, DB> {
            fn from_sql(raw: DB::RawValue<'_>) -> deserialize::Result<Self> {
                i64::from_sql(raw).map(Self)
            }
        }

        impl<DB: Backend> Queryable<BigInt, DB> for $name where i64: FromSql<BigInt, DB> {
            type Row = Self;

            fn build(row: Self) -> deserialize::Result<Self> {
                Ok(row)
            }
        }
    )*};
    (@write $wrapper:ty as $column:ty) => {
        impl AsExpression<$column> for $wrapper {
            type Expression = <i64 as AsExpression<$column>>::Expression;

            fn as_expression(self) -> Self::Expression {
                AsExpression::<$column>::as_expression(self.0)
            }
        }
    };
}

stored_as_bigint!(RoundId, AccountId, WallTime, Moment, PlanetNumber, AllianceNumber);
