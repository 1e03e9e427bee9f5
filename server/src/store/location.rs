//! Which database.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use sqlx::{postgres::PgConnectOptions, sqlite::SqliteConnectOptions};

#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    pub fn new(url: Option<&str>, data: &Path) -> Result<Self> {
        let Some(url) = url else { return Ok(Self::File(data.join("smashday.db"))) };
        let unreadable = "The --database URL cannot be read";
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres(Box::new(url.parse().context(unreadable)?)))
            }
            Some(("sqlite", rest)) if !rest.contains(":memory:") && !rest.contains("mode=memory") => {
                Ok(Self::File(url.parse::<SqliteConnectOptions>().context(unreadable)?.get_filename().into()))
            }
            _ => bail!("--database takes a postgres:// URL, or sqlite: and the path of a file"),
        }
    }
}

/// Without any password.
impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(out),
            Self::Postgres(at) => write!(out, "PostgreSQL at {}:{}", at.get_host(), at.get_port()),
        }
    }
}
