local function case(name, run)
  scenario(name) { map = ".", run = run }
end

local function apples(count)
  return tr.plural("{count} apple", "{count} apples", count)
end

case("a scenario starts in English, whose plurals need no catalogue", function(t)
  t:equal(tr.language(), "en")
  t:equal(
    { apples(0), apples(1), apples(2.0), apples(1.5) },
    { "0 apples", "1 apple", "2 apples", "1.5 apples" }
  )
  t:equal(tr.name("fruit", "phrasebook:blood_orange"), "blood orange")
end)

case("a catalogue gives plurals, contexts and the order of placeholders", function(t)
  tr.set_language("pl")
  t:equal(
    { apples(1), apples(3), apples(12), apples(22) },
    { "jedno jabłko", "3 jabłka", "12 jabłek", "22 jabłka" }
  )
  t:equal(
    { tr.context("door", "Close"), tr.context("distance", "Close"), tr("Close") },
    { "Zamknij", "Blisko", "Close" }
  )
  t:equal(tr("{who} has {picked}.", { who = "Ola", picked = 2 }), "2 ma Ola.")
end)

case("fuzzy, empty and obsolete entries are not used, and nor is the header", function(t)
  tr.set_language("pl")
  t:equal(
    { tr("Red inside."), tr("Unfinished"), tr("Gone"), tr("") },
    { "Red inside.", "Unfinished", "Gone", "" }
  )
end)

case("a value is neither translated nor searched for placeholders", function(t)
  tr.set_language("pl")
  t:equal(tr("{who} has {picked}.", { who = "Hello", picked = "{who} %s" }), "{who} %s ma Hello.")
end)

case("a region falls back on its language", function(t)
  tr.set_language("es_MX")
  t:equal({ tr("Hello"), tr("Back"), tr("Music") }, { "Quiubo", "Espalda", "Música" })
end)

case("each pack gets its own translation of a text that two have", function(t)
  tr.set_language("es")
  ui.open("core_settings")
  t:click("Volver")
  t:equal({ tr("Back"), ui.is_open("core_settings") }, { "Espalda", false })
end)

case("the simulation stores the same text in every language", function(t)
  ui.command("pick", 5, "Hello")
  t:step(1)
  local stored = world.root.notice.text
  t:point("Hello! Hello has 5 apples. Blood orange")
  tr.set_language("pl")
  ui.command("pick", 5, "Hello")
  t:reload()
  t:step(1)
  t:equal(world.root.notice.text, stored)
  t:point("Cześć! 5 jabłek ma Hello. Ćwierć pomarańczy")
end)

case("a library that a screen loads does not keep that language", function(t)
  tr.set_language("pl")
  ui.open("library")
  t:step(1)
  t:point("Cześć")
  ui.close("library")
  ui.command("use_library")
  t:step(1)
  tr.set_language("es")
  t:equal(tr(world.root.notice.text), "Hola")
end)

case("the simulation cannot ask for the language", function(t)
  t:command("ask_language")
  t:ok(world.root.notice.text:find("only a HUD, a screen or a scenario"))
end)

case("Settings switches language at once", function(t)
  ui.open("core_settings")
  t:click("Language")
  t:click("Català")
  t:equal(tr.language(), "ca")
  t:click("La del sistema")
  t:equal(tr.language(), "en")
end)

case("the languages say which are model-translated", function(t)
  local by_code = {}
  for _, language in ipairs(tr.languages()) do
    by_code[language.code] = { language.name, language.model_translated }
  end
  t:equal(
    { by_code.en, by_code.ca, by_code.pl },
    { { "English", false }, { "Català", true }, { "Polski", false } }
  )
end)

case("a missing value and an unknown language are errors", function(t)
  t:fails(function()
    tr("{who} has {picked}.", { who = "Ola" })
  end, "the placeholder {picked} needs a string or a number")
  t:fails(function()
    tr.set_language("xx")
  end, "assets/translations/xx.po")
end)
