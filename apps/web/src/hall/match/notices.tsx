import type { Seat, Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { connection, serverNow } from "../../session/index.ts";
import { Button, cx, formatDuration, useAction, useT, useTick } from "../../ui/index.ts";
import { playerName } from "../people/names.ts";
import type { MatchFacts } from "./context.ts";
import styles from "./match.module.css";
import { strings } from "./strings.ts";

/** In a class's quiz round someone is always away; the notices must not cover the game. */
const MOST_AWAY_SHOWN = 2;

type NoticesProps = {
  position: MatchFacts;
  /** Hangs under the `MatchBar`, over the game. Otherwise it takes room where it stands. */
  floating?: boolean;
};

/** Says that play is paused, who is away, and who offers a draw. */
export function Notices({ position: { info, status, seat }, floating }: NoticesProps): ReactNode {
  const t = useT();
  const [answer] = useAction((agree: boolean) => connection.request("match.draw", { match: info.id, agree }));
  const away = status.away.filter((each) => each.seat !== seat).slice(0, MOST_AWAY_SHOWN);
  useTick(away.some(({ until }) => until !== null) ? 1000 : null);

  const nameAt = (other: Seat): Text => playerName(info.players[other] ?? { name: null, bot: null });
  const offerer = seat === null || status.drawOffers.includes(seat) ? undefined : status.drawOffers[0];
  if (!status.paused && away.length === 0 && offerer === undefined) return null;
  return (
    <div className={cx(styles.notices, floating ? styles.floating : styles.inline)} data-notices>
      {status.paused && <p role="alert">{t(strings.paused)}</p>}
      {away.map(({ seat: other, until }) => (
        <p key={other}>
          {t(
            until === null
              ? strings.away(nameAt(other))
              : strings.forfeitsIn(nameAt(other), formatDuration(until - serverNow())),
          )}
        </p>
      ))}
      {offerer !== undefined && (
        <p role="alert">
          {t(strings.drawOffered(nameAt(offerer)))}
          <Button size="small" onClick={() => answer(true)}>
            {t(strings.accept)}
          </Button>
          <Button size="small" onClick={() => answer(false)}>
            {t(strings.decline)}
          </Button>
        </p>
      )}
    </div>
  );
}
