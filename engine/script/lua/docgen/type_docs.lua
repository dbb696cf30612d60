-- The types that the bindings name and no schema describes, for the reference and the stubs.

---@param name string
---@param doc string
---@return table
local function number(name, doc)
  return { name = name, type = "number", doc = doc }
end

---@class TypeDoc
---@field name string
---@field doc string
---@field alias? string the type that this name is an alias of
---@field fields? FieldDescription[] with neither, the stubs work it out from the components

---@type TypeDoc[]
return {
  {
    name = "Entity",
    doc = "A handle to an entity. Each of its [components](#components) is a field, or nil.",
  },
  {
    name = "Components",
    doc = "A table from the names of [components](#components) to some of their fields, "
      .. "or to `false` to leave one out.",
  },
  { name = "Layer", doc = "One of the two layers of a map.", alias = '"front"|"back"' },
  {
    name = "Contact",
    doc = "How two things met, as a collision rule is told.",
    fields = {
      number("normal_x", "Toward `who`."),
      number("normal_y", "Toward `who`."),
      number("velocity_x", "Of `who`, before it was stopped."),
      number("velocity_y", "Of `who`, before it was stopped."),
    },
  },
}
