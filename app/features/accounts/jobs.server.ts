import { HOUR_MS } from "~/platform/dates";
import type { Job } from "~/platform/jobs.server";
import { forgetOldAttempts } from "~/platform/rate-limits.server";

export const jobs: Job[] = [
  {
    name: "forget-expired-access",
    everyMs: HOUR_MS,
    async run({ db, clock }) {
      const now = clock.now().toISOString();
      await db.deleteFrom("sign_ins").where("expires_at", "<", now).execute();
      await db.deleteFrom("password_links").where("expires_at", "<", now).execute();
      await forgetOldAttempts({ db, clock });
    },
  },
];
