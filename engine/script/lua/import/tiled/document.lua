-- Opens a map, a tileset or a template. XML is rearranged as Tiled's JSON has it, so that the rest
-- of the importer reads one format.

local Node = require "import.node"
local native = require "native"
local source = require "import.source"

local document = {}

---The list that each of these elements joins, in its parent.
local LISTS = {
  tileset = "tilesets",
  tile = "tiles",
  object = "objects",
  layer = "layers",
  objectgroup = "layers",
  imagelayer = "layers",
  group = "layers",
}

---Elements that occur once, and become a key of their parent.
local SINGLES = {
  tileoffset = true,
  text = true,
  point = true,
  ellipse = true,
  capsule = true,
  polygon = true,
  polyline = true,
}

---Elements that matter only inside Tiled's editor, and are skipped.
local EDITOR_ONLY = {
  editorsettings = true,
  grid = true,
  terraintypes = true,
  wangsets = true,
  transformations = true,
}

---@param element table
---@param key string
---@param item table
local function join(element, key, item)
  element[key] = type(element[key]) == "table" and element[key] or {}
  table.insert(element[key], item)
end

---@param holder table a layer or a chunk
---@param element table which has its cells
local function take_cells(holder, element)
  if holder.encoding then
    holder.data = element["#text"] or ""
    return
  end
  holder.data = {}
  for i, tile in ipairs(element) do
    holder.data[i] = tile.gid or 0
  end
end

---@param layer table
---@param data table
local function take_data(layer, data)
  layer.encoding, layer.compression = data.encoding, data.compression
  if not data[1] or data[1]["#tag"] ~= "chunk" then
    return take_cells(layer, data)
  end
  for _, chunk in ipairs(data) do
    chunk.encoding = data.encoding
    take_cells(chunk, chunk)
    join(layer, "chunks", chunk)
  end
end

---@param element table
---@param file string
---@return table element
local function rearrange(element, file)
  local own = element["#tag"]
  for _, child in ipairs(element) do
    local tag = child["#tag"]
    if tag == "data" then
      take_data(element, child)
    elseif tag == "image" and child[1] then
      Node.new(child, file):fail("an embedded image is not supported; save it as a file")
    elseif tag == "image" then
      element.image, element.transparentcolor = child.source, child.trans
      element.imagewidth = child.width
    elseif tag == "animation" then
      element.animation = table.move(child, 1, #child, 1, {})
    elseif tag == "properties" then
      for _, property in ipairs(child) do
        property.value = property.value or not property[1] and property["#text"] or nil
        join(element, "properties", rearrange(property, file))
      end
    elseif SINGLES[tag] or own == "template" or own == "tile" and tag == "objectgroup" then
      element[tag] = rearrange(child, file)
    elseif LISTS[tag] then
      if LISTS[tag] == "layers" then
        child.type = tag == "layer" and "tilelayer" or tag
      end
      join(element, LISTS[tag], rearrange(child, file))
    elseif not EDITOR_ONLY[tag] then
      Node.new(child, file):warn("the element <%s> is unknown, and is left out", tag)
    end
  end
  return element
end

---@param keyed any
---@return boolean
local function is_keyed(keyed)
  return type(keyed) == "table" and type((next(keyed))) == "string"
end

---Before Tiled 1.2, JSON had tiles by their ids and properties by their names, in place of lists.
---@param raw table
local function modernise(raw)
  if is_keyed(raw.tiles) or is_keyed(raw.tileproperties) then
    local by_id = is_keyed(raw.tiles) and raw.tiles or {}
    for id, found in pairs(is_keyed(raw.tileproperties) and raw.tileproperties or {}) do
      by_id[id] = type(by_id[id]) == "table" and by_id[id] or {}
      by_id[id].properties = found
    end
    raw.tiles, raw.tileproperties = {}, nil
    for id, tile in native.deterministic.pairs(by_id) do
      if type(tile) == "table" then
        tile.id = id
      end
      join(raw, "tiles", tile)
    end
  end
  for key, inner in pairs(raw) do
    if type(inner) == "table" and key ~= "data" and key ~= "properties" then
      modernise(inner)
    end
  end
  if is_keyed(raw.properties) then
    local by_name = raw.properties
    raw.properties = {}
    for name, value in native.deterministic.pairs(by_name) do
      join(raw, "properties", { name = name, value = value })
    end
  end
end

---@param node ImportNode a whole file
---@param format "xml"|"json"
---@param kind "map"|"tileset"|"template"
---@return ImportNode
function document.expect(node, format, kind)
  local found = format == "xml" and node.raw["#tag"] or node:text("type", kind)
  if found ~= kind then
    node:fail("expected a Tiled %s, but this is a %s", kind, Node.quote(found))
  elseif format == "xml" then
    rearrange(node.raw, node.file)
  else
    modernise(node.raw)
  end
  return node
end

---@param path string
---@param kind "tileset"|"template"
---@return ImportNode
function document.open(path, kind)
  local node, format = source.read(path)
  return document.expect(node, format, kind)
end

return document
