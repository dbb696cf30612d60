-- The kinds of definition that Wildmark adds, and its extra fields on the engine's kinds.

kind "effect" {
  doc = "A state that the player or an animal is in for a time, such as poison.",
  translated = { "title", "doc" },
  fields = {
    title = { type = "string", default = "Affected", doc = "Its name in the HUD." },
    icon = { type = "image", default = "star.png", doc = "16 by 16 pixels." },
    color = { type = "color", default = "#ffffff", doc = "The colour of its title." },
    particles = { type = "particles", doc = "Emitted now and then while it lasts." },
    harm = { type = "number", min = 0, unit = "1/s", doc = "Health lost, whatever the defence." },
    warmth = { type = "number", min = 0, unit = "degrees", doc = "Warms as a fire does." },
    haste = { type = "number", min = 0, max = 1, doc = "At 1, speed is half as much again." },
    inflicts = {
      type = "number",
      per = "effect",
      min = 0,
      doc = "The seconds of each effect that the entity's blows give their victims.",
    },
  },
}

kind "item" {
  doc = "Something that can be carried.",
  translated = { "name", "doc" },
  fields = {
    stack = { type = "integer", default = 99, min = 1, doc = "The most in one slot." },
    icon = { type = "image", doc = "With none, it looks like the tile that it places." },
    places = { type = "tile", doc = "The tile that using the item places." },
    spawns = { type = "assemblage", doc = "The entity that using the item spawns." },
    models = {
      type = "number",
      per = "animation",
      min = 0,
      doc = "Animations for the spawned entity, with their weights. One is picked at random.",
    },
    sows = { type = "species", doc = "The species that clicking on soil plants." },
    plants = { type = "tile", doc = "The tile that clicking on tilled soil sows." },
    tills = { type = "boolean", doc = "It is a hoe." },
    on_use = { type = "function", doc = "`fun(user: Entity, x: integer, y: integer)`" },
    on_release = {
      type = "function",
      doc = "`fun(user: Entity, seconds: number)` Called when the button is released.",
    },
    feeds = { type = "number", min = 0, doc = "The energy that eating it gives." },
    heals = { type = "number", doc = "The health that eating it gives, or below 0 takes." },
    effects = {
      type = "number",
      per = "effect",
      min = 0,
      doc = "The seconds of each effect that eating it gives.",
    },
    cures = { type = "effect", doc = "The effect that eating it ends." },
    empties_to = { type = "item", doc = "What is left in the hand after it is eaten." },
    worn = {
      type = "enum",
      values = { "none", "tool", "clothing" },
      doc = "The equipment slot that the item fits.",
    },
    digs = { type = "number", default = 1, min = 0.01, doc = "Digging speed; a bare hand's is 1." },
    strength = { type = "number", default = 1, min = 0, doc = "Damage multiplier; a hand's is 1." },
    pierces = { type = "number", min = 0, doc = "It is an arrow, and does this at a full draw." },
    flies_as = { type = "image", doc = "An arrow's picture in the air, pointing right." },
    burns = { type = "integer", min = 0, unit = "s", doc = "For this long, in a furnace." },
    smelts_to = { type = "item", doc = "What a furnace makes of it, one for one." },
    builds = { type = "boolean", doc = "Carrying the item counts as having a hammer." },
    by_hand = { type = "boolean", doc = "The item can be placed without a hammer." },
    defence = { type = "number", default = 1, min = 0.01, doc = "Divides damage while worn." },
    low = {
      type = "number",
      unit = "degrees",
      doc = "Added to the wearer's lowest safe temperature.",
    },
    high = {
      type = "number",
      unit = "degrees",
      doc = "Added to the wearer's highest safe temperature.",
    },
    breath = { type = "number", min = 0, unit = "s", doc = "Added to the wearer's breath." },
    fireproof = { type = "boolean", doc = "While it is worn, lava and embers do less harm." },
    outfit = {
      type = "string",
      doc = "While the item is worn, the animations are OUTFIT_idle, OUTFIT_walk and so on.",
    },
  },
}

kind "recipe" {
  doc = "Turns some items into others.",
  translated = { "doc" },
  fields = {
    needs = { type = "integer", per = "item", min = 1, doc = "How many of each it uses up." },
    makes = { type = "integer", per = "item", min = 1, doc = "How many of each it gives." },
    near = { type = "component", doc = "An entity with this must be within 5 tiles." },
    priority = {
      type = "number",
      doc = "Higher is listed earlier. One below 0 comes last until it can be made.",
    },
  },
}

kind "crop" {
  doc = "A plant for tilled soil. Its stages are tiles that name it as their `crop`.",
  translated = { "name" },
  fields = {
    seed = { type = "item", doc = "One of these from each harvest is sown again." },
    harvest = { type = "loot", doc = "What reaping a ripe one gives." },
    coldest = { type = "number", unit = "degrees", doc = "It stops growing at this daily mean." },
    hottest = { type = "number", default = 40, unit = "degrees", doc = "And at this one." },
  },
}

