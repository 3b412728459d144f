import { readSetting, readTemple } from "~/features/settings/settings.server";
import type { Platform } from "~/platform/platform";
import type { Payment } from "./payment-links";
import { givingSetting } from "./settings";
import { describeWays, type Ways } from "./ways-to-pay";

/** What `<WaysToPay>` shows for a pledge or a confirmed service request. */
export async function findWaysToPay(platform: Pick<Platform, "db">, payment: Payment): Promise<Ways> {
  return describeWays(await readSetting(platform, givingSetting), await readTemple(platform), payment);
}
