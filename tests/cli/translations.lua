-- Catalogues and `loam translate`, as a translator meets them.

local support = require "support"
local zips = require "zips"
local case, run, has, lacks = support.case, support.run, support.has, support.lacks
local equal, read, write = support.equal, support.read, support.write

local SPANISH = "lab/assets/translations/es.po"
local HELLO = 'msgid "Hello, {name}"\nmsgstr "Hola, {name}"\n'

local GAME = [[
game "lab" { world = "room", root = { sign = {} } }
component "sign" { fields = { text = { type = "string", translated = true }, id = "" } }
processor "greet" { run = function()
  world.root.sign.text = tr("Hello, {name}", { name = world.tick() })
end }
local said
hud "probe" { draw = function()
  local now = tr("Hello, {name}", { name = "Ana" })
  if now ~= said then said = now print("<" .. now .. ">") end
end }
]]

local function lay_out(files)
  support.files({
    ["lab/pack.lua"] = 'return { name = "lab" }',
    ["lab/scripts/game.lua"] = GAME,
    ["lab/worlds/room.lua"] = 'return { map = "." }',
  })
  support.files(files or {})
end

local function in_window(words)
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  table.move({ "--renderer=software", "--size=480x270" }, 1, 2, #words + 1, words)
  return words
end

local function greeting(words)
  words[#words + 1] = "--ticks=2"
  return run(0, in_window(words)):match("<(.-)>\n")
end

case("every bundled catalogue has all of its template, and is marked", function()
  for _, pack in ipairs({ "core", "platformer", "survival", "swarm" }) do
    local out, err = run(0, { "translate", pack, "--check" })
    equal(err, "")
    for _, language in ipairs({ "ca", "es" }) do
      local path = ("assets/%s/translations/%s.po"):format(pack, language)
      has(out, path)
      has(read(support.root .. "/" .. path), "X-Model-Translated: yes")
    end
  end
end)

case("the texts listed for the engine's C are still in it", function()
  local command = "cat %s/engine/runtime/*.c %s/engine/store/backups.c"
  local root = support.quote(support.root)
  local source = support.shell(command:format(root, root)):gsub('"%s+"', "")
  local list = read(support.root .. "/engine/script/lua/language/engine_texts.lua")
  for text in list:gsub('"%s+%.%. "', ""):gmatch('mark%(%s*(%b"")') do
    has(source, text)
  end
end)

case("the template has the texts of code, definitions, worlds and the manifest", function()
  lay_out({
    ["lab/pack.lua"] = 'return { name = "lab", doc = "A laboratory." }',
    ["lab/scripts/kinds.lua"] = 'kind "tool" { translated = { "name", "doc" } }',
    ["lab/worlds/room.lua"] = 'return { map = ".", root = { sign = { text = "Exit" } } }',
    ["lab/scripts/texts.lua"] = [==[
      tool "big_saw" { doc = "It cuts." }
      setting "speed" { values = { "slow", "fast" } }
      assemblage "post" { sign = { id = "no1" } }
      local other = { tr = tostring }
      local _ = {
        -- TRANSLATORS: On a button.
        -- Keep it short.
        tr "Go",
        tr('It\'s ' .. "\"two\"\n" .. [[lines]]),
        tr.plural("{count} egg", "{count} eggs", 2),
        tr.context("door", "Open"), tr.mark("Later"),
        other.tr("no2"), "tr('no3')", --[[ tr("no4") ]]
        tr("no5" .. #other),
      }
      assemblage "label" { text = { text = "In the world" } }
      sequence "chat" { speaker = "Ada",
        steps = { { say = "Tea?", choices = { { "Yes" } } } } }]==],
  })
  local out, err = run(0, { "translate", "lab" })
  for _, entry in ipairs({
    '#. On a button. Keep it short.\n#: scripts/texts.lua\nmsgid "Go"\n',
    'msgid ""\n"It\'s \\"two\\"\\n"\n"lines"\n',
    'msgid "{count} egg"\nmsgid_plural "{count} eggs"\nmsgstr[0] ""\nmsgstr[1] ""\n',
    'msgctxt "door"\nmsgid "Open"',
    'msgctxt "tool"\nmsgid "big saw"',
    '#: worlds/room.lua\nmsgid "Exit"',
  }) do
    has(out, entry)
  end
  local texts = "Later,It cuts.,A laboratory.,Speed,slow,In the world,Ada,Tea?,Yes"
  for text in texts:gmatch("[^,]+") do
    has(out, ('msgid "%s"'):format(text))
  end
  assert(not out:find("no%d"), out)
  lacks(out, "Full screen")
  has(err, "lab/scripts/texts.lua:13: warning: this text is joined to a value")
  run(0, { "translate", "lab", "-o", "lab.pot" })
  equal(read("lab.pot"), out)
end)

case("--update starts a catalogue, and then loses none of the translator's work", function()
  local path = "lab/assets/translations/ru.po"
  lay_out({ ["lab/scripts/more.lua"] = 'tr.plural("{count} egg", "{count} eggs", 2) tr("Old")' })
  has(run(0, { "translate", "lab", "--update", path }), "0 of 3 texts are translated")
  has(read(path), 'msgstr[2] ""')
  local edited = read(path):gsub('(#: [^\n]*\nmsgid "Old"\nmsgstr )""', '# Mine\n%1"Старый"')
  write(path, edited)
  support.refused({ "translate", "lab", "--check" }, 'ru.po: no translation of "Hello, {name}"')
  has(run(0, { "translate", "lab", "--update", path }), "1 of 3 texts")
  equal(read(path), edited)
  write("lab/scripts/more.lua", "")
  for _ = 1, 2 do
    has(run(0, { "translate", "lab", "--update", path }), "0 of 1 texts")
    has(read(path), '# Mine\n#~ msgid "Old"\n#~ msgstr "Старый"\n')
  end
  write("lab/scripts/more.lua", 'tr("Old")')
  has(run(0, { "translate", "lab", "--update", path }), "1 of 2 texts")
  has(read(path), '# Mine\n#: scripts/more.lua\nmsgid "Old"\nmsgstr "Старый"\n')
  lacks(read(path), "#~")
end)

case("a bad catalogue is named with its line and its cause", function()
  local plural = 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\n'
  local function header(rule)
    return ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=%s;\\n"\n'):format(rule)
  end
  local mistakes = {
    { (HELLO:gsub("a, {name", "a, {nombre")), ":1: the translation has the placeholder {nombre}" },
    { (HELLO:gsub("Hola, {name}", "Hola")), ":1: the translation lacks the placeholder {name}" },
    { HELLO .. HELLO, ':3: "Hello, {name}" is already on line 1' },
    { HELLO:sub(1, -5), ":2: the file ends in the middle of a string; it may be truncated" },
    { 'msgid "a"\n', ":1: the file ends in the middle of an entry; it may be truncated" },
    { 'msgid "a\nmsgstr "b"', ":1: this string has no closing quote" },
    { 'msgid "a"\nmsgtsr "b"', ":2: expected msgstr, but found msgtsr" },
    { 'msgid "a"\nmsgstr "\\q"', ":2: unknown escape" },
    { 'msgid "a"\nmsgstr "\241"\n', ":2: this is not UTF-8" },
    { "\255\254m\0s\0g\0", ":1: this looks like UTF-16" },
    { "\222\18\4\149\0\0\0\0", ":1: this is a compiled MO file" },
    { plural, ":1: this entry has 1 plural forms, and the header's Plural-Forms 2" },
    { header("n %% "), ':1: Plural-Forms: "n %% " is not a C expression of n' },
    { header("n"), ":1: Plural-Forms: for a count of 2 it picks a form beyond" },
    { header(("("):rep(5000)), ":1: Plural-Forms: its expression is over 1000 bytes" },
    { ('msgid "%s"'):format(("a"):rep(70000)), ":1: this string is over 65536 bytes" },
  }
  lay_out({ ["lab/assets/translations/Spanish.po"] = HELLO })
  local expected = { "Spanish.po: name the file after its language's code" }
  for i, mistake in ipairs(mistakes) do
    write(("lab/assets/translations/es_%d.po"):format(i), mistake[1])
    expected[#expected + 1] = ("lab/assets/translations/es_%d.po%s"):format(i, mistake[2])
  end
  support.refused({ "check", "lab" }, table.unpack(expected))
end)

case("a misplaced catalogue and a misspelt field are pointed out", function()
  lay_out({ ["lab/assets/es.po"] = HELLO })
  has(select(2, run(0, { "check", "lab" })), "es.po: warning: this is never read; move it into")
  write("lab/scripts/kinds.lua", 'kind "tool" { translated = { "dock" } }')
  support.refused({ "check", "lab" }, 'no field "dock"; did you mean "doc"?')
end)

case("the system's language is followed in a window, until the player picks one", function()
  lay_out({ [SPANISH] = "\239\187\191" .. HELLO:gsub("\n", " \t\r\n") })
  equal(greeting({ "play", "lab", LANG = "es_AR.UTF-8" }), "Hola, Ana")
  local headless = { "play", "lab", "--headless", "--ticks=1", "--screenshot=a.png", LANG = "es" }
  has(run(0, headless), "<Hello, Ana>")
  write("user/loam/settings.lua", 'return { language = "en" }')
  equal(greeting({ "play", "lab", LANG = "es_AR.UTF-8" }), "Hello, Ana")
end)

case("a zipped mod translates another pack, over that pack's own catalogue", function()
  lay_out({
    [SPANISH] = HELLO,
    ["año nuevo/pack.lua"] = 'return { name = "patch", depends = { "lab" } }',
    ["año nuevo/assets/translations/lab/es.po"] = HELLO:gsub("Hola", "Buenas"),
  })
  zips.make("patch.zip", ".", "año nuevo")
  equal(greeting({ "play", "--game=lab", "--mod=patch.zip", LANG = "es" }), "Buenas, Ana")
end)

case("a game has the same hash in every language, and its recording replays in another", function()
  lay_out({ [SPANISH] = HELLO })
  local function hash(language)
    local words = { "play", "lab", "--ticks=3", "--seed=1", "--hash", LANG = language }
    words[#words + 1] = "--record=" .. language .. ".rec"
    return assert(run(0, in_window(words)):match("(%x+)\n$"))
  end
  equal(hash("es"), hash("en"))
  write(SPANISH, (HELLO:gsub("Hola", "Buenas")))
  equal(select(2, run(0, { "replay", "es.rec", "--verify" })), "")
end)

case("saving a catalogue reloads it", function()
  lay_out({ [SPANISH] = HELLO })
  local game = support.start(in_window({ "play", "lab", LANG = "es" }))
  equal(game:expect("<(.-)>\n"), "Hola, Ana")
  write(SPANISH, (HELLO:gsub("Hola", "Buenas")))
  equal(game:expect("<(.-)>\n"), "Buenas, Ana")
end)

support.main()
