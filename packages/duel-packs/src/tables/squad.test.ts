import { describe, expect, test } from "vitest";
import {
  catalog,
  DECK,
  duel,
  EVERY_PACK,
  heroesChosen,
  heroesOffered,
  hps,
  openingHands,
  parseScene,
  scene,
  startTable,
} from "../testing/index.ts";

const SQUAD = { mode: "squad" };
const COMMANDERS = { ...SQUAD, commanders: true };
const HEROES = ["gan_ning", "huang_gai", "zhao_yun", "guan_yu", "huang_zhong", "wei_yan"];

/** Each seat is its plain hero with these clauses, or else is written out in full. */
const written = (seats) =>
  HEROES.map((hero, seat) => (/^[a-z]/.test(seats[seat] ?? "") ? seats[seat] : hero + (seats[seat] ?? "")));
const squad = (seats, options) => scene(...written(seats), { ...SQUAD, ...options });
const turns = (game) =>
  game
    .events("turn_began")
    .map(({ seat }) => seat)
    .join("");

describe("the opening", () => {
  test("the gods and Yu Ji are left out, and so are the Lightnings", () => {
    const { config } = startTable({ ...SQUAD, packs: EVERY_PACK });
    const missing = catalog.heroes.filter(({ id }) => !config.heroes.includes(id));
    expect(missing).toEqual(catalog.heroes.filter(({ id, kingdom }) => id === "yu_ji" || kingdom === "god"));
    expect(DECK.filter(({ id }) => !config.deck.includes(id)).map(({ name }) => name)).toEqual([
      "lightning",
      "lightning",
    ]);
  });

  test("the leaders draft sixteen heroes in public: Warm one, then two at a time", () => {
    const table = startTable(SQUAD);
    expect(new Set(table.view(null).draft.map(({ hero }) => hero ?? undefined)).size).toBe(16);
    table.playUntil(({ kind }) => kind === "lineup");
    const picks = table.events(null, "drafted");
    expect(picks.map(({ seat }) => seat).join("")).toBe("4114411441144114");
    for (const leader of [1, 4]) {
      const own = picks.filter(({ seat }) => seat === leader).map(({ hero }) => hero);
      expect(heroesOffered(table.match.prompt(leader))).toEqual(own);
    }
  });

  test("both line up at once and in secret, and all six are shown together", () => {
    const table = startTable(SQUAD);
    table.playUntil(({ kind }) => kind === "lineup");
    const [cool, warm] = [1, 4].map((leader) => heroesOffered(table.match.prompt(leader)));
    for (const leader of [1, 4, 4, 1, 1]) table.act(leader, { option: "0" });
    const known = (viewer) => table.view(viewer).seats.flatMap(({ hero, picked }) => hero ?? picked ?? []);
    expect([known(1), known(0), known(3), known(null)]).toEqual([[cool[1], cool[0], cool[2]], [], [], []]);
    expect(table.view(null).waiting.seats).toEqual([4]);
    table.act(4, { option: "0" });
    expect(known(null)).toEqual([cool[1], cool[0], cool[2], warm[1], warm[0], warm[2]]);
  });

  test("leaders have one more hp, seat 4 one more card, and each side sees its own hands", () => {
    const table = startTable({ ...SQUAD, packs: ["standard"] });
    table.playUntil(heroesChosen);
    const { seats } = table.view(3);
    const extra = seats.map(({ hero, hp }) => hp - catalog.heroes.find(({ id }) => id === hero).hp);
    expect([extra, seats.map(({ role }) => role[0]).join("")]).toEqual([[0, 1, 0, 0, 1, 0], "vlvvlv"]);
    expect(seats.map(({ hand }) => hand?.length)).toEqual([undefined, undefined, undefined, 4, 5, 4]);
    table.playUntil(({ kind }) => kind === "play");
    expect(openingHands(table)).toEqual([4, 4, 4, 4, 5, 4]);
  });
});

