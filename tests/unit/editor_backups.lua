-- A save never destroys the only copy of what someone typed.

local dialogs = require "dialogs"
local document = require "document"
local editor_state = require "editor_state"
local files = require "files"
local lfs = require "lfs"
local modal = require "modal"
local storage = require "storage"

local MARK = "\239\187\191"
local BY_HAND = 'local row = ".." -- %s\nreturn { game = "platformer", map = row }'

local function read(path)
  return (files.read({ path = path, shown = path }))
end

local function copies_of(name)
  local count = 0
  for _, other in ipairs(files.names(".")) do
    count = count + (other:sub(1, #name + 1) == name .. "." and 1 or 0)
  end
  return count
end

local edits = 0
local function edit_and_save(path)
  edits = edits + 1
  document.add({ assemblage = "key", x = edits, y = 0.5 })
  document.commit()
  return storage.save(path)
end

local function write_and_open(path, text)
  files.write(path, text)
  storage.open(path)
end

-- Each form of header stays at the top, and the file is then the editor's own.
for i, header in ipairs({
  "--[[ one ]]\n-- two\n",
  "--[==[ ]] ]=]\nreturn {}\n\n]==]\n",
  "\n\n  -- indented  \n\n\n--[[a]] --[=[b]=] -- c\n\n",
  "--[ not long\n--[= nor this\n---[[ nor this\n--\n",
  MARK .. "-- núvol\n",
  MARK,
  MARK .. "--[[ one\r\n\r\ntwo ]]\r\n\r\n-- three\r\n",
}) do
  local path = ("header%d.lua"):format(i)
  write_and_open(path, header .. BY_HAND:format("below"))
  assert(edit_and_save(path) == path .. ".bak")
  local saved = read(path)
  assert(saved:sub(1, #header + 8) == header .. "return {", saved)
  assert(not saved:find(header:find("\r") and "[^\r]\n" or "\r"), "its line ends are mixed")
  storage.open(path)
  assert(not storage.save(path) and read(path) == saved, path)
  assert(not edit_and_save(path) and copies_of(path) == 1, path)
end

write_and_open("line.lua", '--[[ on its line ]] return { game = "platformer" }')
storage.save("line.lua")
assert(read("line.lua"):find("^%-%-%[%[ on its line %]%]\nreturn {"))

-- Each hand-written version gets a copy of its own, once.
for _, version in ipairs({ "first", "second", "third", "second" }) do
  write_and_open("a.lua", BY_HAND:format(version))
  assert(read(edit_and_save("a.lua")) == BY_HAND:format(version))
  assert(not edit_and_save("a.lua"))
end
assert(read("a.lua.bak") == BY_HAND:format("first"))
assert(read("a.lua.3.bak") == BY_HAND:format("third") and copies_of("a.lua") == 3)

-- So does a file that changed while it was open, or that is saved to by another path.
files.write("a.lua", BY_HAND:format("meanwhile"))
assert(read(edit_and_save("a.lua")) == BY_HAND:format("meanwhile"))
write_and_open("b.lua", BY_HAND:format("linked"))
assert(lfs.link("b.lua", "link.lua", true))
assert(read(edit_and_save("link.lua")) == BY_HAND:format("linked"))
assert(not edit_and_save("./b.lua"))

-- So does another world that Save As replaces, but not what this one was saved as before.
local other = read("a.lua")
assert(read(edit_and_save("a.lua")) == other)
assert(not edit_and_save("b.lua") and not edit_and_save("a.lua"))
other = read("a.lua")
storage.new(4, 4, "platformer")
assert(read(edit_and_save("a.lua")) == other)

-- If the copy cannot be made, the file stays as it is.
write_and_open("c.lua", BY_HAND:format("stays"))
local write = files.write
function files.write(path, text)
  assert(path ~= "c.lua.bak", "the disk is full")
  write(path, text)
end
assert(not pcall(storage.save, "c.lua") and read("c.lua") == BY_HAND:format("stays"))
files.write = write

-- The user is told where the copy is, and before the editor goes on to quit.
dialogs.save()
assert(editor_state.status.text:find("c.lua.bak", 1, true), editor_state.status.text)
local notice, has_quit
function modal.open(dialog)
  notice = dialog
end
write_and_open("c.lua", BY_HAND:format("again"))
dialogs.save(function()
  has_quit = true
end)
assert(notice.text:find("c.lua.2.bak", 1, true) and not has_quit)
notice.buttons[1].run()
assert(has_quit)
