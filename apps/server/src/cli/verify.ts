import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { duel } from "@taoyuan/duel";
import { type Game, hashSeed, type Input, Random } from "@taoyuan/game";
import { Refusal, Result } from "@taoyuan/protocol";
import { z } from "zod";

const Replay = z.object({
  game: z.literal("duel"),
  seed: z.string().regex(/^[0-9a-f]{64}$/),
  seedHash: z.string(),
  version: z.int(),
  inputs: z.array(z.looseObject({ type: z.string(), at: z.number() })).min(1),
  events: z.array(z.unknown()),
  result: Result,
});
type Replay = z.infer<typeof Replay>;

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
function verify(game: Game, { seed, seedHash, version, inputs, events, result }: Replay): void {
  if (hashSeed(seed) !== seedHash) throw failure("the seed is not the one whose hash was published at the start");
  const hint =
    version === game.version ? "" : ` (it was played under rules ${version}, and these are rules ${game.version})`;
  const match = game.create(Random.fromSeed(seed));
  let checked = 0;
  for (const [place, input] of inputs.entries()) {
    if (input.type === "abort") continue;
    let again: { event: unknown }[];
    try {
      again = JSON.parse(JSON.stringify(match.apply(input as Input)));
    } catch {
      throw failure(`the rules refuse input ${place + 1}${hint}`);
    }
    for (const { event } of again) {
      if (!isDeepStrictEqual(event, events[checked++]))
        throw failure(`event ${checked} is not what the rules give${hint}`);
    }
  }
  if (checked < events.length) throw failure(`the inputs account for only ${checked} of its ${events.length} events`);
  const last = inputs.at(-1);
  const expected = last?.type === "abort" ? { winners: [], reason: last.reason } : match.result();
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(expected)), result))
    throw failure("the result is not what the rules give");
}

export function verifyFile(file: string): void {
  const replay = readReplay(file);
  verify(duel, replay);
  console.log(`Verified: the seed has the hash ${replay.seedHash},`);
  console.log(`and its ${replay.inputs.length} inputs give the same ${replay.events.length} events and result.`);
}
