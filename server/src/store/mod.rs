//! The database. It stores and fetches rows, and knows no rules.
//!
//! Queries keep to text, integers and `$1` parameters, which PostgreSQL takes too. Only
//! [`Store::open`], `BEGIN IMMEDIATE` and the checkpoint after an erasure are particular to SQLite.

mod devices;
mod log;
mod rows;

use std::path::Path;

pub use log::{Answer, Append, Receipt};
use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use thiserror::Error;

const READERS: u32 = 4;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("a stored row cannot be read: {0}")]
    Json(#[from] serde_json::Error),
    #[error("a stored id cannot be read: {0}")]
    Id(#[from] uuid::Error),
    #[error("a stored time cannot be read: {0}")]
    Time(#[from] jiff::Error),
    #[error("the log has events of format {0}, written by a newer SmashDay")]
    NewerFormat(i64),
}

#[derive(Clone)]
pub struct Store {
    /// One connection, as SQLite has one writer at a time.
    writer: SqlitePool,
    readers: SqlitePool,
}

impl Store {
    pub async fn open(url: Option<&str>, data: &Path) -> anyhow::Result<Self> {
        let options = match url {
            Some(url) if url.starts_with("sqlite:") => url.parse()?,
            Some(_) => anyhow::bail!("--database takes a sqlite: URL. Other databases are not built"),
            None => SqliteConnectOptions::new().filename(data.join("smashday.db")),
        };
        let options = options
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "ON")
            .pragma("secure_delete", "ON");
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        let writer = pool(1).connect_with(options.clone()).await?;
        sqlx::migrate!("../migrations/sqlite").run(&writer).await?;
        Ok(Self { writer, readers: pool(READERS).connect_lazy_with(options) })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
