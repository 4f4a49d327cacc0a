//! What a script says about itself in the table that it returns.

use boardroom_shared::text::quote;
use boardroom_shared::{About, OptionSpec, Seat};
use mlua::{Error, Result};

use crate::data::Data;
use crate::field::{Field, Record};
use crate::machine::Machine;
use crate::packed::Packed;

#[rustfmt::skip]
const FACTS: [&str; 15] = [
    "name", "id", "summary", "group", "rules", "notation", "phrases", "move_noun", "imbalance", "options", "seats",
    "secrets", "board", "plays_forced_moves", "warns_of_losses",
];
const NEEDED: [&str; 3] = ["start", "moves", "draw"];
const OPTIONAL: [&str; 8] =
    ["play", "chances", "play_chance", "play_together", "refuse", "tell", "resample", "evaluate"];
const LONGEST_ID: usize = 40;

/// What a script has declared.
#[derive(Clone)]
pub struct Description {
    pub(crate) about: About,
    /// Unless an option sets it.
    pub(crate) seats: usize,
    /// The fields of its state that are hidden.
    pub secret_fields: Vec<String>,
    pub(crate) warns_of_losses: bool,
    /// The functions that it has, each with the line where it begins, unless a list stands in its place.
    functions: Vec<(&'static str, Option<usize>)>,
}

impl Description {
    /// `file_stem` is the id of a game that gives none.
    pub(crate) fn read(machine: &Machine, file_stem: &str) -> Result<Self> {
        let keys = [&FACTS[..], &NEEDED, &OPTIONAL].concat();
        let packed = Packed::answer(&machine.lua, &machine.game)?;
        let game = Field::new("game", packed.data()).record(&keys)?;
        let functions = read_functions(&game, machine)?;
        let has = |name| functions.iter().any(|(known, _)| *known == name);
        if has("chances") != has("play_chance") {
            return Err(Error::runtime("a game with chance needs both game.chances and game.play_chance"));
        }
        if !has("play") && !has("play_together") {
            return Err(Error::runtime("the game has no function game.play"));
        }
        let secret_fields = game.or_default("secrets", read_secrets)?;
        let mut about = read_about(&game, file_stem)?;
        about.chance = has("chances");
        about.secrets = !secret_fields.is_empty() || has("play_together");
        if about.secrets && about.plays_forced_moves {
            return Err(Error::runtime("a game with secrets cannot play forced moves, as that would give a hand away"));
        }
        Ok(Self {
            about,
            seats: game.optional("seats", |seats| seats.whole(1..=Seat::LIMIT))?.unwrap_or(2),
            secret_fields,
            warns_of_losses: game.or_default("warns_of_losses", Field::truth)?,
            functions,
        })
    }

    /// Where one of its functions begins.
    pub fn line_of(&self, function: &str) -> Option<usize> {
        self.functions.iter().find(|(name, _)| *name == function).and_then(|(_, line)| *line)
    }

    pub(crate) fn has_secret_fields(&self) -> bool {
        !self.secret_fields.is_empty()
    }

    /// Whether it has this function.
    pub fn has(&self, function: &str) -> bool {
        self.functions.iter().any(|(name, _)| *name == function)
    }
}

pub fn check_id(id: &str) -> std::result::Result<(), String> {
    let is_plain = id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte));
    if is_plain && id.starts_with(char::is_alphanumeric) && id.len() <= LONGEST_ID {
        return Ok(());
    }
    Err(format!(
        "{} cannot be a game's id, which is up to {LONGEST_ID} of a to z, digits and dashes, such as my-game",
        quote(id)
    ))
}

fn read_functions(game: &Record, machine: &Machine) -> Result<Vec<(&'static str, Option<usize>)>> {
    if let Some(missing) = NEEDED.iter().find(|name| game.get(name).is_none()) {
        return Err(Error::runtime(format!("the game has no function game.{missing}")));
    }
    let mut functions = Vec::new();
    for name in NEEDED.into_iter().chain(OPTIONAL).chain(["board"]) {
        let Some(field) = game.get(name) else { continue };
        match field.data {
            Data::Function => {
                functions.push((name, machine.member(name).as_function().and_then(|it| it.info().line_defined)))
            }
            _ if name == "board" => {}
            Data::Table(_) if ["moves", "chances"].contains(&name) => functions.push((name, None)),
            _ => return Err(field.must_be("a function")),
        }
    }
    Ok(functions)
}

