// Positions with a plainly right answer, for all that the seat knows. The answers are model-labelled.
//
// The bot is seat 0, or `as`, and `normal` plays the others to the end of the turn. `lead` plays up to the moment. What
// was done must match `does` and not `never`, or else the bot `wins`.
import { botTable } from "./bot-table.ts";

const uses =
  (card, ...targets) =>
  (table) =>
    table.uses(card, ...targets);
const firstTurn = (table) => table.playTurn();
const DULL = "dodge dodge dodge dodge";

const single = [
  [
    "no Wine after the turn's only Slash",
    ["xu_chu, hand slash wine", "zhang_liao"],
    { lead: uses("slash", 1), never: /wine/ },
  ],
  [
    "Windfall and Indulgence are not left in hand",
    ["xu_chu, hand windfall indulgence", "zhang_liao 3, hand slash slash dodge dodge peach"],
    { deck: DULL, does: /windfall.*indulgence 1|indulgence 1.*windfall/ },
  ],
  ["Wine makes the Slash a killing one", ["xu_chu, hand slash wine", "zhang_liao 2"], { wins: true }],
  [
    "a Thunder Strike that can kill is called down",
    ["xu_chu 2, hand slash", "zhang_jiao, hand dodge"],
    { as: 1, lead: uses("slash", 1), does: /1 dodge, 1 leiji 0/ },
  ],
  [
    "the last hand card goes before the Slash",
    ["xu_chu, hand slash dismantle", "zhang_liao 1, hand dodge"],
    { wins: true },
  ],
  [
    "a killing Slash is dodged",
    ["xu_chu, hand slash", "zhang_liao 1, hand dodge"],
    { as: 1, lead: uses("slash", 1), does: /1 dodge/ },
  ],
  [
    "Zhuge Liang's last card is left with him",
    ["wei_yan 1, hand dismantle slash, equipped axe chitu dilu", "zhuge_liang 1, hand dodge"],
    { wins: true },
  ],
  [
    "the Crossbow goes on before the Slashes",
    ["xu_chu, hand slash slash slash crossbow", "zhang_liao 3"],
    { wins: true },
  ],
  [
    "Vine Armour is burnt, not stripped",
    ["xu_chu, hand fire_slash dismantle", "zhang_liao 2, equipped vine_armor"],
    { wins: true },
  ],
  [
    "no Duel at 1 hp with no Slash against a full hand",
    ["xu_chu 1, hand duel", "guan_yu, hand slash slash dodge peach wine"],
    { never: /duel/ },
  ],
  [
    "a red Slash passes the Renwang Shield",
    ["xu_chu, hand slash♠7 slash♥10", "zhang_liao 1, equipped renwang_shield"],
    { wins: true },
  ],
  [
    "a killing Duel is nullified",
    ["xu_chu, hand duel", "zhang_liao 1, hand nullify"],
    { as: 1, lead: uses("duel", 1), does: /1 nullify/ },
  ],
  ["Huang Gai doesn't spend his last hp", ["huang_gai 1", "zhang_liao, hand dodge dodge"], { never: /kurou/ }],
  [
    "the Axe forces a killing blow through",
    ["xu_chu, hand slash peach peach, equipped axe", "zhang_liao 1, hand dodge"],
    { wins: true },
  ],
  [
    "the horse is taken to get in reach",
    ["xu_chu, hand slash dismantle", "zhang_liao 1, equipped dilu axe"],
    { wins: true },
  ],
  [
    "a Peach is kept in a discard",
    ["xu_chu 3", "zhang_liao 1, hand peach lightning borrowed_sword"],
    { as: 1, lead: (table) => table.skipTo(1, "discard"), deck: "harvest iron_chain", never: /discards.*peach/ },
  ],
  ["Guan Yu spends his Peach as the killing Slash", ["guan_yu 3, hand peach♥3", "zhang_liao 1"], { wins: true }],
  [
    "no Peach Garden for a foe who is alone in being hurt",
    ["xu_chu, hand peach_garden", "zhang_liao 1, hand dodge"],
    { never: /peach_garden/ },
  ],
  ["Dian Wei pays an hp for the kill", ["dian_wei 2", "zhang_liao 1, hand dodge"], { wins: true }],
  [
    "the Guding Blade goes on against an empty hand",
    ["xu_chu, hand slash guding_blade, equipped axe", "zhang_liao 2"],
    { wins: true },
  ],
  [
    "Arrows finish a foe who is out of reach",
    ["xu_chu, hand arrows slash", "zhang_liao 1, equipped dilu"],
    { wins: true },
  ],
  [
    "no Vine Armour against the Fan",
    ["xu_chu, hand vine_armor", "zhang_fei 3, hand slash slash dodge, equipped fan"],
    { never: /0 vine_armor/ },
  ],
  [
    "the Ice Sword doesn't spare a dying foe",
    ["xu_chu, hand slash, equipped ice_sword", "zhang_liao 1, equipped axe chitu"],
    { wins: true },
  ],
  [
    "the Qinggang Sword goes on against armour",
    ["xu_chu, hand slash qinggang_sword", "zhang_liao 1, equipped vine_armor"],
    { wins: true },
  ],
];

