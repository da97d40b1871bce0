import { die, loseHp } from "@taoyuan/duel/pack";
import { describe, expect, test } from "vitest";
import {
  catalog,
  DECK,
  duel,
  EVERY_PACK,
  heroesChosen,
  hps,
  openingHands,
  scene,
  startTable,
} from "../testing/index.ts";

const HULAO = { mode: "hulao" };
const [FIRST, SECOND] = ["hulao_lu_bu_1", "hulao_lu_bu_2"];
const HEROES = ["gan_ning", "huang_gai", "zhao_yun", FIRST];

/** Each seat is its plain hero with these clauses, or else is written out in full. */
function hulao(seats, options) {
  const written = HEROES.map((hero, seat) =>
    /^[a-z]/.test(seats[seat] ?? "") ? seats[seat] : hero + (seats[seat] ?? ""),
  );
  return scene(...written, { ...HULAO, ...options });
}

const turns = (game) =>
  game
    .events("turn_began")
    .map(({ seat, round }) => `${round}:${seat}`)
    .join(" ");

/** So many turns end with nothing played. */
function idle(game, count) {
  const { session } = game;
  for (let ended = 0; ; ) {
    game.settled();
    const [seat] = session.waiting;
    const { kind, options } = session.prompt(seat);
    if (kind === "play" && ended++ === count) return;
    const { id, cards } = options.at(-1);
    session.answer(seat, { option: id, cards: cards?.from.slice(0, cards.min) });
  }
}

/** For `before`: the ally died earlier, and has this count left. */
const regrouping = (seat, count, more) => (state) => {
  expect(die(state, state.at(seat))[Symbol.iterator]().next().value.about.ask).toBe("rally");
  state.mark(state.at(seat), "regrouping", count - 6);
  more?.(state.at(seat), state);
};

describe("the opening", () => {
  test("the modes are listed in their order, and the boss is in no list of heroes or packs", () => {
    expect(catalog.modes.map(({ id }) => id).join()).toBe("single,kof,team,identity,landlord,squad,hulao");
    expect(catalog.bosses).toMatchObject([FIRST, SECOND].map((id) => ({ id, kingdom: "qun", gender: "male" })));
    expect([...catalog.heroes, ...catalog.packs].filter(({ id }) => id.startsWith("hulao"))).toEqual([]);
    expect(startTable({ mode: "team", packs: EVERY_PACK }).config.heroes).toEqual(catalog.heroes.map(({ id }) => id));
  });

  test("five kinds of hero and the Lightnings are left out, and a match pins the pack of the boss's skills", () => {
    const { config } = startTable({ ...HULAO, packs: EVERY_PACK });
    const named = ["lu_bu", "cai_wenji", "zuo_ci", "yu_ji"];
    expect(catalog.heroes.filter(({ id }) => !config.heroes.includes(id))).toEqual(
      catalog.heroes.filter(({ id, kingdom }) => named.includes(id) || kingdom === "god"),
    );
    expect(DECK.filter(({ id }) => !config.deck.includes(id)).map(({ name }) => name)).toEqual([
      "lightning",
      "lightning",
    ]);
    expect(startTable({ ...HULAO, packs: ["wind", "fire"] }).config.pins.packs).toMatchObject({
      hulao: 1,
      standard: 1,
    });
  });

  test("allies see each other's offers and hands, and the seats draw 3, 4, 5 and 8", () => {
    const table = startTable({ ...HULAO, packs: ["standard"] });
    const offers = (viewer) => table.view(viewer).seats.flatMap(({ offer = [] }) => offer);
    expect([new Set(offers(2)).size, offers(3), table.waiting]).toEqual([9, [], [0, 1, 2]]);
    table.playUntil(heroesChosen);
    expect(openingHands(table)).toEqual([3, 4, 5, 8]);
    expect(table.view(0).seats.map(({ hand }) => hand !== undefined)).toEqual([true, true, true, false]);
    expect(table.state.at(3)).toMatchObject({ hero: FIRST, role: "boss", hp: 8, skills: ["mashu", "wushuang"] });
  });

  test.each([
    [{ seats: 1 }, 4, [0]],
    [{ seats: 3 }, 4, [0]],
    [{ seats: 1, commanders: true }, 2, [0, 1, 2]],
    [{ seats: 2, commanders: true }, 3, [0, 2]],
  ])("with %j the hall fills the match to %i players, and the first holds %j", (more, filledTo, held) => {
    const options = { ...HULAO, ...more };
    const terms = { seats: { min: 1, max: more.seats }, filledTo, drawable: false, absenceForfeits: false };
    expect(duel.terms(duel.options.parse(options))).toMatchObject(terms);
    expect(startTable(options).view(0).held).toEqual(held);
  });

  test("one person alone against the boss gets a stand-in, and by resigning leaves no winner", () => {
    const table = startTable({ ...HULAO, seats: 1, commanders: true }, { bots: [null, "normal"] });
    for (let count = 0; count < 4; count++) table.timeOut();
    expect([table.match.result(), table.match.hasStandIn(0)]).toEqual([null, true]);
    table.apply({ type: "resign", seat: 0, reason: "resigned" });
    expect(table.match.result()).toEqual({ winners: [], reason: "abandoned" });
  });
});

