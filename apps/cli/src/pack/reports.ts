// What the checking thread tells the command.
import { pathToFileURL } from "node:url";
import { parentPort } from "node:worker_threads";
import { z } from "zod";

export type Order = { folder: string; games: number };
/** A `fault` is one of what was last said to be `doing`. */
export type Report = { kind: "doing" | "ok" | "note" | "fault" | "done"; text: string };

const SHOWN_CHARACTERS = 140;

const LEAK = `A secret leaks: what one player is sent depends on cards or roles that they can't see.
Ask with { secret: true } where the offers depend on a hand, and keep hidden cards out of marks and of \`about\`.`;

export function report(kind: Report["kind"], text = ""): void {
  parentPort?.postMessage({ kind, text } satisfies Report);
}

function describeLeak(one: string, other: string): string {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const from = Math.max(0, one.lastIndexOf('{"type"', same), same - SHOWN_CHARACTERS / 2);
  const [first, second] = [one, other].map((text) => `…${text.slice(from, from + SHOWN_CHARACTERS)}…`);
  return `${LEAK}\nThey got          ${first}\nWith other cards  ${second}`;
}

function causeOf(error: unknown): string {
  if (error instanceof z.core.$ZodError) return `An event or a question is malformed:\n${z.prettifyError(error)}`;
  const message = error instanceof Error ? error.message : String(error);
  const [, one, other] = /can tell unseen cards apart, by getting\n(.*)\nor\n(.*)/.exec(message) ?? [];
  return one && other ? describeLeak(one, other) : message.trim();
}

/** The innermost line of the author's own that the error passed through. */
function placeOf(error: unknown, folder: string): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const place = error.stack?.split(`${pathToFileURL(folder).href}/`)[1]?.match(/^.+?:\d+(?=:\d)/)?.[0];
  return place ? decodeURIComponent(place) : placeOf(error.cause, folder);
}

/** Does one step of the check. Gives its outcome, or null once it has reported why there is none. */
export async function attempt<Value>(
  { folder }: Order,
  doing: string,
  work: () => Value | Promise<Value>,
): Promise<{ value: Value } | null> {
  report("doing", doing);
  try {
    return { value: await work() };
  } catch (error) {
    const place = placeOf(error, folder);
    report("fault", `${causeOf(error)}${place ? `\nat ${place}` : ""}`);
    return null;
  }
}
