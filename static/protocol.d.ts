// Generated from the Rust types by: UPDATE_GENERATED=1 cargo test --workspace --lib generated
export type Command = { "type": "join", 
/**
 * What the others call the sender.
 */
name: string, 
/**
 * The sender's secret. Without one, the server makes one up.
 */
token: Token | null, 
/**
 * Whether to leave the free seats alone.
 */
watch: boolean, 
/**
 * Whether to be told what the sender may do, in the welcome and whenever that changes.
 */
permissions?: boolean, 
/**
 * Whether to be told, on the sender's turn, what each move would do to the view.
 */
effects?: boolean, 
/**
 * Whether to get the update of a plain move in its short form.
 */
compact?: boolean, } | { "type": "sit", 
/**
 * The seat.
 */
seat: Seat, 
/**
 * Who sits there, if not the person who joined.
 */
name: string | null, } | { "type": "move", 
/**
 * The move, in any of its spellings.
 */
move: string, 
/**
 * The revision that this answers.
 */
rev: number | null, 
/**
 * Whether to refuse a move that loses on the spot, so that the player can be asked first.
 */
careful?: boolean, } | { "type": "undo", 
/**
 * The revision that this answers.
 */
rev: number | null, } | { "type": "redo", 
/**
 * The revision that this answers.
 */
rev: number | null, } | { "type": "seek", 
/**
 * The number of moves to leave on the board.
 */
ply: number, 
/**
 * The revision that this answers.
 */
rev: number | null, } | { "type": "pause", 
/**
 * For how long nobody can end the pause alone: by default an hour, or a week in a slow game.
 */
minutes: number | null, } | { "type": "resume" } | { "type": "plan", 
/**
 * Each is everyone's moves from the present position on, and ends with one of the sender's.
 */
lines: Array<Array<string>>, 
/**
 * The revision that this answers.
 */
rev: number | null, } | { "type": "suppose", 
/**
 * Everyone's moves from the present position on.
 */
moves: Array<string>, 
/**
 * Some steps of one more move, which make the answer that of a `draft`.
 */
picks?: Array<Pick>, 
/**
 * The revision that this is about.
 */
rev: number | null, } | { "type": "accept", 
/**
 * The offer that this answers.
 */
offer: number | null, } | { "type": "decline", 
/**
 * The offer that this answers.
 */
offer: number | null, } | { "type": "resign", 
/**
 * By default, the sender's seat that is next to move.
 */
seat: Seat | null, } | { "type": "draw", 
/**
 * The revision that this answers.
 */
rev: number | null, } | { "type": "rematch" } | { "type": "chat", 
/**
 * One line.
 */
text: string, 
/**
 * A random number that makes this safe to repeat: the same line with the same key is said once.
 */
key?: number | null, 
/**
 * A room on the same server, which the line asks the others into.
 */
room?: RoomCode | null, } | { "type": "stand", 
/**
 * By default, the sender's seat that is next to move.
 */
seat: Seat | null, } | { "type": "free", 
/**
 * The seat.
 */
seat: Seat, 
/**
 * Who is to play it. For a person it is left free.
 */
to: SeatKind, } | { "type": "peek", 
/**
 * The ply whose view the sender has.
 */
from: number, 
/**
 * The ply whose view the sender wants.
 */
ply: number, } | { "type": "hint", 
/**
 * The revision that this is about.
 */
rev: number | null, } | { "type": "explain", 
/**
 * What was pointed at, in order.
 */
picks: Array<Pick>, 
/**
 * The revision that this is about.
 */
rev: number | null, } | { "type": "draft", 
/**
 * The picks of all the steps so far, in order.
 */
picks: Array<Pick>, 
/**
 * The revision that this is about.
 */
rev: number | null, } | { "type": "legal" } | { "type": "ping" };
export type Message = { "type": "welcome" } & Welcome | { "type": "update" } & Update | { "type": "seated", 
/**
 * The seat.
 */
seat: Seat, 
/**
 * Their name, which may be empty.
 */
name: string, 
/**
 * As in the snapshot's players.
 */
shared?: boolean, 
/**
 * As in the snapshot's players.
 */
seen?: boolean, 
/**
 * As in the snapshot's players.
 */
registered?: boolean, } | { "type": "renamed", 
/**
 * The seat.
 */
seat: Seat, 
/**
 * What they are now called.
 */
name: string, 
/**
 * As in the snapshot's players.
 */
registered: boolean, } | { "type": "challenge" } & Challenge | { "type": "tournament" } & Fixture | { "type": "effects", 
/**
 * The revision that it is about.
 */
rev: number, 
/**
 * For those of the view's `choices` whose effect the receiver may know.
 */
effects: Array<Effect>, 
/**
 * The piece that a move puts on its square, where the view offers any square or any empty one.
 */
places?: Kind | null, } | { "type": "rated", 
/**
 * One for each seat.
 */
changes: Array<RatingChange>, } | { "type": "vacated", 
/**
 * The seat.
 */
seat: Seat, 
/**
 * Who plays it now. For a person it is free.
 */
kind: SeatKind, 
/**
 * Whether a bot is now to move but paused.
 */
paused: boolean, 
/**
 * As in the snapshot's players.
 */
shared?: boolean, 
/**
 * As in the snapshot's players.
 */
seen?: boolean, 
/**
 * Whether its holder ran out of time, and the bot plays only until they take it back.
 */
timed_out?: boolean, } | { "type": "chat" } & ChatLine | { "type": "clocks" } & Clocks | { "type": "rematch", 
/**
 * The new room.
 */
code: RoomCode, } | { "type": "your_seats", 
/**
 * All the seats that they now hold.
 */
seats: Seats, 
/**
 * While the game has secrets, the list of moves as they may now hear it.
 */
splice?: Splice | null, 
/**
 * While the game has secrets, the position as they may now see it.
 */
view?: View | null, 
/**
 * The conditional moves that they now have.
 */
plans?: Array<Array<Entry>>, } | { "type": "permissions" } & Permissions | { "type": "presence", 
/**
 * The seats whose holders are connected.
 */
present: Seats, } | { "type": "offer" } & Offer | { "type": "offer_waiting", 
/**
 * The offer.
 */
id: number, 
/**
 * The seats that have yet to accept.
 */
waiting: Seats, } | { "type": "offer_closed", 
/**
 * The offer.
 */
id: number, 
/**
 * What became of it.
 */
result: OfferEnd, } | { "type": "resumed" } | { "type": "paused", 
/**
 * For how long nobody can end the pause alone.
 */
minutes: number, } | { "type": "unpaused" } | { "type": "plans", 
/**
 * All that they now have, each from the present position on.
 */
lines: Array<Array<Entry>>, 
/**
 * Why they changed.
 */
change: PlanChange, } | { "type": "supposed", 
/**
 * The revision that it is about.
 */
rev: number, 
/**
 * The moves, in their canonical spelling.
 */
moves: Array<Entry>, 
/**
 * Who would be to move.
 */
turn: Seat | null, 
/**
 * How the game would have ended, if it would.
 */
outcome: Outcome | null, 
/**
 * What turns the game's view into the one after the moves, with the choices of whoever would be to move.
 */
view: Change, } | { "type": "peeked", 
/**
 * The ply that was asked for.
 */
ply: number, 
/**
 * What turns the sender's view into that one.
 */
view: Change, } | { "type": "hint", 
/**
 * The revision that it is about.
 */
rev: number, 
/**
 * What to point at, if the move is one that is built in steps.
 */
picks?: Array<Pick>, 
/**
 * The move to play.
 */
move: string, 
/**
 * The position's result, if that was proved. The move then achieves it.
 */
value: Verdict | null, } | { "type": "drafted", 
/**
 * The picks that it is about.
 */
picks: Array<Pick>, 
/**
 * What turns the game's view into the one after them, whose `steps` are those that may come next.
 */
view: Change, 
/**
 * Their move, once they make a whole one.
 */
move: string | null, } | { "type": "legal", 
/**
 * The revision that it is about.
 */
rev: number, 
/**
 * The legal moves of the seat whose turn it is. In a game with secrets, only the sender's own.
 */
moves: Array<string>, } | { "type": "pong", 
/**
 * The `id` of the ping.
 */
id?: JsonValue | null, 
/**
 * The readings of the clocks, if one is running.
 */
clocks?: Clocks | null, } | { "type": "error" } & Failure | { "type": "unknown" };
export type Effect = { 
/**
 * The move, as in its choice.
 */
move: string, 
/**
 * What turns the view into the one after it, with no move on offer.
 */
view: Change, };
export type Welcome = { 
/**
 * The secret that gets the receiver's seats back.
 */
token: Token, 
/**
 * The viewer's seats. A watcher has none.
 */
seats: Seats, 
/**
 * Whether the viewer made the room.
 */
host: boolean, 
/**
 * What the viewer may do, if they asked to be told.
 */
permissions?: Permissions | null, 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's name and help.
 */
about: About, 
/**
 * Every option's value.
 */
options: Options, 
/**
 * The same, in words.
 */
settings: string, 
/**
 * What happens to the seat of a player who has gone.
 */
absent: AbsenceRule, 
/**
 * The game's place in a pair, if it is one of two.
 */
pair?: Pair | null, 
/**
 * Whether moves can be taken back.
 */
undo: UndoRule, 
/**
 * Whether people who play each other may ask for hints.
 */
hints: boolean, 
/**
 * Whether the result changes the players' ratings.
 */
rated?: boolean, 
/**
 * What it did to each seat's, once that is known.
 */
rating_changes?: Array<RatingChange>, 
/**
 * Who was challenged to the game, if anyone was.
 */
challenge?: Challenge | null, 
/**
 * The game's place in a tournament, if it has one.
 */
tournament?: Fixture | null, 
/**
 * One for each seat.
 */
players: Array<Player>, 
/**
 * The seats whose holders are connected.
 */
present: Seats, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * Each seat's time, if they are unequal. `clock` is then the first seat's.
 */
seat_clocks?: Array<TimeControl>, 
/**
 * What becomes of a player who runs out of time.
 */
timeout?: TimeoutRule, 
/**
 * What is left of their time.
 */
clocks: Clocks | null, 
/**
 * The viewer's conditional moves. Each line goes from the present position on.
 */
plans?: Array<Array<Entry>>, 
/**
 * The latest lines of chat.
 */
chat: Array<ChatLine>, 
/**
 * The room of the rematch, once that is agreed.
 */
rematch: RoomCode | null, 
/**
 * The open offer.
 */
offer: Offer | null, 
/**
 * The moves on the board, then the undone ones, as the viewer may hear of them.
 */
moves: Array<string>, 
/**
 * Each move that broke the plain rotation of seats, by its index, with who made it.
 */
movers?: Array<[number, Seat]>, 
/**
 * The indices of the moves that no seat made, such as a roll of the dice.
 */
chance?: Array<number>, 
/**
 * How many of the first moves cannot be undone.
 */
fixed: number, 
/**
 * Whether the game ended off the board, so that it cannot be undone.
 */
final: boolean, 
/**
 * The grid and the kinds of piece.
 */
board: Board, 
/**
 * The position.
 */
view: View, 
/**
 * Starts at 0, and rises by one each time the position or the outcome changes.
 */
rev: number, 
/**
 * The number of moves on the board.
 */
ply: number, 
/**
 * The number of moves that can be redone.
 */
undone: number, 
/**
 * The seat to move, or the lowest of several. Only `outcome` says whether the game is over.
 */
turn: Seat | null, 
/**
 * Where seats move at once, all those that have yet to.
 */
to_move?: Seats, 
/**
 * Whether the seat to move has no choice, and the room is about to play for it.
 */
forced?: boolean, 
/**
 * How the game ended, if it has.
 */
outcome: Outcome | null, 
/**
 * Whether a bot is to move but is waiting for `resume`, since its move would drop the undone ones.
 */
paused?: boolean, };
export type Snapshot = { 
/**
 * The viewer's seats. A watcher has none.
 */
seats: Seats, 
/**
 * Whether the viewer made the room.
 */
host: boolean, 
/**
 * What the viewer may do, if they asked to be told.
 */
permissions?: Permissions | null, 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's name and help.
 */
about: About, 
/**
 * Every option's value.
 */
options: Options, 
/**
 * The same, in words.
 */
settings: string, 
/**
 * What happens to the seat of a player who has gone.
 */
absent: AbsenceRule, 
/**
 * The game's place in a pair, if it is one of two.
 */
pair?: Pair | null, 
/**
 * Whether moves can be taken back.
 */
undo: UndoRule, 
/**
 * Whether people who play each other may ask for hints.
 */
hints: boolean, 
/**
 * Whether the result changes the players' ratings.
 */
rated?: boolean, 
/**
 * What it did to each seat's, once that is known.
 */
rating_changes?: Array<RatingChange>, 
/**
 * Who was challenged to the game, if anyone was.
 */
challenge?: Challenge | null, 
/**
 * The game's place in a tournament, if it has one.
 */
tournament?: Fixture | null, 
/**
 * One for each seat.
 */
players: Array<Player>, 
/**
 * The seats whose holders are connected.
 */
present: Seats, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * Each seat's time, if they are unequal. `clock` is then the first seat's.
 */
seat_clocks?: Array<TimeControl>, 
/**
 * What becomes of a player who runs out of time.
 */
timeout?: TimeoutRule, 
/**
 * What is left of their time.
 */
clocks: Clocks | null, 
/**
 * The viewer's conditional moves. Each line goes from the present position on.
 */
plans?: Array<Array<Entry>>, 
/**
 * The latest lines of chat.
 */
chat: Array<ChatLine>, 
/**
 * The room of the rematch, once that is agreed.
 */
rematch: RoomCode | null, 
/**
 * The open offer.
 */
offer: Offer | null, 
/**
 * The moves on the board, then the undone ones, as the viewer may hear of them.
 */
moves: Array<string>, 
/**
 * Each move that broke the plain rotation of seats, by its index, with who made it.
 */
movers?: Array<[number, Seat]>, 
/**
 * The indices of the moves that no seat made, such as a roll of the dice.
 */
chance?: Array<number>, 
/**
 * How many of the first moves cannot be undone.
 */
fixed: number, 
/**
 * Whether the game ended off the board, so that it cannot be undone.
 */
final: boolean, 
/**
 * The grid and the kinds of piece.
 */
board: Board, 
/**
 * The position.
 */
view: View, 
/**
 * Starts at 0, and rises by one each time the position or the outcome changes.
 */
rev: number, 
/**
 * The number of moves on the board.
 */
ply: number, 
/**
 * The number of moves that can be redone.
 */
undone: number, 
/**
 * The seat to move, or the lowest of several. Only `outcome` says whether the game is over.
 */
turn: Seat | null, 
/**
 * Where seats move at once, all those that have yet to.
 */
to_move?: Seats, 
/**
 * Whether the seat to move has no choice, and the room is about to play for it.
 */
forced?: boolean, 
/**
 * How the game ended, if it has.
 */
outcome: Outcome | null, 
/**
 * Whether a bot is to move but is waiting for `resume`, since its move would drop the undone ones.
 */
paused?: boolean, };
export type Standing = { 
/**
 * Starts at 0, and rises by one each time the position or the outcome changes.
 */
rev: number, 
/**
 * The number of moves on the board.
 */
ply: number, 
/**
 * The number of moves that can be redone.
 */
undone: number, 
/**
 * The seat to move, or the lowest of several. Only `outcome` says whether the game is over.
 */
turn: Seat | null, 
/**
 * Where seats move at once, all those that have yet to.
 */
to_move?: Seats, 
/**
 * Whether the seat to move has no choice, and the room is about to play for it.
 */
forced?: boolean, 
/**
 * How the game ended, if it has.
 */
outcome: Outcome | null, 
/**
 * Whether a bot is to move but is waiting for `resume`, since its move would drop the undone ones.
 */
paused?: boolean, };
export type Update = { 
/**
 * The move that led to this position, but for any chance that followed it. There is none at the start.
 */
move: string | null, 
/**
 * What happened. A move, the usual cause, is left out of JSON.
 */
cause?: Cause, 
/**
 * Who moved, sought, resigned or ran out of time. The host of a room of bots has no seat.
 */
by: Seat | null, 
/**
 * The readings of the clocks, if the room has any.
 */
clocks?: Clocks | null, 
/**
 * What changed in the view.
 */
view: Change, 
/**
 * How the list of moves changed, if not just by `move` being added or by the undone ones being dropped.
 */
splice?: Splice | null, 
/**
 * Starts at 0, and rises by one each time the position or the outcome changes.
 */
rev: number, 
/**
 * The number of moves on the board.
 */
ply: number, 
/**
 * The number of moves that can be redone.
 */
undone: number, 
/**
 * The seat to move, or the lowest of several. Only `outcome` says whether the game is over.
 */
turn: Seat | null, 
/**
 * Where seats move at once, all those that have yet to.
 */
to_move?: Seats, 
/**
 * Whether the seat to move has no choice, and the room is about to play for it.
 */
forced?: boolean, 
/**
 * How the game ended, if it has.
 */
outcome: Outcome | null, 
/**
 * Whether a bot is to move but is waiting for `resume`, since its move would drop the undone ones.
 */
paused?: boolean, };
export type Cause = "move" | "seek" | "result" | "seal" | "unknown";
export type Offer = { 
/**
 * Tells this offer from the room's others.
 */
id: number, 
/**
 * What was asked for.
 */
kind: OfferKind, 
/**
 * Who asked.
 */
by: Seat, 
/**
 * The ply that the game would go to.
 */
ply: number, 
/**
 * The room that a rematch would be played in.
 */
code?: RoomCode | null, 
/**
 * For how long nobody could end a pause alone.
 */
minutes?: number | null, 
/**
 * The seats that have yet to accept.
 */
waiting: Seats, };
export type OfferKind = "undo" | "redo" | "seek" | "draw" | "rematch" | "pause" | "resume" | "unknown";
export type OfferEnd = "accepted" | "declined" | "withdrawn" | "lapsed";
export type Failure = { 
/**
 * Its kind.
 */
code: ErrorCode, 
/**
 * A sentence for the player.
 */
message: string, 
/**
 * The `id` of the command that was refused.
 */
id?: JsonValue | null, };
export type ErrorCode = "bad_message" | "bad_move" | "illegal_move" | "would_lose" | "not_your_turn" | "not_seated" | "seat_taken" | "not_host" | "no_draw" | "game_on" | "rate_limited" | "full" | "stale" | "offer_open" | "asked_already" | "game_over" | "nothing_to_undo" | "nothing_to_redo" | "undo_off" | "hints_off" | "secret" | "not_paused" | "paused" | "no_pause" | "no_plan" | "bad_plan" | "no_such_game" | "bad_option" | "bad_seats" | "bad_save" | "no_such_room" | "bad_route" | "too_large" | "unavailable" | "rated" | "signed_out" | "wrong_password" | "name_taken" | "no_such_player" | "forbidden" | "needs_invitation" | "no_such_tournament" | "is_tournament" | "not_now" | "unknown";
export type Created = { 
/**
 * The code of what was made.
 */
code: RoomCode, 
/**
 * The secret of its host or organiser. It holds no seat until a host joins with it.
 */
token: Token, 
/**
 * The invitation, at an address that other machines can reach.
 */
link: string, };
export type Found = { 
/**
 * The room's code, in its canonical spelling.
 */
code: RoomCode, 
/**
 * The invitation, at an address that other machines can reach.
 */
link: string, 
/**
 * The game's id.
 */
game: string, 
/**
 * Every option's value.
 */
options: Options, 
/**
 * One for each seat.
 */
players: Array<Player>, 
/**
 * Whether moves can be taken back.
 */
undo: UndoRule, 
/**
 * Whether people who play each other may ask for hints.
 */
hints: boolean, 
/**
 * Whether the room may be listed.
 */
public: boolean, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * Each seat's time, if they are unequal. `clock` is then the first seat's.
 */
seat_clocks?: Array<TimeControl>, 
/**
 * What becomes of a player who runs out of time.
 */
timeout?: TimeoutRule, 
/**
 * The room of the rematch, once that is agreed.
 */
rematch: RoomCode | null, 
/**
 * The room whose rematch this is. The same tokens hold seats in both.
 */
follows: RoomCode | null, 
/**
 * What can be done about a player who has gone.
 */
absent: AbsenceRule, 
/**
 * The seats whose holders are connected.
 */
present: Seats, 
/**
 * The readings of the clocks, if the room has any.
 */
clocks?: Clocks | null, 
/**
 * Whether the result changes the players' ratings.
 */
rated?: boolean, 
/**
 * Who was challenged to the game, if anyone was.
 */
challenge?: Challenge | null, 
/**
 * The tournament that the game is part of.
 */
tournament?: RoomCode | null, 
/**
 * Starts at 0, and rises by one each time the position or the outcome changes.
 */
rev: number, 
/**
 * The number of moves on the board.
 */
ply: number, 
/**
 * The number of moves that can be redone.
 */
undone: number, 
/**
 * The seat to move, or the lowest of several. Only `outcome` says whether the game is over.
 */
turn: Seat | null, 
/**
 * Where seats move at once, all those that have yet to.
 */
to_move?: Seats, 
/**
 * Whether the seat to move has no choice, and the room is about to play for it.
 */
forced?: boolean, 
/**
 * How the game ended, if it has.
 */
outcome: Outcome | null, 
/**
 * Whether a bot is to move but is waiting for `resume`, since its move would drop the undone ones.
 */
paused?: boolean, };
export type Summary = { 
/**
 * The game's id.
 */
game: string, 
/**
 * Every option's value.
 */
options: Options, 
/**
 * One for each seat.
 */
players: Array<Player>, 
/**
 * Whether moves can be taken back.
 */
undo: UndoRule, 
/**
 * Whether people who play each other may ask for hints.
 */
hints: boolean, 
/**
 * Whether the room may be listed.
 */
public: boolean, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * Each seat's time, if they are unequal. `clock` is then the first seat's.
 */
seat_clocks?: Array<TimeControl>, 
/**
 * What becomes of a player who runs out of time.
 */
timeout?: TimeoutRule, 
/**
 * The room of the rematch, once that is agreed.
 */
rematch: RoomCode | null, 
/**
 * The room whose rematch this is. The same tokens hold seats in both.
 */
follows: RoomCode | null, 
/**
 * What can be done about a player who has gone.
 */
absent: AbsenceRule, 
/**
 * The seats whose holders are connected.
 */
present: Seats, 
/**
 * The readings of the clocks, if the room has any.
 */
clocks?: Clocks | null, 
/**
 * Whether the result changes the players' ratings.
 */
rated?: boolean, 
/**
 * Who was challenged to the game, if anyone was.
 */
challenge?: Challenge | null, 
/**
 * The tournament that the game is part of.
 */
tournament?: RoomCode | null, 
/**
 * Starts at 0, and rises by one each time the position or the outcome changes.
 */
rev: number, 
/**
 * The number of moves on the board.
 */
ply: number, 
/**
 * The number of moves that can be redone.
 */
undone: number, 
/**
 * The seat to move, or the lowest of several. Only `outcome` says whether the game is over.
 */
turn: Seat | null, 
/**
 * Where seats move at once, all those that have yet to.
 */
to_move?: Seats, 
/**
 * Whether the seat to move has no choice, and the room is about to play for it.
 */
forced?: boolean, 
/**
 * How the game ended, if it has.
 */
outcome: Outcome | null, 
/**
 * Whether a bot is to move but is waiting for `resume`, since its move would drop the undone ones.
 */
paused?: boolean, };
export type Listing = { 
/**
 * The number of seats with the default options.
 */
seats: number, 
/**
 * The bots that can take a seat.
 */
bots: Array<SeatKind>, 
/**
 * The board with the default options.
 */
board: Board, 
/**
 * A position from the middle of a game, for a picture.
 */
view: View, 
/**
 * The short name in commands, messages and saves, in lower case: `saw`.
 */
id: string, 
/**
 * The name that people read.
 */
name: string, 
/**
 * One line for a list of games.
 */
summary: string, 
/**
 * The rules, a paragraph at a time.
 */
rules: Array<string>, 
/**
 * How a move is written, with its aliases.
 */
notation: string, 
/**
 * What can be chosen before play.
 */
options: Array<OptionSpec>, 
/**
 * What is said of a player who makes one of these moves, in place of "played" and the move.
 */
phrases?: { [key in string]: string }, 
/**
 * What stands before a move in a sentence, if the move alone would be misread: "column".
 */
move_noun?: string, 
/**
 * A sentence on which seat the game favours, if it clearly favours one.
 */
imbalance?: string, 
/**
 * Whether it has dice, a deck or the like.
 */
chance?: boolean, 
/**
 * Whether anything is hidden from anyone until the game is over.
 */
secrets?: boolean, 
/**
 * Whether a turn with only one legal move plays itself.
 */
plays_forced_moves?: boolean, 
/**
 * The kind of file that other programs keep it in, if Boardroom reads and writes one: `pgn`.
 */
record_format?: string, 
/**
 * The heading that it is listed under: "Board games".
 */
group?: string, };
export type Workshop = { 
/**
 * Rises whenever a script comes, changes or goes.
 */
edition: number, 
/**
 * Each mistake, with its file and line.
 */
faults: Array<string>, };
export type Contents = { 
/**
 * The first thousand.
 */
games: Array<FiledGame>, 
/**
 * How many there are in all.
 */
total: number, };
export type FiledGame = { 
/**
 * Its place in the file, from 1.
 */
number: number, 
/**
 * Its players, event and date, or else its length.
 */
title: string, 
/**
 * What its reader should know of how it is read, in sentences.
 */
notes: Array<string>, };
export type Heading = { 
/**
 * A name for each seat. One that is not known is empty.
 */
players?: Array<string>, 
/**
 * As much of `2026-12-31` as is known.
 */
date?: string, 
/**
 * The tournament or the like.
 */
event?: string, 
/**
 * Its round, and perhaps its board, as in `2.3`.
 */
round?: string, };
export type Save = { format: string, version: number, 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's options. Boardroom writes out all of them, so that defaults may change.
 */
options: Options, 
/**
 * Who plays each seat. Empty means people all round.
 */
seats: Array<SeatKind>, 
/**
 * The moves that lead to the saved position, with each outcome of chance where it happened.
 */
moves: Array<string>, 
/**
 * The moves that redo would replay, in order.
 */
undone: Array<string>, 
/**
 * How many of the first moves cannot be undone.
 */
fixed: number, 
/**
 * How the game ended, if that was off the board.
 */
result?: Outcome | null, 
/**
 * The seats of whoever saved it, which they are offered when they open it.
 */
saved_by?: Seats, 
/**
 * The moves that cannot stand in `moves` yet, as a lower seat that moves together with them has still to choose.
 */
sealed?: Array<SealedMove>, 
/**
 * Who played and when, if it came from a record that said so.
 */
heading?: Heading, };
export type About = { 
/**
 * The short name in commands, messages and saves, in lower case: `saw`.
 */
id: string, 
/**
 * The name that people read.
 */
name: string, 
/**
 * One line for a list of games.
 */
summary: string, 
/**
 * The rules, a paragraph at a time.
 */
rules: Array<string>, 
/**
 * How a move is written, with its aliases.
 */
notation: string, 
/**
 * What can be chosen before play.
 */
options: Array<OptionSpec>, 
/**
 * What is said of a player who makes one of these moves, in place of "played" and the move.
 */
phrases?: { [key in string]: string }, 
/**
 * What stands before a move in a sentence, if the move alone would be misread: "column".
 */
move_noun?: string, 
/**
 * A sentence on which seat the game favours, if it clearly favours one.
 */
imbalance?: string, 
/**
 * Whether it has dice, a deck or the like.
 */
chance?: boolean, 
/**
 * Whether anything is hidden from anyone until the game is over.
 */
secrets?: boolean, 
/**
 * Whether a turn with only one legal move plays itself.
 */
plays_forced_moves?: boolean, 
/**
 * The kind of file that other programs keep it in, if Boardroom reads and writes one: `pgn`.
 */
record_format?: string, 
/**
 * The heading that it is listed under: "Board games".
 */
group?: string, };
export type OptionSpec = { 
/**
 * The option's name, in lower case.
 */
key: string, 
/**
 * What it does, in a few words.
 */
help: string, 
/**
 * Whether its value is the number of seats.
 */
sets_seats?: boolean, 
/**
 * Whether its value is the side of a square board, which people also write as `7x7`.
 */
is_side?: boolean, 
/**
 * Whether any value but its default favours a seat, as a handicap does. A rated game keeps to the default.
 */
gives_odds?: boolean, 
/**
 * What people are shown in place of some of its values.
 */
labels?: { [key in string]: string }, 
/**
 * What a form calls it, if not by its key.
 */
title?: string, } & ({ "type": "number", 
/**
 * The least value.
 */
min: number, 
/**
 * The greatest value.
 */
max: number, 
/**
 * The value when none is given.
 */
default: number, } | { "type": "choice", 
/**
 * The words, in lower case.
 */
values: Array<string>, 
/**
 * The word when none is given.
 */
default: string, } | { "type": "decimal", 
/**
 * The least.
 */
min: number, 
/**
 * The greatest.
 */
max: number, 
/**
 * The value if none is given.
 */
default: number, } | { "type": "text", 
/**
 * What is said of a game that has it: "from a set position".
 */
summary: string, });
export type Allowed = { "type": "number", 
/**
 * The least value.
 */
min: number, 
/**
 * The greatest value.
 */
max: number, 
/**
 * The value when none is given.
 */
default: number, } | { "type": "choice", 
/**
 * The words, in lower case.
 */
values: Array<string>, 
/**
 * The word when none is given.
 */
default: string, } | { "type": "decimal", 
/**
 * The least.
 */
min: number, 
/**
 * The greatest.
 */
max: number, 
/**
 * The value if none is given.
 */
default: number, } | { "type": "text", 
/**
 * What is said of a game that has it: "from a set position".
 */
summary: string, };
export type Options = Record<string, string | number>;
export type Player = { 
/**
 * A person or a bot.
 */
kind: SeatKind, 
/**
 * The name of the person seated, which may be empty. Bots and free seats have none.
 */
name: string | null, 
/**
 * Whether the seat changed hands in play, so that its result is not the doing of whoever has it now.
 */
shared?: boolean, 
/**
 * Whether someone besides whoever has the seat now may have seen its secrets.
 */
seen?: boolean, 
/**
 * Whether the name is that of the holder's account, rather than one that they typed.
 */
registered?: boolean, };
export type SeatKind = string;
export type UndoRule = "ask" | "free" | "off";
export type Board = { 
/**
 * The grid's width.
 */
columns: number, 
/**
 * The grid's height.
 */
rows: number, 
/**
 * How the empty grid looks.
 */
pattern: Pattern, 
/**
 * Every kind of piece. A [`Kind`] is an index into this list.
 */
kinds: Array<Piece>, 
/**
 * One for each seat, or none if all the seats play alike.
 */
sides?: Array<Side>, 
/**
 * Whether row 1 is drawn at the top.
 */
from_top?: boolean, 
/**
 * The squares that players know by number, from 1. Those numbers are shown in place of coordinates.
 */
numbered?: Array<Square>, 
/**
 * Whether pieces drop down their columns. Players then know columns by number, and pointing anywhere in one picks
 * the square of it that is on offer.
 */
gravity?: boolean, 
/**
 * What kind of board it is.
 */
layout?: Layout, 
/**
 * The cells of a board that is no plain grid.
 */
cells?: Array<Cell>, 
/**
 * The pairs of cells that a line joins.
 */
links?: Array<[Square, Square]>, 
/**
 * A letter for each column, if they are not the usual ones.
 */
letters?: string, 
/**
 * The squares that are marked with a dot, to find one's way by.
 */
dots?: Array<Square>, 
/**
 * The pieces whose colours line the edges: one along the first and last rows, and one along the columns.
 */
edges?: Array<Kind>, 
/**
 * If one number stands for a move by each of two seats, how many moves count as having come before the first.
 */
pairs_after?: number | null, };
export type Pattern = "chessboard" | "felt" | "rack" | "grid";
export type Side = { 
/**
 * The piece that stands for the seat.
 */
token?: Kind | null, 
/**
 * What the seat plays, in a few words.
 */
role?: string | null, 
/**
 * Whether the seat plays from the far edge, so that its holder sees the board turned round.
 */
opposite?: boolean, };
export type Piece = { 
/**
 * Its outline.
 */
shape: Shape, 
/**
 * Its colour. Some people and terminals see none, so pieces should differ in shape or label too, unless
 * one is pale (white or yellow) and the other is not.
 */
colour: Colour, 
/**
 * Up to three characters written on it.
 */
label?: string, 
/**
 * The suit of a playing card, whose label is then its rank.
 */
suit?: Suit | null, 
/**
 * What players call it, if its look does not say: "Guard". A card shows this as well as its label.
 */
name?: string, };
export type Shape = "triangle" | "square" | "diamond" | "king" | "text" | "figure" | "card" | "die" | "cube" | "disk";
export type Colour = "red" | "blue" | "green" | "orange" | "purple" | "teal" | "pink" | "yellow" | "black" | "white" | "grey";
export type Kind = number;
export type View = { 
/**
 * What stands on each occupied square.
 */
pieces: Array<[Square, Array<Kind>]>, 
/**
 * The squares that a line joins, in order. Its first square is marked as the start.
 */
trail?: string, 
/**
 * The squares of the last move.
 */
last?: Array<Square>, 
/**
 * The squares that stand out, but for those in the two short forms.
 */
accents?: Array<Accent>, 
/**
 * The short form of a hollow accent on these squares.
 */
hollow?: Array<Square>, 
/**
 * The lines that won the game, each from end to end.
 */
winning?: Array<Array<Square>>, 
/**
 * The short form of a filled accent on the trail from this index.
 */
polygon?: number | null, 
/**
 * The pieces that each seat has yet to play.
 */
hands?: Array<Array<Kind>>, 
/**
 * Each seat's score, in a game that keeps one.
 */
scores?: Array<number>, 
/**
 * The legal moves, unless `anywhere` is set or there are `steps`.
 */
choices?: Array<Choice>, 
/**
 * Whether the legal moves are the names of all the squares.
 */
anywhere?: boolean, 
/**
 * A sentence for the player who is to move.
 */
note?: string, 
/**
 * The squares that hold more than one piece, with how many.
 */
stacks?: Array<[Square, number]>, 
/**
 * The pieces that are on no square.
 */
zones?: Array<Zone>, 
/**
 * A few words on how each seat stands: "167 pips".
 */
facts?: Array<string>, 
/**
 * What each seat scored in each round so far.
 */
sheet?: Array<Array<number>>, 
/**
 * A few words on how the game stands: "Crawford game".
 */
caption?: string, 
/**
 * What has just happened that the last move does not say: "Player 2 rolled 6 and 3."
 */
news?: string, 
/**
 * If the move is built a step at a time, the picks of each step that may come next.
 */
steps?: Array<Array<Pick>>, 
/**
 * One of the legal moves, if they are built in steps.
 */
example?: string, 
/**
 * Whether `example` needs no step at all, and can be confirmed as it is.
 */
ready?: boolean, 
/**
 * Whether, besides `choices`, the name of each empty square is a legal move, unless it is `barred`.
 */
on_empty?: boolean, 
/**
 * The empty squares that `on_empty` leaves out.
 */
barred?: Array<Square>, 
/**
 * The squares that count for each seat.
 */
territory?: Array<Array<Square>>, 
/**
 * Each seat's score in hundredths, if any is not whole. `scores` then has them rounded down.
 */
hundredths?: Array<number>, 
/**
 * The seat whose secrets are on show, if it is only one.
 */
viewer?: Seat | null, 
/**
 * The picks of the move that this seat has sealed.
 */
sealed?: Array<Pick>, 
/**
 * The buttons among the choices that belong to a piece.
 */
menus?: Array<Menu>, };
export type Change = { 
/**
 * The squares that changed, with their new piece or none.
 */
pieces?: Array<[Square, Array<Kind | null>]>, 
/**
 * How the trail changed, if it did.
 */
trail?: TrailChange | null, 
/**
 * The squares of the last move.
 */
last?: Array<Square>, 
/**
 * The squares that stand out, but for those in the two short forms.
 */
accents?: Array<Accent>, 
/**
 * The short form of a hollow accent on these squares.
 */
hollow?: Array<Square>, 
/**
 * The lines that won the game, each from end to end.
 */
winning?: Array<Array<Square>>, 
/**
 * The short form of a filled accent on the trail from this index.
 */
polygon?: number | null, 
/**
 * The pieces that each seat has yet to play.
 */
hands?: Array<Array<Kind>>, 
/**
 * Each seat's score, in a game that keeps one.
 */
scores?: Array<number>, 
/**
 * The legal moves, unless `anywhere` is set or there are `steps`.
 */
choices?: Array<Choice>, 
/**
 * Whether the legal moves are the names of all the squares.
 */
anywhere?: boolean, 
/**
 * A sentence for the player who is to move.
 */
note?: string, 
/**
 * The squares that hold more than one piece, with how many.
 */
stacks?: Array<[Square, number]>, 
/**
 * The pieces that are on no square.
 */
zones?: Array<Zone>, 
/**
 * A few words on how each seat stands: "167 pips".
 */
facts?: Array<string>, 
/**
 * What each seat scored in each round so far.
 */
sheet?: Array<Array<number>>, 
/**
 * A few words on how the game stands: "Crawford game".
 */
caption?: string, 
/**
 * What has just happened that the last move does not say: "Player 2 rolled 6 and 3."
 */
news?: string, 
/**
 * If the move is built a step at a time, the picks of each step that may come next.
 */
steps?: Array<Array<Pick>>, 
/**
 * One of the legal moves, if they are built in steps.
 */
example?: string, 
/**
 * Whether `example` needs no step at all, and can be confirmed as it is.
 */
ready?: boolean, 
/**
 * Whether, besides `choices`, the name of each empty square is a legal move, unless it is `barred`.
 */
on_empty?: boolean, 
/**
 * The empty squares that `on_empty` leaves out.
 */
barred?: Array<Square>, 
/**
 * The squares that count for each seat.
 */
territory?: Array<Array<Square>>, 
/**
 * Each seat's score in hundredths, if any is not whole. `scores` then has them rounded down.
 */
hundredths?: Array<number>, 
/**
 * The seat whose secrets are on show, if it is only one.
 */
viewer?: Seat | null, 
/**
 * The picks of the move that this seat has sealed.
 */
sealed?: Array<Pick>, 
/**
 * The buttons among the choices that belong to a piece.
 */
menus?: Array<Menu>, };
export type TrailChange = { 
/**
 * How many of its first squares stay.
 */
keep: number, 
/**
 * The squares that follow them.
 */
add: string, };
export type Marks = { 
/**
 * The squares of the last move.
 */
last?: Array<Square>, 
/**
 * The squares that stand out, but for those in the two short forms.
 */
accents?: Array<Accent>, 
/**
 * The short form of a hollow accent on these squares.
 */
hollow?: Array<Square>, 
/**
 * The lines that won the game, each from end to end.
 */
winning?: Array<Array<Square>>, 
/**
 * The short form of a filled accent on the trail from this index.
 */
polygon?: number | null, 
/**
 * The pieces that each seat has yet to play.
 */
hands?: Array<Array<Kind>>, 
/**
 * Each seat's score, in a game that keeps one.
 */
scores?: Array<number>, 
/**
 * The legal moves, unless `anywhere` is set or there are `steps`.
 */
choices?: Array<Choice>, 
/**
 * Whether the legal moves are the names of all the squares.
 */
anywhere?: boolean, 
/**
 * A sentence for the player who is to move.
 */
note?: string, 
/**
 * The squares that hold more than one piece, with how many.
 */
stacks?: Array<[Square, number]>, 
/**
 * The pieces that are on no square.
 */
zones?: Array<Zone>, 
/**
 * A few words on how each seat stands: "167 pips".
 */
facts?: Array<string>, 
/**
 * What each seat scored in each round so far.
 */
sheet?: Array<Array<number>>, 
/**
 * A few words on how the game stands: "Crawford game".
 */
caption?: string, 
/**
 * What has just happened that the last move does not say: "Player 2 rolled 6 and 3."
 */
news?: string, 
/**
 * If the move is built a step at a time, the picks of each step that may come next.
 */
steps?: Array<Array<Pick>>, 
/**
 * One of the legal moves, if they are built in steps.
 */
example?: string, 
/**
 * Whether `example` needs no step at all, and can be confirmed as it is.
 */
ready?: boolean, 
/**
 * Whether, besides `choices`, the name of each empty square is a legal move, unless it is `barred`.
 */
on_empty?: boolean, 
/**
 * The empty squares that `on_empty` leaves out.
 */
barred?: Array<Square>, 
/**
 * The squares that count for each seat.
 */
territory?: Array<Array<Square>>, 
/**
 * Each seat's score in hundredths, if any is not whole. `scores` then has them rounded down.
 */
hundredths?: Array<number>, 
/**
 * The seat whose secrets are on show, if it is only one.
 */
viewer?: Seat | null, 
/**
 * The picks of the move that this seat has sealed.
 */
sealed?: Array<Pick>, 
/**
 * The buttons among the choices that belong to a piece.
 */
menus?: Array<Menu>, };
export type Choice = { 
/**
 * The move, as a client sends it back.
 */
move: string, 
/**
 * Left out for the commonest kind of move, which is the name of the one square to pick.
 */
picks?: Array<Pick> | null, 
/**
 * Whether it loses on the spot.
 */
loses?: boolean, };
export type Menu = { 
/**
 * The piece that they use.
 */
piece: Kind, 
/**
 * The moves, each of which is also among the choices.
 */
moves: Array<string>, };
export type Pick = Square | Kind;
export type Advert = { 
/**
 * The room's code.
 */
code: RoomCode, 
/**
 * The seats whose holders are connected, if that is known.
 */
present: Seats | null, 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's name.
 */
name: string, 
/**
 * Every option's value.
 */
options: Options, 
/**
 * The same, in words.
 */
settings: string, 
/**
 * One for each seat.
 */
players: Array<Player>, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * Each seat's time, if they are unequal. `clock` is then the first seat's.
 */
seat_clocks?: Array<TimeControl>, 
/**
 * Whether the clock lacks both a player and a first move. A crash can leave a card one event behind, but not two.
 */
clock_waits?: boolean, 
/**
 * Whether the result changes the players' ratings.
 */
rated?: boolean, };
export type Card = { 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's name.
 */
name: string, 
/**
 * Every option's value.
 */
options: Options, 
/**
 * The same, in words.
 */
settings: string, 
/**
 * One for each seat.
 */
players: Array<Player>, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * Each seat's time, if they are unequal. `clock` is then the first seat's.
 */
seat_clocks?: Array<TimeControl>, 
/**
 * Whether the clock lacks both a player and a first move. A crash can leave a card one event behind, but not two.
 */
clock_waits?: boolean, 
/**
 * Whether the result changes the players' ratings.
 */
rated?: boolean, };
export type Lobby = { 
/**
 * Public rooms whose game is not over, newest first.
 */
rooms: Array<Advert>, 
/**
 * The number of the next page, if there is one.
 */
next: number | null, };
export type ChatLine = { 
/**
 * The name that its writer joined with.
 */
name: string, 
/**
 * Their first seat. A watcher has none.
 */
seat: Seat | null, 
/**
 * What they wrote, with no control characters.
 */
text: string, 
/**
 * What the writer's client knows the line by.
 */
key?: number | null, 
/**
 * A room on the same server, which the line asks the others into.
 */
room?: RoomCode | null, 
/**
 * Whether the name is that of the writer's account.
 */
registered?: boolean, };
export type Clocks = { 
/**
 * Each seat's time, in milliseconds, with all its periods of byo-yomi. A bot's never runs.
 */
left: Array<number>, 
/**
 * The seat whose time is running.
 */
running: Seat | null, 
/**
 * The higher seats whose clocks are running too, where several move at once.
 */
also_running?: Seats, 
/**
 * With a delay or a vacation, the milliseconds until the running clocks begin to count down.
 */
delay?: number, 
/**
 * Each seat's own `delay`, if the running clocks differ in it.
 */
delays?: Array<number>, 
/**
 * The seats whose holders are on vacation.
 */
on_vacation?: Seats, 
/**
 * While the game is paused, the milliseconds until any one player may end the pause.
 */
pause?: number | null, };
export type TimeControl = { 
/**
 * What each player starts with.
 */
bank?: number | null, 
/**
 * What each move adds. It comes with every bank, as older clients need it.
 */
increment?: number | null, 
/**
 * What each move may take, if there is no bank.
 */
per_move?: number | null, 
/**
 * The wait at each move before the bank begins to run.
 */
delay?: number | null, 
/**
 * How many periods of byo-yomi follow the bank.
 */
periods?: number | null, 
/**
 * How long each is.
 */
period?: number | null, };
export type Permissions = { 
/**
 * The commands that the room would take.
 */
now: Array<CommandKind>, 
/**
 * Those of them that would make an offer, and not take effect at once.
 */
needs_consent: Array<CommandKind>, 
/**
 * The commands that the room's settings or its seating rule out, however the game goes.
 */
never: Array<CommandKind>, 
/**
 * The seat that a `resign` or a `stand` means if it names none.
 */
default_seat: Seat | null, 
/**
 * The seats that a `sit` may name.
 */
sit: Seats, 
/**
 * The seats that a `free` may leave free for a person.
 */
free: Seats, 
/**
 * The seats that a `free` may give to a bot.
 */
give_to_bot: Seats, 
/**
 * The seats that a `free` may name later, if nothing happens meanwhile.
 */
free_later: Array<Countdown>, 
/**
 * The seats that were taken from the viewer. Those that are also in `sit` can be taken back.
 */
lost: Seats, 
/**
 * Those of them that a bot has because the viewer ran out of time.
 */
timed_out?: Seats, };
export type CommandKind = "move" | "hint" | "undo" | "redo" | "seek" | "resume" | "accept" | "decline" | "resign" | "draw" | "rematch" | "pause" | "plan" | "unknown";
export type Accent = { 
/**
 * How they stand out.
 */
style: Style, 
/**
 * Which they are.
 */
place: Place, };
export type Style = "hollow" | "filled" | "faded" | "alert" | "unknown";
export type Place = { "squares": Array<Square> } | { "trail_from": number };
export type Countdown = { 
/**
 * Their seat.
 */
seat: Seat, 
/**
 * The time left when this was sent, in milliseconds.
 */
left: number, };
export type AbsenceRule = "wait" | "replace" | "replace_if_untimed";
export type TimeoutRule = "lose" | "bot";
export type PlanChange = "set" | "played" | "dropped" | "followed";
export type Pair = { 
/**
 * In the second game, the seats that the winners of the first now have.
 */
first_winners?: Seats | null, };
export type Splice = { 
/**
 * How many of its first entries stay.
 */
keep: number, 
/**
 * The entries that follow them.
 */
add: Array<Entry>, };
export type Entry = { 
/**
 * The move.
 */
move: string, 
/**
 * Who made it. An outcome of chance has nobody.
 */
by?: Seat | null, };
export type SealedMove = { 
/**
 * Who made it.
 */
seat: Seat, 
/**
 * The move.
 */
move: string, };
export type Layout = "points" | "cloth" | "tiles" | "crossings" | "hexagons" | "free" | "grid";
export type Cell = { 
/**
 * Its id, which also gives its column and row.
 */
square: Square, 
/**
 * How it looks when it is empty.
 */
ground: Ground, 
/**
 * What each seat calls it, or one name for all.
 */
names: Array<string>, };
export type Ground = "bar" | "tray" | "spot" | "tile" | "hexagon" | "pit" | "store" | "edge" | "area" | "dot" | "label" | "point";
export type Zone = { 
/**
 * What it is for.
 */
role: Role, 
/**
 * What players call it: "Last trick".
 */
name: string, 
/**
 * Whose it is, if anyone's.
 */
seat?: Seat | null, 
/**
 * What it holds, in order.
 */
pieces: Array<Kind>, 
/**
 * Who played each piece, if that matters.
 */
played_by?: Array<Seat>, 
/**
 * The pieces that stand out, by their index.
 */
lit?: Array<number>, 
/**
 * The pieces that are done with, by their index.
 */
spent?: Array<number>, };
export type Role = "hand" | "trick" | "dice" | "marker" | "row" | "pile" | "aside";
export type Suit = "clubs" | "diamonds" | "hearts" | "spades";
export type Credentials = { 
/**
 * The player's name, in any letter case.
 */
name: string, 
/**
 * Their password.
 */
password: string, };
export type SignedIn = { 
/**
 * The secret that stands for the player on this device.
 */
token: Token, 
/**
 * Their name, as they first wrote it.
 */
name: string, };
export type Site = { 
/**
 * Whether anyone can make an account.
 */
sign_ups: boolean, };
export type Me = { 
/**
 * Their name.
 */
name: string, 
/**
 * The players whom they have blocked.
 */
blocked: Array<string>, 
/**
 * Their time off from slow games.
 */
vacation: Vacation, };
export type Vacation = { 
/**
 * How many more days they can take in this calendar year.
 */
days_left: number, 
/**
 * When they will be back, if they are away.
 */
until: string | null, };
export type Claim = { 
/**
 * The room.
 */
code: RoomCode, 
/**
 * The guest's token there.
 */
token: Token, };
export type Profile = { 
/**
 * Their name.
 */
name: string, 
/**
 * When they signed up.
 */
joined: string, 
/**
 * By the id of each game in which they have a rating.
 */
ratings: { [key in string]: Rating }, 
/**
 * Their scores against those whom they have played most.
 */
rivals: Array<Rival>, 
/**
 * When they will be back, if they are on vacation.
 */
away_until: string | null, 
/**
 * Whether the server's host has banned them.
 */
banned: boolean, };
export type Rating = { 
/**
 * The estimate, which starts at 1500.
 */
rating: number, 
/**
 * How far off that may be.
 */
deviation: number, 
/**
 * How many rated games it comes from.
 */
games: number, 
/**
 * Whether it comes from too few to mean much.
 */
provisional: boolean, };
export type Rival = { 
/**
 * The other's name.
 */
name: string, 
/**
 * How many of their games the player won.
 */
won: number, 
/**
 * How many were drawn.
 */
drawn: number, 
/**
 * How many the player lost.
 */
lost: number, };
export type RatingHistory = { 
/**
 * The rating after each of the latest rated games, oldest first.
 */
points: Array<RatingPoint>, };
export type RatingPoint = { 
/**
 * When.
 */
time: string, 
/**
 * The rating, to the nearest point.
 */
rating: number, };
export type Leaderboard = { 
/**
 * The highest ratings, best first.
 */
players: Array<Leader>, };
export type Leader = { 
/**
 * The player's name.
 */
name: string, 
/**
 * The estimate, which starts at 1500.
 */
rating: number, 
/**
 * How far off that may be.
 */
deviation: number, 
/**
 * How many rated games it comes from.
 */
games: number, 
/**
 * Whether it comes from too few to mean much.
 */
provisional: boolean, };
export type Sittings = { 
/**
 * First those that wait for the player, with the least time left at the top.
 */
games: Array<Sitting>, };
export type Sitting = { 
/**
 * The room's code.
 */
code: RoomCode, 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's name.
 */
name: string, 
/**
 * Its options, in words.
 */
settings: string, 
/**
 * One for each seat.
 */
players: Array<Player>, 
/**
 * The player's own seats. They have none yet in a game to which they are challenged.
 */
seats: Seats, 
/**
 * Whether the game is waiting for their move, or for their answer to its challenge.
 */
your_turn: boolean, 
/**
 * The milliseconds until the running clock runs out: their own, if that is running.
 */
left: number | null, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * Whether the result will change their rating.
 */
rated: boolean, 
/**
 * Who was challenged to it, if anyone was.
 */
challenge: Challenge | null, };
export type Challenge = { 
/**
 * Who made it.
 */
by: string, 
/**
 * Those who have yet to sit down.
 */
waiting: Array<string>, 
/**
 * Those who have said no. Their seats are free for anyone who has the link.
 */
declined: Array<string>, };
export type NewSeek = { 
/**
 * The game's id. It is played with its default options.
 */
game: string, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * Whether the result is to change their ratings.
 */
rated: boolean, 
/**
 * What a guest is called.
 */
name: string, };
export type Seeking = { "state": "waiting" } | { "state": "paired", 
/**
 * Its room.
 */
code: RoomCode, } | { "state": "stopped" };
export type ArchivePage = { 
/**
 * Newest first.
 */
games: Array<FinishedGame>, 
/**
 * What to give as `?page=` for the games before these, if there are any.
 */
next: string | null, };
export type FinishedGame = { 
/**
 * The room's code.
 */
code: RoomCode, 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's name.
 */
name: string, 
/**
 * Its options, in words.
 */
settings: string, 
/**
 * The name of whoever had each seat at the end. That of a guest may be empty.
 */
players: Array<string>, 
/**
 * The same seats, with which of them were bots, and which were registered players.
 */
seats: Array<Player>, 
/**
 * How it ended.
 */
outcome: Outcome, 
/**
 * How many moves it had.
 */
ply: number, 
/**
 * How much time the players had, if that was limited.
 */
clock: TimeControl | null, 
/**
 * Each seat's time, if they were unequal. `clock` is then the first seat's.
 */
seat_clocks?: Array<TimeControl>, 
/**
 * What it did to each seat's rating. It is empty unless the game was rated.
 */
rating_changes: Array<RatingChange>, 
/**
 * Whether anyone can find it. If not, only its players can.
 */
public: boolean, 
/**
 * When it ended, in UTC: `2026-12-31T18:00:00Z`.
 */
ended: string, };
export type RatingChange = { 
/**
 * The rating before it.
 */
before: number, 
/**
 * The rating after it.
 */
after: number, };
export type Tournament = { 
/**
 * Its code, in the canonical spelling.
 */
code: RoomCode, 
/**
 * Its page, at an address that other machines can reach.
 */
link: string, 
/**
 * Rises with each change.
 */
rev: number, 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's name.
 */
game_name: string, 
/**
 * Every option's value.
 */
options: Options, 
/**
 * The same, in words.
 */
settings: string, 
/**
 * How many play in one game.
 */
seats: number, 
/**
 * How it is played.
 */
system: System, 
/**
 * Whether a round robin goes round twice.
 */
double: boolean, 
/**
 * Whether each pairing is two games, with the seats swapped for the second.
 */
pair: boolean, 
/**
 * Whether the games change the players' ratings.
 */
rated: boolean, 
/**
 * How much time the players have, if that is limited.
 */
clock: TimeControl | null, 
/**
 * How many rounds there will be, as things stand.
 */
planned_rounds: number, 
/**
 * Whether the latest round lacks a result.
 */
in_play: boolean, 
/**
 * Whether the last round has all its results.
 */
finished: boolean, 
/**
 * Where it stands, in a sentence.
 */
status: string, 
/**
 * In how many milliseconds the next round starts by itself, if it will.
 */
next_round_in: number | null, 
/**
 * In the order of entry.
 */
entrants: Array<Entrant>, 
/**
 * Each round that has started. Its pairings are in the order of their boards, and its byes come last.
 */
rounds: Array<Array<Pairing>>, 
/**
 * What separates equal scores, in order.
 */
tie_breaks: Array<TieBreak>, 
/**
 * Best first.
 */
standings: Array<Ranking>, 
/**
 * What has been done by hand since play began, oldest first.
 */
notices: Array<Notice>, 
/**
 * The names of the files that it can be downloaded as.
 */
files: Array<string>, 
/**
 * The tournament's name.
 */
name: string, 
/**
 * How many rounds the organiser has asked for, or 0 if that is left to the server.
 */
asked_rounds: number, 
/**
 * Whether each round after the first starts by itself.
 */
auto: boolean, 
/**
 * How many seconds after the last result it then does.
 */
interval: number, 
/**
 * How many seconds a player has to come to their board, or 0 for no limit.
 */
no_show: number, 
/**
 * Whether only the organiser can add entrants.
 */
closed: boolean, };
export type System = "swiss" | "round-robin" | "knockout";
export type Schedule = { 
/**
 * The tournament's name.
 */
name: string, 
/**
 * How many rounds the organiser has asked for, or 0 if that is left to the server.
 */
asked_rounds: number, 
/**
 * Whether each round after the first starts by itself.
 */
auto: boolean, 
/**
 * How many seconds after the last result it then does.
 */
interval: number, 
/**
 * How many seconds a player has to come to their board, or 0 for no limit.
 */
no_show: number, 
/**
 * Whether only the organiser can add entrants.
 */
closed: boolean, };
export type Arrangements = { 
/**
 * The tournament's name.
 */
name?: string, 
/**
 * How many rounds a Swiss has, and the most that another system may. With 0 that is left to the server.
 */
rounds?: number, 
/**
 * Whether each round after the first starts by itself.
 */
auto?: boolean, 
/**
 * How many seconds after the last result it then does.
 */
interval?: number, 
/**
 * In how many seconds the first round starts by itself. With 0 it waits for the organiser.
 */
starts_in?: number, 
/**
 * How many seconds a player has to come to their board. With 0 there is no limit.
 */
no_show?: number, 
/**
 * Whether only the organiser can add entrants.
 */
closed?: boolean, };
export type Entrant = { 
/**
 * Their number, which is theirs for good. It is not their place in the list.
 */
id: number, 
/**
 * What they are called. No two have one name.
 */
name: string, 
/**
 * Whether that is the name of their account.
 */
registered: boolean, 
/**
 * Whether they are one of the server's bots.
 */
bot: boolean, 
/**
 * Their account's rating in the game when they entered, if it had one.
 */
rating: number | null, 
/**
 * Whether they are left out of the rounds to come.
 */
withdrawn: boolean, 
/**
 * The rounds to come that they have asked to sit out, from 1.
 */
byes: Array<number>, };
export type Pairing = { 
/**
 * Their names, in the seat order of `room`.
 */
players: Array<string>, 
/**
 * The `id` of each.
 */
entrants: Array<number>, 
/**
 * The room of its latest game. A bye has none.
 */
room: RoomCode | null, 
/**
 * What each has scored, once it is decided.
 */
points: Array<number> | null, 
/**
 * The `id` of each who forfeited.
 */
absent: Array<number>, 
/**
 * In a knockout, the `id` of whoever goes through.
 */
advances: number | null, 
/**
 * Whether it is being played on a real board, or was.
 */
real_board: boolean, 
/**
 * Whether the organiser has changed a result that it had.
 */
corrected: boolean, 
/**
 * What else there is to say, in a few words or none: `forfeit`, `game 2`, `requested bye`.
 */
note: string, 
/**
 * Its games, in order.
 */
games: Array<Leg>, };
export type Leg = { 
/**
 * Its room.
 */
room: RoomCode, 
/**
 * The `id` of the entrant in each seat.
 */
entrants: Array<number>, 
/**
 * What each scored in it, if it was played to its end.
 */
points: Array<number> | null, };
export type TieBreak = { 
/**
 * Its name.
 */
name: string, 
/**
 * The same in two letters, for a column.
 */
short: string, 
/**
 * How it is worked out, in sentences.
 */
meaning: string, };
export type Ranking = { 
/**
 * From 1. Those whom nothing separates share one.
 */
rank: number, 
/**
 * The entrant's `id`.
 */
entrant: number, 
/**
 * Their name.
 */
name: string, 
/**
 * Their score.
 */
points: number, 
/**
 * One for each of the tournament's tie-breaks. More is better.
 */
tie_breaks: Array<number>, };
export type Notice = { 
/**
 * When, in UTC, as in `2026-12-31T18:00:00Z`.
 */
at: string, 
/**
 * What, in a sentence.
 */
text: string, 
/**
 * Whether it changed a result that had been given.
 */
correction: boolean, };
export type Part = { 
/**
 * What holds the asker's seats: the token that they sent, in its canonical spelling.
 */
token: Token, 
/**
 * Whether they are the organiser.
 */
organiser: boolean, 
/**
 * Their `id`, if they have entered.
 */
entrant: number | null, 
/**
 * The room in which they should be playing now.
 */
room: RoomCode | null, 
/**
 * Where they stand, in a sentence.
 */
status: string, 
/**
 * Whether the tournament is over.
 */
finished: boolean, 
/**
 * Changes whenever the rest does.
 */
tag: string, };
export type Glimpses = { 
/**
 * The games in play, in the order of their boards.
 */
boards: Array<Glimpse>, 
/**
 * The number of the next page, if there is one.
 */
next: number | null, };
export type Glimpse = { 
/**
 * Its room.
 */
room: RoomCode, 
/**
 * The room's revision.
 */
rev: number, 
/**
 * The seats that are to move.
 */
to_move: Seats, 
/**
 * The seats of those who have yet to come.
 */
awaited: Seats, 
/**
 * The readings of its clocks, if it has any.
 */
clocks: Clocks | null, 
/**
 * The grid and the kinds of piece.
 */
board: Board, 
/**
 * The position, unless the game is too large to send often.
 */
view: View | null, };
export type Slip = { 
/**
 * Their `id`.
 */
entrant: number, 
/**
 * What they are called.
 */
name: string, 
/**
 * A guest's private code, such as `7GQ2-M9XD-41AB`, or the token of a player who has signed in.
 */
token: Token, };
export type Slips = { 
/**
 * One for each name.
 */
slips: Array<Slip>, };
export type EntryChange = { 
/**
 * Whether they are left out of the rounds to come.
 */
withdrawn?: boolean, 
/**
 * All the rounds to come that they ask to sit out, from 1.
 */
byes?: Array<number>, 
/**
 * A guest's new name, which only the organiser can give.
 */
name?: string, };
export type Decision = { "type": "result", 
/**
 * The `id` of each entrant who won.
 */
winners: Array<number>, 
/**
 * That of each who forfeited.
 */
absent: Array<number>, } | { "type": "real_board" } | { "type": "replay" };
export type OwnTournaments = { 
/**
 * The latest to change come first.
 */
tournaments: Array<OwnTournament>, };
export type OwnTournament = { 
/**
 * Its code.
 */
code: RoomCode, 
/**
 * Its name.
 */
name: string, 
/**
 * Whether it is over.
 */
finished: boolean, };
export type Booking = { 
/**
 * The tournament's code.
 */
code: RoomCode, 
/**
 * Its name.
 */
name: string, 
/**
 * The round, from 1.
 */
round: number, 
/**
 * The board, from 1.
 */
board: number, 
/**
 * Which of the pairing's games this is, from 1.
 */
game: number, 
/**
 * How many seconds the players have to come, or 0 for no limit.
 */
no_show: number, };
export type Fixture = { 
/**
 * The seats of those who have yet to come.
 */
awaited: Seats, 
/**
 * How many milliseconds they had left for that when this was sent, if there is a limit.
 */
left: number | null, 
/**
 * Whether the game was called off. Its outcome then has no winners but is no draw, and only the reason should be shown.
 */
void: boolean, 
/**
 * The tournament's code.
 */
code: RoomCode, 
/**
 * Its name.
 */
name: string, 
/**
 * The round, from 1.
 */
round: number, 
/**
 * The board, from 1.
 */
board: number, 
/**
 * Which of the pairing's games this is, from 1.
 */
game: number, 
/**
 * How many seconds the players have to come, or 0 for no limit.
 */
no_show: number, };
export type Source = { "room": RoomCode } | { "save": Save };
export type Question = { "type": "subject" } | { "type": "outline" } | { "type": "review", from: number, } | { "type": "position", ply: number, tried: Array<string>, play: string | null, } | { "type": "chances", ply: number, tried: Array<string>, } | { "type": "draft", ply: number, tried: Array<string>, picks: Array<Pick>, } | { "type": "explain", ply: number, tried: Array<string>, picks: Array<Pick>, };
export type Outline = { 
/**
 * The game at its end, as a watcher of a room would see it.
 */
room: Snapshot, 
/**
 * Who played it.
 */
heading: Heading, 
/**
 * The plies at which a seat had a move to make, and the last. Where seats move together there is one for them all.
 */
stops: Array<number>, };
export type Review = { 
/**
 * As many positions as there was time for.
 */
points: Array<Point>, 
/**
 * How many there are in all.
 */
total: number, };
export type Variation = { 
/**
 * The moves that have been tried, each in its canonical spelling and followed by its chance.
 */
tried: Array<string>, 
/**
 * Where the game stands.
 */
standing: Standing, 
/**
 * The position with nothing hidden, and the moves of the lowest seat that is to move.
 */
view: View, };
export type Point = { 
/**
 * The number of moves on the board.
 */
ply: number, 
/**
 * Each seat's chance of winning, in per cent, with every hand known. A draw is shared out equally.
 */
chances: Array<number>, 
/**
 * Whether those are the result of perfect play, rather than an estimate.
 */
proved: boolean, 
/**
 * The move that looks best for the seat to move, or for the lowest of several, by what that seat knows.
 */
best: string | null, 
/**
 * The mistakes that were made here. There can be several where seats move together.
 */
mistakes: Array<Mistake>, };
export type Mistake = { 
/**
 * The move's place in the game, from 1, where each roll and each card dealt counts too.
 */
number: number, 
/**
 * Who made it.
 */
seat: Seat, 
/**
 * The move.
 */
played: string, 
/**
 * What would have been better.
 */
better: string, 
/**
 * The seat's chance after its move, in per cent, by what it could know.
 */
with_played: number, 
/**
 * The same after the better move.
 */
with_better: number, 
/**
 * Whether both are the result of perfect play.
 */
proved: boolean, 
/**
 * Whether it is among the gravest kind.
 */
blunder: boolean, };
export type ChosenMove = { 
/**
 * The move to play.
 */
move: string, 
/**
 * The position's result, if that was proved. The move then achieves it.
 */
value: Verdict | null, };
export type Verdict = "loss" | "draw" | "win";
export type Outcome = { 
/**
 * Who won. A draw has no winners.
 */
winners: Seats, 
/**
 * Why, as a phrase that can follow a colon: "the board is full".
 */
reason: string, };
export type Seat = number;
export type Seats = Array<Seat>;
export type Square = string;
export type RoomCode = string;
export type Token = string;
export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;
