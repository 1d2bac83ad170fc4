//! Hand-written SQL that runs unchanged on both databases.
//!
//! Three things are added to plain SQL:
//!
//! - `$name` is a bound value. Numbered ones would not do: SQLite counts them by first appearance.
//! - `json_rows($name)` is a table with one `value` for each element of a bound list, from which
//!   `value ->> 0` takes a field. So one statement reads or writes any number of rows.
//! - A line that ends in `-- SQLite only` is left out on PostgreSQL.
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
use diesel::sql_types::{BigInt, HasSqlType, Text};
use diesel::sqlite::Sqlite;
use diesel::{Connection as _, QueryResult};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::connection::on_either;
use super::encoding::to_json;
use crate::store::{Connection, Error, Result, Window};

struct Dialect {
    is_sqlite: bool,
    /// What goes before and after the bound list.
    json_rows: [&'static str; 2],
    /// SQLite may plan by a bare value, and then prepares the statement again whenever that changes.
    before_integer: &'static str,
}

const SQLITE: Dialect =
    Dialect { is_sqlite: true, json_rows: ["jsonb_each(", ""], before_integer: "+" };
const POSTGRES: Dialect = Dialect {
    is_sqlite: false,
    json_rows: ["jsonb_array_elements(CAST(", " AS jsonb)"],
    before_integer: "",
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
        let ours = sql.lines().filter(|line| self.is_sqlite || !line.ends_with("-- SQLite only"));
        let sql = ours
            .map(|line| line.split("--").next().unwrap_or_default().trim())
            .collect::<Vec<_>>()
            .join(" ");
        let (mut pieces, mut rest, mut close) = (Vec::new(), sql.trim(), "");
        while let Some((before, after)) = rest.split_once('$') {
            let length = after.find(|c: char| !c.is_ascii_lowercase() && c != '_');
            let (name, after) = after.split_at(length.unwrap_or(after.len()));
            let (before, [open, next_close]) = match before.strip_suffix("json_rows(") {
                Some(before) => (before, self.json_rows),
                None => (before, ["", ""]),
            };
            pieces.extend([Piece::Sql([close, before, open].concat()), Piece::Value(name.into())]);
            (rest, close) = (after, next_close);
        }
        pieces.push(Piece::Sql([close, rest].concat()));
        pieces.into()
    }
}

enum Value {
    Integer(i64),
    Text(String),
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

    /// Binds `$offset` and `$limit`.
    pub fn window(self, window: Window) -> Self {
        self.integer("offset", window.offset).integer("limit", window.limit)
    }

    /// Binds a list for `json_rows`.
    pub fn rows(mut self, name: &'static str, rows: &[impl Serialize]) -> Result<Self> {
        self.values.push((name, Value::Text(to_json(rows)?)));
        Ok(self)
    }

    fn write<'b, DB>(&'b self, mut out: AstPass<'_, 'b, DB>, dialect: &Dialect) -> QueryResult<()>
    where
        DB: Backend + HasSqlType<BigInt> + HasSqlType<Text>,
        i64: ToSql<BigInt, DB>,
        String: ToSql<Text, DB>,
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
                Piece::Value(name) => match self.value(name)? {
                    Value::Integer(integer) => {
                        out.push_sql(dialect.before_integer);
                        out.push_bind_param::<BigInt, _>(integer)?;
                    }
                    Value::Text(text) => out.push_bind_param::<Text, _>(text)?,
                },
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
