//! The flags that shape a running server.

mod addresses;
mod tls;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use boardroom_engines::EngineFlags;
use clap::Parser;
use clap::builder::{ArgPredicate, BoolishValueParser};
use ipnet::IpNet;
use url::Url;

use self::addresses::{parse_listen, parse_url};
pub use self::tls::TlsFlags;

#[derive(Parser)]
pub struct Settings {
    /// The address and port to listen on, or just a port. With --domain the default is port 443, for IPv4 and IPv6
    #[arg(long, env = "BOARDROOM_LISTEN", value_name = "ADDR", default_value = "0.0.0.0:7878")]
    #[arg(value_parser = parse_listen, default_value_if("domains", ArgPredicate::IsPresent, "[::]:443"))]
    pub listen: SocketAddr,

    /// The address to put in invitations, if people reach the server through a proxy or by a name
    #[arg(long, env = "BOARDROOM_PUBLIC_URL", value_name = "URL", value_parser = parse_url)]
    pub public_url: Option<Url>,

    /// The proxies whose X-Forwarded-For is believed, as addresses or ranges
    #[arg(long, env = "BOARDROOM_TRUSTED_PROXIES", value_name = "LIST", value_delimiter = ',', value_parser = range)]
    pub trusted_proxies: Vec<IpNet>,

    /// Also offer each .luau script in this folder, and follow its changes
    #[arg(long, env = "BOARDROOM_GAMES", value_name = "DIR")]
    pub games: Option<PathBuf>,

    #[command(flatten)]
    pub engines: EngineFlags,

    /// Let nobody make an account. You still can, with `player add`
    #[arg(long, env = "BOARDROOM_NO_SIGN_UPS", value_parser = BoolishValueParser::new(), help_heading = "Players")]
    pub no_sign_ups: bool,

    /// Serve only those who give this code
    #[arg(long, env = "BOARDROOM_INVITATION", value_name = "CODE", hide_env_values = true, help_heading = "Players")]
    #[arg(value_parser = invitation)]
    pub invitation: Option<String>,

    /// Push services of your own, which may be on a private network, such as `http://10.0.0.5:8080`
    #[arg(long, env = "BOARDROOM_PUSH_SERVICES", value_name = "URLS", value_delimiter = ',', help_heading = "Players")]
    #[arg(value_parser = parse_url)]
    pub push_services: Vec<Url>,

    /// Lift the rates and the counts for each address, for a load test
    #[arg(long, env = "BOARDROOM_NO_RATE_LIMITS", value_parser = BoolishValueParser::new(), help_heading = "Limits")]
    pub no_rate_limits: bool,

    /// The most connections in all. The system's limit on open files may lower it
    #[arg(
        long,
        env = "BOARDROOM_MAX_CONNECTIONS",
        value_name = "N",
        default_value_t = 50_000,
        help_heading = "Limits"
    )]
    pub max_connections: u32,

    /// The most watchers of one room
    #[arg(long, env = "BOARDROOM_MAX_WATCHERS", value_name = "N", default_value_t = 20_000, help_heading = "Limits")]
    pub max_watchers: usize,

    /// The most rooms that are kept, besides those of finished games
    #[arg(long, env = "BOARDROOM_MAX_ROOMS", value_name = "N", default_value_t = 1_000_000, help_heading = "Limits")]
    pub max_rooms: u32,

    /// The most memory for loaded rooms, uploads and long answers, in MiB. Connections take some more
    #[arg(long, env = "BOARDROOM_MAX_MEMORY", value_name = "MIB", default_value_t = 256, help_heading = "Limits")]
    #[arg(value_parser = clap::value_parser!(u32).range(16..=1_000_000))]
    pub max_memory: u32,

    /// How long a room with no connection stays in memory
    #[arg(long, env = "BOARDROOM_UNLOAD_AFTER", value_name = "TIME", default_value = "1min", help_heading = "Limits")]
    #[arg(value_parser = period)]
    pub unload_after: Duration,

    /// How long a room in which nobody ever moved is kept after its last use
    #[arg(long, env = "BOARDROOM_EXPIRE_AFTER", value_name = "TIME", default_value = "7days", help_heading = "Limits")]
    #[arg(value_parser = period)]
    pub expire_after: Duration,

    /// How long a room with moves is kept after its last use, such as 90days [default: for ever]
    #[arg(long, env = "BOARDROOM_RETAIN", value_name = "TIME", value_parser = period, help_heading = "Limits")]
    pub retain: Option<Duration>,

    #[command(flatten)]
    pub tls: TlsFlags,
}

impl Settings {
    pub fn is_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|range| range.contains(&address.to_canonical()))
    }
}

fn range(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim().parse().or_else(|_| single()).map_err(|_| "it must be an address or a range, such as 10.0.0.0/8")
}

fn period(text: &str) -> Result<Duration, &'static str> {
    let sensible = Duration::from_secs(1)..=Duration::from_secs(50 * 366 * 86_400);
    let period = humantime::parse_duration(text).ok().filter(|period| sensible.contains(period));
    period.ok_or("it must be a time from 1s to 50years, such as 30min, 12h or 90days")
}

fn invitation(text: &str) -> Result<String, &'static str> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    let code = (is_plain && (6..=64).contains(&text.len())).then(|| text.to_lowercase());
    code.ok_or("it must have from 6 to 64 letters, digits, dashes and underscores")
}
