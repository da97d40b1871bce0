import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventsFor, Random } from "@taoyuan/game";
import { solve, twentyfour } from "@taoyuan/twentyfour";
import { describe, expect, onTestFinished, test } from "vitest";
import { useHall } from "../../testing/hall.ts";
import { refusal, until } from "../../testing/person.ts";
import { taoyuan } from "../../testing/process.ts";

const game = "twentyfour";
const answerTo = (numbers) => solve(numbers, 24)[0]?.text ?? "no";

describe("in the hall", () => {
  const hall = useHall();

  const start = async (person, options, bots) => (await person.request("match.start", { game, options, bots })).match;
  const fame = async (person, board) => (await person.call("GET /leaderboards/scores", { query: { board } })).entries;

  /** Answers so many hands rightly, and returns them. */
  async function solveHands(person, match, count) {
    const hands = [];
    while (hands.length < count) {
      const { view, prompt } = await person.sync(match);
      hands.push(view.run.hand.numbers);
      await person.act(match, { n: prompt.n, type: "answer", text: answerTo(view.run.hand.numbers) });
    }
    return hands;
  }

  test("a visitor gets solutions ten a page and verdicts with their reasons", async () => {
    const visitor = await hall.visitor();
    const page = (query) => visitor.call("GET /24/solutions", { query });
    const pages = await Promise.all([1, 2, 3].map((each) => page({ numbers: "2,4,8,10", page: each })));
    expect(pages.map(({ total, solutions }) => [total, solutions.length])).toEqual([
      [11, 10],
      [11, 1],
      [11, 0],
    ]);
    expect(await page({ numbers: "1,1,1,1", target: 4 })).toMatchObject({ solutions: ["1+1+1+1"] });
    for (const numbers of ["1,2,3", "1,2,3,4,5", "0,1,2,3", "1,2,3,100", "1,2,,3", "1,2,3,4.5", "a,b,c,d"]) {
      expect(await refusal(page({ numbers })), numbers).toBe("invalid_request");
    }
    const check = (answer) => visitor.call("POST /24/check", { body: { numbers: [1, 2, 7, 7], answer } });
    expect(await check("7*7/2*1")).toEqual({ verdict: "wrong_value", value: "49/2" });
    expect(await check("(".repeat(10_000))).toEqual({ verdict: "invalid_syntax", problem: "too_long" });
  });

  test("a run survives a restart, and its score goes only to the hall of fame of its options", async () => {
    const ann = await hall.person();
    const match = await start(ann, { max: 10 });
    await ann.act(match, { n: 0, type: "answer", text: "\u0000\ud800" });
    await solveHands(ann, match, 3);
    const before = await ann.sync(match);
    await hall.restart();
    await until(() => ann.connection.state === "online");
    const after = await until(() => ann.sync(match).catch(() => null));
    expect([after.view, after.prompt]).toEqual([before.view, before.prompt]);
    expect(await refusal(ann.act(match, { n: 3, type: "hint" }))).toBe("stale_prompt");

    await ann.request("match.resign", { match });
    expect(await fame(ann, "twentyfour:1-10:24:any:0")).toMatchObject([
      { name: ann.name, detail: { points: before.view.run.score } },
    ]);
    expect(await fame(ann, "twentyfour:1-13:24:any:0")).toEqual([]);
  });

  test("the daily puzzle is the same for everyone, has one try, and stays closed", async () => {
    const [ann, bo] = await hall.people(2);
    expect((await ann.call("GET /24/daily")).own).toBeNull();
    const [first, second] = [await start(ann, { mode: "daily" }), await start(bo, { mode: "daily", max: 5 })];
    expect(await solveHands(bo, second, 2)).toEqual((await solveHands(ann, first, 6)).slice(0, 2));
    await bo.request("match.resign", { match: second });

    const { board, own } = await ann.call("GET /24/daily");
    expect(own).toEqual({ match: first, ended: true });
    expect((await fame(ann, board)).map(({ name }) => name)).toEqual([ann.name, bo.name]);
    expect(await refusal(start(bo, { mode: "daily" }))).toBe("already_played");
    expect(await refusal(bo.sync(first))).toBe("not_found");
    const record = await ann.call("GET /matches/:id", { params: { id: first } });
    expect([record.result.reason, record.seed, record.events]).toEqual(["finished", undefined, undefined]);
  });

  test("the daily puzzle can't be shown to a table, and hopeless options are refused with a reason", async () => {
    const ann = await hall.person();
    const { table } = await ann.request("table.create", { game, options: { mode: "daily" } });
    expect(await refusal(ann.request("table.start", { table: table.id }))).toBe("invalid_request");
    await expect(start(ann, { max: 3, target: 900 })).rejects.toThrow("hardly ever make this target");
  });

  test("a bot races a person to the end", async () => {
    const ann = await hall.person();
    const match = await start(ann, { mode: "most", rounds: 1 }, "hard");
    const { prompt } = await ann.heard("match.update", (update) => update.prompt);
    await ann.act(match, { n: prompt.n, type: "pass" });
    const { result, events } = await ann.heard("match.update", (update) => update.result);
    const { found } = events.find(({ type }) => type === "round_ended");
    expect(result).toMatchObject({ reason: "finished", scores: [0, found[1].length] });
  });
});

