//! Reports to Agones, by the REST interface of the sidecar that it runs beside a game server.

use net::{Invite, Listing};
use serde::Deserialize;
use serde_json::{Value, json};
use std::{
    env,
    net::{IpAddr, SocketAddr},
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

const PORT: &str = "AGONES_SDK_HTTP_PORT";
/// Well within the five seconds that Agones allows by default.
const REPORT_GAP: Duration = Duration::from_secs(1);
const TIMEOUT_SECONDS: u64 = 2;
/// For the players of a server that was allocated from outside.
const FIRST_PLAYER_WAIT: Duration = Duration::from_secs(300);

/// It reports on a thread of its own, so that a slow sidecar delays no tick. Dropping it reports a shutdown.
pub struct Agones {
    /// Whether the server is in use.
    beats: Option<SyncSender<bool>>,
    reporting: Option<JoinHandle<()>>,
    next_beat: Instant,
}

impl Agones {
    /// None unless the program runs beside a sidecar.
    pub fn start(invite: Invite) -> Result<Option<Self>, String> {
        let Some(port) = env::var_os(PORT) else { return Ok(None) };
        let port = port
            .to_str()
            .and_then(|it| it.trim().parse().ok())
            .ok_or(format!("{PORT} must be a port's number"))?;
        let (beats, heard) = sync_channel(1);
        let reporting = thread::spawn(move || Sidecar { port }.report(&invite, &heard));
        Ok(Some(Self { beats: Some(beats), reporting: Some(reporting), next_beat: Instant::now() }))
    }

    /// Call it in each tick: health is reported only while ticks come. False once the server's work is done.
    pub fn goes_on(&mut self, game: &Listing) -> bool {
        if Instant::now() >= self.next_beat {
            self.next_beat = Instant::now() + REPORT_GAP;
            self.beats
                .iter()
                .for_each(|beats| _ = beats.try_send(game.people > 0 || game.is_playing));
        }
        self.reporting.as_ref().is_some_and(|thread| !thread.is_finished())
    }
}

impl Drop for Agones {
    fn drop(&mut self) {
        self.beats = None;
        _ = self.reporting.take().map(JoinHandle::join);
    }
}

struct Sidecar {
    port: u16,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Status {
    state: String,
    address: String,
    ports: Vec<Port>,
}

#[derive(Deserialize)]
struct Port {
    port: u16,
}

#[derive(Default)]
struct Progress {
    is_ready: bool,
    has_an_invite: bool,
    allocated_at: Option<Instant>,
    was_used: bool,
}

impl Sidecar {
    /// The sidecar may start after the server, so what fails is tried again at the next beat.
    fn report(&self, invite: &Invite, beats: &Receiver<bool>) {
        let (mut progress, mut was_answered) = (Progress::default(), true);
        for is_in_use in beats {
            progress.was_used |= is_in_use;
            let reported = self.beat(invite, &mut progress);
            if let (Err(error), true) =
                (&reported, std::mem::replace(&mut was_answered, reported.is_ok()))
            {
                log::warn!("Agones does not answer: {error}");
            }
            let is_done = |since: Instant| progress.was_used || since.elapsed() > FIRST_PLAYER_WAIT;
            if !is_in_use && progress.allocated_at.is_some_and(is_done) {
                break;
            }
        }
        if let Err(error) = self.tell("shutdown") {
            log::warn!("Agones was not told of the shutdown: {error}");
        }
    }

    fn beat(&self, invite: &Invite, progress: &mut Progress) -> Result<(), String> {
        self.tell("health")?;
        let status: Status = serde_json::from_value(
            self.send(minreq::Method::Get, "gameserver", None)?["status"].take(),
        )
        .unwrap_or_default();
        if let Some(outside) =
            status.invite_from_outside(invite).filter(|_| !progress.has_an_invite)
        {
            self.send(
                minreq::Method::Put,
                "metadata/annotation",
                Some(json!({ "key": "invite", "value": outside.to_string() })),
            )?;
            progress.has_an_invite = true;
        }
        if !progress.is_ready {
            self.tell("ready")?;
            progress.is_ready = true;
        } else if progress.allocated_at.is_none()
            && (status.state == "Allocated" || progress.was_used)
        {
            // Agones may remove a server that is only ready, players and all.
            if status.state != "Allocated" {
                self.tell("allocate")?;
            }
            progress.allocated_at = Some(Instant::now());
        }
        Ok(())
    }

    fn tell(&self, path: &str) -> Result<(), String> {
        self.send(minreq::Method::Post, path, Some(json!({}))).map(drop)
    }

    fn send(
        &self,
        method: minreq::Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Value, String> {
        let request =
            minreq::Request::new(method, format!("http://localhost:{}/{path}", self.port))
                .with_header("Content-Type", "application/json")
                .with_timeout(TIMEOUT_SECONDS);
        let request =
            body.into_iter().fold(request, |request, body| request.with_body(body.to_string()));
        let answer = request.send().map_err(|error| format!("/{path}: {error}"))?;
        match answer.status_code {
            200 => serde_json::from_slice(answer.as_bytes())
                .map_err(|error| format!("/{path}: {error}")),
            code => Err(format!("/{path}: status {code}")),
        }
    }
}

impl Status {
    /// A pod's own address leads nowhere, so its node's takes that place. None until it has a node.
    fn invite_from_outside(&self, own: &Invite) -> Option<Invite> {
        if own.is_relayed() {
            return Some(own.clone());
        }
        let port = self.ports.first().filter(|_| !self.address.is_empty())?.port;
        let address = match self.address.parse::<IpAddr>() {
            Ok(ip) => SocketAddr::new(ip, port).to_string(),
            Err(_) => format!("{}:{port}", self.address),
        };
        Some(Invite { address, ..own.clone() })
    }
}
