-- `loam translate`: writes a pack's template, updates a catalogue from it, or checks catalogues.

local catalogues = require "language.catalogues"
local files = require "files"
local languages = require "language.languages"
local loader = require "packs.loader"
local native = require "native"
local po_writer = require "language.po_writer"
local template = require "language.template"

local command = {}

---@param file File
---@return PoEntry[] entries
---@return table<string, PoEntry?> by_key
local function read_catalogue(file)
  local entries, problem = native.drive("read_po", { path = file.path, shown = file.shown })
  if problem then
    error(problem, 0)
  end
  local by_key = {}
  for _, entry in ipairs(entries) do
    local key = template.key(entry)
    by_key[key] = entry.obsolete and by_key[key] or entry
  end
  return entries, by_key
end

---@param entry? PoEntry
---@return boolean
local function has_translation(entry)
  return entry ~= nil and table.concat(entry.forms or {}) ~= ""
end

---@param wanted PoEntry of the template
---@param entry? PoEntry of a catalogue
---@return boolean
local function is_done(wanted, entry)
  for _, form in ipairs(entry and entry.forms or {}) do
    if form == "" then
      return false
    end
  end
  return entry ~= nil and not entry.fuzzy and entry.plural == wanted.plural
end

---@param pack Pack
---@param entries PoEntry[]
---@return string
local function write_template(pack, entries)
  local blocks = { po_writer.entry(po_writer.header(pack), 1) }
  for _, entry in ipairs(entries) do
    blocks[#blocks + 1] = po_writer.entry(entry, 2)
  end
  return table.concat(blocks, "\n")
end

---Does what gettext's msginit and msgmerge do, without guessing at texts that have changed.
---@param pack Pack
---@param wanted PoEntry[]
---@param path string
---@return string summary
local function update(pack, wanted, path)
  local file, code = { path = path, shown = path }, catalogues.language_of(path)
  if not code or files.extension(file) ~= "po" then
    error(path .. ": name the file after its language's code, as es.po or pt_BR.po", 0)
  end
  local old, by_key = {}, {}
  if files.mode(path) then
    old, by_key = read_catalogue(file)
  end
  local header = by_key[""] or po_writer.header(pack, code)
  local plural_count = math.min(tonumber(header.forms[1]:match("nplurals%s*=%s*(%d+)")) or 2, 16)
  local blocks, done = { po_writer.entry(header, 1) }, 0
  for _, entry in ipairs(wanted) do
    local had = by_key[template.key(entry)]
    by_key[template.key(entry)], done = nil, done + (is_done(entry, had) and 1 or 0)
    if had then
      entry.forms, entry.comments = had.forms, had.comments
      entry.fuzzy = had.fuzzy or has_translation(had) and had.plural ~= entry.plural
    end
    blocks[#blocks + 1] = po_writer.entry(entry, plural_count)
  end
  for _, entry in ipairs(old) do
    if entry ~= header and by_key[template.key(entry)] == entry and has_translation(entry) then
      blocks[#blocks + 1] = po_writer.entry(entry, #entry.forms, true)
    end
  end
  files.make_folder((files.split(path)))
  files.write(path, table.concat(blocks, "\n"))
  local guessed = not by_key[""] and not select(3, languages.describe(code))
  return ("%s: %d of %d texts are translated\n"):format(path, done, #wanted)
    .. (guessed and "Set X-Language-Name and Plural-Forms in its header.\n" or "")
end

---Checks every loaded catalogue that translates the pack. Those of one language count together.
---@param pack Pack
---@param wanted PoEntry[]
---@return string summary
local function check(pack, wanted)
  local by_language, lines = {}, {}
  for _, holder in native.deterministic.pairs(loader.packs) do
    for _, file in ipairs(catalogues.list(holder)) do
      if file.pack == pack.name then
        by_language[file.language] = by_language[file.language] or { shown = file.shown }
        table.insert(by_language[file.language], (select(2, read_catalogue(file))))
      end
    end
  end
  for _, found in native.deterministic.pairs(by_language) do
    local done = 0
    for _, entry in ipairs(wanted) do
      local translated = false
      for _, by_key in ipairs(found) do
        local had = by_key[template.key(entry)]
        translated = translated or had ~= nil and not had.obsolete and is_done(entry, had)
      end
      done = done + (translated and 1 or 0)
      if not translated then
        local text = "%s: no translation of %q, which is in %s"
        native.report(text:format(found.shown, entry.text, entry.files[1]))
      end
    end
    lines[#lines + 1] = ("%s: %d of %d texts are translated\n"):format(found.shown, done, #wanted)
  end
  if not lines[1] then
    native.report(pack.name .. ": it has no catalogue; start one with --update")
  end
  return table.concat(lines)
end

---@param request { engine: string, output?: string, update?: string, check: boolean }
---@return string? printed
function command.run(request)
  local pack = loader.target.pack
  if not pack then
    error("name a pack, and not a file outside one", 0)
  end
  local warnings = {}
  local entries = template.extract(pack, request.engine, warnings)
  for _, warning in ipairs(warnings) do
    io.stderr:write(warning, "\n")
  end
  if request.update then
    return update(pack, entries, request.update)
  elseif request.check then
    return check(pack, entries)
  elseif request.output then
    files.write(request.output, write_template(pack, entries))
    return ("%s: %d texts\n"):format(request.output, #entries)
  end
  return write_template(pack, entries)
end

return command
