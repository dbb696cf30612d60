-- The editor's dialogs: new, open, save, resize and crash recovery.

local camera = require "camera"
local catalogue = require "catalogue"
local discover = require "packs.discover"
local document = require "document"
local editor_state = require "editor_state"
local file_dialog = require "file_dialog"
local files = require "files"
local gui = require "gui.core"
local inputs = require "inputs"
local modal = require "modal"
local popup = require "gui.popup"
local recovery = require "recovery"
local storage = require "storage"
local text_field = require "gui.text_field"
local widgets = require "gui.widgets"

local dialogs = {}

local CANCEL = { label = "Cancel" }
local LINE = 30

dialogs.NEW_WIDTH, dialogs.NEW_HEIGHT = 64, 24

---Call when another world has been opened.
function dialogs.reset_view()
  editor_state.deselect()
  editor_state.reset_layers()
  editor_state.subject, editor_state.draft = "world", nil
  editor_state.shows_problems = editor_state.shows_problems or storage.pack_problem ~= nil
  local entry = editor_state.brush.entry
  for kind, name in pairs(entry and { assemblage = entry.assemblage } or editor_state.brush) do
    if not catalogue.named[kind][name] then
      editor_state.brush = {}
    end
  end
  camera.fit(16)
end

---@return { name: string, folder: string }[]
local function places()
  local own = storage.destination()
  local list = { { name = own.name, folder = own.parts.worlds.path } }
  for _, name in ipairs(catalogue.bundled_games()) do
    local folder = assert(discover.bundled(catalogue.run.data, name)).parts.worlds.path
    list[#list + 1] = name ~= own.name and { name = name, folder = folder } or nil
  end
  local user = catalogue.run.user
  for _, found in ipairs(user and discover.all_in_folder(user .. "mods") or {}) do
    local pack = found.pack
    if pack and pack.name ~= own.name and files.mode(pack.parts.worlds.path) then
      list[#list + 1] = { name = pack.name, folder = pack.parts.worlds.path }
    end
  end
  list[#list + 1] = { name = "This folder", folder = "." }
  return list
end

---@param path string
---@param after? function
local function save_to(path, after)
  local function write()
    local backup = storage.save(path)
    recovery.clear()
    local home = storage.home
    local mod = home
      and not home.bundled
      and home.name ~= (catalogue.game() or {}).pack
      and home.name
    editor_state.set_status(
      backup and "Saved. The old file is beside it, as " .. select(2, files.split(backup))
        or mod and ("Saved in the mod %s. The game has it while that mod is on."):format(mod)
        or "Saved " .. path
    )
    if backup and after then
      -- Quitting, or opening another world, would take the status line away before it was read.
      return modal.open({
        title = "Saved",
        text = "The old file is kept as " .. backup,
        buttons = { { label = "OK", run = after } },
      })
    end
    return after and after()
  end
  if not storage.would_overwrite(path) then
    return write()
  end
  local why = path == storage.path and " has been changed by something else."
    or " is there already."
  modal.open({
    title = "Replace it?",
    text = path .. why,
    buttons = { { label = "Replace", run = write }, CANCEL },
  })
end

---@param after? function
function dialogs.save_as(after)
  local start = storage.default_save_path() or storage.destination().parts.worlds.path .. "/"
  file_dialog.choose("Save", start:find("/") and start or "./" .. start, places(), function(path)
    save_to(path, after)
  end)
end

---@param after? function
function dialogs.save(after)
  text_field.finish()
  local path = storage.default_save_path()
  if path then
    save_to(path, after)
  else
    dialogs.save_as(after)
  end
end

---@param proceed function
function dialogs.confirm_discard(proceed)
  text_field.finish()
  if not document.has_changed() then
    return proceed()
  end
  local save = { label = "Save" }
  function save.run()
    dialogs.save(proceed)
  end
  local text = "They will be lost if you don't."
  modal.open({
    title = "Save your changes?",
    text = text,
    buttons = { save, { label = "Don't save", run = proceed }, CANCEL },
  })
end

function dialogs.open()
  dialogs.confirm_discard(function()
    local list = places()
    local usual = files.mode(list[1].folder) and list[1] or list[2]
    local folder = storage.path and storage.path:find("/") and files.split(storage.path)
      or usual.folder
    file_dialog.choose("Open", folder .. "/", list, function(path)
      storage.open(path)
      dialogs.reset_view()
    end)
  end)
end

---@class SizeForm
---@field w string
---@field h string

---@param form SizeForm
---@return integer? w
---@return integer? h
local function size_of(form)
  local w, h = math.tointeger(tonumber(form.w) or 0), math.tointeger(tonumber(form.h) or 0)
  if w and h and w > 0 and h > 0 then
    return w, h
  end
end

---@param form SizeForm
---@param x number
---@param y number
local function size_fields(form, x, y)
  for i, key in ipairs({ "w", "h" }) do
    gui.label(x, y + (i - 1) * LINE + 3, i == 1 and "Width" or "Height")
    text_field.text("size " .. key, x + 80, y + (i - 1) * LINE, 160, form[key], {
      live = true,
      suffix = "tiles",
      commit = function(typed)
        form[key] = typed
      end,
    })
  end
end

---@param title string
---@param form SizeForm
---@param more fun(x: number, y: number)
---@param label string
---@param run fun(w: integer, h: integer)
local function size_dialog(title, form, more, label, run)
  local accept = { label = label }
  function accept.run()
    run(assert(size_of(form)))
  end
  function accept.disabled()
    return not size_of(form)
  end
  local function body(x, y)
    size_fields(form, x, y)
    more(x, y)
  end
  modal.open({ title = title, height = 3 * LINE, body = body, buttons = { accept, CANCEL } })
  text_field.focus("size w")
end

---@class GameChoice: Choice
---@field pack string

---The loaded game, and then the other bundled ones.
---@return GameChoice[]
local function game_choices()
  local loaded = (catalogue.game() or {}).pack
  local choices = { loaded and { name = catalogue.title_of(loaded), pack = loaded } }
  for _, pack in ipairs(catalogue.bundled_games()) do
    choices[#choices + 1] = pack ~= loaded and { name = catalogue.title_of(pack), pack = pack }
      or nil
  end
  return choices
end

function dialogs.new()
  local game = (catalogue.game() or {}).pack
  local function choose_game(x, y)
    gui.label(x, y + 2 * LINE + 3, "Game")
    if
      inputs.dropdown(
        game and catalogue.title_of(game) or "none",
        x + 80,
        y + 2 * LINE,
        160,
        "open"
      )
    then
      popup.choose(x + 80, y + 3 * LINE - 6, 160, game_choices(), function(choice)
        ---@cast choice GameChoice
        game = choice.pack
      end)
    end
  end
  dialogs.confirm_discard(function()
    local form = { w = tostring(dialogs.NEW_WIDTH), h = tostring(dialogs.NEW_HEIGHT) }
    size_dialog("New world", form, choose_game, "Create", function(w, h)
      storage.new(w, h, game)
      dialogs.reset_view()
    end)
  end)
end

function dialogs.resize()
  local old, across, up = document.bounds, 0, 0
  local function choose_anchor(x, y)
    gui.label(x, y + 2 * LINE + 3, "The marked side stays put.", gui.colors.faint)
    for i = 0, 8 do
      local on = i % 3 == across and i // 3 == up
      if
        widgets.button(
          x + 300 + i % 3 * 28,
          y + 56 - i // 3 * 28,
          26,
          26,
          on and "#" or "",
          { on = on }
        )
      then
        across, up = i % 3, i // 3
      end
    end
  end
  size_dialog(
    "Resize the world",
    { w = tostring(old.w), h = tostring(old.h) },
    choose_anchor,
    "Resize",
    function(w, h)
      document.resize({
        x = old.x - (w - old.w) * across // 2,
        y = old.y - (h - old.h) * up // 2,
        w = w,
        h = h,
      })
      document.commit()
    end
  )
end

function dialogs.offer_recovery()
  local recovered = recovery.find()
  if not recovered then
    return
  end
  local recover, discard = { label = "Recover" }, { label = "Discard" }
  function recover.run()
    storage.open(recovered.path, recovered.draft, recovered.folder)
    dialogs.reset_view()
    recovery.write()
    recovery.discard(recovered.stem)
  end
  function discard.run()
    recovery.discard(recovered.stem)
    dialogs.offer_recovery()
  end
  local text = ("The editor ended with changes to %s that were not saved."):format(
    recovered.path or "a new world"
  )
  modal.open({
    title = "Recover your work?",
    text = text,
    width = 520,
    buttons = { recover, discard, { label = "Later" } },
  })
end

return dialogs
