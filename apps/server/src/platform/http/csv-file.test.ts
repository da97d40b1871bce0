import { expect, test } from "vitest";
import { CsvFile } from "./csv-file.ts";

test.each(["007", "1E5", "3-4", "3月4日", "MAR1", "50%", "true", "１２"])("the name %s stays text", (name) => {
  expect(new CsvFile("x", [[name, 7]]).text).toBe(`\ufeff"${name}\t",7\r\n`);
});

test("other names are left as they are, and a formula is disarmed", () => {
  expect(new CsvFile("x", [["player1", "May", "张三", "=1+1"]]).text).toBe(`\ufeff"player1","May","张三","'=1+1"\r\n`);
});

test("a file's name can't leave its header or its folder", () => {
  const { headers } = new CsvFile('../桃"\r\nx: y', []);
  expect(headers["content-disposition"]).toBe("attachment; filename*=UTF-8''%E6%A1%83%20x%20%20y.csv");
});
