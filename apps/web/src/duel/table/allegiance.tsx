import type { Seat, Text } from "@taoyuan/protocol";
import type { Role } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, useT } from "../../ui/index.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import styles from "./seat.module.css";

/** Decoration for the built-in roles. Any other goes by its name, on grey. */
const LOOKS = new Map<Role, { sign: Text; colour: string | undefined }>([
  ["lord", { sign: { zh: "主", en: "Lord" }, colour: styles.lord }],
  ["loyalist", { sign: { zh: "忠", en: "Loyal" }, colour: styles.loyalist }],
  ["rebel", { sign: { zh: "反", en: "Rebel" }, colour: styles.rebel }],
  ["renegade", { sign: { zh: "内", en: "Reneg." }, colour: styles.renegade }],
  ["landlord", { sign: { zh: "地主", en: "Landlord" }, colour: styles.lord }],
  ["peasant", { sign: { zh: "农民", en: "Peasant" }, colour: styles.loyalist }],
  ["leader", { sign: { zh: "帅", en: "Lead" }, colour: styles.lord }],
  ["vanguard", { sign: { zh: "锋", en: "Van." }, colour: undefined }],
  ["ally", { sign: { zh: "联军", en: "Ally" }, colour: styles.ally }],
  ["boss", { sign: { zh: "吕布", en: "Lü Bu" }, colour: styles.rebel }],
]);

/** A side, and a role or a guess at one. */
export function Allegiance({ seat }: { seat: Seat }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, bottom, notes } = useScene();
  const { role, team } = view.seats[seat] ?? {};
  // A watcher has no side, so each goes by its name.
  const side = view.held.length === 0 ? lore.mode(view.mode).sides[team ?? -1] : undefined;
  const ours = team === (side ? 0 : view.seats[bottom]?.team);
  const shown = role ?? notes?.roles[seat];
  const look = LOOKS.get(shown ?? "");
  const roleTellsSide = view.seats.every((other) => other.role && (other.role === role) === (other.team === team));
  return (
    <>
      {team !== undefined && !roleTellsSide && (
        <span className={cx(styles.role, ours ? styles.ally : styles.rebel)}>
          {t(side ?? (ours ? strings.ally : strings.foe))}
        </span>
      )}
      {(role || lore.mode(view.mode).roles.some(({ hidden }) => hidden)) && (
        <span className={cx(styles.role, look?.colour, !role && styles.guess)}>
          {shown && t(look?.sign ?? lore.role(view.mode, shown).name)}
          {!role && "?"}
        </span>
      )}
    </>
  );
}
