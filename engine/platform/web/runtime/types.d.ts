/** The interface between a page and the engine. `start`, in index.js, is the way in. */

export interface Options {
  /**
   * Where the game is shown, and the only element whose keys it reads. Size it with CSS, and give
   * it no border or padding: the runtime keeps its `width` and `height` at one to a device pixel.
   * With no canvas there is no window and no sound, as for `test` and `play --headless`.
   */
  canvas?: HTMLCanvasElement;
  /** The address of the folder that has loam.js and loam.wasm. It is the page's if left out. */
  base?: string | URL;
  /** The zip that becomes /share/loam, or its address. It is "data.zip" in `base` if left out. */
  data?: string | URL | Uint8Array;
  /** The command line, without the program's name. An exported game needs none. */
  args?: string[];
  /** Files to write before the program starts. A relative path is in its working folder. */
  files?: Record<string, string | Uint8Array>;
  /** False leaves the browser's storage alone, so that saves last only as long as the page. */
  persistent?: boolean;

  /** How much has been downloaded, from 0 to 1. */
  onProgress?(share: number): void;
  /** A line of standard output, or of standard error. */
  onOutput?(line: string, stream: "stdout" | "stderr"): void;
  /** After the first frame. */
  onReady?(): void;
  /** After the first frame, and whenever the state has changed. */
  onState?(state: State): void;
  /** Why loading, reloading or a script has failed, or the program has. Empty once it is mended. */
  onProblems?(problems: Problem[]): void;
  /** Once the store has been opened, and whenever its state has changed. */
  onStore?(state: StoreState): void;
  /** The program has ended, as when the player quits. Call `start` again to restart it. */
  onExit?(status: number): void;
}

export interface State {
  title: string;
  /** The code of the language that the game is shown in, such as "en" or "pt_BR". */
  language: string;
  /** A screen or a dialog has the player's input, so the actions "menu_..." are those that work. */
  menu: boolean;
  /** A text field has the focus. */
  typing: boolean;
  /** The player's setting, which F11 and the game's menu change. The page is to follow it. */
  fullscreen: boolean;
  /** Whether the game lets players add mods. */
  mods: boolean;
}

export interface Problem {
  /** As the engine shows it, such as "hoppy/scripts/hop.lua". Missing if the problem has no place. */
  file?: string;
  line?: number;
  /** Without the file and the line. It may have further lines, such as a traceback. */
  message: string;
  /** All of it, as a terminal would show it. */
  text: string;
}

/**
 * In any state but "ok" the game still saves, and saves can be downloaded, but what is written
 * lasts only as long as the page. What was stored before is unharmed.
 *
 * - "refused": the browser does not let this page store anything.
 * - "full": there is no room. The runtime goes on trying.
 * - "held": another tab has the store, or has changed it since this page was loaded.
 */
export type StoreState = "ok" | "refused" | "full" | "held";

export interface Action {
  name: string;
  /** In the player's language. */
  label: string;
  /** The names of its controls, as the packs define them. */
  keys: string[];
  mouse: string[];
  gamepad: string[];
  rebindable: boolean;
}

/** `negative` and `positive` name actions. */
export interface Axis {
  name: string;
  negative?: string;
  positive?: string;
}

export interface StoredFile {
  name: string;
  /** When it was written, as `Date.now` counts. */
  time: number;
  size: number;
}

/** A function that fails throws an Error, whose message is the cause. */
export interface Loam {
  /** Gives the exit status, once the program has ended and the store has been written. */
  readonly exited: Promise<number>;
  /** Saves as closing a window does, and ends the program. */
  stop(): Promise<number>;

  /* These need a game that is running in a canvas. */

  readonly state: State | undefined;
  actions(): Action[];
  axes(): Axis[];
  /** The text in the player's language, if one of the packs' catalogues has it. */
  translate(text: string): string;
  /**
   * Works an action for the first player, with a strength from 0, which releases it, to 1. It
   * counts as held from 0.5. A press that is over before the next frame still counts. After the
   * program has ended, this and the next two do nothing.
   */
  press(action: string, strength: number): void;
  /** Types into the text field that has the focus. "\b" erases a letter. */
  type(text: string): void;
  /** Tells the game that the page has entered or left full screen. */
  setFullscreen(fullscreen: boolean): void;
  /** Runs a line of the console, if the game allows that, and gives what it printed. */
  execute(line: string): string;
  /** Loads the packs again, and goes on with them unless there are problems. */
  reload(): Problem[];
  /** Adds a save of this game, but never over another. */
  addSave(name: string, bytes: Uint8Array): void;
  /** Installs a zipped mod, which `reload` then loads, and gives what `loam install` prints. */
  addMod(fileName: string, bytes: Uint8Array): string;

  /* These also work after the program has ended. */

  /** The newest first. */
  saves(): StoredFile[];
  /** The open save is written first. */
  readSave(name: string): Uint8Array<ArrayBuffer>;
  /**
   * Makes room: removes it for good, with its backups, and the saves that were deleted in the game.
   * The open save is refused.
   */
  removeSave(name: string): void;
  /** By the names of their files. */
  mods(): StoredFile[];
  removeMod(fileName: string): void;

  readFile(path: string): Uint8Array<ArrayBuffer>;
  /** Makes the folders on the way. */
  writeFile(path: string, contents: string | Uint8Array): void;
  /** A folder is removed with all that is in it. */
  removeFile(path: string): void;
  /** The paths of all the files under a folder, relative to it. */
  listFiles(folder: string): string[];

  readonly storeState: StoreState;
  /** Gives the store's state, once all that has been written so far is stored, or has failed to be. */
  stored(): Promise<StoreState>;
  /** The runtime resumes it at the first gesture, and suspends it while the page is hidden. */
  readonly audio: AudioContext | undefined;
}
