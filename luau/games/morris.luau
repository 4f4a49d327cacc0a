type Men = { [string]: string }
type State = { turn: number, men: Men, in_hand: { number }, quiet_moves: number, news: string? }

local COLOURS = { "white", "black" }
local MEN = 9
local FLYING = 3
local MOST_QUIET_MOVES = 100

local MILLS: { { string } } = {
	{ "a1", "d1", "g1" }, { "b2", "d2", "f2" }, { "c3", "d3", "e3" }, { "a4", "b4", "c4" },
	{ "e4", "f4", "g4" }, { "c5", "d5", "e5" }, { "b6", "d6", "f6" }, { "a7", "d7", "g7" },
	{ "a1", "a4", "a7" }, { "b2", "b4", "b6" }, { "c3", "c4", "c5" }, { "d1", "d2", "d3" },
	{ "d5", "d6", "d7" }, { "e3", "e4", "e5" }, { "f2", "f4", "f6" }, { "g1", "g4", "g7" },
}

-- The mills are the lines of the board, so the rest follows from them.
local mills_through: { [string]: { { string } } } = {}
local places: { Place } = {}
local links = {}
for _, mill in MILLS do
	table.insert(links, { mill[1], mill[2] })
	table.insert(links, { mill[2], mill[3] })
	for _, point in mill do
		if not mills_through[point] then
			mills_through[point] = {}
			local column, row = grids.squares(7, 7).position(point)
			table.insert(places, { name = point, x = column, y = 7 - row } :: Place)
		end
		table.insert(mills_through[point], mill)
	end
end
for index = 1, 7 do
	table.insert(places, { name = string.sub("abcdefg", index, index), x = index, y = 7, ground = "label" })
	table.insert(places, { name = tostring(index), x = 0, y = 7 - index, ground = "label" })
end
local grid = grids.places(places, links)

local game = {
	name = "Nine Men's Morris",
	group = "Board games",
	summary = "Line up three men to take one of the other side's.",
	rules = {
		[[Take turns to place your nine men, and then to slide one along a line to the next point. With only three men
		left, you may fly to any empty point.]],
		[[Three of your men on one line are a mill. Whenever you close one, take one of the other side's men, but none
		from a mill while there is another. You lose with two men, or with no move. After 50 moves each with no man
		placed or taken, it is a draw.]],
	},
	notation = "Place with d2, and slide with d2-d3. Add the man that a mill takes: d2xa1, or d2-d3xa1.",
	board = {
		grid = grid,
		pieces = { white = { colour = "white" }, black = { colour = "black" } },
		sides = { { piece = "white", role = "White" }, { piece = "black", role = "Black" } },
	},
}

-- Whether a man on `point` would stand in a mill, once the one on `vacated` has gone.
local function is_in_mill(men: Men, point: string, colour: string, vacated: string?): boolean
	for _, mill in mills_through[point] do
		local others = 0
		for _, other in mill do
			if other ~= point and other ~= vacated and men[other] == colour then
				others += 1
			end
		end
		if others == 2 then
			return true
		end
	end
	return false
end

local function points_of(men: Men, colour: string): { string }
	return lists.filter(grid.cells, function(point)
		return men[point] == colour
	end)
end

local function takeable(men: Men, colour: string): { string }
	local all = points_of(men, colour)
	local loose = lists.filter(all, function(point)
		return not is_in_mill(men, point, colour)
	end)
	return if #loose > 0 then loose else all
end

local function count_men(state: State, seat: number): number
	return lists.count(state.men, COLOURS[seat]) + state.in_hand[seat]
end

-- The point that a move leaves, if any, the one that it goes to, and the man that it takes, if any.
local function read(move: string): (string?, string?, string?)
	local route, taken = table.unpack(string.split(string.lower(move), "x"))
	local points = string.split(route, "-")
	return if #points > 1 then points[1] else nil, points[math.min(#points, 2)], taken
end

function game.start(): State
	return { turn = 1, men = {}, in_hand = { MEN, MEN }, quiet_moves = 0 }
end

