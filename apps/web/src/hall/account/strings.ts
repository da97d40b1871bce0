import type { Strings } from "../../ui/index.ts";

export const strings = {
  welcome: { zh: "欢迎来到桃园", en: "Welcome to Taoyuan" },
  ways: { zh: "进入方式", en: "Ways in" },
  tabs: {
    guest: { zh: "快速开始", en: "Quick start" },
    register: { zh: "注册", en: "Register" },
    login: { zh: "登录", en: "Log in" },
  },
  submit: {
    guest: { zh: "开始玩", en: "Start playing" },
    register: { zh: "注册", en: "Register" },
    login: { zh: "登录", en: "Log in" },
  },
  name: { zh: "名字", en: "Name" },
  nameHint: (min: number, max: number) => ({
    zh: `${min} 到 ${max} 个字，中英文都可以`,
    en: `${min} to ${max} characters`,
  }),
  guestHint: {
    zh: "起个名字就能玩，这台设备会记住你。之后设置密码，就能打排位、换设备登录。",
    en: "A name is all you need, and this device remembers you. Add a password later for rated games and other devices.",
  },
  password: { zh: "密码", en: "Password" },
  newPassword: { zh: "新密码", en: "New password" },
  passwordHint: (min: number) => ({ zh: `至少 ${min} 个字符`, en: `At least ${min} characters` }),
  reveal: { zh: "显示输入的内容", en: "Show what I typed" },
  invitation: { zh: "邀请码", en: "Invitation code" },
  invitationHint: { zh: "向这个大厅的管理员索取", en: "Ask the host of this hall for it" },
  closed: {
    zh: "这里暂不开放注册，已有账号可以登录。",
    en: "Registration is closed. You can log in if you have an account.",
  },
  forgot: { zh: "忘记密码？请管理员给你一个重置链接。", en: "Forgot it? Ask the hall's host for a reset link." },
  setPassword: { zh: "设置密码", en: "Set a password" },
  setPasswordWhy: {
    zh: "有了密码就能打排位，也能在别的设备上登录。名字、战绩和收藏都会保留。",
    en: "A password opens rated games and lets you log in elsewhere. You keep your name, record and collection.",
  },
  save: { zh: "保存", en: "Save" },
  passwordSet: { zh: "密码已设置", en: "Your password is set" },
  resetTitle: { zh: "重置密码", en: "Reset your password" },
} satisfies Strings;
