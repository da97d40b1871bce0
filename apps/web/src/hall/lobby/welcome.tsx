import cap from "virtual:icon/graduate-cap";
import jigsaw from "virtual:icon/jigsaw-piece";
import book from "virtual:icon/open-book";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import caoCao from "../../../../../packages/duel-packs/src/standard/cao-cao.svg";
import guanYu from "../../../../../packages/duel-packs/src/standard/guan-yu.svg";
import sunShangxiang from "../../../../../packages/duel-packs/src/standard/sun-shangxiang.svg";
import { useMe } from "../../session/index.ts";
import { Button, Icon, IconButton, LinkButton, useAction, useStore, useT } from "../../ui/index.ts";
import { botLevel, playBot } from "../match/bot-game.ts";
import { newcomerOffer, tutorialProgress } from "./newcomer.ts";
import { PlayButtons } from "./play-buttons.tsx";
import { strings } from "./strings.ts";
import styles from "./welcome.module.css";

const LESSONS = [
  { href: "/duel/tutorial", icon: cap, label: strings.tutorial },
  { href: "/duel/puzzles", icon: jigsaw, label: strings.puzzles },
  { href: "/duel/rules", icon: book, label: strings.rules },
];

/** A newcomer is offered the tutorial and then an easy bot; anyone else sees the ways to learn. */
function Learn(): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const me = useMe();
  const offer = useStore(newcomerOffer);
  const progress = useStore(tutorialProgress);
  const [playEasyBot] = useAction(async () => {
    botLevel.set("easy");
    await playBot(null);
    newcomerOffer.set("nothing");
  });
  if (offer === "nothing" || (me && me.xp > 0)) {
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
  const { lead, pitch, label, accept } =
    progress === "done"
      ? { lead: strings.tutorialDone, pitch: strings.easyBotPitch, label: strings.playEasyBot, accept: playEasyBot }
      : {
          lead: strings.newHere,
          pitch: strings.tutorialPitch,
          label: progress === "begun" ? strings.continueTutorial : strings.startTutorial,
          accept: () => navigate("/duel/tutorial"),
        };
  return (
    <div className={styles.offer}>
      <Icon icon={cap} size={28} />
      <p>
        <strong>{t(lead)}</strong> <span className="dim">{t(pitch)}</span>
      </p>
      <Button size="small" onClick={() => accept()}>
        {t(label)}
      </Button>
      <IconButton glyph="close" label={t(strings.noThanks)} onClick={() => newcomerOffer.set("nothing")} />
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
