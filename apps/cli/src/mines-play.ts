import { eventsFor, type Input, type Random } from "@taoyuan/game";
import { type MinesweeperTypes, minesweeper } from "@taoyuan/minesweeper";
import { Refusal, type Text } from "@taoyuan/protocol";
import { type Action, type BoardSettings, FLAG, minesLeft, speedOf, type View } from "@taoyuan/protocol/minesweeper";
import { drawBoard, explain } from "./mines-board.ts";
import { type BoardFlags, readBoardFlags } from "./mines-settings.ts";
import { words } from "./mines-words.ts";
import { languageOf, plain, runMenu, type Terminal } from "./terminal.ts";

const MOVE = /^(f|flag|c|chord|o|open)?\s*\(?(-?\d+)[\s,、]+(-?\d+)\)?$/;
const HINT = ["hint", "提示"];
const HELP = ["help", "h", "?", "说明", "帮助"];
const QUIT = ["quit", "q", "exit", "退出", "放弃"];

/** The action that a line asks for, or what to say instead. */
function readAction(line: string, view: View, n: number): Action | Text {
  if (HINT.includes(line)) return { type: "hint", n };
  if (HELP.includes(line)) return words.help;
  const [, verb = "", column, row] = MOVE.exec(line) ?? [];
  if (column === undefined) return words.unclear;
  const [x, y] = [Number(column) - 1, Number(row) - 1];
  if (x < 0 || x >= view.width || y < 0 || y >= view.height) return words.offBoard(view.width, view.height);
  if (verb.startsWith("f")) return { type: "flag", n, x, y, on: view.cells[y * view.width + x] !== FLAG };
  return { type: verb.startsWith("c") ? "chord" : "open", n, x, y };
}

function show(terminal: Terminal, view: View, now: number): void {
  const { solution, advice, seats } = view;
  const ms = now - (view.beganAt ?? now);
  const fate = seats[0]?.fate;
  terminal.say(`\n${drawBoard(view, process.stdout.isTTY && process.stdout.hasColors())}`);
  if (!fate) terminal.say(words.status(minesLeft(view), Math.floor(ms / 1000)));
  else if (fate !== "cleared") terminal.say(fate === "exploded" ? words.lost : words.gaveUp);
  else if (solution) {
    terminal.say(words.won((ms / 1000).toFixed(2), solution.threeBV, speedOf(solution.threeBV, ms) ?? "–"));
  }
  for (const line of advice ? explain(advice, view) : []) terminal.say(line);
}

async function playOne(terminal: Terminal, settings: BoardSettings, random: Random): Promise<void> {
  const match = minesweeper.create(random);
  const origin = performance.now();
  let view = minesweeper.emptyView(0);

  function feed(input: Input<MinesweeperTypes>): void {
    try {
      view = eventsFor(match.apply(input), 0).reduce(minesweeper.reduce, view);
      show(terminal, view, input.at);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      terminal.say(error.text ?? error.message);
    }
  }

  feed({ type: "start", at: 0, config: { settings }, bots: [null] });
  for (let prompt = match.prompt(0); prompt; prompt = match.prompt(0)) {
    const typed = await terminal.ask(words.question);
    if (typed === null) return;
    const at = Math.round(performance.now() - origin);
    if (QUIT.includes(plain(typed))) return feed({ type: "resign", at, seat: 0, reason: "resigned" });
    const action = readAction(plain(typed), view, prompt.n);
    if ("type" in action) feed({ type: "act", at, seat: 0, action });
    else terminal.say(action);
  }
}

export async function playMines(flags: BoardFlags): Promise<void> {
  const language = languageOf(flags.lang);
  const { settings, random } = readBoardFlags(flags, language);
  let introduced = false;
  await runMenu(language, words.title, (terminal) => {
    if (!introduced) terminal.say(words.help);
    introduced = true;
    return playOne(terminal, settings, random);
  });
}
