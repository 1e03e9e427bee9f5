//! Which links each browser holds.

use domain::{ClubId, Digest, LinkId};
use jiff::Timestamp;
use sqlx::{query, query_as};

use super::{Store, StoreError};

impl Store {
    /// The one chosen last comes first.
    pub async fn device_links(&self, device: &Digest) -> Result<Vec<(ClubId, LinkId)>, StoreError> {
        let rows = query_as("SELECT club, link FROM device_links WHERE device = $1 ORDER BY chosen_us DESC");
        let rows: Vec<(String, String)> = rows.bind(&device.0).fetch_all(&self.readers).await?;
        rows.iter().map(|(club, link)| Ok((club.parse()?, link.parse()?))).collect()
    }

    /// Gives the device a link if it lacks it, and makes that its first choice.
    pub async fn choose_link(&self, device: &Digest, club: ClubId, link: LinkId) -> Result<(), StoreError> {
        query(
            "INSERT INTO device_links VALUES ($1, $2, $3, $4)
             ON CONFLICT (device, club, link) DO UPDATE SET chosen_us = excluded.chosen_us",
        )
        .bind(&device.0)
        .bind(club.to_string())
        .bind(link.to_string())
        .bind(Timestamp::now().as_microsecond())
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn forget_device(&self, device: &Digest) -> Result<(), StoreError> {
        query("DELETE FROM device_links WHERE device = $1").bind(&device.0).execute(&self.writer).await?;
        Ok(())
    }
}
