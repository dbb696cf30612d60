// Runs the web runtime in Chromium, on pages that are served on loopback.
// LOAM_BUILD names the build folder, if that is not build/.

import { zipSync } from "fflate";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url)).replace(/\/$/, "");
export const BUILD = path.resolve(process.env.LOAM_BUILD ?? path.join(ROOT, "build"));

/** In milliseconds. The machine may be busy with other tests. */
export const PATIENCE = 180000;

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function launch(args = []) {
  const executablePath = process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"))
    .find(fs.existsSync);
  if (!executablePath) throw new Error("there is no chromium on the PATH");
  const quiet = ["quic", "background-networking", "component-update", "sync"];
  return chromium.launch({
    executablePath,
    timeout: PATIENCE,
    args: ["--disable-gpu", ...quiet.map((feature) => `--disable-${feature}`), ...args],
  });
}

/** It is removed when the test ends. */
export function temporaryFolder(test) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "loam-"));
  test.after(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function lookUp(routes, address) {
  if (!address.endsWith("/") && address in routes) return routes[address];
  for (const [prefix, folder] of Object.entries(routes)) {
    if (!prefix.endsWith("/") || !address.startsWith(prefix)) continue;
    const file = path.join(folder, path.normalize(`/${address.slice(prefix.length)}`));
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return fs.readFileSync(file);
  }
}

/**
 * A static host with no special headers. `routes` is a folder, or maps each "/prefix/" to a folder
 * and each "/file" to its contents. The `host` "localhost" makes another site than the default.
 */
export async function serve(routes, { host = "127.0.0.1" } = {}) {
  const table = typeof routes === "string" ? { "/": routes } : routes;
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const address = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
    const body = lookUp(table, address);
    response.statusCode = body === undefined ? 404 : 200;
    response.setHeader("content-type", TYPES[path.extname(address)] ?? "application/octet-stream");
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return {
    url: `http://${host}:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

const NEEDLESS = /^(runtimes|tests\/(?!scenarios|packs))/;
const OF_GAMES = /^(tests|examples|(assemblages|assets|scripts|worlds)\/(?!core))/;

/** The program's share/loam, as an uncompressed zip. Of the tests it has only the scenarios. */
function zipData(games) {
  const files = {};
  const add = (name) => {
    const file = path.join(BUILD, "share/loam", name);
    if (NEEDLESS.test(name) || (!games && OF_GAMES.test(name))) return;
    if (fs.statSync(file).isFile()) files[name] = fs.readFileSync(file);
    else for (const inner of fs.readdirSync(file)) add(path.join(name, inner));
  };
  add("");
  return zipSync(files, { level: 0 });
}

const BARE_PAGE = `<!doctype html><body style="margin: 0">
<canvas style="display: block; width: 100vw; height: 100vh; outline: none"></canvas>`;

const runtimeServers = new Map();

/**
 * Opens a page that has only a canvas, beside the runtime and all of Loam's data. `owner` is a
 * browser, or a context for pages that are to share their storage. With `games` false the only pack
 * is core, which starts sooner. Other options are Playwright's, for a new page.
 */
export async function openRuntime(owner, { games = true, ...options } = {}) {
  if (!runtimeServers.has(games)) {
    const folder = path.join(BUILD, "runtimes/web");
    const routes = { "/index.html": BARE_PAGE, "/data.zip": zipData(games), "/": folder };
    runtimeServers.set(games, serve(routes));
  }
  const page = await owner.newPage(options);
  page.setDefaultTimeout(PATIENCE);
  await page.goto((await runtimeServers.get(games)).url);
  return page;
}

/**
 * Runs `loam` to its end with no window, among `files`, which map paths to their contents. Gives
 * its status, its output, and the files at the paths in `fetch`.
 */
export function runLoam(page, { args, files = {}, fetch = [] }) {
  return page.evaluate(
    async ({ args, files, paths }) => {
      const { start } = await import("./runtime/index.js");
      window.data ??= new Uint8Array(await (await window.fetch("data.zip")).arrayBuffer());
      const output = { stdout: "", stderr: "" };
      const onOutput = (line, stream) => (output[stream] += `${line}\n`);
      const loam = await start({ data: window.data, args, files, persistent: false, onOutput });
      const status = await loam.exited;
      const found = paths.filter((path) => loam.listFiles(path).length);
      const fetched = Object.fromEntries(found.map((path) => [path, loam.readFile(path)]));
      return { status, ...output, files: fetched };
    },
    { args: args.map(String), files, paths: fetch },
  );
}

/**
 * Starts `loam` on the page's canvas, and waits for its first frame or its end. The page then has
 * `loam`; and `seen`, with the `output` so far, the last `problems`, and any exit `status`.
 */
export function playLoam(page, options) {
  return page.evaluate(async (options) => {
    const { start } = await import("./runtime/index.js");
    const canvas = document.querySelector("canvas");
    const seen = (window.seen = { output: "", problems: [] });
    let begin;
    const begun = new Promise((resolve) => (begin = resolve));
    window.loam = await start({
      ...options,
      canvas,
      onOutput: (line) => (seen.output += `${line}\n`),
      onProblems: (problems) => (seen.problems = problems),
      onReady: begin,
      onExit: (status) => begin((seen.status = status)),
    });
    canvas.focus();
    await begun;
  }, options);
}
