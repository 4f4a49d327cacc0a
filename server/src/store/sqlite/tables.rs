//! Running the statements that both stores share.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{CachedStatement, Connection, ErrorCode, ToSql, params_from_iter};

use crate::store::{Cell, Statement, StoreError};

impl ToSql for Cell {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Number(number) => number.to_sql(parameter),
            Self::Text(text) => text.to_sql(parameter),
        }
    }
}

impl FromSql for Cell {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self::Number).or_else(|_| String::column_result(value).map(Self::Text))
    }
}

pub fn select(db: &Connection, query: &Statement) -> rusqlite::Result<Vec<Vec<Cell>>> {
    let mut prepared = prepare(db, query)?;
    let columns = prepared.column_count();
    prepared
        .query_map(params_from_iter(&query.values), |row| (0..columns).map(|index| row.get(index)).collect())?
        .collect()
}

/// Runs them all or none. The inner error leaves an open transaction fit to go on.
pub fn run_together(db: &Connection, statements: &[Statement]) -> rusqlite::Result<Result<(), StoreError>> {
    db.prepare_cached("SAVEPOINT change")?.execute([])?;
    let is_made = run_while_met(db, statements)?;
    if !is_made {
        db.prepare_cached("ROLLBACK TO change")?.execute([])?;
    }
    db.prepare_cached("RELEASE change")?.execute([])?;
    Ok(is_made.then_some(()).ok_or(StoreError::Taken))
}

fn run_while_met(db: &Connection, statements: &[Statement]) -> rusqlite::Result<bool> {
    for statement in statements {
        match prepare(db, statement)?.execute(params_from_iter(&statement.values)) {
            Ok(rows) if statement.is_met_by(rows as u64) => {}
            Err(error) if error.sqlite_error_code() != Some(ErrorCode::ConstraintViolation) => return Err(error),
            _ => return Ok(false),
        }
    }
    Ok(true)
}

/// To SQLite `$2` is only a name, and it is `?2` that means the second value.
fn prepare<'a>(db: &'a Connection, statement: &Statement) -> rusqlite::Result<CachedStatement<'a>> {
    db.prepare_cached(&statement.text.replace('$', "?"))
}
