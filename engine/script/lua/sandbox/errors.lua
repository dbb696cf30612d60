-- Formats a script's error for its author: the file and line, a likely fix, and a traceback without
-- the engine's own frames.

local error_hints = require "sandbox.error_hints"
local native = require "native"

local errors = {}

local LEVELS_SEARCHED = 300 -- more than the 200 C functions that Lua lets call each other
local FRAMES_SHOWN = 12
local LOCAL_LIMIT = 200 -- Lua's own, for one function

---The names that packs can use, for suggestions. The sandbox fills it.
---@type table<string, any>
errors.globals = {}

---@class Frame
---@field file string
---@field line integer
---@field pack? string
---@field short string the file as Lua abbreviates it
---@field name? string of the function

---The packs' frames on the stack, innermost first.
---@param most integer
---@return Frame[]
function errors.frames(most)
  local frames = {}
  for level = 2, LEVELS_SEARCHED do
    local info = debug.getinfo(level, "Sln")
    if not info or #frames == most then
      break
    elseif info.source:sub(1, 1) == "@" then
      frames[#frames + 1] = {
        file = info.source:sub(2),
        line = info.currentline,
        pack = native.pack_of(info.source),
        short = info.short_src,
        name = info.name,
      }
    end
  end
  return frames
end

---@param frames Frame[]
---@return string
function errors.traceback(frames)
  local lines = { "\n  stack traceback:" }
  for _, frame in ipairs(frames) do
    local name = frame.name and frame.name ~= "?" and (" in %s"):format(frame.name) or ""
    lines[#lines + 1] = ("\n    %s:%d%s"):format(frame.file, frame.line, name)
  end
  return table.concat(lines)
end

errors.suggest = error_hints.suggest

---Calls a function, and returns the problems that it reports instead of adding them to the run's
---report.
---@generic T
---@param body fun(...: any): T
---@param ... any
---@return T
---@return string[] problems
function errors.collect(body, ...)
  local report, problems = native.report, {}
  rawset(native, "report", function(problem)
    problems[#problems + 1] = problem
  end)
  local ran, result = pcall(body, ...)
  rawset(native, "report", report)
  problems[#problems + 1] = not ran and tostring(result) or nil
  return ran and result or nil, problems
end

---The locals and upvalues of the innermost of the packs' functions.
---@return any[]
local function visible_values()
  local values = {}
  for level = 2, LEVELS_SEARCHED do
    local info = debug.getinfo(level, "Sfu")
    if info and info.source:sub(1, 1) == "@" then
      for i = 1, info.nups do
        values[#values + 1] = select(2, debug.getupvalue(info.func, i))
      end
      for i = 1, LOCAL_LIMIT do
        values[#values + 1] = select(2, debug.getlocal(level, i))
      end
      break
    end
  end
  return values
end

---@param message string
---@param frames Frame[]
---@return string
local function with_location(message, frames)
  message = message:gsub("^loam/[%w_.]+:%d+: ", "")
  for _, frame in ipairs(frames) do
    if message:sub(1, #frame.short + 1) == frame.short .. ":" then
      return frame.file .. message:sub(#frame.short + 1)
    end
  end
  if frames[1] and not message:find("^[^\n]-%.lua:%d+: ") then
    return ("%s:%d: %s"):format(frames[1].file, frames[1].line, message)
  end
  return message
end

---The error handler. The sandbox's limits are off while it runs, so it must never call a pack's
---code.
---@param problem any
---@return string
local function explain(problem)
  local plain = type(problem) == "string" or type(problem) == "number"
  local message = plain and tostring(problem) or "an error was raised with a " .. type(problem)
  local frames = errors.frames(FRAMES_SHOWN)
  message = with_location(message, frames)
    .. error_hints.for_error(message, errors.globals, visible_values())
  if frames[1] and frames[1].pack then
    message = ('%s%s\n  in pack "%s"'):format(message, errors.traceback(frames), frames[1].pack)
  end
  return message
end

native.set_explainer(explain)

return errors
