//! One server with a folder, or two with PostgreSQL, asked as a program would ask them.

use serde_json::{Value, json};
use throwaway_postgres::Postgres;

use super::server::{self, Server};
use super::socket::Socket;
use crate::soon;

pub const PASSWORD: &str = "correct horse";
pub const NOBODY: &str = "";

/// Tests that take a [`Club`], each run on both stores.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {
        $(mod $test {
            use super::*;

            #[tokio::test]
            async fn sqlite() {
                $test(Club::in_folder().await).await;
            }

            #[tokio::test]
            async fn postgres() {
                $test(Club::in_database().await).await;
            }
        })+
    };
}
pub(crate) use on_both_stores;

/// Requests go to its servers in turn.
pub struct Club {
    pub servers: Vec<Server>,
    turn: std::cell::Cell<usize>,
    pub database: Option<Postgres>,
    /// A push service of its own.
    pub push: tokio::net::TcpListener,
}

impl Club {
    pub async fn in_folder() -> Self {
        Self::start(None, 1).await
    }

    pub async fn in_database() -> Self {
        Self::start(Some(Postgres::start()), 2).await
    }

    async fn start(database: Option<Postgres>, count: usize) -> Self {
        let push = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let service = format!("--push-services=http://{}", push.local_addr().unwrap());
        let url = format!("--database={}", database.as_ref().map(Postgres::url).unwrap_or_default());
        let flags = ["--log-format=text", "--unload-after=1s", &service, &url];
        let servers = futures_util::future::join_all((0..count).map(|_| Server::with(&flags))).await;
        Self { servers, turn: 0.into(), database, push }
    }

    pub fn server(&self) -> &Server {
        &self.servers[self.turn.replace(self.turn.get() + 1) % self.servers.len()]
    }

    /// A route is a method and a path under `/api/`. An answer that is no JSON comes as a string.
    pub async fn ask(&self, token: &str, route: &str, body: Value) -> (u16, Value) {
        let (method, path) = route.split_once(' ').unwrap();
        let header = if token == NOBODY { String::new() } else { format!("Authorization: Bearer {token}\r\n") };
        let (status, text) =
            self.server().request_with(&header, method, &format!("/api/{path}"), body.to_string().as_bytes()).await;
        (status, serde_json::from_str(&text).unwrap_or(text.into()))
    }

    pub async fn ok(&self, token: &str, route: &str, body: Value) -> Value {
        let (status, answer) = self.ask(token, route, body).await;
        assert!((200..300).contains(&status), "{route}: {answer}");
        answer
    }

    /// The status and the code of a refusal.
    pub async fn refusal(&self, token: &str, route: &str, body: Value) -> String {
        let (status, answer) = self.ask(token, route, body).await;
        format!("{status} {}", text(&answer["code"]))
    }

    pub async fn get(&self, token: &str, path: &str) -> Value {
        self.ok(token, &format!("GET {path}"), Value::Null).await
    }

    pub async fn until(&self, token: &str, path: &str, test: impl Fn(&Value) -> bool) -> Value {
        let wait = async {
            loop {
                let answer = self.get(token, path).await;
                if test(&answer) {
                    return answer;
                }
                tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            }
        };
        soon(path, wait).await
    }

    pub async fn sign_up<const N: usize>(&self, names: [&str; N]) -> [String; N] {
        let mut tokens = Vec::new();
        for name in names {
            tokens.push(text(
                &self.ok(NOBODY, "POST players", json!({"name": name, "password": PASSWORD})).await["token"],
            ));
        }
        tokens.try_into().unwrap()
    }

    pub async fn create(&self, token: &str, request: Value) -> String {
        text(&self.ok(token, "POST rooms", request).await["code"])
    }

    pub async fn join(&self, code: &str, token: &str, name: &str) -> (Socket, Value) {
        let mut socket = Socket::open(self.server(), code).await;
        socket.send(json!({"type": "join", "token": token, "name": name})).await;
        let welcome = socket.next("welcome").await;
        (socket, welcome)
    }

    /// Seats two people, who take turns at the moves, and returns their sockets.
    pub async fn play(&self, code: &str, people: [(&str, &str); 2], moves: &[&str]) -> [Socket; 2] {
        let first = self.join(code, people[0].0, people[0].1).await.0;
        let mut sockets = [first, self.join(code, people[1].0, people[1].1).await.0];
        for (index, text) in moves.iter().enumerate() {
            sockets[index % 2].play(text).await;
            for socket in &mut sockets {
                socket.next("update").await;
            }
        }
        sockets
    }

    /// A game of wild tic-tac-toe, which the first of two accounts wins.
    pub async fn win(&self, [winner, loser]: [&str; 2], mut settings: Value) -> String {
        settings["game"] = "wild".into();
        let code = self.create(NOBODY, settings).await;
        self.play(&code, [(winner, ""), (loser, "")], &WIN).await;
        code
    }

    /// Every entry of every log, as it is stored.
    pub fn stored_logs(&self) -> String {
        let query = "SELECT entry FROM events UNION ALL SELECT body FROM tournament_events";
        match &self.database {
            Some(database) => database.sql(&query.replace("FROM ", "FROM boardroom.")),
            None => {
                let db = rusqlite::Connection::open(self.servers[0].data.path().join("boardroom.db")).unwrap();
                db.prepare(query)
                    .unwrap()
                    .query_map([], |row| row.get::<_, String>(0))
                    .unwrap()
                    .map(Result::unwrap)
                    .collect()
            }
        }
    }

    pub async fn command(&self, words: &[&str]) -> String {
        let folder = self.servers[0].data.path().to_str().unwrap();
        let url = self.database.as_ref().map(Postgres::url).unwrap_or_default();
        server::run(&[words, &["--data", folder, "--database", &url]].concat()).await.1
    }
}

pub const WIN: [&str; 3] = ["a1=X", "a2=X", "a3=X"];

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).into()
}

/// One field of each item of a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