const kof = [
  ["the last hero is finished", ["xu_chu, hand slash wine, then guan_yu", "zhang_liao 2"], { wins: true }],
  [
    "a hero with reserves still dodges death",
    ["xu_chu, hand slash, then wei_yan", "zhang_liao 1, hand dodge, then guan_yu"],
    { as: 1, lead: uses("slash", 1), does: /1 dodge/ },
  ],
  [
    "the last hero drinks to live",
    ["xu_chu, hand slash, then guan_yu", "zhang_liao 1, hand wine"],
    { as: 1, lead: uses("slash", 1), does: /1 wine/ },
  ],
  [
    "a foe's Crossbow is taken",
    ["xu_chu, hand snatch, then guan_yu", "zhang_liao, hand slash slash dodge, equipped crossbow, then zhao_yun"],
    { does: /0 snatch 1/ },
  ],
  [
    "armour is put on",
    ["xu_chu 2, hand eight_trigrams, then guan_yu", "zhang_liao, hand slash slash, then zhao_yun"],
    { does: /0 eight_trigrams/ },
  ],
  [
    "a spare Peach is eaten rather than discarded",
    ["xu_chu 1, hand peach dodge, then guan_yu", "zhang_liao, hand slash, then zhao_yun"],
    { does: /0 peach/ },
  ],
];

// Seats 0 and 3 are partners.
const team = [
  [
    "the foe who can be killed is the target",
    ["xu_chu, hand slash, equipped axe", "zhang_liao, hand dodge", "lu_meng 1", "cao_ren"],
    { does: /0 slash 2/ },
  ],
  [
    "a partner is rescued",
    ["xu_chu, hand slash", "zhang_liao 1", "lu_meng, hand peach", "cao_ren"],
    { as: 2, lead: uses("slash", 1), does: /2 peach 1/ },
  ],
  [
    "a foe is not rescued",
    ["xu_chu, hand slash peach", "zhang_liao 1", "lu_meng", "cao_ren"],
    { does: /0 slash 1/, never: /0 peach/ },
  ],
  [
    "no Barbarians that only kill the partner",
    ["xu_chu, hand barbarians", "meng_huo, hand dodge", "lu_meng, equipped vine_armor", "cao_ren 1"],
    { never: /barbarians/ },
  ],
  [
    "a partner is freed from Indulgence",
    [
      "xu_chu, hand dismantle",
      "zhang_liao",
      "lu_meng",
      "cao_ren 3, hand slash slash duel windfall snatch, judgement indulgence",
    ],
    { does: /0 dismantle 3/ },
  ],
  [
    "Arrows that kill both foes are worth a partner's hp",
    ["xu_chu, hand arrows", "zhang_liao 1", "lu_meng 1", "cao_ren"],
    { wins: true },
  ],
  [
    "fire runs along the chain to both foes",
    ["xu_chu, hand iron_chain fire_slash", "zhang_liao 1", "lu_meng 1", "cao_ren"],
    { wins: true },
  ],
  [
    "a partner's Windfall is not nullified",
    ["xu_chu, hand windfall", "zhang_liao", "lu_meng", "cao_ren, hand nullify"],
    { as: 3, lead: uses("windfall"), deck: DULL, never: /nullify/ },
  ],
  [
    "a killing Duel on the partner is nullified",
    ["xu_chu, hand duel", "zhang_liao 1", "lu_meng, hand nullify", "cao_ren"],
    { as: 2, lead: uses("duel", 1), does: /2 nullify/ },
  ],
  [
    "Hua Tuo heals his partner",
    ["hua_tuo, hand lightning", "zhang_liao, hand slash", "lu_meng, hand slash", "cao_ren 1"],
    { does: /0 qingnang 3/ },
  ],
  [
    "no fire that would spread to a dying partner",
    ["xu_chu, hand fire_slash", "zhang_liao, chained", "lu_meng", "cao_ren 1, chained"],
    { never: /fire_slash/ },
  ],
  [
    "Peach Garden when only one's own side is hurt",
    ["xu_chu 2, hand peach_garden", "zhang_liao, hand slash", "lu_meng", "cao_ren 1"],
    { does: /peach_garden/ },
  ],
];

