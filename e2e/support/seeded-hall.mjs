// The built hall, with all its luck drawn from a seed. The one argument names a file, `{ seed, deals }`, which each
// test writes anew. The count of deals is kept there too, so that a hall that is killed goes on where it was.
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";

const [file] = process.argv.slice(2);
const read = () => JSON.parse(readFileSync(file, "utf8"));
const hash = (...parts) => createHash("sha256").update(JSON.stringify(parts)).digest("hex");

const { serve } = await import(new URL("../../dist/server/serve.js", import.meta.url).href);
await serve(
  {},
  {
    dealSeed() {
      const { seed, deals } = read();
      writeFileSync(`${file}.hall`, JSON.stringify({ seed, deals: deals + 1 }));
      renameSync(`${file}.hall`, file);
      return hash(seed, "deal", deals);
    },
    botSeed: (seat, seen) => hash(read().seed, "bot", seat, seen),
    timed: false,
    get dailySecret() {
      return hash(read().seed, "daily");
    },
  },
);
