--!strict
-- What follows from game.secrets: what a viewer sees of a state, hears of a move, and may guess of the rest.

local host = ...

type State = { [string]: any }
-- Where one hidden thing is kept: `holder[key]`, somewhere in a field of the state.
type Slot = { holder: any, key: any, field: string, kind: string }

local HIDDEN = "?"
local FACES = 6

local function add_slots(slots: { Slot }, holder: any, key: any, field: string, kind: string)
	local value = holder[key]
	if type(value) ~= "table" then
		if value ~= nil then
			table.insert(slots, { holder = holder, key = key, field = field, kind = kind })
		end
		return
	end
	for index, entry in value do
		if type(index) ~= "number" or index > #value or type(entry) == "table" then
			error(`state.{field} is secret, so each of its hands or piles must be a plain list of names or numbers`, 0)
		end
	end
	for index = 1, #value do
		table.insert(slots, { holder = value, key = index, field = field, kind = kind })
	end
end

-- All that is hidden from a seat, or with none from a watcher, in an order that does not depend on what it is.
local function hidden_from(game: any, state: State, viewer: number?): { Slot }
	local fields = {}
	for field in game.secrets or {} do
		table.insert(fields, field)
	end
	table.sort(fields)
	local slots = {}
	for _, field in fields do
		local kind = game.secrets[field]
		if state[field] == nil then
			error(`secrets names {field}, but the state has no such field`, 0)
		elseif kind == "pile" then
			add_slots(slots, state, field, field, kind)
		elseif type(state[field]) ~= "table" then
			error(`state.{field} is secret as "{kind}", so it must be a list with an entry for each seat`, 0)
		else
			for seat in state[field] do
				if type(seat) ~= "number" then
					error(`state.{field} is secret as "{kind}", so it must be a list with an entry for each seat`, 0)
				elseif seat ~= viewer then
					add_slots(slots, state[field], seat, field, kind)
				end
			end
		end
	end
	return slots
end

local function cover(slots: { Slot })
	for _, slot in slots do
		slot.holder[slot.key] = HIDDEN
	end
end

function host.hide(game: any, state: State, viewer: number?)
	cover(hidden_from(game, state, viewer))
end

-- Returns a function that gives a whole number from 1 to its argument.
local function generator(seed: number): (number) -> number
	local value = seed % 2147483646 + 1
	return function(most)
		value = value * 48271 % 2147483647
		return value % most + 1
	end
end