describe("the order of turns", () => {
  test.each([
    [FIRST, "2:0 2:3 2:1 2:3 2:2 2:3 3:0"],
    [SECOND, "2:0 2:1 2:2 3:3 3:0 3:1 3:2"],
  ])("under %s is %s", (boss, order) => {
    const { game } = hulao({ 3: boss });
    idle(game, 6);
    expect(turns(game)).toBe(order);
  });

  test.each([
    [FIRST, 2],
    [SECOND, 1],
  ])("under %s, the 50th round ends in a draw", (boss, left) => {
    const { C, D, game } = hulao({ 3: boss }, { turn: 2, round: 50 });
    for (const actor of [C, D].slice(0, left)) actor.endsPlay();
    expect(game.result).toMatchObject({ winners: [], reason: "round_limit" });
  });

  test("the first form doesn't follow an extra turn", () => {
    const { game } = hulao({}, { before: (state) => state.extraTurns.push(state.at(2)) });
    idle(game, 3);
    expect(turns(game)).toBe("2:0 2:2 2:3 2:1");
  });

  test("ruling 3: the first form follows an ally who is face down, or dies in their turn", () => {
    const { A, game } = hulao(
      { 0: "huang_gai 1", 1: "gan_ning" },
      { before: (state) => (state.at(1).faceDown = true) },
    );
    A.invokes("kurou");
    idle(game, 2);
    expect(turns(game)).toBe("2:0 2:3 2:1 2:3 2:2");
  });

  test.each([2, 1])("ruling 3: but not one who regroups or returns, from a count of %i", (count) => {
    const { B, game } = hulao({}, { before: regrouping(1, count) });
    idle(game, 2);
    expect([turns(game), B.alive]).toEqual(["2:0 2:3 2:2", count === 1]);
  });
});

