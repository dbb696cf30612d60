-- Decodes a Lua function's bytecode, from the binary chunk that Lua 5.4's `string.dump` gives.

local sandbox = require "sandbox.environment"

local bytecode = {}

---The fields are named as in Lua's own lopcodes.h.
---@class Instruction
---@field op string
---@field a integer
---@field b integer
---@field c integer
---@field k boolean
---@field bx integer
---@field sj integer
---@field line integer

---@class UpvalueDescription
---@field name string
---@field in_stack boolean it is a register of the enclosing function, and not an upvalue of it
---@field index integer of that register or upvalue

---A compiled function. Lists that instructions refer to count from 0, as the instructions do.
---@class Prototype
---@field code Instruction[]
---@field constants table<integer, string|number> booleans and nil are left out
---@field upvalues table<integer, UpvalueDescription>
---@field children table<integer, Prototype> the functions that are written inside it

local OPCODE_NAMES = [[
  MOVE LOADI LOADF LOADK LOADKX LOADFALSE LFALSESKIP LOADTRUE LOADNIL GETUPVAL SETUPVAL
  GETTABUP GETTABLE GETI GETFIELD SETTABUP SETTABLE SETI SETFIELD NEWTABLE SELF
  ADDI ADDK SUBK MULK MODK POWK DIVK IDIVK BANDK BORK BXORK SHRI SHLI
  ADD SUB MUL MOD POW DIV IDIV BAND BOR BXOR SHL SHR MMBIN MMBINI MMBINK UNM BNOT NOT LEN CONCAT
  CLOSE TBC JMP EQ LT LE EQK EQI LTI LEI GTI GEI TEST TESTSET CALL TAILCALL RETURN RETURN0 RETURN1
  FORLOOP FORPREP TFORPREP TFORCALL TFORLOOP SETLIST CLOSURE VARARG VARARGPREP EXTRAARG
]]

local OPCODES = {}
for name in OPCODE_NAMES:gmatch("%S+") do
  OPCODES[#OPCODES + 1] = name
end

local SIGNATURE = "\27Lua\x54\0"

---The signature, six test bytes, three sizes, a test integer and float, and a count of upvalues.
local HEADER_SIZE = string.packsize("c6 c6 BBB j n B")

local INTEGER, FLOAT, SHORT_STRING, LONG_STRING = 3, 19, 4, 20
local JUMP_BIAS = (1 << 24) - 1

---@class ChunkReader
---@field chunk string
---@field position integer
local Reader = {}
Reader.__index = Reader

---@param format string one option of `string.unpack`
---@return any
function Reader:unpack(format)
  local value, position = string.unpack(format, self.chunk, self.position)
  self.position = position
  return value
end

---Seven bits to a byte, most significant first. The last byte has its top bit set.
---@return integer
function Reader:varint()
  local value = 0
  repeat
    local byte = self:unpack("B")
    value = value << 7 | byte & 0x7f
  until byte >= 0x80
  return value
end

---@return string
function Reader:string()
  local size = self:varint()
  return size > 1 and self:unpack("c" .. size - 1) or ""
end

---@param read_item fun(reader: ChunkReader): any
---@param first integer the index of the first item
---@return table
function Reader:list(read_item, first)
  local items = {}
  for i = first, first + self:varint() - 1 do
    items[i] = read_item(self)
  end
  return items
end

---@return Instruction
function Reader:instruction()
  local word = self:unpack("I4")
  return {
    op = OPCODES[(word & 0x7f) + 1],
    a = word >> 7 & 0xff,
    k = word >> 15 & 1 == 1,
    b = word >> 16 & 0xff,
    c = word >> 24,
    bx = word >> 15,
    sj = (word >> 7) - JUMP_BIAS,
  }
end

---@return (string|number)?
function Reader:constant()
  local tag = self:unpack("B")
  if tag == SHORT_STRING or tag == LONG_STRING then
    return self:string()
  elseif tag == INTEGER or tag == FLOAT then
    return self:unpack(tag == INTEGER and "j" or "n")
  end
end

---@return UpvalueDescription
function Reader:upvalue()
  local in_stack, index = self:unpack("c3"):byte(1, 2)
  return { in_stack = in_stack == 1, index = index }
end

---Each instruction's line is stored as a step from the last, with an absolute line now and then.
---@param code Instruction[]
---@param line integer where the function starts
function Reader:lines(code, line)
  local steps, absolute = {}, {}
  for i = 1, self:varint() do
    steps[i] = self:unpack("b")
  end
  for _ = 1, self:varint() do
    local i = self:varint() + 1
    absolute[i] = self:varint()
  end
  for i, instruction in ipairs(code) do
    line = absolute[i] or line + steps[i]
    instruction.line = line
  end
end

---@return Prototype
function Reader:prototype()
  self:string() -- its file
  local first_line = self:varint()
  self:varint() -- its last line
  self:unpack("c3") -- its parameters and the size of its stack
  local prototype = {}
  prototype.code = self:list(Reader.instruction, 1)
  prototype.constants = self:list(Reader.constant, 0)
  prototype.upvalues = self:list(Reader.upvalue, 0)
  prototype.children = self:list(Reader.prototype, 0)
  self:lines(prototype.code, first_line)
  for _ = 1, self:varint() do -- each local's name, and where its scope starts and ends
    self:string()
    self:varint()
    self:varint()
  end
  for i = 0, self:varint() - 1 do
    prototype.upvalues[i].name = self:string()
  end
  return prototype
end

---@param lua_function function not one written in C
---@return Prototype
function bytecode.decode(lua_function)
  local chunk = sandbox.dump(lua_function)
  assert(chunk:sub(1, #SIGNATURE) == SIGNATURE, "this is not the bytecode of Lua 5.4")
  return setmetatable({ chunk = chunk, position = HEADER_SIZE + 1 }, Reader):prototype()
end

return bytecode
