// What this device remembers of learning. The lobby reads it, so it imports no lesson.
import { createSavedStore } from "../../ui/index.ts";

/** The place of the lesson at which the tutorial goes on. */
export const nextLesson = createSavedStore("duel.nextLesson", 0);

/** What the lobby offers a newcomer. */
export const newcomerOffer = createSavedStore<"tutorial" | "easy_bot" | "nothing">("newcomerOffer", "tutorial");

export const solvedPuzzles = createSavedStore<string[]>("duel.solvedPuzzles", []);
