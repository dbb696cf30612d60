-- Asks lua-language-server for completions in a new mod, as a text editor would.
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

support.main()
