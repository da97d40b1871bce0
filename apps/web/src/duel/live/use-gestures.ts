import { useEffect, useRef, useState } from "react";
import { connection, usePush, useSession } from "../../session/index.ts";
import { createSavedStore, useAction, useStore } from "../../ui/index.ts";
import type { Gesture, Gestures } from "../scene/scene.ts";
import { isThrow, phraseWords } from "../words/gestures.ts";

const SHOWN_MS = 3500;

export const showsGestures = createSavedStore("duel.showsGestures", true);

let lastKey = 0;

/** The phrases, flowers and eggs of a match, each for a moment. Only one who is `seated` makes any. */
export function useGestures(match: string, seated: boolean): Gestures {
  const shows = useStore(showsGestures);
  const open = useSession().hall?.chat;
  const [shown, setShown] = useState<Gesture[]>([]);
  const timers = useRef(new Set<number>());
  useEffect(() => () => timers.current.forEach(clearTimeout), []);

  usePush("chat.gesture", ({ match: where, gesture, from, at }) => {
    // A later release may have more of them.
    if (where !== match || !(isThrow(gesture) || gesture in phraseWords)) return;
    const key = ++lastKey;
    setShown((old) => [...old.filter((each) => each.from !== from || each.at !== at), { key, gesture, from, at }]);
    const fade = (): void => setShown((old) => old.filter((each) => each.key !== key));
    const timer = window.setTimeout(() => timers.current.delete(timer) && fade(), SHOWN_MS);
    timers.current.add(timer);
  });

  const [make] = useAction((gesture: Gesture["gesture"], at?: number) =>
    connection.request("chat.gesture", { match, gesture, at }),
  );
  return { shown: shows ? shown : [], make: seated && shows && open ? make : undefined };
}
