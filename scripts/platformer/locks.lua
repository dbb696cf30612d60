-- Keys, and the doors that they open.

component "keyring" {
  doc = "Holds keys.",
  fields = { count = { type = "integer", min = 0, doc = "The keys held." } },
}

badge "keys" { image = "key_icon.png", component = "keyring", field = "count", order = -1 }

component "key" { doc = "Goes on the keyring of whoever collects it." }
component "lock" { doc = "Touching this entity with a key spends the key and destroys the entity." }

handler "put_on_keyring" {
  event = "item_collected",
  run = function(data)
    if world.alive(data.item) and data.item.key and data.by.keyring then
      data.by.keyring.count = data.by.keyring.count + 1
    end
  end,
}

---@param holder Entity
---@param lock Entity
---@return boolean? opened
local function unlock(holder, lock)
  if holder.keyring.count > 0 then
    holder.keyring.count = holder.keyring.count - 1
    sound.play("door_opened", lock)
    particles.emit("splinters", lock)
    world.destroy(lock)
    return true
  end
end

collision "key_opens_lock" {
  who = "keyring",
  touches = "lock",
  after = "take_collectible",
  on_enter = function(holder, lock, contact)
    if not unlock(holder, lock) and contact.normal_x ~= 0 then
      sound.play("door_locked", lock)
    end
  end,
  on_stay = unlock,
}
