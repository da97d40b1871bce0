import type { Table } from "@taoyuan/protocol";
import { type ReactNode, useContext } from "react";
import { connection, useSession } from "../../session/index.ts";
import { Button, common, LinkButton, Row, Stack, useAction, usePressGuard, useT } from "../../ui/index.ts";
import { useSummary } from "../modes.ts";
import { isHostAway, playersMissing } from "../people/seating.ts";
import { wayBackTo } from "../plugins.ts";
import { optionsAgain } from "./bot-game.ts";
import { AtTable, type MatchFacts } from "./context.ts";
import styles from "./match.module.css";
import { RatedTag } from "./rated-tag.tsx";
import { startMatch } from "./start.ts";
import { strings } from "./strings.ts";

/** Asks for the next game at this table, or takes that back. Nothing for a watcher, or while seats are short. */
export function RematchButton({ table, primary }: { table: Table; primary?: boolean }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const [ask, busy] = useAction((agree: boolean) =>
    connection.request("table.rematch", { table: table.id, version: table.version, agree }),
  );
  const own = account && table.seats.find((sitter) => sitter?.user?.id === account.id);
  if (!own || playersMissing(table) > 0 || isHostAway(table)) return null;
  return (
    <>
      <Button variant={primary ? "primary" : "secondary"} busy={busy} disabled={own.ready} onClick={() => ask(true)}>
        {t(own.ready ? strings.waiting : table.lastMatch ? strings.rematch : strings.ready)}
      </Button>
      {own.ready && (
        <Button variant="quiet" onClick={() => ask(false)}>
          {t(common.cancel)}
        </Button>
      )}
    </>
  );
}

/** Nobody should ask for a rematch thinking that it is the same game, when it isn't. */
function NewTerms({ table, info }: { table: Table; info: MatchFacts["info"] }): ReactNode {
  const t = useT();
  const summary = useSummary(table);
  if (!summary || (table.rated === info.rated && JSON.stringify(table.options) === JSON.stringify(info.options)))
    return null;
  return (
    <Row justify="center">
      <span>{t(strings.newTerms(summary))}</span>
      <RatedTag table={table} />
    </Row>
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
  const [again, busy] = useAction(onAgain ?? (() => startMatch({ game, options: optionsAgain(info), bots })));
  const guard = usePressGuard(info.id); // they appear where the last answer was given
  const [leave] = useAction(() => at?.leave());
  const eager = at?.table.seats.flatMap((each) =>
    each?.ready && each.user && each.user.id !== account?.id ? [each.user.name] : [],
  );

  const way = wayBackTo(info.origin);
  if (way) {
    return (
      <div {...guard.props}>
        <Row justify="center">
          <LinkButton variant="primary" href={way.href}>
            {t(way.label)}
          </LinkButton>
          {children}
        </Row>
      </div>
    );
  }
  return (
    <Stack gap={8} {...guard.props}>
      <p role="status" className={styles.eager}>
        {eager && eager.length > 0 && t(strings.wantsRematch(eager.slice(0, 3).join(", ")))}
      </p>
      {at && <NewTerms table={at.table} info={info} />}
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
