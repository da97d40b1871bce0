import { PHASES } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, toast, useStore, useT } from "../../ui/index.ts";
import { Explained } from "../explain/explanation.tsx";
import { isSpent } from "../heroes/skill-list.tsx";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { phaseNames } from "../words/terms.ts";
import { Gear } from "./gear.tsx";
import { Hand, sortsHand } from "./hand.tsx";
import styles from "./own-side.module.css";
import { Marks, Seat } from "./seat.tsx";

function SkillButton({ id, spent }: { id: string; spent: boolean }): ReactNode {
  const t = useT();
  const { choice, habits, pointed } = useScene();
  const { name, text, tags } = useLore().skill(id);
  const open = choice.offer.skills.includes(id);
  const pressed = choice.selection.skill === id;
  const always = habits.always.includes(id);
  const press = (): void => {
    if (open) choice.pressSkill(id);
    else if (always) habits.toggleAlways(id);
    else toast(text);
  };
  const active = tags.includes("action") || tags.includes("conversion");
  const idle = active ? strings.skillNotNow : strings.skillByItself;
  return (
    <Explained topic={{ skill: id }} note={open ? undefined : t(always ? strings.stopAlways : idle)}>
      <button
        type="button"
        data-skill={id}
        data-pick={open ? "skill" : undefined}
        aria-pressed={pressed || always}
        aria-disabled={!open && !always}
        className={cx(
          styles.skill,
          open && styles.open,
          pressed && styles.pressed,
          open && !pressed && pointed.skill === id && styles.pointed,
        )}
        onClick={press}
      >
        {t(name)}
        {spent && <small>{t(strings.spent)}</small>}
        {always && <small>{t(strings.always)}</small>}
      </button>
    </Explained>
  );
}

function Phases(): ReactNode {
  const t = useT();
  const { view, bottom } = useScene();
  const now = view.turn === bottom && !view.result ? view.phase : null;
  return (
    <div className={styles.phases} aria-hidden="true">
      {PHASES.map((phase) => (
        <span key={phase} className={cx(phase === now && styles.now)} data-name={t(phaseNames[phase])} />
      ))}
    </div>
  );
}

/** The bottom of the table: one's hero, equipment, skills and hand, around the prompt bar. */
export function OwnSide({ bar }: { bar: ReactNode }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, bottom, layout, choice, habits } = useScene();
  const sorted = useStore(sortsHand);
  const state = view.seats[bottom];
  if (!state) return null;
  const worn = habits.always.filter((id) => state.equipment.some((card) => lore.card(card).name === id));
  const skills = new Set([...state.skills, ...choice.offer.skills, ...worn]);
  return (
    <div className={cx(styles.side, styles[layout.shape])}>
      <div className={styles.bar} data-front={layout.shape === "wide" ? undefined : bottom}>
        {bar}
      </div>
      <div className={styles.hand}>
        <Hand />
      </div>
      <div className={styles.hero} data-box>
        {layout.shape === "wide" && <Phases />}
        <Seat seat={bottom} width={layout.own} />
        {layout.shape === "flat" && <Gear seat={state} form="icons" />}
      </div>
      <div className={styles.kit} data-box>
        <div className={styles.skills}>
          {[...skills].map((id) => (
            <SkillButton key={id} id={id} spent={isSpent(lore, id, state.marks)} />
          ))}
          {state.hand && (
            <button
              type="button"
              className={cx(styles.skill, styles.sort)}
              aria-pressed={sorted}
              onClick={() => sortsHand.set(!sorted)}
            >
              {t(strings.sortHand)}
            </button>
          )}
        </div>
        {layout.shape !== "flat" && <Gear seat={state} form="slots" />}
        {/* They would cover so small a portrait. */}
        {layout.shape !== "wide" && (
          <div className={styles.marks} data-marks>
            <Marks state={state} />
          </div>
        )}
      </div>
    </div>
  );
}
