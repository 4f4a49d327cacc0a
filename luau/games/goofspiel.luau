-- Nothing is secret but the bids, and those are sealed because they are made together.
type Round = { prize: number, bids: { number }, winner: number? }
type State = {
	turn: Turn,
	hands: { { number } },
	prizes: { number },
	prize: number?,
	scores: { number },
	last: Round?,
}

local PRIZES = "diamonds"
local SUITS = { "spades", "hearts", "clubs" }

local game = {
	name = "Goofspiel",
	group = "Dice and cards",
	summary = "Bid for each prize at the same time. Every card can be spent only once.",
	rules = {
		[[Each player holds the cards from 1 up, and so does a shuffled pile of prizes. A prize is turned over, and
		everyone bids one card in secret. The highest bid wins as many points as the prize shows.]],
		[[If the highest bids are equal, nobody gets the prize. All the bids are spent. When the cards run out, the
		most points win.]],
	},
	notation = "A bid is the number on one of your cards: 7.",
	move_noun = "the",
	options = {
		{ key = "players", min = 2, max = 6 },
		{ key = "cards", help = "The cards in each hand", min = 2, max = 20, default = 13 },
	},
}

local function card(suit: string, number: number): string
	return `{suit} {number}`
end

local function suit_of(seat: number): string
	return SUITS[(seat - 1) % #SUITS + 1]
end

function game.board(options: Options): Board
	local pieces: { [string]: Piece } = {}
	for _, suit in lists.join(SUITS, { PRIZES }) do
		local colour = if suit == "hearts" or suit == "diamonds" then "red" else "black"
		for number = 1, options.cards do
			pieces[card(suit, number)] = { shape = "card", colour = colour, suit = suit, label = tostring(number) }
		end
	end
	return { pieces = pieces }
end

function game.start(options: Options): State
	local numbers = lists.range(1, options.cards)
	local seats: number = options.players
	return { turn = "chance", hands = lists.fill(seats, numbers), prizes = numbers, scores = lists.fill(seats, 0) }
end

function game.chances(state: State): { string }
	return cards.deal(state.prizes, "prize")
end

function game.play_chance(state: State, outcome: string)
	state.prize = cards.take(state.prizes, outcome)
	state.turn = lists.range(1, #state.hands)
end

function game.moves(state: State, seat: number)
	return lists.map(state.hands[seat], function(number: number)
		return { move = number, picks = card(suit_of(seat), number) }
	end)
end

function game.refuse(state: State, _: string, seat: number): string?
	return `bid one of the cards that you still hold: {table.concat(state.hands[seat], ", ")}`
end

function game.play_together(state: State, moves: { string }): Result?
	local prize = state.prize :: number
	local bids = lists.map(moves, function(move: string, seat: number): number
		return cards.take(state.hands[seat], move)
	end)
	local highest = math.max(table.unpack(bids))
	local winner = if lists.count(bids, highest) == 1 then table.find(bids, highest) else nil
	if winner then
		state.scores[winner] += prize
	end
	state.last = { prize = prize, bids = bids, winner = winner }
	state.prize = nil
	state.turn = "chance"
	return if #state.prizes == 0 then result.highest(state.scores) else nil
end

local function last_bids(last: Round): Zone
	local pieces = lists.map(last.bids, function(bid: number, seat: number)
		return card(suit_of(seat), bid)
	end)
	return { name = `Bids for the {last.prize}`, pieces = pieces, played_by = lists.range(1, #pieces), lit = { last.winner } }
end

function game.draw(state: State): Picture
	local hands = lists.map(state.hands, function(hand: { number }, seat: number)
		return lists.map(hand, function(number: number)
			return card(suit_of(seat), number)
		end)
	end)
	local zones: { Zone } = { { name = "To come", role = "pile", pieces = lists.fill(#state.prizes, "?") } }
	if state.prize then
		table.insert(zones, { name = "Prize", pieces = card(PRIZES, state.prize) } :: Zone)
	end
	local last = state.last
	local news = nil
	if last then
		table.insert(zones, last_bids(last))
		news = if last.winner then `Player {last.winner} won the {last.prize}.` else `A tie: nobody won the {last.prize}.`
	end
	return { hands = hands, zones = zones, scores = state.scores, news = news }
end

return game
