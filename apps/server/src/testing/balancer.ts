import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A load balancer on loopback with no sticky sessions: each connection goes to the next port that `ports()` gives. */
export async function startBalancer(ports) {
  const links = new Set();
  let turn = 0;
  const server = createServer((client) => {
    const choices = ports();
    if (!choices.length) return client.destroy();
    const node = connect(choices[turn++ % choices.length], "127.0.0.1");
    links.add(client);
    for (const [from, to] of [
      [client, node],
      [node, client],
    ]) {
      from.setNoDelay().pipe(to);
      from.on("error", () => {}).on("close", () => to.destroy());
    }
    client.on("close", () => links.delete(client));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = (which = () => true) => {
    for (const link of [...links].filter(which)) link.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, cut };
}
