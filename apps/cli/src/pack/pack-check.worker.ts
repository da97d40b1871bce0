import { workerData } from "node:worker_threads";
import { sure } from "@taoyuan/duel/pack";
import { loadPacks } from "@taoyuan/server/games/duel/packs";
import { auditGames } from "./audits.ts";
import { runOwnTests } from "./own-tests.ts";
import { notePictures } from "./pictures.ts";
import { attempt, type Order, report } from "./reports.ts";
import { checkSpelling } from "./spelling.ts";

// The author's own line may lie under many of the engine's.
Error.stackTraceLimit = 100;

const order: Order = workerData;
const loaded = await attempt(order, "loading the pack", () => loadPacks([order.folder]));
if (loaded) {
  const { rules } = loaded.value;
  const pack = sure([...rules.packs.values()].find(({ house }) => house));
  report("ok", `the pack "${pack.id}" loads`);
  notePictures(order.folder, pack);
  const skills = [...rules.skills.values()].filter((skill) => rules.packOf.get(skill) === pack);
  for (const skill of skills) await attempt(order, `the skill ${skill.id}`, () => checkSpelling(skill));
  await runOwnTests(order, rules);
  await auditGames(order, rules, pack, skills);
}
report("done");
