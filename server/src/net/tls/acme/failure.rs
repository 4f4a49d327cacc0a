//! Why there is no new certificate, what the host can do about it, and when to try again.

use std::fmt;
use std::time::Duration;

use instant_acme::Error;

use super::describe;

/// The first wait when the authority could not be reached, which counts against none of its limits.
const AFTER_SILENCE: Duration = Duration::from_secs(5);
/// The first wait otherwise. Let's Encrypt allows five failed checks of a name in an hour, and this makes four.
const AFTER_REFUSAL: Duration = Duration::from_secs(5 * 60);
const LONGEST_WAIT: Duration = Duration::from_secs(6 * 3600);
/// The most that an authority is believed when it asks for a wait.
const LONGEST_REQUESTED_WAIT: Duration = Duration::from_secs(7 * 24 * 3600);

pub enum Failure {
    /// No order was placed.
    Opening(Error),
    /// One was, but it brought no certificate.
    Completing(Error),
    Disk(anyhow::Error),
    Unusable(anyhow::Error),
    AlreadyDue,
}

impl Failure {
    pub fn advice(&self) -> &'static str {
        let error = match self {
            Self::Opening(error) | Self::Completing(error) => error,
            Self::Disk(_) => return "see that the server can read and write its data folder",
            Self::Unusable(_) => return "ask whoever runs the authority",
            Self::AlreadyDue => return "check this machine's clock",
        };
        match problem_kind(error) {
            Some("dns") => "give each --domain an A or AAAA record with this machine's public address, then restart",
            Some("connection") => {
                "see that each --domain's A and AAAA records point to this machine, and that its firewall and router \
                 let the internet reach port 80, then restart"
            }
            Some("unauthorized" | "incorrectResponse" | "tls") if matches!(self, Self::Completing(_)) => {
                "another web server answered on port 80; point each --domain's A and AAAA records to this machine, \
                 and that port to this server, then restart"
            }
            Some("caa") => "allow this authority in the domain's CAA record, then restart",
            Some("rateLimited") => "wait, as restarting does not lift the authority's limit",
            Some("rejectedIdentifier") => "the authority does not certify this name; give --domain a public one",
            Some("invalidContact" | "unsupportedContact") => "give --acme-contact another address, or leave it out",
            Some("externalAccountRequired") => "get a certificate from this authority by hand, and use --tls-cert",
            Some(_) => "the cause is in the authority's own words; if it is a passing fault, just wait",
            None => {
                "see that this machine can reach the authority, that --acme-directory is right, and that a private \
                 authority's root is given with --acme-root"
            }
        }
    }

    /// Twice the `previous` wait, and no less than the authority has `requested`.
    pub fn next_wait(&self, previous: Duration, requested: Duration) -> Duration {
        let is_silence = matches!(self, Self::Opening(Error::Other(_)));
        let shortest = if is_silence { AFTER_SILENCE } else { AFTER_REFUSAL };
        (previous * 2).clamp(shortest, LONGEST_WAIT).max(requested.min(LONGEST_REQUESTED_WAIT))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opening(error) | Self::Completing(error) => match error {
                Error::Api(problem) if let Some(detail) = &problem.detail => f.write_str(detail),
                Error::Json(_) => f.write_str("the answer was not that of an ACME authority"),
                other => other.fmt(f),
            },
            Self::Disk(error) | Self::Unusable(error) => f.write_str(&describe(error)),
            Self::AlreadyDue => f.write_str("the new certificate is already due for renewal"),
        }
    }
}

/// The word by which RFC 8555 knows a refusal.
pub fn problem_kind(error: &Error) -> Option<&str> {
    let Error::Api(problem) = error else { return None };
    Some(problem.r#type.as_deref().unwrap_or_default().trim_start_matches("urn:ietf:params:acme:error:"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_checked_four_times_in_the_first_hour_and_then_ever_more_seldom() {
        let failure = Failure::Completing(Error::Timeout(None));
        let waits = std::iter::successors(Some(Duration::ZERO), |&wait| Some(failure.next_wait(wait, Duration::ZERO)));
        let minutes = Vec::from_iter(waits.take(10).map(|wait| wait.as_secs() / 60));
        assert_eq!(minutes, [0, 5, 10, 20, 40, 80, 160, 320, 360, 360]);
    }

    #[test]
    fn an_authority_that_asks_for_a_longer_wait_gets_it() {
        let day = Duration::from_secs(24 * 3600);
        assert_eq!(Failure::Opening(Error::Timeout(None)).next_wait(Duration::ZERO, day), day);
    }
}
