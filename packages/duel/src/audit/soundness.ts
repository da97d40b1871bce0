// What must hold after every input.
import { eventsFor, Random } from "@taoyuan/game";
import { Refusal, type Seat } from "@taoyuan/protocol";
import { type Action, type CardId, Event, emptyView, PASS, Prompt, reduce, View } from "@taoyuan/protocol/duel";
import type { Ruleset } from "../engine/content.ts";
import type { Duel } from "../engine/duel.ts";
import { sure } from "../engine/flow.ts";
import { everythingOf } from "../engine/player.ts";
import { check, RandomTable, type Step, type Trial } from "./trial.ts";
import { checkWords } from "./words.ts";

const MOST_STEPS = 50_000;

function allCards({ deck, discard, table, players }: Duel): CardId[] {
  const held = players.flatMap((player) => everythingOf(player).concat(...Object.values(player.piles)));
  return [...deck, ...discard, ...table, ...held];
}

/** `viewer` is a person, null for a spectator, or "replay" for all events unredacted. */
function checkView(view: View, table: RandomTable, viewer: Seat | null | "replay"): void {
  const { state } = table;
  const person = viewer === "replay" ? null : viewer;
  const knowsAll = viewer === "replay" || state.outcome !== null;
  function same(what: string, folded: unknown, real: unknown): void {
    const [one, other] = [JSON.stringify(folded), JSON.stringify(real)];
    check(one === other, `the view of ${viewer} has ${what} as ${one}, and the game has ${other}`);
  }
  same("the cards", [view.deck, view.discard, view.table], [state.deck.length, state.discard, state.table]);
  if (state.phase) same("the turn", [view.turn, view.round, view.phase], [state.turn, state.round, state.phase]);
  for (const player of state.players) {
    const { seat, hand, role, reserve, forms } = player;
    const seen = sure(view.seats[seat]);
    const isOwn = viewer === "replay" || table.seatsOf(person).includes(seat);
    for (const key of ["hero", "skills", "hp", "maxHp", "alive", "chained", "faceDown", "equipment", "marks"] as const)
      same(`${key} of seat ${seat}`, seen[key], player[key]);
    const tricks = player.judgement.map(({ card, as }) => [card, as]);
    same(
      "delayed tricks",
      seen.judgement.map((card, place) => [card, seen.judgementAs[place]]),
      tricks,
    );
    const seesHand = knowsAll || state.openHands || table.seesHand(person, seat);
    if (player.alive) same(`the hand of seat ${seat}`, seen.hand, seesHand ? hand : undefined);
    same("a hand's size", seen.handCount, hand.length);
    const isMasked = role && state.mode.roles?.[role]?.hidden && player.alive && !knowsAll && !isOwn;
    same(`the role of seat ${seat}`, seen.role, isMasked ? undefined : role);
    same("a line-up", seen.reserve, isOwn ? reserve : reserve.map(() => null));
    same("forms", [seen.forms?.count ?? 0, seen.forms?.heroes ?? []], [forms.length, isOwn ? forms : []]);
    same("a form", seen.form ?? null, player.form);
    same("the piles", Object.keys(seen.piles).sort(), Object.keys(player.piles).sort());
    for (const [id, cards] of Object.entries(player.piles)) {
      const pile = sure(seen.piles[id]);
      same(`the size of ${id}`, pile.count, cards.length);
      // Another may know a secret pile by having seen each card go in, which the audit of secrecy judges.
      if (isOwn || pile.cards || !state.rules.secretPiles.has(id)) same(`the pile ${id}`, pile.cards, cards);
    }
  }
}

function* answersOutOfBounds(prompt: Prompt, action: Action): Iterable<Action> {
  const option = sure(prompt.options.find(({ id }) => id === action.option));
  yield { ...action, prompt: action.prompt - 1 };
  yield { ...action, option: "no such option" };
  if (!prompt.options.some(({ id }) => id === PASS)) yield { prompt: prompt.id, option: PASS };
  for (const field of ["cards", "targets"] as const) {
    const { from = [], min = 0, max = 0 } = option[field] ?? {};
    let stranger = 0;
    while (from.includes(stranger)) stranger++;
    yield { ...action, [field]: [stranger, ...from].slice(0, Math.max(min, 1)) };
    yield { ...action, [field]: [...from, stranger].slice(0, max + 1) };
    if (min > 0) yield { ...action, [field]: from.slice(0, min - 1) };
    if (max > 1) yield { ...action, [field]: [from[0], ...from].slice(0, Math.max(min, 2)) };
  }
}

function checkRefusals(table: RandomTable, { person, action }: Step): void {
  const snapshot = (): string =>
    JSON.stringify([table.state.position(), table.match.session.waiting, table.prompt(person)]);
  const before = snapshot();
  for (const wrong of answersOutOfBounds(table.prompt(person), action)) {
    try {
      table.apply({ person, action: wrong });
    } catch (error) {
      if (error instanceof Refusal) continue;
      throw error;
    }
    check(false, `an answer out of bounds was taken: ${JSON.stringify(wrong)}`);
  }
  check(snapshot() === before, "a refused answer changed something");
}

function checkBounds({ options, about }: Prompt): void {
  for (const bounds of options.flatMap(({ cards, targets }) => [cards ?? [], targets ?? []].flat())) {
    const { from, min, max } = bounds;
    const isSound = min <= max && max <= from.length && new Set<unknown>(from).size === from.length;
    check(isSound, `nobody could take an option of ${JSON.stringify(about)}: ${JSON.stringify(bounds)}`);
  }
}

/** Plays a game to its end: no card is lost, views equal the state, prompts have words, and bounds are held to. */
export function auditSoundness(rules: Ruleset, trial: Trial): void {
  const table = new RandomTable(rules, trial);
  const random = Random.fromText(`checks ${trial.seed}`).fork();
  const stock = allCards(table.state).length;
  const viewers = [...Array(table.match.people.count).keys(), null];
  let views = viewers.map((viewer) => eventsFor(table.opening, viewer).reduce(reduce, emptyView(viewer)));
  let replay = table.opening.map(({ event }) => event).reduce(reduce, emptyView(null));
  for (let steps = 0; !table.match.result(); steps++) {
    check(steps < MOST_STEPS, `the game has not ended after ${MOST_STEPS} answers`);
    const step = table.next();
    const prompt = Prompt.parse(table.prompt(step.person));
    checkWords(table.state, prompt);
    checkBounds(prompt);
    if (random.chance(0.05)) checkRefusals(table, step);

    const told = table.apply(step);
    for (const { event } of told) Event.parse(event);
    views = views.map((view, place) => eventsFor(told, viewers[place] ?? null).reduce(reduce, view));
    replay = told.map(({ event }) => event).reduce(reduce, replay);
    const cards = allCards(table.state);
    check(cards.length === stock && new Set(cards).size === stock, "a card is lost or in two places");
    checkAtRest(table);
    checkView(replay, table, "replay");
    const place = random.below(views.length);
    checkView(sure(views[place]), table, viewers[place] ?? null);
  }
  for (const view of views) View.parse(view);
}

/** At a play prompt no effect is half done, and the dead hold nothing. */
function checkAtRest({ match, state }: RandomTable): void {
  const [seat] = match.session.waiting;
  if (seat === undefined || match.session.prompt(seat)?.kind !== "play") return;
  check(state.table.length === 0, "a card was left on the table");
  for (const player of state.players) {
    check(player.hp <= player.maxHp && !player.plight, `seat ${player.seat} is in no state to play on`);
    check(player.alive || everythingOf(player).length === 0, `seat ${player.seat} is dead and holds a card`);
  }
}
