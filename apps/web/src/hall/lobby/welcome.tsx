import cap from "virtual:icon/graduate-cap";
import jigsaw from "virtual:icon/jigsaw-piece";
import book from "virtual:icon/open-book";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import caoCao from "../../duel/portraits/cao_cao.svg";
import guanYu from "../../duel/portraits/guan_yu.svg";
import sunShangxiang from "../../duel/portraits/sun_shangxiang.svg";
import { useMe } from "../../session/index.ts";
import { Button, createSavedStore, Icon, IconButton, LinkButton, useStore, useT } from "../../ui/index.ts";
import { PlayButtons } from "./play-buttons.tsx";
import { strings } from "./strings.ts";
import styles from "./welcome.module.css";

const tutorialOffered = createSavedStore("tutorialOffered", false);

const LESSONS = [
  { href: "/duel/tutorial", icon: cap, label: strings.tutorial },
  { href: "/duel/puzzles", icon: jigsaw, label: strings.puzzles },
  { href: "/duel/rules", icon: book, label: strings.rules },
];

/** A newcomer is offered the tutorial; anyone else sees the ways to learn. */
function Learn(): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const me = useMe();
  if (useStore(tutorialOffered) || (me && me.xp > 0)) {
    return (
      <nav className={styles.lessons} aria-label={t(strings.learn)}>
        {LESSONS.map(({ href, icon, label }) => (
          <LinkButton key={href} variant="quiet" size="small" href={href}>
            <Icon icon={icon} />
            {t(label)}
          </LinkButton>
        ))}
      </nav>
    );
  }
  const accept = (): void => {
    tutorialOffered.set(true);
    navigate("/duel/tutorial");
  };
  return (
    <div className={styles.offer}>
      <Icon icon={cap} size={28} />
      <p>
        <strong>{t(strings.newHere)}</strong> <span className="dim">{t(strings.tutorialPitch)}</span>
      </p>
      <Button size="small" onClick={accept}>
        {t(strings.startTutorial)}
      </Button>
      <IconButton glyph="close" label={t(strings.noThanks)} onClick={() => tutorialOffered.set(true)} />
    </div>
  );
}

export function Welcome(): ReactNode {
  const t = useT();
  return (
    <section className={styles.welcome}>
      <div className={styles.stage}>
        <div className={styles.words}>
          <h1>
            <span>{t(strings.motto)}</span> <span>{t(strings.mottoEnd)}</span>
          </h1>
          <p>{t(strings.pitch)}</p>
        </div>
        <div className={styles.fan}>
          {[caoCao, sunShangxiang, guanYu].map((portrait) => (
            <img key={portrait} src={portrait} alt="" width={200} height={260} />
          ))}
        </div>
      </div>
      <PlayButtons />
      <Learn />
    </section>
  );
}
