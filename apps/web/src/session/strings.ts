import type { Text } from "@taoyuan/protocol";
import type { Strings } from "../ui/index.ts";

export const strings = {
  signedOut: { zh: "登录已失效，请重新登录", en: "You have been logged out. Please log in again" },
  muted: (until: Text) => ({
    zh: `你已被管理员禁言，${until.zh} 解除`,
    en: `An admin has muted you until ${until.en}`,
  }),
  unmuted: { zh: "管理员已解除你的禁言", en: "An admin has lifted your mute" },
  renamed: (name: string) => ({
    zh: `管理员把你的名字改成了“${name}”，以后请用它登录`,
    en: `An admin has renamed you “${name}”. Log in with that name from now on`,
  }),
} satisfies Strings;
