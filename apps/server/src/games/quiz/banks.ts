import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Library } from "@taoyuan/quiz/questions";
import { root } from "../../platform/installation.ts";

/** The built-in banks. Nothing is read until a quiz needs it. */
export const library = new Library((name) => readFileSync(join(root, "dist", "content", name)));
