import { Refusal, type Seat } from "@taoyuan/protocol";
import { type Action, PASS, type Pickable, type Prompt } from "@taoyuan/protocol/duel";
import { useMemo, useState } from "react";
import { type PressGuard, playSound, showError, usePressGuard } from "../../ui/index.ts";
import {
  begin,
  mainAnswer,
  NOTHING,
  type Offer,
  offerFor,
  pressCard,
  pressName,
  pressSeat,
  pressSkill,
  type Selection,
  selectionOf,
} from "./selection.ts";

/** The player's answer to the open prompt, as it takes shape. */
export interface Choice {
  /** Null while there is nothing to answer, or the answer is on its way. */
  prompt: Prompt | null;
  selection: Selection;
  offer: Offer;
  /** The option singled out: a hero under consideration, or the one that advice names. */
  option: string | null;
  /** What the main button would send. */
  ready: Action | null;
  pass: Action | null;
  /** Whether there is a selection to take back. */
  begun: boolean;
  /** Every press that answers must pass it. */
  guard: PressGuard;
  pressCard(card: Pickable): void;
  pressSeat(seat: Seat): void;
  pressSkill(skill: string): void;
  pressName(name: string): void;
  pressOption(option: string): void;
  clear(): void;
  send(action: Action): void;
}

/** `picked` says that the player has been picking for this very prompt. */
type Draft = {
  prompt: number;
  seat: Seat | undefined;
  advice: Action | null;
  selection: Selection;
  option: string | null;
  picked: boolean;
};

const NO_OFFER: Offer = { cards: [], targets: [], skills: [], names: [], answers: [] };

/** Whether it is answered by picking a hero. */
export const isMuster = ({ kind, options }: Prompt): boolean =>
  kind === "draft" ||
  options.every(({ id, hero, cards, targets }) => (id === PASS ? options.length > 1 : hero && !cards && !targets));

function draftFor(prompt: Prompt, advice: Action | null): Draft {
  const advised = advice?.prompt === prompt.id && prompt.options.some(({ id }) => id === advice.option) ? advice : null;
  const selection = advised ? selectionOf(prompt, advised) : begin(prompt);
  return { prompt: prompt.id, seat: prompt.seat, advice, selection, option: advised?.option ?? null, picked: false };
}

function readyAction(prompt: Prompt, offer: Offer, option: string | null): Action | null {
  if (isMuster(prompt)) return option === null ? null : { prompt: prompt.id, option };
  return mainAnswer(offer)?.action ?? null;
}

export function useChoice(asked: Prompt | null, act: (action: Action) => Promise<void>, advice: Action | null): Choice {
  const [kept, keep] = useState<Draft | null>(null);
  const [answered, setAnswered] = useState<number | null>(null);
  const prompt = asked?.id === answered ? null : asked;
  const draft = useMemo(
    () =>
      prompt &&
      (kept?.prompt === prompt.id && kept.seat === prompt.seat && kept.advice === advice
        ? kept
        : draftFor(prompt, advice)),
    [prompt, kept, advice],
  );
  const selection = draft?.selection ?? NOTHING;
  const offer = useMemo(() => (prompt ? offerFor(prompt, selection) : NO_OFFER), [prompt, selection]);
  // Cancel gives its place to Decline or End turn, so a selection that is taken back counts as a new prompt.
  const guard = usePressGuard(draft && !draft.picked ? `${draft.prompt} ${draft === kept}` : null);

  const change = (next: (prompt: Prompt) => Selection, option: string | null = null, picked = true): void => {
    if (!prompt) return;
    playSound("tap");
    keep({ prompt: prompt.id, seat: prompt.seat, advice, selection: next(prompt), option, picked });
  };
  const send = (action: Action): void => {
    setAnswered(action.prompt);
    act(action)
      .catch((error: unknown) => {
        // Another player was quicker, or another tab: the next update says so.
        if (!(error instanceof Refusal && error.code === "stale_prompt")) showError(error);
      })
      .finally(() => setAnswered((id) => (id === action.prompt ? null : id)));
  };

  return {
    prompt,
    selection,
    offer,
    option: draft?.option ?? null,
    ready: prompt && readyAction(prompt, offer, draft?.option ?? null),
    pass: prompt?.options.some(({ id }) => id === PASS) ? { prompt: prompt.id, option: PASS } : null,
    begun: selection.skill !== null || (prompt !== null && selection.cards.length > begin(prompt).cards.length),
    guard,
    pressCard: (card) => change((open) => pressCard(open, selection, card)),
    pressSeat: (seat) => change((open) => pressSeat(open, selection, seat)),
    pressSkill: (skill) => change((open) => pressSkill(open, selection, skill)),
    pressName: (name) => change((open) => pressName(open, selection, name)),
    pressOption: (option) => change(() => NOTHING, option),
    clear: () => change(begin, null, false),
    send,
  };
}
