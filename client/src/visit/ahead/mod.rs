//! Running ahead of a server, on a full screen: a move that is drawn before it is stored, and one that is made early.

mod manner;
mod offers;
mod pending;
mod premove;

pub use self::manner::Manner;
pub use self::pending::{Effects, PendingMove};
pub use self::premove::Premove;
