//! The least game with a secret: a coin is hidden from everyone, and the first seat calls it. It can be made to leak.

use boardroom_shared::view::{Board, Canvas, Colour, Kind, Piece, Role, Shape, Zone};
use boardroom_shared::{About, Game, Luck, MoveError, Options, Outcome, Seat, Status};

pub const SOUND: u8 = 0;
pub const DRAWS_IT: u8 = 1;
pub const TELLS_IT: u8 = 2;
pub const REFUSES_WITH_IT: u8 = 3;
pub const LISTS_IT_FIRST: u8 = 4;
pub const GIVES_IT_TO_BOTS: u8 = 5;
pub const DECLARES_NOTHING: u8 = 6;

const FACES: [&str; 2] = ["heads", "tails"];
const TOSSES: [&str; 2] = ["toss heads", "toss tails"];

#[derive(Clone)]
pub struct Cups<const FAULT: u8> {
    coin: Option<usize>,
    call: Option<usize>,
}

impl<const FAULT: u8> Game for Cups<FAULT> {
    type Move = &'static str;
    type Undo = Self;

    fn about() -> About {
        let about = About::new("cups", "Cups", "Call the coin.").with_chance();
        if FAULT == DECLARES_NOTHING { about } else { about.with_secrets() }
    }

    fn new(_: &Options) -> Self {
        Self { coin: None, call: None }
    }

    fn status(&self) -> Status {
        match (self.coin, self.call) {
            (None, _) => Status::Chance,
            (_, None) => Status::Turn(Seat::new(0)),
            (coin, call) => Status::Over(Outcome::win(Seat::new(usize::from(coin != call)), "the coin was called")),
        }
    }

    fn chances(&self) -> Vec<(Self::Move, u32)> {
        TOSSES.map(|toss| (toss, 1)).into()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Self::Move> {
        let first = self.coin.filter(|_| FAULT == LISTS_IT_FIRST).unwrap_or(0);
        [FACES[first], FACES[1 - first]].into_iter()
    }

    fn parse(&self, text: &str) -> Result<Self::Move, MoveError> {
        let known = FACES.into_iter().chain(TOSSES).find(|known| *known == text);
        known.ok_or(MoveError::Unreadable("call heads or tails".into()))
    }

    fn check(&self, mv: &Self::Move) -> Result<(), String> {
        match self.coin {
            _ if self.coin.is_none() == TOSSES.contains(mv) => Ok(()),
            Some(coin) if FAULT == REFUSES_WITH_IT => Err(format!("it has come down {} already", FACES[coin])),
            _ => Err("that is not due".into()),
        }
    }

    fn play(&mut self, mv: &Self::Move) -> Self {
        let before = self.clone();
        self.coin = self.coin.or(TOSSES.iter().position(|toss| toss == mv));
        self.call = FACES.iter().position(|face| face == mv);
        before
    }

    fn undo(&mut self, _: &Self::Move, before: Self) {
        *self = before;
    }

    fn board(&self) -> Board {
        Board::of_cloth(["H", "T"].map(|label| Piece::new(Shape::Disk, Colour::Grey).labelled(label)))
    }

    fn picks(&self, _: &Self::Move) -> Vec<boardroom_shared::view::Pick> {
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.zone(Zone::new(Role::Trick, "Coin", self.coin.map(|coin| Kind(coin as u16))));
    }

    fn draw_for(&self, _: Option<Seat>, canvas: &mut Canvas) {
        if FAULT == DRAWS_IT {
            self.draw(canvas);
        }
    }

    fn tell(&self, mv: &Self::Move, _: Option<Seat>) -> String {
        if TOSSES.contains(mv) && FAULT != TELLS_IT { "toss ?" } else { mv }.into()
    }

    fn resample(&self, _: Seat, luck: &mut Luck) -> Self {
        let is_kept = FAULT == GIVES_IT_TO_BOTS || self.call.is_some();
        Self { coin: self.coin.map(|coin| if is_kept { coin } else { luck.below(2) as usize }), ..*self }
    }
}
