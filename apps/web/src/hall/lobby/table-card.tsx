import type { Seat, Sitter, Table } from "@taoyuan/protocol";
import { Fragment, type ReactNode, useContext } from "react";
import { useGameOpen, useSession } from "../../session/index.ts";
import { Button, cx, Glyph, LinkButton, Tag, useAction, useT } from "../../ui/index.ts";
import { sitDown } from "../match/start.ts";
import { strings as matchStrings } from "../match/strings.ts";
import { useSummary } from "../modes.ts";
import { Aliases } from "../people/aliases.ts";
import { hasRoom, isCrowd } from "../people/seating.ts";
import { SitterFace, sitterName } from "../people/sitter.tsx";
import { gameOf } from "../plugins.ts";
import { strings } from "./strings.ts";
import styles from "./table-card.module.css";

const FACES_OF_A_CROWD = 5;

function Taken({ sitter }: { sitter: Sitter }): ReactNode {
  const t = useT();
  const alias = useContext(Aliases).get(sitter.user?.id ?? "");
  const known = sitter.user && alias ? { ...sitter, user: { ...sitter.user, name: alias } } : sitter;
  return (
    <div className={styles.seat}>
      <SitterFace sitter={known} size={44} />
      <span className={styles.name}>{t(sitterName(known))}</span>
    </div>
  );
}

export function TableCard({ table }: { table: Table }): ReactNode {
  const t = useT();
  const { table: seatedAt } = useSession();
  const [sit] = useAction((seat?: Seat) => sitDown(table, seat));
  const open = useGameOpen(table.game) && hasRoom(table);
  const game = gameOf(table.game);
  const summary = useSummary(table);
  const title = t(matchStrings.table(table.number));
  const sitters = table.seats.flatMap((sitter, seat) => (sitter ? [{ sitter, seat }] : []));
  const pair = table.seats.length === 2;

  const seats = table.seats.map((sitter, seat) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its number
    <Fragment key={seat}>
      {pair && seat === 1 && <span className={styles.versus}>{t(strings.versus)}</span>}
      {sitter ? (
        <Taken sitter={sitter} />
      ) : (
        <button
          type="button"
          className={cx(styles.seat, styles.free)}
          aria-label={open ? t(strings.sitAt(table.number, seat + 1)) : undefined}
          disabled={!open}
          onClick={() => sit(seat)}
        >
          <span className={styles.stool}>
            <Glyph name="plus" />
          </span>
          <span className={styles.name}>{t(open ? strings.sit : strings.free)}</span>
        </button>
      )}
    </Fragment>
  ));
  const crowd = (
    <>
      <span className={styles.faces}>
        {sitters.slice(0, FACES_OF_A_CROWD).map(({ sitter, seat }) => (
          <SitterFace key={seat} sitter={sitter} size={32} />
        ))}
      </span>
      <span>{`${sitters.length} / ${table.seats.length}`}</span>
      <Button size="small" disabled={!open} onClick={() => sit()}>
        {t(strings.sit)}
      </Button>
    </>
  );

  return (
    <article className={styles.card} aria-label={table.name ? `${title} · ${table.name}` : title}>
      <div className={styles.head}>
        <h3 title={table.name ?? undefined}>{table.name ? <bdi>{table.name}</bdi> : title}</h3>
        {table.rated && <Tag tone="gold">{t(matchStrings.rated)}</Tag>}
        {table.match && <Tag tone="red">{t(strings.playing)}</Tag>}
        {table.host && (
          <LinkButton variant="quiet" size="small" href={`/table/${table.id}`}>
            {t(seatedAt === table.id ? strings.yours : table.match ? strings.watch : strings.look)}
          </LinkButton>
        )}
      </div>
      <div
        data-seats={table.seats.length}
        className={cx(styles.felt, pair && styles.pair, isCrowd(table) && styles.crowd)}
      >
        {isCrowd(table) ? crowd : seats}
      </div>
      {game && summary && (
        <p className={styles.summary}>
          {table.name && `${title} · `}
          {table.game !== "duel" && `${t(game.name)} · `}
          {t(summary)}
          {table.game === "duel" && table.unrated && ` · ${t(matchStrings.unrated[table.unrated])}`}
        </p>
      )}
    </article>
  );
}
