//! The line to the room: whether it is up, and what has been asked over it and not yet answered.

use boardroom_shared::Save;
use boardroom_shared::protocol::Command;
use futures_util::future::OptionFuture;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinHandle;

use crate::analysis::Progress;
use crate::server::Ticket;
use crate::session::{Incoming, Session};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineState {
    Up,
    Reconnecting,
    Ended,
}

/// What comes over the line.
pub(super) enum News {
    Room(Incoming),
    /// The server's answer to a request for the room's save.
    Save(anyhow::Result<Box<Save>>),
    Analysis(Progress),
}

pub struct Line {
    pub state: LineState,
    /// Whether it has ended for this player alone, while the room goes on.
    pub is_shut_out: bool,
    pub(super) session: Session,
    /// The one command that the room has yet to deal with.
    pub(super) unanswered: Option<Command>,
    /// The fetching of the room's save from its server.
    download: Option<JoinHandle<anyhow::Result<Save>>>,
    /// The analysis that is under way.
    pub(super) analysis: Option<UnboundedReceiver<Progress>>,
}

impl Line {
    pub(super) fn new(session: Session) -> Self {
        Self { state: LineState::Up, is_shut_out: false, session, unanswered: None, download: None, analysis: None }
    }

    /// Waits for something to arrive. Nothing is lost if the wait is dropped.
    pub(super) async fn next(&mut self) -> News {
        tokio::select! {
            biased;
            incoming = self.session.next(), if self.state != LineState::Ended => News::Room(incoming),
            Some(joined) = OptionFuture::from(self.download.as_mut()) => {
                self.download = None;
                News::Save(joined.map_err(Into::into).flatten().map(Box::new))
            }
            Some(Some(progress)) = OptionFuture::from(self.analysis.as_mut().map(UnboundedReceiver::recv)) => {
                self.analysis.take_if(|_| matches!(progress, Progress::Done(_)));
                News::Analysis(progress)
            }
            else => std::future::pending().await,
        }
    }

    /// What has arrived already.
    pub(super) fn ready(&mut self) -> Option<Incoming> {
        self.session.ready()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.unanswered.is_some() || self.download.is_some()
    }

    pub(super) fn send(&mut self, command: Command) {
        self.unanswered = Some(command.clone());
        self.session.send(command);
    }

    /// The save of a room that is in this process.
    pub(super) fn local_save(&self) -> Option<Save> {
        self.session.local_save()
    }

    /// Asks the server for the save of a room with so many moves. It arrives as [`News::Save`].
    pub(super) fn download_save(&mut self, ticket: &Ticket, moves: usize) {
        let Ticket { server, code, .. } = ticket.clone();
        self.download = Some(tokio::spawn(async move { server.save(code, moves).await }));
    }
}