describe("the change of form", () => {
  test("comes at 4 hp: he stands up with his hand and equipment, loses his tricks, and opens a round", () => {
    const { A, D, game } = hulao(
      { 0: ", hand duel", 3: " 5, chained, hand peach, equipped axe, judgement indulgence" },
      { before: (state) => (state.at(3).faceDown = true) },
    );
    A.uses("duel", D);
    expect(D.player).toMatchObject({ hero: SECOND, hp: 4, maxHp: 4, faceDown: false, chained: false, judgement: [] });
    expect([D.skills, D.equipped, D.handSize]).toEqual([
      ["mashu", "wushuang", "xiuluo", "shenwei", "shenji"],
      "axe♦5",
      5,
    ]);
    expect([turns(game), game.view().table]).toEqual(["2:0 3:3", []]);
    expect(game.discard).toMatch(/^duel\S+ indulgence\S+$/);
    expect(game.view().seats[3]).toMatchObject({ hero: SECOND, hp: 4, maxHp: 4, fallen: [] });
  });

  test("not at 5", () => {
    const { A, D, game } = hulao({ 0: ", hand slash", 3: " 6" });
    A.uses("slash", D);
    expect([D.player.hero, game.turn]).toEqual([FIRST, 0]);
  });

  test("ends the turn with no further step, with its effects, and drops extra turns", () => {
    const { A, D, game } = hulao(
      { 0: "diao_chan 1, hand slash dodge dodge", 3: " 5" },
      { before: (state) => state.extraTurns.push(state.at(2)) },
    );
    A.uses("slash", D);
    expect([A.handSize, A.marks, A.asked]).toEqual([2, {}, []]);
    idle(game, 1);
    expect(turns(game)).toBe("2:0 3:3 3:0");
  });

  test("in an extra turn, the new round still goes from him to the first ally", () => {
    const { A, C, D, game } = hulao(
      { 2: ", hand slash", 3: " 5" },
      { before: (state) => state.extraTurns.push(state.at(2)) },
    );
    A.endsPlay();
    C.uses("slash", D);
    idle(game, 2);
    expect(turns(game)).toBe("2:0 2:2 3:3 3:0 3:1");
  });

  test("what the turn had counted is forgotten", () => {
    const { A, B, D, game } = hulao({ 0: "liu_bei, hand dodge dodge wine duel", 3: " 5" });
    A.invokes("rende", "dodge dodge", B);
    A.uses("wine");
    expect(A.marks).toEqual({ rende: 2, wine: 1, drunk: 1 });
    A.uses("duel", D);
    expect([game.turn, A.marks]).toEqual([3, {}]);
  });

  test("ruling 1: the blow has no kuanggu and no spread, however far he fell", () => {
    const { A, B, D, game } = hulao({ 0: "wei_yan 2, hand wine fire_slash", 1: ", chained", 3: " 1, chained" });
    A.uses("wine");
    A.uses("fire_slash", D);
    expect([hps(A, B, D), B.chained, game.events("dying")]).toEqual([[2, 4, 4], true, []]);
  });

  test("ruling 1: later targets of the card are spared", () => {
    const { A, B, C, D } = hulao({ 2: ", hand arrows", 3: " 5" }, { turn: 2 });
    C.uses("arrows");
    expect(hps(A, B, D)).toEqual([4, 4, 4]);
  });

  test("ruling 2: in his own turn, he starts a fresh one", () => {
    const { A, D, game } = hulao({ 0: "xiahou_dun", 3: " 5, hand slash" }, { turn: 3, deck: "slash♣2 slash" });
    D.uses("slash", A);
    A.invokes("ganglie");
    expect([turns(game), D.player.hero, D.canUse("slash", A)]).toEqual(["2:3 3:3", SECOND, true]);
  });

  test.each([
    ["rescue", "peach", true],
    ["death", "", false],
  ])("by a loss of hp while an ally is dying, waits for the %s alone", (_, hand, alive) => {
    const { A, B, C, D, game } = hulao({ 0: `, hand arrows ${hand}`, 1: " 1", 2: ", hand wine", 3: " 5" });
    A.uses("arrows");
    C.awaits("nullify");
    (alive ? A : C).awaits("rescue");
    const { duel: state } = game.session;
    expect([[...loseHp(state, state.at(3), 5)], state.at(3).hero, state.at(3).plight]).toEqual([[], FIRST, null]);
    if (alive) A.uses("peach");
    expect([B.alive, C.hp, D.player.hero, game.turn]).toEqual([alive, 4, SECOND, 3]);
    expect(C.asked.includes("mode")).toBe(!alive);
  });
});

