--!strict
-- Boards of squares, hexagons and free places. Scripts in stored rooms use these, so what they do cannot change.

local host = ...
local helpers = host.helpers

type Place = { name: string?, x: number, y: number, ground: string? }
type Pieces = { [string]: any }
type Direction = { number }

local LARGEST = 26
-- How many grids are kept, so that asking for one again costs nothing.
local KEPT = 8

-- Each direction comes just before its opposite.
local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
local SIDES_AND_CORNERS = helpers.lists.join(SIDES, { { 1, 1 }, { -1, -1 }, { 1, -1 }, { -1, 1 } })
local HEXAGON_SIDES = helpers.lists.join(SIDES, { { 1, -1 }, { -1, 1 } })

local function letter(column: number): string
	return string.char(string.byte("a") + column - 1)
end

local function freeze(value: any): any
	if type(value) == "table" and not table.isfrozen(value) then
		table.freeze(value)
		for _, entry in value do
			freeze(entry)
		end
	end
	return value
end

local function of_cell<T>(values: { [string]: T }, cell: string): T
	local value = values[cell]
	if value == nil then
		local advice = if type(cell) == "table" then "; call a grid's functions with a dot, not a colon" else ""
		error(`the grid has no cell called {if advice == "" then helpers.inspect(cell) else "that"}{advice}`, 0)
	end
	return value
end

-- Adds what any grid can do, given which cells touch.
local function add_basics(grid: any, neighbours: { [string]: { string } })
	freeze(neighbours)

	function grid.neighbours(cell: string): { string }
		return of_cell(neighbours, cell)
	end

	function grid.has(cell: string): boolean
		return neighbours[cell] ~= nil
	end

	function grid.empty(pieces: Pieces): { string }
		local empty = {}
		for _, cell in grid.cells do
			if not pieces[cell] then
				table.insert(empty, cell)
			end
		end
		return empty
	end

	function grid.group(pieces: Pieces, cell: string): { string }
		local group = { cell }
		local is_found = { [cell] = true }
		for _, member in ipairs(group) do
			for _, neighbour in of_cell(neighbours, member) do
				if not is_found[neighbour] and pieces[neighbour] == pieces[cell] then
					is_found[neighbour] = true
					table.insert(group, neighbour)
				end
			end
		end
		return group
	end
end

