//! The client's commands that print an answer and end.

use crate::support::terminal::{User, assert_says};

#[tokio::test]
async fn games_lists_every_game_with_its_options_and_gives_the_rules_of_one() {
    let user = User::new();
    assert_says(&user.output("games", "").await, &["saw", "size=8", "2 to 1000", "polygon=start", "numerical", "wild"]);
    assert_says(&user.output("games saw", "").await, &["even number of steps", "only Player 1"]);
}

#[tokio::test]
async fn an_option_with_no_help_is_listed_with_just_its_values() {
    assert_says(&User::new().output("games pig", "").await, &["to=100     a whole number from 1 to 999"]);
}

#[tokio::test]
async fn perft_prints_just_the_count() {
    let user = User::new();
    assert_eq!(user.output("perft wild 4", "").await, "47232\n");
    assert_eq!(user.output("perft saw 10 size=3", "").await, "96\n");
}

#[tokio::test]
async fn check_prints_where_a_save_stands() {
    let user = User::new();
    std::fs::write(user.path("a.json"), r#"{"game":"wild","moves":["b2=X"],"undone":["a1=O"]}"#).unwrap();
    std::fs::write(user.path("b.json"), r#"{"game":"saw","moves":["a1","up","down"]}"#).unwrap();
    assert_eq!(
        user.output("check a.json", "").await,
        "{\"game\":\"wild\",\"ply\":1,\"turn\":1,\"outcome\":null,\"scores\":null}\n"
    );
    let over = r#"{"game":"saw","ply":3,"turn":null,"outcome":{"winners":[1],"reason":"the walk ran into itself"},"scores":null}"#;
    assert_eq!(user.output("check b.json", "").await.trim(), over);
}

#[tokio::test]
async fn a_failure_is_a_sentence_on_stderr() {
    let user = User::new();
    std::fs::write(user.path("bad.json"), r#"{"game":"saw","moves":["a1","b2"]}"#).unwrap();
    for (arguments, cause) in [
        ("check nothing.json", "cannot load nothing.json"),
        ("check bad.json", "move 2 of the save, \"b2\", cannot be played: b2 is a diagonal step"),
        ("perft sow 2", "did you mean saw?"),
        ("perft saw 2 size=0", "size must be a whole number from 2 to 1000"),
        ("perft saw 2 size", "key=value"),
        ("games polo", "there is no game \"polo\""),
        ("join 123", "is not a room code"),
        ("play saw --seats human,robot", "\"robot\" is not a kind of seat"),
    ] {
        assert_says(&user.failure(arguments).await, &[cause]);
    }
}
