-- Works out, without calling a pack's function, which other functions it may call and which
-- variables outside itself it assigns to. It makes one pass over the bytecode, starting from the
-- present values of the upvalues and tracking what each register may hold.

local bytecode = require "check.bytecode"
local loader = require "packs.loader"
local native = require "native"
local sandbox = require "sandbox.environment"

local side_effects = {}

---@class SideEffects
---@field functions table<function, true> the functions it refers to, and so may call
---@field tables table<table, true> the tables it refers to
---@field methods table<string, true> what it calls with a colon, on objects that are not known
---@field strings table<string, true> its string constants, which include the fields that it reads
---@field assignments { name: string, line: integer }[]

---What is known of a register or an upvalue.
---@class AbstractValue
---@field values table<any, true> the tables and functions that it may be
---@field constant? string|number
---@field name? string how the source refers to it, such as "state.count"
---@field field? TableField the field that it was read from
---@field computed? boolean it is the result of an operator on that field's value

---A constant key of a table that outlives the call, and what one function does to it.
---@class TableField
---@field name string
---@field update_lines integer[] where it is set from its own value, as in `t.n = t.n + 1`
---@field overwritten? boolean it is also set in some other way

---@class ScanState
---@field effects SideEffects
---@field prototype Prototype
---@field registers table<integer, AbstractValue>
---@field upvalues table<integer, { value: AbstractValue, outlives_call: boolean }>
---@field fields table<table, table<any, TableField>> by table and key

local UNKNOWN = { values = {} }
local INDEX_CHAIN_LIMIT = 16

---@param value any
---@return boolean
local function is_tracked(value)
  return type(value) == "table" or type(value) == "function"
end

---Indexes a table, following `__index` tables but running no pack's code.
---@param owner any
---@param key any
---@return any
function side_effects.lookup(owner, key)
  for _ = 1, INDEX_CHAIN_LIMIT do
    if type(owner) ~= "table" then
      return nil
    elseif rawget(owner, key) ~= nil then
      return rawget(owner, key)
    end
    owner = rawget(debug.getmetatable(owner) or {}, "__index")
  end
end

---@param value any
---@param name? string
---@return AbstractValue
local function exactly(value, name)
  return { values = is_tracked(value) and { [value] = true } or {}, name = name }
end

---@param first AbstractValue
---@param second AbstractValue
---@return AbstractValue
local function either(first, second)
  if first == second then
    return first
  end
  local values, read = {}, first.field and first or second
  for _, side in ipairs({ first, second }) do
    for value in pairs(side.values) do
      values[value] = true
    end
  end
  return { values = values, field = read.field, computed = read.computed }
end

---Nil unless the container is one known table, which stores what is assigned to it.
---@param state ScanState
---@param container AbstractValue
---@param key? string|number
---@return TableField?
local function field_of(state, container, key)
  local owner = next(container.values)
  if not key or not container.name or type(owner) ~= "table" or next(container.values, owner) then
    return nil
  elseif rawget(debug.getmetatable(owner) or {}, "__newindex") then
    return nil
  end
  local fields = state.fields[owner] or {}
  local name = (type(key) == "string" and "%s.%s" or "%s[%s]"):format(container.name, key)
  state.fields[owner], fields[key] = fields, fields[key] or { name = name, update_lines = {} }
  return fields[key]
end

---@param state ScanState
---@param container AbstractValue
---@param key? string|number nil if it may be any key
---@return AbstractValue
local function read_field(state, container, key)
  local values = {}
  for owner in pairs(container.values) do
    if key then
      local value = side_effects.lookup(owner, key)
      if is_tracked(value) then
        values[value] = true
      end
    elseif type(owner) == "table" then
      for _, value in next, native.thawed(owner) or owner do
        if is_tracked(value) then
          values[value] = true
        end
      end
    end
  end
  local field = field_of(state, container, key)
  return { values = values, field = field, name = field and field.name }
end

---@param state ScanState
---@param container AbstractValue
---@param key? string|number
---@param instruction Instruction
local function write_field(state, container, key, instruction)
  local field = field_of(state, container, key)
  local value = instruction.k and UNKNOWN or state.registers[instruction.c]
  if field and value.field == field and value.computed then
    table.insert(field.update_lines, instruction.line)
  elseif field then
    field.overwritten = true
  end
