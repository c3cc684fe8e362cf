//! A file server on loopback.

use anyhow::{Result, anyhow};
use std::{
    fs::File,
    net::Ipv4Addr,
    path::{Component, Path, PathBuf},
};
use tiny_http::{Header, Response, Server};

/// No address leads out of `folder`.
fn file_for(folder: &Path, address: &str) -> Option<PathBuf> {
    let path = address.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    Some(folder.join(path)).filter(|path| is_inside && path.is_file())
}

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("port {port} cannot be used ({error}); name another"))?;
    println!("Play at http://{}/ and stop with Ctrl-C.", server.server_addr());
    for request in server.incoming_requests() {
        let found =
            file_for(folder, request.url()).and_then(|it| Some((File::open(&it).ok()?, it)));
        let Some((file, path)) = found else {
            _ = request.respond(Response::empty(404));
            continue;
        };
        let kind = match path.extension().and_then(|it| it.to_str()) {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            Some("png") => "image/png",
            _ => "application/octet-stream",
        };
        let kind = Header::from_bytes("Content-Type", kind).expect("it is ASCII");
        _ = request.respond(Response::from_file(file).with_header(kind));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_within_the_folder_are_served() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../page");
        assert_eq!(file_for(&folder, "/?a=b"), Some(folder.join("index.html")));
        for address in ["/../Cargo.toml", "//etc/passwd", "/nothing", "index.html"] {
            assert_eq!(file_for(&folder, address), None, "{address}");
        }
    }
}