describe("the second form's skills", () => {
  const FROM_START = { turn: 3, from: "start" };

  test("xiuluo removes a trick of the discarded card's suit, again and again", () => {
    const { D, game } = hulao(
      { 3: `${SECOND}, hand slash♠7 slash♣2 dodge, judgement indulgence♠6 supply_shortage♣4` },
      FROM_START,
    );
    expect(D.awaits("xiuluo").options[0].cards.from).toHaveLength(2);
    D.invokes("xiuluo", "slash♣2");
    D.invokes("xiuluo", "slash♠7");
    expect([game.discard, game.events("judging")]).toEqual(["slash♣2 supply_shortage♣4 slash♠7 indulgence♠6", []]);
  });

  test("ruling 5: it reads the printed suit, and he is asked even with no match", () => {
    const { game } = hulao({ 3: `${SECOND}, hand slash♠7, judgement indulgence♥6` }, FROM_START);
    expect(game.session.prompt(3)).toMatchObject({ about: { skill: "xiuluo" }, options: [{ id: "pass" }] });

    const converted = hulao({ 2: "da_qiao, hand dodge♦2", 3: `${SECOND}, hand slash♦6` }, { turn: 2 });
    converted.C.invokes("guose", "dodge♦2", converted.D);
    converted.C.endsPlay();
    converted.D.invokes("xiuluo", "slash♦6");
    expect(converted.game.discard).toBe("slash♦6 dodge♦2");
  });

  test("shenwei draws four, and keeps two more", () => {
    const { D } = hulao({ 3: `${SECOND} 2, hand dodge` }, FROM_START);
    expect(D.handSize).toBe(5);
    D.endsPlay();
    expect(D.awaits("discard").about.count).toBe(1);
  });

  test.each([
    ["", true],
    [", equipped axe", false],
  ])("shenji gives a Slash three targets only with no weapon: %j", (gear, allowed) => {
    const { A, B, C, D } = hulao({ 3: `${SECOND}, hand slash dodge${gear}` }, { turn: 3 });
    expect(D.canUse("slash", A, B, C)).toBe(allowed);
  });
});