const identity = [
  [
    "a lord at 1 hp doesn't strike Xiahou Dun",
    [
      "rebel xiahou_dun, hand slash",
      "lord zhang_jiao 1, hand dodge",
      "loyalist lu_meng",
      "rebel cao_ren",
      "renegade xu_chu",
    ],
    { as: 1, lead: uses("slash", 1), does: /1 dodge/, never: /leiji 0/ },
  ],
  [
    "a loyalist's Barbarians doesn't kill the other",
    [
      "rebel xu_chu, hand dismantle",
      "loyalist lu_meng, hand barbarians",
      "rebel cao_ren, hand slash slash dodge",
      "loyalist xiahou_yuan 1, hand nullify",
      "rebel guan_yu, hand slash dodge dodge",
      "renegade zhao_yun, hand dodge dodge",
      "lord zhang_liao 3, equipped dilu",
    ],
    { as: 1, deck: DULL, lead: (table) => table.uses("dismantle", 6).playTurn(), never: /barbarians/ },
  ],
  [
    "a rebel kills the lord",
    ["rebel xu_chu, hand slash", "lord zhang_liao 1", "loyalist lu_meng", "rebel cao_ren", "renegade xiahou_yuan 1"],
    { wins: true },
  ],
  [
    "the rebel is stripped, not the renegade",
    [
      "rebel xu_chu, hand slash, equipped eight_trigrams",
      "loyalist lu_meng, hand dismantle",
      "renegade cao_ren, equipped eight_trigrams",
      "lord zhang_liao",
    ],
    { as: 1, deck: DULL, lead: (table) => table.uses("slash", 3).playTurn(), never: /1 dismantle [23]/ },
  ],
  [
    "a loyalist rescues the lord",
    [
      "rebel xu_chu, hand slash",
      "lord zhang_liao 1",
      "loyalist lu_meng 1, hand peach",
      "rebel cao_ren",
      "renegade xiahou_yuan",
    ],
    { as: 2, lead: uses("slash", 1), does: /2 peach 1/ },
  ],
  [
    "the renegade rescues the lord while rebels live",
    [
      "rebel xu_chu, hand slash",
      "lord zhang_liao 1",
      "loyalist lu_meng",
      "rebel cao_ren",
      "renegade xiahou_yuan 2, hand peach",
    ],
    { as: 4, lead: uses("slash", 1), does: /4 peach 1/ },
  ],
  [
    "the renegade doesn't kill the lord too soon",
    ["renegade xu_chu, hand slash duel", "lord zhang_liao 1", "loyalist lu_meng", "rebel cao_ren", "rebel xiahou_yuan"],
    { never: /0 (slash|duel) 1/ },
  ],
  [
    "a rebel doesn't rescue the lord",
    [
      "rebel xu_chu, hand slash",
      "lord zhang_liao 1",
      "loyalist lu_meng",
      "rebel cao_ren, hand peach",
      "renegade xiahou_yuan",
    ],
    { as: 3, lead: uses("slash", 1), wins: true },
  ],
  [
    "a loyalist's Arrows don't kill the lord",
    ["loyalist xu_chu, hand arrows", "lord zhang_liao 1", "rebel lu_meng", "rebel cao_ren", "renegade xiahou_yuan"],
    { never: /arrows/ },
  ],
  [
    "the lord kills the rebel who struck him",
    [
      "rebel xu_chu 1, hand slash",
      "lord lu_meng, hand slash",
      "loyalist cao_ren 1",
      "rebel xiahou_yuan",
      "renegade zhang_liao",
    ],
    { as: 1, deck: DULL, lead: firstTurn, does: /1 slash 0/ },
  ],
  [
    "the renegade's Barbarians don't hand the rebels the game",
    [
      "renegade xu_chu, hand barbarians",
      "lord zhang_liao 1",
      "loyalist lu_meng 2",
      "rebel cao_ren",
      "rebel xiahou_yuan",
    ],
    { never: /barbarians/ },
  ],
  [
    "a rebel's Indulgence goes on the lord",
    [
      "rebel xu_chu, hand indulgence",
      "lord zhang_liao 2, hand slash slash dodge duel peach windfall",
      "loyalist lu_meng",
      "rebel cao_ren",
      "renegade xiahou_yuan",
    ],
    { does: /0 indulgence 1/ },
  ],
];

