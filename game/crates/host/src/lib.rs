//! Arena's lobby, server and client.
