// The one entry for authors of packs: all that heroes, cards and modes are made of.
export type { Seat, Text } from "@taoyuan/protocol";
export {
  type About,
  type CardId,
  KINGDOMS,
  type Kingdom,
  type Option,
  type Phase,
  SUITS,
  type Suit,
} from "@taoyuan/protocol/duel";
export * from "./cards/armor.ts";
export * from "./cards/attacks.ts";
export * from "./cards/basics.ts";
export * from "./cards/card-rule.ts";
export * from "./cards/delayed.ts";
export * from "./cards/equipment.ts";
export * from "./cards/instant.ts";
export * from "./cards/nullify.ts";
export * from "./cards/tricks.ts";
export * from "./cards/weapons.ts";
export { askEach, askFirst, askMay, askMust } from "./engine/ask.ts";
export * from "./engine/bans.ts";
export * from "./engine/card.ts";
export * from "./engine/card-offers.ts";
export {
  become,
  changeMaxHp,
  chooseKingdoms,
  gainSkill,
  lendable,
  loseSkills,
  setForms,
  showForm,
  turnOver,
} from "./engine/changes.ts";
export * from "./engine/comebacks.ts";
export type { CardKind, Pack } from "./engine/content.ts";
export * from "./engine/damage.ts";
export * from "./engine/discarding.ts";
export type { Duel } from "./engine/duel.ts";
export { die } from "./engine/dying.ts";
export { type Answer, type Flow, NOTHING, type Offer, sure } from "./engine/flow.ts";
export * from "./engine/health.ts";
export * from "./engine/hints.ts";
export { adjusted, powersWith, vetoer } from "./engine/hooks.ts";
export * from "./engine/judgement.ts";
export * from "./engine/mode.ts";
export * from "./engine/moves.ts";
export * from "./engine/offers.ts";
export * from "./engine/pindian.ts";
export { cardsOf, enter, everythingOf, hasHandCards, hpOf, isWounded, lostHp, pileOf } from "./engine/player.ts";
export type { Power } from "./engine/power.ts";
export * from "./engine/requests.ts";
export type * from "./engine/rules.ts";
export * from "./engine/seating.ts";
export type { Aim, Card, Damage, Player, Use } from "./engine/state.ts";
export * from "./engine/targeting.ts";
export type * from "./engine/timings.ts";
export {
  abandonTurn,
  beginRound,
  extraPlayPhase,
  grantTurn,
  handLimit,
  nextSeat,
  skipPhase,
  startGame,
} from "./engine/turn.ts";
export * from "./engine/use.ts";
export * from "./engine/ways.ts";
export * from "./modes/choosing.ts";
export * from "./modes/drafting.ts";
