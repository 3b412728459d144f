import { MINUTE_MS } from "~/platform/dates";
import { sweepHeldUploads } from "~/platform/held-uploads.server";
import type { Job } from "~/platform/jobs.server";
import { sweepUnfinishedPictures } from "./picture-files.server";

export const jobs: Job[] = [
  {
    name: "remove-stray-files",
    everyMs: 10 * MINUTE_MS,
    async run(platform) {
      await sweepUnfinishedPictures(platform);
      await sweepHeldUploads(platform);
    },
  },
];
