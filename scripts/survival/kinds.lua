kind "item" {
  doc = "Something that can be carried.",
  fields = {
    stack = { type = "integer", default = 99, min = 1, doc = "The most in one slot." },
    icon = { type = "image", doc = "With none, it looks like the tile that it places." },
    places = { type = "tile", doc = "Using it puts this in the cell." },
    spawns = { type = "assemblage", doc = "Using it puts one of these in the cell." },
    models = {
      type = "number",
      per = "animation",
      min = 0,
      doc = "What it spawns looks like one of these, with these odds.",
    },
    sows = { type = "species", doc = "Clicking on soil plants one of these." },
    on_use = { type = "function", doc = "`fun(user: Entity, x: integer, y: integer)`" },
    on_release = {
      type = "function",
      doc = "`fun(user: Entity, seconds: number)` The button is let go, after being held so long.",
    },
    feeds = { type = "number", min = 0, doc = "The energy that eating it gives." },
    heals = { type = "number", doc = "The health that eating it gives, or below 0 takes." },
    worn = {
      type = "enum",
      values = { "none", "tool", "clothing" },
      doc = "The slot that takes it.",
    },
    digs = { type = "number", default = 1, min = 0.01, doc = "Times as fast as a bare hand." },
    strength = { type = "number", default = 1, min = 0, doc = "Times a bare hand's blow." },
    builds = { type = "boolean", doc = "It is a hammer, to whoever carries it." },
    by_hand = { type = "boolean", doc = "What it spawns is put up with no hammer." },
    defence = { type = "number", default = 1, min = 0.01, doc = "Worn, it divides blows." },
    low = { type = "number", unit = "degrees", doc = "Worn, it is added to the coldest borne." },
    high = { type = "number", unit = "degrees", doc = "Worn, it is added to the hottest borne." },
    outfit = {
      type = "string",
      doc = "Worn, the animations are OUTFIT_idle, OUTFIT_walk and so on.",
    },
  },
}

kind "recipe" {
  doc = "Turns some items into others.",
  fields = {
    needs = { type = "integer", per = "item", min = 1, doc = "How many of each it uses up." },
    makes = { type = "integer", per = "item", min = 1, doc = "How many of each it gives." },
    near = { type = "component", doc = "Something with this must be within 5 tiles." },
    priority = {
      type = "number",
      doc = "Higher is listed earlier. One below 0 comes last until it can be made.",
    },
  },
}

kind "goal" {
  doc = "Something to aim for. It is met once, and stays so in that land.",
  fields = {
    title = { type = "string", doc = "Of up to 23 letters. The `doc` says how it is done." },
    order = { type = "number", default = 1000, doc = "Lower comes first." },
    item = { type = "item", doc = "It helps to make one. With no `met`, having one meets it." },
    icon = { type = "image", doc = "With none, it looks like its item." },
    met = { type = "function", doc = "`fun(player: Entity): boolean` Asked twice a second." },
  },
}

kind "container" {
  doc = "A panel for an `inventory`, which the action use_item opens.",
  fields = {
    accepts = { type = "function", doc = "`fun(slot: integer, item: string): boolean`" },
    draw = { type = "function", doc = "`fun(sheet: table, e: Entity)` With none, a grid." },
    height = { type = "number", default = 48, min = 0, doc = "Of what `draw` draws." },
  },
}

kind "season" {
  doc = "A part of the year. It blends into the next over a month.",
  fields = {
    month = { type = "integer", min = 1, max = 12, doc = "In which it starts." },
    day = { type = "integer", min = 1, max = 31, doc = "On which it starts." },
    warmth = { type = "number", unit = "degrees", doc = "Added to the temperature." },
    hours = { type = "table", doc = "Of dawn, noon, afternoon, dusk and night." },
  },
}

patch.kind "tile" {
  fields = {
    hardness = {
      type = "number",
      default = 1,
      min = 0,
      unit = "s",
      doc = "To dig by hand; 0 is never.",
    },
    drops = { type = "item", doc = "What digging it gives." },
    yield = { type = "integer", default = 1, min = 1, doc = "How many of those." },
    sound = { type = "sound", default = "dig", doc = "Of each blow while it is dug." },
    grows = { type = "tile", doc = "What it turns into, in time, under the open sky." },
    grows_in = { type = "number", default = 20, min = 1, unit = "s", doc = "On average." },
    climbable = { type = "boolean", doc = "It is a ladder." },
    forage = { type = "boolean", doc = "The action pick_up digs it at once." },
  },
}

patch.kind "biome" {
  fields = {
    backdrop = {
      type = "backdrop",
      default = "plains",
      doc = "Seen behind it, or NAME_SEASON if there is one.",
    },
  },
}

patch.kind "liquid" {
  fields = {
    freezes_to = { type = "tile", doc = "A full cell of it turns into this, and back." },
    freezes_at = { type = "number", unit = "degrees", doc = "Below this." },
    lift = { type = "number", default = 1, min = 0, doc = "Times that of water." },
  },
}
