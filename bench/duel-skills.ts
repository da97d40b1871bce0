// How well `normal` plays each hero: against `random` holding the same one, and which of its skills it never uses.
import { CLASSIC_DECK } from "../packages/duel/src/index.ts";
import { configFor, type Observer, playGame } from "../packages/duel-bots/src/index.ts";
import { Random } from "../packages/game/src/index.ts";
import { packs, rules } from "./duel-rules.ts";

/** The hero at every seat, each with four random cards. One that needs company plays in teams. */
function mirrorWins(hero: string, inTeams: boolean, games: number, seed: string, observer: Observer): number[] {
  const base = configFor(rules, inTeams ? "team" : "single", undefined, { packs });
  const wins = [0, 0];
  for (let game = 0; game < games; game++) {
    const deal = `${seed} ${hero} ${Math.floor(game / 2)}`;
    const cards = Random.fromText(deal).shuffled(CLASSIC_DECK);
    const seats = Array.from({ length: base.seats }, () => ({ hero, hand: cards.splice(0, 4) }));
    const sideOf = (seat: number): number => ((seat === 0 || seat === 3 ? 0 : 1) + game) % 2;
    const levels = seats.map((_, seat) => (sideOf(seat) === 0 ? "normal" : "random"));
    const isNormal = (seat: number): boolean => levels[seat] === "normal";
    const [winner] = playGame(rules, { ...base, setup: { seats } }, levels, deal, {
      decided: (seat, ...rest) => isNormal(seat) && observer.decided?.(seat, ...rest),
    }).winners;
    if (winner !== undefined) wins[sideOf(winner)] = (wins[sideOf(winner)] ?? 0) + 1;
  }
  return wins;
}

/** As lord of six, so that lord skills have their chance. */
function playAsLord(hero: string, games: number, seed: string, observer: Observer): void {
  const config = { ...configFor(rules, "identity", 6, { packs }), owned: Array(6).fill([hero]) };
  for (let game = 0; game < games; game++) {
    playGame(rules, config, Array(6).fill("normal"), `${seed} ${hero} ${game}`, {
      ...observer,
      overrule: ({ id, kind, options }) =>
        kind === "hero"
          ? { prompt: id, option: (options.find((each) => each.hero === hero) ?? options[0])?.id ?? "" }
          : undefined,
    });
  }
}

/** `HEROES=a,b` looks at those alone. */
export function skills(games: number, seed: string): void {
  const heroes = [...rules.heroes.values()].filter(({ id }) => process.env.HEROES?.split(",").includes(id) ?? true);
  const used = new Set<string | undefined>();
  const observer: Observer = {
    decided(_, { options }, { action }) {
      const { skill, via } = options.find(({ id }) => id === action.option) ?? {};
      used.add(skill).add(via);
    },
    told(told) {
      for (const { event } of told) if ("skill" in event) used.add(event.skill);
    },
  };
  const rows = heroes.map(({ id, skills, needsCompany = false }) => {
    try {
      const [won = 0, lost = 0] = mirrorWins(id, needsCompany, games, seed, observer);
      playAsLord(id, Math.ceil(games / (skills.some(({ lord }) => lord) ? 1 : 10)), seed, observer);
      return { id, won, lost };
    } catch (error) {
      console.error(id, error);
      return { id, won: 0, lost: 0 };
    }
  });
  for (const { id, won, lost } of rows.sort((one, other) => one.won - one.lost - (other.won - other.lost)))
    console.log(`${id.padEnd(24)} ${won}-${lost} of ${games}`);

  const all = heroes.flatMap(({ skills }) => skills).flatMap((skill) => [skill, ...(skill.grants ?? [])]);
  const chosen = all.flatMap((skill) => (typeof skill === "string" || skill.compulsory ? [] : skill.id));
  console.log(`Never used: ${[...new Set(chosen)].filter((id) => !used.has(id)).join(", ") || "none"}`);
  if (rows.some(({ won, lost }) => won <= lost)) process.exitCode = 1;
}
