import { readRoster } from "@taoyuan/wordlists/roster";
import { answerOnce } from "../platform/answer-once.ts";

answerOnce(({ file }: { file: Uint8Array }) => readRoster(file));
