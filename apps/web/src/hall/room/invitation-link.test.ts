import { expect, test } from "vitest";
import { invitationLink } from "./invitation-link.ts";

test("an invitation uses the hall's public address, whatever the page's own", () => {
  expect(invitationLink("t1", "https://hall.example/", "http://192.168.1.5:3000")).toBe(
    "https://hall.example/table/t1",
  );
});

test("without a public address, it uses the one that the page came from", () => {
  expect(invitationLink("t1", null, "http://192.168.1.5:3000")).toBe("http://192.168.1.5:3000/table/t1");
  expect(invitationLink("t1", null, "http://localhost.example")).toBe("http://localhost.example/table/t1");
});

test.each(["localhost", "hall.localhost", "127.0.0.1", "127.1.2.3", "0.0.0.0", "[::1]", "[::]"])(
  "%s is never in an invitation",
  (host) => {
    expect(invitationLink("t1", null, `http://${host}:3000`)).toBeNull();
    expect(invitationLink("t1", `http://${host}:3000`, "http://localhost:3000")).toBeNull();
  },
);