fn read_secrets(secrets: &Field) -> Result<Vec<String>> {
    let mut fields = Vec::new();
    secrets.for_each(|field, kind| {
        if !matches!(field.data, Data::Text(_)) {
            return Err(Error::runtime(
                "secrets must say what each field is, as in { hands = \"hands\", deck = \"pile\" }",
            ));
        }
        kind.word::<String>(&["hands", "pile", "dice", "counts"])?;
        field.text().map(|name| fields.push(name))
    })?;
    fields.sort();
    Ok(fields)
}

fn read_about(game: &Record, file_stem: &str) -> Result<About> {
    let id = game.optional("id", Field::text)?.unwrap_or_else(|| file_stem.to_lowercase().replace(' ', "-"));
    check_id(&id).map_err(|why| Error::runtime(format!("{why}; rename the file, or set game.id")))?;
    let mut about = About::new(&id, &game.required("name", Field::text)?, &game.or_default("summary", Field::text)?);
    about.group = game.or_default("group", Field::text)?;
    about.rules = game.or_default("rules", |rules| rules.one_or_list(paragraph))?;
    about.notation = game.or_default("notation", paragraph)?;
    about.move_noun = game.or_default("move_noun", Field::text)?;
    about.imbalance = game.or_default("imbalance", Field::text)?;
    about.plays_forced_moves = game.or_default("plays_forced_moves", Field::truth)?;
    if let Some(phrases) = game.get("phrases") {
        phrases.for_each(|word, phrase| {
            about.phrases.insert(word.text()?, phrase.text()?);
            Ok(())
        })?;
    }
    for option in game.list("options", read_option)? {
        if about.options.iter().any(|earlier| earlier.key == option.key) {
            return Err(Error::runtime(format!("two options have the key {}", option.key)));
        }
        about = about.option(option);
    }
    Ok(about)
}

/// Text that may run over several indented lines of the script.
fn paragraph(field: &Field) -> Result<String> {
    Ok(Vec::from_iter(field.text()?.split_whitespace()).join(" "))
}

fn read_option(field: &Field) -> Result<OptionSpec> {
    let option = field.record(&["key", "help", "title", "min", "max", "default", "values", "decimal", "text"])?;
    let key = option.required("key", lower_case_word)?;
    let help = option.or_default("help", Field::text)?;
    let spec = if key == "players" {
        number_option(
            &option,
            &key,
            if help.is_empty() { "The number of players" } else { &help },
            1,
            Seat::LIMIT as u32,
        )?
    } else if let Some(values) = option.get("values") {
        choice_option(&option, &key, &help, values)?
    } else if option.or_default("text", Field::truth)? {
        OptionSpec::text(&key, &help, &format!("{key} set"))
    } else if option.or_default("decimal", Field::truth)? {
        decimal_option(&option, &key, &help)?
    } else {
        number_option(&option, &key, &help, 0, u32::MAX)?
    };
    Ok(spec.titled(&option.or_default("title", Field::text)?))
}

fn number_option(option: &Record, key: &str, help: &str, least: u32, most: u32) -> Result<OptionSpec> {
    let min = option.required("min", |min| min.whole(least..=most))?;
    let max = option.required("max", |max| max.whole(min..=most))?;
    let default = option.optional("default", |default| default.whole(min..=max))?;
    Ok(OptionSpec::number(key, help, min..=max, default.unwrap_or(min)))
}

fn decimal_option(option: &Record, key: &str, help: &str) -> Result<OptionSpec> {
    let min = option.required("min", |min| min.whole(i32::MIN..=i32::MAX))?;
    let max = option.required("max", |max| max.whole(min..=i32::MAX))?;
    let default = option.optional("default", |default| match default.number()? {
        number if (f64::from(min)..=f64::from(max)).contains(&number) => Ok(number),
        _ => Err(default.must_be(format!("from {min} to {max}"))),
    })?;
    Ok(OptionSpec::decimal(key, help, min..=max, default.unwrap_or(min.into())))
}

fn choice_option(option: &Record, key: &str, help: &str, values: &Field) -> Result<OptionSpec> {
    let words = values.list(lower_case_word)?;
    let Some(first) = words.first() else { return Err(Error::runtime(format!("the option {key} has no values"))) };
    if option.optional("default", Field::text)?.is_some_and(|default| default != *first) {
        return Err(Error::runtime(format!("the default of the option {key} must be the first of its values")));
    }
    Ok(OptionSpec::choice(key, help, &Vec::from_iter(words.iter().map(String::as_str))))
}

fn lower_case_word(field: &Field) -> Result<String> {
    let word = field.text()?;
    check_id(&word).map_err(|_| field.must_be("a word in lower case"))?;
    Ok(word)
}
