// The hall counts people and the table counts seats. One person may hold several.
import type { Player, Seat, Text } from "@taoyuan/protocol";
import { playerName as nameOf } from "../../hall/index.ts";
import { strings } from "../strings.ts";

/** The person at a seat. `label` is the name in `person`, with a sign for the seat if they have several. */
export type Sitter = Player & { person: Text; label: Text };

const SEAT_SIGNS = "①②③④⑤⑥⑦⑧";

/** Bots are numbered where there are several, so that the log can tell them apart. */
export function playerName(players: Player[], person: number): Text {
  const player = players[person] ?? { name: null, bot: null };
  const numbered = player.bot && players.filter(({ bot }) => bot).length > 1;
  return numbered ? strings.numberedBot(person + 1) : nameOf(player);
}

/** By seat. `holders` is the view's. */
export function sittersOf(players: Player[], holders: number[]): Sitter[] {
  return holders.flatMap((person, seat) => {
    const { zh, en } = playerName(players, person);
    const sign = holders.indexOf(person) === holders.lastIndexOf(person) ? "" : ` ${SEAT_SIGNS[seat]}`;
    const player = players[person];
    return player ? { ...player, person: { zh, en }, label: { zh: zh + sign, en: en + sign } } : [];
  });
}

export function labelAt(sitters: Sitter[], seat: Seat): Text {
  return sitters[seat]?.label ?? playerName([], seat);
}
