//! Boardroom's own games, a file or a folder each.

mod backgammon;
pub(crate) mod checkers;
pub(crate) mod chess;
pub(crate) mod connect_four;
pub(crate) mod go;
mod hearts;
mod hex;
mod numerical;
pub(crate) mod reversi;
mod saw;
mod three_by_three;
mod wild;

use crate::Catalogue;

const PENCIL_AND_PAPER: &str = "Pencil and paper";
const BOARD_GAMES: &str = "Board games";
const DICE_AND_CARDS: &str = "Dice and cards";

impl Catalogue {
    /// The games that come with Boardroom and are written in Rust. The crate `boardroom-luau` adds the scripted ones.
    #[rustfmt::skip]
    pub fn standard() -> Self {
        Self::default()
            .with::<saw::Saw>()
            .with::<numerical::Numerical>()
            .with::<wild::Wild>()
            .with::<connect_four::ConnectFour>()
            .with::<reversi::Reversi>()
            .with::<checkers::Checkers>()
            .with::<chess::Chess>()
            .with::<go::Go>()
            .with::<hex::Hex>()
            .with::<backgammon::Backgammon>()
            .with::<hearts::Hearts>()
            .into_standard()
    }
}
