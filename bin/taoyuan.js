#!/usr/bin/env node
import { existsSync } from "node:fs";
import { requireNode } from "./require-node.js";

requireNode();

const built = new URL("../dist/server/cli.js", import.meta.url);
if (!existsSync(built)) {
  console.error("Taoyuan is not built yet. Run `npm run build` in its folder.");
  process.exit(1);
}
await import(built);
