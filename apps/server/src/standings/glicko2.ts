// Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". The names of the steps' values are the paper's.

export interface Strength {
  rating: number;
  deviation: number;
  volatility: number;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
export const SCALE = 173.7178;
const TOLERANCE = 1e-6;

function nextVolatility(phi: number, sigma: number, v: number, delta: number): number {
  const a = Math.log(sigma ** 2);
  const f = (x: number): number =>
    (Math.exp(x) * (delta ** 2 - phi ** 2 - v - Math.exp(x))) / (2 * (phi ** 2 + v + Math.exp(x)) ** 2) -
    (x - a) / TAU ** 2;

  let A = a;
  let B = a - TAU;
  if (delta ** 2 > phi ** 2 + v) B = Math.log(delta ** 2 - phi ** 2 - v);
  else while (f(B) < 0) B -= TAU;

  let [fA, fB] = [f(A), f(B)];
  while (Math.abs(B - A) > TOLERANCE) {
    const C = A + ((A - B) * fA) / (fB - fA);
    const fC = f(C);
    if (fC * fB <= 0) [A, fA] = [B, fB];
    else fA /= 2;
    [B, fB] = [C, fC];
  }
  return Math.exp(A / 2);
}

/** A player's strength after one rating period with these games. A score is 1, 0.5 or 0. */
export function rate(player: Strength, games: { opponent: Omit<Strength, "volatility">; score: number }[]): Strength {
  const mu = (player.rating - NEWCOMER.rating) / SCALE;
  const phi = player.deviation / SCALE;
  let information = 0;
  let surprise = 0;
  for (const { opponent, score } of games) {
    const g = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp(-g * (mu - (opponent.rating - NEWCOMER.rating) / SCALE)));
    information += g ** 2 * expected * (1 - expected);
    surprise += g * (score - expected);
  }
  const v = 1 / information;
  const volatility = nextVolatility(phi, player.volatility, v, v * surprise);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + 1 / v);
  return { rating: player.rating + SCALE * nextPhi ** 2 * surprise, deviation: SCALE * nextPhi, volatility };
}

/** The deviation after some rating periods without a game. It never passes a newcomer's. */
export function deviationAfter({ deviation, volatility }: Strength, idlePeriods: number): number {
  return Math.min(NEWCOMER.deviation, Math.sqrt(deviation ** 2 + Math.max(0, idlePeriods) * (volatility * SCALE) ** 2));
}
