import { randomBytes, randomInt } from "node:crypto";

// No letters that are easily mistaken when a link is typed from another screen.
const ALPHABET = "23456789abcdefghijkmnpqrstuvwxyz";

/** 70 random bits, so that an id can serve as the secret in a private link. */
export function newId(): string {
  return Array.from({ length: 14 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}