-- A grid whose cells have a column and a row. Lines run in all the `directions`, and cells touch in the first `sides`.
local function lattice(columns: number, rows: number, directions: { Direction }, sides: number, has: (number, number) -> boolean)
	local grid: any = { columns = columns, rows = rows, cells = {}, links = {}, directions = directions }
	local names: { { [number]: string } } = {}
	local positions: { [string]: { number } } = {}
	for row = 1, rows do
		names[row] = {}
		for column = 1, columns do
			if has(column, row) then
				local cell = letter(column) .. row
				names[row][column] = cell
				positions[cell] = { column, row }
				table.insert(grid.cells, cell)
			end
		end
	end

	function grid.at(column: number, row: number): string?
		return names[row] and names[row][column]
	end

	function grid.position(cell: string): (number, number)
		local position = of_cell(positions, cell)
		return position[1], position[2]
	end

	function grid.step(cell: string, direction: Direction): string?
		local position = of_cell(positions, cell)
		return grid.at(position[1] + direction[1], position[2] + direction[2])
	end

	-- For each direction, the cell that comes after each.
	local onward: { { [string]: string } } = {}
	for index, direction in directions do
		onward[index] = {}
		for _, cell in grid.cells do
			onward[index][cell] = grid.step(cell, direction)
		end
	end

	local function touching(cell: string, count: number): { string }
		local cells = {}
		for index = 1, count do
			table.insert(cells, onward[index][cell])
		end
		return cells
	end

	function grid.around(cell: string): { string }
		of_cell(positions, cell)
		return touching(cell, #directions)
	end

	function grid.line(pieces: Pieces, cell: string, length: number): { string }?
		of_cell(positions, cell)
		local piece = pieces[cell]
		for index = 1, if piece then #directions else 0, 2 do
			local forward, back = onward[index], onward[index + 1]
			local first = cell
			while pieces[back[first]] == piece do
				first = back[first]
			end
			local line = { first }
			while pieces[forward[line[#line]]] == piece do
				table.insert(line, forward[line[#line]])
			end
			if #line >= length then
				return line
			end
		end
		return nil
	end

	function grid.lines(length: number): { { string } }
		local lines = {}
		for _, first in grid.cells do
			for index = 1, #directions, 2 do
				local line = { first }
				while #line < length and grid.step(line[#line], directions[index]) do
					table.insert(line, grid.step(line[#line], directions[index]))
				end
				if #line == length then
					table.insert(lines, line)
				end
			end
		end
		return lines
	end

	local neighbours = {}
	for _, cell in grid.cells do
		neighbours[cell] = touching(cell, sides)
	end
	add_basics(grid, neighbours)
	return grid
end

local function everywhere(): boolean
	return true
end

local function squares(columns: number, rows: number)
	local grid = lattice(columns, rows, SIDES_AND_CORNERS, #SIDES, everywhere)
	local places: { Place } = {}
	for _, cell in grid.cells do
		local column, row = grid.position(cell)
		table.insert(places, { name = cell, x = column, y = rows - row, ground = "tile" })
	end
	for column = 1, columns do
		table.insert(places, { name = letter(column), x = column, y = rows, ground = "label" })
	end
	for row = 1, rows do
		table.insert(places, { name = tostring(row), x = 0, y = rows - row, ground = "label" })
	end
	grid.shape = "squares"
	grid.places = places
	return grid
end

-- Row 1 is at the top, and each row begins half a hexagon further to the right.
local function honeycomb(columns: number, rows: number, has: (number, number) -> boolean)
	local grid = lattice(columns, rows, HEXAGON_SIDES, #HEXAGON_SIDES, has)
	local places: { Place } = {}
	local function add(name: string, column: number, row: number, ground: string)
		table.insert(places, { name = name, x = 2 * column + row, y = row, ground = ground })
	end
	for _, cell in grid.cells do
		local column, row = grid.position(cell)
		add(cell, column, row, "hexagon")
		if not grid.at(column, row + 1) then
			add(letter(column), column, row + 1, "label")
		end
		if not grid.at(column - 1, row) then
			add(tostring(row), column - 1, row, "label")
		end
	end
	grid.shape = "hexagons"
	grid.places = places
	return grid
end

local function finish(grid: any)
	return freeze(host.strict("the grid", grid))
end

local kept = {}
local count_kept = 0

local function keep(key: string, make: () -> any)
	if not kept[key] then
		if count_kept == KEPT then
			table.clear(kept)
			count_kept = 0
		end
		kept[key] = finish(make())
		count_kept += 1
	end
	return kept[key]
end

local function check_size(size: any, most: number)
	if type(size) ~= "number" or size % 1 ~= 0 or size < 1 or size > most then
		error(`the size of this grid must be a whole number from 1 to {most}, not {helpers.inspect(size)}`, 0)
	end
end

local grids = {}

function grids.squares(columns: number, rows: number)
	check_size(columns, LARGEST)
	check_size(rows, LARGEST)
	return keep(`squares {columns} {rows}`, function()
		return squares(columns, rows)
	end)
end

function grids.hexagons(columns: number, rows: number)
	check_size(columns, LARGEST)
	check_size(rows, LARGEST)
	return keep(`hexagons {columns} {rows}`, function()
		return honeycomb(columns, rows, everywhere)
	end)
end

function grids.hexagon(side: number)
	check_size(side, LARGEST // 2)
	return keep(`hexagon {side}`, function()
		return honeycomb(2 * side - 1, 2 * side - 1, function(column, row)
			return column + row > side and column + row < 3 * side
		end)
	end)
end

local DECORATIONS: { [string]: boolean } = { label = true, dot = true }

function grids.places(places: { Place }, links: { { string } }?)
	local grid: any = { shape = "places", places = helpers.lists.copy(places), links = helpers.lists.copy(links or {}), cells = {} }
	local neighbours: { [string]: { string } } = {}
	for _, place in places do
		if place.name and not DECORATIONS[place.ground or "spot"] then
			table.insert(grid.cells, place.name)
			neighbours[place.name] = {}
		end
	end
	for _, link in grid.links do
		table.insert(of_cell(neighbours, link[1]), link[2])
		table.insert(of_cell(neighbours, link[2]), link[1])
	end
	add_basics(grid, neighbours)
	return finish(grid)
end

helpers.grids = grids
