//! The command line's shape. Every option can also come from the environment.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand, ValueEnum, builder::BoolishValueParser};
use directories::ProjectDirs;
use smashday::{Settings, keeping::Data};
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};
use url::Url;

/// Runs a badminton club's tournaments.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// How much to log. `debug` adds a line for each request
    #[arg(long, global = true, value_name = "LEVEL", env = "SMASHDAY_LOG", default_value = "info")]
    log: Level,
    /// How to write the log, which goes to standard error
    #[arg(long, global = true, value_name = "FORMAT", env = "SMASHDAY_LOG_FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve your own clubs
    Serve {
        #[command(flatten)]
        storage: Storage,
        /// Let anyone start a club, without the host link
        #[arg(long, env = "SMASHDAY_OPEN_SIGNUP", value_parser = BoolishValueParser::new())]
        open_signup: bool,
        #[command(flatten)]
        network: Network,
    },
    /// Serve an invented tournament in mid-play, on throw-away data
    Demo {
        #[command(flatten)]
        network: Network,
    },
    /// Copy every club to a new file and check the copy, even while the server runs
    Backup {
        /// The file to write
        file: PathBuf,
        #[command(flatten)]
        storage: Storage,
    },
    /// Bring a backup back, while the server is stopped
    Restore {
        /// The backup
        file: PathBuf,
        #[command(flatten)]
        storage: Storage,
        /// Set aside the SQLite database that is there
        #[arg(long)]
        replace: bool,
        /// Restore a backup in which some club does not replay
        #[arg(long)]
        even_if_damaged: bool,
    },
    /// Replay every club and check its books, changing nothing
    Verify {
        /// A backup to check in place of the database
        file: Option<PathBuf>,
        #[command(flatten)]
        storage: Storage,
    },
    #[command(hide = true)]
    ReadFile,
}

#[derive(Args)]
pub struct Storage {
    /// Where the database, the server's key and automatic backups are kept [default: your data folder]
    #[arg(long, value_name = "DIR", env = "SMASHDAY_DATA")]
    data: Option<PathBuf>,
    /// A postgres:// or sqlite: URL [default: smashday.db in the data folder]
    #[arg(long, value_name = "URL", env = "SMASHDAY_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

#[derive(Args)]
pub struct Network {
    /// The address to listen on, with its port
    #[arg(long, value_name = "ADDR", env = "SMASHDAY_LISTEN", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Let other devices on this network in, on the same port
    #[arg(long, env = "SMASHDAY_LAN", value_parser = BoolishValueParser::new())]
    pub lan: bool,
    /// The address that people use, when a proxy stands in front
    #[arg(long, value_name = "URL", env = "SMASHDAY_PUBLIC_URL")]
    public_url: Option<Url>,
}

impl Cli {
    pub fn start_logging(&self) {
        let lines = fmt::layer().with_writer(std::io::stderr).with_ansi(false);
        let lines = match self.log_format {
            LogFormat::Text => lines.boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        // Libraries say more than they should at lower levels.
        let wanted = Targets::new().with_default(self.log.min(Level::WARN)).with_target("smashday", self.log);
        tracing_subscriber::registry().with(lines).with(wanted).init();
    }
}

impl Storage {
    pub fn data(self) -> Result<Data> {
        let default = || Some(ProjectDirs::from("", "", "smashday")?.data_dir().to_owned());
        let folder =
            self.data.or_else(default).context("There is no data folder for this user. Give --data")?;
        Data::new(folder, self.database.as_deref())
    }
}

impl Network {
    pub fn settings(self, data: Data, open_signup: bool) -> Result<Settings> {
        let listen = if self.lan { (Ipv4Addr::UNSPECIFIED, self.listen.port()).into() } else { self.listen };
        Ok(Settings {
            data,
            listen,
            public_url: self.public_url,
            open_signup,
            program: std::env::current_exe()?,
        })
    }
}
