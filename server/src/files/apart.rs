//! Reading a file in a process of its own. A few bytes of spreadsheet can ask for gigabytes, and
//! running out of memory ends a whole process.

use std::{
    io::{self, Read as _},
    path::Path,
    process::Stdio,
    time::Duration,
};

use anyhow::{Context, Result};
use domain::import::ImportRefusal;
use tokio::{io::AsyncWriteExt, process::Command, time::timeout};

use super::{Read, read};

#[cfg(target_os = "linux")]
const MEMORY_BYTES: u64 = 400 << 20;
const TIME: Duration = Duration::from_secs(20);

pub async fn read_apart(program: &Path, bytes: &[u8]) -> Result<Result<Read, ImportRefusal>> {
    let mut command = Command::new(program);
    command
        .arg("read-file")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true);
    let mut reader = command.spawn().with_context(|| format!("cannot start {}", program.display()))?;
    reader.stdin.take().context("its input is piped")?.write_all(bytes).await?;
    let Ok(output) = timeout(TIME, reader.wait_with_output()).await else {
        return Ok(Err(ImportRefusal::TooManyCells));
    };
    let output = output?;
    match output.status.code() {
        Some(0) => Ok(serde_json::from_slice(&output.stdout)?),
        Some(_panicked) => Ok(Err(ImportRefusal::DamagedFile)),
        // A failed allocation aborts.
        None => Ok(Err(ImportRefusal::TooManyCells)),
    }
}

/// The other end of [`read_apart`].
pub fn read_for_parent() -> Result<()> {
    #[cfg(target_os = "linux")]
    for (resource, most) in [(rlimit::Resource::DATA, MEMORY_BYTES), (rlimit::Resource::CORE, 0)] {
        let most = most.min(resource.get_hard()?);
        resource.set(most, most)?;
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(serde_json::to_writer(io::BufWriter::new(io::stdout().lock()), &read(&bytes))?)
}
