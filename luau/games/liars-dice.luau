type Bid = { seat: number, count: number, face: number }
-- `held` is how many dice each seat has, and `cups` has those that are rolled so far.
type State = {
	turn: Turn,
	opener: number,
	held: { number },
	cups: { { number } },
	bid: Bid?,
	shown: { { number } }?,
	news: string?,
}

local FACES = { "one", "two", "three", "four", "five", "six" }

local game = {
	name = "Liar's Dice",
	group = "Dice and cards",
	summary = "Bid on everyone's hidden dice, or call the last bid a lie.",
	rules = {
		[[Everyone rolls their dice in secret. A bid claims that there are at least so many dice with one face on the
		whole table. In turn, bid more dice, or as many with a higher face, or call liar. No face is wild.]],
		[[After a call, the dice are shown. If the bid was true the caller loses a die, and otherwise the bidder does.
		All roll again, and the loser opens. The last player with dice wins.]],
	},
	notation = "3x5 bids three fives, and liar calls.",
	phrases = { liar = "called liar" },
	move_noun = "the bid",
	options = {
		{ key = "players", min = 2, max = 6 },
		{ key = "dice", help = "The dice that each begins with", min = 1, max = 6, default = 5 },
	},
	secrets = { cups = "dice" },
}

local function in_words(count: number, face: number): string
	local plural = if face == 6 then "es" else "s"
	return `{count} {FACES[face]}{if count == 1 then "" else plural}`
end

local function count_showing(state: State, face: number): number
	return lists.count(lists.join(table.unpack(state.cups)), face)
end

-- The first seat from this one on that still has dice.
local function first_with_dice(state: State, seat: number): number
	seat = (seat - 1) % #state.held + 1
	return if state.held[seat] > 0 then seat else first_with_dice(state, seat + 1)
end

local function next_to_roll(state: State): number?
	for seat, cup in state.cups do
		if #cup < state.held[seat] then
			return seat
		end
	end
	return nil
end

function game.board(options: Options): Board
	local counts = {}
	for count = 1, options.players * options.dice do
		counts[`{count}x`] = { shape = "cube", label = `{count}×` }
	end
	return { pieces = lists.merge(dice.pieces(), counts) }
end

function game.start(options: Options): State
	local seats: number = options.players
	return { turn = "chance", opener = 1, held = lists.fill(seats, options.dice), cups = lists.fill(seats, {}) }
end

function game.chances(): { string }
	return dice.roll()
end

function game.play_chance(state: State, roll: string)
	table.insert(state.cups[next_to_roll(state) :: number], dice.pips(roll))
	if not next_to_roll(state) then
		state.turn = state.opener
	end
end

function game.moves(state: State): { Move }
	local bid = state.bid
	local moves: { Move } = if bid then { "liar" } else {}
	for count = if bid then bid.count else 1, lists.sum(state.held) do
		for face = if bid and count == bid.count then bid.face + 1 else 1, #FACES do
			table.insert(moves, { move = `{count}x{face}`, picks = { `{count}x`, tostring(face) } } :: Move)
		end
	end
	return moves
end

function game.refuse(state: State, move: string): string?
	local count, face = string.match(string.lower(move), "^(%d+) ?x[ %-]?([1-6])$")
	local bid = state.bid
	if string.lower(move) == "liar" then
		return "nobody has bid yet"
	elseif not face then
		return "a bid is how many dice, and then their face: 3x5 is three fives"
	elseif bid and (tonumber(count) :: number) <= bid.count then
		return `a bid must beat {in_words(bid.count, bid.face)}, with more dice or a higher face`
	end
	return `a bid is for 1 to {lists.sum(state.held)} dice`
end

local function call_liar(state: State, bid: Bid, caller: number): Result?
	local found = count_showing(state, bid.face)
	local loser = if found >= bid.count then caller else bid.seat
	local truth = `there {if found == 1 then "was" else "were"} {in_words(found, bid.face)}`
	state.news = `The bid was {in_words(bid.count, bid.face)} and {truth}, so Player {loser} lost a die.`
	state.held[loser] -= 1
	if lists.count(state.held, 0) == #state.held - 1 then
		return result.win(first_with_dice(state, 1), "nobody else has a die")
	end
	state.shown = state.cups
	state.cups = lists.fill(#state.held, {})
	state.bid = nil
	state.opener = first_with_dice(state, loser)
	state.turn = "chance"
	return nil
end

function game.play(state: State, move: string, seat: number): Result?
	if move == "liar" then
		return call_liar(state, state.bid :: Bid, seat)
	end
	local count, face = table.unpack(words((string.gsub(move, "x", " "))))
	state.bid = { seat = seat, count = count, face = face }
	state.turn = first_with_dice(state, seat + 1)
	-- The result of the last round stays until its opener has been answered.
	if seat ~= state.opener then
		state.news = nil
	end
	return nil
end

-- A false bid of one's own is nearly a die lost, since it may be called.
function game.evaluate(state: State, seat: number): number
	local bid = state.bid
	local own = state.held[seat]
	if bid and bid.seat == seat then
		own += if count_showing(state, bid.face) < bid.count then -0.9 else 0.1
	end
	return 10 * own - 10 * (lists.sum(state.held) - state.held[seat]) / (#state.held - 1) / 2
end

local function last_roll(shown: { { number } }): Zone
	local owners = lists.map(shown, function(cup: { number }, seat: number)
		return lists.fill(#cup, seat)
	end)
	local pieces = lists.join(table.unpack(shown))
	local played_by = lists.join(table.unpack(owners)) :: { number }
	return { name = "Last roll", role = "aside", pieces = pieces, played_by = played_by }
end

function game.draw(state: State): Picture
	local bid = state.bid
	local zones: { Zone } = if state.shown then { last_roll(state.shown) } else {}
	if bid then
		table.insert(zones, { name = "Bid", seat = bid.seat, pieces = { `{bid.count}x`, tostring(bid.face) } } :: Zone)
	end
	for _, cup in state.cups do
		table.sort(cup)
	end
	return {
		hands = state.cups,
		zones = zones,
		scores = state.held,
		caption = `{lists.sum(state.held)} dice in play`,
		news = state.news,
		note = "Pick how many dice, and then their face.",
	}
end

return game
