use crate::{BadInvite, Fingerprint, Invite, Relay, route::Route, system::interfaces};
use iroh::SecretKey;
use proptest::{prelude::*, test_runner::RngSeed};
use std::net::{IpAddr, SocketAddr};

const PRINT: &str = "OIBQ2345ABCDEFGHJKLMNPRSTU";
const PASS: &str = "ABCD2345EFGH6767";

fn through(relay: &str) -> String {
    Route::Relayed(SecretKey::from_bytes(&[7; 32]).public(), relay.parse().unwrap()).to_string()
}

#[test]
fn an_invite_with_several_addresses_or_a_relay_and_a_pass_is_read_whole_from_a_sentence() {
    let invites = [
        (format!("10.0.0.1:9,[fd00::5]:9#{PRINT}-{PASS}"), "10.0.0.1:9"),
        (format!("{}#{PASS}", through("https://Relay.Example.org./")), "relay.example.org."),
        (through("http://10.0.0.1:3340"), "http://10.0.0.1:3340"),
    ];
    for (line, place) in invites {
        for sentence in ["{}", "Join at {}, at nine.", "invite:{}?", "<{}>"] {
            let found = Invite::find_in(&sentence.replace("{}", &line.to_lowercase())).unwrap();
            assert_eq!((&found.to_string(), found.place()), (&line, place));
        }
    }
}

#[test]
fn a_relayed_invite_that_was_cut_is_refused_and_a_mail_address_is_no_invite() {
    let whole = format!("{}#{PASS}", through("relay.example"));
    assert_eq!(whole[1..].parse::<Invite>(), Err(BadInvite::Key));
    assert_eq!(whole[..whole.len() - 1].parse::<Invite>(), Err(BadInvite::Pass));
    assert_eq!(["a:1"; 9].join(",").parse::<Invite>(), Err(BadInvite::TooLong));
    assert_eq!(Invite::find_in("write to ann@example.org"), None);
}

#[test]
fn an_invite_that_its_ports_would_make_too_long_to_read_back_is_refused() {
    assert_eq!(vec!["a".repeat(60); 8].join(",").parse::<Invite>(), Err(BadInvite::TooLong));
}

#[test]
fn the_link_of_the_longest_invite_is_read() {
    let invite: Invite = vec!["a".repeat(57); 8].join(",").parse().unwrap();
    assert_eq!(invite.link("https://example.org/").parse(), Ok(invite));
}

#[test]
fn the_inputs_that_are_kept_for_the_fuzzer_do_no_harm() {
    for file in std::fs::read_dir("../../../fuzz/kept/invites").unwrap() {
        crate::fuzz::invites(&std::fs::read(file.unwrap().path()).unwrap());
    }
}

#[test]
fn a_relay_is_a_web_address_and_nothing_more() {
    for text in
        ["", "ftp://a", "https://a/path", "https://me:secret@a", "https://a?b", "two words", "a,b"]
    {
        assert!(text.parse::<Relay>().is_err(), "{text}");
    }
}

#[test]
fn an_address_has_one_spelling() {
    for (typed, spelt) in [
        ("192.168.1.5", "192.168.1.5:47820"),
        (" 192.168.1.5 : 0080\r\n", "192.168.1.5:80"),
        ("Games.Example.ORG", "games.example.org:47820"),
        ("my_pc:9", "my_pc:9"),
        ("::1", "[::1]:47820"),
        ("[FD00:0::5]", "[fd00::5]:47820"),
        ("[fd00::5]:9", "[fd00::5]:9"),
        ("::ffff:10.0.0.1", "10.0.0.1:47820"),
    ] {
        assert_eq!(typed.parse(), Ok(Invite { address: spelt.into(), ..Invite::default() }));
    }
}

#[test]
fn an_invite_survives_being_pasted_or_typed() {
    let clean = format!("10.0.0.1:47820#{PRINT}");
    for pasted in [
        format!("\u{feff}\"{clean}\"\n"),
        format!("“{clean}”."),
        format!("<`{}`>", clean.to_lowercase()),
        "10.0.0.1 # 018Q 2345 abcd efgh\njklm nprs tu".into(),
    ] {
        assert_eq!(pasted.parse::<Invite>().unwrap().to_string(), clean);
    }
}

