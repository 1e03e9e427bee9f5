//! The database: SQLite for one server, or PostgreSQL for several. It stores rows, and knows no rules.

/// Runs the same code on either database. Queries keep to text, integers and `$1` parameters.
macro_rules! either {
    ($value:expr, |$name:ident| $work:expr) => {
        match $value {
            $crate::store::Either::Sqlite($name) => $work,
            $crate::store::Either::Postgres($name) => $work,
        }
    };
}

mod append;
mod copy;
mod devices;
mod location;
mod log;
mod sharing;
mod transaction;

use std::time::Duration;

use anyhow::bail;
pub use append::{Answer, Append, Receipt, Turn};
pub use location::Location;
pub use log::Changed;
use sqlx::{
    PgPool, SqlitePool,
    migrate::MigrateError,
    postgres::PgPoolOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use thiserror::Error;

const READERS: u32 = 4;
const POSTGRES_WRITERS: u32 = 4;
/// After this long, a database that does not answer counts as lost.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database does not answer")]
    Silent(#[from] tokio::time::error::Elapsed),
    #[error("a stored row cannot be read: {0}")]
    Json(#[from] serde_json::Error),
    #[error("a stored id cannot be read: {0}")]
    Id(#[from] uuid::Error),
    #[error("a stored time cannot be read: {0}")]
    Time(#[from] jiff::Error),
    #[error("the log has events of format {0}, written by a newer SmashDay")]
    NewerFormat(i64),
    #[error("an event is missing, somewhere after number {0}")]
    Gap(u64),
    #[error("an event cannot be applied: {0}")]
    Panic(#[from] tokio::task::JoinError),
}

#[derive(Clone)]
enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

#[derive(Clone)]
pub struct Store {
    /// SQLite has one writer at a time, so there it is one connection.
    writers: Either<SqlitePool, PgPool>,
    readers: Either<SqlitePool, PgPool>,
}

impl Store {
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        let (writers, readers, migrated) = match location {
            Location::File(path) => {
                let options = SqliteConnectOptions::new()
                    .filename(path)
                    .create_if_missing(true)
                    .journal_mode(SqliteJournalMode::Wal)
                    .synchronous(SqliteSynchronous::Full)
                    .pragma("fullfsync", "ON")
                    .pragma("secure_delete", "ON");
                let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
                let writer = pool(1).connect_with(options.clone()).await?;
                let migrated = sqlx::migrate!("../migrations/sqlite").run(&writer).await;
                (Either::Sqlite(writer), Either::Sqlite(pool(READERS).connect_lazy_with(options)), migrated)
            }
            Location::Postgres(options) => {
                let pool = |size| PgPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
                let writers = pool(POSTGRES_WRITERS).connect_with(*options.clone()).await?;
                let migrated = sqlx::migrate!("../migrations/postgres").run(&writers).await;
                let readers = pool(READERS).connect_lazy_with(*options.clone());
                (Either::Postgres(writers), Either::Postgres(readers), migrated)
            }
        };
        let store = Self { writers, readers };
        match migrated {
            Ok(()) => Ok(store),
            Err(MigrateError::VersionMissing(_)) => {
                store.close().await;
                bail!("It was written by a newer SmashDay, and has been left as it is. Upgrade to open it")
            }
            Err(other) => Err(other.into()),
        }
    }

    pub async fn ping(&self) -> Result<(), StoreError> {
        let ping =
            async { either!(&self.readers, |pool| sqlx::query("SELECT 1").execute(pool).await.map(drop)) };
        Ok(tokio::time::timeout(PATIENCE, ping).await??)
    }

    pub async fn close(&self) {
        either!(&self.readers, |pool| pool.close().await);
        either!(&self.writers, |pool| pool.close().await);
    }
}
