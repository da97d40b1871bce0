import type { WebSocket } from "ws";

export const BEAT_MS = 1000;
/** A little longer than the SDK waits between its own pings, so that it is seldom asked. */
const BEATS_TO_PING = 20;
const BEATS_TO_DROP = BEATS_TO_PING + 15;

/**
 * Finds dead connections. Only the silent are pinged, each in its own time: to ping thousands at once would hold up
 * every move. Silence is counted in beats, so that a node that was frozen blames nobody for it.
 */
export class Heartbeat {
  readonly #silences = new Map<WebSocket, { beats: number }>();

  watch(socket: WebSocket): void {
    const silence = { beats: 0 };
    const hear = (): void => {
      silence.beats = 0;
    };
    this.#silences.set(socket, silence);
    socket.on("message", hear).on("pong", hear);
    socket.on("close", () => this.#silences.delete(socket));
  }

  beat(): void {
    for (const [socket, silence] of this.#silences) {
      silence.beats += 1;
      if (silence.beats === BEATS_TO_PING) socket.ping();
      else if (silence.beats >= BEATS_TO_DROP) socket.terminate();
    }
  }
}
