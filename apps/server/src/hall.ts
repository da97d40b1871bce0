import { type GameId, Refusal } from "@taoyuan/protocol";
import { Accounts } from "./accounts/accounts.ts";
import { Departures } from "./accounts/departures.ts";
import { accountHandlers } from "./accounts/handlers.ts";
import { SignUps } from "./accounts/sign-ups.ts";
import { logMatch, pruneActivity } from "./activity/activity.ts";
import { adminHandlers } from "./admin/handlers.ts";
import { Moderation } from "./admin/moderation.ts";
import { Chat } from "./chat/chat.ts";
import { chatHandlers } from "./chat/handlers.ts";
import { exportClasswork } from "./classes/export.ts";
import { classHandlers } from "./classes/handlers.ts";
import { markClasswork } from "./classes/marking.ts";
import { ownedHeroes } from "./collection/collection.ts";
import { collectionHandlers } from "./collection/handlers.ts";
import { unlocksOf } from "./collection/progress.ts";
import { payRewards } from "./collection/rewards.ts";
import { Friends } from "./friends/friends.ts";
import { friendHandlers } from "./friends/handlers.ts";
import { duelFeature } from "./games/duel/feature.ts";
import { loadPacks } from "./games/duel/packs.ts";
import type { Pictures } from "./games/duel/pictures.ts";
import { puzzleFeature } from "./games/duel/puzzles/feature.ts";
import { Reviews } from "./games/duel/reviews/reviews.ts";
import { minesweeperFeature } from "./games/minesweeper/feature.ts";
import { quizFeature } from "./games/quiz/feature.ts";
import { inWorker } from "./games/quiz/in-worker.ts";
import { twentyfourFeature } from "./games/twentyfour/feature.ts";
import { greetingHandlers } from "./greeting/handlers.ts";
import { Door } from "./groups/door.ts";
import { GroupStore } from "./groups/group-store.ts";
import { groupHandlers } from "./groups/handlers.ts";
import { Members } from "./groups/members.ts";
import { exportGroups } from "./groups/views.ts";
import { Alone } from "./launch/alone.ts";
import { Launcher } from "./launch/launcher.ts";
import { matchHandlers } from "./matches/handlers.ts";
import type { HostedGame } from "./matches/hosted-game.ts";
import { Matches } from "./matches/matches.ts";
import { passageFeature } from "./passages/feature.ts";
import { HOUR } from "./platform/calendar.ts";
import type { Chance } from "./platform/chance.ts";
import type { Config } from "./platform/config.ts";
import type { Gate } from "./platform/gate.ts";
import type { Handlers } from "./platform/handlers.ts";
import { createServer, listen } from "./platform/http/server.ts";
import { reachableUrl } from "./platform/network.ts";
import { openPlatform, type Platform } from "./platform/platform.ts";
import { presetHandlers, presetsOf } from "./presets/presets.ts";
import { profileHandlers } from "./profiles/handlers.ts";
import { Queue } from "./queue/queue.ts";
import { countForSeasons, finishCounts } from "./seasons/counting.ts";
import { seasonHandlers } from "./seasons/handlers.ts";
import { exportSeasons } from "./seasons/season-standings.ts";
import { Seasons } from "./seasons/seasons.ts";
import { standingsHandlers } from "./standings/handlers.ts";
import { followLeaders } from "./standings/leaders.ts";
import { rateResults, reviewProvisional } from "./standings/ratings.ts";
import { recordScores } from "./standings/scores.ts";
import { StandingsFiles } from "./standings/standings-file.ts";
import { rateTeams } from "./standings/team-ratings.ts";
import { Switches } from "./switches/switches.ts";
import { Challenges } from "./tables/challenges.ts";
import { tableHandlers } from "./tables/handlers.ts";
import { Lobby } from "./tables/lobby.ts";
import { SWEEP_EVERY_MS, sweepSeats } from "./tables/seat-keeper.ts";
import { peopleAt, termsOf } from "./tables/stored-table.ts";
import { TableGames } from "./tables/table-games.ts";
import { TableStore } from "./tables/table-store.ts";
import { Tables } from "./tables/tables.ts";
import { Director } from "./tournaments/director.ts";
import { tournamentHandlers } from "./tournaments/handlers.ts";
import { exportTournaments } from "./tournaments/records.ts";
import { TournamentStore } from "./tournaments/store.ts";
import { keepHouse } from "./upkeep/housekeeping.ts";
import { wordlistFeature } from "./wordlists/feature.ts";

