// A pinned game is its seed and inputs, with a hash of all that a release made of them.
import { createHash } from "node:crypto";
import { Random } from "@taoyuan/game";

/**
 * The value with its keys in order, and without those that `knows` turns down. It is asked of paths such as
 * "asked.about.source", so a later release may add fields and types of event.
 */
function project(value, path, knows) {
  if (Array.isArray(value)) return value.map((item) => project(item, path, knows));
  if (typeof value !== "object" || value === null) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined && knows(`${path}.${key}`));
  return keys.sort().map((key) => [key, project(value[key], `${path}.${key}`, knows)]);
}

export function digest(game, { seed, inputs }, knows) {
  const hash = createHash("sha256");
  const add = (...values) => hash.update(JSON.stringify(values));
  const people = inputs[0].bots.map((_, seat) => seat);
  const match = game.create(Random.fromText(seed));
  for (const input of inputs) {
    for (const { event, seenBy, otherwise } of match.apply(structuredClone(input))) {
      if (knows(event.type)) add(project(event, event.type, knows), seenBy, project(otherwise, event.type, knows));
    }
    add(
      project(
        people.map((seat) => match.prompt(seat)),
        "prompt",
        knows,
      ),
      match.wakeAt(),
    );
  }
  add(
    project(match.result(), "result", knows),
    project(
      people.map((seat) => match.standing(seat)),
      "standing",
      knows,
    ),
  );
  return hash.digest("hex").slice(0, 32);
}
