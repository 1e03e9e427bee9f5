//! Copying a whole store, as of one moment.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, Connection, Row, SqliteConnection,
    postgres::{PgConnectOptions, PgPoolOptions},
    query, query_scalar,
    sqlite::SqliteConnectOptions,
};

use super::{Either, Location, PATIENCE, Store, StoreError, transaction::Cell};

/// Each with its order, and with clubs first, as the others refer to them.
const TABLES: [(&str, &str); 6] = [
    ("clubs", "club"),
    ("events", "club, seq"),
    ("details", "club"),
    ("receipts", "club"),
    ("public_codes", "code"),
    ("device_links", "device"),
];
const ROWS_AT_ONCE: usize = 2000;

impl Location {
    /// Writes a new SQLite file. It holds up no writer.
    pub async fn copy_to_file(&self, copy: &Path) -> Result<()> {
        let path = match self {
            Self::File(path) => path,
            Self::Postgres(options) => {
                let (from, to) =
                    (Store::as_it_is(options).await?, Store::open(&Self::File(copy.into())).await?);
                from.copy_to(&to).await?;
                to.close().await;
                return Ok(());
            }
        };
        ensure!(path.is_file(), "There is no file {}", path.display());
        let mut source = SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(path)).await?;
        query("VACUUM INTO $1")
            .bind(copy.to_str().context("The path is not Unicode")?)
            .execute(&mut source)
            .await?;
        Ok(source.close().await?)
    }
}

impl Store {
    /// With no migration, so that reading a database never changes it.
    async fn as_it_is(options: &PgConnectOptions) -> Result<Self> {
        let pool = PgPoolOptions::new().acquire_timeout(PATIENCE).connect_with(options.clone()).await?;
        let version = query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&pool).await;
        let version: Option<i64> = version.context("It is not a SmashDay database")?;
        let own = sqlx::migrate!("../migrations/postgres").iter().map(|migration| migration.version).max();
        ensure!(
            version == own,
            "It was written by an older or a newer SmashDay. Use the version that serves it"
        );
        Ok(Self { writers: Either::Postgres(pool.clone()), readers: Either::Postgres(pool) })
    }

    /// `empty` gets everything or nothing.
    pub async fn copy_to(&self, empty: &Self) -> Result<(), StoreError> {
        let begin = if self.is_shared() { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
        let mut writing = empty.begin().await?;
        either!(&self.readers, |pool| {
            let mut reading = pool.begin_with(begin).await?;
            for (table, order) in TABLES {
                let rows = query(AssertSqlSafe(format!("SELECT * FROM {table} ORDER BY {order}")))
                    .fetch(&mut *reading);
                let rows = rows.and_then(|row| {
                    let cell =
                        |at| row.try_get(at).map(Cell::Text).or_else(|_| row.try_get(at).map(Cell::Integer));
                    std::future::ready((0..row.len()).map(cell).collect::<Result<Vec<_>, _>>())
                });
                let mut batches = rows.try_chunks(ROWS_AT_ONCE);
                while let Some(batch) = batches.try_next().await.map_err(|failed| failed.1)? {
                    writing.insert(table, &batch, "").await?;
                }
            }
        });
        writing.commit().await
    }

    /// SQLite's own check of its pages and indexes.
    pub async fn check_integrity(&self) -> Result<()> {
        let Either::Sqlite(pool) = &self.readers else { return Ok(()) };
        let found: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(pool).await?;
        ensure!(found == "ok", "The database is damaged: {found}");
        Ok(())
    }
}