describe("regrouping", () => {
  test("each living ally may draw one, the killer gets nothing, and the dead one's count is 6", () => {
    const { A, B, C, D, game } = hulao({ 0: " 1, hand axe", 3: ", hand slash" }, { turn: 3 });
    D.uses("slash", A);
    B.chooses();
    C.declines("mode");
    expect([A, B, C, D].map(({ handSize }) => handSize)).toEqual([0, 1, 0, 0]);
    expect(game.view().seats[0]).toMatchObject({ alive: false, marks: { regrouping: 6 } });
  });

  test("the count falls in place of each turn, and at 0 they return without taking it", () => {
    const { B, game } = hulao({ 3: SECOND }, { before: regrouping(1, 6) });
    idle(game, 15);
    expect([B.alive, B.marks]).toEqual([false, { regrouping: 1 }]);
    idle(game, 1);
    expect([B.alive, B.marks, B.hp, B.handSize, game.turn]).toEqual([true, {}, 4, 2, 2]);
  });

  test.each([
    [0, 1, 5],
    [7, 7, 0],
  ])("with a max hp of %i they return face up and unchained at %i hp, and draw %i", (maxHp, hp, cards) => {
    const before = regrouping(1, 1, (ally) =>
      Object.assign(ally, { maxHp, faceDown: true, chained: true, skills: ["paoxiao"] }),
    );
    const { B, game } = hulao({ 3: SECOND }, { before });
    idle(game, 1);
    expect([B.hp, B.maxHp, B.handSize, B.skills]).toEqual([hp, hp, cards, ["paoxiao"]]);
    expect([B.faceDown, B.chained]).toEqual([false, false]);
  });

  test("ruling 4: they are dead for distance, targets and what they see, until they return", () => {
    const { A, B, C, game } = hulao({ 0: ", hand slash", 2: ", hand dodge", 3: SECOND }, { before: regrouping(1, 1) });
    expect([A.canUse("slash", B), A.canUse("slash", C)]).toEqual([false, true]);
    expect(game.view(B).seats.map(({ hand }) => hand)).toEqual([undefined, [], undefined, undefined]);
    idle(game, 1);
    expect(game.view(B).seats.map(({ hand }) => hand)).toEqual([
      A.player.hand,
      B.player.hand,
      C.player.hand,
      undefined,
    ]);
    expect(game.view(A).seats[1].hand).toHaveLength(2);
  });

  test("ruling 4: a spent Limited skill stays spent", () => {
    const before = regrouping(1, 1, (ally, state) => state.mark(ally, "niepan"));
    const { B, C, game } = hulao({ 1: "pang_tong", 2: ", hand slash", 3: SECOND }, { before });
    idle(game, 1);
    B.player.hp = 1;
    C.uses("slash", B);
    expect([B.alive, B.offered.includes("niepan")]).toEqual([false, false]);
  });

  test("ruling 4: one who has awakened keeps what it gave and took, and doesn't awaken again", () => {
    const { A, B, C, game } = hulao({ 0: "sun_ce 1", 1: ", hand slash", 3: SECOND }, { from: "start" });
    A.endsPlay();
    const { skills, maxHp } = A;
    expect([skills.includes("yinghun"), maxHp]).toEqual([true, 3]);
    idle(game, 0);
    B.uses("slash", A);
    C.declines("mode");
    game.session.duel.mark(A.player, "regrouping", -5);
    idle(game, 3);
    A.player.hp = 1;
    idle(game, 3);
    expect([game.turn, A.alive, A.skills, A.maxHp]).toEqual([0, true, skills, maxHp]);
  });

  test("the boss wins the moment all three are down, whatever their counts", () => {
    const { A, D, game } = hulao({ 0: " 1", 2: ", dead", 3: ", hand slash" }, { turn: 3, before: regrouping(1, 1) });
    D.uses("slash", A);
    expect(game.result.winners).toEqual([3]);
  });

  test("the allies win together when he dies", () => {
    const { A, D, game } = hulao({ 0: ", hand slash", 3: `${SECOND} 1` }, { before: regrouping(1, 3) });
    A.uses("slash", D);
    expect(game.result.winners).toEqual([0, 1, 2]);
  });
});

describe("weapons and gifts", () => {
  test("anyone may recast weapons from the hand, any number of times", () => {
    const { D } = hulao({ 3: ", hand axe halberd" }, { turn: 3, deck: "peach♥3 dodge♦2" });
    for (const weapon of ["axe", "halberd"]) D.chooses(weapon, { choice: "recast" });
    expect(D.hand).toBe("peach♥3 dodge♦2");
  });

  test("ruling 6: not an equipped one, nor armour; and it is neither used nor shed", () => {
    const { A, game } = hulao({ 0: ", hand axe vine_armor, equipped halberd" });
    const recasts = A.awaits("play").options.filter(({ choice }) => choice === "recast");
    expect(recasts.flatMap(({ cards }) => cards.from.map((card) => DECK[card].name))).toEqual(["axe"]);
    A.chooses("axe", { choice: "recast" });
    expect([game.events("used"), game.events("moved").at(-2).reason]).toEqual([[], "recast"]);
  });

  test("rende gives at most two cards in a play phase, and still heals", () => {
    const { A, B } = hulao({ 0: "liu_bei 2, hand dodge dodge dodge" });
    expect(A.canInvoke("rende", "dodge dodge dodge", B)).toBe(false);
    A.invokes("rende", "dodge", B);
    expect(A.canInvoke("rende", "dodge dodge", B)).toBe(false);
    A.invokes("rende", "dodge", B);
    expect([A.canInvoke("rende", "dodge", B), A.hp]).toEqual([false, 3]);
  });
});
