import { Refusal } from "@taoyuan/protocol";
import { z } from "zod";

const DATE = /^(\d{4})\s*[-/.年 ]\s*(\d{1,2})\s*[-/.月 ]\s*(\d{1,2})\s*[日号]?$|^(\d{4})(\d\d)(\d\d)$/;

/** Chinese keyboards type full-width digits and a full stop of their own; pasted text brings dashes and hidden marks. */
function plain(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replaceAll("。", ".")
    .replace(/\p{Dash}/gu, "-")
    .trim();
}

/** Only with the year first: 01/02/1990 is a different day in different countries. */
export function readBirthday(typed: string, today: string): string {
  const [year, month, day] = (DATE.exec(plain(typed)) ?? []).slice(1).filter(Boolean);
  const date = `${year}-${month?.padStart(2, "0")}-${day?.padStart(2, "0")}`;
  if (z.iso.date().safeParse(date).success && date >= "1900" && date <= today) return date;
  throw new Refusal("invalid_request", {
    zh: "生日请按年、月、日填写一个过去的日期，如 1990-1-2",
    en: "Write a past date as year, month, day, such as 1990-1-2",
  });
}

export function readPhone(typed: string): string {
  const phone = plain(typed)
    .replace(/[\s().-]/g, "")
    .replace(/^00/, "+");
  if (/^\+?\d{6,15}$/.test(phone)) return phone;
  throw new Refusal("invalid_request", {
    zh: "电话号码应有 6 到 15 位数字，可以带 +86",
    en: "A phone number has 6 to 15 digits, and may start with + and a country code",
  });
}

export function readEmail(typed: string): string {
  const email = plain(typed).replace(/@.*/, (domain) => domain.toLowerCase());
  if (z.regexes.unicodeEmail.test(email) && /@[^@.]+(\.[^@.]+)+$/.test(email)) return email;
  throw new Refusal("invalid_request", {
    zh: "邮箱应形如 name@example.com",
    en: "An email address looks like name@example.com",
  });
}
