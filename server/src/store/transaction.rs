//! Writing rows, all or none.

use sqlx::{PgTransaction, QueryBuilder, SqliteTransaction, query};

use super::{Either, Store, StoreError};

/// Rows in one statement. An import writes thousands.
const BATCH: usize = 200;

pub(super) enum Cell {
    Text(Option<String>),
    Integer(i64),
}

pub(super) fn text(value: impl ToString) -> Cell {
    Cell::Text(Some(value.to_string()))
}

pub(super) struct Transaction(Either<SqliteTransaction<'static>, PgTransaction<'static>>);

impl Store {
    pub(super) async fn begin(&self) -> Result<Transaction, StoreError> {
        // The timeouts free a club from a server that froze while it held the club's turn.
        let postgres = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '30s'; SET LOCAL lock_timeout = '10s'";
        Ok(Transaction(match &self.writers {
            Either::Sqlite(pool) => Either::Sqlite(pool.begin_with("BEGIN IMMEDIATE").await?),
            Either::Postgres(pool) => Either::Postgres(pool.begin_with(postgres).await?),
        }))
    }
}

impl Transaction {
    pub async fn run(&mut self, sql: &'static str, texts: &[&str]) -> Result<(), StoreError> {
        either!(&mut self.0, |open| {
            let query = texts.iter().fold(query(sql), |query, text| query.bind(*text));
            query.execute(&mut **open).await?;
        });
        Ok(())
    }

    pub async fn insert(
        &mut self,
        table: &str,
        rows: &[Vec<Cell>],
        on_conflict: &str,
    ) -> Result<(), StoreError> {
        for batch in rows.chunks(BATCH) {
            either!(&mut self.0, |open| {
                let mut insert = QueryBuilder::new(format!("INSERT INTO {table} "));
                insert.push_values(batch, |mut row, cells| {
                    for cell in cells {
                        match cell {
                            Cell::Text(text) => row.push_bind(text.as_deref()),
                            Cell::Integer(integer) => row.push_bind(*integer),
                        };
                    }
                });
                insert.push(on_conflict).build().execute(&mut **open).await?;
            });
        }
        Ok(())
    }

    pub async fn commit(self) -> Result<(), StoreError> {
        Ok(either!(self.0, |open| open.commit().await)?)
    }
}
