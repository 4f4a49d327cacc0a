//! The syntax that PGN and PDN share: tags, and then moves among comments and variations. Memory stays constant.

use std::io::{self, BufRead};

use super::usual_encoding;

/// What is kept of one word or tag, of a game's tags, and of its moves.
const LONGEST_WORD: usize = 1000;
const MOST_TAGS: usize = 100;
const MOST_MOVES: usize = 100_000;
const RESULTS: [&str; 12] = ["1-0", "0-1", "1–0", "0–1", "1/2-1/2", "½-½", "1/2", "0.5-0.5", "*", "2-0", "0-2", "1-1"];

/// One game as it is written.
#[derive(Default)]
pub(super) struct Text {
    tags: Vec<(String, String)>,
    /// The main line.
    pub(super) moves: Vec<String>,
    /// The word that ended it.
    pub(super) result: Option<String>,
    pub(super) has_variations: bool,
    pub(super) fault: Option<String>,
}

impl Text {
    pub(super) fn tag(&self, name: &str) -> &str {
        self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value.trim())
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves.is_empty()
    }

    /// Whether its first tag has this name. That tag again, set apart, shows that this game had no moves.
    fn began_with(&self, name: &str) -> bool {
        self.tags.len() > 1 && self.tags[0].0 == name
    }

    fn complain(&mut self, why: &str) {
        self.fault.get_or_insert_with(|| why.into());
    }

    fn add_word(&mut self, word: &str) {
        let is_double_forfeit = word == "0-0" && self.moves.is_empty() && self.tag("Result") == word;
        if RESULTS.contains(&word) || is_double_forfeit {
            self.result = Some(word.into()).filter(|_| !self.is_empty());
            return;
        }
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = after_digits.is_empty() || after_digits.starts_with(['.', '…']);
        let text = if is_numbered { after_digits.trim_start_matches(['.', '…']) } else { word };
        // A remark is such as $1, !? or +-. Two dashes are a null move, which the rules will refuse.
        let is_remark = text.starts_with('$') || text == "e.p." || text == "N" || !text.contains(char::is_alphanumeric);
        if is_remark && text != "--" {
            return;
        }
        match self.moves.len() {
            MOST_MOVES => self.complain(&format!("there are more than {MOST_MOVES} moves")),
            _ => self.moves.push(text.trim_end_matches(['!', '?', '*']).into()),
        }
    }
}

pub(super) struct Games<R> {
    file: R,
    /// The next game's first tag, if reading that was what showed where the last game ended.
    next_tag: Option<(String, String)>,
    word: Vec<u8>,
}

impl<R: BufRead> Iterator for Games<R> {
    type Item = io::Result<Text>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_game().map(|game| Some(game).filter(|game| !game.is_empty())).transpose()
    }
}

