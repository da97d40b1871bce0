import type { Config } from "@taoyuan/server/platform/config";
import { httpUrl, isEveryAddress, lanAddresses, reachableUrl } from "@taoyuan/server/platform/network";
import { renderANSI } from "uqr";

/** The address at which the host opens the hall. */
export function ownUrl({ PUBLIC_URL, HOST }: Config, port: number): string {
  return PUBLIC_URL ?? httpUrl(isEveryAddress(HOST) ? "127.0.0.1" : HOST, port);
}

function invitation({ PUBLIC_URL, HOST }: Config, port: number): string[] {
  if (PUBLIC_URL) return [];
  const url = reachableUrl(HOST, port);
  if (!url && isEveryAddress(HOST)) return ["No local network was found, so only this computer can reach it for now."];
  if (!url) return ["Only this computer can reach it. To let your local network in, add --lan (npm start -- --lan)."];
  const others = isEveryAddress(HOST) ? lanAddresses().slice(1) : [];
  return [
    `On this network, open or scan ${url}`,
    renderANSI(url),
    ...others.map((address) => `It is also at ${httpUrl(address, port)}`),
    `If others can't connect, allow Node.js or port ${port} in this computer's firewall.`,
  ];
}

/** What a hall prints once it serves. */
export function banner(config: Config, port: number, adminPath: string | null): string {
  const url = ownUrl(config, port);
  return [
    `Taoyuan (桃园) is open at ${url}`,
    ...invitation(config, port),
    ...(adminPath ? [`To become its admin, open this one-time link: ${url}${adminPath}`] : []),
  ].join("\n");
}