/** A running hall, with the parts that commands and tests reach for. */
export interface Hall {
  port: number;
  platform: Platform;
  accounts: Accounts;
  departures: Departures;
  matches: Matches;
  store: TableStore;
  director: Director;
  findGame(id: GameId): HostedGame;
  close(): Promise<void>;
}

/** The one place where the features meet. */
async function assemble(
  platform: Platform,
  publicUrl: () => string | null,
): Promise<Omit<Hall, "port" | "close"> & { handlers: Handlers; gate: Gate; pictures: Pictures }> {
  const { db, chores, calendar, rates } = platform;

  function findGame(id: GameId): HostedGame {
    const hosted = games.find((game) => game.hosted?.game.id === id)?.hosted;
    if (!hosted) throw new Refusal("not_found", "the hall doesn't have this game");
    return hosted;
  }

  const matches = new Matches(platform, findGame);
  const { archive } = matches;
  const switches = new Switches(platform);
  const packs = await loadPacks(platform.config.PACKS);
  const unlocks = unlocksOf([...packs.rules.packs.values()].flatMap(({ heroes }) => heroes));
  const services = { platform, archive, switches };
  const [duel, twentyfour, minesweeper, quiz] = [
    duelFeature(db, packs, (userId) => ownedHeroes(db, unlocks, userId)),
    twentyfourFeature(services),
    minesweeperFeature(services),
    quizFeature(services),
  ];
  const wordlists = wordlistFeature(platform, switches, quiz.onListCorrected);
  const passages = passageFeature(platform, switches, (text) => inWorker(platform, "readPassage", text));
  const games = [duel, twentyfour, minesweeper, quiz];

  const reviews = new Reviews(platform, archive, duel.hosted);
  const accounts = await Accounts.open(platform);
  const signUps = new SignUps(rates);
  const friends = new Friends(platform);
  const launcher = new Launcher(platform, matches, switches, findGame);
  const alone = new Alone({ sql: platform.sql, launcher, matches, findGame });
  const puzzles = puzzleFeature({ platform, alone, matches }, packs.rules);
  const store = new TableStore(platform, findGame);
  const tables = new Tables({ db, sql: platform.sql, store, matches, launcher, switches, findGame });
  const tableGames = new TableGames({ db, sql: platform.sql, store, launcher, switches, findGame });
  const queue = new Queue(platform, { tables, games: tableGames, switches });
  const tournaments = new TournamentStore(platform, matches);
  const director = new Director(platform, { store: tournaments, tables: tableGames, switches, findGame });
  const challenges = new Challenges(platform, { friends, tables, store });
  const groups = new GroupStore(platform);
  const door = new Door(db, groups);
  const members = new Members(db, groups);
  const files = new StandingsFiles(platform);
  groups.onExit((groupId, gone) => store.showOut(groupId, gone));
  const chat = new Chat(platform, {
    switches,
    friends,
    async companyAt(id) {
      const table = await store.load(id);
      const gatekeeper = termsOf(table, findGame).latecomers ? null : table.hostId;
      const { matchId, removed, groupId } = table;
      return { seated: peopleAt(table), matchId, removed, groupId, gatekeeper };
    },
  });
  const unseat = (userId: string): Promise<void> => queue.leave([userId]).then(() => tables.leaveAny(userId));
  const stepOut = (userId: string): Promise<void> => queue.leave([userId]).then(() => tables.stepAway(userId));
  const refreshSeat = (userId: string): Promise<void> => store.refreshSeatOf(userId);
  const renewTerms = (userId: string): Promise<void> => store.renewTermsAtSeatOf(userId);
  const moderation = new Moderation(platform, { accounts, unseat, refreshSeat });

  // Ratings come before tables, which show them.
  for (const listener of [
    rateResults(calendar),
    rateTeams,
    payRewards,
    recordScores,
    tableGames.onResult,
    director.onResult,
    followLeaders(platform),
  ])
    matches.onResult(listener);
  for (const { onResult } of [...games, puzzles]) if (onResult) matches.onResult(onResult);
  matches.onResult((tx, { id, game, result }) =>
    logMatch(tx, "match_ended", { detail: { match: id, game, reason: result.reason } }),
  );
  matches.onResult(countForSeasons);
  matches.onResult(markClasswork);
  switches.onChange(({ service }) => matches.setPaused(service === "paused"));
  // Whoever begins a game no longer waits for another, and can't be pulled out of it.
  launcher.onLaunch(async (people, atTable) => {
    await queue.leave(people);
    await director.lapseReadiness(people);
    if (!atTable) for (const userId of people) await tableGames.withdrawConsent(userId);
  });
  const departures = new Departures(platform, async (userId) => {
    await unseat(userId);
    for (const { from } of await store.challengesTo(userId)) await challenges.endBetween(userId, from.id);
    for (const { id } of await archive.runningOf(userId)) await matches.withdraw(id, userId);
    await members.leaveAll(userId);
  });

  await switches.open();
  await tables.laySpare();
  await reviewProvisional(platform.sql, calendar);
  chores.every(SWEEP_EVERY_MS, "sweep the tables", () => sweepSeats(platform, store).then(() => tables.laySpare()));
  chores.every(HOUR, "sweep the accounts", () => departures.sweep());
  chores.every(HOUR, "sweep the groups", () => groups.sweep());
  chores.every(HOUR, "count the seasons", () => finishCounts(platform));
  void chores.run("count the seasons", () => finishCounts(platform));
  chores.every(HOUR, "review the standings", () => reviewProvisional(platform.sql, calendar));
  chores.every(HOUR, "prune the activity log", () => pruneActivity(db, platform.trustedTime.now()));

  void chores.run("resume reviews", () => reviews.resume());

  keepHouse(platform);

  const handlers: Handlers = {
    ...greetingHandlers(platform, { accounts, switches, archive, store, publicUrl }),
    ...accountHandlers(platform, { accounts, signUps, departures, switches, stepOut, renewTerms, door }),
    ...profileHandlers(
      platform,
      archive,
      unlocks,
      Object.assign(
        {
          reviews: (userId: string) => reviews.export(userId),
          presets: (userId: string) => presetsOf(db, userId),
          groups: (userId: string) => exportGroups(db, userId),
          classwork: (userId: string) => exportClasswork(db, userId),
          seasons: (userId: string) => exportSeasons(db, userId),
          tournaments: (userId: string) => exportTournaments(db, userId),
        },
        ...[...games, puzzles, wordlists, passages].map(({ exporters }) => exporters),
      ),
    ),
    ...chatHandlers(platform, chat, archive),
    ...friendHandlers(platform, { friends, challenges, refreshSeat }),
    ...tableHandlers(platform, { tables, store, games: tableGames, lobby: new Lobby(platform, store), alone, chat }),
    ...groupHandlers(platform, { store: groups, door, members, switches }),
    ...classHandlers(platform, { accounts, signUps, groups, switches, alone, ...quiz.homework }),
    ...seasonHandlers(platform, { seasons: new Seasons(platform, groups), files, switches }),
    ...presetHandlers(platform, findGame),
    ...queue.handlers,
    ...tournamentHandlers(platform, { store: tournaments, director, switches, findGame }),
    ...matchHandlers(matches, rates),
    ...standingsHandlers(
      platform,
      friends,
      files,
      (mode) => tables.termsOf({ game: "duel", options: { mode } }).ladder,
    ),
    ...collectionHandlers(db, unlocks),
    ...adminHandlers(platform, { moderation, switches, chat, store }),
    ...duel.handlers,
    "GET /matches/:id/review": ({ params, caller }) => reviews.ask(params.id, caller.id),
    ...puzzles.handlers,
    ...twentyfour.handlers,
    ...minesweeper.handlers,
    ...quiz.handlers,
    ...wordlists.handlers,
    ...passages.handlers,
  };
  const gate: Gate = {
    authenticate: (token) => accounts.authenticate(token),
    admitsVisitors: () => switches.admitsVisitors,
  };
  return {
    platform,
    accounts,
    departures,
    matches,
    store,
    director,
    findGame,
    handlers,
    gate,
    pictures: duel.pictures,
  };
}

export async function openHall(config: Config, chance?: Chance): Promise<Hall> {
  const platform = await openPlatform(config, "serve", chance);
  const closers = [() => platform.close()];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse())
      await closer().catch((err) => platform.log.error({ err }, "closing failed"));
  }

  try {
    let port = config.PORT;
    const { handlers, gate, pictures, ...parts } = await assemble(
      platform,
      () => config.PUBLIC_URL ?? reachableUrl(config.HOST, port),
    );
    const app = await createServer(platform, handlers, gate);
    pictures.serve(app);
    await parts.matches.open();
    // Matches are handed over first, so that the last commits are acknowledged before the sockets close.
    closers.push(
      () => app.close(),
      () => parts.matches.close(),
    );
    void platform.chores.run("sweep the accounts", () => parts.departures.sweep());
    port = await listen(app, config.HOST, config.PORT);
    if (config.METRICS_PORT) {
      const { serveMetrics } = await import("./upkeep/metrics.ts");
      closers.push(await serveMetrics(platform, parts.matches, config.METRICS_PORT));
    }
    return { ...parts, port, close };
  } catch (error) {
    await close();
    throw error;
  }
}
