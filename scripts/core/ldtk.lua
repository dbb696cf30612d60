-- What `loam import` records of an LDtk project's levels and entities. lib/ldtk.lua reads it.

component "ldtk_entity" {
  doc = "Marks an entity that was placed in LDtk.",
  fields = {
    id = { type = "string", doc = "The entity's iid, which is unique in its project." },
  },
}

component "ldtk_level" {
  doc = "On world.root: describes the LDtk level that the world was imported from.",
  fields = {
    name = { type = "string", doc = "The level's identifier." },
    id = { type = "string", doc = "The level's iid." },
    depth = { type = "integer", doc = "The level's world depth; higher is above." },
    previous = { type = "world", doc = "The level before this one, in a linear layout." },
    next = { type = "world", doc = "The level after this one, in a linear layout." },
    neighbours = {
      type = "table",
      default = {},
      doc = "The levels that touch this one: each has `world`, `side`, and its bounds in this "
        .. "world as `x`, `y`, `w` and `h`.",
    },
    int_grids = { type = "table", default = {}, doc = "The IntGrid layers, for `ldtk.value`." },
  },
}
