// Runs `loam` with no window on each system, in one way. Windows needs lib/wine.sh around the test.
//
// A system's `run(args, save)` gives { status, stdout, stderr, save }. In `args`, a path in the
// repository is given as `system.path(...)`, and a.save is a file whose bytes go in and come out.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { BUILD, launch, openRuntime, ROOT, runLoam } from "./browser.js";

export const SAVE = "a.save";

function desktop(name, root, [program, ...first]) {
  return {
    name,
    path: (relative) => `${root}/${relative}`,
    async run(args, save) {
      const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "loam-"));
      const file = path.join(cwd, SAVE);
      try {
        if (save) fs.writeFileSync(file, save);
        const env = { ...process.env, XDG_DATA_HOME: cwd };
        const ran = spawnSync(program, [...first, ...args], { cwd, env, encoding: "utf8" });
        if (ran.error) throw ran.error;
        return { ...ran, save: fs.existsSync(file) ? fs.readFileSync(file) : undefined };
      } finally {
        fs.rmSync(cwd, { recursive: true });
      }
    },
    async close() {},
  };
}

async function web() {
  const browser = await launch();
  const page = await openRuntime(browser);
  return {
    name: "web",
    path: (relative) => `/share/loam/${relative.replace(/^docs\//, "")}`,
    async run(args, save) {
      const files = save ? { [SAVE]: new Uint8Array(save) } : {};
      const ran = await runLoam(page, { args, files, fetch: [SAVE] });
      return { ...ran, save: ran.files[SAVE] };
    },
    close: () => browser.close(),
  };
}

/** Close it after use. */
export async function openSystem(name) {
  if (name === "linux") return desktop(name, ROOT, [path.join(BUILD, "loam")]);
  if (name === "windows") return desktop(name, "R:", ["wine", process.env.LOAM_EXE]);
  if (name === "web") return web();
  throw new Error(`there is no system named "${name}"`);
}
