import type { Seat } from "@taoyuan/protocol";
import { type Prompt, SWAP, type View } from "@taoyuan/protocol/duel";
import { type ReactNode, useEffect } from "react";
import { cx, Glyph, useLatest, useT } from "../../ui/index.ts";
import { isMuster } from "../choice/use-choice.ts";
import { Explained, HeroText } from "../explain/explanation.tsx";
import { HeroCard } from "../heroes/hero-card.tsx";
import { SkillList } from "../heroes/skill-list.tsx";
import type { Lore } from "../lore.ts";
import type { Layout } from "../scene/layout.ts";
import { useScene } from "../scene/scene.ts";
import { labelAt } from "../scene/sitters.ts";
import { HeroSearchField, useHeroSearch } from "../search/hero-search.tsx";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { Branches } from "./branches.tsx";
import styles from "./muster.module.css";
import { Roster } from "./roster.tsx";
import { Tray, trayCards } from "./tray.tsx";
import { useSize } from "./use-size.ts";

interface Candidate {
  key: string;
  hero: string | null;
  /** The option that takes this hero, if the viewer may. */
  option?: string;
  /** The one skill of the hero's that it gives. */
  gains?: string;
  takenBy?: Seat | null;
}

/** Up to this many, each hero's skills are written out beside the picture. */
const MOST_SPELLED_OUT = 7;
/** More than this many are drawn smaller, so that the last isn't hidden below the others. */
const MOST_ROOMY = 4;
/** A larger draft gets smaller pictures, so that a wide screen shows it whole. */
const MOST_LARGE = 10;
/** More than any draft deals, so a free choice. */
const MOST_UNSEARCHED = 20;

function candidatesOf(view: View, prompt: Prompt | null): Candidate[] {
  const options = prompt && isMuster(prompt) ? prompt.options.filter(({ choice }) => choice !== SWAP) : [];
  if (options.length > 0 && prompt?.kind !== "draft")
    return options.flatMap(({ id, hero, gains }) => (hero ? { key: `${hero} ${gains}`, hero, gains, option: id } : []));
  if (view.draft.length > 0)
    return view.draft.map(({ hero, takenBy }, place) => ({
      key: String(place),
      hero,
      takenBy,
      option: options.find(({ choice }) => choice === String(place))?.id,
    }));
  return (view.seats[view.seat ?? -1]?.offer ?? []).map((hero) => ({ key: hero, hero }));
}

/** A lord skill is shown only to a role that leads, since nobody else would have it. */
function skillsInForce(lore: Lore, view: View, { hero, gains }: Candidate): string[] {
  if (gains || !hero) return gains ? [gains] : [];
  const role = view.seats[view.seat ?? -1]?.role;
  const leads = role !== undefined && lore.role(view.mode, role).leads;
  return lore.hero(hero).skills.filter((skill) => leads || !lore.skill(skill).tags.includes("lord"));
}

/** How the heroes on offer are laid out, by their number. */
type Spread = "roomy" | "snug" | "gallery" | "dense";

/** A picture's width, in cards. */
const SCALES: Record<Spread, Record<Layout["shape"], number>> = {
  roomy: { upright: 1.5, flat: 1.4, wide: 1.7 },
  snug: { upright: 1.15, flat: 1.1, wide: 1.35 },
  gallery: { upright: 1.2, flat: 1.1, wide: 1.3 },
  dense: { upright: 1.2, flat: 1, wide: 0.95 },
};

function spreadOf(count: number): Spread {
  if (count <= MOST_SPELLED_OUT) return count <= MOST_ROOMY ? "roomy" : "snug";
  return count <= MOST_LARGE ? "gallery" : "dense";
}

const isSpelled = (spread: Spread): boolean => spread === "roomy" || spread === "snug";

