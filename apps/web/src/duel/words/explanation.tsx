import type { ReactNode } from "react";
import { Tooltip, useT } from "../../ui/index.ts";
import { reachOf, typeOf } from "../cards/card-face.tsx";
import { SkillList } from "../heroes/skill-list.tsx";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import type { Sentence, Topic } from "./sentence.ts";
import { kingdomNames } from "./terms.ts";
import styles from "./words.module.css";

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

/** `skills` are the hero's printed ones, unless given. */
export function HeroText({ hero, skills }: { hero: string; skills?: string[] }): ReactNode {
  const t = useT();
  const info = useLore().hero(hero);
  return (
    <span className={styles.explanation}>
      <span>
        <b className={styles.title}>{t(info.name)}</b>{" "}
        <small>
          {[kingdomNames[info.kingdom], strings.gender[info.gender], strings.maxHealth(info.hp)].map(t).join(" · ")}
        </small>
      </span>
      <SkillList skills={skills ?? info.skills} />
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
