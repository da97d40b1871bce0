import type { Strings } from "./i18n.ts";

export const strings = {
  brand: { zh: "桃园", en: "Taoyuan" },
  close: { zh: "关闭", en: "Close" },
  cancel: { zh: "取消", en: "Cancel" },
  confirm: { zh: "确定", en: "OK" },
  loading: { zh: "正在加载…", en: "Loading…" },
  retry: { zh: "再试一次", en: "Try again" },
  pages: { zh: "翻页", en: "Pages" },
  previous: { zh: "上一页", en: "Previous" },
  next: { zh: "下一页", en: "Next" },
  page: (page: number) => ({ zh: `第 ${page} 页`, en: `Page ${page}` }),
  timeLeft: { zh: "剩余时间", en: "Time left" },
  seconds: (seconds: number) => ({ zh: `${seconds} 秒`, en: `${seconds} s` }),
  sound: { zh: "音效", en: "Sound" },
  theme: { zh: "外观", en: "Theme" },
  otherTheme: { zh: "切换深浅色", en: "Light or dark" },
  themes: {
    device: { zh: "跟随设备", en: "Device" },
    light: { zh: "浅色", en: "Light" },
    dark: { zh: "深色", en: "Dark" },
  },
  copied: { zh: "已复制", en: "Copied" },
  copyByHand: { zh: "无法自动复制，请长按或选中后复制", en: "Couldn't copy; select the text and copy it yourself" },
} satisfies Strings;