local function shuffle(slots: { Slot }, random: (number) -> number)
	local unseen = {}
	for _, slot in slots do
		table.insert(unseen, slot.holder[slot.key])
	end
	-- Their order would tell where they were.
	table.sort(unseen, function(one: any, other: any)
		return if type(one) == type(other) then tostring(one) < tostring(other) else type(one) < type(other)
	end)
	for _, slot in slots do
		slot.holder[slot.key] = table.remove(unseen, random(#unseen))
	end
end

function host.resample(game: any, state: State, viewer: number, seed: number)
	local random = generator(seed)
	local slots = hidden_from(game, state, viewer)
	if game.resample then
		cover(slots)
		game.resample(state, viewer, random)
		return
	end
	local cards: { Slot } = {}
	local counts_by_field: { { Slot } } = {}
	for _, slot in slots do
		local latest = counts_by_field[#counts_by_field]
		if slot.kind == "dice" then
			slot.holder[slot.key] = random(FACES)
		elseif slot.kind ~= "counts" then
			table.insert(cards, slot)
		elseif latest and latest[1].field == slot.field then
			table.insert(latest, slot)
		else
			table.insert(counts_by_field, { slot })
		end
	end
	shuffle(cards, random)
	for _, counts in counts_by_field do
		shuffle(counts, random)
	end
end

-- How many of each thing a hand or a pile holds, by its name.
local function tally(held: any): { [string]: number }
	local counts = {}
	for _, thing in if type(held) == "table" then held else { held } do
		counts[tostring(thing)] = (counts[tostring(thing)] or 0) + 1
	end
	return counts
end

-- For each thing that has come into a hand or a pile, the seat that can see it there, or else 0.
local function arrivals(game: any, before: State, after: State): { [string]: number }
	local owners = {}
	local function compare(old: any, new: any, owner: number)
		local had = tally(old)
		for name, count in tally(new) do
			if count > (had[name] or 0) then
				owners[name] = if owners[name] and owners[name] ~= owner then 0 else owner
			end
		end
	end
	for field, kind in game.secrets or {} do
		if kind == "pile" then
			compare(before[field], after[field], 0)
		else
			for seat, held in after[field] do
				compare(before[field][seat], held, seat)
			end
		end
	end
	return owners
end

-- How often a name occurs in some value: by itself, or also as a word of some text.
local function count_mentions(value: any, name: string, is_in_text: boolean): number
	if type(value) == "string" then
		local is_word = is_in_text and table.find(string.split((string.gsub(value, "%p", " ")), " "), name)
		return if value == name or is_word then 1 else 0
	end
	local count = 0
	for _, entry in if type(value) == "table" then value else {} do
		count += count_mentions(entry, name, is_in_text)
	end
	return count
end

-- A field that is not secret, and in which a name occurs more often in the second state than in the first.
local function open_field_gaining(game: any, first: State, second: State, name: string, is_in_text: boolean): string?
	for field, value in second do
		if not game.secrets[field] and count_mentions(value, name, is_in_text) > count_mentions(first[field], name, is_in_text) then
			return field
		end
	end
	return nil
end

-- A die that is rolled again may show what it did before, so that nothing arrives. Another outcome shows where it went.
local function owner_of_repeat(game: any, before: State, after: State, outcome: string): number?
	local verb, word = string.match(outcome, "^(.-)([^ ]+)$")
	local is_held = false
	for _, slot in hidden_from(game, after, nil) do
		is_held = is_held or tostring(slot.holder[slot.key]) == word
	end
	if not is_held then
		return nil
	end
	local copy = host.helpers.lists.copy
	for _, entry in if type(game.chances) == "table" then game.chances else game.chances(copy(before)) do
		local other = tostring(if type(entry) == "table" then entry[1] or entry.move else entry)
		local other_verb, other_word = string.match(other, "^(.-)([^ ]+)$")
		if other_verb == verb and other_word ~= word then
			local imagined = copy(before)
			game.play_chance(imagined, other)
			return arrivals(game, before, imagined)[other_word :: string]
		end
	end
	return nil
end

-- For each word of a move that names something that went out of sight, the seat that can still see it, or else 0.
local function secret_words(game: any, before: State, after: State, move: string, mover: number?): { [string]: number }
	local owners = arrivals(game, before, after)
	local last_word = string.match(move, "[^ ]+$") :: string
	if not mover and not owners[last_word] then
		owners[last_word] = owner_of_repeat(game, before, after, move) :: number
	end
	local words = {}
	for _, word in string.split(move, " ") do
		-- A number may turn up anywhere by chance, so only a name can be followed from field to field.
		local is_name = owners[word] and not tonumber(word)
		local was_picked_up_openly = is_name and mover and open_field_gaining(game, after, before, word, false)
		words[word] = if was_picked_up_openly then nil else owners[word]
		local leak = is_name and not mover and not game.tell and open_field_gaining(game, before, after, word, true)
		if leak then
			error(`what is dealt here goes out of sight, but everyone could read it in state.{leak}`, 0)
		end
	end
	return words
end

-- What each seat hears of a move, and then a watcher.
function host.tell(game: any, before: State, after: State, move: string, mover: number?, seats: number): { string }
	-- This checks the shape of the secret fields.
	hidden_from(game, after, nil)
	local owners = secret_words(game, before, after, move, mover)
	local tellings = {}
	for listener = 1, seats + 1 do
		local viewer = if listener <= seats then listener else nil
		local usual = string.gsub(move, "[^ ]+", function(word)
			return if owners[word] and owners[word] ~= listener and listener ~= mover then HIDDEN else word
		end)
		tellings[listener] = game.tell and game.tell(before, move, viewer, mover) or usual
	end
	return tellings
end
