// A tournament for a spreadsheet.
import {
  type Language,
  type Sheet,
  type Text,
  type Tournament,
  type TournamentPairing,
  tieBreakNames,
} from "@taoyuan/protocol";

const WORDS = {
  rank: { zh: "名次", en: "Rank" },
  name: { zh: "名字", en: "Name" },
  alias: { zh: "群内名字", en: "Alias" },
  score: { zh: "积分", en: "Score" },
  note: { zh: "备注", en: "Note" },
  round: { zh: "轮次", en: "Round" },
  board: { zh: "台次", en: "Board" },
  game: { zh: "局", en: "Game" },
  against: { zh: "同桌", en: "With" },
  role: { zh: "身份", en: "Role" },
  result: { zh: "本局", en: "Result" },
  points: { zh: "本轮得分", en: "Points for the round" },
  by: { zh: "判定方式", en: "Decided by" },
  match: { zh: "对局编号", en: "Match" },
  deleted: { zh: "（已注销）", en: "(deleted)" },
  withdrawn: { zh: "退赛", en: "Withdrew" },
  absent: { zh: "缺席", en: "Absent" },
  removed: { zh: "被取消资格", en: "Removed" },
  won: { zh: "胜", en: "Won" },
  lost: { zh: "负", en: "Lost" },
  drawn: { zh: "和", en: "Drawn" },
  void: { zh: "作废", en: "Void" },
  play: { zh: "对局", en: "Play" },
  bye: { zh: "轮空", en: "Bye" },
  forfeit: { zh: "弃权", en: "Forfeit" },
  seed: { zh: "种子顺位", en: "Seed" },
  organiser: { zh: "主办人判定", en: "Organiser" },
  unplayed: { zh: "未赛", en: "Not played" },
} satisfies Record<string, Text>;

type Word = keyof typeof WORDS;

export function standingsSheet({ standings, tieBreaks, group }: Tournament, language: Language): Sheet {
  const say = (word: Word): string => WORDS[word][language];
  const inGroup = (cell: string): string[] => (group ? [cell] : []);
  const breaks = tieBreaks.map((name) => tieBreakNames[name][language]);
  return [
    [say("rank"), say("name"), ...inGroup(say("alias")), say("score"), ...breaks, say("note")],
    ...standings.map(({ rank, name, alias, score, tieBreaks, out }) => [
      rank,
      name || say("deleted"),
      ...inGroup(alias ?? ""),
      score,
      ...tieBreaks,
      out ? say(out) : "",
    ]),
  ];
}

function outcomeOf({ winners, void: isVoid }: TournamentPairing["games"][number], id: string): Word {
  if (isVoid) return "void";
  if (!winners.length) return "drawn";
  return winners.includes(id) ? "won" : "lost";
}

/** A row for each player of each game, or of a pairing that had none. A round's points stand in its last row only. */
export function gamesSheet({ standings, pairings }: Tournament, language: Language): Sheet {
  const say = (word: Word): string => WORDS[word][language];
  const names = new Map(standings.map(({ id, name, alias }) => [id, alias ?? (name || say("deleted"))]));
  const head: Word[] = ["round", "board", "game", "name", "against", "role", "result", "points", "by", "match"];
  const rows = pairings.flatMap(({ round, board, players, games, points, by }) =>
    (games.length ? games : [undefined]).flatMap((game, place, all) =>
      players.map((id, seat) => {
        const others = players.filter((other) => other !== id).map((other) => names.get(other));
        const verdict = by && place === all.length - 1 ? [points[seat] ?? 0, say(by)] : ["", ""];
        const part = [game?.roles?.[seat] ?? "", game ? say(outcomeOf(game, id)) : ""];
        return [
          round,
          board + 1,
          game ? place + 1 : "",
          names.get(id) ?? "",
          others.join(" / "),
          ...part,
          ...verdict,
          game?.match ?? "",
        ];
      }),
    ),
  );
  return [head.map(say), ...rows];
}
