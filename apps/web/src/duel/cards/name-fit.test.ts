import { expect, test } from "vitest";
import { fitName } from "./name-fit.ts";

test("a name with room grows with its card", () => {
  expect(fitName("过河拆桥", true, 90, 126)).toEqual({ size: 20, tight: false, text: "过河拆桥" });
});

test.each([
  ["过河拆桥", "过河拆桥"],
  ["雌雄双股剑", "雌雄\n双股剑"],
  ["Nullify", "Nullify"],
  ["Dismantle", "Dis-\nmantle"],
  ["Indulgence", "Indul-\ngence"],
  ["Lightning", "Light-\nning"],
  ["Iron Chain", "Iron Chain"],
])("on a small card, %s stays at 11 px", (name, text) => {
  expect(fitName(name, !/^\w/.test(name), 44, 60)).toEqual({ size: 11, tight: true, text });
});
