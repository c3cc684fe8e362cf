//! Beside a stand-in for Agones's sidecar, which has the paths and the states of its REST interface.

use crate::support::*;
use serde_json::{Value, json};
use std::{
    sync::{Arc, Mutex},
    thread,
};
use tiny_http::Response;

#[derive(Default)]
struct Record {
    /// All but `/gameserver`.
    calls: Vec<String>,
    state: &'static str,
    invite: Value,
    /// So many requests are yet to fail, as when the sidecar is still starting.
    failures: u32,
}

struct Sidecar {
    http: Arc<tiny_http::Server>,
    record: Arc<Mutex<Record>>,
}

impl Sidecar {
    fn start(failures: u32) -> Self {
        let http = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let record =
            Arc::new(Mutex::new(Record { state: "Scheduled", failures, ..Record::default() }));
        let (requests, shared) = (http.clone(), record.clone());
        thread::spawn(move || {
            for mut request in requests.incoming_requests() {
                let body = serde_json::from_reader(request.as_reader()).unwrap_or(Value::Null);
                let answer = shared
                    .lock()
                    .unwrap()
                    .answer(&format!("{} {}", request.method(), request.url()), &body);
                let code = if answer.is_some() { 200 } else { 503 };
                _ = request.respond(
                    Response::from_string(answer.unwrap_or_default().to_string())
                        .with_status_code(code),
                );
            }
        });
        Self { http, record }
    }

    fn serve(&self, folder: &tempfile::TempDir) -> (Server, net::Invite) {
        let mut command = command(folder.path(), &[]);
        command.env(
            "AGONES_SDK_HTTP_PORT",
            self.http.server_addr().to_ip().unwrap().port().to_string(),
        );
        let mut server = Server::start(command);
        let invite = server.invite();
        self.wait_for("Ready");
        (server, invite)
    }

    fn wait_for(&self, state: &str) {
        eventually(|| (self.record.lock().unwrap().state == state).then_some(()));
    }

    fn count(&self, call: &str) -> usize {
        self.record.lock().unwrap().calls.iter().filter(|it| *it == call).count()
    }
}

impl Drop for Sidecar {
    fn drop(&mut self) {
        self.http.unblock();
    }
}

impl Record {
    fn answer(&mut self, call: &str, body: &Value) -> Option<Value> {
        if let Some(left) = self.failures.checked_sub(1) {
            self.failures = left;
            return None;
        }
        match (call, *body == json!({})) {
            ("GET /gameserver", _) => {
                let ports = [json!({ "name": "default", "port": 7777 })];
                return Some(
                    json!({ "status": { "state": self.state, "address": "203.0.113.7", "ports": ports } }),
                );
            }
            ("PUT /metadata/annotation", _) if body["key"] == "invite" => {
                self.invite = body["value"].clone()
            }
            ("POST /health", true) => {}
            ("POST /ready", true) => self.state = "Ready",
            ("POST /allocate", true) => self.state = "Allocated",
            ("POST /shutdown", true) => self.state = "Shutdown",
            _ => return None,
        }
        self.calls.push(call.into());
        Some(json!({}))
    }
}

#[test]
fn a_server_reports_ready_health_its_first_player_and_a_shutdown_when_the_last_has_left() {
    let (sidecar, folder) = (Sidecar::start(2), folder_with(""));
    let (mut server, invite) = sidecar.serve(&folder);
    assert_eq!(
        sidecar.record.lock().unwrap().invite,
        format!("203.0.113.7:7777#{}", invite.fingerprint.unwrap())
    );
    eventually(|| (sidecar.count("POST /health") >= 3).then_some(()));
    assert_eq!(sidecar.count("POST /allocate"), 0);

    let client = join(&invite, None);
    sidecar.wait_for("Allocated");
    drop(client);
    assert_eq!(server.ending().code, Some(0));
    assert_eq!(
        ["POST /ready", "POST /allocate", "POST /shutdown"].map(|call| sidecar.count(call)),
        [1; 3]
    );
}

#[test]
#[cfg(unix)]
fn a_server_that_was_allocated_from_outside_waits_for_its_players_and_reports_being_stopped() {
    let (sidecar, folder) = (Sidecar::start(0), folder_with(""));
    let (mut server, _) = sidecar.serve(&folder);
    sidecar.record.lock().unwrap().state = "Allocated";
    let beats = sidecar.count("POST /health");
    eventually(|| (sidecar.count("POST /health") >= beats + 3).then_some(()));
    assert_eq!(["POST /allocate", "POST /shutdown"].map(|call| sidecar.count(call)), [0; 2]);
    server.signal("TERM");
    assert_eq!((server.ending().code, sidecar.count("POST /shutdown")), (Some(0), 1));
}
