import type { Text, Tournament, TournamentStanding } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { api, requireLogin, requirePassword, useSession } from "../session/index.ts";
import { Button, confirm, LinkButton, Row, useAction, usePressGuard, useStore, useT } from "../ui/index.ts";
import { CallCard } from "./call-card.tsx";
import { calls } from "./calls.ts";
import { useScene } from "./scene.ts";
import { strings } from "./strings.ts";

const say = strings.own;

function statusOf({ state, paused }: Tournament, { out, checkedIn }: TournamentStanding, isPlaying: boolean): Text {
  if (out) return say[out];
  if (state === "open") return checkedIn ? say.checkedIn : say.entered;
  if (isPlaying) return say.playing;
  return paused ? say.paused : say.waiting;
}

/** Where the viewer stands, and what they can do about it. */
export function OwnPart(): ReactNode {
  const t = useT();
  const { tournament, entrant, reload } = useScene();
  const { id, state, format, rated, takesEntries, pairings } = tournament;
  const own = entrant(useSession().account?.id ?? "");
  const call = useStore(calls)[id]?.call;
  // "Withdraw" takes the place of "Enter".
  const guard = usePressGuard(own ? `${own.out}` : null);
  const [enter, entering] = useAction(async () => {
    if (await (rated ? requirePassword() : requireLogin()))
      await api.call("PUT /tournaments/:id/entry", { params: { id } });
    reload();
  });
  const [withdraw, withdrawing] = useAction(async () => {
    const question = { title: say.withdrawTitle, body: say.withdrawBody, action: say.withdraw };
    if (state === "open" || (await confirm(question)))
      await api.call("DELETE /tournaments/:id/entry", { params: { id } });
    reload();
  });
  const entry = (label: Text): ReactNode => (
    <Button variant="primary" busy={entering} onClick={() => enter()}>
      {t(label)}
    </Button>
  );

  if (state === "finished") return null;
  if (!own) return takesEntries && <Row>{entry(state === "open" ? say.enter : say.enterLate)}</Row>;
  const latest = pairings.filter(({ players }) => players.includes(own.id)).pop();
  if (format === "knockout" && latest?.done && !latest.winners.includes(own.id))
    return <p role="status">{t(say.knockedOut)}</p>;
  const leave = (
    <Button busy={withdrawing} onClick={() => withdraw()}>
      {t(say.withdraw)}
    </Button>
  );
  if (call) {
    return (
      <CallCard tournament={id} call={call}>
        {leave}
      </CallCard>
    );
  }
  const table = !own.out && latest?.table;
  return (
    <div {...guard.props}>
      <Row>
        <p role="status">{t(statusOf(tournament, own, Boolean(table)))}</p>
        {table && (
          <LinkButton variant="primary" href={`/table/${table}`}>
            {t(say.toGame)}
          </LinkButton>
        )}
        {own.out ? own.out !== "removed" && entry(say.comeBack) : leave}
      </Row>
    </div>
  );
}
