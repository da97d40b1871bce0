import { networkInterfaces } from "node:os";

// Containers, virtual machines, VPNs and the like, as Linux, macOS and Windows name them.
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|flannel|podman|tun|tap|utun|wg|zt|awdl|llw|bridge|ppp)|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|hamachi|bluetooth|蓝牙|虚拟/i;
// On Windows they may be called just "Ethernet 2", but their makers' prefixes tell.
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|02:42|00:00:00:00:00:00)/i;
// Self-assigned addresses, and the range that proxy tools use for their own adapters.
const UNREACHABLE = /^(169\.254|198\.1[89])\./;
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /./];

/** This machine's addresses on the local network, the likeliest first. */
export function lanAddresses(adapters = networkInterfaces()): string[] {
  const rank = (address: string): number => LIKELIEST_FIRST.findIndex((range) => range.test(address));
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) => (VIRTUAL_NAME.test(name) ? [] : addresses))
    .filter(({ family, internal, mac }) => family === "IPv4" && !internal && !VIRTUAL_MAC.test(mac))
    .map(({ address }) => address)
    .filter((address) => !UNREACHABLE.test(address))
    .sort((a, b) => rank(a) - rank(b));
}

export function httpUrl(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function isEveryAddress(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** Where others reach a hall that listens on `host`, or null if only this machine can. */
export function reachableUrl(host: string, port: number): string | null {
  const address = isEveryAddress(host) ? lanAddresses()[0] : host;
  return address && !/^(127\.|::1$|localhost$)/.test(address) ? httpUrl(address, port) : null;
}
