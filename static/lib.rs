//! The web client's files, which the server embeds. There is nothing here for other programs.

mod comments;

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "."]
#[include = "*.{html,css,js,json,svg,png,webmanifest,txt}"]
struct Files;

/// One file of the web client.
#[non_exhaustive]
#[doc(hidden)]
pub struct File {
    /// Its contents.
    pub bytes: Cow<'static, [u8]>,
    /// Its media type.
    pub media_type: String,
    /// Changes whenever the contents do.
    pub fingerprint: u64,
}

/// The file at this path within the client, such as `js/front.js`.
#[doc(hidden)]
pub fn file(path: &str) -> Option<File> {
    let file = Files::get(path)?;
    let fingerprint = u64::from_be_bytes(*file.metadata.sha256_hash().first_chunk()?);
    let is_own_script = path.ends_with(".js") && !path.starts_with("js/vendor/");
    let bytes = match is_own_script {
        true => Cow::Owned(comments::without_comments(&String::from_utf8_lossy(&file.data)).into_bytes()),
        false => file.data,
    };
    Some(File { media_type: file.metadata.mimetype().into(), fingerprint, bytes })
}
