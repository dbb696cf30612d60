-- What a tame animal wears and has given.

component "livestock" {
  doc = "What the player has put on a tame animal, taken from it, and told it to do.",
  fields = {
    saddled = false,
    packed = { type = "boolean", doc = "It wears a saddlebag, which is its `inventory`." },
    shorn = false,
  },
}
