import { scene } from "../../testing/index.ts";

/** A scene in which each god has chosen Qun. */
export function godScene(...args) {
  const actors = scene(...args);
  const { session } = actors.game;
  for (const seat of session.waiting)
    if (session.prompt(seat)?.kind === "kingdom") session.answer(seat, { option: "3" });
  return actors;
}
