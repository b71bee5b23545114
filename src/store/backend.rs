//! What differs between SQLite and Postgres: opening, checking and locking.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Connection, SqlSafeStr, SqlStr};
use url::Url;

use super::{Lane, Location, Result, Scope, Store};

static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");
pub(super) static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("migrations/postgres");

// A wait for a lock is well inside Discord's 3 seconds, so that there is time to say "try again".
// `secure_delete` wipes forgotten rows from the file itself.
const SQLITE_SESSION: &str = "PRAGMA synchronous = FULL; PRAGMA busy_timeout = 1000; PRAGMA secure_delete = ON";
// A process that freezes in a transaction must not keep its server locked for the others.
const POSTGRES_SESSION: &str = "SET lock_timeout = '1500ms'; SET idle_in_transaction_session_timeout = '10s'";

const POSTGRES_WRITERS: u32 = 8;
const READERS: u32 = 3;
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfMissing {
    Create,
    Fail,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it does not exist")]
    Missing,
    #[error("the file is corrupt or is not a database, and was left untouched; restore a backup or move it away")]
    Corrupt,
    #[error("it belongs to another program, and was left untouched")]
    Foreign,
    #[error("it was written by a newer version of hangman-bot, and was left untouched; upgrade the bot")]
    Newer,
    #[error("it can't be written; check that its folder exists and that this user may write to the folder and file")]
    Unwritable,
    #[error("{} already exists", .0.display())]
    WouldOverwrite(PathBuf),
    #[error("this is for SQLite databases; Postgres has pg_dump")]
    NotSqlite,
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        let sqlite = error.as_database_error().filter(|e| e.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some());
        // The low byte is SQLite's primary result code.
        match sqlite.and_then(|e| e.code()?.parse::<i32>().ok()).map(|code| code & 0xFF) {
            Some(11 | 26) => Self::Corrupt,
            Some(3 | 8 | 14) => Self::Unwritable,
            _ => Self::Database(error),
        }
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Migration(other),
        }
    }
}

type Opened<T> = std::result::Result<T, OpenError>;

impl Store {
    /// Checks the database and brings its schema up to date.
    pub async fn open(location: &Location, if_missing: IfMissing) -> Opened<Self> {
        let (writers, readers) = match location {
            Location::Sqlite(path) => {
                prepare_sqlite(path, if_missing).await?;
                // Not `rwc`: a file that goes missing later must not come back empty.
                let options = sqlite(path, "rw")?;
                let pool =
                    |size| pool(SQLITE_SESSION, size).test_before_acquire(false).connect_lazy_with(options.clone());
                (pool(1), pool(READERS))
            }
            Location::Postgres(url) => {
                prepare_postgres(url, if_missing).await?;
                let options = options(url)?;
                let pool = |size| pool(POSTGRES_SESSION, size).connect_lazy_with(options.clone());
                (pool(POSTGRES_WRITERS), pool(READERS))
            }
        };
        Ok(Self { location: location.clone(), writers, readers })
    }

    /// SQLite has one writer at a time; Postgres has one for each server.
    pub fn lane(&self, scope: Scope) -> Lane {
        match self.location {
            Location::Sqlite(_) => Lane(Scope::NONE),
            Location::Postgres(_) => Lane(scope),
        }
    }

    /// Drops the old copies of deleted rows that SQLite's write-ahead log still holds, unless a reader is on them.
    pub(super) async fn scrub(&self) -> Result<()> {
        if let Location::Sqlite(_) = self.location {
            sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writers).await?;
        }
        Ok(())
    }
}

impl Location {
    pub(super) fn begin_write(&self, Lane(scope): Lane) -> SqlStr {
        match self {
            Self::Sqlite(_) => "BEGIN IMMEDIATE".into_sql_str(),
            Self::Postgres(_) => {
                let lock = format!("SELECT pg_advisory_xact_lock({})::text", scope.lock_key());
                AssertSqlSafe(format!("BEGIN ISOLATION LEVEL READ COMMITTED; {lock}")).into_sql_str()
            }
        }
    }

    pub(super) fn begin_read(&self) -> SqlStr {
        match self {
            Self::Sqlite(_) => "BEGIN".into_sql_str(),
            Self::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY".into_sql_str(),
        }
    }
}

