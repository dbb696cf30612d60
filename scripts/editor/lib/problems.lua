-- The problems panel: validates the world, and jumps to a problem when it is clicked.

local backend = require "backend"
local camera = require "camera"
local catalogue = require "catalogue"
local document = require "document"
local editor_state = require "editor_state"
local game_conventions = require "game_conventions"
local gui = require "gui.core"
local icons = require "icons"
local immutable = require "immutable"
local paint = require "paint"
local pieces = require "pieces"
local popup = require "gui.popup"
local spelling = require "spelling"
local storage = require "storage"
local widgets = require "gui.widgets"

local problems = {}

local colors = gui.colors
local ROW, PADDING = 22, 6

---@class Problem
---@field text string
---@field number? integer of its entity
---@field lacking? string an assemblage, which a click makes the brush
---@field x? number
---@field y? number

---@type Problem[]
problems.list = {}

local found_at, scroll = nil, {}

---@param text string
---@param number? integer
---@param at? { x: number, y: number }
local function add(text, number, at)
  local entry = number and document.entities[number]
  at = at or entry or {}
  text = entry and ("%s: %s"):format(entry.assemblage or "An entity", text) or text
  table.insert(problems.list, { text = text, number = number, x = at.x, y = at.y })
end

---Reports a definition from a pack that the editor has loaded, but the world's own pack does not.
---@param listed? CatalogueEntry
---@param reported table<string, boolean>
---@return string?
local function dependency_problem(listed, reported)
  local owner = storage.home and storage.home.name or (catalogue.game() or {}).pack
  local reach = storage.path and catalogue.reach[owner or ""]
  if listed and reach and not reach[listed.pack] and not reported[listed.pack] then
    reported[listed.pack] = true
    return ('it is from the pack "%s", which "%s" does not load'):format(listed.pack, owner)
  end
end

---@param entry table
---@param known table<string|false, boolean>
---@return string?
local function broken_link(entry, known)
  for name, fields in pairs(entry) do
    for _, schema in
      ipairs(type(fields) == "table" and (catalogue.components[name] or {}).fields or {})
    do
      if schema.type == "entity" and fields[schema.name] and not known[fields[schema.name]] then
        return ("%s.%s holds an entity that is gone"):format(name, schema.name)
      end
    end
  end
end

---@param listed? CatalogueEntry
---@return boolean
local function is_player_assemblage(listed)
  return listed ~= nil and listed.values[catalogue.player_component] ~= nil
end

---@param entry Entry
---@return boolean
local function is_player(entry)
  local own = entry[catalogue.player_component]
  return own and true
    or own == nil and is_player_assemblage(catalogue.named.assemblage[entry.assemblage or ""])
end

---@param entry Entry
---@param box EntityBox
---@param known table<string|false, boolean>
---@param reported table<string, boolean>
---@return string?
local function entity_problem(entry, box, known, reported)
  local bounds = document.bounds
  local outside = box.x + box.w <= bounds.x
    or box.x >= bounds.x + bounds.w
    or box.y + box.h <= bounds.y
    or box.y >= bounds.y + bounds.h
  return box.problem
    or broken_link(entry, known)
    or outside and bounds.w > 0 and "it is outside the map"
    or dependency_problem(catalogue.named.assemblage[entry.assemblage or ""], reported)
end

---Everything outside an entity that its problems depend on, except the entities it refers to.
local context = {}