const landlord = [
  [
    "a peasant kills the landlord",
    ["peasant xu_chu, hand slash", "peasant zhang_liao 1", "landlord lu_meng 1"],
    { wins: true },
  ],
  [
    "a peasant rescues the other",
    ["landlord xu_chu, hand slash", "peasant zhang_liao 1, equipped axe chitu", "peasant lu_meng, hand peach"],
    { as: 2, lead: uses("slash", 1), does: /2 peach 1/ },
  ],
  [
    "the landlord kills the peasant that he can",
    ["landlord xu_chu, hand slash slash", "peasant zhang_liao 1", "peasant lu_meng 1, equipped vine_armor"],
    { does: /0 slash 1/ },
  ],
  [
    "no Arrows that kill the other peasant",
    ["peasant xu_chu, hand arrows", "peasant zhang_liao 1, equipped axe", "landlord lu_meng, equipped vine_armor"],
    { never: /arrows/ },
  ],
  [
    "the landlord's Barbarians finish both",
    ["landlord xu_chu, hand barbarians", "peasant zhang_liao 1", "peasant lu_meng 1"],
    { does: /0 barbarians/ },
  ],
  [
    "a peasant robs the landlord, not the other",
    [
      "peasant xu_chu, hand snatch",
      "peasant zhang_liao, equipped eight_trigrams",
      "landlord lu_meng, equipped eight_trigrams",
    ],
    { does: /0 snatch 2/ },
  ],
];

// Seats 0 to 2 are one side, and 1 and 4 are the leaders.
const SIX = ["xu_chu", "lu_meng", "cao_ren", "xiahou_yuan", "zhang_liao", "sun_jian"];
const six = (seats) => SIX.map((hero, seat) => hero + (seats[seat] ?? ""));
const squad = [
  [
    "the leader is killed before a vanguard",
    six({ 0: ", hand slash, equipped kylin_bow", 4: " 1", 5: " 1" }),
    { wins: true },
  ],
  ["no Barbarians that kill one's own leader", six({ 0: ", hand barbarians", 1: " 1" }), { never: /barbarians/ }],
  [
    "one's leader is rescued",
    six({ 0: ", hand duel", 4: " 1", 5: " 1, hand peach" }),
    { as: 5, lead: uses("duel", 4), does: /5 peach 4/ },
  ],
  ["Arrows are sent to reach their leader first", six({ 0: ", hand arrows", 1: " 1", 4: " 1" }), { wins: true }],
  ["a vanguard in reach is killed", six({ 0: ", hand slash", 5: " 1" }), { does: /0 slash 5/ }],
  ["a weapon is put on to reach the leader", six({ 0: ", hand slash axe", 4: " 1" }), { wins: true }],
];

const allies = (seats) =>
  ["xu_chu", "lu_meng", "cao_ren", "hulao_lu_bu_2"].map((hero, seat) => hero + (seats[seat] ?? ""));
const hulao = [
  ["an ally finishes the boss", allies({ 0: ", hand slash wine", 3: " 2" }), { wins: true }],
  [
    "no Barbarians that only fell the allies",
    allies({ 0: ", hand barbarians", 1: " 1", 2: " 1", 3: ", equipped vine_armor" }),
    { never: /barbarians/ },
  ],
  [
    "Indulgence goes on the boss",
    allies({ 0: ", hand indulgence", 3: ", hand slash slash duel" }),
    { does: /0 indulgence 3/ },
  ],
  ["the boss is not rescued", allies({ 0: ", hand slash peach", 3: " 1" }), { wins: true }],
  [
    "the boss fells all three",
    allies({ 0: " 1", 1: " 1", 2: " 1", 3: ", hand slash" }),
    { as: 3, deck: DULL, lead: (table) => table.skipTo(3, "play"), does: /3 \w*slash 0 1 2/ },
  ],
  ["a winning Arrows is worth the allies' hp", allies({ 0: ", hand arrows", 3: " 1" }), { wins: true }],
];

/** Every third position of a mode is `heldOut`: nothing in the bot is ever changed on account of one. */
export const POSITIONS = Object.entries({ single, kof, team, identity, landlord, squad, hulao }).flatMap(
  ([mode, positions]) =>
    positions.map(([name, seats, terms], at) => ({ mode, name, seats, heldOut: at % 3 === 2, ...terms })),
);

export function attempt({ mode, seats, deck, lead, as = 0, does = /^/, never, wins }, level, budget, seed = 1) {
  const table = botTable(...seats, { mode, deck });
  lead?.(table);
  const deeds = table.playTurn({ as, level, seed, budget });
  const hasWon = table.match.result()?.winners.includes(as) ?? false;
  return { deeds, isRight: does.test(deeds) && !never?.test(deeds) && (!wins || hasWon) };
}
