-- The story: the letters of Maren, who mapped the land before the player came, and the carvings of
-- the Wardens, whom she was looking for. They can be read in any order.

---@param name string
---@param medium "letter"|"carving"
---@param title string
---@param leads_to string a structure
---@param text string
local function writing(name, medium, title, leads_to, text)
  assemblage(name) {
    extends = medium,
    doc = title,
    inscription = { title = title, leads_to = leads_to, text = (text:gsub("%s+", " ")) },
  }
end

writing("cabin_letter", "letter", "To whoever comes next", "standing_stones", [[
  The roof leaks, but it is yours. I came to map this land, and it will not hold still: the
  beasts I drew in spring are not the beasts I meet in autumn. Someone carved the reason on the
  old stones, and I am going to read it. My spare compass is in the cellar. - Maren]])

writing("well_carving", "carving", "The well-digger's verse", "old_mine", [[
  We dug for water, and we heard it beating, far below. The miners went down to find the drum.
  They found gold instead, and were content. We were not.]])

writing("tower_letter", "letter", "Maren, from the tower", "waystone", [[
  From up here I can see what the Wardens watched: a pale stone with three hollows in it. They
  set one wherever the road was long, so that nobody could miss it. Each hollow is the size of a
  heart. I do not think that is a figure of speech.]])

writing("waystone_carving", "carving", "The Wildmark", "standing_stones", [[
  THE LAND REMEMBERS WHAT IT HAS MADE. From each line it raises one that is greater than the
  rest: one that walks, one that swims, one that burrows. Bring their three hearts here, and the
  land will count you among its own. Begin at the ring of stones.]])

writing("stones_carving", "carving", "The first altar", "sunken_temple", [[
  HERE WE CALLED THE ONE THAT WALKS. It wore the shape of our own herds, for we had made them
  what they were. Come fed and armed. The second altar stood by the shore, until the sea came to
  see it.]])

writing("lighthouse_letter", "letter", "The keeper's log", "sunken_temple", [[
  A woman with ink on her hands asked about the lights under the water. I said that they were
  there before mine. She would not wait for a calm day. I sewed her a sail to come down from the
  gallery with, as she hated my ladders, and she never came back for it.]])

writing("wreck_letter", "letter", "Maren, aboard the Petrel", "sunken_temple", [[
  We are going down, and I am ashamed of how pleased I am. There are pillars beneath us, and
  lamps still burning. The crew have the boat. I have one good breath, and they say that the
  Wardens kept clams that breathe out air.]])

writing("temple_carving", "carving", "The second altar", "heart_shrine", [[
  HERE WE CALLED THE ONE THAT SWIMS, and it brought the sea with it. We do not blame it. The
  last altar is under all things: below the shining moss, below the cold glass, where the stone
  runs.]])

writing("tomb_carving", "carving", "The king who would not change", "waystone", [[
  He walled himself away from the seasons, and bade the sand keep everything as it was. The sand
  obeyed. Beyond this desert live the cousins of all that you know, and they are strangers now.
  Mind where you tread.]])

writing("shrine_carving", "carving", "The gardeners' prayer", "standing_stones", [[
  We kept the sweetest seed, and the gentlest calf. In a hundred years the forest had our face.
  No one lives here without leaving a mark. Choose yours.]])

writing("crypt_carving", "carving", "The Wardens' rest", "old_forge", [[
  We were not conquered. Our children grew a little different, and theirs a little more, and one
  day there was no one who could read this. If you can, then welcome home. We left the forge
  burning.]])

writing("mine_letter", "letter", "The foreman's notice", "hermits_hut", [[
  The lower galleries are CLOSED. The men say that the moss down there shines, and that a
  mapmaker lives in it and offers them soup. Anyone who borrows the hook is to bring it back.
  Stand well away from the charges.]])

writing("hermit_letter", "letter", "Maren's last page", "heart_shrine", [[
  I found all three altars, and laid nothing on any of them. I only ever wanted to know how it
  worked. My eyes have grown used to the dark, and I think that I shall go a little further
  down. Take my charm: it needs someone who has a home to go to. Finish the map for me.]])

writing("forge_carving", "carving", "The smith's rule", "heart_shrine", [[
  Iron for the crystal. Diamond for the ember. Water on the running stone gives black glass, and
  black glass tames the ember. Go no lower until you wear what you have made.]])

writing("heart_carving", "carving", "The third altar", "waystone", [[
  HERE WE CALLED THE ONE THAT BURROWS. This is the drum that the well-diggers heard. When you
  hold all three, climb to the light, and find the pale stone. Under the words, in ink: "Well
  done. M."]])
