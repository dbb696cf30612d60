-- Replaces resources in a 64-bit Windows program, which is a PE32+ file. Offsets count from 0, and
-- an address is an offset in the program as it is loaded.

local native = require "native"

local windows_program = {}

---By type, then by number, and then by language, the bytes of each resource.
---@alias ResourceTree table<integer, table|string>

---Where fields are, from the signature "PE".
local SECTION_COUNT, SYMBOLS, OPTIONAL_SIZE, OPTIONAL_HEADER = 6, 12, 20, 24
local DATA_SIZE, SECTION_ALIGNMENT, FILE_ALIGNMENT, IMAGE_SIZE, CHECKSUM = 32, 56, 60, 80, 88
local RESOURCE_TABLE, RELOCATION_TABLE = 152, 176

---Where fields are in a section's header.
local LOADED_SIZE, ADDRESS, FILE_SIZE, OFFSET, FLAGS, SECTION_HEADER_SIZE = 8, 12, 16, 20, 36, 40

local PE32_PLUS, DISCARDABLE, SUBDIRECTORY = 0x20b, 0x02000000, 0x80000000
local DIRECTORY_SIZE, ENTRY_SIZE, LEAF_SIZE, TREE_DEPTH = 16, 8, 16, 3

---@param bytes string
---@param offset integer
---@param format? string
---@return integer
local function field(bytes, offset, format)
  return (string.unpack(format or "<I4", bytes, offset + 1))
end

---@param size integer
---@param unit integer
---@return integer
local function round_up(size, unit)
  return size + -size % unit
end

---@param section string
---@param address integer the section's
---@param offset integer of a directory or a leaf in the section
---@param depth integer
---@return ResourceTree|string
local function read_tree(section, address, offset, depth)
  if depth == TREE_DEPTH then
    local start = field(section, offset) - address
    return section:sub(start + 1, start + field(section, offset + 4))
  elseif field(section, offset + 12, "<I2") > 0 then
    error("a resource has a name in place of a number", 0)
  end
  local tree = {}
  for i = 0, field(section, offset + 14, "<I2") - 1 do
    local entry = offset + DIRECTORY_SIZE + i * ENTRY_SIZE
    local child = field(section, entry + 4) & ~SUBDIRECTORY
    tree[field(section, entry)] = read_tree(section, address, child, depth + 1)
  end
  return tree
end

---@param node table|string
---@return integer[] ids in order; none for a leaf
local function ids_of(node)
  local ids = {}
  for id in native.deterministic.pairs(type(node) == "table" and node or {}) do
    ids[#ids + 1] = id
  end
  return ids
end

---Writes the tree level by level, and then the resources' bytes, as a linker does.
---@param tree ResourceTree
---@param address integer the section's
---@return string
local function write_tree(tree, address)
  local nodes = { tree } ---@type (table|string)[]
  local offsets = { 0 }
  for i, node in ipairs(nodes) do
    local ids = ids_of(node)
    local size = type(node) == "table" and DIRECTORY_SIZE + #ids * ENTRY_SIZE or LEAF_SIZE
    offsets[i + 1] = offsets[i] + size
    for _, id in ipairs(ids) do
      nodes[#nodes + 1] = node[id]
    end
  end
  local index, contents, child = "", "", 1
  for _, node in ipairs(nodes) do
    if type(node) == "string" then
      index = index .. ("<I4I4I8"):pack(address + offsets[#offsets] + #contents, #node, 0)
      contents = contents .. node .. ("\0"):rep(-#node % 8)
    else
      index = index .. ("\0"):rep(DIRECTORY_SIZE - 2) .. ("<I2"):pack(#ids_of(node))
    end
    for _, id in ipairs(ids_of(node)) do
      child = child + 1
      local flag = type(nodes[child]) == "table" and SUBDIRECTORY or 0
      index = index .. ("<I4I4"):pack(id, offsets[child] | flag)
    end
  end
  return index .. contents
end

---@param program string
---@param pe integer
---@return integer[] headers the offsets of the resource section's header, and of the later ones
local function sections_from_resources(program, pe)
  local first, headers = pe + OPTIONAL_HEADER + field(program, pe + OPTIONAL_SIZE, "<I2"), {}
  local resources = field(program, pe + RESOURCE_TABLE)
  for i = 0, field(program, pe + SECTION_COUNT, "<I2") - 1 do
    local header = first + i * SECTION_HEADER_SIZE
    if headers[1] and field(program, header + FLAGS) & DISCARDABLE == 0 then
      error("a section that cannot be moved follows its resources", 0)
    elseif headers[1] or field(program, header + ADDRESS) == resources then
      headers[#headers + 1] = header
    end
  end
  return headers[1] and headers or error("it has no resources", 0)
end

---@param bytes string
---@param changes table<integer, integer> by offset, the new values of 32-bit fields
---@return string
local function with_fields(bytes, changes)
  local pieces, copied = {}, 0
  for offset, value in native.deterministic.pairs(changes) do
    pieces[#pieces + 1] = bytes:sub(copied + 1, offset) .. ("<I4"):pack(value)
    copied = offset + 4
  end
  return table.concat(pieces) .. bytes:sub(copied + 1)
end

---The resource section changes size. Only relocations and debug information follow it, which no
---code refers to, so they are moved. Raises if the file is not such a program.
---@param program string
---@param replacements ResourceTree resources of other types are kept
---@return string
function windows_program.replace_resources(program, replacements)
  local pe = #program >= 64 and field(program, 60) or 0
  local signature = program:sub(pe + 1, pe + 4)
  if signature ~= "PE\0\0" or field(program, pe + OPTIONAL_HEADER, "<I2") ~= PE32_PLUS then
    error("it is not a program for 64-bit Windows", 0)
  end
  local headers = sections_from_resources(program, pe)
  local header = headers[1]
  local address, start = field(program, header + ADDRESS), field(program, header + OFFSET)
  local finish = start + field(program, header + FILE_SIZE)
  local tree = read_tree(program:sub(start + 1, finish), address, 0, 0) --[[@as ResourceTree]]
  for kind, resources in pairs(replacements) do
    tree[kind] = resources
  end
  local section = write_tree(tree, address)
  local file_size = round_up(#section, field(program, pe + FILE_ALIGNMENT))
  local page = field(program, pe + SECTION_ALIGNMENT)
  local in_file = start + file_size - finish
  local in_memory = round_up(#section, page) - round_up(field(program, header + LOADED_SIZE), page)

  local changes = {
    [header + LOADED_SIZE] = #section,
    [header + FILE_SIZE] = file_size,
    [pe + RESOURCE_TABLE + 4] = #section,
    [pe + DATA_SIZE] = field(program, pe + DATA_SIZE) + in_file,
    [pe + CHECKSUM] = 0, -- only drivers need one
  }

  ---Moves a position that lies beyond the start of the resources.
  ---@param offset integer of the field that holds it
  ---@param resources integer where those start
  ---@param distance integer
  local function move(offset, resources, distance)
    local position = field(program, offset)
    changes[offset] = position > resources and position + distance or nil
  end

  move(pe + IMAGE_SIZE, address, in_memory)
  move(pe + RELOCATION_TABLE, address, in_memory)
  move(pe + SYMBOLS, start, in_file)
  for i = 2, #headers do
    move(headers[i] + ADDRESS, address, in_memory)
    move(headers[i] + OFFSET, start, in_file)
  end
  local padded = section .. ("\0"):rep(file_size - #section)
  return with_fields(program:sub(1, start), changes) .. padded .. program:sub(finish + 1)
end

return windows_program