describe("the order of turns", () => {
  test("command passes Cool, Warm, Cool, Warm; vanguards go together, and a lone candidate is not asked for", () => {
    const { A, B, C, D, E, F, game } = squad({});
    A.endsPlay();
    C.endsPlay();
    expect(E.awaits("mode").options[0].targets.from).toEqual([3, 4, 5]);
    expect(game.view().seats.map(({ marks }) => marks.acted ?? 0)).toEqual([1, 0, 1, 0, 0, 0]);
    E.chooses(E);
    E.endsPlay();
    B.endsPlay();
    E.chooses(F);
    F.endsPlay();
    D.endsPlay();
    expect([turns(game), B.asked, E.asked]).toEqual(["024153", ["mode"], ["mode", "mode"]]);
    expect(game.view().seats.filter(({ marks }) => marks.acted)).toEqual([]);
    B.chooses(C);
    expect(game.events("turn_began").at(-1)).toMatchObject({ seat: 2, round: 3 });
  });

  test("a vanguard who dies in their own turn is still followed by the other", () => {
    const { A, game } = squad({ 0: "huang_gai 1", 1: "gan_ning" });
    A.invokes("kurou");
    expect([A.alive, turns(game)]).toEqual([false, "02"]);
  });

  test("a side with nobody left to act is passed over", () => {
    const { B, D, E, F, game } = squad({ 0: ", dead", 2: ", dead" }, { turn: 1 });
    B.endsPlay();
    E.chooses(D);
    for (const actor of [D, F, E]) actor.endsPlay();
    expect(turns(game)).toBe("13541");
  });

  test("the 50th round ends in a draw, with nobody asked to open another", () => {
    const { B, E, game } = squad(
      { 3: ", dead", 5: ", dead" },
      {
        turn: 1,
        round: 50,
        before(state) {
          for (const seat of [0, 2]) state.mark(state.at(seat), "acted");
        },
      },
    );
    B.endsPlay();
    E.endsPlay();
    expect([game.result.reason, B.asked]).toEqual(["round_limit", []]);
  });

  test("ruling 2: a face-down player can be named, turns face up, and has acted", () => {
    const { B, E, game } = squad({}, { turn: 1, before: (state) => (state.at(4).faceDown = true) });
    B.endsPlay();
    E.chooses(E);
    expect([turns(game), E.faceDown, E.marks]).toEqual(["14", false, { acted: 1 }]);
  });

  test("ruling 3: an extra turn comes between two vanguards, and is not acting", () => {
    const { A, C, D, E, game } = squad({}, { before: (state) => state.extraTurns.push(state.at(3)) });
    for (const actor of [A, D, C]) actor.endsPlay();
    expect([turns(game), E.awaits("mode").options[0].targets.from]).toEqual(["032", [3, 4, 5]]);
  });

  test("ruling 6: Cool opens the game with whichever of the three its leader names", () => {
    const table = startTable({ ...SQUAD, packs: ["standard"] });
    table.playUntil(heroesChosen);
    expect([table.waiting, table.match.prompt(1).options[0].targets.from]).toEqual([[1], [0, 1, 2]]);
    table.act(1, { option: "0", targets: [2] });
    expect(table.view(null)).toMatchObject({ first: 2, turn: 2, round: 1 });
  });
});

describe("the cards", () => {
  test("a Crossbow allows four Slashes, and takes nothing from paoxiao", () => {
    const armed = ", hand slash slash slash slash slash, equipped crossbow";
    const canGoOn = (seat) => {
      const { A, B } = squad({ 0: seat });
      for (let count = 0; count < 4; count++) A.uses("slash", B);
      return A.canUse("slash", B);
    };
    expect([canGoOn(armed), canGoOn(`zhang_fei${armed}`)]).toEqual([false, true]);
  });

  test.each([
    [{}, 2],
    [{ 2: ", dead" }, 3],
    [{ 2: ", dead", 3: ", dead" }, 2],
    [{ 3: ", dead" }, 2],
  ])("with %j Windfall draws %i", (seats, count) => {
    const { A } = squad({ 0: ", hand windfall", ...seats });
    A.uses("windfall");
    expect(A.handSize).toBe(count);
  });

  test.each([
    ["barbarians", "ascending", "damaged", "34501"],
    ["arrows", "descending", "damaged", "10543"],
    ["peach_garden", "descending", "healed", "210543"],
  ])("%s goes %s from its user, in public", (card, choice, type, order) => {
    const { C, game } = squad([" 2", " 2", ` 2, hand ${card}`, " 2", " 2", " 2"], { turn: 2 });
    C.uses(card);
    C.chooses({ choice });
    expect(game.events("decided")).toEqual([{ type: "decided", seat: 2, choice }]);
    expect(
      game
        .events(type)
        .map(({ seat }) => seat)
        .join(""),
    ).toBe(order);
  });

  test("Harvest's way is chosen before its cards are turned up", () => {
    const { A, F, game } = squad({ 0: ", hand harvest" }, { deck: "peach dodge" });
    A.uses("harvest");
    expect(game.view().table).toEqual([]);
    A.chooses({ choice: "descending" });
    A.chooses("peach");
    F.chooses("dodge");
    expect(F.hand).toMatch(/^dodge/);
  });

  test("ruling 4: under a descending card, rescue still ascends", () => {
    const { A, game } = squad({ 0: ", hand arrows", 1: ", hand wine", 3: ", hand wine", 5: " 1" });
    A.uses("arrows");
    A.chooses({ choice: "descending" });
    const { session } = game;
    while (session.prompt(session.waiting[0]).kind !== "rescue") session.answer(session.waiting[0], { option: "pass" });
    expect(session.waiting).toEqual([1]);
  });

  test("ruling 4: and so does damage along the chains", () => {
    const { A, F, game } = squad({
      0: ", hand peach_garden fire_slash",
      2: ", chained",
      3: ", chained",
      5: ", chained",
    });
    A.uses("peach_garden");
    A.chooses({ choice: "descending" });
    A.uses("fire_slash", F);
    expect(game.events("damaged").map(({ seat }) => seat)).toEqual([5, 2, 3]);
  });
});

