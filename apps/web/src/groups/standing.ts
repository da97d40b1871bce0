// What every screen knows of the player's groups. The lobby's first load includes this file.
import { createStore, type Strings } from "../ui/index.ts";

export const labels = {
  groups: { zh: "群组", en: "Groups" },
  deleteMessage: { zh: "从群聊里删除", en: "Delete from the group" },
  admitted: (name: string) => ({ zh: `你已加入“${name}”`, en: `You are now in “${name}”` }),
} satisfies Strings;

/** Requests to join that wait for the player's word. */
export const requestsWaiting = createStore(0);

/** The chat channels of the groups that the player leads. */
export const channelsLed = createStore<string[]>([]);

/** Whether the player is a plain member of any group, and so may have homework. */
export const mayHaveHomework = createStore(false);
