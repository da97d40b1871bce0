import type { Seat } from "@taoyuan/protocol";
import type { Prompt, View } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, Glyph, useT } from "../../ui/index.ts";
import { HeroCard } from "../heroes/hero-card.tsx";
import { Portrait } from "../heroes/portrait.tsx";
import { SkillList } from "../heroes/skill-list.tsx";
import type { Lore } from "../lore.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { Explained, HeroText } from "../words/explanation.tsx";
import { roleGoals, roleNames } from "../words/terms.ts";
import styles from "./muster.module.css";
import { playerName, useScene } from "./scene.ts";
import { Allegiance } from "./seat.tsx";

interface Candidate {
  key: string;
  hero: string | null;
  /** The option that takes this hero, if the viewer may. */
  option?: string;
  takenBy?: Seat | null;
}

/** Up to this many, each hero's skills are written out beside the picture. */
const MOST_SPELLED_OUT = 7;

function candidatesOf(view: View, prompt: Prompt | null): Candidate[] {
  const options = prompt?.options ?? [];
  if (prompt && prompt.kind !== "draft")
    return options.map(({ id, hero = null }) => ({ key: hero ?? id, hero, option: id }));
  if (view.draft.length > 0)
    return view.draft.map(({ hero, takenBy }, place) => ({
      key: String(place),
      hero,
      takenBy,
      option: options.find(({ choice }) => choice === String(place))?.id,
    }));
  return (view.seats[view.seat ?? -1]?.offer ?? []).map((hero) => ({ key: hero, hero }));
}

/** A lord skill is shown only to the lord, since nobody else would have it. */
function skillsInForce(lore: Lore, view: View, hero: string): string[] {
  const isLord = view.seats[view.seat ?? -1]?.role === "lord";
  return lore.hero(hero).skills.filter((skill) => isLord || !lore.skill(skill).tags.includes("lord"));
}

/** Who sits at the table, and what is known of their heroes. */
function Roster(): ReactNode {
  const t = useT();
  const { view, players } = useScene();
  const entries = view.seats.map((state, seat) => {
    const chosen = state.hero ?? state.picked;
    const drafted = view.draft.filter(({ takenBy }) => takenBy === seat).map(({ hero }) => hero);
    const known = [chosen ? [chosen] : [], state.reserve, drafted, seat === view.seat ? [] : (state.offer ?? [])];
    const heroes = (known.find((list) => list.length > 0) ?? []).slice(0, 5).map((hero, place) => ({ hero, place }));
    return { seat, heroes };
  });
  return (
    <ul className={styles.roster} data-box>
      {entries.map(({ seat, heroes }) => (
        <li key={seat} className={cx(view.waiting?.seats.includes(seat) && styles.choosing)}>
          <Allegiance seat={seat} />
          <span className={styles.player}>{t(playerName(players, seat))}</span>
          {seat === view.first && view.mode !== "identity" && <small>{t(strings.movesFirst)}</small>}
          {heroes.map(({ hero, place }) =>
            hero ? (
              <Explained key={place} topic={{ hero }}>
                <span>
                  <Portrait hero={hero} className={styles.face} />
                </span>
              </Explained>
            ) : (
              <Portrait key={place} hero={null} className={styles.face} />
            ),
          )}
        </li>
      ))}
    </ul>
  );
}

function CandidateButton({ candidate, spelled }: { candidate: Candidate; spelled: boolean }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, players, layout, choice, pointed } = useScene();
  const { hero, option, takenBy = null } = candidate;
  const picked = view.seats[view.seat ?? -1]?.picked;
  const chosen = option === undefined ? hero !== null && hero === picked : choice.option === option;
  const scale = { upright: spelled ? 1.5 : 1.2, flat: spelled ? 1.4 : 1.1, wide: spelled ? 1.7 : 1.3 }[layout.shape];
  const button = (
    <button
      type="button"
      data-pick={option === undefined ? undefined : "card"}
      aria-pressed={chosen}
      aria-disabled={option === undefined}
      aria-label={hero === null ? t(strings.unknownHero) : undefined}
      className={cx(
        styles.candidate,
        chosen && styles.chosen,
        (takenBy !== null || (picked !== undefined && !chosen)) && styles.gone,
        option !== undefined && pointed.option === option && styles.pointed,
      )}
      onClick={() => option !== undefined && choice.pressOption(option)}
    >
      <HeroCard hero={hero} width={Math.round(layout.card * scale)} />
      {spelled && hero && <SkillList skills={skillsInForce(lore, view, hero)} />}
      {takenBy !== null && <span className={styles.taken}>{t(playerName(players, takenBy))}</span>}
      {chosen && <Glyph name="check" className={styles.check} />}
    </button>
  );
  return hero && !spelled ? <Explained topic={{ hero }}>{button}</Explained> : button;
}

/** The table before the first turn, while heroes are offered, drafted and lined up. */
export function Muster({ bar }: { bar: ReactNode }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, layout, choice } = useScene();
  const candidates = candidatesOf(view, choice.prompt);
  const spelled = candidates.length <= MOST_SPELLED_OUT;
  const considered = candidates.find(({ option }) => option === choice.option)?.hero;
  const role = view.seats[view.seat ?? -1]?.role;
  return (
    <div className={cx(styles.muster, styles[layout.shape])}>
      <Roster />
      {role && (
        <p className={styles.goal}>
          <b>{t(strings.youAre(roleNames[role]))}</b> {t(roleGoals[role])}
        </p>
      )}
      <div className={styles.scroller} data-box>
        <div className={spelled ? styles.spelled : styles.gallery}>
          {candidates.map((candidate) => (
            <CandidateButton key={candidate.key} candidate={candidate} spelled={spelled} />
          ))}
        </div>
      </div>
      {!spelled && (
        <div className={styles.considered} data-box>
          {considered ? (
            <HeroText hero={considered} skills={skillsInForce(lore, view, considered)} />
          ) : (
            <p className="dim">{t(strings.pressToRead)}</p>
          )}
        </div>
      )}
      <div className={styles.bar}>{bar}</div>
    </div>
  );
}
