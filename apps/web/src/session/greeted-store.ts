import type { Greeting } from "@taoyuan/protocol";
import { createStore, type Store } from "../ui/index.ts";
import { connection } from "./session.ts";

interface GreetedStore<Value> extends Store<Value> {
  /** Call it with what each push means. */
  hear(change: (value: Value) => Value): void;
}

/** State of the hall's that each greeting gives and pushes keep current, so that all tabs show the same. */
export function createGreetedStore<Value>(none: Value, read: (greeting: Greeting) => Value): GreetedStore<Value> {
  const store = createStore(none);
  /** Pushes can overtake a greeting that was put together before them. */
  let early: ((value: Value) => Value)[] = [];
  connection.onState((state) => {
    const { greeting } = connection;
    if (state === "online" && greeting) store.set(early.reduce((value, change) => change(value), read(greeting)));
    else if (state !== "offline" && state !== "connecting") store.set(none);
    early = [];
  });
  return {
    ...store,
    hear(change) {
      if (connection.state === "online") store.set(change(store.get()));
      else early.push(change);
    },
  };
}
