import { HOUR_MS } from "~/platform/dates";
import type { Job } from "~/platform/jobs.server";
import { RECEIPT_MAIL_JOB } from "./receipts/issue.server";
import { mailWaitingReceipts } from "./receipts/mail.server";

export const jobs: Job[] = [{ name: RECEIPT_MAIL_JOB, everyMs: HOUR_MS, run: mailWaitingReceipts }];
