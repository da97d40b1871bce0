import type { Table } from "@taoyuan/protocol";
import { type ReactNode, useContext } from "react";
import { connection, useSession } from "../../session/index.ts";
import { Button, LinkButton, Row, Stack, useAction, useT } from "../../ui/index.ts";
import { playersMissing } from "../room/seating.ts";
import { AtTable, type MatchFacts } from "./context.ts";
import styles from "./match.module.css";
import { startMatch } from "./start.ts";
import { strings } from "./strings.ts";

/** Asks for another game at this table. Nothing for a watcher, or while seats are short. */
export function RematchButton({ table, primary }: { table: Table; primary?: boolean }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const [ask, busy] = useAction(() => connection.request("table.rematch", { table: table.id }));
  const own = account && table.seats.find((sitter) => sitter?.user?.id === account.id);
  if (!own || playersMissing(table) > 0) return null;
  return (
    <Button variant={primary ? "primary" : "secondary"} busy={busy} disabled={own.ready} onClick={() => ask()}>
      {t(own.ready ? strings.waiting : strings.rematch)}
    </Button>
  );
}

type AfterMatchProps = {
  position: MatchFacts;
  /** Without a table: what "Play again" does, or null to hide it. By default, it starts a match like this one. */
  onAgain?: (() => unknown) | null;
  /** More buttons, such as the replay's. */
  children?: ReactNode;
};

/** The buttons of an end screen: rematch, back to the table, leave. */
export function AfterMatch({ position: { info, seat }, onAgain, children }: AfterMatchProps): ReactNode {
  const t = useT();
  const at = useContext(AtTable);
  const { account } = useSession();
  const { game, options, players } = info;
  const bots = players.find((player) => player.bot)?.bot ?? undefined;
  const repeatable = seat !== null && !info.table && !options.setup;
  const [again, busy] = useAction(onAgain ?? (() => startMatch({ game, options, bots })));
  const [leave] = useAction(() => at?.leave());
  const eager = at?.table.seats.flatMap((each) =>
    each?.ready && each.user && each.user.id !== account?.id ? [each.user.name] : [],
  );

  return (
    <Stack gap={8}>
      <p role="status" className={styles.eager}>
        {eager && eager.length > 0 && t(strings.wantsRematch(eager.slice(0, 3).join(", ")))}
      </p>
      <Row justify="center">
        {at && <RematchButton table={at.table} primary />}
        {!at && (onAgain || (onAgain === undefined && repeatable)) && (
          <Button variant="primary" busy={busy} onClick={() => again()}>
            {t(strings.rematch)}
          </Button>
        )}
        {children}
        {at && <Button onClick={at.showRoom}>{t(strings.toTable)}</Button>}
        {at && <Button onClick={() => leave()}>{t(strings.toLobby)}</Button>}
        {!at && (
          <LinkButton href={game === "duel" ? "/" : `/${game}`}>
            {t(game === "duel" ? strings.toLobby : strings.back)}
          </LinkButton>
        )}
      </Row>
    </Stack>
  );
}
