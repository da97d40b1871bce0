import { readFileSync } from "node:fs";
import { buildContent } from "../../../../../scripts/build.mjs";
import { Library } from "../library.ts";

await buildContent();

export const readContent = (name) => readFileSync(new URL(`../../../../../dist/content/${name}`, import.meta.url));

/** The real content, built first if it is out of date. */
export const library = new Library(readContent);