end

---Of the globals, only those that lead to a pack's own functions are of interest.
---@param environment AbstractValue
---@param name any
---@return AbstractValue
local function read_global(environment, name)
  if name == "require" then
    return exactly(side_effects.lookup(next(environment.values), name))
  end
  return (name == "pairs" or name == "ipairs") and exactly(sandbox.globals[name]) or UNKNOWN
end

---A library that is required only inside a callback has not run yet, so this runs it.
---@param callee AbstractValue
---@param argument AbstractValue
---@return AbstractValue result for `pairs` and `ipairs`, the table that the loop goes over
local function call_result(callee, argument)
  if callee.values[sandbox.globals.pairs] or callee.values[ipairs] then
    return { values = argument.values }
  end
  local name = argument.constant
  for pack, pack_require in pairs(loader.requires) do
    if callee.values[pack_require] and type(name) == "string" then
      local origin = { file = name, line = 1, pack = pack }
      local ran, library = native.protect(origin, pack_require, name)
      return ran and exactly(library, name) or UNKNOWN
    end
  end
  return UNKNOWN
end

---@param state ScanState
---@param first integer
---@param last? integer
local function forget_registers(state, first, last)
  for register in pairs(state.registers) do
    if register >= first and register <= (last or register) then
      state.registers[register] = nil
    end
  end
end

---What each instruction does. It gives the new value of register A, or nil if that is unchanged.
---An instruction that is not here leaves something unknown there.
---@type table<string, fun(state: ScanState, instruction: Instruction): AbstractValue?>
local STEPS = {}

---@param names string
---@param step fun(state: ScanState, instruction: Instruction): AbstractValue?
local function on(names, step)
  for name in names:gmatch("%S+") do
    STEPS[name] = step
  end
end

on("MMBIN MMBINI MMBINK CLOSE TBC JMP EQ LT LE EQK EQI LTI LEI GTI GEI TEST", function() end)
on("RETURN RETURN0 RETURN1 TFORCALL TFORLOOP SETLIST VARARGPREP EXTRAARG", function() end)

on("MOVE TESTSET", function(state, instruction)
  return state.registers[instruction.b]
end)

on("LOADK", function(state, instruction)
  return { values = {}, constant = state.prototype.constants[instruction.bx] }
end)

on("LOADNIL", function(state, instruction)
  forget_registers(state, instruction.a, instruction.a + instruction.b)
end)

on("VARARG FORPREP", function(state, instruction)
  forget_registers(state, instruction.a)
end)

on("GETUPVAL", function(state, instruction)
  return state.upvalues[instruction.b].value
end)

on("SETUPVAL", function(state, instruction)
  if state.upvalues[instruction.b].outlives_call then
    local name = state.prototype.upvalues[instruction.b].name
    table.insert(state.effects.assignments, { name = name, line = instruction.line })
  end
end)

on("GETTABUP", function(state, instruction)
  local container = state.upvalues[instruction.b].value
  local key = state.prototype.constants[instruction.c]
  return container.name == "_ENV" and read_global(container, key)
    or read_field(state, container, key)
end)

on("GETTABLE", function(state, instruction)
  return read_field(state, state.registers[instruction.b], state.registers[instruction.c].constant)
end)

on("GETI", function(state, instruction)
  return read_field(state, state.registers[instruction.b], instruction.c)
end)

on("GETFIELD", function(state, instruction)
  return read_field(state, state.registers[instruction.b], state.prototype.constants[instruction.c])
end)

on("SETTABUP", function(state, instruction)
  local key = state.prototype.constants[instruction.b]
  write_field(state, state.upvalues[instruction.a].value, key, instruction)
end)

on("SETTABLE", function(state, instruction)
  local key = state.registers[instruction.b].constant
  write_field(state, state.registers[instruction.a], key, instruction)
end)

on("SETI", function(state, instruction)
  write_field(state, state.registers[instruction.a], instruction.b, instruction)
end)

on("SETFIELD", function(state, instruction)
  local key = state.prototype.constants[instruction.b]
  write_field(state, state.registers[instruction.a], key, instruction)
end)

on("SELF", function(state, instruction)
  local object = state.registers[instruction.b]
  local name = instruction.k and state.prototype.constants[instruction.c]
    or state.registers[instruction.c].constant
  state.registers[instruction.a + 1] = object
  if type(name) == "string" and not next(object.values) then
    state.effects.methods[name] = true
  end
  return read_field(state, object, name)
end)

