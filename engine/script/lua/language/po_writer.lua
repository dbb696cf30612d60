-- Writes gettext's PO files and templates.

local languages = require "language.languages"

local po_writer = {}

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\t"] = "\\t", ["\r"] = "\\r" }

---@param text string
---@return string
local function quote(text)
  local escaped = text:gsub('[%c"\\]', function(letter)
    return ESCAPES[letter] or ("\\%03o"):format(letter:byte())
  end)
  return '"' .. escaped .. '"'
end

---A text of several lines is written a line at a time.
---@param lines string[]
---@param keyword string
---@param text? string
local function add_string(lines, keyword, text)
  if text and text:find("\n.") then
    lines[#lines + 1] = keyword .. ' ""'
    for line in text:gmatch("[^\n]*\n?") do
      lines[#lines + 1] = line ~= "" and quote(line) or nil
    end
  elseif text then
    lines[#lines + 1] = keyword .. " " .. quote(text)
  end
end

---@param entry PoEntry
---@param plural_count integer how many forms an untranslated plural gets
---@param obsolete? boolean its text is no longer in the pack
---@return string
function po_writer.entry(entry, plural_count, obsolete)
  local comments, lines = { entry.comments or "" }, {}
  for _, note in ipairs(entry.notes or {}) do
    comments[#comments + 1] = "#. " .. note:gsub("%c", " ") .. "\n"
  end
  for _, file in ipairs(entry.files or {}) do
    comments[#comments + 1] = "#: " .. file:gsub("%c", " ") .. "\n"
  end
  comments[#comments + 1] = entry.fuzzy and "#, fuzzy\n" or nil
  add_string(lines, "msgctxt", entry.context)
  add_string(lines, "msgid", entry.text)
  add_string(lines, "msgid_plural", entry.plural)
  for i = 1, entry.plural and plural_count or 1 do
    local keyword = entry.plural and ("msgstr[%d]"):format(i - 1) or "msgstr"
    add_string(lines, keyword, (entry.forms or {})[i] or "")
  end
  local prefix = obsolete and "#~ " or ""
  return table.concat(comments) .. prefix .. table.concat(lines, "\n" .. prefix) .. "\n"
end

---@param pack Pack
---@param code? string nil for a template
---@return PoEntry
function po_writer.header(pack, code)
  local fields = {
    ("Project-Id-Version: %s %s"):format(pack.name, pack.version),
    "Language: " .. (code or ""),
    "MIME-Version: 1.0",
    "Content-Type: text/plain; charset=UTF-8",
    "Content-Transfer-Encoding: 8bit",
  }
  if code then
    local name, plural_forms = languages.describe(code)
    fields[#fields + 1] = "Plural-Forms: " .. plural_forms
    fields[#fields + 1] = "X-Language-Name: " .. name
  end
  return { text = "", forms = { table.concat(fields, "\n") .. "\n" } }
end

return po_writer
