import { Refusal, type RouteReply } from "@taoyuan/protocol";
import { applyChange, type ListSummary } from "@taoyuan/protocol/wordlists";
import { api, type Resource } from "../session/index.ts";
import type { SaveChange } from "./entry-dialog.tsx";
import type { Saving } from "./preview.tsx";

export type WholeList = RouteReply<"GET /wordlists/:id">;

export interface ListEdits {
  /** After a change of its name, or of whether it is shared. */
  note(summary: ListSummary): void;
  change: SaveChange;
  /** `version` is the one that the user means to replace. */
  replace(saving: Saving, version: number): Promise<void>;
}

/** Changes a list that is loaded. Only what changed is sent, and the list is fetched again only if it is out of date. */
export function editsOf(list: WholeList, { set }: Resource<WholeList>): ListEdits {
  const params = { id: list.id };
  async function catchUp(error: unknown): Promise<never> {
    if (error instanceof Refusal && error.code === "stale_version")
      set(await api.call("GET /wordlists/:id", { params }));
    throw error;
  }
  return {
    // Its version may be newer than these entries are.
    note: ({ name, shared }) => set({ ...list, name, shared }),
    async change(change) {
      const body = { version: list.version, changes: [change] };
      const summary = await api.call("PATCH /wordlists/:id/entries", { params, body }).catch(catchUp);
      const entries = [...list.entries];
      applyChange(entries, change);
      set({ ...list, ...summary, entries });
    },
    async replace({ file, entries }, version) {
      const sent = file
        ? api.call("PUT /wordlists/:id/file", { params, query: { version }, file })
        : api.call("PUT /wordlists/:id/entries", { params, body: { entries, version } });
      set({ ...list, entries, ...(await sent.catch(catchUp)) });
    },
  };
}
