// Loaded into a hall, so that a benchmark need not wait for its chores. On SIGUSR2 the daily backup's timer is due, and on
// SIGHUP those of the other chores that come every few minutes or hours. It prints "hurried" once they are done.
const MINUTE = 60_000;
const BACKUP_MS = 15 * MINUTE;
const { setTimeout: realSetTimeout } = globalThis;
const waiting = new Set();

globalThis.setTimeout = (work, ms, ...rest) => {
  // A chore's timer can be told from others by its async callback.
  if (!(ms >= MINUTE) || work.constructor.name !== "AsyncFunction") return realSetTimeout(work, ms, ...rest);
  const chore = { ms, run: () => waiting.delete(chore) && work() };
  waiting.add(chore);
  // The backup runs only when asked for, so that it can't fall into another chore's figures.
  return realSetTimeout(ms === BACKUP_MS ? () => {} : chore.run, ms);
};

async function hurry(isWanted) {
  // The longest first, so that the vacuum comes after what deletes.
  for (const { ms, run } of [...waiting].sort((a, b) => b.ms - a.ms)) if (isWanted(ms)) await run();
  console.log("hurried");
}

process.on("SIGUSR2", () => hurry((ms) => ms === BACKUP_MS));
process.on("SIGHUP", () => hurry((ms) => ms !== BACKUP_MS));
