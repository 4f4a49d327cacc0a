//! Analysing a game. The searches run in this process, even for a room on a server.

mod graph;
mod report;

use std::sync::Arc;

use anyhow::{Context as _, Result};
use boardroom_shared::Catalogue;
use boardroom_shared::analysis::{Study, Subject};
use boardroom_shared::protocol::RoomCode;
use cpu_time::ThreadTime;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub use self::report::Report;
use crate::server::Server;

/// Where a game to analyse is.
#[derive(Clone)]
pub enum Source {
    Room(Server, RoomCode),
    Here(Arc<Subject>),
}

impl Source {
    pub async fn fetch(self) -> Result<Arc<Subject>> {
        match self {
            Self::Room(server, code) => {
                Ok(server.subject(code).await.with_context(|| format!("cannot analyse {code}"))?.into())
            }
            Self::Here(subject) => Ok(subject),
        }
    }
}

/// News of an analysis that is under way.
pub enum Progress {
    /// So many positions have been examined, of so many.
    Examined(usize, usize),
    Done(Result<Arc<Report>>),
}

/// Starts an analysis on another thread. It stops when nobody is listening any more.
pub fn start(source: Source, catalogue: Arc<Catalogue>) -> UnboundedReceiver<Progress> {
    let (tell, progress) = unbounded_channel();
    tokio::spawn(async move {
        let tell_too = tell.clone();
        let report = async {
            let subject = source.fetch().await?;
            tokio::task::spawn_blocking(move || examine(subject, &catalogue, &tell_too)).await?
        };
        let _ = tell.send(Progress::Done(report.await.map(Arc::new)));
    });
    progress
}

fn examine(subject: Arc<Subject>, catalogue: &Catalogue, tell: &UnboundedSender<Progress>) -> Result<Report> {
    let start = ThreadTime::now();
    let stopwatch = || (!tell.is_closed()).then(|| start.elapsed());
    let mut study = Study::open(&subject, catalogue)?;
    let mut analyst = study.analyst(&stopwatch);
    let total = analyst.total();
    let examine = |index| {
        let _ = tell.send(Progress::Examined(index, total));
        analyst.examine(index)
    };
    let points = (0..total).map(examine).collect::<Option<_>>().context("the analysis was stopped")?;
    Ok(Report::new(subject, study.game(), points))
}
