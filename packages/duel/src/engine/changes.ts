// Changing what a seat began with: its skills, max hp, facing, kingdom and gender.
import { KINGDOMS, type Kingdom } from "@taoyuan/protocol/duel";
import { askEach } from "./ask.ts";
import type { Ruleset } from "./content.ts";
import type { Duel } from "./duel.ts";
import { die, resolveDying } from "./dying.ts";
import { type Flow, sure } from "./flow.ts";
import { fire } from "./hooks.ts";
import { fireOne, indexPowers } from "./player.ts";
import type { Skill } from "./rules.ts";
import type { Player, SeatState } from "./state.ts";
import { clearTraces } from "./traces.ts";

/** Before a skill's id, it marks one that is lost at the end of the turn. */
export const LENT = "lent_";

function setSkills(duel: Duel, player: Player, skills: string[]): void {
  player.skills = skills;
  indexPowers(duel, player);
  duel.log?.tell({ type: "skills_changed", seat: player.seat, skills });
}

/** Having a skill twice is having it once. The skill that gives it lists it in `grants`. */
export function* gainSkill(duel: Duel, player: Player, id: string, lasts: "game" | "turn" = "game"): Flow {
  const skill = duel.rules.skills.get(id);
  if (!skill) throw new Error(`no skill of the ruleset grants "${id}"`);
  if (lasts === "game") duel.unmark(player, LENT + id);
  if (!player.alive || player.skills.includes(id)) return;
  if (lasts === "turn") duel.mark(player, LENT + id);
  setSkills(duel, player, [...player.skills, id]);
  yield* fireOne(duel, player, skill, "gained", null);
  yield* fire(duel, player, "skillsChanged", null);
}

/** They all go at once, with their piles and counters. One that belongs to the player's role stays. */
export function* loseSkills(duel: Duel, player: Player, ids: string[]): Flow {
  const kept = (player.role && duel.mode.roles?.[player.role]?.skills) || [];
  const lost = player.skills
    .filter((id) => ids.includes(id))
    .map((id) => sure(duel.rules.skills.get(id)))
    .filter((skill) => !kept.includes(skill));
  if (lost.length === 0) return;
  const left = player.skills.filter((id) => !lost.some((skill) => skill.id === id));
  setSkills(duel, player, left);
  for (const skill of lost) clearTraces(duel, player, skill);
  for (const skill of lost) yield* fireOne(duel, player, skill, "lost", null);
  yield* fire(duel, player, "skillsChanged", null);
  // It may have been all that kept them up.
  yield* resolveDying(duel, player, null);
}

/** A gain doesn't heal, and a loss lowers hp only where it would be over the new maximum. At 0 the player dies. */
export function* changeMaxHp(duel: Duel, player: Player, change: number): Flow {
  if (!player.alive) return;
  player.maxHp = Math.max(0, player.maxHp + change);
  player.hp = Math.min(player.hp, player.maxHp);
  duel.log?.tell({ type: "max_hp_changed", seat: player.seat, hp: player.hp, maxHp: player.maxHp });
  if (player.maxHp === 0) yield* die(duel, player);
  else if (!player.plight) yield* fire(duel, player, "hpSettled", null);
}

/** A player who is face down when their turn comes turns face up in its place. */
export function turnOver(duel: Duel, player: Player): void {
  if (!player.alive) return;
  player.faceDown = !player.faceDown;
  duel.log?.tell({ type: "turned_over", seat: player.seat, faceDown: player.faceDown });
}

export function become(duel: Duel, player: Player, kingdom: Kingdom, gender = player.gender): void {
  Object.assign(player, { kingdom, gender });
  duel.log?.tell({ type: "became", seat: player.seat, kingdom, gender });
}

/** The gods who have entered choose in secret, and are told together. */
export function* chooseKingdoms(duel: Duel): Flow {
  const players = duel.living().filter(({ kingdom }) => kingdom === "god");
  const answers = yield* askEach(duel, {
    kind: "kingdom",
    players,
    offers: () => KINGDOMS.map((choice) => ({ choice })),
  });
  for (const { player, option } of answers) become(duel, player, sure(KINGDOMS.find((each) => each === option.choice)));
}

/** The skills that a hero can lend as a form. One with none is never a form. */
export function lendable({ heroes }: Ruleset, hero: string): Skill[] {
  const { kingdom, skills } = sure(heroes.get(hero));
  if (kingdom === "god") return [];
  return skills.filter(({ lord, limited, awakening, borrows }) => !(lord || limited || awakening || borrows));
}

/** Only the player knows which they are. With none left, none is shown either. */
export function setForms(duel: Duel, player: Player, heroes: string[]): void {
  player.forms = heroes;
  if (heroes.length === 0) player.form = null;
  const event = { type: "forms_changed", seat: player.seat, count: heroes.length } as const;
  duel.log?.confide([player.seat], { ...event, heroes }, event);
}

export function showForm(duel: Duel, player: Player, form: NonNullable<SeatState["form"]>): void {
  player.form = form;
  duel.log?.tell({ type: "form_shown", seat: player.seat, ...form });
}
