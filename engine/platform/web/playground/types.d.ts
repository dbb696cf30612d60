/** What build.js writes for the playground to fetch. */

/** A mod to start from. Its files are in mods/NAME.zip, and its game's in games/GAME.zip. */
export interface Example {
  name: string;
  label: string;
  /** The pack that it is a mod for, and that game's title. */
  game: string;
  title: string;
  /** The file that the editor shows first. */
  open: string;
  /** One of its own worlds, to play in place of the game's first. */
  world?: string;
}

export interface Entry {
  name: string;
  /** A function's parameters, or a field's type. */
  detail: string;
  doc: string;
}

/** A game's Lua interface, in games/GAME.json. */
export interface Api {
  /** By their full names, such as "world.spawn". */
  functions: Entry[];
  components: (Entry & { fields: Entry[] })[];
}
