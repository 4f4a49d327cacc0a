-- The seeds are a ring of numbers, in the direction of sowing: the first seat's pits and store, and then the second's.
type State = { turn: number, seeds: { number }, news: string? }

local SIDES = { "South", "North" }

local game = {
	name = "Kalah",
	group = "Board games",
	summary = "Sow seeds round the pits, and gather the most in your store.",
	rules = {
		[[Take all the seeds from one of your pits, and sow them one to a pit, anticlockwise. Sow in your own store as
		you pass it, but not in the other. If the last seed falls in your store, you move again.]],
		[[If the last seed falls in an empty pit of yours and the pit opposite has seeds, they all go to your store.
		When either side's pits are empty, the other stores what is left. The fuller store wins.]],
	},
	notation = "A move is the number of one of your pits, counted in the direction of sowing.",
	move_noun = "pit",
	options = {
		{ key = "pits", help = "The pits on each side", min = 1, max = 9, default = 6 },
		{ key = "seeds", help = "The seeds in each pit", min = 1, max = 12, default = 4 },
	},
}

local function count_pits(state: State): number
	return #state.seeds // 2 - 1
end

-- Where a seat's pit is in the ring. The one after its last pit is its store.
local function index_of(state: State, seat: number, pit: number): number
	return (seat - 1) * (count_pits(state) + 1) + pit
end

local function store_of(state: State, seat: number): number
	return index_of(state, seat, count_pits(state) + 1)
end

local function cell_name(seat: number, pit: number, pits: number): string
	return `{SIDES[seat]} {if pit > pits then "store" else pit}`
end

local function scores(state: State): { number }
	return { state.seeds[store_of(state, 1)], state.seeds[store_of(state, 2)] }
end

local function count_in_pits(state: State, seat: number): number
	local count = 0
	for pit = 1, count_pits(state) do
		count += state.seeds[index_of(state, seat, pit)]
	end
	return count
end

function game.board(options: Options): Board
	local pits: number = options.pits
	local places: { Place } = {
		{ name = cell_name(1, pits + 1, pits), x = pits + 1, y = 2, ground = "store" },
		{ name = cell_name(2, pits + 1, pits), x = 0, y = 2, ground = "store" },
	}
	for pit = 1, pits do
		table.insert(places, { name = cell_name(1, pit, pits), x = pit, y = 3, ground = "pit" })
		table.insert(places, { name = tostring(pit), x = pit, y = 4, ground = "label" })
		table.insert(places, { name = cell_name(2, pit, pits), x = pits + 1 - pit, y = 1, ground = "pit" })
		table.insert(places, { name = tostring(pit), x = pits + 1 - pit, y = 0, ground = "label" })
	end
	return {
		grid = grids.places(places),
		pieces = { seed = { colour = "white" } },
		sides = { { role = SIDES[1] }, { role = SIDES[2], opposite = true } },
	}
end

function game.start(options: Options): State
	local side = lists.join(lists.fill(options.pits, options.seeds :: number), { 0 })
	return { turn = 1, seeds = lists.join(side, side) }
end

function game.moves(state: State, seat: number)
	local moves = {}
	for pit = 1, count_pits(state) do
		if state.seeds[index_of(state, seat, pit)] > 0 then
			table.insert(moves, { move = pit, picks = cell_name(seat, pit, count_pits(state)) })
		end
	end
	return moves
end

function game.refuse(state: State, move: string, seat: number): string?
	local pit = tonumber(string.match(move, `^{SIDES[seat]} (%d)$`) or move)
	if pit and table.find(lists.range(1, count_pits(state)), pit) then
		return `pit {pit} is empty`
	end
	return `sow from one of your own pits, 1 to {count_pits(state)}`
end

-- Returns where the last seed falls.
local function sow(state: State, index: number, seat: number): number
	local seeds = state.seeds
	local in_hand = seeds[index]
	seeds[index] = 0
	while in_hand > 0 do
		index = index % #seeds + 1
		if index ~= store_of(state, 3 - seat) then
			seeds[index] += 1
			in_hand -= 1
		end
	end
	return index
end

local function move_to_store(state: State, index: number, seat: number)
	state.seeds[store_of(state, seat)] += state.seeds[index]
	state.seeds[index] = 0
end

local function finish(state: State): Result
	for seat = 1, 2 do
		for pit = 1, count_pits(state) do
			move_to_store(state, index_of(state, seat, pit), seat)
		end
	end
	state.news = nil
	local south, north = table.unpack(scores(state))
	return result.highest(scores(state), `the stores hold {math.max(south, north)} and {math.min(south, north)}`)
end

function game.play(state: State, move: string, seat: number): Result?
	local seeds = state.seeds
	local last = sow(state, index_of(state, seat, words(move)[1]), seat)
	local opposite = #seeds - last
	local is_in_own_pit = last >= index_of(state, seat, 1) and last < store_of(state, seat)
	state.turn = 3 - seat
	state.news = nil
	if last == store_of(state, seat) then
		state.turn = seat
		state.news = `Player {seat} ended in the store, and so got another move.`
	elseif is_in_own_pit and seeds[last] == 1 and seeds[opposite] > 0 then
		state.news = `Player {seat} captured {seeds[opposite] + 1} seeds.`
		move_to_store(state, last, seat)
		move_to_store(state, opposite, seat)
	end
	return if count_in_pits(state, 1) == 0 or count_in_pits(state, 2) == 0 then finish(state) else nil
end

function game.evaluate(state: State, seat: number): number
	local stored = scores(state)
	return (stored[seat] - stored[3 - seat]) / 2
end

function game.draw(state: State): Picture
	local pits = count_pits(state)
	local pieces = {}
	local counts = {}
	for seat = 1, 2 do
		for pit = 1, pits + 1 do
			local cell = cell_name(seat, pit, pits)
			pieces[cell] = "seed"
			counts[cell] = state.seeds[index_of(state, seat, pit)]
		end
	end
	return { pieces = pieces, counts = counts, scores = scores(state), news = state.news }
end

return game
