//! Keeping data: the data folder, backups, checks, and a club as one file.

mod backup;
mod club_file;
mod rolling;
mod verify;

use std::{
    fs::{DirBuilder, File},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
pub use backup::{Consent, back_up, restore};
pub use club_file::{ClubFile, ClubFileRefusal, export_club};
pub use rolling::keep_rolling_backups;
pub use verify::{Report, verify};

use crate::store::Location;

/// The folder holds the key and the rolling backups, and by default the database.
pub struct Data {
    pub folder: PathBuf,
    pub database: Location,
}

impl Data {
    pub fn new(folder: PathBuf, database: Option<&str>) -> Result<Self> {
        Ok(Self { database: Location::new(database, &folder)?, folder })
    }

    /// Makes the folder if need be, and keeps it for this process while the file is open.
    pub(crate) fn lock(&self) -> Result<File> {
        let (mut builder, name) = (DirBuilder::new(), self.folder.display());
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder).with_context(|| format!("Cannot create {name}"))?;
        let lock = File::create(self.folder.join("smashday.lock"))
            .with_context(|| format!("Cannot write in {name}"))?;
        ensure!(lock.try_lock().is_ok(), "Another SmashDay is using {name}. Stop it first");
        Ok(lock)
    }
}
