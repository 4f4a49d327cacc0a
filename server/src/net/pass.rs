//! What lets a connection in, and keeps it counted.

use std::net::IpAddr;
use std::sync::Arc;

use boardroom_shared::protocol::Refusal;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::limits::census::{BYSTANDERS, Counted};
use crate::services::Services;

/// Each request carries its connection's admission. One that was refused is answered only about the server's health.
pub type Admission = Result<Arc<Pass>, Refusal>;

/// One open connection, counted until this is dropped. A websocket keeps that of its request.
pub struct Pass {
    pub address: IpAddr,
    /// A proxy speaks for many, whose websockets are counted once it has said who they are.
    counted: Option<Counted>,
    _open: TaskTrackerToken,
    services: Arc<Services>,
}

impl Pass {
    pub fn new(services: &Arc<Services>, address: IpAddr, open: TaskTrackerToken) -> Admission {
        let is_proxy = services.settings.is_proxy(address);
        let counted = if is_proxy { None } else { Some(services.connections.add(address.into())?) };
        services.metrics.connections.inc();
        Ok(Arc::new(Self { address, counted, _open: open, services: services.clone() }))
    }

    pub fn is_proxy(&self) -> bool {
        self.counted.is_none()
    }

    /// Whether its address has so many connections that none should be kept open between requests.
    pub fn is_crowded(&self) -> bool {
        self.counted.as_ref().is_some_and(|counted| counted.total() > BYSTANDERS)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.services.metrics.connections.dec();
    }
}
