import { expect, test } from "vitest";
import { Calendar } from "./calendar.ts";
import { readConfig } from "./config.ts";
import { lanAddresses, reachableUrl } from "./network.ts";

test("with no settings, the hall serves only its own machine and limits rates", () => {
  expect(readConfig({ PORT: " ", DATABASE_URL: "" })).toMatchObject({
    PORT: 3000,
    HOST: "127.0.0.1",
    TRUST_PROXY: false,
    RATE_LIMIT: "on",
    BCRYPT_COST: 12,
  });
});

test.each([
  [{ PORT: "80a" }, "PORT must be a whole number from 0 to 65535."],
  [{ BCRYPT_COST: "3" }, "BCRYPT_COST must be a whole number from 4 to 15."],
  [{ RATE_LIMIT: "no" }, "RATE_LIMIT must be on or off."],
  [{ JWT_SECRET: "hunter2" }, "JWT_SECRET must have 16 characters or more."],
  [{ PUBLIC_URL: "hall.example.org" }, "PUBLIC_URL must be an address like https://hall.example.org."],
  [{ PUBLIC_URL: "https://example.org/hall" }, "PUBLIC_URL must have no path"],
  [{ DATABASE_URL: "mysql://root:hunter2@db" }, "DATABASE_URL must be an address like postgresql://"],
  [{ DATABASE_URL: "postgresql://u:hunter2@db/hall?schema=club" }, "DATABASE_URL has schema, which is Prisma's"],
  [{ DATABASE_URL: "postgresql://u:hunter2@db/hall?connection_limit=5" }, "DATABASE_URL has connection_limit, which"],
  [
    { DATABASE_URL: "postgresql://u:hunter2@db/hall?sslmode=no-verify" },
    "DATABASE_URL takes for sslmode only disable,",
  ],
  [{ DATABASE_URL: "postgresql://u:hunter2@db/hall?sslmode" }, "DATABASE_URL has a parameter with no value"],
  [{ DATABASE_URL: "postgresql://db/hall?channel_binding=require" }, "takes for channel_binding only disable, prefer."],
  [{ DATABASE_URL: "postgresql://u:hunter2@one:5432,two:5432/hall" }, "DATABASE_URL must name one host"],
  [{ DATABASE_URL: "postgresql://u:hunter2%@db/hall" }, "DATABASE_URL has a % that begins no escape"],
  [{ DATABASE_URL: "postgresql://u:hunter2/x@db/hall" }, "DATABASE_URL must have a port from 1 to 65535"],
  [{ REDIS_URL: "redis://cache" }, "REDIS_URL needs DATABASE_URL too"],
  [{ TRUST_PROXY: "nginx" }, "TRUST_PROXY must be on, off"],
  [{ TIME_ZONE: "Beijing" }, "TIME_ZONE must be a time zone like Asia/Shanghai."],
])("%j is refused by name, without its value", (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
  expect(() => readConfig(env)).not.toThrow("hunter2");
});

test.each([
  ["postgres://", {}],
  ["postgresql://hall@db:6543/club", { user: "hall", host: "db", port: "6543", dbname: "club" }],
  ["postgresql://u:a+b#c?d%2F@[::1]/%E6%A1%83%23", { user: "u", password: "a+b#c?d/", host: "::1", dbname: "桃#" }],
  ["postgresql://%2Frun%2Fpostgresql/hall", { host: "/run/postgresql", dbname: "hall" }],
  ["postgresql://db/one?dbname=two&host=/tmp&password=a+b&", { host: "/tmp", dbname: "two", password: "a+b" }],
  [
    "postgresql://db?options=-c%20work_mem%3D8MB&ssl=true",
    { host: "db", options: "-c work_mem=8MB", sslmode: "require" },
  ],
])("%s is read as libpq reads it", (DATABASE_URL, address) => {
  expect(readConfig({ DATABASE_URL }).DATABASE_URL).toEqual(address);
});

test("TRUST_PROXY counts proxies or names them", () => {
  const read = (TRUST_PROXY) => readConfig({ TRUST_PROXY }).TRUST_PROXY;
  expect(["on", "2", "10.0.0.0/8, ::1", "off"].map(read)).toEqual([1, 2, ["10.0.0.0/8", "::1"], false]);
});

test("the local network's address is not that of a virtual adapter", () => {
  const at = (address, more) => [{ address, family: "IPv4", internal: false, mac: "a4:83:e7:00:00:01", ...more }];
  const adapters = {
    lo: at("127.0.0.1", { internal: true }),
    docker0: at("172.17.0.1"),
    "vEthernet (WSL)": at("192.168.80.1"),
    "VMware Network Adapter VMnet8": at("192.168.110.1"),
    "以太网 2": at("192.168.56.1", { mac: "0a:00:27:00:00:0b" }),
    utun3: at("10.8.0.2"),
    Meta: at("198.18.0.1"),
    en5: at("169.254.3.4"),
    eth0: at("10.1.2.3"),
    WLAN: [...at("fe80::1", { family: "IPv6" }), ...at("192.168.1.23")],
  };
  expect(lanAddresses(adapters)).toEqual(["192.168.1.23", "10.1.2.3"]);
});

test("an invitation never carries a loopback address", () => {
  const hosts = ["127.0.0.1", "localhost", "::1", "192.168.1.23"];
  expect(hosts.map((host) => reachableUrl(host, 3000))).toEqual([null, null, null, "http://192.168.1.23:3000"]);
});

test("days and weeks turn at the hall's own midnight", () => {
  const shanghai = new Calendar("Asia/Shanghai");
  const sundayNight = Date.parse("2026-03-08T15:59:59Z");
  expect([shanghai.day(sundayNight), shanghai.week(sundayNight)]).toEqual(["2026-03-08", "2026-03-02"]);
  expect([shanghai.day(sundayNight + 1000), shanghai.week(sundayNight + 1000)]).toEqual(["2026-03-09", "2026-03-09"]);
  expect(shanghai.endOfDay(sundayNight)).toEqual(new Date("2026-03-08T16:00:00Z"));
  // That day has only 23 hours in New York.
  expect(new Calendar("America/New_York").endOfDay(Date.parse("2026-03-08T05:00:00Z"))).toEqual(
    new Date("2026-03-09T04:00:00Z"),
  );
});