impl<R: BufRead> Games<R> {
    pub(super) fn new(file: R) -> Self {
        Self { file, next_tag: None, word: Vec::new() }
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.file.fill_buf()?.first().copied())
    }

    fn take(&mut self) -> io::Result<Option<u8>> {
        let byte = self.peek()?;
        self.file.consume(byte.map_or(0, |_| 1));
        Ok(byte)
    }

    /// Reads on into `word` for as long as the bytes belong to it.
    fn take_while(&mut self, belongs: impl Fn(u8) -> bool) -> io::Result<()> {
        while let Some(byte) = self.peek()?.filter(|&byte| belongs(byte)) {
            self.file.consume(1);
            self.word.extend(Some(byte).filter(|_| self.word.len() < LONGEST_WORD));
        }
        Ok(())
    }

    fn read_game(&mut self) -> io::Result<Text> {
        let mut game = Text { tags: Vec::from_iter(self.next_tag.take()), ..Text::default() };
        let mut depth = 0_usize;
        // Whether prose that stands before a game's tags could be all that has been read.
        let mut is_numbered = false;
        // Since the last tag.
        let (mut line_feeds, mut returns) = (0_usize, 0_usize);
        while let Some(byte) = self.peek()?.filter(|_| game.result.is_none() && self.next_tag.is_none()) {
            if byte == b'[' && !game.moves.is_empty() {
                if is_numbered || !game.tags.is_empty() {
                    break;
                }
                game = Text::default();
            }
            self.file.consume(1);
            self.word.clear();
            match byte {
                b'[' => {
                    let follows_blank_line = line_feeds.max(returns) > 1;
                    (line_feeds, returns) = (0, 0);
                    match self.read_tag()? {
                        Some(tag) if follows_blank_line && game.began_with(&tag.0) => self.next_tag = Some(tag),
                        tag => game.tags.extend(tag.filter(|_| game.tags.len() < MOST_TAGS)),
                    }
                }
                b'\n' => line_feeds += 1,
                b'\r' => returns += 1,
                b'{' if !self.skip_comment()? => game.complain("a comment is never closed"),
                b';' | b'%' => self.take_while(|byte| !is_line_end(byte))?,
                b'(' => (depth, game.has_variations) = (depth + 1, true),
                b')' => depth = depth.saturating_sub(1),
                _ if ends_word(byte) && byte != b'$' => {}
                _ => {
                    self.word.push(byte);
                    self.take_while(|byte| !ends_word(byte))?;
                    is_numbered |= byte.is_ascii_digit();
                    if depth == 0 {
                        game.add_word(&usual_encoding(&self.word).decode(&self.word).0);
                    }
                }
            }
        }
        if depth > 0 {
            game.complain("a variation is never closed");
        }
        if game.tags.is_empty() && !is_numbered && self.next_tag.is_none() && self.peek()?.is_none() {
            return Ok(Text::default());
        }
        if game.is_empty() && self.next_tag.is_some() { self.read_game() } else { Ok(game) }
    }

    fn read_tag(&mut self) -> io::Result<Option<(String, String)>> {
        self.take_while(|byte| !matches!(byte, b'"' | b']') && !is_line_end(byte))?;
        let name = String::from_utf8_lossy(&self.word).trim().to_owned();
        if self.take()? == Some(b'"') { Ok(Some((name, self.read_value()?))) } else { Ok(None) }
    }

    /// A value ends at a quote that a bracket follows, as many programs leave the quotes inside one unescaped.
    fn read_value(&mut self) -> io::Result<String> {
        self.word.clear();
        let mut quote = None;
        while let Some(mut byte) = self.take()?.filter(|&byte| !is_line_end(byte)) {
            match byte {
                b']' if quote.is_some() => break,
                b'"' => quote = Some(self.word.len()),
                b'\\' if matches!(self.peek()?, Some(b'"' | b'\\')) => {
                    (byte, quote) = (self.take()?.unwrap_or(byte), None)
                }
                b' ' => {}
                _ => quote = None,
            }
            self.word.extend(Some(byte).filter(|_| self.word.len() < LONGEST_WORD));
        }
        self.word.truncate(quote.unwrap_or(LONGEST_WORD));
        Ok(usual_encoding(&self.word).decode(&self.word).0.into())
    }

    /// Returns whether it was closed. A tag at the start of a line begins a game even here, or a comment that is never
    /// closed would take all the later games with it.
    fn skip_comment(&mut self) -> io::Result<bool> {
        let mut is_at_line_start = false;
        while let Some(byte) = self.take()? {
            if byte == b'}' {
                return Ok(true);
            }
            if byte == b'[' && is_at_line_start {
                self.word.clear();
                self.take_while(|byte| byte.is_ascii_alphabetic() || byte == b' ')?;
                if self.word.first().is_some_and(u8::is_ascii_uppercase) && self.peek()? == Some(b'"') {
                    self.next_tag = self.read_tag()?;
                    return Ok(false);
                }
            }
            is_at_line_start = is_line_end(byte);
        }
        Ok(false)
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn ends_word(byte: u8) -> bool {
    byte <= b' ' || matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | b';' | b'$' | b',')
}
