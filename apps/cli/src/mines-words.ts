import type { Text } from "@taoyuan/protocol";

export const words = {
  title: { zh: "扫雷", en: "Minesweeper" },
  help: {
    zh: `翻开所有没有雷的格子就赢了。数字表示周围八格里有几颗雷，第一下总是安全的。
  3 5     翻开第 3 列、第 5 行
  f 3 5   插旗或拔旗
  c 3 5   数字周围的旗插够了，翻开其余的格子
  hint    提示     help  说明     quit  放弃这一局
# 未翻开   . 周围没有雷   F 旗   * 雷`,
    en: `Open every cell that has no mine. A number counts the mines around it; the first cell is always safe.
  3 5     open column 3, row 5
  f 3 5   place or remove a flag
  c 3 5   open the rest around a number that has all its flags
  hint    a safe cell     help  these rules     quit  give up this game
# covered   . no mine near   F flag   * mine`,
  },
  question: { zh: "列 行> ", en: "column row> " },
  unclear: {
    zh: "请输入列号和行号，例如 3 5；输入 help 查看说明。",
    en: "Type a column and a row, such as 3 5, or help for the rules.",
  },
  offBoard: (width: number, height: number): Text => ({
    zh: `这一格不在棋盘上：列是 1 到 ${width}，行是 1 到 ${height}。`,
    en: `That is off the board: columns run from 1 to ${width}, and rows from 1 to ${height}.`,
  }),
  status: (mines: number, seconds: number): Text => ({
    zh: `剩余雷数 ${mines}   用时 ${seconds} 秒`,
    en: `Mines left: ${mines}   Time: ${seconds} s`,
  }),
  won: (seconds: string, threeBV: number, speed: string): Text => ({
    zh: `你赢了！用时 ${seconds} 秒，3BV ${threeBV}，3BV/s ${speed}。`,
    en: `You win! ${seconds} s, 3BV ${threeBV}, ${speed} 3BV/s.`,
  }),
  lost: { zh: "踩到雷了（X），这一局输了。", en: "You hit a mine (X), and the game is lost." },
  gaveUp: { zh: "已放弃这一局。", en: "You gave up this game." },
  safe: (cell: string): Text => ({ zh: `${cell} 是安全的（标为 ?）。`, en: `${cell} is safe (marked ?).` }),
  wasSafe: (cell: string): Text => ({
    zh: `当时 ${cell} 是安全的（标为 ?）。`,
    en: `${cell} was safe to open (marked ?).`,
  }),
  byNumbers: (cells: string): Text => ({ zh: `  依据的数字：${cells}`, en: `  The numbers that prove it: ${cells}` }),
  byMines: (cells: string): Text => ({ zh: `  由此确定的雷：${cells}`, en: `  The mines that they show: ${cells}` }),
  byCount: { zh: "  还要用到雷的总数。", en: "  It also takes the total of mines." },
  guess: { zh: "这个局面没有一定安全的格子，只能猜。", en: "No cell is certain in this position: it takes a guess." },
  unknown: { zh: "这个局面太复杂，没找到一定安全的格子。", en: "This position is too tangled to find a certain cell." },
};
