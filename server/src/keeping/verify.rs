//! Replaying and checking every club in a store.

use std::{collections::HashSet, fmt, path::Path};

use anyhow::{Result, ensure};
use domain::{ClubId, Detail, DetailKey};

use super::backup::draft;
use crate::{
    open_club::replay,
    store::{Location, Store},
};

/// Each club, with its name and the length of its log, or what is wrong with it.
pub struct Report(Vec<(ClubId, Result<(String, u64)>)>);

impl Report {
    pub fn is_sound(&self) -> bool {
        self.0.iter().all(|(_, found)| found.is_ok())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (club, found) in &self.0 {
            match found {
                Ok((name, events)) => {
                    writeln!(out, "{name}: {events} events replay, and the books balance.")?
                }
                Err(fault) => writeln!(out, "Club {club} is damaged: {fault}.")?,
            }
        }
        write!(out, "Checked {}.", domain::text::count(self.0.len(), "club", "clubs"))
    }
}

/// It works on a copy, so the store may be in use, and is never changed.
pub async fn verify(source: &Location) -> Result<Report> {
    let scratch = tempfile::tempdir()?;
    check(draft(source, scratch.path()).await?.path()).await
}

pub(super) async fn check(file: &Path) -> Result<Report> {
    let store = Store::open(&Location::File(file.into())).await?;
    let report = async {
        store.check_integrity().await?;
        let mut clubs = Vec::new();
        for id in store.clubs().await? {
            clubs.push((id, check_club(&store, id).await));
        }
        ensure!(!clubs.is_empty(), "It holds no club. Is it the right database?");
        Ok(Report(clubs))
    };
    let report = report.await;
    store.close().await;
    report
}

async fn check_club(store: &Store, id: ClubId) -> Result<(String, u64)> {
    let club = replay(store, id).await?;
    ensure!(club.do_the_books_balance(), "its books do not balance");
    // Erasing someone leaves a row that says so.
    let rows: HashSet<_> = store.changed(id, 0).await?.details.iter().map(Detail::key).collect();
    let lost =
        club.roster.ever_added().filter(|&it| !rows.contains(&Detail::Erased(DetailKey::Profile(it)).key()));
    let lost = lost.count();
    ensure!(lost == 0, "the details of {} are lost", domain::text::count(lost, "person", "people"));
    Ok((club.name, club.seq))
}
