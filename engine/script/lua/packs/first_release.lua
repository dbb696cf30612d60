-- The names that the engine and the bundled packs defined in the first release. Saves and world
-- files of format 1 record no owners, so this tells a name that was a game's then from one that
-- was a mod's. It describes what was released, and never changes.

local first_release = {}

local NAMES = {
  core = {
    action = [[
      confirm console debugger jump left menu_back menu_down menu_grab menu_left menu_right
      menu_select menu_up pause right
    ]],
    screen = "core_keys core_settings",
    sound = "widget_click widget_focus",
  },
  engine = {
    component = [[
      air anchor body camera controller ecology edible errand facing figure gravity lamp lifetime
      lighting mask organism position precipitation quarry scenery size sky solid soundtrack spawner
      sprite velocity walker
    ]],
    kind = [[
      action animation assemblage audio backdrop biome collision command component event game genome
      handler hud image kind liquid music ore particles processor screen sound species terrain tile
      world
    ]],
    processor = [[
      animation camera collapse controller facing flow gravity life lifetime physics spawner walker
    ]],
  },
  platformer = {
    animation = [[
      ball_resting ball_rolling cannon_firing confetti dust ember enemy_walking fireball_burning
      flag_waving glint key_bobbing lantern_glowing shard
    ]],
    assemblage = [[
      boulder bush cactus cannon chase_camera door enemy fireball goal key lantern moving_platform
      pillar player signpost spike tree
    ]],
    backdrop = "canyon meadow night",
    badge = "keys",
    collision = [[
      break_on_edge break_on_solid break_on_tile falling_kills goal_wins hazard_kills key_opens_lock
      take_collectible
    ]],
    command = "level",
    component = [[
      chase collectible fragile goal hazard key keyring level lives lock match mortal nestling
      recoil respawn rolling shuttle signpost
    ]],
    event = "entity_died item_collected",
    game = "platformer",
    handler = "cut_after_death put_on_keyring",
    hud = "clock cut phase_banner signposts status",
    kind = "badge",
    music = "canyon meadow night title",
    particles = "ball_shards confetti dust embers enemy_shards glints splinters",
    processor = "blink_while_safe chase match nestling recoil rolling shuttle",
    screen = "level_menu pause_menu title",
    sound = [[
      ball_jump ball_land cannon_shot door_locked door_opened enemy_death fizzle game_over_jingle
      key_taken player_death start_jingle victory_jingle
    ]],
    tile = [[
      canyon_plants ground ground_down ground_down_high ground_down_low ground_up ground_up_high
      ground_up_low ground_wall ledge meadow_plants night_plants ruin ruin_down ruin_down_high
      ruin_down_low ruin_up ruin_up_high ruin_up_low ruin_wall sandstone sandstone_down
      sandstone_down_high sandstone_down_low sandstone_up sandstone_up_high sandstone_up_low
      sandstone_wall
    ]],
  },
  survival = {
    action = [[
      down goals guide inventory map menu_across menu_drop menu_half menu_send next_slot pick_up
      previous_slot slot_1 slot_10 slot_2 slot_3 slot_4 slot_5 slot_6 slot_7 slot_8 slot_9 up
      use_back use_front use_item zoom_in zoom_out
    ]],
    animation = [[
      boulder cactus campfire chip duskwing fern fireplace heart lantern loose_leaf painting_1
      painting_2 painting_3 painting_4 player_armour_climb player_armour_fall player_armour_idle
      player_armour_rise player_armour_swim player_armour_walk player_armour_work player_climb
      player_fall player_idle player_rise player_summer_clothes_climb player_summer_clothes_fall
      player_summer_clothes_idle player_summer_clothes_rise player_summer_clothes_swim
      player_summer_clothes_walk player_summer_clothes_work player_swim player_walk
      player_winter_clothes_climb player_winter_clothes_fall player_winter_clothes_idle
      player_winter_clothes_rise player_winter_clothes_swim player_winter_clothes_walk
      player_winter_clothes_work player_work shrub torch
    ]],
    assemblage = [[
      animal bush campfire chair dropped_item duskwing falling_block falling_tree fireplace
      held_item lantern meat painting player sighting table torch tree view
    ]],
    backdrop = [[
      desert forest forest_autumn forest_winter jungle mountain plains plains_autumn plains_winter
      savanna snowy
    ]],
    biome = "desert forest jungle mountain plains savanna snowy_mountain woodland",
    collision = "crush pick_up",
    command = [[
      choose_slot close_other craft disable_all_metrics drop_stack give move_stack new_run set_day
      set_hour shift_stack show_chunk_lines show_humidity show_id_tiles show_reach_floor
      show_temperature show_tension teleport weather
    ]],
    component = [[
      advice breath climber clock comfort cosy energy explored falling fighter fire fixture fruiting
      gardener goals harvestable health hiker hints inventory metrics pickup receiver run sighting
      swimmer swooping toppling weather worker
    ]],
    event = "crafted flinched goal_met harvested hurt offered run_began run_ended settled",
    game = "survival",
    genome = "animal bush tree",
    goal = [[
      abroad armour day depths diamond_pick fire home iron_bar iron_pick log meal pet races sapling
      snow sword torch week wood_pick young
    ]],
    handler = [[
      check_goals flinch hunt_the_living offer_to_organism recover settle shake_down shut_on_blow
      spare_the_dead take_up_pick wound_organism
    ]],
    hud = [[
      advice climate container death gains hints insects labels metrics minnows status wounds
    ]],
    item = [[
      armour baked_fruit berries branch brick bucket campfire chair coal cooked_meat copper
      copper_bar diamond diamond_pick dirt fireplace fruit gold gold_bar hammer ice ice_stone iron
      iron_bar iron_pick jungle_dirt jungle_leaves jungle_stone ladder lantern leaves log meat
      mushroom needles painting planks sand sandstone snow stick stone stone_block summer_clothes
      sword table torch water_bucket winter_clothes wood_pick
    ]],
    kind = "container goal item recipe season",
    liquid = "water",
    music = "cave day night rain title wind",
    ore = "coal copper diamond gold iron",
    particles = "chips crown_leaves dead_leaves fondness loose_leaves puff rubble sparks spray",
    processor = [[
      advice ambience bait breathe calls climb clock drops ecology_clock explore exposure
      follow_renames gather goals hike hints hold_item hold_lamp hotbar hunger land_blocks look_up
      loosen lure meet mend nightfall note_fall pose recover rest run scenery show_health shut slide
      swim swoop topple weather weather_ground work zoom
    ]],
    recipe = [[
      armour baked_fruit brick bucket campfire chair charcoal cooked_meat copper_bar cut_fronds
      diamond_pick fireplace gold_bar hammer iron_bar iron_pick ladder lantern painting pine_wool
      planks split_ice_stone split_jungle_stone split_sandstone stick stone_block summer_clothes
      sword table torch twigs winter_clothes wood_pick
    ]],
    screen = [[
      about container death delete_game goals guide help inventory load_game map new_game pause_menu
      title
    ]],
    season = "autumn spring summer winter",
    sound = [[
      break call_big call_hiss call_small chop climb collapse craft die dig eat fell goal hit hurt
      jump pick_up place shuffle splash step swing thud wear
    ]],
    species = "animal bush tree",
    terrain = "land",
    tile = [[
      bedrock boulder branch brick cactus cave_plants coal copper desert_plants diamond dirt
      dry_grass fern forest_plants gold grass ice ice_stone iron jungle_dirt jungle_grass
      jungle_leaves jungle_plants jungle_stone ladder leaves log mountain_plants mushroom_patch
      needles plains_plants planks sand sandstone shrub snow snowy_plants stone stone_block
    ]],
  },
  swarm = {
    action = "add clear down quit up zoom_in zoom_out",
    animation = "mote",
    assemblage = "eye mote rail",
    component = "heading",
    game = "swarm",
    hud = "swarm",
    processor = "add_and_clear bounce look ride",
  },
}

---@return table<string, table<string, table<string, true>>> names by pack, and then by kind
function first_release.names()
  local packs = {}
  for pack, kinds in pairs(NAMES) do
    packs[pack] = {}
    for kind, names in pairs(kinds) do
      packs[pack][kind] = {}
      for name in names:gmatch("%S+") do
        packs[pack][kind][name] = true
      end
    end
  end
  return packs
end

return first_release
