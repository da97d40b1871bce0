import { expect, test } from "vitest";
import { useHall } from "../../testing/hall.ts";

const hall = useHall({ PUBLIC_URL: "https://hall.example.org/" });

async function outcome(path, init) {
  const response = await fetch(hall.url + path, init);
  return [response.status, (await response.json()).error?.code];
}

const post = (body, type = "application/json") => ({ method: "POST", headers: { "content-type": type }, body });

test.each([
  ["broken JSON", "/api/v1/auth/login", post("{"), 400, "invalid_request"],
  ["a missing field", "/api/v1/auth/login", post("{}"), 400, "invalid_request"],
  [
    "another content type",
    "/api/v1/auth/login",
    post("a=1", "application/x-www-form-urlencoded"),
    400,
    "invalid_request",
  ],
  ["a body over 64 KiB", "/api/v1/auth/login", post(`"${"x".repeat(70_000)}"`), 413, "too_large"],
  ["a bad query", "/api/v1/leaderboards/duel?page=0", {}, 400, "invalid_request"],
  ["a bad escape in the path", "/api/v1/users/%E0%A4%A", {}, 400, "invalid_request"],
  ["U+0000 in the path", "/api/v1/users/%00", {}, 400, "invalid_request"],
  ["an unknown route", "/api/v1/nothing", {}, 404, "not_found"],
  ["an unknown match", "/api/v1/matches/nothing", {}, 404, "not_found"],
  ["a missing asset", "/assets/gone.js", {}, 404, "not_found"],
])("%s gets an error with a code", async (_, path, init, status, code) => {
  expect(await outcome(path, init)).toEqual([status, code]);
});

test("pages may load nothing from elsewhere and run nothing inline", async () => {
  const policy = (await fetch(`${hall.url}/healthz`)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|\*|https?:|upgrade-insecure/);
});

test("invitations carry PUBLIC_URL", async () => {
  expect((await (await hall.visitor()).call("GET /hall")).publicUrl).toBe("https://hall.example.org");
});
