import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { useHall } from "../../testing/hall.ts";
import { until } from "../../testing/person.ts";
import { BEAT_MS } from "./heartbeat.ts";
import { EVERYONE } from "./hub.ts";

const hall = useHall();

async function open(options) {
  const socket = new WebSocket(`${hall.url.replace("http", "ws")}/api/v1/ws`, options);
  const peer = { socket, pings: 0 };
  socket.on("ping", () => peer.pings++);
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  return peer;
}

test("a dead connection is pinged and then dropped, while a quiet one and a busy one stay", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true, shouldClearNativeTimers: true });
  onTestFinished(() => vi.useRealTimers());
  await hall.restart(); // so that its chores keep the test's time
  const [dead, quiet, busy] = [await open({ autoPong: false }), await open(), await open({ autoPong: false })];

  let seconds = 0;
  for (; dead.socket.readyState === WebSocket.OPEN && seconds < 60; seconds++) {
    await vi.advanceTimersByTimeAsync(BEAT_MS);
    busy.socket.send('{"id":1,"type":"ping"}');
    await once(busy.socket, "message");
  }
  expect(seconds).toBeGreaterThan(20);
  expect(seconds).toBeLessThan(40);
  await until(() => hall.inside.platform.hub.followersHere(EVERYONE) === 2);
  expect([dead, quiet, busy].map(({ pings }) => pings)).toEqual([1, 1, 0]);
  expect([quiet, busy].map(({ socket }) => socket.readyState)).toEqual([WebSocket.OPEN, WebSocket.OPEN]);
});
