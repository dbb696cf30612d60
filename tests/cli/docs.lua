-- Every Lua example in the docs is run. An example opens with a comment that gives its path; those
-- of one page are written out together, and each pack that they make is checked and tested.

local lfs = require "lfs"
local support = require "support"

local pages = { "README.md", "docs/examples/README.md" }
for name in lfs.dir(support.root .. "/docs") do
  pages[#pages + 1] = name:find("%.md$") and "docs/" .. name or nil
end

local function run_examples(text)
  local packs = {}
  for code in text:gmatch("```lua\n(.-)```") do
    local path, pack = code:match("^%-%- (([%w_]+)/%S+%.lua)\n")
    assert(path, "this example does not open with its path:\n" .. code)
    support.write(path, (support.read(path) or "") .. code)
    packs[pack] = packs[pack] or path:find("/tests/") ~= nil
  end
  for pack, has_tests in pairs(packs) do
    local words = { has_tests and "test" or "check", pack }
    words[3] = not support.read(pack .. "/pack.lua") and "--game=platformer" or nil
    support.run(0, words)
  end
end

for _, page in ipairs(pages) do
  local text = support.read(support.root .. "/" .. page)
  if text:find("```lua") then
    support.case("the examples in " .. page .. " work", function()
      if page == "docs/sprites.md" then
        local assets = support.quote(support.root .. "/docs/examples/lantern/assets")
        support.shell(("mkdir knight && cp -r %s knight"):format(assets))
      end
      run_examples(text)
    end)
  end
  support.case("the links in " .. page .. " lead somewhere", function()
    local folder = (support.root .. "/" .. page):match("^.*/")
    for target in text:gmatch("%]%(([^)#]+)[^)]*%)") do
      assert(target:find("^https:") or lfs.attributes(folder .. target), target .. " is missing")
    end
  end)
end

support.case("the reference is up to date", function()
  local fresh = support.run(0, { "api", "--markdown" })
  local stale = "docs/reference.md is stale; run: build/loam api --markdown >docs/reference.md"
  assert(support.read(support.root .. "/docs/reference.md") == fresh, stale)
end)

support.case("the reference defines every type that it names", function()
  local reference, named = support.run(0, { "api", "--markdown" }), {}
  for code in reference:gmatch("`(.-)`") do
    for name in code:gsub('".-"', ""):gmatch("%f[%w_]%u%l%w*") do
      named[name] = true
      support.has(reference:match("\n## Types\n.-\n## "), ("\n### %s\n"):format(name))
    end
  end
  assert(named.LoadOptions and named.Entity, "the search finds no types")
end)

support.case("definitions.md lists every type that a field may have", function()
  support.write("mod/scripts/kinds.lua", 'kind "k" { fields = { f = { type = "?" } } }')
  local types = support.refused({ "check", "mod" }):match("expected (.-), or a kind")
  local rows = support.read(support.root .. "/docs/definitions.md"):match("| Type | Holds |.-\n\n")
  support.has(types, "function")
  for name in types:gmatch("%a+") do
    support.has(rows, "`" .. name .. "`")
  end
end)

support.main()