fn pool(session: &'static str, size: u32) -> AnyPoolOptions {
    let options = sqlx::pool::PoolOptions::new().max_connections(size).acquire_timeout(ACQUIRE_TIMEOUT);
    options.after_connect(move |db, _| Box::pin(async move { sqlx::raw_sql(session).execute(db).await.map(drop) }))
}

fn options(url: &Url) -> Opened<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    Ok(AnyConnectOptions::from_url(url)?.disable_statement_logging())
}

/// The `Any` driver takes only a URL, so the path has to be percent-encoded.
fn sqlite(path: &Path, mode: &str) -> Opened<AnyConnectOptions> {
    let file = Url::from_file_path(path).map_err(|()| OpenError::Missing)?;
    let path = if cfg!(windows) { file.path().trim_start_matches('/') } else { file.path() };
    options(&format!("sqlite:{path}?mode={mode}").parse().map_err(|_| OpenError::Missing)?)
}

async fn prepare_sqlite(path: &Path, if_missing: IfMissing) -> Opened<()> {
    if path.is_file() || if_missing == IfMissing::Fail {
        inspect(path).await?.close().await?;
    }
    let mut db = sqlite(path, "rwc")?.connect().await?;
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut db).await?;
    SQLITE_MIGRATIONS.run(&mut db).await?;
    // With nothing to migrate, nothing has yet shown that the file takes writes.
    sqlx::raw_sql("DELETE FROM interactions WHERE id = 0").execute(&mut db).await?;
    Ok(db.close().await?)
}

/// Opens a file read-only, which can't change it, and refuses it unless it is sound and ours.
async fn inspect(path: &Path) -> Opened<AnyConnection> {
    if !path.is_file() {
        return Err(OpenError::Missing);
    }
    let mut db = sqlite(path, "ro")?.connect().await?;
    if sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)").fetch_one(&mut db).await? != "ok" {
        return Err(OpenError::Corrupt);
    }
    let tables = sqlx::query_scalar::<_, String>("SELECT name FROM sqlite_master WHERE type = 'table'");
    let tables = tables.fetch_all(&mut db).await?;
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let applied = sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut db).await?;
        if !applied.into_iter().all(|version| SQLITE_MIGRATIONS.version_exists(version)) {
            return Err(OpenError::Newer);
        }
    } else if !tables.is_empty() {
        return Err(OpenError::Foreign);
    }
    Ok(db)
}

pub(super) async fn connect_postgres(url: &Url) -> Opened<AnyConnection> {
    let connected = tokio::time::timeout(CONNECT_TIMEOUT, options(url)?.connect()).await;
    Ok(connected.map_err(|_| io::Error::from(io::ErrorKind::TimedOut))??)
}

/// sqlx holds an advisory lock while it migrates, so any number of processes may start at once.
async fn prepare_postgres(url: &Url, if_missing: IfMissing) -> Opened<()> {
    let mut db = connect_postgres(url).await?;
    let schema = sqlx::query("SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL");
    if if_missing == IfMissing::Fail && schema.fetch_optional(&mut db).await?.is_none() {
        return Err(OpenError::Missing);
    }
    POSTGRES_MIGRATIONS.run(&mut db).await?;
    Ok(db.close().await?)
}

/// Writes a consistent copy of a live SQLite database. It never migrates, so it is safe before an upgrade.
pub async fn backup(location: &Location, target: &Path) -> Opened<()> {
    let Location::Sqlite(source) = location else { return Err(OpenError::NotSqlite) };
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::WouldOverwrite(target.into()));
    }
    let mut db = inspect(source).await?;
    // Under its final name, a copy is always whole.
    let partial = std::path::absolute(target)?.with_added_extension(format!("{}.partial", std::process::id()));
    let file = File::create_new(&partial)?;
    let written = async {
        file.set_permissions(source.metadata()?.permissions())?;
        sqlx::query("VACUUM INTO $1").bind(partial.to_string_lossy().into_owned()).execute(&mut db).await?;
        file.sync_all()?;
        Ok::<_, OpenError>(std::fs::rename(&partial, target)?)
    };
    if let Err(error) = written.await {
        std::fs::remove_file(&partial)?;
        return Err(error);
    }
    Ok(db.close().await?)
}
