import { isIP } from "node:net";

/** One household or phone holds a whole /64 of IPv6 addresses, so that counts as one visitor. */
function networkOf(address: string): string {
  // Some proxies add the port, which differs with each connection.
  const withoutPort = address.replace(/^\[(.*)\](:\d+)?$/, "$1").replace(/^([\d.]+):\d+$/, "$1");
  const plain = withoutPort.replace(/^::ffff:(?=\d+\.)/i, "").replace(/%.*/, "");
  if (isIP(plain) !== 6) return plain;
  const [head = [], tail = []] = new URL(`http://[${plain}]`).hostname
    .slice(1, -1)
    .split("::")
    .map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups.slice(0, 4).join(":")}::/64`;
}

/** Each trusted proxy appends the address that it heard from. Anything before that, the visitor wrote. */
export function visitorAddress(
  socketAddress: string,
  forwardedFor: string | undefined,
  trustedProxies: number,
): string {
  const forwarded = forwardedFor?.split(",").map((address) => address.trim()) ?? [];
  const chain = [...forwarded, socketAddress];
  return networkOf(chain[Math.max(0, chain.length - 1 - trustedProxies)] ?? socketAddress);
}
