//! The web client's files, which the server embeds. There is nothing here for other programs.

mod links;
mod trim;

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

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

/// Changes whenever any file does.
static FINGERPRINT: LazyLock<u64> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    for path in Files::iter() {
        (&path, Files::get(&path).map(|file| file.metadata.sha256_hash())).hash(&mut hasher);
    }
    hasher.finish()
});

/// Names this set of files. The pages link to them under `static/v/{version}/`, so that browsers can keep them.
#[doc(hidden)]
pub fn version() -> String {
    format!("{:x}", *FINGERPRINT)
}

/// The file at this path within the client, such as `js/front/main.js`, as it is sent.
#[doc(hidden)]
pub fn file(path: &str) -> Option<File> {
    let file = Files::get(path)?;
    let text = || String::from_utf8_lossy(&file.data);
    let rewritten = match path.rsplit_once('.') {
        Some((_, "html")) => Some(links::linked_page(&text())),
        Some((_, "css")) => Some(trim::trimmed(&links::joined_sheet(path, &text()))),
        Some((_, "js")) if !path.starts_with("js/vendor/") => Some(trim::trimmed(&text())),
        _ => None,
    };
    let media_type = file.metadata.mimetype().into();
    let bytes = rewritten.map_or(file.data, |text| Cow::Owned(text.into_bytes()));
    Some(File { bytes, media_type, fingerprint: *FINGERPRINT })
}

/// A file of text as it was written.
fn source(path: &str) -> Option<String> {
    String::from_utf8(Files::get(path)?.data.into()).ok()
}
