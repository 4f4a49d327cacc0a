//! The life of a server, from opening its store to saying goodbye.

use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use boardroom_engines::Engines;
use boardroom_shared::Catalogue;
use boardroom_shared::room::Randomness;
use tokio::time::timeout;

use crate::http;
use crate::net::address::{self, Address};
use crate::net::listener::Listener;
use crate::net::tls::Tls;
use crate::rooms::{Call, Rooms};
use crate::services::{Services, games, replays};
use crate::settings::Settings;
use crate::store::{Place, Postgres, Sqlite, Store};
use crate::upkeep::{self, agenda, conductor};

/// How long rooms and connections have to finish, once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(3);
/// How long the store then has.
const LAST_WRITES: Duration = Duration::from_millis(1400);

pub async fn run(catalogue: Catalogue, place: &Place, mut settings: Settings) -> Result<()> {
    let engines = Engines::new(&settings.engines).map_err(anyhow::Error::msg)?;
    let folder = settings.games.as_deref().map(games::open_folder).transpose()?;
    let mut tls = Tls::open(&settings, place)?;
    let mut stop = pin!(stop_signal()?);
    let store: Arc<dyn Store> = match place {
        Place::Folder(folder) => Arc::new(Sqlite::open(folder)?),
        Place::Database(database) => tokio::select! {
            opened = Postgres::open_when_up(database) => Arc::new(opened?),
            () = &mut stop => return Ok(()),
        },
    };
    let socket = address::listen(settings.listen, "--listen")?;
    let local = socket.local_addr()?;
    settings.public_url = settings.public_url.or_else(|| settings.tls.domain_url(local.port()));
    let mut address = Address::new(local, settings.public_url.clone());
    if let Some(tls) = &mut tls {
        tls.listen_for_plain_http(&settings, local)?;
        address.use_https(tls.public_name(), |host| tls.covers(host));
    }
    let services = Services::new(catalogue, settings, engines, store);
    services.games.publish(folder.as_ref(), &services.search_pool.engines);
    if let Some(folder) = folder {
        let services = services.clone();
        std::thread::spawn(move || upkeep::keep_reading_scripts(&services, folder));
    }
    boardroom_luau::set_hooks(replays::HOOKS);
    let rooms = Rooms::new(services.clone(), Randomness::Secure);
    services.beat().await.with_context(|| format!("cannot write in {place}"))?;
    upkeep::count_rooms(&services).await?;

    // Nobody may be reading, which is no reason to stop serving.
    let _ = writeln!(io::stdout(), "{}\n{}", address.announcement(), state_of(&services, place));
    tokio::spawn(upkeep::keep_beating(services.clone()));
    tokio::spawn(upkeep::keep_listening(rooms.clone()));
    tokio::spawn(upkeep::keep_sweeping(rooms.clone()));
    tokio::spawn(upkeep::keep_checking_sessions(services.clone()));
    let stopping = &services.stopping;
    tokio::spawn(stopping.clone().run_until_cancelled_owned(agenda::keep_filing(rooms.clone())));
    tokio::spawn(stopping.clone().run_until_cancelled_owned(agenda::keep_running_errands(rooms.clone())));
    tokio::spawn(stopping.clone().run_until_cancelled_owned(conductor::keep_conducting(rooms.clone())));
    let listener = Listener::new(services.clone(), http::router(rooms.clone(), address));
    tracing::info!(address = %local, most_connections = listener.capacity(), "serving");
    let accepting = async {
        match tls {
            Some(tls) => tls.accept(&listener, socket, local.port()).await,
            None => listener.accept(socket).await,
        }
    };
    tokio::select! {
        () = accepting => {}
        () = stop => {}
    }

    tracing::info!("stopping");
    services.stopping.cancel();
    // Each room deals with the commands that it has already been sent, and then lets its connections go.
    rooms.tell_all(|| Call::Close);
    let _ = timeout(GRACE, listener.wait_until_empty()).await;
    let last_writes = async {
        // This is queued after whatever the rooms wrote as they closed.
        let _ = services.beat().await;
        services.store.close().await
    };
    let _ = timeout(LAST_WRITES, last_writes).await;
    Ok(())
}

/// What a host can check at a glance, to catch a mistyped folder or variable.
fn state_of(services: &Services, place: &Place) -> String {
    let mut lines = vec![match services.metrics.rooms_stored.get() {
        0 => format!("Rooms are kept in {place}, which has none yet"),
        rooms => format!("Rooms are kept in {place}, which has {rooms}"),
    }];
    if services.settings.invitation.is_some() {
        lines.push("Visitors need the invitation code".into());
    }
    if services.settings.no_sign_ups {
        lines.push("Sign-ups are closed".into());
    }
    lines.join("\n")
}

/// Starts listening at once, and resolves on Ctrl-C or a request to terminate.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // With this handled, a limit on the size of files fails a write as a full disk does, rather than kill the server.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    let mut signals = [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
    Ok(async move { drop(futures_util::future::select_all(signals.each_mut().map(|it| Box::pin(it.recv()))).await) })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