---@param operand AbstractValue
---@return AbstractValue
local function computed_from(operand)
  return { values = {}, field = operand.field, computed = true }
end

on("ADDI ADDK SUBK MULK MODK POWK DIVK IDIVK BXORK SHRI SHLI UNM NOT", function(state, instruction)
  return computed_from(state.registers[instruction.b])
end)

on("ADD SUB MUL MOD POW DIV IDIV BXOR SHL SHR", function(state, instruction)
  local left = state.registers[instruction.b]
  return computed_from(left.field and left or state.registers[instruction.c])
end)

on("CONCAT", function(state, instruction)
  return computed_from(state.registers[instruction.a])
end)

on("CALL TAILCALL", function(state, instruction)
  local argument = instruction.b == 1 and UNKNOWN or state.registers[instruction.a + 1]
  local result = call_result(state.registers[instruction.a], argument)
  forget_registers(state, instruction.a)
  return result
end)

---@param state ScanState
---@param register integer
---@param value AbstractValue
local function load_register(state, register, value)
  state.registers[register] = value
  for each in pairs(value.values) do
    state.effects[type(each) == "function" and "functions" or "tables"][each] = true
  end
end

-- A generic `for` keeps four registers to itself. The loop's key and value come next.
on("TFORPREP", function(state, instruction)
  forget_registers(state, instruction.a + 4)
  load_register(state, instruction.a + 5, read_field(state, state.registers[instruction.a]))
end)

local UNKNOWN_BY_DEFAULT = {
  __index = function()
    return UNKNOWN
  end,
}

---A forward jump carries its registers to its target, where they may be either those or the
---ones that come from the instruction before. A loop's body is gone through once.
---@param state ScanState with no registers yet
local function scan(state)
  local registers, arriving = setmetatable({}, UNKNOWN_BY_DEFAULT), {}
  state.registers = registers
  for _, constant in pairs(state.prototype.constants) do
    state.effects.strings[constant] = type(constant) == "string" or nil
  end
  for position, instruction in ipairs(state.prototype.code) do
    for register, value in pairs(arriving[position] or {}) do
      registers[register] = either(value, registers[register])
    end
    local step = STEPS[instruction.op]
    local result = not step and UNKNOWN or step(state, instruction)
    if result then
      load_register(state, instruction.a, result)
    elseif instruction.op == "JMP" and instruction.sj > 0 then
      local target = position + 1 + instruction.sj
      local carried = arriving[target] or {}
      for register, value in pairs(registers) do
        carried[register] = either(carried[register] or value, value)
      end
      arriving[target] = carried
    end
  end
end

-- A function that is made during the call is taken to be called. The locals that it captures from
-- the function around it end with that call.
on("CLOSURE", function(state, instruction)
  local child, upvalues = state.prototype.children[instruction.bx], {}
  state.registers[instruction.a] = nil
  for i, upvalue in pairs(child.upvalues) do
    upvalues[i] = upvalue.in_stack and { value = state.registers[upvalue.index] }
      or state.upvalues[upvalue.index]
  end
  scan({ effects = state.effects, fields = state.fields, prototype = child, upvalues = upvalues })
end)

---An assignment to a table's field counts only if the function does nothing to that field but
---update it from its own value. A cache's entry or a scratch value is also set afresh.
---@param closure function written in Lua, and made as the packs loaded
---@return SideEffects
function side_effects.of(closure)
  local effects = { functions = {}, tables = {}, methods = {}, strings = {}, assignments = {} }
  local prototype, upvalues, fields = bytecode.decode(closure), {}, {}
  for i in pairs(prototype.upvalues) do
    local name, value = debug.getupvalue(closure, i + 1)
    upvalues[i] = { value = exactly(value, name), outlives_call = true }
  end
  scan({ effects = effects, fields = fields, prototype = prototype, upvalues = upvalues })
  for _, by_key in pairs(fields) do
    for _, field in pairs(by_key) do
      for _, line in ipairs(field.overwritten and {} or field.update_lines) do
        table.insert(effects.assignments, { name = field.name, line = line })
      end
    end
  end
  return effects
end

return side_effects
