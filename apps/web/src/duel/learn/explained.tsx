import type { RouteReply, Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { useApi, useSession } from "../../session/index.ts";
import { Empty, errorText, LinkButton, Loaded, useT, useTitle } from "../../ui/index.ts";
import { WithLore } from "../with-lore.tsx";
import { Door, Waiting } from "./practice.tsx";
import { LIST } from "./puzzle-screen.tsx";
import { strings } from "./strings.ts";

export type Explanation = RouteReply<"GET /duel/puzzles/:id">;

type ExplainedProps = { id: string; title: Text; children(explanation: Explanation): ReactNode };

/** A mined puzzle, which the hall gives only to someone who has had their try at it. */
export function Explained({ id, title, children }: ExplainedProps): ReactNode {
  const t = useT();
  const { account } = useSession();
  const loading = useApi(account && "GET /duel/puzzles/:id", { params: { id } });
  const code = loading.error?.code;
  useTitle(title);
  if (!account) return <Door title={title} />;
  if (loading.data) return <WithLore>{children(loading.data)}</WithLore>;
  if (code === "not_found" || code === "invalid_request") return <Redirect href={LIST} replace />;
  return (
    <Waiting title={title}>
      {code === "forbidden" || code === "in_match" ? (
        <Empty title={t(errorText(loading.error))}>
          <LinkButton href={LIST}>{t(strings.allPuzzles)}</LinkButton>
        </Empty>
      ) : (
        <Loaded from={loading}>{() => null}</Loaded>
      )}
    </Waiting>
  );
}