---Lists the entities that have a problem or a name, or are players. The rest are skipped until they
---or the context change.
---@return integer[] in order
local function entities_to_check()
  local bounds, path, home = document.bounds, storage.path, storage.home
  if context.bounds ~= bounds or context.path ~= path or context.home ~= home then
    context = { bounds = bounds, path = path, home = home }
  end
  local numbers = {}
  for number, box in pairs(document.boxes) do
    if box.valid_in ~= context then
      local entry = document.entities[number]
      local notable = entry.known_as or is_player(entry) or entity_problem(entry, box, {}, {})
      numbers[#numbers + 1], box.valid_in =
        notable and number or nil, not notable and context or nil
    end
  end
  table.sort(numbers)
  return numbers
end

---@param reported table<string, boolean>
local function check_entities(reported)
  local numbers, known = entities_to_check(), {}
  local has_player = game_conventions.supplies_player or pieces.role() ~= nil
  for _, number in ipairs(numbers) do
    known[document.entities[number].known_as or false] = true
  end
  for _, number in ipairs(numbers) do
    local entry = document.entities[number]
    local problem = entity_problem(entry, document.boxes[number], known, reported)
    has_player = has_player or is_player(entry)
    if problem then
      add(problem, number)
    end
  end
  for _, number in ipairs(backend("stuck")) do
    add("it is inside a wall", number)
  end
  for _, listed in ipairs(not has_player and catalogue.lists.assemblage or {}) do
    if is_player_assemblage(listed) then
      local text = ("Nothing to steer: click here to place a %s."):format(listed.name)
      table.insert(problems.list, 1, { text = text, lacking = listed.name })
      break
    end
  end
  local in_settings = backend("check_settings", document.settings)
    or broken_link(document.settings.root or {}, known)
  if in_settings then
    add(in_settings)
  end
end

local function check_piece()
  local count = #problems.list
  for _, doorway in ipairs(pieces.doorways()) do
    if doorway.problem then
      add(doorway.problem, doorway.number)
    end
  end
  local role = #problems.list == count and pieces.role()
  local problem = role and pieces.problem()
    or role and not role.is_start and not pieces.doorways()[1] and "it needs a doorway to join by"
  if problem then
    add("As a piece of a structure, " .. problem)
  end
end

---Reports a removed root component that the game defines, as the game's scripts rely on it.
---@return string?
function problems.missing_root_component()
  local game = catalogue.game()
  for name, given in immutable.sorted_pairs(document.settings.root or {}) do
    if given == false and game and (game.values or {})[name] then
      return ('The game needs "%s" on the root. Put it back, under World.'):format(name)
    end
  end
end

---Rebuilds the list if anything has changed. Call only between strokes.
function problems.update()
  local stamp = document.changes .. (storage.pack_problem or "") .. (storage.path or "")
  if stamp == found_at then
    return
  end
  local reported = {}
  found_at, problems.list = stamp, { storage.pack_problem and { text = storage.pack_problem } }
  local game = document.settings.game
  if game and not catalogue.reach[game] then
    add(('Its game, "%s", is not loaded. Give its folder with --game.'):format(game))
  end
  check_entities(reported)
  check_piece()
  local missing = problems.missing_root_component()
  if missing then
    add(missing)
  end
  for symbol, at in immutable.sorted_pairs(backend("first_uses")) do
    for kind, name in immutable.sorted_pairs(document.contents[symbol]) do
      local listed = catalogue.named[kind][name]
      local problem = not listed and spelling.explain_unknown(kind, name)
        or dependency_problem(listed, reported)
      if problem then
        add(("%s: %s"):format(name, problem), nil, at)
      end
    end
  end
end

---@param problem Problem
local function go_to(problem)
  if problem.lacking then
    editor_state.tool = "brush"
    return editor_state.set_brush({
      entry = { assemblage = problem.lacking, x = 0, y = 0 },
    })
  end
  editor_state.deselect()
  editor_state.selected[1], editor_state.subject = problem.number, "world"
  if problem.x and problem.y then
    camera.tile = math.max(camera.tile, 16)
    camera.look_at(problem.x + 0.5, problem.y + 0.5)
    editor_state.tool = "select"
    editor_state.region = not problem.number and { x = problem.x, y = problem.y, w = 1, h = 1 }
      or nil
  end
end

---@return number
function problems.height()
  return editor_state.shows_problems
      and math.max(1, math.min(#problems.list, 5)) * ROW + 2 * PADDING
    or 0
end

---@param rect { x: number, y: number, w: number, h: number }
function problems.frame(rect)
  local x = rect.x + PADDING
  paint.rect(rect.x, rect.y, rect.w, rect.h, colors.back)
  if not problems.list[1] then
    gui.label(x + 4, rect.y + PADDING + 3, "Nothing is wrong.", colors.good)
  end
  widgets.scroll(
    scroll,
    x,
    rect.y + PADDING,
    rect.w - 2 * PADDING,
    rect.h - 2 * PADDING,
    function(top, w)
      local first = math.floor(math.max((rect.y - top) // ROW, 0)) + 1
      for i = first, math.min(#problems.list, first + 6) do
        local problem, y = problems.list[i], top + (i - 1) * ROW
        if gui.hovered(x, y, w, ROW) then
          gui.box(x, y, w, ROW, colors.raised)
        end
        icons.draw("warning", x + 4, y + 4, colors.accent)
        local place = problem.x and ("%g, %g"):format(problem.x, problem.y) or ""
        gui.label(
          x + 24,
          y + 3,
          problem.text,
          colors.text,
          gui.label_right(x + w - 4, y + 3, place, colors.dim) - x - 32
        )
        popup.tip(x, y, w, ROW, problem.text)
        if gui.clicked(x, y, w, ROW) then
          go_to(problem)
        end
      end
      return top + #problems.list * ROW
    end
  )
end

return problems
