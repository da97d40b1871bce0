import { useSyncExternalStore } from "react";

/** A value that lives outside React and that components can follow. */
export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (Object.is(next, value)) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** A JSON value that this device remembers and its tabs share. Where storage is refused, it lasts for the visit. */
export function createSavedStore<Value>(name: string, fallback: Value): Store<Value> {
  const key = `taoyuan.${name}`;
  const read = (): Value => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  };
  const store = createStore(read());
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key || event.key === null) store.set(read());
  });
  return {
    ...store,
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Private browsing, or a full disk.
      }
      store.set(value);
    },
  };
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}
