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
  {
    name = "RayHit",
    doc = "Where `world.ray` met a tile or an entity.",
    fields = {
      number("x", "The point on its surface."),
      number("y", "The point on its surface."),
      number("normal_x", "Away from the surface. Both are 0 if the ray starts inside a tile."),
      number("normal_y", "Away from the surface."),
      number("distance", "From the start of the ray."),
      { name = "entity", type = "entity", doc = "The entity, if it was one." },
      { name = "tile", type = "reference", kind = "tile", doc = "The tile, if it was one." },
      { name = "tile_x", type = "integer", doc = "The tile's cell." },
      { name = "tile_y", type = "integer", doc = "The tile's cell." },
    },
  },
  {
    name = "SettingInfo",
    doc = "A setting and its value, as `setting.list` gives it.",
    fields = {
      { name = "name", type = "string", doc = "Its full name, with its pack's in front." },
      { name = "pack", type = "string", doc = "The pack that defines it." },
      { name = "label", type = "string", doc = "What the player sees it called." },
      { name = "doc", type = "string", doc = "Its description, which may be empty." },
      { name = "type", type = "string", doc = "`boolean`, `integer`, `number` or `enum`." },
      { name = "scope", type = "string", doc = "`world` or `player`." },
      { name = "value", type = "any", doc = "Its value, with any change that awaits a tick." },
      { name = "default", type = "any", doc = "Its value until the player chooses one." },
      number("min", "Only for an integer or a number."),
      number("max", "Only for an integer or a number."),
      number("step", "Only for an integer or a number."),
      { name = "values", type = "table", doc = "The list of choices. Only for an enum." },
    },
  },
}