function CandidateButton({ candidate, spread }: { candidate: Candidate; spread: Spread }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, sitters, layout, choice, pointed } = useScene();
  const { hero, gains, option, takenBy = null } = candidate;
  const picked = view.seats[view.seat ?? -1]?.picked;
  const chosen = option === undefined ? hero !== null && hero === picked : choice.option === option;
  const takersSide = lore.mode(view.mode).sides[view.seats[takenBy ?? -1]?.team ?? -1];
  const spelled = isSpelled(spread);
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
        (takenBy !== null || (picked !== undefined && option === undefined && !chosen)) && styles.gone,
        option !== undefined && pointed.option === option && styles.pointed,
      )}
      onClick={() => option !== undefined && choice.pressOption(option)}
    >
      <HeroCard hero={hero} width={Math.round(layout.card * SCALES[spread][layout.shape])} />
      {spelled && hero && <SkillList skills={skillsInForce(lore, view, candidate)} />}
      {!spelled && gains && <span className={styles.taken}>{t(lore.skill(gains).name)}</span>}
      {takenBy !== null && <span className={styles.taken}>{t(takersSide ?? labelAt(sitters, takenBy))}</span>}
      {chosen && <Glyph name="check" className={styles.check} />}
    </button>
  );
  return hero && !spelled ? <Explained topic={{ hero }}>{button}</Explained> : button;
}

/** The table before the first turn, while heroes are offered, drafted and lined up; and whenever one is picked. */
export function Muster({ bar }: { bar: ReactNode }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, layout, choice } = useScene();
  const candidates = candidatesOf(view, choice.prompt);
  // The heroes already lined up count too, so that the list keeps one shape from pick to pick.
  const linedUp = choice.prompt?.kind === "lineup" ? (choice.prompt.about?.count ?? 1) - 1 : 0;
  const spread = spreadOf(candidates.length + linedUp);
  const spelled = isSpelled(spread);
  const considered = candidates.find(({ option }) => option === choice.option);
  const role = view.seats[view.seat ?? -1]?.role;
  const isAhead = view.waiting?.kind === "mode" && candidates.length > 0 && !candidates.some(({ option }) => option);
  const tray = trayCards(choice, undefined);
  const [scroller, room] = useSize();
  const search = useHeroSearch();
  const searchable = candidates.length > MOST_UNSEARCHED && tray.length === 0;
  const shown = candidates.filter(({ hero }) => !searchable || hero === null || search.finds(hero));
  const [type, asked] = [useLatest(search.type), choice.prompt?.id];
  useEffect(() => {
    if (asked !== undefined) type.current("");
  }, [type, asked]);
  return (
    <div className={cx(styles.muster, styles[layout.shape])}>
      <Roster />
      {role && (
        <p className={styles.goal}>
          <b>{t(strings.youAre(lore.role(view.mode, role).name))}</b> {t(lore.role(view.mode, role).goal)}
        </p>
      )}
      {!role && isAhead && <p className={styles.goal}>{t(strings.offerAhead)}</p>}
      {view.seat === null && <p className={styles.goal}>{t(lore.mode(view.mode).blurb)}</p>}
      {searchable && <HeroSearchField search={search} found={shown.length} className={styles.search} />}
      <div ref={scroller} className={styles.scroller} data-box>
        {tray.length > 0 ? (
          <Tray cards={tray} room={room} />
        ) : (
          <div
            className={cx(
              spelled ? styles.spelled : styles.gallery,
              spread === "snug" && styles.snug,
              spread === "dense" && styles.dense,
              searchable && styles.searched,
            )}
          >
            {shown.map((candidate) => (
              <CandidateButton key={candidate.key} candidate={candidate} spread={spread} />
            ))}
          </div>
        )}
      </div>
      <div className={cx(styles.foot, !spelled && styles.paired)}>
        {!spelled && (
          <div className={styles.considered} data-box>
            {considered?.hero ? (
              <HeroText hero={considered.hero} now={{ skills: skillsInForce(lore, view, considered) }} />
            ) : (
              <p className="dim">{t(strings.pressToRead)}</p>
            )}
          </div>
        )}
        <div className={styles.bar}>
          {choice.prompt && !isMuster(choice.prompt) && <Branches otherwise={null} />}
          {bar}
        </div>
      </div>
    </div>
  );
}
