import type { ReactNode } from "react";
import { Button, cx, useT } from "../../ui/index.ts";
import { trickOf, yesOrNoSkill } from "../choice/habits.ts";
import { mainAnswer } from "../choice/selection.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { branchLabel } from "../words/question.ts";
import { plain } from "../words/sentence.ts";
import styles from "./table.module.css";

/** The answers beside the two main buttons: a suit, a skill's branch, a recast, or a standing order. */
export function Branches({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const t = useT();
  const { choice, habits, voice, view, events, pointed } = useScene();
  const { prompt, offer } = choice;
  if (!prompt || habits.answering) return otherwise;
  const trick = trickOf(prompt, events);
  const skill = yesOrNoSkill(prompt);
  const branches = offer.answers.flatMap((answer) => {
    const label = branchLabel(voice, prompt, answer.option, view.mode);
    return label && answer !== mainAnswer(offer) ? [{ ...answer, label: plain(label) }] : [];
  });
  if (branches.length === 0 && trick === null && skill === null) return otherwise;
  return (
    <div className={styles.branches} {...choice.guard.props}>
      {branches.map(({ option, action, label }) => (
        <Button
          key={option.id}
          size="small"
          className={cx(styles.branch, [choice.option, pointed.option].includes(option.id) && styles.pointed)}
          data-pick={action ? "branch" : undefined}
          disabled={!action}
          onClick={() => action && choice.send(action)}
        >
          {label}
        </Button>
      ))}
      {trick !== null && (
        <Button size="small" variant="quiet" className={styles.habit} onClick={() => habits.ignoreTrick(trick)}>
          {t(strings.ignoreTrick)}
        </Button>
      )}
      {skill !== null && (
        <Button size="small" variant="quiet" className={styles.habit} onClick={() => habits.toggleAlways(skill)}>
          {t(strings.alwaysUse)}
        </Button>
      )}
    </div>
  );
}
