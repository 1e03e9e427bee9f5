//! The command line.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::{Args, Parser};
use directories::ProjectDirs;
use fast_qr::QRBuilder;
use smashday::{Server, Settings, demo};
use url::Url;

/// Runs a badminton club's tournaments.
#[derive(Parser)]
#[command(version)]
enum Cli {
    /// Serve your own clubs
    Serve {
        /// Where the database and the server's key are kept [default: your data folder]
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
        /// A sqlite: URL [default: smashday.db in the data folder]
        #[arg(long, value_name = "URL")]
        database: Option<String>,
        /// Let anyone start a club, without the host link
        #[arg(long)]
        open_signup: bool,
        #[command(flatten)]
        network: Network,
    },
    /// Serve an invented tournament in mid-play, on throw-away data
    Demo {
        #[command(flatten)]
        network: Network,
    },
}

#[derive(Args)]
struct Network {
    /// The address to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Let other devices on this network in, on the same port
    #[arg(long)]
    lan: bool,
    /// The address that people use, when a proxy stands in front
    #[arg(long, value_name = "URL")]
    public_url: Option<Url>,
}

impl Network {
    fn settings(self, data: PathBuf) -> Settings {
        let listen = if self.lan { (Ipv4Addr::UNSPECIFIED, self.listen.port()).into() } else { self.listen };
        Settings { data, listen, public_url: self.public_url, database: None, open_signup: false }
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    match Cli::parse() {
        Cli::Serve { data, database, open_signup, network } => {
            let is_lan = network.lan;
            let default = || Some(ProjectDirs::from("", "", "smashday")?.data_dir().to_owned());
            let data = data.or_else(default).context("There is no data folder for this user. Give --data")?;
            let server =
                Server::bind(Settings { database, open_signup, ..network.settings(data.clone()) }).await?;
            println!("SmashDay is at {}, with its data in {}", server.url(), data.display());
            println!("Host link, for starting a club (keep it private): {}", server.host_link());
            print_qr_code(&server, is_lan)?;
            server.run(stop_signal()).await
        }
        Cli::Demo { network } => {
            let (data, is_lan) = (tempfile::tempdir()?, network.lan);
            let server = Server::bind(network.settings(data.path().to_owned())).await?;
            demo::stage(&server).await?;
            println!("The SmashDay demo is at {}. Nothing in it is kept.", server.url());
            print_qr_code(&server, is_lan)?;
            server.run(stop_signal()).await
        }
    }
}

/// Of the address alone. The host link stays off anything that a hall can scan.
fn print_qr_code(server: &Server, is_lan: bool) -> Result<()> {
    if is_lan {
        println!("Phones on this network can scan this:\n{}", QRBuilder::new(server.url()).build()?.to_str());
    }
    Ok(())
}

async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        };
    }
    drop(tokio::signal::ctrl_c().await);
}
