//! Has the C library give large blocks back to the system.

/// Left alone, glibc raises both bounds when the first picture is freed, and from then on keeps what
/// a mode has let go of: about 40 MB after a game of each. The second bound is above the few
/// megabytes that software GL frees after every frame, which would be faulted in again for the next.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the standard library has no call for it")]
pub fn give_back_large_blocks() {
    for (bound, bytes) in [(libc::M_MMAP_THRESHOLD, 256 << 10), (libc::M_TRIM_THRESHOLD, 8 << 20)] {
        // SAFETY: it takes two numbers, and `main` calls this before any other thread exists.
        unsafe { libc::mallopt(bound, bytes) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_back_large_blocks() {}
