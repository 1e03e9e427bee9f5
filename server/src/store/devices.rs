//! Which links each browser holds.

use domain::{ClubId, Digest, LinkId};
use jiff::Timestamp;
use sqlx::query_as;

use super::{
    Store, StoreError,
    transaction::{Cell, text},
};

impl Store {
    /// The one chosen last comes first.
    pub async fn device_links(&self, device: &Digest) -> Result<Vec<(ClubId, LinkId)>, StoreError> {
        let sql = "SELECT club, link FROM device_links WHERE device = $1 ORDER BY chosen_us DESC";
        let rows: Vec<(String, String)> =
            either!(&self.readers, |pool| query_as(sql).bind(&device.0).fetch_all(pool).await?);
        rows.iter().map(|(club, link)| Ok((club.parse()?, link.parse()?))).collect()
    }

    /// Gives the device a link if it lacks it, and makes that its first choice.
    pub async fn choose_link(&self, device: &Digest, club: ClubId, link: LinkId) -> Result<(), StoreError> {
        let row =
            vec![text(&device.0), text(club), text(link), Cell::Integer(Timestamp::now().as_microsecond())];
        let again = " ON CONFLICT (device, club, link) DO UPDATE SET chosen_us = excluded.chosen_us";
        let mut transaction = self.begin().await?;
        transaction.insert("device_links", &[row], again).await?;
        transaction.commit().await
    }

    pub async fn forget_device(&self, device: &Digest) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        transaction.run("DELETE FROM device_links WHERE device = $1", &[&device.0]).await?;
        transaction.commit().await
    }
}
