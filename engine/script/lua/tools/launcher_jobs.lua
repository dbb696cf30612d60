-- The launcher's queue of child Loam processes, which engine/app/cmd_launcher.c starts.

local native = require "native"

local launcher_jobs = {}

local MAX_RUNNING = 3

---@class ProcessResult
---@field status integer
---@field errors string
---@field output string standard output, unless that is JSON
---@field json? table
---@field picture? integer

---@alias JobCallback fun(result: ProcessResult)

---@type { arguments: string[], done: JobCallback, urgent?: boolean, id?: integer }[]
local jobs = {}

---Queues a background job, such as a check.
---@param arguments string[]
---@param done JobCallback
function launcher_jobs.queue(arguments, done)
  jobs[#jobs + 1] = { arguments = arguments, done = done }
end

---Starts a job that the player is waiting for, however many others are running.
---@param arguments string[]
---@param done JobCallback
function launcher_jobs.start(arguments, done)
  jobs[#jobs + 1] = { arguments = arguments, done = done, urgent = true }
end

---Call each frame.
function launcher_jobs.poll()
  local current, running, ended = jobs, 0, {}
  jobs = {}
  for _, job in ipairs(current) do
    local result, problem
    if job.id then
      result = native.drive("finish", job.id)
    elseif job.urgent or running < MAX_RUNNING then
      job.id, problem = native.drive("start", job.arguments)
    end
    if result or problem then
      result = result or { status = 1, errors = problem, output = "" }
      ended[#ended + 1] = { done = job.done, result = result }
    else
      jobs[#jobs + 1], running = job, running + (job.urgent and 0 or 1)
    end
  end
  for _, job in ipairs(ended) do
    job.done(job.result)
  end
end

return launcher_jobs
