use std::{
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::Duration,
};

/// The screen may blank once there has been no input for this long.
const IDLE: Duration = Duration::from_secs(120);
/// Between two reminders to an X server. Its shortest useful wait is far longer.
const REMINDER_GAP: Duration = Duration::from_secs(1);

/// Keeps the screen lit during input that the system does not count, such as a gamepad's.
pub struct ScreenSaver(SyncSender<()>);

impl Default for ScreenSaver {
    fn default() -> Self {
        let (sender, inputs) = mpsc::sync_channel(1);
        // The desktop may be slow to answer.
        thread::spawn(move || hold_off(&inputs));
        Self(sender)
    }
}

impl ScreenSaver {
    /// The player has just done something.
    pub fn postpone(&self) {
        let _ = self.0.try_send(());
    }
}

fn hold_off(inputs: &Receiver<()>) {
    while inputs.recv().is_ok() {
        remind_x_server();
        let mut request = keepawake::Builder::default();
        request.display(true).reason("Playing with a gamepad").app_reverse_domain("escape");
        let _held = request.create();
        while inputs.recv_timeout(IDLE).is_ok() {
            remind_x_server();
            thread::sleep(REMINDER_GAP);
        }
    }
}

/// A plain window manager has no service to ask, and leaves blanking to the X server.
#[cfg(target_os = "linux")]
fn remind_x_server() -> Option<()> {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    let (server, _) = x11rb::connect(None).ok()?;
    server.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
}

#[cfg(not(target_os = "linux"))]
fn remind_x_server() {}
