//! Hand-written SQL that runs unchanged on both databases.
//!
//! The compiler checks a Diesel query and cannot check this, so write a query in Diesel unless it
//!
//! - reads or writes many rows at once through `json_rows`,
//! - scans a whole round, or runs in every tick or on every page and was tuned by measurement,
//! - is about what `schema` does not describe: catalogues, pragmas, or tables named at run time, or
//! - would be much harder to read in Diesel, which a comment then says.
//!
//! Running often is no reason by itself: Diesel too keeps plain selects and inserts prepared.
//!
//! Three things are added to plain SQL:
//!
//! - `$name` is a bound value. Numbered ones would not do: SQLite counts them by first appearance.
//! - `json_rows($name)` is a table with one `value` for each element of a bound list, from which
//!   `value ->> 0` takes a field. So one statement reads or writes any number of rows.
//! - A line that ends in `-- SQLite only` is left out on PostgreSQL.
//!
//! None of these counts inside a string literal or a quoted name.
//!
//! Unlike `sql_query`, these statements are prepared once for each connection.

use std::borrow::Cow;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use diesel::backend::Backend;
use diesel::connection::{DefaultLoadingMode, LoadConnection};
use diesel::deserialize::FromSqlRow;
use diesel::pg::Pg;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::serialize::ToSql;
use diesel::sql_types::{BigInt, Binary, HasSqlType, Text};
use diesel::sqlite::Sqlite;
use diesel::{Connection as _, QueryResult};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::connection::on_either;
use crate::store::{Connection, Error, Result};

struct Dialect {
    is_sqlite: bool,
    /// What goes before and after the bound list.
    json_rows: [&'static str; 2],
    /// SQLite may plan by a bare value, and then prepares the statement again whenever that changes.
    before_value: &'static str,
}

const SQLITE: Dialect =
    Dialect { is_sqlite: true, json_rows: ["jsonb_each(", ""], before_value: "+" };
const POSTGRES: Dialect = Dialect {
    is_sqlite: false,
    json_rows: ["jsonb_array_elements(CAST(", " AS jsonb)"],
    before_value: "",
};

enum Piece {
    Sql(String),
    /// By its name.
    Value(String),
}

/// A text's address and length, and whether it is for SQLite.
type Key = (usize, usize, bool);

thread_local! {
    /// Diesel walks a statement three times whenever it runs.
    static PARSED: RefCell<FxHashMap<Key, Rc<[Piece]>>> = RefCell::default();
}

impl Dialect {
    fn parse(&self, sql: &str) -> Rc<[Piece]> {
        let tokens: Vec<_> = tokens(sql).collect();
        let is_mark =
            |token: &&str| is_comment(token) && token.trim_end().ends_with("-- SQLite only");
        let lines = tokens.split_inclusive(|token| *token == "\n");
        let ours = lines.filter(|line| self.is_sqlite || !line.iter().any(is_mark));
        let (mut pieces, mut text) = (Vec::new(), String::new());
        for token in ours.flatten() {
            if let Some(name) = token.strip_prefix('$') {
                let (before, [open, close]) = match text.strip_suffix("json_rows(") {
                    Some(before) => (before, self.json_rows),
                    None => (text.as_str(), ["", ""]),
                };
                pieces.extend([Piece::Sql([before, open].concat()), Piece::Value(name.into())]);
                text = close.into();
            } else if !is_comment(token) && !token.trim().is_empty() {
                text.push_str(token);
            } else {
                // Each run of comments and white space becomes one space.
                let is_at_start = pieces.is_empty() && text.is_empty();
                if !is_at_start && !text.ends_with(' ') {
                    text.push(' ');
                }
            }
        }
        pieces.push(Piece::Sql(text.trim_end().into()));
        pieces.into()
    }
}

/// Splits SQL into quoted texts, comments, `$name`s and single characters. A doubled quote needs no
/// rule of its own: `'it''s'` is read as two texts with nothing between them.
fn tokens(mut sql: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match sql.as_bytes() {
            [b'\'' | b'"', ..] => sql[1..].find(&sql[..1]).map(|inside| inside + 2),
            [b'-', b'-', ..] => sql.find('\n'),
            [b'/', b'*', ..] => sql[2..].find("*/").map(|inside| inside + 4),
            [b'$', ..] => sql[1..].find(|c| !matches!(c, 'a'..='z' | '_')).map(|name| name + 1),
            _ => Some(sql.chars().next()?.len_utf8()),
        };
        let (token, rest) = sql.split_at(length.unwrap_or(sql.len()));
        sql = rest;
        Some(token)
    })
}

fn is_comment(token: &str) -> bool {
    token.starts_with("--") || token.starts_with("/*")
}

enum Value {
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}

/// `Columns` are the SQL types of the rows that the statement returns, if it returns any.
pub struct Statement<Columns = ()> {
    sql: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
    columns: PhantomData<Columns>,
}

