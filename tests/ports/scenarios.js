// node scenarios.js windows|web TARGET...: runs `loam test` there, on each of these files or folders
// of the repository.

import { openSystem } from "./lib/systems.js";

const [name, ...targets] = process.argv.slice(2);
const system = await openSystem(name);
try {
  for (const target of targets) {
    const { status, stdout, stderr } = await system.run(["test", system.path(target)]);
    console.log(`${target}:\n${stdout}${stderr}`);
    if (status !== 0) process.exitCode = 1;
  }
} finally {
  await system.close();
}
