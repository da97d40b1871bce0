import type { TournamentCall } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { api, connection, useSession } from "../session/index.ts";
import { Button, useAction, usePressGuard, useT } from "../ui/index.ts";
import styles from "./calls.module.css";
import { strings } from "./strings.ts";
import { TimeLeft } from "./time-left.tsx";

const say = strings.call;

type CallCardProps = { tournament: string; call: TournamentCall; heading?: ReactNode; children?: ReactNode };

/** Asks the player to check in or to be ready. Its children are more buttons. */
export function CallCard({ tournament, call, heading, children }: CallCardProps): ReactNode {
  const t = useT();
  const { kind, round, others, ready, rated, dueAt } = call;
  const isPlaying = useSession().running.some(({ table }) => table !== null);
  // It comes up over whatever was being pressed, and one button takes the other's place.
  const guard = usePressGuard(`${kind} ${round} ${ready}`);
  const [answer, busy] = useAction(() =>
    kind === "check_in"
      ? api.call("POST /tournaments/:id/check-in", { params: { id: tournament } })
      : connection.request("tournament.ready", { tournament, ready: !ready }),
  );
  const names = (some: typeof others): string => some.map(({ name }) => name).join(t(strings.and));
  const awaited = names(others.filter((other) => !other.ready));
  const mustFinish = kind === "game" && isPlaying;
  const notes = [
    rated && strings.rated,
    mustFinish && say.finishFirst,
    ready && (awaited ? say.waitingFor(awaited) : say.waitingForAll),
  ];

  return (
    <div className={styles.card}>
      {heading}
      <strong role="alert">{t(kind === "check_in" ? say.toCheckIn : say.against(round, names(others)))}</strong>
      <small>
        {notes.map((note) => (note ? `${t(note)} · ` : "")).join("")}
        {dueAt !== null && <TimeLeft until={dueAt} />}
      </small>
      <div className={styles.answers}>
        {children}
        <div {...guard.props}>
          <Button
            wide
            variant={ready ? "secondary" : "primary"}
            busy={busy}
            disabled={mustFinish}
            onClick={() => answer()}
          >
            {t(kind === "check_in" ? say.checkIn : ready ? say.notReady : say.ready)}
          </Button>
        </div>
      </div>
    </div>
  );
}