kind "goal" {
  doc = "An objective for the player. Once met, it stays met in that world.",
  translated = { "title", "stage", "doc" },
  fields = {
    title = { type = "string", doc = "Of up to 23 letters. The `doc` says how it is done." },
    order = { type = "number", default = 1000, doc = "Lower comes first." },
    stage = { type = "string", doc = "The group of goals that it is listed in." },
    item = {
      type = "item",
      doc = "The item whose recipes are suggested. With no `met`, owning one meets the goal.",
    },
    icon = { type = "image", doc = "With none, it looks like its item." },
    met = { type = "function", doc = "`fun(player: Entity): boolean` Asked twice a second." },
  },
}

kind "animal_use" {
  doc = "Something that a tame, grown animal is good for, if it has the genes.",
  translated = { "title", "verb", "doc" },
  fields = {
    title = { type = "string", doc = "Of up to 8 letters. The `doc`, of up to 52, says how." },
    order = { type = "number", default = 1000, doc = "Lower comes first." },
    icon = { type = "image", default = "paw.png", doc = "Shown on the label of a fit animal." },
    needs = { type = "table", doc = "The least value of each gene, by name." },
    refuses = { type = "function", doc = "`fun(genes: table): string?` Why else it is unfit." },
    worth = { type = "function", doc = "`fun(genes: table): string` How good a fit animal is." },
    tool = { type = "item", doc = "Using this item on the animal calls `on_use`." },
    verb = { type = "string", default = "use", doc = "What the label says that the tool does." },
    waits = { type = "function", doc = "`fun(animal: Entity): string?` Why it cannot be now." },
    on_use = { type = "function", doc = "`fun(player: Entity, animal: Entity)`" },
  },
}

kind "container" {
  doc = "A panel for an `inventory`, which the action use_item opens.",
  translated = { "name" },
  fields = {
    accepts = { type = "function", doc = "`fun(slot: integer, item: string): boolean`" },
    draw = { type = "function", doc = "`fun(sheet: table, e: Entity)` With none, a grid." },
    height = { type = "number", default = 48, min = 0, doc = "The height that `draw` needs." },
  },
}

kind "season" {
  doc = "A part of the year. It blends into the next over a month.",
  translated = { "name" },
  fields = {
    month = { type = "integer", min = 1, max = 12, doc = "The month that the season starts." },
    day = { type = "integer", min = 1, max = 31, doc = "The day of that month." },
    warmth = { type = "number", unit = "degrees", doc = "Added to the temperature." },
    hours = { type = "table", doc = "The hours of dawn, noon, afternoon, dusk and night." },
  },
}

patch.kind "tile" {
  fields = {
    hardness = {
      type = "number",
      default = 1,
      min = 0,
      unit = "s",
      doc = "The time to dig the tile by hand; 0 makes it unbreakable.",
    },
    needs_digs = { type = "number", min = 0, doc = "The least `digs` of a tool that breaks it." },
    harm = { type = "number", min = 0, unit = "1/s", doc = "Health lost while touching it." },
    effects = {
      type = "number",
      per = "effect",
      min = 0,
      doc = "The seconds of each effect that touching it gives.",
    },
    drops = { type = "item", doc = "What digging it gives." },
    yield = { type = "integer", default = 1, min = 1, doc = "How many items it drops." },
    sound = { type = "sound", default = "dig", doc = "Played for each hit while digging." },
    grows = { type = "tile", doc = "What it turns into, in time, under the open sky." },
    grows_in = { type = "number", default = 20, min = 1, unit = "s", doc = "Mean time to grow." },
    crop = { type = "crop", doc = "It is a stage of this crop; the ripe one, with no `grows`." },
    tills_to = { type = "tile", doc = "What a hoe makes of it." },
    fertile = { type = "boolean", doc = "Crops can be sown on it." },
    climbable = { type = "boolean", doc = "It is a ladder." },
    forage = { type = "boolean", doc = "The action pick_up digs it at once." },
  },
}

patch.kind "structure" { translated = { "name" } }

patch.kind "biome" {
  translated = { "name", "title" },
  fields = {
    title = { type = "string", doc = "Its name as the player sees it." },
    ambience = { type = "music", doc = "Heard while the player is in it." },
    backdrop = {
      type = "backdrop",
      default = "plains",
      doc = "The biome's backdrop. NAME_SEASON is used instead, if it exists.",
    },
  },
}

patch.kind "liquid" {
  fields = {
    freezes_to = { type = "tile", doc = "The tile that a full cell freezes into and thaws from." },
    freezes_at = { type = "number", unit = "degrees", doc = "The freezing point." },
    lift = { type = "number", default = 1, min = 0, doc = "Buoyancy, relative to water." },
    harm = { type = "number", min = 0, unit = "1/s", doc = "Health lost while in it." },
  },
}

patch.kind "behavior" {
  translated = { "title" },
  fields = {
    title = { type = "string", doc = "What an animal's label says that it is doing." },
    pose = { type = "string", doc = "The figure's pose during the act." },
    gait = { type = "string", doc = "The figure's pose on the way to the target." },
    sign = { type = "particles", doc = "Emitted now and then during the act." },
    sign_at_mouth = { type = "boolean", doc = "The sign is at its mouth, and not over its head." },
    call = { type = "sound", doc = "Played with the sign." },
  },
}
