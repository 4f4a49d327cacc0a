--!strict
-- What a script may use, and the checks that it keeps nothing from one call to the next.

local host = ...

local NO_CHANCE = "a script has no randomness of its own; list what can happen in game.chances"
local NO_OUTSIDE = "a script cannot reach files, other scripts or the clock"
local NO_CATCHING = "a script cannot catch errors or run coroutines"
local NO_METATABLES = "a script has only plain tables"

local WITHHELD: { [string]: string } = {
	random = NO_CHANCE,
	randomseed = NO_CHANCE,
	os = NO_OUTSIDE,
	io = NO_OUTSIDE,
	require = NO_OUTSIDE,
	dofile = NO_OUTSIDE,
	loadfile = NO_OUTSIDE,
	load = NO_OUTSIDE,
	loadstring = NO_OUTSIDE,
	pcall = NO_CATCHING,
	xpcall = NO_CATCHING,
	coroutine = NO_CATCHING,
	setmetatable = NO_METATABLES,
	getmetatable = NO_METATABLES,
	print = "a script has nowhere to print; show a value with error(inspect(value)), or as the caption of draw",
}

local function withheld(name: any): string?
	return WITHHELD[name] and `{name} is not available: {WITHHELD[name]}`
end

-- Makes asking for something that a table lacks an error, which names what it has.
function host.strict(title: string, members: any): any
	local function missing(_, name: any)
		local names = {}
		for known in members do
			table.insert(names, known)
		end
		table.sort(names)
		error(withheld(name) or `{title} has no {name}; it has {table.concat(names, ", ")}`, 0)
	end
	return setmetatable(members, { __index = missing })
end

-- A plain search is one step, however long it takes.
local MOST_COMPARISONS = 1e8
local find = string.find

for _, name in { "find", "split" } do
	local search = (string :: any)[name];
	(string :: any)[name] = function(text: any, wanted: any, ...)
		if type(text) == "string" and type(wanted) == "string" and #text * #wanted > MOST_COMPARISONS then
			error("these texts are too long to search", 0)
		end
		return search(text, wanted, ...)
	end
end

-- Text in backticks is made by this too. It would show a table as its address, which differs from run to run.
local format = string.format;
(string :: any).format = function(...): string
	local text = format(...)
	if #text > 20 and (find(text, "table: 0x", 1, true) or find(text, "function: 0x", 1, true)) then
		error("a table or a function cannot be put into text; use inspect or table.concat", 0)
	end
	return text
end

local arithmetic: any = table.clone(math)
arithmetic.random = nil
arithmetic.randomseed = nil

local globals: any = {
	assert = assert,
	error = error,
	ipairs = ipairs,
	next = next,
	pairs = pairs,
	select = select,
	tonumber = tonumber,
	type = type,
	typeof = typeof,
	unpack = unpack,
	-- A table's usual text is its address, which differs from run to run.
	tostring = function(value: any): string
		return if type(value) == "table" or type(value) == "function" then type(value) else tostring(value)
	end,
}
local libraries = { math = arithmetic, string = table.clone(string), table = table.clone(table), bit32 = table.clone(bit32), utf8 = table.clone(utf8) }
for name, helper in host.helpers.lists.merge(libraries, host.helpers) do
	globals[name] = if type(helper) == "table" then table.freeze(host.strict(name, helper)) else helper
end

host.globals = table.freeze(setmetatable(globals, {
	__index = function(_, name: string)
		error(withheld(name) or `there is nothing called {name} here; check its spelling, and that it is declared above with local`, 0)
	end,
	__newindex = function(_, name: string)
		error(`{name} would be a global variable; write local before it, or keep it in the state`, 0)
	end,
}))

local upvalue = host.upvalue

-- Freezes every table that a game can reach, and returns a check that no variable outside its functions has changed.
function host.seal(game: any): () -> ()
	local captured = {}
	local names = {}
	local is_visited = {}
	local function visit(value: any)
		if type(value) ~= "table" and type(value) ~= "function" or is_visited[value] then
			return
		end
		is_visited[value] = true
		if type(value) == "table" then
			if not table.isfrozen(value) then
				table.freeze(value)
			end
			for key, entry in value do
				visit(key)
				visit(entry)
			end
		elseif debug.info(value, "s") == "[C]" and type((upvalue(value, 1))) == "string" then
			error("what string.gmatch returns keeps its place from call to call, so it cannot be kept outside a function", 0)
		elseif debug.info(value, "s") == "script" then
			local index = 1
			while select("#", upvalue(value, index)) > 0 do
				local held, name = upvalue(value, index)
				-- Many functions share one table or function under one name, and it need be checked only once.
				if names[held] ~= name then
					table.insert(captured, { holder = value, index = index, name = name, held = held })
				end
				if type(held) == "table" or type(held) == "function" then
					names[held] = name
				end
				visit(held)
				index += 1
			end
		end
	end
	visit(game)

	return function()
		for _, variable in captured do
			if upvalue(variable.holder, variable.index) ~= variable.held then
				error(`this changes {variable.name}, which undo and saves know nothing of; keep it in the state`, 0)
			end
		end
	end
end
