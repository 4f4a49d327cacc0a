//! Paths and words as a person types them.

use std::path::{Path, PathBuf};

use url::Url;

/// A path as someone typed or dropped it: perhaps quoted or escaped as for a shell, a `file:` URL, or starting with `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let word = match &typed_words(text)[..] {
        [word] if !Path::new(text).exists() => word.clone(),
        _ => text.into(),
    };
    let dropped = Url::parse(&word).ok().filter(|url| url.scheme() == "file").and_then(|url| url.to_file_path().ok());
    let path = dropped.unwrap_or_else(|| word.into());
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}

/// Splits a line as a shell would. On Windows, or with a lone apostrophe, only double quotes keep words together.
pub fn typed_words(line: &str) -> Vec<String> {
    let by_quotes = || {
        let words = |(index, part): (usize, &str)| match index % 2 {
            0 => Vec::from_iter(part.split_whitespace().map(String::from)),
            _ => vec![part.into()],
        };
        line.split('"').enumerate().flat_map(words).collect()
    };
    shlex::split(line).filter(|_| cfg!(unix)).unwrap_or_else(by_quotes)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_read_as_it_is_typed_or_dropped() {
        for typed in [" 'my game.json' ", "\"my game.json\"", r"my\ game.json ", "my game.json"] {
            assert_eq!(typed_path(typed), Path::new("my game.json"));
        }
        assert_eq!(typed_path("Ann's.json"), Path::new("Ann's.json"));
        assert_eq!(typed_path("file:///saves/my%20game.json"), Path::new("/saves/my game.json"));
        assert_eq!(typed_path("~/a.json"), std::env::home_dir().unwrap().join("a.json"));
    }
}