describe("in a terminal", () => {
  function scratch() {
    const folder = mkdtempSync(join(tmpdir(), "taoyuan-24-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return folder;
  }
  const play = (flags, lines, DATA_DIR = scratch()) =>
    taoyuan(["24", "--lang", "en", ...flags], { input: lines.join("\n"), env: { DATA_DIR } });

  test("solve prints the solutions, or says what is wrong", async () => {
    const solving = (...words) => taoyuan(["24", "solve", ...words, "--lang", "en"]);
    expect(await solving("3", "3", "8", "8")).toEqual({ code: 0, stdout: "8/(3-8/3)\n", stderr: "" });
    expect((await solving("A,A,A,K", "--target", "99")).stdout).toBe("1 1 1 13 has no solution\n");
    expect(await solving("3", "3", "8")).toMatchObject({ code: 1, stderr: expect.stringContaining("Give 4") });
  });

  test("a run draws the board, explains mistakes, and quits cleanly at the end of input", async () => {
    const options = twentyfour.options.parse({ solvable: true });
    const opening = { type: "start", at: 0, config: { options }, bots: [null] };
    const { numbers } = eventsFor(twentyfour.create(Random.fromText("7")).apply(opening), 0).at(-1);
    const lines = ["1", "2^3", "no", answerTo(numbers), "hint", "pass", "help"];
    const { code, stdout, stderr } = await play(["--solvable", "--seed", "7"], lines);
    expect([code, stderr]).toEqual([0, ""]);

    const boards = stdout.match(/(^( +[#?\d]+){3}\n){4}/gm);
    expect(boards.map((board) => [board.split("#").length - 1, board.split("?").length - 1])).toEqual([
      [0, 8],
      [4, 4],
      [8, 0],
    ]);
    for (const words of ["“^” isn't allowed", "(−5)", "Right (+", "Hint (−5)", "last four", "# is done", "Goodbye!"]) {
      expect(stdout).toContain(words);
    }
  });

  test("top lists the runs with the same options, past a damaged line, and the menu comes back after quit", async () => {
    const folder = scratch();
    const file = join(folder, "twentyfour-scores.jsonl");
    const run = (board, score) => `${JSON.stringify({ board, score, level: 2, day: "2030-01-02" })}\n`;
    writeFileSync(file, `${run("twentyfour:1-13:24:any:0", 50)}{"boa\n${run("twentyfour:1-20:24:any:0", 990)}`);
    appendFileSync(file, run("twentyfour:1-13:24:any:0", 70));
    const { stdout } = await play([], ["1", "top", "quit", "0"], folder);
    expect(stdout.match(/\d+(?= points {2}level)/g)).toEqual(["70", "50"]);
    expect(stdout.match(/== 24-point ==/g)).toHaveLength(2);
  });
});
