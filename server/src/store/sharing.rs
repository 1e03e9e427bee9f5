//! What servers on one PostgreSQL database share besides their logs: a key, and word of each write.

use domain::ClubId;
use sqlx::{postgres::PgListener, query_scalar};

use super::{Either, Store, StoreError};

pub(super) const CHANNEL: &str = "smashday";

impl Store {
    /// Whether another server may have written since this one last looked.
    pub fn is_shared(&self) -> bool {
        matches!(self.readers, Either::Postgres(_))
    }

    /// The key that all servers on this database use, which is the first one's own.
    pub async fn agree_on_key(&self, own: Vec<u8>) -> Result<Vec<u8>, StoreError> {
        let Either::Postgres(pool) = &self.writers else { return Ok(own) };
        let sql = "INSERT INTO shared_key VALUES (true, $1) ON CONFLICT (only_row) DO UPDATE SET only_row = true RETURNING key";
        Ok(query_scalar(sql).bind(own).fetch_one(pool).await?)
    }

    /// Names each club that any server writes to, until the connection is lost. It is only a hint.
    pub async fn listen(&self, hear: impl Fn(ClubId)) -> Result<(), StoreError> {
        let Either::Postgres(pool) = &self.readers else { return std::future::pending().await };
        let mut listener = PgListener::connect_with(pool).await?;
        listener.listen(CHANNEL).await?;
        while let Some(word) = listener.try_recv().await? {
            hear(word.payload().parse()?);
        }
        Ok(())
    }
}
