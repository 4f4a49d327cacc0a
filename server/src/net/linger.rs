//! Closing a connection so that its last words are read.

use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;

/// How long the other end may be silent before it is taken to have finished.
const SILENCE: Duration = Duration::from_secs(2);

/// Reads and discards what is still coming, for so long at most. Closing with unread input would reset the connection,
/// and a client that sends all of a request before it reads would see that, and not why it was refused.
pub async fn linger(stream: &mut (impl AsyncRead + AsyncWrite + Unpin), longest: Duration) {
    let drain = async {
        let _ = stream.shutdown().await;
        let mut discarded = vec![0; 8 << 10];
        while let Ok(Ok(1..)) = timeout(SILENCE, stream.read(&mut discarded)).await {}
    };
    let _ = timeout(longest, drain).await;
}
