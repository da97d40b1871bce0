import { Room, Server } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Client } from "colyseus.js";
import { deal, playCard } from "./toy-game.mjs";

const Seat = schema({ handCount: "number", hand: { array: "number", view: true } });
const State = schema({ turn: "number", deck: "number", played: "number", seats: [Seat] });

/** State goes out by Colyseus's own patches, at its default rate. A message acknowledges the move at once. */
class CardRoom extends Room {
  maxClients = 2;

  onCreate() {
    const table = deal();
    this.state = Object.assign(new State(), { turn: 0, deck: table.deck.length });
    for (const hand of table.hands) {
      const seat = Object.assign(new Seat(), { handCount: hand.length });
      seat.hand.push(...hand);
      this.state.seats.push(seat);
    }
    this.onMessage("play", (client, id) => {
      const seat = this.clients.indexOf(client);
      if (this.state.turn !== seat) return;
      const { played, drawn } = playCard(table, seat);
      const { hand } = this.state.seats[seat];
      hand.shift();
      hand.push(drawn);
      Object.assign(this.state, { turn: 1 - seat, deck: table.deck.length, played });
      client.send("played", id);
    });
  }

  onJoin(client) {
    client.view = new StateView();
    client.view.add(this.state.seats[this.clients.indexOf(client)]);
  }
}

export async function serve(port) {
  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("cards", CardRoom);
  await server.listen(port, "127.0.0.1");
}

export async function openTable(port) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const first = await client.create("cards");
  const seats = [first, await client.joinById(first.roomId)];
  let moves = 0;
  let acknowledge;
  for (const room of seats) room.onMessage("played", () => acknowledge());
  return {
    move: () =>
      new Promise((resolve) => {
        acknowledge = resolve;
        seats[moves % 2].send("play", ++moves);
      }),
    close() {
      for (const room of seats) room.connection.close();
    },
  };
}
