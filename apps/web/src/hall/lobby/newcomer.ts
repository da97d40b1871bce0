import { createSavedStore, createStore } from "../../ui/index.ts";

/** How far the account has come in the tutorial. The duel keeps it current. */
export const tutorialProgress = createStore<"none" | "begun" | "done">("none");

/** Whether this device still offers a newcomer the way in. Version 0.1.0 wrote "easy_bot" once the tutorial was done. */
export const newcomerOffer = createSavedStore<"tutorial" | "easy_bot" | "nothing">("newcomerOffer", "tutorial");
