// Seeded random games that check what must hold under any pack. Each throws at the first fault.
export { auditSecrecy } from "./secrecy.ts";
export { auditSoundness } from "./soundness.ts";
export type { Trial } from "./trial.ts";
