import {
  type Flow,
  objectionToTarget,
  type Player,
  type Power,
  slash,
  somePlayers,
  sure,
  virtualCard,
} from "@taoyuan/duel/pack";

/** Has a skill's owner name, with its `name` prompt, a player whom `agent` could legally Slash. Null if there is none. */
export function* nameVictim(power: Power, agent: Player): Flow<Player | null> {
  const { duel, owner } = power;
  const victims = duel.others(agent).filter((other) => !objectionToTarget(duel, agent, virtualCard(slash), other));
  if (!owner.alive || !agent.alive || victims.length === 0) return null;
  const named = yield* power.askMust(owner, [{ targets: somePlayers(victims) }], { ask: "name", source: agent.seat });
  power.announce(named);
  return sure(named.targets[0]);
}
