import type { SeatView } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { Tooltip, useT } from "../../ui/index.ts";
import { reachOf, typeOf } from "../cards/card-face.tsx";
import { SkillList } from "../heroes/skill-list.tsx";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import type { Sentence, Topic } from "../words/sentence.ts";
import { genderNames, kingdomNames } from "../words/terms.ts";
import styles from "./explain.module.css";

export function KindText({ kind }: { kind: string }): ReactNode {
  const t = useT();
  const info = useLore().kind(kind);
  return (
    <span className={styles.explanation}>
      <span>
        <b>{t(info.name)}</b> <small>{t(typeOf(info))}</small>
        {info.slot === "weapon" && <small> · {t(strings.range(reachOf(info)))}</small>}
      </span>
      {t(info.text)}
    </span>
  );
}

/** The hero as printed, but for what `now` says of them. */
export function HeroText({ hero, now = {} }: { hero: string; now?: Partial<SeatView> }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const info = lore.hero(hero);
  const { kingdom = info.kingdom, gender = info.gender, maxHp = info.hp, skills = info.skills } = now;
  return (
    <span className={styles.explanation}>
      <span>
        <b className={styles.title}>{t(info.name)}</b>{" "}
        {lore.isHero(hero) && (
          <small>{[kingdomNames[kingdom], genderNames[gender], strings.maxHealth(maxHp)].map(t).join(" · ")}</small>
        )}
      </span>
      <SkillList skills={skills} marks={now.marks} />
    </span>
  );
}

function Explanation({ topic }: { topic: Topic }): ReactNode {
  if ("kind" in topic) return <KindText kind={topic.kind} />;
  return "hero" in topic ? <HeroText hero={topic.hero} /> : <SkillList skills={[topic.skill]} />;
}

/** Explains its one child on hover or a long press. `note` goes underneath: why a card can't be used. */
export function Explained({ topic, note, children }: { topic: Topic; note?: string; children: ReactNode }): ReactNode {
  const content = (
    <>
      <Explanation topic={topic} />
      {note && <span className={styles.note}>{note}</span>}
    </>
  );
  return <Tooltip content={content}>{children}</Tooltip>;
}

/** A sentence, with its names picked out and explained. */
export function Said({ sentence }: { sentence: Sentence }): ReactNode {
  let offset = 0;
  return sentence.map(({ text, tone, topic }) => {
    const key = offset;
    offset += text.length;
    const part = tone ? (
      <span key={key} className={styles[tone]}>
        {text}
      </span>
    ) : (
      text
    );
    return topic ? (
      <Explained key={key} topic={topic}>
        {part}
      </Explained>
    ) : (
      part
    );
  });
}
