//! Where a program with a window says things. On Windows it starts without a console.

use std::fmt::Display;

/// Lets the program print to the console that it was started from, if any. Call it first.
pub fn attach_console() {
    #[cfg(windows)]
    windows::attach_console();
}

/// Says on standard error why `program` cannot go on, or else as [`show_if_unseen`] does.
pub fn report_failure(program: &str, cause: impl Display) {
    eprintln!("{program}: {cause}");
    show_if_unseen(program, cause);
}

/// Shows `text` in a message box if standard error leads nowhere, as after a double click on Windows.
#[cfg_attr(not(windows), expect(unused_variables, reason = "elsewhere it always leads somewhere"))]
pub fn show_if_unseen(title: &str, text: impl Display) {
    #[cfg(windows)]
    if !windows::has_standard_error() {
        windows::show_message_box(title, &text.to_string());
    }
}

#[cfg(windows)]
mod windows {
    use std::{io, os::windows::io::AsRawHandle, ptr};
    use windows_sys::Win32::{
        System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
            STD_OUTPUT_HANDLE, SetStdHandle,
        },
        UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW},
    };

    #[expect(unsafe_code, reason = "the standard library has no call for it")]
    pub fn attach_console() {
        let inherited = [
            (STD_INPUT_HANDLE, io::stdin().as_raw_handle()),
            (STD_OUTPUT_HANDLE, io::stdout().as_raw_handle()),
            (STD_ERROR_HANDLE, io::stderr().as_raw_handle()),
        ];
        // SAFETY: it takes a number, and does nothing if the parent has no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
        // Attaching may have put the console in the place of a pipe or a file.
        for (stream, handle) in inherited.into_iter().filter(|(_, handle)| !handle.is_null()) {
            // SAFETY: the stream had this handle a moment ago, and nothing has closed it.
            unsafe { SetStdHandle(stream, handle) };
        }
    }

    pub fn has_standard_error() -> bool {
        !io::stderr().as_raw_handle().is_null()
    }

    #[expect(unsafe_code, reason = "the standard library has no call for it")]
    pub fn show_message_box(title: &str, text: &str) {
        let [title, text] = [title, text].map(|it| Vec::from_iter(it.encode_utf16().chain([0])));
        let style = MB_ICONERROR | MB_SETFOREGROUND;
        // SAFETY: both texts end with a zero and outlive the call, and a box needs no owner.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), style) };
    }
}
