import { Refusal } from "@taoyuan/protocol";
import { readRoster } from "@taoyuan/wordlists/roster";
import { answerOnce } from "../platform/answer-once.ts";

answerOnce(({ file }: { file: Uint8Array }) =>
  readRoster(file).catch((error) => (error instanceof Refusal ? { refusal: error.toJSON() } : Promise.reject(error))),
);
