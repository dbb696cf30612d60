-- The box that shows world.root.dialogue, and takes the player's answer.

local MARGIN, GAP, MARKER = 6, 3, 4
local LETTERS_PER_BLIP = 3

---A `time` by which any line has been revealed.
local REVEALED = 1e6

dialogue_box "default" {}

event "dialogue_answered" {
  doc = "{ choice, owner }: the player has closed a dialogue. With no choices, `choice` is 1.",
}

command "reveal_dialogue" {
  doc = "Shows the rest of the dialogue's line at once.",
  run = function()
    if world.root.dialogue then
      world.root.dialogue.time = REVEALED
    end
  end,
}

command "answer_dialogue" {
  doc = "answer_dialogue [N]: closes the dialogue with its choice number N.",
  run = function(choice)
    local dialogue, number = world.root.dialogue, math.tointeger(choice or 1) or 0
    if dialogue and number >= 1 and number <= math.max(#dialogue.choices, 1) then
      dialogue.answer = number
    end
  end,
}

processor "open_dialogue" {
  doc = "Opens the dialogue box.",
  query = { "dialogue" },
  after = "portal",
  while_paused = true,
  each = function()
    ui.open("dialogue")
  end,
}

---Used only to time the blips.
local last_revealed = 0

---@param look Kind.dialogue_box
---@param revealed integer
local function blip(look, revealed)
  if look.blip and revealed // LETTERS_PER_BLIP > last_revealed // LETTERS_PER_BLIP then
    sound.play(look.blip)
  end
  last_revealed = revealed
end

---The screen opens anew, so that the next line's focus starts at its first choice.
---@param choice integer
local function answer(choice)
  ui.command("answer_dialogue", choice)
  ui.close("dialogue")
  ui.open("dialogue")
end

---@param x number
---@param y number the middle of its height
---@param color string
local function draw_marker(x, y, color)
  for i = 0, MARKER - 1 do
    draw.rect(x + i, y - MARKER + i + 1, 1, 2 * (MARKER - i) - 1, color)
  end
end

---@param x number
---@param y number
---@param choices string[]
---@param look Kind.dialogue_box
---@param width number
local function draw_choices(x, y, choices, look, width)
  for i, choice in ipairs(choices) do
    local style = { font = look.font, width = width - 2 * MARKER }
    local _, h = draw.text_size(choice, style)
    local chosen, focused = ui.widget(choice, x, y, width, h)
    style.color = focused and look.accent or look.color
    draw.text(x + 2 * MARKER, y, choice, style)
    if focused then
      draw_marker(x, y + h // 2, look.accent)
    end
    if chosen then
      answer(i)
    end
    y = y + h
  end
end

---The box is at the bottom of the screen, unless it would hide the player there.
---@param height number
---@return number y
local function top_of_box(height)
  local _, screen_h = draw.size()
  local low = screen_h - MARGIN - height
  local player = input.entity(1)
  if player and player.position then
    local _, feet = draw.to_screen(player.position.x, player.position.y)
    return feet > low and feet > 2 * MARGIN + height and MARGIN or low
  end
  return low
end

---@param dialogue Component.dialogue
---@param look Kind.dialogue_box
local function draw_box(dialogue, look)
  local text, choices = tr(dialogue.text, dialogue.values), {}
  local screen_w = draw.size()
  local w = math.min(look.width, screen_w - 2 * MARGIN)
  local portrait_w, portrait_h = 0, 0
  if dialogue.portrait then
    portrait_w, portrait_h = draw.image_size(dialogue.portrait)
  end
  local indent = look.padding + (dialogue.portrait and portrait_w + 2 * GAP or 0)
  local style = { font = look.font, width = math.max(w - indent - look.padding, 32) }
  local _, line_h = draw.text_size("A", style)
  local _, text_h, letters = draw.text_size(text, style)
  local speaker_h, choices_h = dialogue.speaker ~= "" and line_h or 0, 0
  for i, choice in ipairs(dialogue.choices --[[@as string[] ]]) do
    choices[i] = tr(choice, dialogue.values)
    local _, h = draw.text_size(choices[i], { font = look.font, width = style.width - 2 * MARKER })
    choices_h = choices_h + h + (i == 1 and GAP or 0)
  end
  local inner_h = speaker_h + math.max(text_h + choices_h, look.lines * line_h)
  local h = math.max(inner_h, portrait_h) + 2 * look.padding
  local x, y = (screen_w - w) // 2, top_of_box(h)

  draw.image(x, y, look.frame, { w = w, h = h, border = look.border })
  if dialogue.portrait then
    draw.image(x + look.padding, y + look.padding, dialogue.portrait)
  end
  local left, top = x + indent, y + look.padding
  draw.text(left, top, tr(dialogue.speaker), { font = look.font, color = look.accent })
  local revealed = math.floor(math.min(dialogue.time * look.speed, letters))
  style.color, style.reveal = look.color, revealed
  draw.text(left, top + speaker_h, text, style)
  blip(look, revealed)

  if revealed < letters then
    if ui.pressed("confirm") then
      ui.command("reveal_dialogue")
    end
  elseif #choices > 0 then
    draw_choices(left, top + speaker_h + text_h + GAP, choices, look, style.width)
  else
    local sway = math.floor(ui.time() * 3) % 2
    draw_marker(x + w - look.padding - MARKER + sway, y + h - look.padding, look.accent)
    if ui.pressed("confirm") then
      answer(1)
    end
  end
end

screen "dialogue" {
  doc = "Shows world.root.dialogue. To draw a box of your own, patch this screen's `draw`.",
  closable = false,
  draw = function()
    if world.root.dialogue then
      draw_box(world.root.dialogue, defs.dialogue_box.default)
    else
      ui.close("dialogue")
    end
  end,
}
