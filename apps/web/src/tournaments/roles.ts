import { useModes } from "../hall/index.ts";
import { useT } from "../ui/index.ts";
import { useScene } from "./scene.ts";

/** Names the roles of the tournament's mode. */
export function useRoleName(): (role: string) => string {
  const t = useT();
  const { options } = useScene().tournament;
  const roles = useModes().find(({ id }) => id === options.mode)?.roles;
  return (role) => {
    const name = roles?.find(({ id }) => id === role)?.name;
    return name ? t(name) : role;
  };
}
