// Fails if packages, or folders that lie side by side, import each other in a circle. Biome sees only circles of files.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./spawn.mjs";

const IMPORT = /(?:\bfrom|\bimport\(?)\s*"((?:\.\.?|@taoyuan)\/[^"]+)"/g;
const isForTests = (file) => /\.test\.ts$|\/testing\//.test(file);

const rooms = ["apps", "packages"].flatMap((group) => readdirSync(join(root, group)).map((name) => `${group}/${name}`));
const files = rooms
  .flatMap((room) => readdirSync(join(root, room, "src"), { recursive: true }).map((path) => `${room}/src/${path}`))
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file) && !file.includes("/generated/"));

/** For each package or folder, those that it imports, each with one file that does. */
const imports = new Map();

function link(from, to, file) {
  if (from !== to) imports.set(from, (imports.get(from) ?? new Map()).set(to, file));
}

for (const file of files) {
  const here = file.split("/");
  for (const [, name] of readFileSync(join(root, file), "utf8").matchAll(IMPORT)) {
    const room = rooms.find((each) => name.split("/")[1] === each.split("/")[1] && name.startsWith("@"));
    const there = (room ? `${room}/src/` : posix.join(posix.dirname(file), name)).split("/");
    const parting = here.findIndex((part, depth) => part !== there[depth]);
    // A package's tests count against it too. Those of a folder may reach anywhere in their package.
    if (parting < 2) link(here.slice(0, 2).join("/"), there.slice(0, 2).join("/"), file);
    else if (!isForTests(file) && parting < Math.min(here.length, there.length) - 1)
      link(here.slice(0, parting + 1).join("/"), there.slice(0, parting + 1).join("/"), file);
  }
}

const circles = [];
const done = new Set();
function visit(path) {
  const last = path.at(-1);
  for (const next of imports.get(last)?.keys() ?? []) {
    if (path.includes(next)) circles.push([...path.slice(path.indexOf(next)), next]);
    else if (!done.has(next)) visit([...path, next]);
  }
  done.add(last);
}
for (const start of imports.keys()) if (!done.has(start)) visit([start]);

for (const circle of circles) {
  console.error("A circle of imports:");
  for (const [step, to] of circle.slice(1).entries()) console.error(`  ${imports.get(circle[step]).get(to)} → ${to}`);
}
if (circles.length) process.exit(1);
console.log(`No circle among ${imports.size} packages and folders.`);
