import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { play, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal } from "../testing/person.ts";

const hall = useHall({ RATE_LIMIT: "on", TRUST_PROXY: "on" });

/** As if through a proxy, from `address`. */
async function post(address, path, body) {
  const headers = { "content-type": "application/json", "x-forwarded-for": address };
  return (await fetch(`${hall.url}/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) })).status;
}

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const tally = (outcomes) =>
  Object.fromEntries([...new Set(outcomes)].map((one) => [one, outcomes.filter((each) => each === one).length]));

test("a class of 60 behind one address signs up and logs in at once", async () => {
  for (const path of ["/auth/register", "/auth/login"]) {
    expect(tally(await times(60, (n) => post("203.0.113.1", path, { name: `pupil${n}`, password: PASSWORD })))).toEqual(
      { 200: 60 },
    );
  }
});

test("a flood of sign-ups is refused, whatever address the client puts before the proxy's", async () => {
  const signUp = (address) => post(address, "/auth/register", { name: "pupil0", password: PASSWORD });
  await signUp("203.0.113.9");
  expect(tally(await times(320, (n) => signUp(`198.51.100.${n % 256}, 203.0.113.2`)))).toEqual({ 409: 300, 429: 20 });
  expect(await signUp("203.0.113.3")).toBe(409);
});

test("guessing a password is stopped, without locking its owner out", async () => {
  const { name } = await hall.person();
  const guesses = await times(15, (n) =>
    post("203.0.113.4", "/auth/login", { name: n % 2 ? name : name.toUpperCase(), password: `guess ${n}` }),
  );
  expect(tally(guesses)).toEqual({ 401: 10, 429: 5 });
  expect(await post("203.0.113.5", "/auth/login", { name, password: PASSWORD })).toBe(200);
});

test("messages are limited for each account", async () => {
  const [chatterbox, neighbour] = await hall.people(2);
  const say = (person) => refusal(person.request("chat.send", { channel: "lobby", text: "hi" }));
  expect(tally(await times(15, () => say(chatterbox)))).toEqual({ accepted: 10, rate_limited: 5 });
  expect(await say(neighbour)).toBe("accepted");
});

test("a socket that floods is closed, and a duel goes on beside it", async () => {
  const pair = await hall.people(2);
  const { match } = await startDuel(pair);
  const socket = new WebSocket(`${hall.url.replace("http", "ws")}/api/v1/ws`);
  await once(socket, "open");
  for (let id = 0; id < 3000; id++) socket.send(JSON.stringify({ id, type: "lobby.join" }));
  let acknowledged = 0;
  const [[code]] = await Promise.all([
    once(socket, "close"),
    play(pair, match, { moves: 5, onAck: () => acknowledged++ }),
  ]);
  expect([code, acknowledged]).toEqual([1008, 5]);
});
