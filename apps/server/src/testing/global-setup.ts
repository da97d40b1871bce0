import { rmSync } from "node:fs";
import { buildServer } from "../../../../scripts/build.mjs";
import { step } from "../../../../scripts/step.mjs";
import { openEmbedded } from "../platform/database/embedded.ts";
import { TEMPLATE } from "./storage.ts";

/** Builds the command and its workers, and one migrated data folder for tests to copy: a new one takes seconds. */
export default async function setup() {
  await buildServer();
  await step(
    "test-data",
    {
      doing: "Making the tests' database",
      inputs: ["prisma/migrations", "pnpm-lock.yaml"],
      output: ".cache/test-data/pg",
    },
    async () => {
      rmSync(TEMPLATE, { recursive: true, force: true });
      await (await openEmbedded(TEMPLATE)).close();
    },
  );
}
