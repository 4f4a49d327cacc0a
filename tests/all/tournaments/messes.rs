//! What goes wrong on a real evening, and who may mend it.

use super::*;
use crate::support::terminal::assert_says;

on_both_stores!(results_are_typed_and_corrected_for_all_to_see, a_no_show_forfeits_and_a_new_code_takes_the_seat);

async fn results_are_typed_and_corrected_for_all_to_see(club: Club) {
    let event = Event::new(&club, json!({"system": "swiss", "rounds": 2}), &["Ann", "Bob"]).await;
    let pairing = event.start_round().await.remove(0);
    let mut socket = event.join(&pairing, 0).await;
    event.order("PUT /rounds/1/boards/1", json!({"type": "real_board"})).await;
    assert_eq!(socket.next("update").await["outcome"]["reason"], "the game is played on a real board");
    assert_eq!(json!([event.part("Ann").await["room"], event.get().await["in_play"]]), json!([null, true]));

    for _ in 0..2 {
        event.order("PUT /rounds/1/boards/1", json!({"type": "result", "winners": [0]})).await;
    }
    let second = event.start_round().await.remove(0);
    event.order("PUT /rounds/1/boards/1", json!({"type": "result"})).await;
    let now = event.get().await;
    assert_eq!(
        json!([now["rounds"][0][0]["corrected"], each(&now["notices"], "correction")]),
        json!([true, [false, false, true]])
    );
    assert_says(&text(&now["notices"][2]["text"]), &["Round 1, board 1", "Ann ½", "Ann 1"]);

    event.resign(&second, "Ann").await;
    assert_eq!(event.points().await, json!({"Ann": 0.5, "Bob": 1.5}));
    for _ in 0..2 {
        event.order("PUT /rounds/2/boards/1", json!({"type": "replay"})).await;
    }
    let again = latest(&event.get().await).remove(0);
    assert_eq!(again["games"].as_array().unwrap().len(), 2);
    event.resign(&again, "Bob").await;
    assert_eq!(event.points().await, json!({"Ann": 1.5, "Bob": 0.5}));
}

async fn a_no_show_forfeits_and_a_new_code_takes_the_seat(club: Club) {
    let mut event = Event::new(&club, json!({"system": "swiss", "rounds": 3}), &["Ann", "Bob"]).await;
    let pairing = event.start_round().await.remove(0);
    let name = text(&pairing["players"][0]);
    let mut old_device = event.join(&pairing, 0).await;
    let slip = event.order(&format!("POST /entries/{}/slip", pairing["entrants"][0]), Value::Null).await;
    assert_eq!(old_device.next("your_seats").await["seats"], json!([]));
    assert_eq!(club.refusal(&event.tokens[&name], &event.route("GET /me"), Value::Null).await, "403 forbidden");
    let typed = text(&slip["token"]).to_lowercase().replace('-', " ").replace('0', "o");
    event.tokens.insert(name.clone(), text(&club.ok(&typed, &event.route("GET /me"), Value::Null).await["token"]));
    event.play(&pairing).await;

    // The bot has come, and so wins by forfeit. Nobody opens either room.
    event.enter("Cat").await;
    event.order("POST /bots", json!({"bot": "random"})).await;
    event.order("PATCH", json!({"no_show": 1})).await;
    event.start_round().await;
    let pairings = latest(&event.until(|now| now["in_play"] == false).await);
    let mut absent = Vec::from_iter(pairings.iter().map(|pairing| pairing["absent"].as_array().unwrap().len()));
    absent.sort_unstable();
    assert_eq!(json!([absent, event.points().await["random bot"]]), json!([[1, 2], 1.0]));
}

#[tokio::test]
async fn people_come_late_sit_out_withdraw_and_return() {
    let club = Club::in_folder().await;
    let mut event = Event::new(&club, json!({"system": "swiss", "rounds": 9}), &["Ann", "Bob", "Cat", "Typo"]).await;
    let ask = async |event: &Event<'_>, name: &str, id: usize, change: Value| {
        club.ask(&event.tokens[name], &event.route(&format!("PATCH /entries/{id}")), change).await.0
    };
    event.order("PATCH /entries/3", json!({"withdrawn": true})).await;
    assert_eq!(ask(&event, "Cat", 2, json!({"byes": [1, 2]})).await, 204);
    event.resign(&event.start_round().await[0], "Bob").await;
    event.enter("Dan").await;
    assert_eq!(ask(&event, "Cat", 2, json!({"byes": [10]})).await, 409);
    assert_eq!(ask(&event, "Bob", 1, json!({"withdrawn": true})).await, 204);
    event.resign(&event.start_round().await[0], "Ann").await;
    assert_eq!(event.points().await, json!({"Ann": 1.0, "Bob": 0.0, "Cat": 0.5, "Dan": 1.0}));

    event.order("PATCH /entries/0", json!({"withdrawn": true})).await;
    let comeback = json!({"withdrawn": false});
    assert_eq!([ask(&event, "Ann", 0, comeback.clone()).await, ask(&event, "Bob", 1, comeback).await], [403, 204]);
    assert_eq!(event.start_round().await.len(), 2);
    event.order("DELETE /rounds/3", Value::Null).await;
    event.order("PATCH", json!({"rounds": 2})).await;
    assert_eq!(event.part("Dan").await["finished"], true);
    assert_says(&text(&event.get().await["status"]), &["Dan has won on tie-breaks"]);
    assert_eq!(event.file("standings.csv").await.matches("withdrawn").count(), 1);
}

