// The score of each searching level in the positions with a plain answer, each tried with several seeds.
import { attempt, POSITIONS } from "../../packages/duel-bots/src/testing/positions.ts";

export function positions(seeds) {
  for (const level of ["normal", "hard", "master"]) {
    for (const heldOut of [false, true]) {
      const set = POSITIONS.filter((position) => position.heldOut === heldOut);
      const tries = set.flatMap((position) =>
        Array.from({ length: seeds }, (_, seed) => attempt(position, level, seed + 1)),
      );
      const right = tries.filter(({ isRight }) => isRight).length;
      console.log(
        `${level}, ${set.length} positions ${heldOut ? "held out" : "for tuning"}: ${right} of ${tries.length}`,
      );
    }
  }
}
