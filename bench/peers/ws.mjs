import { once } from "node:events";
import { WebSocket, WebSocketServer } from "ws";
import { deal, playCard } from "./toy-game.mjs";

export async function serve(port) {
  const tables = new Map();
  const server = new WebSocketServer({ host: "127.0.0.1", port });
  server.on("connection", (socket, { url }) => {
    const table = tables.get(url) ?? { ...deal(), turn: 0, sockets: [] };
    tables.set(url, table);
    const seat = table.sockets.push(socket) - 1;
    socket.on("message", (frame) => {
      const { id } = JSON.parse(frame);
      if (table.turn !== seat) return;
      table.turn = 1 - seat;
      const { played, drawn } = playCard(table, seat);
      socket.send(JSON.stringify({ re: id, played, drawn, turn: table.turn }));
      table.sockets[table.turn].send(JSON.stringify({ played, turn: table.turn }));
    });
  });
  await once(server, "listening");
}

export async function openTable(port, number) {
  const seats = [];
  for (const seat of [0, 1]) {
    seats[seat] = new WebSocket(`ws://127.0.0.1:${port}/${number}`);
    await once(seats[seat], "open");
  }
  let moves = 0;
  return {
    async move() {
      const socket = seats[moves % 2];
      socket.send(JSON.stringify({ id: ++moves }));
      while (JSON.parse((await once(socket, "message"))[0]).re !== moves);
    },
    close() {
      for (const socket of seats) socket.terminate();
    },
  };
}
