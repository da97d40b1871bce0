import chair from "virtual:icon/wooden-chair";
import type { BotLevel, Seat, Sitter, Table } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { connection, useSession } from "../../session/index.ts";
import { Button, confirm, cx, Icon, IconButton, Tag, useAction, useT } from "../../ui/index.ts";
import { sitDown } from "../match/start.ts";
import { useModes } from "../modes.ts";
import { isCrowd } from "../people/seating.ts";
import { SitterFace, sitterName } from "../people/sitter.tsx";
import { UserMenu, UserName } from "../people/user-name.tsx";
import { postAt } from "./posts.ts";
import styles from "./seats.module.css";
import { strings } from "./strings.ts";

type SeatProps = { table: Table; seat: Seat };

function Post({ table, seat }: SeatProps): ReactNode {
  const t = useT();
  const parts = postAt(table, useModes(), seat);
  return parts.length > 0 && <small className={styles.post}>{parts.map(t).join(" · ")}</small>;
}

function TakenSeat({ table, seat, sitter }: SeatProps & { sitter: Sitter }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const { user, rating, ready } = sitter;
  const own = user !== null && user.id === account?.id;
  const removal = strings.remove(sitterName(sitter));
  const [remove] = useAction(async () => {
    if (user && !(await confirm({ title: removal, body: strings.removeMeans, action: strings.removeAction }))) return;
    await connection.request("table.remove", { table: table.id, seat });
  });
  return (
    <li className={cx(styles.seat, styles.taken, own && styles.own)} aria-label={t(strings.seat(seat + 1))}>
      <Post table={table} seat={seat} />
      <SitterFace sitter={sitter} size={isCrowd(table) ? 28 : 60} />
      <span className={styles.name}>{user ? <UserName user={user} /> : t(sitterName(sitter))}</span>
      <span className={styles.marks}>
        {table.game === "duel" && rating !== null && <small className="dim">{rating}</small>}
        {user && user.id === table.host && <Tag tone="gold">{t(strings.host)}</Tag>}
        {user && ready && <Tag tone="jade">{t(strings.ready)}</Tag>}
      </span>
      {user && !isCrowd(table) && (
        <span className={styles.menu}>
          <UserMenu user={user} />
        </span>
      )}
      {account?.id === table.host && !own && (
        <IconButton className={styles.remove} glyph="close" label={t(removal)} onClick={() => remove()} />
      )}
    </li>
  );
}

function FreeSeat({ table, seat, bot }: SeatProps & { bot: BotLevel | undefined }): ReactNode {
  const t = useT();
  const seated = useSession().table === table.id;
  const [sit] = useAction(() => sitDown(table, seat));
  const [addBot] = useAction((level: BotLevel) => connection.request("table.addBot", { table: table.id, seat, level }));
  return (
    <li className={cx(styles.seat, styles.free)} aria-label={t(strings.seat(seat + 1))}>
      <Post table={table} seat={seat} />
      <Icon icon={chair} size={bot ? 36 : 56} />
      {bot && (
        <Button size="small" wide onClick={() => addBot(bot)}>
          {t(strings.addBot)}
        </Button>
      )}
      <Button size="small" wide variant={seated ? "quiet" : "primary"} onClick={() => sit()}>
        {t(seated ? strings.move : strings.sit)}
      </Button>
    </li>
  );
}

/** `bot` is the level that a free seat offers to add: only the host of a game with bots has one. */
export function Seats({ table, bot }: { table: Table; bot: BotLevel | undefined }): ReactNode {
  const t = useT();
  const crowd = isCrowd(table);
  return (
    <ul
      data-seats={table.seats.length}
      tabIndex={crowd ? 0 : undefined}
      className={cx(styles.seats, crowd && styles.crowd)}
      aria-label={t(strings.seats)}
    >
      {table.seats.map((sitter, seat) => {
        const key = `seat${seat}`;
        if (sitter) return <TakenSeat key={key} {...{ table, seat, sitter }} />;
        return !crowd && <FreeSeat key={key} {...{ table, seat, bot }} />;
      })}
    </ul>
  );
}
