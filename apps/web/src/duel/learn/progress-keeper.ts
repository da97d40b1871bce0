import { LESSONS } from "@taoyuan/duel-lessons";
import { useEffect } from "react";
import { newcomerOffer, tutorialProgress } from "../../hall/index.ts";
import { api, useSession } from "../../session/index.ts";
import { createSavedStore, useStore } from "../../ui/index.ts";
import { LESSON, noteSolved, recorded, unsent, useSolved } from "./progress.ts";

// Where version 0.1.0 kept progress, on the device.
const oldPuzzles = createSavedStore<string[]>("duel.solvedPuzzles", []);
const oldNextLesson = createSavedStore("duel.nextLesson", 0);

/** Gives the device's progress to the first account that logs in on it, and so to no other. */
function carryOver(account: string): void {
  const graduated = newcomerOffer.get() === "easy_bot";
  const lessons = graduated ? LESSONS : LESSONS.slice(0, oldNextLesson.get());
  const ids = [...oldPuzzles.get(), ...lessons.map(({ id }) => LESSON + id)];
  if (ids.length === 0) return;
  noteSolved(ids, account);
  oldPuzzles.set([]);
  oldNextLesson.set(0);
  if (graduated) newcomerOffer.set("tutorial");
}

function markSent(account: string, sent: string[]): void {
  const { [account]: own = [], ...others } = unsent.get();
  const left = own.filter((id) => !sent.includes(id));
  if (left.length < own.length) unsent.set(left.length > 0 ? { ...others, [account]: left } : others);
}

/** Keeps the account's progress and the hall in step, and tells the lobby how far the tutorial has come. */
export function ProgressKeeper(): null {
  const { account, state } = useSession();
  const id = state === "online" ? account?.id : undefined;
  const waiting = useStore(unsent)[id ?? ""];

  useEffect(() => {
    if (id) carryOver(id);
  }, [id]);

  useEffect(() => {
    if (!id) return;
    let current = true;
    const asking = waiting
      ? api.call("POST /duel/solved", { body: { solved: waiting } })
      : api.call("GET /duel/solved");
    asking.then(
      ({ solved }) => {
        if (!current) return;
        recorded.set({ account: id, ids: solved });
        markSent(id, solved);
      },
      // The lessons stay open meanwhile. The next connection or the next win tries again.
      () => current && recorded.get()?.account !== id && recorded.set({ account: id, ids: [] }),
    );
    return () => {
      current = false;
    };
  }, [id, waiting]);

  const solved = useSolved();
  const passed = LESSONS.filter((lesson) => solved?.includes(LESSON + lesson.id)).length;
  useEffect(() => {
    tutorialProgress.set(passed === LESSONS.length ? "done" : passed > 0 ? "begun" : "none");
    return () => tutorialProgress.set("none");
  }, [passed]);
  return null;
}
