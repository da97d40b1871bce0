import { type GameId, Refusal } from "@taoyuan/protocol";
import { Accounts } from "./accounts/accounts.ts";
import { accountHandlers } from "./accounts/handlers.ts";
import { logMatch, pruneActivity } from "./activity/activity.ts";
import { adminHandlers } from "./admin/handlers.ts";
import { Moderation } from "./admin/moderation.ts";
import { Chat } from "./chat/chat.ts";
import { chatHandlers } from "./chat/handlers.ts";
import { collectionHandlers } from "./collection/handlers.ts";
import { payRewards } from "./collection/rewards.ts";
import { Challenges } from "./friends/challenges.ts";
import { Friends } from "./friends/friends.ts";
import { friendHandlers } from "./friends/handlers.ts";
import { duelFeature } from "./games/duel/feature.ts";
import { minesweeperFeature } from "./games/minesweeper/feature.ts";
import { quizFeature } from "./games/quiz/feature.ts";
import { twentyfourFeature } from "./games/twentyfour/feature.ts";
import { greetingHandlers } from "./greeting/handlers.ts";
import { Launcher } from "./launch/launcher.ts";
import { matchHandlers } from "./matches/handlers.ts";
import type { HostedGame } from "./matches/hosted-game.ts";
import { Matches } from "./matches/matches.ts";
import { HOUR } from "./platform/calendar.ts";
import type { Config } from "./platform/config.ts";
import type { Handlers } from "./platform/handlers.ts";
import { createServer, listen } from "./platform/http/server.ts";
import { reachableUrl } from "./platform/network.ts";
import { openPlatform, type Platform } from "./platform/platform.ts";
import { profileHandlers } from "./profiles/handlers.ts";
import { openQueue } from "./queue/queue.ts";
import { standingsHandlers } from "./standings/handlers.ts";
import { rateResults } from "./standings/ratings.ts";
import { recordScores } from "./standings/scores.ts";
import { Switches } from "./switches/switches.ts";
import { tableHandlers } from "./tables/handlers.ts";
import { Lobby } from "./tables/lobby.ts";
import { SWEEP_EVERY_MS, sweepSeats } from "./tables/seat-keeper.ts";
import { peopleAt } from "./tables/stored-table.ts";
import { TableGames } from "./tables/table-games.ts";
import { TableStore } from "./tables/table-store.ts";
import { Tables } from "./tables/tables.ts";
import { keepHouse } from "./upkeep/housekeeping.ts";
import { wordlistFeature } from "./wordlists/feature.ts";

/** A running hall, with the parts that commands and tests reach for. */
export interface Hall {
  port: number;
  platform: Platform;
  accounts: Accounts;
  matches: Matches;
  store: TableStore;
  findGame(id: GameId): HostedGame;
  close(): Promise<void>;
}

/** The one place where the features meet. */
async function assemble(
  platform: Platform,
  publicUrl: () => string | null,
): Promise<Omit<Hall, "port" | "close"> & { handlers: Handlers }> {
  const { db, chores, calendar, rates } = platform;

  function findGame(id: GameId): HostedGame {
    const hosted = games.find((game) => game.hosted?.game.id === id)?.hosted;
    if (!hosted) throw new Refusal("not_found", "the hall doesn't have this game");
    return hosted;
  }

  const matches = new Matches(platform, findGame);
  const { archive } = matches;
  const switches = new Switches(platform);
  const services = { platform, archive, switches };
  const [duel, twentyfour, minesweeper, quiz, wordlists] = [
    duelFeature(services),
    twentyfourFeature(services),
    minesweeperFeature(services),
    quizFeature(services),
    wordlistFeature(services),
  ];
  const games = [duel, twentyfour, minesweeper, quiz, wordlists];

  const accounts = await Accounts.open(platform);
  const friends = new Friends(platform);
  const launcher = new Launcher(platform, matches, switches, findGame);
  const store = new TableStore(platform, findGame);
  const tables = new Tables({ db, store, matches, launcher, switches, findGame });
  const tableGames = new TableGames(store, launcher);
  const chat = new Chat(platform, {
    switches,
    friends,
    companyAt: (id) => store.load(id).then((table) => ({ seated: peopleAt(table), matchId: table.matchId })),
  });
  const moderation = new Moderation(platform, {
    accounts,
    unseat: (userId) => tables.leaveAny(userId),
    refreshSeat: (userId) => store.refreshSeatOf(userId),
  });

  // Ratings come before tables, which show them.
  for (const listener of [rateResults(calendar), payRewards, recordScores, tableGames.onResult])
    matches.onResult(listener);
  for (const { onResult } of games) if (onResult) matches.onResult(onResult);
  matches.onResult((tx, { id, game, result }) =>
    logMatch(tx, "match_ended", { detail: { match: id, game, reason: result.reason } }),
  );
  switches.onChange(({ service }) => matches.setPaused(service === "paused"));
  accounts.beforeRemoval(async (userId) => {
    await tables.leaveAny(userId);
    for (const { id } of await archive.runningOf(userId)) await matches.withdraw(id, userId);
  });

  await switches.open();
  await tables.laySpare();
  chores.every(SWEEP_EVERY_MS, "sweep the tables", () => sweepSeats(platform, store).then(() => tables.laySpare()));
  chores.every(HOUR, "expire guests", () => accounts.expireGuests());
  chores.every(HOUR, "prune the activity log", () => pruneActivity(db));

  keepHouse(platform);

  const handlers: Handlers = {
    ...greetingHandlers(platform, { accounts, switches, archive, store, publicUrl }),
    ...accountHandlers(platform, accounts, switches),
    ...profileHandlers(platform, archive, Object.assign({}, ...games.map(({ exporters }) => exporters))),
    ...chatHandlers(platform, chat),
    ...friendHandlers(platform, { friends, challenges: new Challenges(platform, store), accounts, tables }),
    ...tableHandlers(platform, { tables, store, games: tableGames, lobby: new Lobby(platform, store), launcher, chat }),
    ...openQueue(platform, { tables, games: tableGames, switches }),
    ...matchHandlers(matches, rates),
    ...standingsHandlers(platform, friends),
    ...collectionHandlers(db),
    ...adminHandlers(platform, { moderation, switches, chat, store }),
    ...duel.handlers,
    ...twentyfour.handlers,
    ...minesweeper.handlers,
    ...quiz.handlers,
    ...wordlists.handlers,
  };
  return { platform, accounts, matches, store, findGame, handlers };
}

export async function openHall(config: Config): Promise<Hall> {
  const platform = await openPlatform(config, "serve");
  const closers = [() => platform.close()];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse())
      await closer().catch((err) => platform.log.error({ err }, "closing failed"));
  }

  try {
    let port = config.PORT;
    const { handlers, ...parts } = await assemble(platform, () => config.PUBLIC_URL ?? reachableUrl(config.HOST, port));
    const app = await createServer(platform, handlers, (token) => parts.accounts.authenticate(token));
    await parts.matches.open();
    // Matches are handed over first, so that the last commits are acknowledged before the sockets close.
    closers.push(
      () => app.close(),
      () => parts.matches.close(),
    );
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
