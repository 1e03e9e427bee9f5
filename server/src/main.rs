//! What each subcommand does.

mod cli;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use cli::{Cli, Command};
use fast_qr::QRBuilder;
use smashday::{
    Server, demo, files,
    keeping::{self, Consent, Data, Report},
    store::Location,
};

fn main() -> ExitCode {
    let cli = Cli::parse();
    cli.start_logging();
    run(cli.command).map_or_else(
        |error| {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(command: Command) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new;
    match command {
        Command::Serve { storage, open_signup, network } => runtime()?.block_on(async {
            let (data, is_lan, stop) = (storage.data()?, network.lan, stop_signal()?);
            let folder = data.folder.clone();
            let server = Server::bind(network.settings(data, open_signup)?).await?;
            println!("SmashDay is at {}, with its data in {}", server.url(), folder.display());
            println!("Host link, for starting a club (keep it private): {}", server.host_link());
            print_qr_code(&server, is_lan)?;
            server.run(stop).await;
            Ok(())
        }),
        Command::Demo { network } => runtime()?.block_on(async {
            let (folder, is_lan, stop) = (tempfile::tempdir()?, network.lan, stop_signal()?);
            let server =
                Server::bind(network.settings(Data::new(folder.path().into(), None)?, false)?).await?;
            demo::stage(&server).await?;
            println!("The SmashDay demo is at {}. Nothing in it is kept.", server.url());
            print_qr_code(&server, is_lan)?;
            server.run(stop).await;
            Ok(())
        }),
        Command::Backup { file, storage } => runtime()?.block_on(async {
            keeping::back_up(&storage.data()?.database, &file).await?;
            println!("Backed up to {}.", file.display());
            print_report(&keeping::verify(&Location::File(file)).await?)
        }),
        Command::Restore { file, storage, replace, even_if_damaged } => {
            let (report, aside) = runtime()?.block_on(keeping::restore(
                &file,
                &storage.data()?,
                Consent { replace, even_if_damaged },
            ))?;
            println!("Restored from {}.", file.display());
            aside.inspect(|aside| println!("The database that was there is now in {}.", aside.display()));
            print_report(&report)
        }
        Command::Verify { file, storage } => {
            let source = file
                .map_or_else(|| storage.data().map(|data| data.database), |file| Ok(Location::File(file)))?;
            print_report(&runtime()?.block_on(keeping::verify(&source))?)
        }
        Command::ReadFile => files::read_for_parent(),
    }
}

fn print_report(report: &Report) -> Result<()> {
    println!("{report}");
    ensure!(report.is_sound(), "Some data is damaged. An earlier backup may have it whole.");
    Ok(())
}

/// Of the address alone. The host link stays off anything that a hall can scan.
fn print_qr_code(server: &Server, is_lan: bool) -> Result<()> {
    if is_lan {
        println!("Phones on this network can scan this:\n{}", QRBuilder::new(server.url()).build()?.to_str());
    }
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {} _ = interrupt.recv() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