#[test]
fn an_invite_is_found_inside_a_sentence() {
    let invite = format!("10.0.0.1:47820#{PRINT}");
    for sentence in
        ["{}", "Join #arena at {}, at nine.", "invite:{}?", "**{}**", "[{}]", "来吧{}好"]
    {
        let found = Invite::find_in(&sentence.replace("{}", &invite));
        assert_eq!(found.map(|it| it.to_string()).as_ref(), Some(&invite), "{sentence}");
    }
    let on_ipv6 = format!("[fd00::5]:9#{PRINT}");
    assert_eq!(Invite::find_in(&format!("try {on_ipv6}.")).unwrap().to_string(), on_ipv6);
}

#[test]
fn a_word_or_an_address_without_a_whole_fingerprint_is_not_surely_an_invite() {
    for text in ["hunter2", "my.secret", "pass#word", "10.0.0.1:22", &format!("a#{}", &PRINT[1..])]
    {
        assert_eq!(Invite::find_in(text), None, "{text}");
    }
}

#[test]
fn a_bad_invite_is_refused_by_name() {
    let refusal = |text: &str| text.parse::<Invite>().unwrap_err();
    assert_eq!(refusal(" '' "), BadInvite::Empty);
    assert_eq!(refusal(&"a".repeat(513)), BadInvite::TooLong);
    for text in ["two words", "192.168.1", "1.2.3.256", ":80", "0.0.0.0", "224.0.0.1", "ws://a"] {
        let expected = if text == "ws://a" { BadInvite::Port } else { BadInvite::Address };
        assert_eq!(refusal(text), expected, "{text}");
    }
    for text in ["a:", "a:0", "a:65536", "[::1]:x"] {
        assert_eq!(refusal(text), BadInvite::Port, "{text}");
    }
    // An invite that was cut short must not pass as one that trusts anybody.
    for kept in 0..PRINT.len() {
        assert_eq!(refusal(&format!("a#{}", &PRINT[..kept])), BadInvite::Fingerprint);
    }
}

#[test]
fn an_invite_names_every_interface_and_the_lan_before_bridges_and_other_addresses() {
    let interfaces = [
        ("wlan0", "192.168.1.5"),
        ("eth0", "10.1.1.1"),
        ("eth1", "203.0.113.9"),
        ("eth2", "169.254.3.3"),
        ("docker0", "172.17.0.1"),
        ("lo", "127.0.0.1"),
    ];
    let interfaces = interfaces.map(|(name, ip)| (name, ip.parse().unwrap()));
    for best in 0..interfaces.len() {
        let chosen = interfaces::choose(interfaces[best..].iter().copied().rev(), true);
        let others = &interfaces[best..interfaces.len().min(5.max(best + 1))];
        assert_eq!(chosen, Vec::from_iter(others.iter().map(|it| it.1)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn an_invite_reads_back_as_written(ip: IpAddr, port in 1_u16.., key: Option<[u8; 32]>) {
        let ip = ip.to_canonical();
        prop_assume!(crate::route::is_one_machine(ip));
        let fingerprint = key.map(|key| Fingerprint::of(&SecretKey::from_bytes(&key).public()));
        let invite = Invite { address: SocketAddr::new(ip, port).to_string(), fingerprint, pass: fingerprint.and(PASS.parse().ok()) };
        prop_assert_eq!(invite.to_string().parse(), Ok(invite));
    }

    #[test]
    fn whatever_parses_is_plain_and_parses_to_itself(text in "[a-cA01:.#,@\\[\\] \"é-]{0,9}|.{0,40}") {
        if let Ok(invite) = text.parse::<Invite>() {
            prop_assert!(invite.to_string().bytes().all(|byte| byte.is_ascii_graphic()));
            prop_assert_eq!(invite.to_string().parse(), Ok(invite));
        }
    }
}