describe("deaths", () => {
  test("the killer of a vanguard draws two", () => {
    const { A, F } = squad({ 0: ", hand slash", 5: " 1" });
    A.uses("slash", F);
    expect([F.alive, A.handSize]).toEqual([false, 2]);
  });

  test("ruling 1: also of their own", () => {
    const { A, B } = squad({ 0: " 1", 1: ", hand slash" }, { turn: 1 });
    B.uses("slash", A);
    expect([A.alive, B.handSize]).toEqual([false, 2]);
  });

  test("a killer who has died meanwhile draws nothing", () => {
    const { A, C, F } = squad({ 0: " 1, chained, hand fire_slash", 2: " 1, chained", 5: ", chained" });
    A.uses("fire_slash", F);
    expect([A.alive, C.alive, A.handSize]).toEqual([false, false, 0]);
  });

  test("a side loses with its leader, and the other wins together", () => {
    const { A, D, E, game } = squad({ 0: ", hand duel", 2: ", dead", 4: " 1" });
    A.uses("duel", E);
    expect([game.result.winners, hps(D)]).toEqual([[0, 1, 2], [4]]);
  });
});

describe("commanders", () => {
  const laidOut = (seats) => {
    const { setup } = parseScene([...written(seats), SQUAD]);
    return startTable({ ...COMMANDERS, setup: { seats: setup.seats.map(({ dead: _, ...seat }) => seat) } });
  };

  test("two people hold a side each, however the options count them; other modes have none", () => {
    const people = (options) => duel.terms(duel.options.parse(options)).seats;
    expect([SQUAD, COMMANDERS, { ...COMMANDERS, seats: 2 }].map((options) => people(options).min)).toEqual([6, 2, 2]);
    expect(startTable(COMMANDERS).view(1).held).toEqual([3, 4, 5]);
    for (const options of [
      { ...SQUAD, seats: 2 },
      { mode: "team", commanders: true },
    ])
      expect(duel.options.safeParse(options).success).toBe(false);
  });

  test("ruling 5: each hero is asked apart and with its own cards, but all at once in a Nullify window", () => {
    const table = laidOut({
      0: ", hand slash windfall",
      3: ", hand dodge nullify",
      4: ", hand nullify",
      5: ", hand axe",
    });
    const use = (name, targets) => {
      const { id, cards } = table.match.prompt(0).options.find(({ use }) => use === name);
      table.act(0, { option: id, cards: cards.from, targets });
    };
    use("slash", [5]);
    expect(table.match.prompt(1)).toMatchObject({ kind: "respond", seat: 5, options: [{ id: "pass" }] });
    table.act(1, { option: "pass" });
    use("windfall");
    expect([table.waiting, table.match.prompt(1).options.map(({ seat }) => seat)]).toEqual([
      [3, 4, 5],
      [3, 4, undefined],
    ]);
  });

  test("a timeout sends a card round in ascending order", () => {
    const table = laidOut({ 0: ", hand arrows" });
    const { id, cards } = table.match.prompt(0).options.find(({ use }) => use === "arrows");
    table.act(0, { option: id, cards: cards.from });
    table.timeOut();
    expect(table.events(null, "decided")).toMatchObject([{ seat: 0, choice: "ascending" }]);
  });

  test("resigning loses the game", () => {
    const table = startTable(COMMANDERS);
    table.apply({ type: "resign", seat: 1, reason: "resigned" });
    expect(table.match.result()).toEqual({ winners: [0], reason: "resigned" });
  });

  test("so does a third timeout in a row, at whichever seats, and no bot stands in", () => {
    const table = laidOut({});
    for (let count = 0; count < 2; count++) table.timeOut();
    table.act(1, { option: "4:0", targets: [4] });
    table.act(1, { option: "pass" });
    expect([table.waiting, table.match.hasStandIn(0)]).toEqual([[1], false]);
    table.timeOut();
    expect(table.match.result()).toEqual({ winners: [1], reason: "timeout" });
  });
});

test("among six, timeouts take the first heroes and the lowest seat, and the leaders get stand-ins", () => {
  const table = startTable({ ...SQUAD, packs: ["standard"] });
  while (table.view(null).turn === null) table.timeOut();
  const { draft, seats, turn } = table.view(null);
  expect([seats[4].hero, seats[1].hero, turn]).toEqual([draft[0].hero, draft[1].hero, 0]);
  expect([0, 1, 4].map((seat) => table.match.hasStandIn(seat))).toEqual([false, true, true]);
});