#[tokio::test]
async fn only_the_organiser_does_the_organisers_jobs() {
    let club = Club::in_folder().await;
    let event = Event::new(&club, json!({"system": "swiss", "closed": false}), &["Ann", "Bob"]).await;
    let other = Event::new(&club, json!({"system": "swiss"}), &[]).await;
    let [account] = club.sign_up(["Eve"]).await;
    event.start_round().await;
    let before = event.get().await;
    for (route, body) in [
        ("PATCH", json!({"closed": true})),
        ("POST /rounds", Value::Null),
        ("DELETE /rounds/1", Value::Null),
        ("PUT /rounds/1/boards/1", json!({"type": "result", "winners": [0]})),
        ("POST /slips", json!({"names": ["Cat"]})),
        ("POST /bots", json!({"bot": "hard"})),
        ("POST /entries/0/slip", Value::Null),
        ("PATCH /entries/0", json!({"name": "Anne"})),
        ("PATCH /entries/1", json!({"withdrawn": true})),
    ] {
        assert_eq!(club.refusal(NOBODY, &event.route(route), body.clone()).await, "401 signed_out", "{route}");
        for token in [&event.tokens["Ann"], &other.organiser, &account] {
            assert_eq!(club.refusal(token, &event.route(route), body.clone()).await, "403 forbidden", "{route}");
        }
    }
    assert_eq!(event.get().await, before);
    assert_eq!(club.join(&text(&before["rounds"][0][0]["room"]), &event.organiser, "").await.1["seats"], json!([]));
    assert!(event.tokens.values().chain([&event.organiser]).all(|token| !club.stored_logs().contains(token)));

    let reset = club.command(&["tournament", "reset", &event.code]).await;
    assert_eq!(event.refusal("PATCH", json!({"closed": true})).await, "403 forbidden");
    club.ok(reset.trim().rsplit('#').next().unwrap(), &event.route("PATCH"), json!({"closed": true})).await;
    assert_eq!(club.refusal(NOBODY, &event.route("POST /entries"), json!({"name": "Cat"})).await, "409 not_now");
}

#[tokio::test]
async fn a_list_of_names_is_entered_whole_or_not_at_all() {
    let club = Club::in_folder().await;
    let event = Event::new(&club, json!({"system": "round-robin"}), &["Ann"]).await;
    let crowd = Vec::from_iter((0..200).map(|number| format!("Pupil {number}")));
    for (names, refusal) in [
        (json!(["Bob", " ANN "]), "409 name_taken"),
        (json!(["Bob", "bob"]), "409 name_taken"),
        (json!(["Bob", "x".repeat(99)]), "400 bad_message"),
        (json!([" "]), "400 bad_message"),
        (json!(crowd), "413 too_large"),
    ] {
        assert_eq!(event.refusal("POST /slips", json!({"names": names})).await, refusal);
    }
    let slips = event.order("POST /slips", json!({"names": ["Bob\t Lee\r", "", "Zoë"]})).await["slips"].take();
    assert_eq!(json!([each(&slips, "name"), each(&slips, "entrant")]), json!([["Bob Lee", "Zoë"], [1, 2]]));
}

#[tokio::test]
async fn a_hall_of_pupils_behind_one_address_meets_no_limit() {
    let club = Club::in_folder().await;
    let mut event = Event::new(&club, json!({"system": "swiss"}), &[]).await;
    for number in 0..220 {
        assert_eq!(club.refusal(NOBODY, &format!("GET rooms/{}", event.code), Value::Null).await, "404 is_tournament");
        event.enter(&format!("Pupil {number}")).await;
    }
    for _ in 0..2 {
        let pairings = event.start_round().await;
        futures_util::future::join_all(pairings.iter().filter(is_game).map(|pairing| event.play(pairing))).await;
    }
    assert_eq!(event.get().await["standings"][54]["points"], 2.0);
}

#[tokio::test]
async fn a_round_is_taken_back_only_once_each_of_its_results_has_been_set_aside() {
    let club = Club::in_folder().await;
    let event = Event::new(&club, json!({"system": "swiss", "pair": true}), &["Ann", "Bob", "Cat", "Dan"]).await;
    let pairings = event.start_round().await;
    event.order("PUT /rounds/1/boards/1", json!({"type": "result"})).await;
    event.play(&pairings[1]).await;
    for board in 1..=2 {
        assert_eq!(event.refusal("DELETE /rounds/1", Value::Null).await, "409 not_now");
        event.order(&format!("PUT /rounds/1/boards/{board}"), json!({"type": "replay"})).await;
    }
    event.order("DELETE /rounds/1", Value::Null).await;
    assert_eq!(event.get().await["rounds"], json!([]));
}

#[tokio::test]
async fn neither_byes_nor_withdrawals_leave_a_tournament_stuck() {
    let club = Club::in_folder().await;
    let robin = Event::new(&club, json!({"system": "round-robin"}), &["Ann", "Bob", "Cat"]).await;
    robin.order("PATCH /entries/0", json!({"byes": Vec::from_iter(1..=50)})).await;
    for round in 1..=3 {
        assert!(is_game(&&robin.start_round().await[0]));
        robin.order(&format!("PUT /rounds/{round}/boards/1"), json!({"type": "result"})).await;
    }
    assert_eq!(robin.get().await["finished"], true);

    let swiss = Event::new(&club, json!({"system": "swiss", "rounds": 3}), &["Ann", "Bob"]).await;
    swiss.resign(&swiss.start_round().await[0], "Bob").await;
    swiss.order("PATCH /entries/1", json!({"withdrawn": true})).await;
    assert_eq!(swiss.part("Ann").await["finished"], true);
    swiss.order("POST /bots", json!({"bot": "random"})).await;
    assert_eq!(swiss.start_round().await.len(), 1);
}
