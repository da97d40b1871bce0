import type { CallNews } from "@taoyuan/protocol";
import { createStore } from "../ui/store.ts";

/** The latest news from each tournament that the player is in, by its id. */
export const calls = createStore<Record<string, CallNews>>({});

export function hearCall(news: CallNews): void {
  const known = calls.get();
  if (news.version >= (known[news.tournament]?.version ?? 0)) calls.set({ ...known, [news.tournament]: news });
}

/** Takes the hall's whole list. What it lacks is over, unless that has been heard of since the list was `asked` for. */
export function takeCalls(list: CallNews[], asked: Record<string, CallNews>): void {
  const fresh = Object.values(calls.get()).filter((news) => news !== asked[news.tournament]);
  const all = [...list, ...fresh].sort((a, b) => a.version - b.version);
  calls.set(Object.fromEntries(all.map((news) => [news.tournament, news])));
}
