-- The file dialog for opening or saving a world.

local files = require "files"
local gui = require "gui.core"
local icons = require "icons"
local modal = require "modal"
local native = require "native"
local text = require "gui.text"
local text_field = require "gui.text_field"
local widgets = require "gui.widgets"

local file_dialog = {}

local colors = gui.colors
local ROW, ROWS, SIDE = 22, 10, 150

---@param folder string
---@return { name: string, is_folder: boolean }[]
local function listing(folder)
  local ran, names = pcall(files.names, folder .. "/")
  local is_root = folder == native.path_root(folder)
  local items, worlds = { not is_root and { name = "..", is_folder = true } or nil }, {}
  for _, name in ipairs(ran and names or {}) do
    local is_folder = files.mode(folder .. "/" .. name) == "directory"
    if is_folder or name:find("%.lua$") then
      table.insert(is_folder and items or worlds, { name = name, is_folder = is_folder })
    end
  end
  return table.move(worlds, 1, #worlds, #items + 1, items)
end

---@param folder string
---@return string
local function absolute(folder)
  return (files.absolute(folder):gsub("/%.?$", ""))
end

---@param x number
---@param y number
---@param w number
---@param label string
---@param on boolean
---@return boolean clicked
local function row(x, y, w, label, on)
  if on or gui.hovered(x, y, w, ROW) then
    gui.box(x, y, w, ROW, on and colors.chosen or colors.raised)
  end
  gui.label(x + 22, y + 3, label, on and colors.accent or colors.text, w - 26)
  return gui.clicked(x, y, w, ROW)
end

---@param verb "Open"|"Save"
---@param start string a path, whose name may be empty
---@param places { name: string, folder: string }[]
---@param done fun(path: string)
function file_dialog.choose(verb, start, places, done)
  local folder, name = files.split(start)
  folder = absolute(folder)
  local items, scroll, place_scroll = listing(folder), {}, {}
  local function enter(path)
    folder, items, scroll = absolute(path), listing(absolute(path)), {}
    text_field.focus("file name")
  end
  local function finish()
    local path = name:gsub("^~/", ((os.getenv("HOME") or "~"):gsub("%%", "%%%%")) .. "/")
    path = native.normalise_path(path)
    path = files.is_absolute(path) and path or folder .. "/" .. path
    if files.mode(path) == "directory" then
      return file_dialog.choose(verb, path .. "/", places, done)
    end
    done((path:find("%.lua$") or files.mode(path) and verb == "Open") and path or path .. ".lua")
  end
  local function body(x, y, w)
    local hidden = text.length(folder) + 1 - w // text.WIDTH
    local cut = hidden > 0 and #text.first(folder, hidden + 1) or 0
    gui.label(x, y, folder:sub(cut + 1) .. "/", colors.faint, w)
    y = y + 24
    widgets.scroll(place_scroll, x, y, SIDE, ROWS * ROW, function(top, width)
      for i, place in ipairs(places) do
        if row(x, top + (i - 1) * ROW, width, place.name, absolute(place.folder) == folder) then
          enter(place.folder)
        end
      end
      return top + #places * ROW
    end)
    local left = x + SIDE + 8
    gui.box(left, y, w - SIDE - 8, ROWS * ROW, colors.sunken)
    widgets.scroll(scroll, left, y, w - SIDE - 8, ROWS * ROW, function(top, width)
      for i, item in ipairs(items) do
        local at = top + (i - 1) * ROW
        local clicked = row(left, at, width, item.name, item.name == name)
        icons.draw(item.is_folder and "shut" or "grid", left + 4, at + 4, colors.dim)
        if clicked and item.is_folder then
          enter(item.name == ".." and files.split(folder) .. "/" or folder .. "/" .. item.name)
        elseif clicked and item.name == name then
          modal.open(nil)
          finish()
        elseif clicked then
          name = item.name
        end
      end
      return top + #items * ROW
    end)
    text_field.text("file name", x, y + ROWS * ROW + 8, w, name, {
      live = true,
      hint = "A name, or a path",
      commit = function(typed)
        name = typed
      end,
    })
  end
  local accept = { label = verb, run = finish }
  function accept.disabled()
    return not name:find("%S")
  end
  local title = verb == "Open" and "Open a world" or "Save the world as"
  modal.open({
    title = title,
    width = 640,
    height = 54 + ROWS * ROW,
    body = body,
    buttons = { accept, { label = "Cancel" } },
  })
  text_field.focus("file name")
end

return file_dialog
