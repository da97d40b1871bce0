import type { ReactNode } from "react";
import { Redirect, useParams } from "wouter";
import { connection, useLoad } from "../../session/index.ts";
import { ErrorState, Loading } from "../../ui/index.ts";
import { Frame } from "../frame/frame.tsx";
import { NotFound } from "../frame/not-found.tsx";
import { gameOf } from "../plugins.ts";

/** A match by its id: one without a table, or a finished one. */
export function MatchPage(): ReactNode {
  const { id: match = "" } = useParams();
  const { data, error, reload } = useLoad(match, () => connection.request("match.sync", { match }));
  if (data?.info.table && !data.result) return <Redirect href={`/table/${data.info.table}`} replace />;
  const game = data && gameOf(data.info.game);
  if (game) return <game.Match key={match} match={match} table={null} chat={null} messages={[]} />;
  if (!data && !error) return <Loading />;
  const missing = !error || error.code === "not_found" || error.code === "invalid_request";
  return <Frame>{missing ? <NotFound /> : <ErrorState error={error} onRetry={reload} />}</Frame>;
}
