-- Asks lua-language-server for completions in a new mod, as a text editor would, and for the
-- mistakes in a mod whose names other packs have too.
-- It needs that program, so scripts/lint.sh runs it, with LANGUAGE_SERVER set.

local lfs = require "lfs"
local support = require "support"

local SOURCE = [[
processor "p" { query = { "walker" }, each = function(e)
  local _ = e.controller.
end }
assemblage "a" { spawner = {  } }
local inventory = require "survival:inventory"
local _ = inventory.
]]

support.case("a new mod completes component fields and libraries with no set-up", function()
  support.run(0, { "new", "mod", "fresh", "--game=survival" })
  support.write("fresh/scripts/a.lua", SOURCE)
  local root = "file://" .. lfs.currentdir() .. "/fresh"
  local line = "%s --logpath log --metapath meta >answers"
  local server <close> =
    assert(io.popen(line:format(support.quote(os.getenv("LANGUAGE_SERVER"))), "w"))
  local function send(id, method, parameters)
    local text = '{"jsonrpc":"2.0",%s"method":"%s","params":%s}'
    text = text:format(id and '"id":' .. id .. "," or "", method, parameters)
    server:write(("Content-Length: %d\r\n\r\n%s"):format(#text, text)):flush()
  end
  local file = ('"uri":"%s/scripts/a.lua"'):format(root)
  send(1, "initialize", ('{"rootUri":"%s","capabilities":{}}'):format(root))
  send(nil, "initialized", "{}")
  local opened = '{"textDocument":{%s,"languageId":"lua","version":1,"text":"%s"}}'
  send(nil, "textDocument/didOpen", opened:format(file, SOURCE:gsub('"', '\\"'):gsub("\n", "\\n")))
  local id = 1
  local places = { early_jump = { 1, 25 }, period = { 3, 29 }, can_craft = { 5, 20 } }
  for field, place in pairs(places) do
    support.wait_for(field, function()
      id = id + 1
      local asked = '{"textDocument":{%s},"position":{"line":%d,"character":%d}}'
      send(id, "textDocument/completion", asked:format(file, table.unpack(place)))
      os.execute("sleep 0.3")
      return (support.read("answers") or ""):find('"label":"' .. field .. '[?("]')
    end)
  end
  send(nil, "exit", "{}")
end)

local CLASHING = [[
kind "charm" { fields = { %s = 0 } }
component "shiny" { fields = { %s = 0 } }
]]

local HIDING = [[
kind "tile" { fields = { glaze = 0 } }
kind "world" { fields = { moons = 0 } }
component "signpost" { fields = { stride = "" } }
component "size" { fields = { shoe = "" } }
]]

-- Each line that ends in "--!" gives a field a value of the wrong type.
local USES = [[
patch.charm "a" { own = 1 }
patch.charm "a" { own = "" } --!
patch["other:charm"] "a" { lent = "" } --!
_G["other:charm"] "a" { lent = "" } --!
tile "a" { glaze = "" } --!
world "a" { moons = "" } --!
patch["engine:tile"] "ground" { solid = 1 } --!
assemblage "a" { shiny = { own = 1 }, ["other:shiny"] = { lent = 1 }, size = { shoe = "" } }
---@param e Entity
return function(e)
  e.shiny.own, e["other:shiny"].lent, e.signpost.stride, e["engine:size"].w = 1, 1, "", 1
  e.shiny.own = "" --!
  e["other:shiny"].lent = "" --!
  e["platformer:signpost"].text = 1 --!
  e.size.shoe = 1 --!
  local charm = defs["other:charm"]["a"]
  charm.lent = "" --!
end
]]

support.case("the stubs give each of two namesakes its own types", function()
  support.run(0, { "new", "mod", "mine" })
  support.shell("rm -r mine/scripts mine/assemblages mine/tests")
  support.files({
    ["other/pack.lua"] = 'return { depends = { "platformer" } }',
    ["other/scripts/a.lua"] = CLASHING:format("lent", "lent"),
    ["mine/scripts/a.lua"] = CLASHING:format("own", "own") .. HIDING,
  })
  support.run(0, { "api", "--luals", "--mod=other", "--mod=mine", "-o", "mine/.loam" })
  support.write("mine/uses.lua", USES)
  local line = "%s --check mine --checklevel Warning --logpath log --metapath meta || true"
  local report = support.shell(line:format(support.quote(os.getenv("LANGUAGE_SERVER"))))
  local wanted, found, number = {}, {}, 0
  for text in USES:gmatch("[^\n]+") do
    number = number + 1
    wanted[#wanted + 1] = text:find("%-%-!$") and ("uses.lua:%02d"):format(number) or nil
  end
  for file, at in report:gmatch("(%w+%.lua):(%d+):%d+") do
    found[#found + 1] = ("%s:%02d"):format(file, at)
  end
  table.sort(found)
  assert(table.concat(found, " ") == table.concat(wanted, " "), report)
end)

support.main()
