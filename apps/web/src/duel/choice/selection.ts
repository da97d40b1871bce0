import type { Seat } from "@taoyuan/protocol";
import { type Action, type Option, PASS, type Pickable, type Prompt } from "@taoyuan/protocol/duel";

/** What the player has picked so far. It holds no rules: all that it allows comes from the prompt's options. */
export interface Selection {
  /** The skill whose button is down. */
  skill: string | null;
  /** The skill was not pressed, but follows from a card that only it can take. */
  implied: boolean;
  /** The card that the skill is to make, where the same cards could make several. */
  name: string | null;
  cards: Pickable[];
  /** In the order picked. An option's fixed first target, `with`, is picked like any other. */
  targets: Seat[];
}

export const NOTHING: Selection = { skill: null, implied: false, name: null, cards: [], targets: [] };

/** One way to send the selection. `action` is null while cards or targets are missing. */
export interface Answer {
  option: Option;
  action: Action | null;
}

/** What can be picked next, and what can be sent. */
export interface Offer {
  cards: Pickable[];
  targets: Seat[];
  skills: string[];
  /** The cards that the pressed skill can make, while none is named. */
  names: string[];
  answers: Answer[];
}

const SUPPLIES_A_CARD: Prompt["kind"][] = ["play", "respond", "nullify", "rescue"];

const unique = <T>(items: T[]): T[] => [...new Set(items)];

/** The skill button behind which an option sits. A skill that asks by itself needs none, nor does the Fan. */
function buttonOf(prompt: Prompt, { skill, via, use }: Option): string | null {
  if (skill === undefined || skill === via) return null;
  if (SUPPLIES_A_CARD.includes(prompt.kind)) return skill;
  const asked = prompt.about?.skill;
  return skill !== asked && (use !== undefined || asked !== undefined) ? skill : null;
}

function optionsBehind(prompt: Prompt, skill: string | null): Option[] {
  return prompt.options.filter((option) => option.id !== PASS && buttonOf(prompt, option) === skill);
}

/** What a skill can make of the same cards, if that is more than one thing. */
function namesBehind(prompt: Prompt, skill: string | null): string[] {
  const making = skill === null ? [] : optionsBehind(prompt, skill).filter(({ use, via }) => use && !via);
  const rivals = (one: Option, other: Option): boolean =>
    one.use !== other.use && (one.cards?.from.some((card) => other.cards?.from.includes(card)) ?? !other.cards);
  return making.some((one) => making.some((other) => rivals(one, other)))
    ? unique(making.flatMap(({ use }) => use ?? []))
    : [];
}

/** An option that alters a card comes after the one that makes it, and goes by that one's name. */
function nameOf({ options }: Prompt, option: Option): string | undefined {
  return options
    .slice(0, options.indexOf(option) + 1)
    .reverse()
    .find(({ skill, via }) => skill === option.skill && !via)?.use;
}

/** None while a card is yet to be named. */
function optionsFor(prompt: Prompt, { skill, name }: Selection): Option[] {
  const options = optionsBehind(prompt, skill);
  return namesBehind(prompt, skill).length === 0
    ? options
    : options.filter((option) => nameOf(prompt, option) === name);
}

export const leadOf = (option: Option): Seat[] => (option.targets && option.with !== undefined ? [option.with] : []);

function takesCards({ cards: bounds }: Option, cards: Pickable[]): boolean {
  return cards.length <= (bounds?.max ?? 0) && cards.every((card) => bounds?.from.includes(card));
}

function takesTargets(option: Option, targets: Seat[]): boolean {
  const lead = leadOf(option);
  return (
    targets.length <= lead.length + (option.targets?.max ?? 0) &&
    targets.every((seat, at) => (at < lead.length ? seat === lead[at] : option.targets?.from.includes(seat)))
  );
}

const hasCards = (option: Option, cards: Pickable[]): boolean =>
  takesCards(option, cards) && cards.length >= (option.cards?.min ?? 0);

const targetsNeeded = (option: Option): number => leadOf(option).length + (option.targets?.min ?? 0);

