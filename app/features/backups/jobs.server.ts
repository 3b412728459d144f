import { HOUR_MS } from "~/platform/dates";
import type { Job } from "~/platform/jobs.server";
import { backUpIfDue, NIGHTLY_JOB } from "./nightly.server";

export const jobs: Job[] = [{ name: NIGHTLY_JOB, everyMs: HOUR_MS, run: backUpIfDue }];
