import type { Connection } from "../../packages/client/src/index.ts";
import type { Refusal } from "../../packages/protocol/src/index.ts";
import type { View } from "../../packages/protocol/src/quiz/index.ts";
import { gather } from "./drive.ts";
import { connectPlayer } from "./hall.ts";

type Question = { id: number; options: { id: string }[] };

/** The round may have moved on by itself. */
function unlessStale(refusal: Refusal): void {
  if (refusal.code !== "stale_prompt") throw refusal;
}

/** A live round of a hundred questions, with a teacher who doesn't play. */
export class Classroom {
  readonly #teacher: Connection;
  readonly #pupils: Connection[];
  readonly #match: string;
  /** The last update that each has had. */
  readonly #seen = new Map<Connection, { seq: number; prompt: unknown }>();

  private constructor(teacher: Connection, pupils: Connection[], match: string) {
    this.#teacher = teacher;
    this.#pupils = pupils;
    this.#match = match;
    for (const person of [teacher, ...pupils]) person.on("match.update", (update) => this.#seen.set(person, update));
  }

  static async open(url: string, size: number): Promise<Classroom> {
    const teacher = await connectPlayer(url);
    const options = { challenge: "live", bank: "tang", form: "verse", questions: 100, seconds: 120, hostPlays: false };
    const { table } = await teacher.request("table.create", { game: "quiz", options });
    const pupils = await gather(size, () => connectPlayer(url));
    for (const pupil of pupils) await pupil.request("table.sit", { table: table.id });
    return new Classroom(teacher, pupils, (await teacher.request("table.start", { table: table.id })).match);
  }

  /** Everyone answers each question before this one. */
  async playTo(question: number): Promise<void> {
    const match = this.#match;
    for (;;) {
      const { view } = await this.#teacher.request("match.sync", { match, since: this.#seen.get(this.#teacher)?.seq });
      const { phase, step, question: asked } = view as unknown as View;
      if (phase !== "question") {
        await this.#teacher.request("match.act", { match, action: { command: "next", step } }).catch(unlessStale);
      } else if (asked?.id === question) return;
      else await Promise.all(this.#pupils.map((pupil, place) => this.#answer(pupil, place)));
    }
  }

  /** All at once, as when a school's network comes back. After a `reload` they know nothing of the round. */
  async reconnect(reload: boolean): Promise<void> {
    await Promise.all(
      this.#pupils.map((pupil) => {
        pupil.connect();
        return pupil.request("match.sync", {
          match: this.#match,
          since: reload ? undefined : this.#seen.get(pupil)?.seq,
        });
      }),
    );
  }

  async #answer(pupil: Connection, place: number): Promise<void> {
    await pupil.request("ping", {}); // its reply comes behind the question
    const prompt = this.#seen.get(pupil)?.prompt as Question | null;
    if (!prompt) return;
    const action = { prompt: prompt.id, option: prompt.options[place % prompt.options.length]?.id };
    await pupil.request("match.act", { match: this.#match, action }).catch(unlessStale);
  }
}
