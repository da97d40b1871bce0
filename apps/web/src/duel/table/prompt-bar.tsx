import { PASS, SWAP } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { serverNow } from "../../session/index.ts";
import { Button, ClockBar, common, cx, useT } from "../../ui/index.ts";
import { mainAnswer } from "../choice/selection.ts";
import { isMuster } from "../choice/use-choice.ts";
import { Said } from "../explain/explanation.tsx";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { branchLabel, passLabel, question, waitingFor } from "../words/question.ts";
import { plain } from "../words/sentence.ts";
import styles from "./table.module.css";

function Key({ children }: { children: string }): ReactNode {
  return (
    <span className={styles.key} aria-hidden="true">
      {children}
    </span>
  );
}

function Buttons(): ReactNode {
  const t = useT();
  const { choice, habits, voice, view, pointed } = useScene();
  const { prompt, offer, ready, pass, begun } = choice;
  // A button that is about to vanish would hand its click to the next prompt.
  if (!prompt || (habits.answering && prompt.kind !== "play")) return null;
  const playing = prompt.kind === "play";
  const main = mainAnswer(offer);
  const confirms = isMuster(prompt) || main !== undefined || (playing && !begun);
  const label = main && branchLabel(voice, prompt, main.option, view.mode);
  const advised = ready !== null && !isMuster(prompt) && [choice.option, pointed.option].includes(ready.option);
  const considered = prompt.options.find(({ id }) => id === choice.option)?.hero;
  const swaps = prompt.kind === "hero" ? prompt.options.filter((option) => option.choice === SWAP) : [];
  const swap = swaps.find(({ hero }) => hero === considered);
  const cancels = begun && (playing || !pass);
  return (
    <div className={styles.buttons} {...choice.guard.props}>
      {swaps.length > 0 && (
        <Button disabled={!swap} onClick={() => swap && choice.send({ prompt: prompt.id, option: swap.id })}>
          {t(strings.swapHero)}
        </Button>
      )}
      {confirms && (
        <Button
          variant="primary"
          className={cx(advised && styles.pointed)}
          data-answer="confirm"
          disabled={!ready}
          onClick={() => ready && choice.send(ready)}
        >
          {label ? plain(label) : t(common.confirm)}
          <Key>↵</Key>
        </Button>
      )}
      {cancels && (
        <Button data-answer="cancel" onClick={choice.clear}>
          {t(common.cancel)}
          <Key>Esc</Key>
        </Button>
      )}
      {pass && !cancels && (
        <Button
          data-answer="pass"
          className={cx([choice.option, pointed.option].includes(PASS) && styles.pointed)}
          onClick={() => choice.send(pass)}
        >
          {t(passLabel(prompt, voice.lore.mode(view.mode)))}
          <Key>{playing ? "E" : "Esc"}</Key>
        </Button>
      )}
    </div>
  );
}

/** One sentence, at most two buttons, and the clock. */
export function PromptBar({ meanwhile }: { meanwhile?: ReactNode }): ReactNode {
  const t = useT();
  const { view, choice, habits, voice } = useScene();
  const { prompt, selection, offer } = choice;
  const mine = prompt !== null && !habits.answering;
  const sentence = prompt ? question(voice, view, prompt, selection, offer.answers) : waitingFor(voice, view);
  return (
    <section
      className={cx(styles.bar, mine && styles.mine)}
      aria-label={t(strings.prompt)}
      data-prompt={prompt?.id}
      data-kind={prompt?.kind}
      data-box
    >
      <p>{view.result ? t(strings.over) : <Said sentence={sentence} />}</p>
      {prompt ? <Buttons /> : meanwhile}
      {mine && prompt.deadline !== null && (
        <ClockBar
          className={styles.clock}
          deadline={prompt.deadline}
          now={serverNow}
          total={view.waiting?.seconds && view.waiting.seconds * 1000}
        />
      )}
    </section>
  );
}

/** The question for a screen reader. It outlasts the bar, which comes and goes with the layout. */
export function SpokenPrompt(): ReactNode {
  const { view, choice, habits, voice } = useScene();
  const { prompt, selection, offer } = choice;
  return (
    <p className="visually-hidden" aria-live="assertive" aria-atomic="true">
      {prompt && !habits.answering && plain(question(voice, view, prompt, selection, offer.answers))}
    </p>
  );
}
