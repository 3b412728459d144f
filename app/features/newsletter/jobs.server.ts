import { HOUR_MS, MINUTE_MS } from "~/platform/dates";
import type { Job } from "~/platform/jobs.server";
import { advanceNewsletters, NEWSLETTER_JOB } from "./deliveries.server";
import { forgetUnconfirmed } from "./subscribing.server";

export const jobs: Job[] = [
  { name: NEWSLETTER_JOB, everyMs: MINUTE_MS, run: advanceNewsletters },
  { name: "forget-unconfirmed-subscribers", everyMs: 6 * HOUR_MS, run: forgetUnconfirmed },
];
