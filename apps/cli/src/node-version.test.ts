import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "@taoyuan/server/platform/installation";
import { satisfies, subset } from "semver";
import { expect, test } from "vitest";
import { isSupported } from "../../../bin/require-node.js";

const enginesOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")).engines.node;

test.each([
  "scripts/node_modules/prisma",
  "apps/server/node_modules/@prisma/client",
  "apps/web/node_modules/vite",
  "node_modules/piscina",
  "node_modules/bcrypt",
])("every Node that the package admits suits %s", (folder) => {
  expect(subset(enginesOf("."), enginesOf(folder))).toBe(true);
});

test("the command admits the same versions as the package", () => {
  for (let major = 18; major <= 26; major++) {
    for (let minor = 0; minor <= 25; minor++) {
      const version = `${major}.${minor}.0`;
      expect(isSupported(version), version).toBe(satisfies(version, enginesOf(".")));
    }
  }
});
