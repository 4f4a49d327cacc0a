-- `lines` says who drew each line, and `boxes` who took each box.
type State = {
	turn: number,
	columns: number,
	rows: number,
	lines: { [string]: number },
	boxes: { [string]: number },
	scores: { number },
	news: string?,
}
-- A line with the boxes beside it, and where it is: dots are two units apart.
type Line = { name: string, backwards: string, boxes: { string }, x: number, y: number }

local LARGEST = 9
local TOKENS = {
	{ shape = "disk", colour = "red" },
	{ shape = "diamond", colour = "blue" },
	{ shape = "square", colour = "green" },
	{ shape = "triangle", colour = "purple" },
}

local dots = grids.squares(LARGEST + 1, LARGEST + 1)

-- A box is named after the dot at its lower left corner.
local function box_at(column: number, row: number): string
	return `box {dots.at(column, row)}`
end

-- These are for the largest board. A smaller one is its lower left part.
local LINES: { Line } = {}
local LINES_BY_NAME: { [string]: Line } = {}
local SIDES_OF: { [string]: { string } } = {}
for _, from in dots.cells do
	local column, row = dots.position(from)
	for _, way in { { 1, 0 }, { 0, 1 } } do
		local to = dots.step(from, way)
		if to then
			local boxes = { box_at(column, row) }
			if dots.at(column - way[2], row - way[1]) then
				table.insert(boxes, box_at(column - way[2], row - way[1]))
			end
			local x, y = 2 * column + way[1], 2 * row + way[2]
			local line = { name = `{from}-{to}`, backwards = `{to}-{from}`, boxes = boxes, x = x, y = y }
			table.insert(LINES, line)
			LINES_BY_NAME[line.name] = line
			for _, box in boxes do
				SIDES_OF[box] = lists.join(SIDES_OF[box] or {}, { line.name })
			end
		end
	end
end

local game = {
	name = "Dots and Boxes",
	group = "Pencil and paper",
	summary = "Join the dots. Close a box to take it and move again.",
	rules = [[Take turns to draw a line between two neighbouring dots. Whoever draws the fourth side of a box takes it,
		and must draw another line. When all the lines are drawn, the most boxes win.]],
	notation = "A line is its two dots: a1-b1, or a1-a2.",
	options = {
		{ key = "rows", help = "The rows of boxes", min = 1, max = LARGEST, default = 5 },
		{ key = "columns", help = "The columns of boxes", min = 1, max = LARGEST, default = 5 },
		{ key = "players", min = 2, max = #TOKENS },
	},
}

local function is_on_board(line: Line, columns: number, rows: number): boolean
	return line.x <= 2 * columns + 2 and line.y <= 2 * rows + 2
end

function game.board(options: Options): Board
	local columns: number, rows: number = options.columns, options.rows
	local places: { Place } = {}
	local function add(name: string?, x: number, y: number, ground: string)
		table.insert(places, { name = name, x = x, y = 2 * rows + 2 - y, ground = ground })
	end
	for _, line in LINES do
		if is_on_board(line, columns, rows) then
			add(line.name, line.x, line.y, "edge")
		end
	end
	for row = 1, rows + 1 do
		add(tostring(row), 1, 2 * row, "label")
		for column = 1, columns + 1 do
			add(nil, 2 * column, 2 * row, "dot")
			if row <= rows and column <= columns then
				add(box_at(column, row), 2 * column + 1, 2 * row + 1, "area")
			end
		end
	end
	for column = 1, columns + 1 do
		add(string.sub("abcdefghij", column, column), 2 * column, 1, "label")
	end
	return { grid = grids.places(places), pieces = TOKENS, sides = lists.range(1, #TOKENS) }
end

function game.start(options: Options): State
	local scores = lists.fill(options.players, 0)
	return { turn = 1, columns = options.columns, rows = options.rows, lines = {}, boxes = {}, scores = scores }
end

function game.moves(state: State)
	local moves = {}
	for _, line in LINES do
		if is_on_board(line, state.columns, state.rows) and not state.lines[line.name] then
			table.insert(moves, { move = line.name, aliases = line.backwards })
		end
	end
	return moves
end

function game.refuse(state: State, move: string): string?
	local from, to = string.match(string.lower(move), "^(%a%d+)[%- ]?(%a%d+)$")
	if state.lines[`{from}-{to}`] or state.lines[`{to}-{from}`] then
		return "that line is drawn already"
	end
	return "a line joins two dots that are side by side, or one above the other"
end

local function count_sides(state: State, box: string): number
	local count = 0
	for _, side in SIDES_OF[box] do
		count += if state.lines[side] then 1 else 0
	end
	return count
end

function game.play(state: State, move: string, seat: number): Result?
	state.lines[move] = seat
	state.turn = seat % #state.scores + 1
	state.news = nil
	for _, box in LINES_BY_NAME[move].boxes do
		if count_sides(state, box) == 4 then
			state.boxes[box] = seat
			state.scores[seat] += 1
			state.turn = seat
			state.news = `Player {seat} closed a box, and so got another move.`
		end
	end
	if lists.sum(state.scores) < state.columns * state.rows then
		return nil
	end
	state.news = nil
	return result.highest(state.scores, `the most boxes are {math.max(table.unpack(state.scores))}`)
end

-- A box with three sides is as good as taken by whoever is to move.
function game.evaluate(state: State, seat: number): number
	local lead = 2 * state.scores[seat] - lists.sum(state.scores)
	for row = 1, state.rows do
		for column = 1, state.columns do
			if count_sides(state, box_at(column, row)) == 3 then
				lead += if state.turn == seat then 0.9 else -0.9
			end
		end
	end
	return lead
end

function game.draw(state: State): Picture
	return { pieces = lists.merge(state.lines, state.boxes), scores = state.scores, news = state.news }
end

return game
