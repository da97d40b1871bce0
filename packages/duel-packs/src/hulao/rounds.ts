// Who goes when: the boss's two forms, the change between them, and the allies who regroup.
import {
  abandonTurn,
  beginRound,
  changeHero,
  type Duel,
  draw,
  type NextTurn,
  type Passives,
  type Player,
  type Power,
  relocate,
  revive,
} from "@taoyuan/duel/pack";
import { legend, warGod } from "./boss.ts";

export const BOSS = 3;
export const REGROUPING = "regrouping";
export const REGROUP_TURNS = 6;
/** On the first form, during his turn: the place that comes after it. */
export const NEXT_PLACE = "hulao_next_place";
/** A returning ally's hp and cards add up to this. */
const RETURNING_STRENGTH = 6;

export function nextTurn(duel: Duel): NextTurn {
  const boss = duel.at(BOSS);
  const interleaves = boss.hero === legend.id;
  if (interleaves && duel.turn !== BOSS) {
    duel.mark(boss, NEXT_PLACE, duel.turn + 1);
    return { seat: BOSS, newRound: false };
  }

  let place = duel.turn === BOSS ? (boss.marks[NEXT_PLACE] ?? 0) : duel.turn + 1;
  duel.unmark(boss, NEXT_PLACE);
  for (; ; place++) {
    if (place === BOSS) {
      if (!interleaves) return { seat: BOSS, newRound: true };
      beginRound(duel);
      place = 0;
    }
    if (duel.at(place).alive) return { seat: place, newRound: false };
    regroup(duel, duel.at(place));
  }
}

function regroup(duel: Duel, ally: Player): void {
  duel.mark(ally, REGROUPING, -1);
  if (ally.marks[REGROUPING]) return;
  revive(duel, ally);
  draw(duel, ally, RETURNING_STRENGTH - ally.hp);
}

function changeIfHurt({ duel, owner }: Power): void {
  if (owner.hero !== legend.id || owner.hp > warGod.hp || duel.players.some(({ plight }) => plight)) return;
  abandonTurn(() => {
    duel.unmark(owner, NEXT_PLACE);
    changeHero(duel, owner, warGod.id);
    relocate(duel, { cards: owner.judgement.map(({ card }) => card), from: owner, to: "discard", reason: "discard" });
    return { seat: BOSS, newRound: true };
  });
}

export const CHANGE_OF_FORM: Passives = {
  on: { hpChanged: changeIfHurt, hpSettled: changeIfHurt },
  onOthers: { plightOver: changeIfHurt },
  vetoes: { cannotFall: ({ owner }) => owner.hero === legend.id },
};