function nextTargets(option: Option, targets: Seat[]): Seat[] {
  const seats = [...leadOf(option), ...(option.targets?.from ?? [])];
  return seats.filter((seat) => !targets.includes(seat) && takesTargets(option, [...targets, seat]));
}

function actionOf(prompt: Prompt, option: Option, { cards, targets }: Selection): Action | null {
  if (!hasCards(option, cards) || !takesTargets(option, targets) || targets.length < targetsNeeded(option)) return null;
  return { prompt: prompt.id, option: option.id, cards, targets: targets.slice(leadOf(option).length) };
}

/** The one conversion that turns this card alone into another, if there is just one. */
function conversionFor(prompt: Prompt, card: Pickable): string | null {
  const converting = prompt.options.filter((option) => option.use !== undefined && hasCards(option, [card]));
  const skills = unique(converting.map((option) => buttonOf(prompt, option)));
  return skills.length === 1 ? (skills[0] ?? null) : null;
}

const cardsOf = (options: Option[]): Pickable[] => unique(options.flatMap((option) => option.cards?.from ?? []));

/** The options that have all the cards they need. */
export function armed(prompt: Prompt, selection: Selection): Option[] {
  return optionsFor(prompt, selection).filter((option) => hasCards(option, selection.cards));
}

/** Drops targets that the cards no longer allow, and adds each one that is the only way on. */
function settle(prompt: Prompt, selection: Selection): Selection {
  const options = armed(prompt, selection);
  const keeps = options.some((option) => takesTargets(option, selection.targets));
  const targets = keeps ? [...selection.targets] : [];
  for (;;) {
    const open = options.filter((option) => takesTargets(option, targets));
    const [lone, ...others] = unique(open.flatMap((option) => nextTargets(option, targets)));
    const needed = open.every((option) => targets.length < targetsNeeded(option));
    if (lone === undefined || others.length > 0 || !needed) return { ...selection, targets };
    targets.push(lone);
  }
}

/** The selection with which a prompt opens: another's only card, cards that just need ordering, or a lone target. */
export function begin(prompt: Prompt): Selection {
  const [only, ...others] = optionsBehind(prompt, null);
  const { from = [], min, ordered } = only?.cards ?? {};
  const costless = ordered || (only?.with !== undefined && !only.targets);
  return settle(prompt, { ...NOTHING, cards: others.length === 0 && costless && from.length === min ? from : [] });
}

export function pressSkill(prompt: Prompt, selection: Selection, skill: string): Selection {
  if (selection.skill === skill) return begin(prompt);
  const keeps = optionsBehind(prompt, skill).some((option) => takesCards(option, selection.cards));
  return settle(prompt, { ...NOTHING, skill, cards: keeps ? selection.cards : [] });
}

/** Where it takes the whole hand, or any other cards with no choice, those are picked too. */
export function pressName(prompt: Prompt, selection: Selection, name: string): Selection {
  const named = { ...selection, name, targets: [] };
  const bounds = optionsFor(prompt, named)[0]?.cards;
  return settle(prompt, bounds && bounds.from.length === bounds.min ? { ...named, cards: bounds.from } : named);
}

/** Adds or removes a card. One that doesn't go with the others takes the oldest one's place, or starts afresh. */
export function pressCard(prompt: Prompt, selection: Selection, card: Pickable): Selection {
  const { cards } = selection;
  const [pressed, name] = selection.implied ? [null, null] : [selection.skill, selection.name];
  if (cards.includes(card)) {
    const rest = cards.filter((other) => other !== card);
    return settle(prompt, { ...selection, skill: pressed, implied: false, name, cards: rest });
  }
  const options = optionsBehind(prompt, pressed);
  const tries = selection.implied ? [[card]] : [[...cards, card], [...cards.slice(1), card], [card]];
  const fitting = tries.find((attempt) => options.some((option) => takesCards(option, attempt)));
  if (fitting) {
    const targets = pressed === null && prompt.kind === "play" ? [] : selection.targets;
    return settle(prompt, { skill: pressed, implied: false, name, cards: fitting, targets });
  }
  const skill = pressed === null ? conversionFor(prompt, card) : null;
  return skill === null ? selection : settle(prompt, { skill, implied: true, name, cards: [card], targets: [] });
}

