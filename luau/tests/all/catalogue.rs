//! A program's own game keeps its id when Boardroom has a game of the same one.

use boardroom_shared::engines::Dialect;
use boardroom_shared::scripts::Script;
use boardroom_shared::view::{Board, Canvas, Pattern, Pick};
use boardroom_shared::{About, Catalogue, Game, MoveError, Options, Outcome, Status};

use crate::{counting, standard};

const IDS: [&str; 3] = ["chess", "Hex", "pig"];

/// A game that is over at once, with one of the ids.
#[derive(Clone)]
struct Own<const ID: usize>;

impl<const ID: usize> Game for Own<ID> {
    type Move = u8;
    type Undo = ();

    fn about() -> About {
        About::new(IDS[ID], "My own", "")
    }
    fn new(_: &Options) -> Self {
        Self
    }
    fn status(&self) -> Status {
        Status::Over(Outcome::draw("there is nothing to do"))
    }
    fn legal_moves(&self) -> impl Iterator<Item = u8> {
        std::iter::empty()
    }
    fn parse(&self, _: &str) -> Result<u8, MoveError> {
        Err(MoveError::GameOver)
    }
    fn check(&self, _: &u8) -> Result<(), String> {
        Ok(())
    }
    fn play(&mut self, _: &u8) {}
    fn undo(&mut self, _: &u8, (): ()) {}
    fn board(&self) -> Board {
        Board::new(1, 1, Pattern::Grid, [])
    }
    fn picks(&self, _: &u8) -> Vec<Pick> {
        Vec::new()
    }
    fn draw(&self, _: &mut Canvas) {}
}

fn with_own_games(catalogue: Catalogue) -> Catalogue {
    catalogue.with::<Own<0>>().with::<Own<1>>().with::<Own<2>>()
}

#[test]
fn an_own_game_replaces_a_built_in_one_and_gets_none_of_its_records_or_engines() {
    let scripts_last = boardroom_luau::with_standard_scripts(with_own_games(Catalogue::standard()));
    for catalogue in [with_own_games(standard()), scripts_last] {
        assert_eq!(catalogue.games().count(), standard().games().count());
        for id in IDS {
            let about = catalogue.about(id).unwrap();
            assert_eq!((&*about.name, &*about.record_format, Dialect::of(&catalogue, id)), ("My own", "", None));
        }
        assert_eq!(catalogue.about("go").unwrap().record_format, "sgf");
        assert_eq!(Dialect::of(&catalogue, "go"), Some(Dialect::Gtp));
    }
}

#[test]
#[should_panic = "two games have the id chess"]
fn two_own_games_cannot_share_an_id() {
    let _ = Catalogue::standard().with::<Own<0>>().with::<Own<0>>();
}

#[test]
fn a_rooms_own_script_is_not_taken_for_the_built_in_game_of_its_name() {
    let script = Script { file: "chess.luau".into(), source: counting("") };
    let catalogue = standard().with_loader(boardroom_luau::load).with_script(&script).unwrap();
    assert_eq!(catalogue.about("chess").unwrap().record_format, "");
    assert_eq!(Dialect::of(&catalogue, "chess"), None);
}
