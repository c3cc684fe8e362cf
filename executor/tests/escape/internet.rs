//! A host and a guest in two homes, each behind a router that masquerades, and a stock relay between them.
//! All are network namespaces, with no way out.

use super::*;
use std::{
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;
use test_bench::{Process, in_own_network, retry_every, short_match_data};

/// The test's own namespace is the internet. A router lets in only what answers its home.
const TWO_HOMES: &str = r#"
mount -t tmpfs none /run
echo 1 > /proc/sys/net/ipv4/ip_forward
ip address add 203.0.113.1/32 dev lo
for n in 1 2; do
    ip netns add router$n; ip netns add home$n
    ip link add line$n type veth peer name wan netns router$n
    ip address add 198.51.10$n.1/24 dev line$n; ip link set line$n up
    ip netns exec router$n sh -ec "
        echo 1 > /proc/sys/net/ipv4/ip_forward
        ip address add 198.51.10$n.2/24 dev wan; ip link set wan up; ip route add default via 198.51.10$n.1
        ip link add lan type veth peer name cable netns home$n
        ip address add 192.168.$n.1/24 dev lan; ip link set lan up
        nft 'add table ip home
            add chain ip home out { type nat hook postrouting priority 100; }
            add rule ip home out oifname wan masquerade
            add chain ip home own { type filter hook input priority 0; }
            add rule ip home own iifname wan drop
            add chain ip home through { type filter hook forward priority 0; }'"
    ip netns exec home$n sh -ec "
        ip link set lo up; ip address add 192.168.$n.5/24 dev cable; ip link set cable up
        ip route add default via 192.168.$n.1"
done"#;

const CERTIFICATE: &str = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out relay.pem \
    -subj /CN=relay -addext subjectAltName=IP:203.0.113.1 -addext basicConstraints=CA:FALSE";

const RELAY: &str = r#"
enable_quic_addr_discovery = true
enable_metrics = false
http_bind_addr = "203.0.113.1:80"
[tls]
https_bind_addr = "203.0.113.1:443"
cert_mode = "Manual"
manual_cert_path = "relay.pem"
manual_key_path = "key.pem"
"#;

struct Evening {
    relay: Option<Process>,
    _server: Game,
    invite: String,
    folder: TempDir,
}

fn run(line: &str, folder: &Path) {
    let output = Command::new("sh").args(["-ec", line]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
}

/// That `program` in a home, trusting only the test's relay.
fn at_home(home: u32, program: PathBuf, folder: &Path) -> Command {
    let mut command = Command::new("ip");
    command
        .args(["netns", "exec", &format!("home{home}")])
        .arg(program)
        .env("SSL_CERT_FILE", folder.join("relay.pem"));
    command
}

impl Evening {
    /// The match begins `wait` seconds after the guest has come. `first` is a shell line.
    fn begin(wait: u32, first: &str) -> Self {
        let folder = short_match_data(10);
        fs::write(folder.path().join("relay.toml"), RELAY).unwrap();
        run(&format!("{CERTIFICATE}\n{first}"), folder.path());
        let mut relay = Command::new(
            Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("tools/bin/iroh-relay"),
        );
        let relay = relay.args(["--config-path", "relay.toml"]).current_dir(&folder).spawn();
        let relay = Some(Process(relay.expect("scripts/test installs iroh-relay")));
        retry_every(Duration::from_millis(50), || {
            std::net::TcpStream::connect("203.0.113.1:443").ok()
        });

        let mut command = at_home(
            1,
            Path::new(env!("CARGO_BIN_EXE_escape")).with_file_name("escape-server"),
            folder.path(),
        );
        command.args(
            format!("--relay https://203.0.113.1 --seed test --team-size 2 --wait {wait}")
                .split(' '),
        );
        command.arg("--user-dir").arg(folder.path()).arg("--data-dir").arg(folder.path());
        let server =
            Game::start(command.stderr(fs::File::create(folder.path().join("log")).unwrap()));
        let invite = server.lines.recv_timeout(PATIENCE).expect("the server printed no invite");
        Self { relay, _server: server, invite, folder }
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// A guest in the other home plays a match. Returns whether its link ended up through the relay.
    fn play(&mut self, meanwhile: impl FnOnce(&mut Self)) -> bool {
        let mut command = at_home(2, env!("CARGO_BIN_EXE_escape").into(), self.folder.path());
        let guest = Game::start(
            command
                .args(["join", &self.invite, "--autoplay", "--headless", "--user-dir"])
                .arg(self.folder.path()),
        );
        retry_every(Duration::from_millis(50), || {
            self.log().contains("\"Bot\" joined").then_some(())
        });
        meanwhile(self);
        let report = guest
            .lines
            .recv_timeout(PATIENCE)
            .unwrap_or_else(|_| panic!("no match ended: {}", self.log()));
        assert!(
            !self.log().contains("cut off") && !self.log().contains("is back"),
            "{}",
            self.log()
        );
        serde_json::from_str::<Value>(&report).unwrap()["relayed"].as_bool().unwrap()
    }

    /// Until packets go from router to router, and so by a punched hole.
    fn wait_for_a_hole(&self) {
        let count =
            "ip netns exec router1 nft add rule ip home through ip saddr 198.51.102.2 counter";
        run(count, self.folder.path());
        let has_passed =
            "ip netns exec router1 nft list chain ip home through | grep -Eq 'packets [0-9]{2,}'";
        retry_every(Duration::from_millis(200), || {
            Command::new("sh").args(["-c", has_passed]).status().unwrap().success().then_some(())
        });
    }
}

#[test]
#[ignore = "needs network namespaces and iroh-relay: run scripts/test"]
fn a_match_is_played_through_a_punched_hole_that_outlives_the_relay() {
    in_own_network(TWO_HOMES, || {
        // Longer than a link lasts in silence.
        let mut evening = Evening::begin(25, "");
        assert!(!evening.invite.contains("192.168"), "{}", evening.invite);
        assert!(!evening.play(|evening| {
            evening.wait_for_a_hole();
            evening.relay = None;
        }));
    });
}

#[test]
#[ignore = "needs network namespaces and iroh-relay: run scripts/test"]
fn with_udp_blocked_a_match_is_played_through_the_relay() {
    in_own_network(TWO_HOMES, || {
        let blocked = "ip netns exec router2 nft add rule ip home through meta l4proto udp drop";
        assert!(Evening::begin(0, blocked).play(|_| {}));
    });
}

#[test]
#[ignore = "needs network namespaces and iroh-relay: run scripts/test"]
fn a_guest_whose_router_gets_a_new_address_is_not_cut_off() {
    in_own_network(TWO_HOMES, || {
        let change = "ip netns exec router2 sh -ec 'ip address flush dev wan; ip address add 198.51.102.3/24 dev wan; \
            ip route add default via 198.51.102.1'";
        Evening::begin(25, "").play(|evening| {
            evening.wait_for_a_hole();
            run(change, evening.folder.path());
        });
    });
}
