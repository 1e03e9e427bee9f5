//! Where a test's data lives: a folder, and a database of its own in PostgreSQL if
//! `SMASHDAY_TEST_POSTGRES` names a cluster. That is how one suite runs on both stores.

use std::{env, fs, path::Path, process::Output};

use smashday::store::{Location, Store};
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection, raw_sql};
use tempfile::TempDir;
use tokio::process::Command;
use uuid::Uuid;

pub struct Home {
    folder: TempDir,
    pub database: String,
}

pub fn cluster() -> Option<String> {
    env::var("SMASHDAY_TEST_POSTGRES").ok()
}

/// How many rounds a long test runs: few, unless the environment asks for more.
pub fn rounds(variable: &str, usual: u64) -> u64 {
    env::var(variable).map_or(usual, |rounds| rounds.parse().unwrap())
}

pub async fn run_sql(database: &str, sql: &str) -> sqlx::Result<()> {
    let sql = raw_sql(AssertSqlSafe(sql.to_owned()));
    if database.starts_with("sqlite:") {
        sql.execute(&mut SqliteConnection::connect(database).await?).await.map(drop)
    } else {
        sql.execute(&mut PgConnection::connect(database).await?).await.map(drop)
    }
}

impl Home {
    pub async fn new() -> Self {
        let Some(cluster) = cluster() else { return Self::on_sqlite() };
        let name = format!("test_{}", Uuid::new_v4().simple());
        run_sql(&format!("{cluster}/postgres"), &format!("CREATE DATABASE {name}")).await.unwrap();
        Self { database: format!("{cluster}/{name}"), ..Self::on_sqlite() }
    }

    pub fn on_sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { database: format!("sqlite:{}/smashday.db", folder.path().display()), folder }
    }

    /// Another server's folder, on the same database.
    pub fn neighbour(&self) -> Self {
        Self { database: self.database.clone(), ..Self::on_sqlite() }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn location(&self) -> Location {
        Location::new(Some(&self.database), self.path()).unwrap()
    }

    pub async fn store(&self) -> Store {
        Store::open(&self.location()).await.unwrap()
    }

    pub fn program(&self) -> Command {
        let mut program = Command::new(env!("CARGO_BIN_EXE_smashday"));
        program.env("SMASHDAY_DATA", self.path()).env("SMASHDAY_DATABASE", &self.database).kill_on_drop(true);
        program
    }

    /// Whether it succeeded, and all that it said.
    pub async fn run(&self, arguments: &[&str]) -> (bool, String) {
        let Output { status, stdout, stderr } = self.program().args(arguments).output().await.unwrap();
        (status.success(), String::from_utf8([stdout, stderr].concat()).unwrap())
    }

    /// Makes every write to a table fail, as on a full disk, or lets them through again.
    pub async fn block(&self, table: &str, is_blocked: bool) {
        let sql = match (self.location(), is_blocked) {
            (Location::File(_), true) => format!(
                "CREATE TRIGGER no_{table} BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, 'full'); END"
            ),
            (Location::File(_), false) => format!("DROP TRIGGER no_{table}"),
            (Location::Postgres(_), true) => {
                format!("ALTER TABLE {table} ADD CONSTRAINT no_room CHECK (false) NOT VALID")
            }
            (Location::Postgres(_), false) => format!("ALTER TABLE {table} DROP CONSTRAINT no_room"),
        };
        run_sql(&self.database, &sql).await.unwrap();
    }

    /// Every byte in the folder, the server's log included, and every row of PostgreSQL.
    pub async fn everything_stored(&self) -> String {
        let copy = tempfile::tempdir().unwrap();
        if let location @ Location::Postgres(_) = self.location() {
            location.copy_to_file(&copy.path().join("rows.db")).await.unwrap();
        }
        let files = [self.path(), copy.path()].into_iter().flat_map(|folder| folder.read_dir().unwrap());
        let bytes: Vec<_> = files.filter_map(|file| fs::read(file.unwrap().path()).ok()).collect();
        String::from_utf8_lossy(&bytes.concat()).into_owned()
    }
}
