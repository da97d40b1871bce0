import { readFileSync } from "node:fs";
import { type Game, hashSeed, type Input, isStoredAs, rerun } from "@taoyuan/game";
import { Refusal, Result } from "@taoyuan/protocol";
import { DuelGames } from "@taoyuan/server/games/duel/games";
import { loadPacks } from "@taoyuan/server/games/duel/packs";
import { readConfig } from "@taoyuan/server/platform/config";
import { z } from "zod";

const Replay = z.object({
  game: z.literal("duel"),
  seed: z.string().regex(/^[0-9a-f]{64}$/),
  seedHash: z.string(),
  inputs: z.array(z.looseObject({ type: z.string(), at: z.number() })).min(1),
  events: z.array(z.unknown()),
  result: Result,
});
type Replay = z.infer<typeof Replay>;

const Start = z.object({ config: z.object({ pins: z.object({ packs: z.record(z.string(), z.number()) }) }) });

const failure = (reason: string): Refusal => new Refusal("invalid_request", `Not verified: ${reason}.`);

function readReplay(file: string): Replay {
  let parsed: unknown;
  try {
    const bytes = readFileSync(file);
    // PowerShell saves a download as UTF-16. The decoder drops a byte-order mark.
    parsed = JSON.parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
  } catch (error) {
    throw failure(`${file} ${error instanceof SyntaxError ? "is not JSON" : "can't be read"}`);
  }
  const { data, error } = Replay.safeParse(parsed);
  if (!data)
    throw failure(`${file} is not the replay of a finished duel (see its "${error.issues[0]?.path.join(".")}")`);
  return data;
}

/** Throws unless the seed is the one promised at the start, and gives these events and this result again. */
async function verify(game: Game, { seed, seedHash, inputs, events, result }: Replay): Promise<void> {
  if (hashSeed(seed) !== seedHash) throw failure("the seed is not the one whose hash was published at the start");
  let checked = 0;
  const played = inputs.filter(({ type }) => type !== "abort") as Input[];
  const { match, divergence } = await rerun(game, seed, played, (told) =>
    told.every(({ event }) => isStoredAs(event, events[checked++])),
  );
  if (divergence?.refusal) throw failure(`the rules refuse input ${divergence.input + 1}: ${divergence.refusal}`);
  if (divergence) throw failure(`event ${checked} is not what the rules give`);
  if (checked < events.length) throw failure(`the inputs account for only ${checked} of its ${events.length} events`);
  const last = inputs.at(-1);
  const expected = last?.type === "abort" ? { winners: [], reason: last.reason } : match.result();
  if (!isStoredAs(expected, result)) throw failure("the result is not what the rules give");
}

export async function verifyFile(file: string): Promise<void> {
  const replay = readReplay(file);
  const { rules } = await loadPacks(readConfig(process.env).PACKS);
  const pinned = Start.safeParse(replay.inputs[0]).data?.config.pins.packs;
  await verify(new DuelGames(rules).with(Object.keys(pinned ?? {})), replay);
  console.log(`Verified: the seed has the hash ${replay.seedHash},`);
  console.log(`and its ${replay.inputs.length} inputs give the same ${replay.events.length} events and result.`);
}
