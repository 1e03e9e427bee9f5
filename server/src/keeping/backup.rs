//! A backup is one SQLite file, whichever store it came from and whichever it goes to.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use tempfile::NamedTempFile;

use super::{Data, Report, verify::check};
use crate::store::{Location, Store};

/// A private copy, which is deleted unless it is kept.
pub(super) async fn draft(source: &Location, folder: &Path) -> Result<NamedTempFile> {
    let draft =
        NamedTempFile::new_in(folder).with_context(|| format!("Cannot write in {}", folder.display()))?;
    source
        .copy_to_file(draft.path())
        .await
        .with_context(|| format!("Cannot read {source} as a SmashDay database"))?;
    Ok(draft)
}

fn keep(draft: NamedTempFile, file: &Path) -> Result<()> {
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file).with_context(|| format!("Cannot write {}", file.display()))?;
    Ok(())
}

fn folder_of(file: &Path) -> Result<PathBuf> {
    Ok(std::path::absolute(file)?.parent().context("That is not a file's name")?.into())
}

/// The file appears whole or not at all.
pub async fn back_up(source: &Location, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "{} is already there. Give the name of a new file", file.display());
    keep(draft(source, &folder_of(file)?).await?, file)
}

/// What someone has agreed to in a restore.
pub struct Consent {
    pub replace: bool,
    pub even_if_damaged: bool,
}

/// With `replace`, a SQLite database that is in the way is moved to a folder beside it, which is given back.
pub async fn restore(
    file: &Path,
    data: &Data,
    Consent { replace, even_if_damaged }: Consent,
) -> Result<(Report, Option<PathBuf>)> {
    let _lock = data.lock()?;
    let folder =
        if let Location::File(target) = &data.database { folder_of(target)? } else { data.folder.clone() };
    let draft = draft(&Location::File(file.into()), &folder).await?;
    let report = check(draft.path()).await?;
    ensure!(
        even_if_damaged || report.is_sound(),
        "{report}\nNothing was restored. Add --even-if-damaged to have the other clubs."
    );

    let Location::File(target) = &data.database else {
        let (from, to) =
            (Store::open(&Location::File(draft.path().into())).await?, Store::open(&data.database).await?);
        let copied = async {
            ensure!(to.clubs().await?.is_empty(), "That database already has clubs. Restore into a new one");
            Ok(from.copy_to(&to).await?)
        };
        let copied = copied.await;
        from.close().await;
        return copied.map(|()| (report, None));
    };
    ensure!(
        replace || !target.exists(),
        "{} is already there. Add --replace to set it aside",
        target.display()
    );
    let aside = set_aside(target, &folder)?;
    keep(draft, target)?;
    Ok((report, aside))
}

/// With its write-ahead log, which would otherwise be played into the restored file.
fn set_aside(database: &Path, folder: &Path) -> Result<Option<PathBuf>> {
    let (name, mut aside) = (database.file_name().context("That is not a file's name")?, None);
    let unused = folder.join(Timestamp::now().strftime("replaced-%Y%m%dT%H%M%S%.3fZ").to_string());
    for suffix in ["", "-wal", "-shm"] {
        let name = format!("{}{suffix}", name.display());
        if folder.join(&name).exists() {
            fs::create_dir_all(aside.insert(unused.clone()))?;
            fs::rename(folder.join(&name), unused.join(&name))?;
        }
    }
    Ok(aside)
}
