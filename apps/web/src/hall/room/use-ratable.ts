import type { GameId, Refusal } from "@taoyuan/protocol";
import { useState } from "react";
import { connection, useLoad, useSession } from "../../session/index.ts";
import type { GameOptions } from "../contract.ts";

/** Options that the hall refuses here may yet do at their table, which fills in what it doesn't show. */
export function isRatable(game: GameId, options: GameOptions): Promise<boolean> {
  return connection.request("table.terms", { game, options }).then(
    ({ ratable }) => ratable,
    (refusal: Refusal) => (refusal.code === "invalid_request" ? false : Promise.reject(refusal)),
  );
}

/** Whether the hall could rate such a table. It tells no visitor. The last answer stands until the next is here. */
export function useRatable(game: GameId, options: GameOptions): boolean {
  const { account } = useSession();
  const { data, loading } = useLoad(account && JSON.stringify([game, options]), () => isRatable(game, options));
  const [last, setLast] = useState(false);
  const ratable = data ?? (loading && last);
  if (ratable !== last) setLast(ratable);
  return ratable;
}
