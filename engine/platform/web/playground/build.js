// Builds the playground, as a folder for any static host: node build.js WEB_RUNTIME LOAM OUTPUT
// LOAM is the program for this machine, in its build folder. scripts/runtimes.sh runs this.

/** @import { Api, Entry, Example } from "./types.js" */
import { build } from "esbuild";
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const ROOT = path.join(HERE, "../../../..");

const TUMBLE = { game: "platformer", title: "Tumble" };
const WILDMARK = { game: "survival", title: "Wildmark" };

/** @type {Example[]} The first is in this folder, and the others are the manual's. */
const EXAMPLES = [
  { ...TUMBLE, name: "hoppy", label: "Hopping enemies", open: "scripts/hop.lua", world: "garden" },
  { ...TUMBLE, name: "stomp", label: "Stomping, and coins", open: "scripts/stomping.lua" },
  { ...TUMBLE, name: "double_jump", label: "A double jump", open: "scripts/wings.lua" },
  { ...TUMBLE, name: "boss", label: "A boss", open: "scripts/king.lua", world: "kings-hall" },
  { ...WILDMARK, name: "cobalt", label: "A new ore", open: "assemblages/ore.lua" },
  { ...WILDMARK, name: "boomerang", label: "A boomerang", open: "scripts/flight.lua" },
];

if (process.argv.length !== 5) {
  console.error("Usage: node build.js WEB_RUNTIME LOAM OUTPUT");
  process.exit(2);
}
const [runtime, loam, output] = process.argv.slice(2).map((each) => path.resolve(each));
const share = path.join(path.dirname(loam), "share/loam");

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function write(name, contents) {
  fs.mkdirSync(path.dirname(path.join(output, name)), { recursive: true });
  fs.writeFileSync(path.join(output, name), contents);
}

/**
 * @param {string} folder
 * @param {string[]} names of files or folders in it
 * @returns {[string, Uint8Array][]}
 */
function filesIn(folder, names) {
  return names.toSorted().flatMap((name) => {
    const file = path.join(folder, name);
    if (fs.statSync(file).isFile()) return [[name, fs.readFileSync(file)]];
    const inner = fs.readdirSync(file).map((each) => `${name}/${each}`);
    return filesIn(folder, inner);
  });
}

/**
 * @param {string} folder
 * @param {string[]} names
 */
function zip(folder, names) {
  return zipSync(Object.fromEntries(filesIn(folder, names)), { mtime: "2000-01-01" });
}

/** @param {string} game */
function dataOf(game) {
  const fonts = fs.readdirSync(share).filter((name) => name.endsWith(".otf"));
  const parts = ["assemblages", "assets", "scripts", "worlds"]
    .flatMap((part) => [`${part}/core`, `${part}/${game}`])
    .filter((name) => fs.existsSync(path.join(share, name)));
  return zip(share, ["engine", ...fonts, ...parts]);
}

/**
 * Reads the stubs that are written for lua-language-server.
 * @param {string} game
 * @returns {Api}
 */
function apiOf(game) {
  const stubs = execFileSync(loam, ["api", "--luals", "--game", game], { encoding: "utf8" });

  /** @type {(name: string) => Entry[]} */
  const fieldsOf = (name) => {
    const block = stubs.split(`---@class ${name}\n`)[1]?.split("\n\n")[0] ?? "";
    const fields = block.matchAll(/^---@field (\w+) (?:\((.*?)\)(?= |$)|\S+) ?(.*)$/gm);
    return [...fields].map(([, name, detail = "", doc]) => ({ name, detail, doc }));
  };
  const functions = stubs.matchAll(/^((?:---.*\n)*)function ([\w.]+)(\(.*\)) end$/gm);
  return {
    functions: [...functions].map(([, comment, name, detail]) => ({
      name,
      detail,
      doc: [...comment.matchAll(/^---(?!@)(.*)$/gm)].map((line) => line[1]).join(" "),
    })),
    components: fieldsOf("Entity").map((entry) => ({
      ...entry,
      fields: fieldsOf(`Component.${entry.name}`),
    })),
  };
}

/** Bundles the scripts and styles, and copies the licence of each package that went into them. */
async function bundle() {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["main.js", "playground.css"].map((name) => ({
      in: path.join(HERE, name),
      out: "playground",
    })),
    outdir: output,
    bundle: true,
    minify: true,
    format: "esm",
    metafile: true,
    logLevel: "warning",
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
    if (!folder) continue;
    const licence = fs.readFileSync(path.join(ROOT, folder, "LICENSE"));
    write(`licences/${name.replace("@", "").replace("/", "-")}.txt`, licence);
  }
}

for (const [name, contents] of filesIn(runtime, ["loam.js", "loam.wasm", "licences"])) {
  write(name, contents);
}
write("index.html", fs.readFileSync(path.join(HERE, "index.html")));
write("icon.png", fs.readFileSync(path.join(share, "assets/core/icon.png")));
write("mods.json", JSON.stringify(EXAMPLES));
for (const [index, { name, open }] of EXAMPLES.entries()) {
  const folder = path.join(index === 0 ? HERE : path.join(share, "examples"), name);
  fs.accessSync(path.join(folder, open));
  const parts = fs.readdirSync(folder).filter((part) => part !== "tests");
  write(`mods/${name}.zip`, zip(folder, parts));
}
for (const game of new Set(EXAMPLES.map((example) => example.game))) {
  write(`games/${game}.zip`, dataOf(game));
  write(`games/${game}.json`, JSON.stringify(apiOf(game)));
}
await bundle();
