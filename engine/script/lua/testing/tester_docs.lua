-- The methods of a scenario's `t`, for the reference and the stubs.

local functions = {}

---@param name string
---@param parameters string
---@param doc string
---@param returns? string
local function method(name, parameters, doc, returns)
  functions[#functions + 1] = { name = name, parameters = parameters, doc = doc, returns = returns }
end

method("step", "ticks?: integer", "Advances that many ticks, or one.")
method("wait", "seconds: number", "Advances that long.")
method(
  "wait_until",
  "condition: function, seconds: number",
  "Advances until it holds. It is a check, which fails if time runs out."
)
method("press", "action: string, player?: integer", "Advances one tick with the action held.")
method(
  "hold",
  "action: string, seconds: number, player?: integer",
  "Advances that long with the action held."
)
method("down", "action: string, player?: integer", "Holds the action from the next tick on.")
method("up", "action: string, player?: integer", "Lets it go.")
method(
  "axis",
  "axis: string, value: number, player?: integer",
  "Tilts an axis from the next tick on, as a stick would. From a half on, that holds its action."
)
method("aim", "x: number, y: number, player?: integer", "Points at a place in the world.")
method("command", "line: string, player?: integer", "Runs a console line now.")
method("join", "player: integer", "Advances one tick, in which the player joins the game.")
method("leave", "player: integer", "Advances one tick, in which the player leaves the game.")
method("ok", "value: any, why?: string", "Checks that it is neither nil nor false.")
method(
  "equal",
  "actual: any, expected: any, why?: string",
  "Tables and components are compared by their contents."
)
method(
  "near",
  "actual: number, expected: number, within: number, why?: string",
  "Checks that they differ by no more than that."
)
method(
  "fails",
  "body: function, text?: string",
  "Checks that it, or a callback that it runs, raises an error with that text."
)
method("reload", "", "Saves, then loads that save in the world's place. Entities stay valid.")
method("click", "label: string", "Activates a widget. Its commands run in the next tick.")
method(
  "point",
  "x: number|string, y?: number",
  "Moves the pointer to a place on the screen, or to a widget. Its button is the action menu_grab."
)
method("screenshot", "name: string", "Writes loam-output/NAME.png.")
method("light", "x: number, y: number", "How brightly a point is lit, from 0 to 1.", "number")
method("sounds", "", "The sounds played so far, in order.", "string[]")
method("rumbles", "player?: integer", "The rumbles played for a player so far.", "string[]")

---@type ModuleDescription
return { name = "t", doc = "What a scenario's `run` is given.", functions = functions }
