-- Decodes tile layers. Cells are kept as Tiled packs them, four bytes each in a string, which takes
-- a quarter of a table's memory and lets `gsub` translate a row at once.

local Node = require "import.node"
local native = require "native"
local stable_sort = require "sandbox.stable_sort"

local cells = {}

cells.EMPTY = "\0\0\0\0"

-- The size limits of a world file.
local SIDE_LIMIT, MAP_LIMIT = 100000, 16000000
local LAYER_LIMIT, TOTAL_LIMIT = 256, 64000000

---In Tiled's cells, whose rows count downward.
---@class TiledArea
---@field x integer
---@field y integer
---@field w integer
---@field h integer

---@class TiledChunk: TiledArea
---@field node ImportNode
---@field data string

---@param node ImportNode
---@param w integer
---@param h integer
local function check_size(node, w, h)
  if w > SIDE_LIMIT or h > SIDE_LIMIT or w * h > MAP_LIMIT then
    local text = "it is %d by %d cells; the limit is %d a side and %d in all"
    node:fail(text, w, h, SIDE_LIMIT, MAP_LIMIT)
  end
end

---@param chunk TiledChunk
---@param next_word fun(): any
---@return string
local function pack_numbers(chunk, next_word)
  local size, count, row, rows = chunk.w * chunk.h, 0, {}, {}
  local packed = {}
  for word in next_word do
    count = count + 1
    if count > size then
      chunk.node:fail("its data runs past the %d cells that its size allows", size)
    elseif not packed[word] then
      local gid = math.tointeger(tonumber(word)) or -1
      if gid >> 32 ~= 0 then
        chunk.node:fail("cell %d of its data is %s, which is no tile", count, Node.quote(word))
      end
      packed[word] = string.pack("<I4", gid)
    end
    row[(count - 1) % chunk.w + 1] = packed[word]
    rows[#rows + 1] = count % chunk.w == 0 and table.concat(row) or nil
  end
  if count < size then
    chunk.node:fail("its data has %d cells, but its size needs %d", count, size)
  end
  return table.concat(rows)
end

---@param chunk TiledChunk
---@param layer ImportNode
---@return string
local function decode(chunk, layer)
  local encoding, data = layer:text("encoding", "csv"), chunk.node:get("data")
  if encoding == "base64" then
    local bytes, why = native.drive("unpack", {
      text = chunk.node:text("data"),
      compression = layer:text("compression", ""),
      size = 4 * chunk.w * chunk.h,
    })
    return why and chunk.node:fail("%s", why) or bytes
  elseif encoding ~= "csv" then
    layer:fail("the encoding %s is not supported; use csv or base64", Node.quote(encoding))
  elseif type(data) ~= "table" then
    return pack_numbers(chunk, chunk.node:text("data"):gmatch("[^,%s]+"))
  end
  local at = 0
  return pack_numbers(chunk, function()
    at = at + 1
    return data[at]
  end)
end

---@param layer ImportNode
---@param infinite boolean
---@return TiledChunk[] chunks with no data yet
local function list_chunks(layer, infinite)
  local chunks, data = {}, layer:get("data")
  local blank = not data or type(data) == "table" and not data[1] or tostring(data):find("^%s*$")
  local chunked = layer:get("chunks") or infinite and blank
  for i, node in ipairs(chunked and layer:children("chunks") or { layer }) do
    local x, y = node:integer("x", 0), node:integer("y", 0)
    node.label = chunked and ("%s: chunk at %d, %d"):format(layer.label, x, y) or node.label
    local w, h = node:integer("width", nil, 1), node:integer("height", nil, 1)
    check_size(node, w, h)
    chunks[i] = { node = node, x = x, y = y, w = w, h = h }
  end
  return chunks
end

---@param area? TiledArea
---@param other TiledArea
---@return TiledArea
local function united(area, other)
  area = area or other
  local x, y = math.min(area.x, other.x), math.min(area.y, other.y)
  local right = math.max(area.x + area.w, other.x + other.w)
  return { x = x, y = y, w = right - x, h = math.max(area.y + area.h, other.y + other.h) - y }
end

---@param layer TiledLayer
---@param area TiledArea
---@return string[]
local function lay_rows(layer, area)
  local pieces, ends, rows, blank = {}, {}, {}, cells.EMPTY:rep(area.w)
  stable_sort(layer.chunks, function(a, b)
    return a.x < b.x
  end)
  for _, chunk in ipairs(layer.chunks) do
    for line = 1, chunk.h do
      local y = chunk.y - area.y + line
      local gap = chunk.x - (ends[y] or area.x)
      if gap < 0 then
        chunk.node:fail("it overlaps another chunk")
      end
      pieces[y], ends[y] = pieces[y] or {}, chunk.x + chunk.w
      local data = chunk.data:sub(4 * chunk.w * (line - 1) + 1, 4 * chunk.w * line)
      table.insert(pieces[y], cells.EMPTY:rep(gap) .. data)
    end
  end
  for y = 1, area.h do
    local row = pieces[y] and table.concat(pieces[y])
    rows[y] = row and row .. blank:sub(#row + 1) or blank
  end
  layer.chunks = {}
  return rows
end

---@param map ImportNode
---@param total integer
local function check_total(map, total)
  if total > TOTAL_LIMIT then
    map:fail("its layers have over %d cells in all, which is the limit", TOTAL_LIMIT)
  end
end

---Gives each layer its `rows`. Every size is checked before anything is decoded.
---@param map ImportNode
---@param layers TiledLayer[] its tile layers
---@return TiledArea area an infinite map's is that of the chunks with tiles in them
function cells.read(map, layers)
  local infinite, total = map:flag("infinite", false), 0
  local own = { x = 0, y = 0, w = 1, h = 1 }
  if not infinite then
    own.w, own.h = map:integer("width", nil, 1), map:integer("height", nil, 1)
    check_size(map, own.w, own.h)
  end
  if #layers > LAYER_LIMIT then
    map:fail("it has %d tile layers; the limit is %d", #layers, LAYER_LIMIT)
  end
  for _, layer in ipairs(layers) do
    layer.chunks = list_chunks(layer.node, infinite)
    for _, chunk in ipairs(layer.chunks) do
      total = total + chunk.w * chunk.h
      check_total(map, total)
    end
  end
  local area = not infinite and own or nil
  for _, layer in ipairs(layers) do
    local used = {}
    for _, chunk in ipairs(layer.chunks) do
      chunk.data = decode(chunk, layer.node)
      if chunk.data:find("[^\0]") then
        used[#used + 1], area = chunk, united(area, chunk)
      end
    end
    layer.chunks = used
  end
  area = area or own
  check_size(map, area.w, area.h)
  check_total(map, #layers * area.w * area.h)
  for _, layer in ipairs(layers) do
    layer.rows = lay_rows(layer, area)
  end
  return area
end

return cells
