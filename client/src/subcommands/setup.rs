//! The flags that several commands have for saying which game is meant, and how it is set up.

use std::num::NonZeroUsize;

use anyhow::Result;
use boardroom_shared::{Catalogue, Options, Save, SeatKind};
use clap::Args;

#[derive(Args)]
pub struct Which {
    /// Which of the file's games, from 1, if it has several
    #[arg(long, value_name = "N")]
    number: Option<NonZeroUsize>,
}

impl Which {
    pub fn number(&self) -> Option<usize> {
        self.number.map(usize::from)
    }
}

#[derive(Args)]
pub struct Pairs {
    /// The game's options, such as size=10
    #[arg(value_name = "KEY=VALUE", value_parser = pair)]
    pairs: Vec<(String, String)>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.into(), value.into())).ok_or("an option is written as key=value")
}

impl From<Pairs> for Options {
    fn from(Pairs { pairs }: Pairs) -> Self {
        pairs.into_iter().fold(Self::default(), |options, (key, value)| options.with(&key, value))
    }
}

#[derive(Args)]
pub struct Setup {
    #[command(flatten)]
    options: Pairs,
    /// Who plays each seat, from human, random, easy, medium, hard and any engine, such as human,hard [default: people in all]
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = SeatKind::or_engine)]
    pub(super) seats: Vec<SeatKind>,
}

impl Setup {
    pub fn into_save(self, game: &str, catalogue: &Catalogue) -> Save {
        let mut options = Options::from(self.options);
        // A list of seats already says how many players there are.
        let seats_option = catalogue.about(game).ok().and_then(|about| about.seats_option());
        if let Some(option) = seats_option.filter(|option| self.seats.len() > 1 && !options.has(&option.key)) {
            options = options.with(&option.key, self.seats.len());
        }
        let mut save = Save::new(game, options);
        save.seats = self.seats;
        save
    }
}
