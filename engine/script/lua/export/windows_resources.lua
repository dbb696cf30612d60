-- The resources by which Windows shows a program: its icon, and its name and version.

local native = require "native"

local windows_resources = {}

local ICON, ICON_GROUP, VERSION = 3, 14, 16
local ICON_SIDES = { 16, 24, 32, 48, 64, 256 }
local US_ENGLISH, UTF16_CODE_PAGE = 0x409, 1200

---A text in a version resource is cut to this many characters, as its blocks' lengths have 16 bits.
local TEXT_LIMIT = 256

---@param text string
---@return string units UTF-16, with a zero at the end
local function utf16(text)
  local units = {}
  for _, code in utf8.codes(utf8.len(text) and text or text:gsub("[\128-\255]", "?")) do
    local above = code - 0x10000
    if #units < TEXT_LIMIT then
      units[#units + 1] = above < 0 and ("<I2"):pack(code)
        or ("<I2I2"):pack(0xd800 | above >> 10, 0xdc00 | above & 0x3ff)
    end
  end
  return table.concat(units) .. "\0\0"
end

---@param bytes string
---@return string
local function aligned(bytes)
  return bytes .. ("\0"):rep(-#bytes % 4)
end

---A node of a version resource. The length of its value is in characters if that is text.
---@param key string
---@param value { text?: string, bytes?: string }
---@param ... string its children
---@return string
local function block(key, value, ...)
  local bytes = value.bytes or value.text and utf16(value.text) or ""
  local header = ("<I2I2"):pack(value.bytes and #bytes or #bytes // 2, value.bytes and 0 or 1)
  local whole = aligned("\0\0" .. header .. utf16(key)) .. bytes
  for _, child in ipairs({ ... }) do
    whole = aligned(whole) .. child
  end
  return ("<I2"):pack(#whole) .. whole:sub(3)
end

---A VS_FIXEDFILEINFO, for an application.
---@param version string
---@return string
local function fixed_info(version)
  local SIGNATURE, LAYOUT, WINDOWS_NT, APPLICATION = 0xfeef04bd, 0x10000, 0x40004, 1
  local parts = {}
  for digits in (version:match("^[%d.]*") .. ".0.0.0.0"):gmatch("%d+") do
    parts[#parts + 1] = math.min(tonumber(digits) or 0, 0xffff)
  end
  local number = ("<I2I2I2I2"):pack(parts[2], parts[1], parts[4], parts[3])
  return ("<I4I4c8c8I8I4I4I4I8"):pack(
    SIGNATURE,
    LAYOUT,
    number,
    number,
    0,
    WINDOWS_NT,
    APPLICATION,
    0,
    0
  )
end

---@param export Export
---@return string
local function version_info(export)
  local texts = block(
    ("%04X%04X"):format(US_ENGLISH, UTF16_CODE_PAGE),
    {},
    block("FileDescription", { text = export.title }),
    block("FileVersion", { text = export.version }),
    block("OriginalFilename", { text = export.name .. ".exe" }),
    block("ProductName", { text = export.title }),
    block("ProductVersion", { text = export.version })
  )
  local language = block("Translation", { bytes = ("<I2I2"):pack(US_ENGLISH, UTF16_CODE_PAGE) })
  return block(
    "VS_VERSION_INFO",
    { bytes = fixed_info(export.version) },
    block("StringFileInfo", {}, texts),
    block("VarFileInfo", {}, language)
  )
end

---@param export Export
---@return ResourceTree
function windows_resources.of(export)
  local icons, group = {}, ("<I2I2I2"):pack(0, 1, #ICON_SIDES)
  for id, side in ipairs(ICON_SIDES) do
    local png = native.drive("icon", side)
    icons[id] = { [US_ENGLISH] = png }
    group = group .. ("<BBxxI2I2I4I2"):pack(side % 256, side % 256, 1, 32, #png, id)
  end
  return {
    [ICON] = icons,
    [ICON_GROUP] = { { [US_ENGLISH] = group } },
    [VERSION] = { { [US_ENGLISH] = version_info(export) } },
  }
end

return windows_resources