impl<Columns> Statement<Columns> {
    pub fn new(sql: impl Into<Cow<'static, str>>) -> Self {
        Self { sql: sql.into(), values: Vec::new(), columns: PhantomData }
    }

    pub fn integer(mut self, name: &'static str, value: i64) -> Self {
        self.values.push((name, Value::Integer(value)));
        self
    }

    pub fn text(mut self, name: &'static str, value: &str) -> Self {
        self.values.push((name, Value::Text(value.to_owned())));
        self
    }

    pub fn bytes(mut self, name: &'static str, value: Vec<u8>) -> Self {
        self.values.push((name, Value::Bytes(value)));
        self
    }

    /// Binds a list for `json_rows`.
    pub fn rows(mut self, name: &'static str, rows: &[impl Serialize]) -> Result<Self> {
        self.values
            .push((name, Value::Text(serde_json::to_string(rows).map_err(Error::unwritable)?)));
        Ok(self)
    }

    fn write<'b, DB>(&'b self, mut out: AstPass<'_, 'b, DB>, dialect: &Dialect) -> QueryResult<()>
    where
        DB: Backend + HasSqlType<BigInt> + HasSqlType<Text> + HasSqlType<Binary>,
        i64: ToSql<BigInt, DB>,
        String: ToSql<Text, DB>,
        Vec<u8>: ToSql<Binary, DB>,
    {
        let parsed = match &self.sql {
            Cow::Owned(sql) => dialect.parse(sql),
            Cow::Borrowed(sql) => PARSED.with_borrow_mut(|parsed| {
                let key = (sql.as_ptr().addr(), sql.len(), dialect.is_sqlite);
                parsed.entry(key).or_insert_with(|| dialect.parse(sql)).clone()
            }),
        };
        for piece in parsed.iter() {
            match piece {
                Piece::Sql(sql) => out.push_sql(sql),
                Piece::Value(name) => {
                    out.push_sql(dialect.before_value);
                    match self.value(name)? {
                        Value::Integer(integer) => out.push_bind_param::<BigInt, _>(integer)?,
                        Value::Text(text) => out.push_bind_param::<Text, _>(text)?,
                        Value::Bytes(bytes) => out.push_bind_param::<Binary, _>(bytes)?,
                    }
                }
            }
        }
        Ok(())
    }

    fn value(&self, name: &str) -> QueryResult<&Value> {
        let found = self.values.iter().find(|(bound, _)| *bound == name);
        found.map(|(_, value)| value).ok_or_else(|| {
            diesel::result::Error::QueryBuilderError(format!("${name} has no value").into())
        })
    }
}

impl Statement {
    /// Returns the number of rows changed.
    pub fn execute(&self, connection: &mut Connection) -> Result<usize> {
        Ok(on_either!(connection, |inner| inner.execute_returning_count(self))?)
    }
}

impl<Columns> Statement<Columns>
where
    Pg: diesel::expression::QueryMetadata<Columns>,
    Sqlite: diesel::expression::QueryMetadata<Columns>,
{
    pub fn load<Row>(&self, connection: &mut Connection) -> Result<Vec<Row>>
    where
        Row: FromSqlRow<Columns, Pg> + FromSqlRow<Columns, Sqlite>,
    {
        let mut rows = Vec::new();
        self.each(connection, |row| rows.push(row))?;
        Ok(rows)
    }

    pub fn each<Row>(&self, connection: &mut Connection, visit: impl FnMut(Row)) -> Result<()>
    where
        Row: FromSqlRow<Columns, Pg> + FromSqlRow<Columns, Sqlite>,
    {
        on_either!(connection, |inner| self.each_from(inner, visit))
    }

    fn each_from<C, Row>(&self, connection: &mut C, mut visit: impl FnMut(Row)) -> Result<()>
    where
        C: LoadConnection<DefaultLoadingMode>,
        C::Backend: diesel::expression::QueryMetadata<Columns>,
        Self: QueryFragment<C::Backend>,
        Row: FromSqlRow<Columns, C::Backend>,
    {
        for row in connection.load(self)? {
            visit(Row::build_from_row(&row?).map_err(|error| Error::damaged("a row", error))?);
        }
        Ok(())
    }
}

impl<Columns> QueryFragment<Sqlite> for Statement<Columns> {
    fn walk_ast<'b>(&'b self, out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        self.write(out, &SQLITE)
    }
}

impl<Columns> QueryFragment<Pg> for Statement<Columns> {
    fn walk_ast<'b>(&'b self, out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        self.write(out, &POSTGRES)
    }
}

/// Without a static id, Diesel caches the prepared statement by its text.
impl<Columns> QueryId for Statement<Columns> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Columns> Query for Statement<Columns> {
    type SqlType = Columns;
}
