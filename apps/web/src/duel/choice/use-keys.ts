import type { Action } from "@taoyuan/protocol/duel";
import { type RefObject, useLayoutEffect, useRef } from "react";
import { useShortcuts } from "../../ui/index.ts";
import type { Choice } from "./use-choice.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** All that can be picked right now is marked `data-pick`, with a value that says what it is. */
function picks(board: HTMLElement, sort = ""): HTMLElement[] {
  return [...board.querySelectorAll<HTMLElement>(`[data-pick${sort && `="${sort}"`}]`)];
}

function moveFocus(board: HTMLElement, step: number): void {
  const stops = ["card", "seat", "skill", "branch"].flatMap((sort) => picks(board, sort));
  const at = stops.indexOf(document.activeElement as HTMLElement);
  stops[at < 0 && step < 0 ? stops.length - 1 : (at + step + stops.length) % stops.length]?.focus();
}

/** Whether the key did something. `lastTarget` is a seat that still has the focus from an earlier answer. */
function handle(
  { key, target }: KeyboardEvent,
  board: HTMLElement,
  choice: Choice,
  lastTarget: Element | null,
): boolean {
  const { prompt, ready, pass, begun } = choice;
  const send = (action: Action): void => void (choice.guard.allows() && choice.send(action));
  const focused = target instanceof HTMLElement ? target.closest<HTMLElement>("button, a") : null;
  const step = STEPS[key];
  if (step) moveFocus(board, step);
  else if (/^[1-9]$/.test(key)) picks(board, "card")[Number(key) - 1]?.click();
  else if (key === "Escape" && begun) choice.clear();
  else if (pass && key.toLowerCase() === (prompt?.kind === "play" ? "e" : "escape")) send(pass);
  else if (
    key === "Enter" &&
    ready &&
    (!focused || (focused === lastTarget && !focused.dataset.pick) || confirmsFrom(focused))
  )
    send(ready);
  else return false;
  return true;
}

/** Enter presses a focused button as usual, unless that would undo a pick. */
function confirmsFrom(button: HTMLElement): boolean {
  const pressed = button.getAttribute("aria-pressed");
  return pressed === "true" || (pressed === "false" && button.dataset.pick === undefined);
}

/** Arrows move, Space or a digit picks, Enter confirms, Escape takes back or passes, and E ends the turn. */
export function useKeys(board: RefObject<HTMLElement | null>, choice: Choice): void {
  const lastTarget = useRef<Element | null>(null);
  const promptId = choice.prompt?.id;
  useLayoutEffect(() => {
    lastTarget.current = promptId === undefined ? null : document.querySelector("[data-seat]:focus");
  }, [promptId]);

  useShortcuts((event) => {
    if (event.repeat && !STEPS[event.key]) return false;
    return Boolean(board.current && choice.prompt && handle(event, board.current, choice, lastTarget.current));
  });
}
