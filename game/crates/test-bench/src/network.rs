//! Networks from which no packet can leave.

use std::{env, process::Command, thread};

/// Runs the calling test again in namespaces of its own, after `setup`'s shell commands.
pub fn in_own_network(setup: &str, test: impl FnOnce()) {
    const INSIDE: &str = "TEST_IN_NAMESPACE";
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let name = thread::current().name().unwrap().to_owned();
    let script = format!(
        "PATH=$PATH:/usr/sbin:/sbin\nip link set lo up\n{setup}\nexec \"$0\" --include-ignored --exact \"$1\""
    );
    let mut command = Command::new("unshare");
    command.args(["-rnm", "sh", "-ec", &script]).arg(env::current_exe().unwrap()).arg(&name);
    let output = command.env(INSIDE, "1").output().expect("this test needs `unshare`");
    let [report, errors] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success() && report.contains(" 1 passed"), "{report}{errors}");
}
