//! The real server and real clients, on loopback.

use super::{screen::*, *};
use std::path::Path;
use tempfile::TempDir;
use test_bench::{Relay, Weather, short_match_data};

struct Server {
    game: Game,
    invite: String,
    folder: TempDir,
}

impl Server {
    /// Its Stag is awake at once and falls to one blow, so a match takes seconds.
    fn start(arguments: &str) -> Self {
        let folder = short_match_data(10);
        let mut command =
            Command::new(Path::new(env!("CARGO_BIN_EXE_escape")).with_file_name("escape-server"));
        let bind = if arguments.contains("--bind") { "" } else { "--bind 127.0.0.1:0" };
        command.args(format!("{bind} --seed test {arguments}").split_whitespace());
        let game = Game::start(
            command.arg("--user-dir").arg(folder.path()).arg("--data-dir").arg(folder.path()),
        );
        let invite = game.lines.recv_timeout(PATIENCE).expect("the server printed no invite");
        Self { game, invite, folder }
    }

    /// All from one folder, as when somebody tries it on one machine.
    fn bot(&self, invite: &str, arguments: &str) -> Command {
        let mut command = escape(&format!("join {invite} --autoplay --headless {arguments}"));
        command.arg("--user-dir").arg(self.folder.path());
        command
    }

    fn reports(&self, invite: &str, count: usize) -> Vec<Value> {
        let (sender, outputs) = mpsc::channel();
        for _ in 0..count {
            let mut bot = self.bot(invite, "");
            let sender = sender.clone();
            thread::spawn(move || sender.send(bot.output().unwrap()));
        }
        // As they end, so that one who gives up says why before the rest have waited for it.
        let output = |_| outputs.recv_timeout(PATIENCE * 5).expect("a match never ended");
        (0..count).map(output).map(|output| json_lines(&output).remove(0)).collect()
    }
}

fn assert_one_ending(reports: &[Value], team_size: usize) {
    let ending = |report: &Value| [report["winner"].clone(), report["ticks"].clone()];
    assert!(reports.iter().all(|report| ending(report) == ending(&reports[0])), "{reports:?}");
    assert_eq!(reports.iter().filter(|report| report["result"] == "won").count(), team_size);
}

#[test]
#[ignore = "needs escape-server: run scripts/test"]
fn sixteen_clients_finish_one_match_within_their_share_of_traffic() {
    let server = Server::start("--teams 4 --team-size 4 --wait 600");
    let reports = server.reports(&server.invite, 16);
    assert_one_ending(&reports, 4);
    for report in reports {
        let rate = report["bytes_in"].as_f64().unwrap() / report["seconds"].as_f64().unwrap();
        assert!(rate < 8_000.0 && report["bytes_out"].as_u64() > Some(0), "{report}");
    }
}

#[test]
#[ignore = "needs escape-server: run scripts/test"]
fn a_match_ends_the_same_for_all_on_a_slow_and_lossy_line() {
    let server = Server::start(&format!("--team-size 2 --wait 600 --bind {}", Relay::SERVER));
    let (address, fingerprint) = server.invite.split_once('#').unwrap();
    let relay = Relay::start(address.parse().unwrap(), Weather::FOUL);
    assert_one_ending(&server.reports(&format!("{}#{fingerprint}", relay.address()), 4), 2);
}

#[test]
#[ignore = "needs escape-server: run scripts/test"]
fn a_wrong_password_or_fingerprint_is_refused_by_name() {
    let [server, other] = ["--password open", ""].map(Server::start);
    let refusal = |invite: &str, arguments| server.bot(invite, arguments).output().unwrap();
    assert_refusal(&refusal(&server.invite, "--password shut"), "password");
    let [(address, _), (_, fingerprint)] =
        [&server, &other].map(|it| it.invite.split_once('#').unwrap());
    assert_refusal(&refusal(&format!("{address}#{fingerprint}"), "--password open"), "fingerprint");
    assert!(server.game.lines.try_recv().is_err(), "only the invite goes to standard output");
}

#[test]
#[ignore = "needs Xvfb and escape-server: run scripts/test"]
fn two_real_windows_play_each_other() {
    let (server, screens) = (Server::start("--team-size 1 --wait 600"), [screen(), screen()]);
    let arguments = format!("join {} --bind 127.0.0.1:0 --autoplay --trace", server.invite);
    let games = [open(&screens[0], &arguments), open(&screens[1], &arguments)];
    let starts = games.each_ref().map(|game| game.state()["you"]["x"].as_f64());
    assert_ne!(starts[0], starts[1]);
    for game in games {
        assert!((0..6_000).any(|_| game.state()["status"] == "over"));
    }
}

#[test]
#[ignore = "needs Xvfb and escape-server: run scripts/test"]
fn someone_who_joins_to_watch_takes_no_seat() {
    let folder = short_match_data(10);
    let mut command =
        Command::new(Path::new(env!("CARGO_BIN_EXE_escape")).with_file_name("escape-server"));
    command.args(["--bind", "127.0.0.1:0", "--user-dir"]).arg(folder.path()).stderr(Stdio::piped());
    let (mut server, screen) = (Game::start(&mut command), screen());
    let log = BufReader::new(server.process.0.stderr.take().unwrap());
    let invite = server.lines.recv_timeout(PATIENCE).unwrap();
    let _window = open(&screen, &format!("join {invite} --bind 127.0.0.1:0 --name Eva --watch"));
    let (sender, arrival) = mpsc::channel();
    thread::spawn(move || {
        sender.send(log.lines().map_while(Result::ok).find(|it| it.contains("Eva")))
    });
    let arrival = arrival.recv_timeout(PATIENCE).unwrap().unwrap();
    assert!(arrival.contains("watch"), "{arrival}");
}