function game.moves(state: State, seat: number): { string }
	local men = state.men
	local moves = {}
	local function add(from: string?, to: string)
		local route = if from then `{from}-{to}` else to
		local victims = if is_in_mill(men, to, COLOURS[seat], from) then takeable(men, COLOURS[3 - seat]) else {}
		for _, victim in victims do
			table.insert(moves, `{route}x{victim}`)
		end
		if #victims == 0 then
			table.insert(moves, route)
		end
	end

	if state.in_hand[seat] > 0 then
		for _, to in grid.empty(men) do
			add(nil, to)
		end
		return moves
	end
	local own = points_of(men, COLOURS[seat])
	for _, from in own do
		for _, to in if #own == FLYING then grid.cells else grid.neighbours(from) do
			if not men[to] then
				add(from, to)
			end
		end
	end
	return moves
end

local function refuse_route(state: State, seat: number, from: string?, to: string): string?
	if state.in_hand[seat] == 0 and not from then
		return "all your men are placed, so move one of them"
	elseif from and state.men[from] ~= COLOURS[seat] then
		return `you have no man on {from}`
	elseif state.men[to] then
		return `{to} is taken`
	elseif from and count_men(state, seat) > FLYING and not table.find(grid.neighbours(from), to) then
		return `no line leads straight from {from} to {to}`
	end
	return nil
end

function game.refuse(state: State, move: string, seat: number): string?
	-- What was pointed at comes with dashes between, also before the man to take.
	local pointed = if state.in_hand[seat] > 0 then "^(%w%w)%-" else "^(%w%w%-%w%w)%-"
	local from, to, taken = read((string.gsub(move, pointed, "%1x")))
	if not to or not grid.has(to) or (from and not grid.has(from)) then
		return "a move names points of the board, as in d2, d2-d3 or d2xa1"
	end
	if state.in_hand[seat] > 0 and state.men[to] == COLOURS[seat] then
		return `{to} is taken, and no man moves until all are placed`
	end
	local fault = refuse_route(state, seat, from, to)
	if fault then
		return fault
	elseif not is_in_mill(state.men, to, COLOURS[seat], from) then
		return "that closes no mill, so it takes no man"
	elseif not taken or state.men[taken] ~= COLOURS[3 - seat] then
		return `that closes a mill, so also take a {COLOURS[3 - seat]} man`
	end
	return `the man on {taken} stands in a mill, and there are others to take`
end

local function can_move(state: State, seat: number): boolean
	if state.in_hand[seat] > 0 or count_men(state, seat) == FLYING then
		return true
	end
	for _, link in links do
		local one, other = state.men[link[1]], state.men[link[2]]
		if (one or other) == COLOURS[seat] and not (one and other) then
			return true
		end
	end
	return false
end

function game.play(state: State, move: string, seat: number): Result?
	local from, to, taken = read(move)
	local other = 3 - seat
	state.turn = other
	state.quiet_moves = if from and not taken then state.quiet_moves + 1 else 0
	state.news = taken and `Player {seat} closed a mill, and took {taken}.`
	state.men[to :: string] = COLOURS[seat]
	if from then
		state.men[from] = nil
	else
		state.in_hand[seat] -= 1
	end
	if taken then
		state.men[taken] = nil
	end

	if count_men(state, other) < FLYING then
		return result.win(seat, `{COLOURS[other]} has only two men`)
	elseif not can_move(state, other) then
		return result.win(seat, `{COLOURS[other]} cannot move`)
	end
	return if state.quiet_moves == MOST_QUIET_MOVES then result.draw("50 moves each took no man") else nil
end

-- Men count most, then two on a line whose third point is free, and then freedom to move.
function game.evaluate(state: State, seat: number): number
	local worth: { [string]: number } = { [COLOURS[seat]] = 1, [COLOURS[3 - seat]] = -1 }
	local lead = 8 * (count_men(state, seat) - count_men(state, 3 - seat))
	for _, mill in MILLS do
		local first = worth[state.men[mill[1]] or ""] or 0
		local middle = worth[state.men[mill[2]] or ""] or 0
		local last = worth[state.men[mill[3]] or ""] or 0
		local sum = first + middle + last
		if math.abs(sum) == 2 then
			lead += sum
		end
		lead += 0.2 * (if middle == 0 then sum else middle * (2 - math.abs(first) - math.abs(last)))
	end
	return lead
end

function game.draw(state: State): Picture
	local facts = lists.map(state.in_hand, function(left: number, seat: number)
		local count = count_men(state, seat)
		return if left > 0 then `{left} to place` elseif count == FLYING then "3 men, flying" else `{count} men`
	end)
	return { pieces = state.men, facts = facts, news = state.news }
end

return game
