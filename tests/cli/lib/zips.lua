-- Makes zips: with the program `zip`, or byte by byte for those that it would refuse to make.

local support = require "support"

local zips = {}

zips.ENCRYPTED, zips.UTF8 = 0x1, 0x800

---Zips files and folders of the current folder, or of the folder `from`.
---@param path string
---@param words string the names to zip, and any options
---@param from? string
function zips.make(path, words, from)
  support.shell(("(cd %s && zip -qr ./.new.zip %s)"):format(support.quote(from or "."), words))
  support.write(path .. ".part", support.read((from or ".") .. "/.new.zip"))
  os.remove((from or ".") .. "/.new.zip")
  assert(os.rename(path .. ".part", path))
end

---@param text string
---@return integer
local function crc32(text)
  local crc = 0xffffffff
  for i = 1, #text do
    crc = crc ~ text:byte(i)
    for _ = 1, 8 do
      crc = crc >> 1 ~ (crc & 1) * 0xedb88320
    end
  end
  return crc ~ 0xffffffff
end

---@class ZipEntry
---@field [1] string its name
---@field [2]? string its data, as it is stored
---@field flags? integer
---@field method? integer
---@field size? integer what its headers claim that it unpacks to
---@field crc? integer

---Writes the entries as they are given, with no folder entries and no checks.
---@param path string
---@param entries ZipEntry[]
function zips.write(path, entries)
  local bodies, directory, offset = {}, {}, 0
  for i, entry in ipairs(entries) do
    local name, data = entry[1], entry[2] or ""
    local header = ("<I2I2I2I2I2"):pack(20, entry.flags or 0, entry.method or 0, 0, 33)
      .. ("<I4I4I4I2I2"):pack(entry.crc or crc32(data), #data, entry.size or #data, #name, 0)
    bodies[i] = "PK\3\4" .. header .. name .. data
    directory[i] = "PK\1\2\20\0" .. header .. ("<I2I2I2I4I4"):pack(0, 0, 0, 0, offset) .. name
    offset = offset + #bodies[i]
  end
  local list = table.concat(directory)
  local ending = "PK\5\6" .. ("<I2I2I2I2I4I4I2"):pack(0, 0, #entries, #entries, #list, offset, 0)
  support.write(path, table.concat(bodies) .. list .. ending)
end

---Deflated data that unpacks to so many zero bytes.
---@param count integer
---@return string
function zips.deflated_zeroes(count)
  support.shell(("head -c %d /dev/zero | gzip -n >.zeroes"):format(count))
  return support.read(".zeroes"):sub(11, -9)
end

return zips