/** The ways to work a seat into the targets: after them, in the last one's place, or alone. */
const placings = (targets: Seat[], seat: Seat): Seat[][] => [
  [...targets, seat],
  [...targets.slice(0, -1), seat],
  [seat],
];

export function pressSeat(prompt: Prompt, selection: Selection, seat: Seat): Selection {
  const { targets } = selection;
  if (targets.includes(seat))
    return settle(prompt, { ...selection, targets: targets.filter((other) => other !== seat) });
  const options = armed(prompt, selection);
  const fitting = placings(targets, seat).find((attempt) => options.some((option) => takesTargets(option, attempt)));
  return fitting ? settle(prompt, { ...selection, targets: fitting }) : selection;
}

/** The selection that sends this action: to show advice, or a lesson's next step. */
export function selectionOf(prompt: Prompt, action: Action): Selection {
  const option = prompt.options.find(({ id }) => id === action.option);
  if (!option || option.id === PASS) return NOTHING;
  const targets = [...leadOf(option), ...(action.targets ?? [])];
  const skill = buttonOf(prompt, option);
  const name = namesBehind(prompt, skill).length > 0 ? (nameOf(prompt, option) ?? null) : null;
  return { skill, implied: false, name, cards: action.cards ?? [], targets };
}

function offeredCards(prompt: Prompt, selection: Selection): Pickable[] {
  const pressed = selection.implied ? null : selection.skill;
  const options = optionsBehind(prompt, pressed);
  const { cards } = selection;
  const growing = options.filter((option) => takesCards(option, cards) && cards.length < (option.cards?.min ?? 0));
  if (cards.length > 0 && growing.length > 0 && !selection.implied) return cardsOf(growing);
  const convertible = pressed === null ? cardsOf(prompt.options).filter((card) => conversionFor(prompt, card)) : [];
  return unique([...cardsOf(options), ...convertible]);
}

/** One answer for each branch (a `choice`, or a `via`) that the cards leave open. */
function answersTo(prompt: Prompt, selection: Selection): Answer[] {
  const idle = prompt.kind === "play" && selection.skill === null && selection.cards.length === 0;
  const options = idle ? [] : optionsFor(prompt, selection);
  const byBranch = new Map<string, Answer>();
  for (const option of options.filter((candidate) => takesCards(candidate, selection.cards))) {
    // A card that is yet to be picked has no branches to show.
    const branch = [option.hero, option.gains, option.choice, option.via, option.of].join();
    if (option.via !== undefined && !hasCards(option, selection.cards)) continue;
    const [known, action] = [byBranch.get(branch), actionOf(prompt, option, selection)];
    if (!known || (action && !known.action)) byBranch.set(branch, { option, action });
  }
  return [...byBranch.values()];
}

export function offerFor(prompt: Prompt, selection: Selection): Offer {
  const options = armed(prompt, selection);
  const seats = unique(options.flatMap((option) => [...leadOf(option), ...(option.targets?.from ?? [])]));
  const fits = (targets: Seat[]): boolean => options.some((option) => takesTargets(option, targets));
  return {
    cards: offeredCards(prompt, selection),
    targets: seats.filter((seat) => selection.targets.includes(seat) || placings(selection.targets, seat).some(fits)),
    skills: unique(prompt.options.flatMap((option) => buttonOf(prompt, option) ?? [])),
    names: selection.name === null ? namesBehind(prompt, selection.skill) : [],
    answers: answersTo(prompt, selection),
  };
}

/** The answer that the main button sends: the plain one, or a branch that has no rival. */
export function mainAnswer({ answers }: Offer): Answer | undefined {
  if (answers.length === 1) return answers[0];
  const plain = answers.filter(({ option }) => option.choice === undefined && option.via === undefined);
  return plain.length === 1 ? plain[0] : undefined;
}

/** The cards that the pressed skill, or the prompt itself, takes: without those that only imply a conversion. */
export function cardsAskedFor(prompt: Prompt, selection: Selection): Pickable[] {
  return cardsOf(optionsBehind(prompt, selection.implied ? null : selection.skill));
}
