//! Arena's lobby, server and client.

mod snapshot;
