import { tieBreakNames } from "@taoyuan/protocol";
import { Fragment, type ReactNode } from "react";
import { useApi } from "../session/index.ts";
import { Stack, useT } from "../ui/index.ts";
import { useRoleName } from "./roles.ts";
import { useScene } from "./scene.ts";
import { strings } from "./strings.ts";
import styles from "./tournaments.module.css";

const say = strings.rules;

export function TieBreaks(): ReactNode {
  const t = useT();
  const { tieBreaks, format } = useScene().tournament;
  return (
    <div className={styles.tieBreaks}>
      <h2>{t(format === "knockout" ? say.rankedBy : say.tieBreaks)}</h2>
      <dl>
        {tieBreaks.map((name) => (
          <Fragment key={name}>
            <dt>{t(tieBreakNames[name])}</dt>
            <dd>{t(say[name])}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}

function Bans({ banned }: { banned: unknown[] }): ReactNode {
  const t = useT();
  const heroes = useApi("GET /duel/catalog").data?.heroes.filter(({ id }) => banned.includes(id));
  return heroes && <p>{t(say.banned(heroes.map(({ name }) => t(name)).join(t(strings.and))))}</p>;
}

export function Rules(): ReactNode {
  const t = useT();
  const roleName = useRoleName();
  const { format, points, waitMinutes, options } = useScene().tournament;
  const { win, draw, bye } = points;
  const roles = Object.entries(points.roles).map(([role, worth]) => `${roleName(role)} ${worth}`);
  const scoring =
    format === "tables" ? say.tablePoints(roles.join(t(strings.and)), draw, bye) : say.points(win, draw, bye);
  return (
    <Stack gap={10}>
      <p>{t(strings.formatHints[format])}</p>
      <p>{t(format === "knockout" ? say.level : scoring)}</p>
      <p>{t(say.wait(strings.minutes(waitMinutes)))}</p>
      {Array.isArray(options.banned) && options.banned.length > 0 && <Bans banned={options.banned} />}
      <TieBreaks />
    </Stack>
  );
}
