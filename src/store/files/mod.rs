//! A SQLite database as files: copying it, putting a copy back, and the locks between processes.

pub mod backup_folder;
mod restore;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use sqlx::Connection;

pub use self::restore::restore;
use super::database::open::{IntegrityCheck, inspect};
use super::database::open_error::OpenError;
use crate::rules::Timestamp;

type Result<T> = std::result::Result<T, OpenError>;

/// The path of a file that belongs to `database`, such as `hangman.db-wal`.
fn with_suffix(database: &Path, suffix: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

/// A time in a file's name. It has no colon, which Windows does not allow there.
const TIME_FORMAT: &str = "%Y-%m-%dT%H%M%SZ";

fn time_in_name(time: Timestamp) -> String {
    jiff::Timestamp::from_millisecond(time.0)
        .unwrap_or_default()
        .strftime(TIME_FORMAT)
        .to_string()
}

fn open_lock_file(path: &Path) -> Result<File> {
    let file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path);
    file.map_err(|_| OpenError::Unwritable)
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// Runs file operations that can take long on another thread, so that games go on meanwhile.
async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    tokio::task::spawn_blocking(work).await?
}

/// A lock that keeps a restore and running bots apart. It ends with the process, even after a kill.
pub struct UseLock {
    _file: File,
}

impl UseLock {
    /// Any number of bots can hold the lock together.
    pub fn for_bot(database: &Path) -> Result<Self> {
        Self::take(database, File::try_lock_shared, OpenError::BeingRestored)
    }

    fn for_restore(database: &Path) -> Result<Self> {
        Self::take(database, File::try_lock, OpenError::InUse)
    }

    fn take(
        database: &Path,
        lock: fn(&File) -> std::result::Result<(), TryLockError>,
        if_taken: OpenError,
    ) -> Result<Self> {
        let file = open_lock_file(&with_suffix(database, ".lock"))?;
        match lock(&file) {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(if_taken),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// A copy of a database under a temporary name. It is deleted unless it is given its real name.
struct PartialCopy(PathBuf);

impl PartialCopy {
    /// Writes one snapshot of `source`, which may be in use, and checks the copy.
    async fn write(source: &Path, path: PathBuf) -> Result<Self> {
        let copy = Self(path);
        copy.remove()?;
        let (mut connection, _) = inspect(source, IntegrityCheck::Never).await?;
        let file = File::create_new(&copy.0)?;
        file.set_permissions(owner_may_write(source)?)?;
        let target = copy.0.to_string_lossy().into_owned();
        let vacuum = sqlx::query("VACUUM INTO $1")
            .bind(target)
            .execute(&mut connection);
        let (done_tx, done_rx) = mpsc::channel();
        let (written, synced) = tokio::join!(
            async {
                let written = vacuum.await;
                drop(done_tx);
                written
            },
            off_thread(move || keep_syncing(&file, &done_rx))
        );
        written?;
        synced?;
        connection.close().await?;
        inspect(&copy.0, IntegrityCheck::Always)
            .await?
            .0
            .close()
            .await?;
        Ok(copy)
    }

    /// Makes the copy durable, and renames it. A file under the real name is therefore always whole.
    async fn rename_to(self, target: &Path) -> io::Result<()> {
        let file = File::options().write(true).open(&self.0)?;
        off_thread(move || file.sync_all()).await?;
        fs::rename(&self.0, target)
    }

    fn remove(&self) -> io::Result<()> {
        remove_if_present(&with_suffix(&self.0, "-journal")).and(remove_if_present(&self.0))
    }
}

impl Drop for PartialCopy {
    fn drop(&mut self) {
        let _ = self.remove();
    }
}

/// Syncs a file that is being written, until the sender of `done` is dropped. One sync of a large
/// file at the end would keep the disk busy, and hold up the commits of moves for that long.
fn keep_syncing(file: &File, done: &Receiver<()>) -> io::Result<()> {
    const INTERVAL: Duration = Duration::from_millis(20);
    while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        file.sync_data()?;
    }
    Ok(())
}

/// The permissions of `file`, so that its copy is no more public, but with its owner's right to write.
fn owner_may_write(file: &Path) -> io::Result<fs::Permissions> {
    let mut permissions = file.metadata()?.permissions();
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        permissions.set_mode(permissions.mode() | 0o200);
    }
    #[cfg(not(unix))]
    #[expect(clippy::permissions_set_readonly_false, reason = "this is not Unix")]
    permissions.set_readonly(false);
    Ok(permissions)
}

/// Writes a consistent copy of a live database. It never migrates the source, or overwrites a file.
pub async fn backup(database: &Path, target: &Path) -> Result<()> {
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::WouldOverwrite(target.into()));
    }
    inspect(database, IntegrityCheck::Always)
        .await?
        .0
        .close()
        .await?;
    let partial = with_suffix(&std::path::absolute(target)?, ".partial");
    Ok(PartialCopy::write(database, partial)
        .await?
        .rename_to(target)
        .await?)
}
