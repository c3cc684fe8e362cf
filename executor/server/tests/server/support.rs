use arena_netcode::{Client, Hello, Lobby, Stage};
use arena_rules::Input;
use net::Invite;
use std::{
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{ChildStdout, Command, Stdio},
    time::Duration,
};
use test_bench::{Process, retry_every};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_escape-server");
pub const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data");

/// Runs in `folder`, keeps its identity there, and is on loopback unless `arguments` say where.
pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).env_remove("RUST_LOG").args(["--user-dir", "."]).args(arguments);
    if !arguments.contains(&"--bind") {
        command.args(["--bind", "127.0.0.1:0"]);
    }
    command
}

/// With `server.toml` in it.
pub fn folder_with(config: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("server.toml"), config).unwrap();
    folder
}

/// The running program. It is killed when dropped.
pub struct Server {
    process: Process,
    stdout: BufReader<ChildStdout>,
}

pub struct Ending {
    pub code: Option<i32>,
    /// Apart from the invite, if that was read.
    pub stdout: String,
    pub stderr: String,
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { stdout: BufReader::new(child.stdout.take().unwrap()), process: Process(child) }
    }

    pub fn serve(folder: &Path, arguments: &[&str]) -> (Self, Invite) {
        let mut server = Self::start(command(folder, arguments));
        let invite = server.invite();
        (server, invite)
    }

    pub fn invite(&mut self) -> Invite {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        let invite: Invite = line.parse().unwrap_or_else(|_| panic!("{}", self.ending().stderr));
        assert_eq!(line, format!("{invite}\n"));
        invite
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn ending(&mut self) -> Ending {
        let code = eventually(|| self.process.0.try_wait().unwrap()).code();
        let (mut stdout, mut stderr) = Default::default();
        self.stdout.read_to_string(&mut stdout).unwrap();
        self.process.0.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
        Ending { code, stdout, stderr }
    }
}

/// About once a tick, so that `attempt` can tick a client.
#[track_caller]
pub fn eventually<T>(attempt: impl FnMut() -> Option<T>) -> T {
    retry_every(Duration::from_millis(16), attempt)
}

#[track_caller]
pub fn tick_until(client: &mut Client, is_done: impl Fn(&Client) -> bool) {
    eventually(|| {
        client.tick(Input::default());
        is_done(client).then_some(())
    });
}

/// In the lobby, or refused.
pub fn join(invite: &Invite, password: Option<&str>) -> Client {
    let hello =
        Hello { name: "Ann".into(), password: password.map(Into::into), ..Hello::default() };
    let mut client = Client::dial(invite, hello);
    tick_until(&mut client, |client| client.stage() != Stage::Connecting);
    client
}

/// What a client is told by a server with this file and these arguments.
pub fn lobby(config: &str, arguments: &[&str], password: Option<&str>) -> Lobby {
    let folder = folder_with(config);
    let (_server, invite) =
        Server::serve(folder.path(), &[&["--config", "server.toml"], arguments].concat());
    let client = join(&invite, password);
    assert_eq!(client.stage(), Stage::Lobby);
    client.lobby().unwrap().clone()
}
