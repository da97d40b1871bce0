import type { Rewards } from "@taoyuan/protocol";
import { type ReactNode, useEffect } from "react";
import { refreshMe, useApi } from "../../session/index.ts";
import { Row, Tag, useT } from "../../ui/index.ts";
import type { MatchFacts } from "./context.ts";
import { strings } from "./strings.ts";

/** What a finished match changed. It brings the player's level and purse up to date too. */
export function useRewards({ info, seat }: MatchFacts): Rewards | null {
  useEffect(() => void (seat !== null && refreshMe()), [seat]);
  return useApi("GET /matches/:id/rewards", { params: { id: info.id } }).data;
}

/** Nothing, if the match earned nothing. */
export function Earnings({ rewards }: { rewards: Rewards | null }): ReactNode {
  const t = useT();
  if (!rewards || (rewards.xp === 0 && rewards.coins === 0)) return null;
  const { xp, coins, newLevel } = rewards;
  return (
    <Row justify="center">
      {xp > 0 && <Tag tone="jade">{t(strings.experience(xp))}</Tag>}
      {coins > 0 && <Tag tone="gold">{t(strings.coins(coins))}</Tag>}
      {newLevel !== null && <Tag tone="red">{t(strings.newLevel(newLevel))}</Tag>}
    </Row>
  );
}
