import { useSession } from "../../session/index.ts";
import { createSavedStore, useStore } from "../../ui/index.ts";

const dismissed = createSavedStore("dismissedAnnouncement", "");

/** The host's announcement, unless this device has dismissed it. */
export function useAnnouncement(): { text: string; dismiss(): void } | null {
  const text = useSession().hall?.announcement;
  const read = useStore(dismissed);
  return text && text !== read ? { text, dismiss: () => dismissed.set(text) } : null;
}
