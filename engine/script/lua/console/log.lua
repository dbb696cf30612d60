-- The console's scrollback: its most recent lines of input, output and errors.

local log = {}

local KEPT_LINES, KEPT_BYTES = 500, 2000

---@alias LogTone "typed"|"output"|"error"

---@type { text: string, tone: LogTone }[]
log.lines = {}

---While this is set, nothing is written to standard output.
log.silent = false

---@param text string
---@param tone LogTone
function log.add(text, tone)
  if #log.lines >= 2 * KEPT_LINES then
    log.lines = table.move(log.lines, #log.lines - KEPT_LINES + 1, #log.lines, 1, {})
  end
  log.lines[#log.lines + 1] = { text = text:sub(1, KEPT_BYTES), tone = tone }
end

---Writes a line to both the log and standard output.
---@param text string
function log.print(text)
  if not log.silent then
    io.stdout:write(text, "\n"):flush()
  end
  log.add(text, "output")
end

return log
