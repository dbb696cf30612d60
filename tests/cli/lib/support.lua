-- Runs the real program as its users do. Each case gets an empty folder to work in.
-- From this folder: lua ../SUITE.lua PROGRAM [TEXT IN THE NAMES OF THE CASES TO RUN]

local lfs = require "lfs"

local support = {}

local PATIENCE_SECONDS = 60

-- A refusal that takes this much processor time has hung. The machine's load does not count.
local REFUSAL_SECONDS = 10

local function absolute(path)
  return path:sub(1, 1) == "/" and path or lfs.currentdir() .. "/" .. path
end

support.program = absolute(assert(arg[1], "name the program to test"))
support.root = lfs.currentdir():match("^(.*)/tests/cli/lib$")

local cases, started = {}, {}

function support.quote(word)
  return "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
end

function support.read(path)
  local file <close> = io.open(path, "rb")
  return file and file:read("a")
end

function support.write(path, text)
  for slash in path:gmatch(".()/") do
    lfs.mkdir(path:sub(1, slash - 1))
  end
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(text))
end

-- From paths to their contents.
function support.files(files)
  for path, text in pairs(files) do
    support.write(path, text)
  end
end

function support.shell(command)
  local pipe = assert(io.popen(command))
  local output = pipe:read("a")
  assert(pipe:close(), command .. " failed")
  return (output:gsub("\n$", ""))
end

-- Named entries of `words` are environment variables; `program` is another program to run.
local function command_line(words)
  local parts = { "env -u DISPLAY -u WAYLAND_DISPLAY -u LANG -u LANGUAGE" }
  parts[2] = "XDG_DATA_HOME=" .. support.quote(lfs.currentdir() .. "/user")
  for name, value in pairs(words) do
    if type(name) == "string" and name ~= "program" then
      parts[#parts + 1] = name .. "=" .. support.quote(value)
    end
  end
  parts[#parts + 1] = support.quote(words.program or support.program)
  for _, word in ipairs(words) do
    parts[#parts + 1] = support.quote(word)
  end
  return table.concat(parts, " ")
end

function support.has(text, wanted)
  assert(text:find(wanted, 1, true), ("expected to find %q in:\n%s"):format(wanted, text))
end

function support.lacks(text, unwanted)
  assert(not text:find(unwanted, 1, true), ("expected no %q in:\n%s"):format(unwanted, text))
end

function support.equal(actual, expected)
  assert(actual == expected, ("expected %q, got %q"):format(expected, actual))
end

local function check_exit(line, status, wanted, out, err)
  support.lacks(err, "Sanitizer")
  support.lacks(err, ": runtime error: ")
  local complaint = "%s\nexited with %s and not %d:\n%s%s"
  assert(status == wanted, complaint:format(line, status, wanted, out, err))
end

-- Runs it to the end, checks its exit status, and gives its output and its errors.
function support.run(wanted, words)
  local line = command_line(words)
  local _, how, status = os.execute(line .. " >.out 2>.err </dev/null")
  local out, err = support.read(".out"), support.read(".err")
  check_exit(line, how == "exit" and status or "a signal", wanted, out, err)
  return out, err
end

-- It must fail, and say each of these things.
function support.refused(words, ...)
  local _, err = support.run(1, words)
  for _, wanted in ipairs({ ... }) do
    support.has(err, wanted)
  end
  return err
end

-- The same, for input that would keep a careless program at work for hours.
function support.refused_promptly(words, ...)
  local limit = "--cpu=" .. REFUSAL_SECONDS
  return support.refused({ program = "prlimit", limit, support.program, table.unpack(words) }, ...)
end

function support.wait_for(what, condition)
  local deadline = os.time() + PATIENCE_SECONDS
  repeat
    local result = condition()
    if result then
      return result
    end
    os.execute("sleep 0.02")
  until os.time() > deadline
  error("gave up waiting for " .. what, 2)
end

local Process = {}
Process.__index = Process

-- Starts it in the background, in a process group of its own. It is ended with the case, if it is
-- still running, and so is all that it started.
function support.start(words)
  local name = (".process%d"):format(#started + 1)
  local line = command_line(words)
  local job = "(setsid %s >%s.out 2>%s.err & echo $! >%s.id; wait $!; echo $? >%s.status)"
  os.execute(job:format(line, name, name, name, name) .. " </dev/null >/dev/null 2>&1 &")
  local process = setmetatable({ name = name, line = line, heard = 0 }, Process)
  process.id = support.wait_for("it to start", function()
    return tonumber(support.read(name .. ".id") or "")
  end)
  started[#started + 1] = process
  return process
end

function Process:status()
  return tonumber(support.read(self.name .. ".status") or "")
end

function Process:output()
  return support.read(self.name .. ".out") or "", support.read(self.name .. ".err") or ""
end

-- Waits for a pattern in the output that has come since the last one, and gives its capture.
function Process:expect(pattern)
  return support.wait_for(("%q in the output"):format(pattern), function()
    local ended, out, err = self:status(), self:output()
    local _, last, capture = out:find(pattern, self.heard + 1)
    assert(last or not ended, ("it ended with no %q:\n%s%s"):format(pattern, out, err))
    self.heard = last or self.heard
    return last and (capture or true)
  end)
end

function Process:expect_error(text)
  support.wait_for(("%q in the errors"):format(text), function()
    return select(2, self:output()):find(text, 1, true)
  end)
end

function Process:signal(name)
  if not self:status() then
    os.execute(("kill -%s %d"):format(name, self.id))
  end
end

function Process:finish(wanted)
  local status = support.wait_for("it to exit", function()
    return self:status()
  end)
  check_exit(self.line, status, wanted, self:output())
  return self:output()
end

function support.case(name, body)
  cases[#cases + 1] = { name = name, body = body }
end

local function run_case(case)
  local folder = support.shell("mktemp -d")
  lfs.chdir(folder)
  local passed, problem = xpcall(case.body, debug.traceback)
  for i = #started, 1, -1 do
    if not passed then
      problem = ("%s\n%s:\n%s%s"):format(problem, started[i].line, started[i]:output())
    end
    started[i]:signal("TERM")
    support.wait_for("it to end", function()
      return started[i]:status()
    end)
    os.execute(("kill -KILL -%d 2>/dev/null"):format(started[i].id))
  end
  started = {}
  lfs.chdir("/")
  support.shell(("chmod -R u+w %s; rm -rf %s"):format(support.quote(folder), support.quote(folder)))
  print((passed and "ok    " or "FAIL  ") .. case.name .. (passed and "" or "\n" .. problem))
  return passed
end

function support.main()
  local passed, failed = 0, 0
  for _, case in ipairs(cases) do
    if case.name:find(arg[2] or "", 1, true) then
      local ok = run_case(case)
      passed, failed = passed + (ok and 1 or 0), failed + (ok and 0 or 1)
    end
  end
  print(("%d passed, %d failed"):format(passed, failed))
  os.exit(passed > 0 and failed == 0)
end

return support
