import { once } from "node:events";
import { createRequire } from "node:module";
import { deal, playCard } from "./toy-game.mjs";

const require = createRequire(import.meta.url); // its entry points are CommonJS folders

const game = {
  name: "cards",
  setup: deal,
  disableUndo: true,
  turn: { maxMoves: 1 },
  moves: { play: { client: false, move: ({ G, playerID }) => void playCard(G, Number(playerID)) } },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID], deck: G.deck.length, played: G.discard.at(-1) }),
};

export async function serve(port) {
  const server = require("boardgame.io/server").Server({ games: [game], origins: [false] });
  await server.db.connect();
  await once(server.app.listen(port, "127.0.0.1"), "listening"); // its own `run` would listen on every address
}

export async function openTable(port, number) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const reach = (client, state) =>
    new Promise((resolve) => {
      const stop = client.subscribe((now) => now?._stateID >= state && setImmediate(() => resolve(stop())));
    });
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const multiplayer = SocketIO({
      server: `127.0.0.1:${port}`,
      socketOpts: { transports: ["websocket"], forceNew: true },
    });
    const client = Client({ game, multiplayer, matchID: String(number), playerID, debug: false });
    client.start();
    await reach(client, 0);
    seats.push(client);
  }
  let moves = 0;
  return {
    ready: () => reach(seats[moves % 2], moves),
    move() {
      const client = seats[moves % 2];
      client.moves.play();
      return reach(client, ++moves);
    },
    close() {
      for (const client of seats) client.stop();
    },
  };
}
