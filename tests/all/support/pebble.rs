//! Pebble, a certificate authority for tests, with a name server of its own. Both listen only on loopback.

use std::process::Stdio;

use serde_json::json;
use tempfile::TempDir;
use throwaway_postgres::spare_port;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::secure::{self, eventually};

pub struct Pebble {
    /// The port to which it sends its challenges, in place of 80.
    pub challenge_port: u16,
    port: u16,
    management_port: u16,
    folder: TempDir,
    _children: [Child; 2],
}

impl Pebble {
    /// Its certificates last so many `seconds`. It takes every name to stand for `address`, or with `""` for nothing.
    pub async fn start(seconds: u32, address: &str) -> Self {
        let [port, management_port, challenge_port, names_port, names_management_port] = [(); 5].map(|()| spare_port());
        let local = |port: u16| format!("127.0.0.1:{port}");
        let folder = tempfile::tempdir().unwrap();
        let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let settings = json!({"pebble": {
            "listenAddress": local(port),
            "managementListenAddress": local(management_port),
            "certificate": "cert.pem",
            "privateKey": "key.pem",
            "httpPort": challenge_port,
            "tlsPort": challenge_port,
            "certificateValidityPeriod": seconds,
        }});
        std::fs::write(folder.path().join("cert.pem"), own.cert.pem()).unwrap();
        std::fs::write(folder.path().join("key.pem"), own.signing_key.serialize_pem()).unwrap();
        std::fs::write(folder.path().join("pebble.json"), settings.to_string()).unwrap();

        let mut names = Command::new("pebble-challtestsrv");
        names.args(["-dns01", &local(names_port), "-management", &local(names_management_port)]);
        names.args(["-defaultIPv4", address, "-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="]);
        names.stdout(Stdio::null());
        let mut authority = Command::new("pebble");
        authority.args(["-config", "pebble.json", "-dnsserver", &local(names_port)]).current_dir(folder.path());
        // Otherwise it dawdles, refuses and remembers at random.
        authority.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0"), ("PEBBLE_AUTHZREUSE", "100")]);
        authority.stdout(std::fs::File::create(folder.path().join("log")).unwrap());
        let spawn = |mut command: Command| command.kill_on_drop(true).spawn().expect("Pebble is not installed");
        let children = [names, authority].map(spawn);
        for port in [port, management_port, names_port] {
            eventually("Pebble to start", async || TcpStream::connect(local(port)).await.is_ok()).await;
        }
        Self { challenge_port, port, management_port, folder, _children: children }
    }

    /// The flags for a server that asks this authority, and no other, to certify `domains`.
    pub fn flags(&self, domains: &[&str], http_port: u16) -> Vec<String> {
        let mut flags = Vec::from_iter(domains.iter().map(|name| format!("--domain={name}")));
        flags.push(format!("--acme-directory=https://127.0.0.1:{}/dir", self.port));
        flags.push(format!("--acme-root={}", self.folder.path().join("cert.pem").display()));
        flags.push(format!("--http-listen=127.0.0.1:{http_port}"));
        flags
    }

    /// The root of the certificates that it issues.
    pub async fn root(&self) -> String {
        let own = std::fs::read_to_string(self.folder.path().join("cert.pem")).unwrap();
        let stream = secure::connect(self.management_port, "127.0.0.1", &own).await.unwrap();
        let answer = secure::exchange(stream, "GET /roots/0 HTTP/1.0\r\n\r\n").await;
        answer.split_once("\r\n\r\n").unwrap().1.into()
    }

    /// How often it has logged this.
    pub fn count(&self, words: &str) -> usize {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap().matches(words).count()
    }
}
