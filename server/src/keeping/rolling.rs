//! Automatic backups of a SQLite store, thinned as they age.

use std::{convert::Infallible, fs, path::Path, time::Duration};

use anyhow::Result;
use jiff::{Timestamp, fmt::strtime, tz::Offset};

use super::{Data, back_up};
use crate::store::{Location, Store};

const NAME: &str = "smashday-%Y%m%dT%H%M%SZ.db";
const CHECK: Duration = Duration::from_secs(60);
const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

pub async fn keep_rolling_backups(data: &Data, store: &Store) -> Infallible {
    let Location::File(database) = &data.database else { return std::future::pending().await };
    loop {
        tokio::time::sleep(CHECK).await;
        if store.clubs().await.is_ok_and(|clubs| !clubs.is_empty())
            && let Err(cause) = roll(database, &data.folder.join("backups"), Timestamp::now()).await
        {
            tracing::error!(cause = format!("{cause:#}"), "the automatic backup failed");
            tokio::time::sleep(9 * CHECK).await;
        }
    }
}

async fn roll(database: &Path, folder: &Path, now: Timestamp) -> Result<()> {
    fs::create_dir_all(folder)?;
    let time_of =
        |name: &str| Offset::UTC.to_timestamp(strtime::parse(NAME, name).ok()?.to_datetime().ok()?).ok();
    let mut times: Vec<_> =
        fs::read_dir(folder)?.filter_map(|file| time_of(file.ok()?.file_name().to_str()?)).collect();
    times.sort();

    let written = |suffix| {
        Timestamp::try_from(fs::metadata(format!("{}{suffix}", database.display())).ok()?.modified().ok()?)
            .ok()
    };
    let is_due = |&last: &Timestamp| {
        now.duration_since(last).as_secs() >= HOUR && written("").max(written("-wal")) > Some(last)
    };
    let file = |time: Timestamp| folder.join(time.strftime(NAME).to_string());
    if times.last().is_none_or(is_due) {
        back_up(&Location::File(database.into()), &file(now)).await?;
        tracing::info!(file = %file(now).display(), "backed up");
        times.push(now);
    }
    Ok(outdated(&times, now).try_for_each(|time| fs::remove_file(file(time)))?)
}

/// Those of the last 12 hours stay, and the last of each day for two weeks. The latest always stays.
fn outdated(oldest_first: &[Timestamp], now: Timestamp) -> impl Iterator<Item = Timestamp> {
    let is_outdated = move |pair: &&[Timestamp]| {
        let age = now.duration_since(pair[0]).as_secs();
        age > 14 * DAY || age > 12 * HOUR && pair[0].as_second() / DAY == pair[1].as_second() / DAY
    };
    oldest_first.windows(2).filter(is_outdated).map(|pair| pair[0])
}

#[cfg(test)]
mod tests {
    use jiff::SignedDuration;

    use super::*;

    #[test]
    fn a_month_of_hourly_backups_thins_to_half_a_day_and_two_weeks() {
        let times: Vec<_> =
            (0..=30 * 24).map(|hour| Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hour)).collect();
        assert_eq!(times.len() - outdated(&times, times[30 * 24]).count(), 13 + 13);
        assert_eq!(outdated(&times[..1], times[30 * 24]).count(), 0);
    }

    #[tokio::test]
    async fn a_backup_is_made_only_an_hour_after_the_last_and_after_a_change() -> Result<()> {
        let data = tempfile::tempdir()?;
        let (database, folder) = (data.path().join("smashday.db"), data.path().join("backups"));
        Store::open(&Location::File(database.clone())).await?.close().await;
        for (minutes, expected) in [(-90, 1), (-60, 1), (5, 2), (120, 2)] {
            roll(&database, &folder, Timestamp::now() + SignedDuration::from_mins(minutes)).await?;
            assert_eq!(fs::read_dir(&folder)?.count(), expected, "at {minutes} minutes");
        }
        Ok(())
    }
}
