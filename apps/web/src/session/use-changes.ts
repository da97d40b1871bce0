import { useRef, useState } from "react";

/**
 * For switches that save as they are turned. Each change shows at once and is sent after the one before it, so none is
 * lost on a slow link. One that is refused is undone, and `change` rejects. Lay `unsaved` over the saved data.
 */
export function useChanges<Data extends object>(
  save: (changes: Partial<Data>) => Promise<void>,
): [unsaved: Partial<Data>, change: (changes: Partial<Data>) => Promise<void>] {
  const [unsaved, setUnsaved] = useState<Partial<Data>[]>([]);
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const change = (changes: Partial<Data>): Promise<void> => {
    setUnsaved((old) => [...old, changes]);
    const saving = last.current
      .then(() => save(changes))
      .finally(() => setUnsaved((old) => old.filter((each) => each !== changes)));
    last.current = saving.catch(() => {});
    return saving;
  };
  return [Object.assign({}, ...unsaved), change];
}
