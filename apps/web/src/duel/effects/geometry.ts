import type { Seat } from "@taoyuan/protocol";
import type { CardId } from "@taoyuan/protocol/duel";
import type { Place } from "./cues.ts";

/** A centre and a size, in the board's own pixels. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function spotOf(board: Element, element: Element | null): Spot | null {
  if (!element) return null;
  const origin = board.getBoundingClientRect();
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, width, height };
}

export const seatElement = (board: Element, seat: Seat | undefined): Element | null =>
  board.querySelector(`[data-seat="${seat}"]`);

/** Before the heroes enter, a player is found in the list of who sits where. */
export const sitterElement = (board: Element, seat: Seat): Element | null =>
  seatElement(board, seat) ?? board.querySelector(`[data-sitters~="${seat}"]`);

/** Where an arrow meets a seat. On a small screen one's own is met at its front edge, so as not to cross the words. */
export function aimSpot(board: Element, seat: Seat): Spot | null {
  const front = spotOf(board, board.querySelector(`[data-front="${seat}"]`));
  if (!front) return spotOf(board, seatElement(board, seat));
  return { x: front.x - front.width * 0.36, y: front.y - front.height / 2, width: 16, height: 16 };
}

/** What stands for a zone. Discards are shown with the cards in play, and another's zones by their portrait. */
export function zoneElement(board: Element, { zone, seat }: Place, bottom: Seat): Element | null {
  if (seat !== undefined && !(zone === "hand" && seat === bottom)) return seatElement(board, seat);
  return board.querySelector(`[data-zone="${zone === "discard" ? "table" : zone}"]`);
}

/** Where each card in a zone is drawn, by `cardKey`. */
export function cardSpots(board: Element): Map<string, Spot | null> {
  const cards = [...board.querySelectorAll<HTMLElement>("[data-zone] [data-card]")];
  return new Map(
    cards.map((card) => [cardKey(card.closest("[data-zone]"), Number(card.dataset.card)), spotOf(board, card)]),
  );
}

export const cardKey = (zone: Element | null, card: CardId | null): string =>
  `${zone?.getAttribute("data-zone")}/${card}`;

/** A point on the way out of a box towards another. */
function edge(box: Spot, towards: { x: number; y: number }): { x: number; y: number } {
  const [dx, dy] = [towards.x - box.x, towards.y - box.y];
  const share = Math.min(0.4, (box.width * 0.42) / Math.abs(dx), (box.height * 0.42) / Math.abs(dy));
  return { x: box.x + dx * share, y: box.y + dy * share };
}

/** SVG for a bowed arrow between two seats: its line, and the transform of its head. */
export function arrowBetween(from: Spot, to: Spot): { line: string; head: string } {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // Between neighbours in the top row, it must bow down into the table and not off its edge.
  const bow = 0.2 * (Math.abs(dy) < from.height / 2 ? Math.sign(dx) : -Math.sign(dx) || 1);
  const bend = { x: from.x + dx / 2 - dy * bow, y: from.y + dy / 2 + dx * bow };
  const [start, end] = [edge(from, bend), edge(to, bend)];
  const angle = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  return {
    line: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`,
    head: `translate(${end.x} ${end.y}) rotate(${angle})`,
  };
}
