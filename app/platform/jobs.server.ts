import { setTimeout } from "node:timers/promises";
import type { ExpressionBuilder } from "kysely";
import type { Tables } from "./database/tables";
import { isoAfter } from "./dates";
import type { Platform } from "./platform";

/**
 * Work that recurs in the background, in one process at a time. What there is to do lives in the job's
 * own tables, so a run that a crash cut short is simply run again.
 */
export type Job = {
  name: string;
  everyMs: number;
  /** Stop soon when `stopping` is aborted. Return a time to run again before the usual one. */
  run(platform: Platform, stopping: AbortSignal): Promise<Date | void>;
};

const POLL_MS = 500;
const LEASE_MS = 15_000;
const RENEW_LEASE_MS = 3000;
const RETRY_MS = 30_000;

/** Has a job run soon, or no later than `at`. Call it in the transaction that gives the job its work. */
export async function wakeJob(
  { db, clock }: Pick<Platform, "db" | "clock">,
  name: string,
  at = clock.now(),
): Promise<void> {
  const time = at.toISOString();
  await db
    .updateTable("jobs")
    .set({ run_at: time })
    .where("name", "=", name)
    .where("run_at", ">", time)
    .execute();
}

/** Due and free, or left locked by a process that died. */
function isClaimable(now: Date) {
  const time = now.toISOString();
  return (eb: ExpressionBuilder<Tables, "jobs">) =>
    eb.or([
      eb.and([eb("locked_until", "is", null), eb("run_at", "<=", time)]),
      eb("locked_until", "<", time),
    ]);
}

/** The next run is set here and not at the end, so that a wake-up during this run is not lost. */
async function claim({ db, clock }: Platform, job: Job): Promise<boolean> {
  const now = clock.now();
  const { numUpdatedRows } = await db
    .updateTable("jobs")
    .set({ locked_until: isoAfter(now, LEASE_MS), run_at: isoAfter(now, job.everyMs) })
    .where("name", "=", job.name)
    .where(isClaimable(now))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Runs the job if it is due and no other process has it. */
export async function runJobIfDue(platform: Platform, job: Job, stopping: AbortSignal): Promise<void> {
  if (!(await claim(platform, job))) return;
  const { db, clock, log } = platform;
  const lockUntil = (time: string | null) =>
    db.updateTable("jobs").set({ locked_until: time }).where("name", "=", job.name).execute();

  const renewal = setInterval(() => {
    lockUntil(isoAfter(clock.now(), LEASE_MS)).catch((err: unknown) =>
      log.warn({ err, job: job.name }, "could not keep a job locked"),
    );
  }, RENEW_LEASE_MS);
  let runAgainAt: Date | void;
  try {
    runAgainAt = await job.run(platform, stopping);
  } catch (err) {
    log.error({ err, job: job.name }, "a job failed");
    runAgainAt = new Date(clock.now().getTime() + RETRY_MS);
  } finally {
    clearInterval(renewal);
  }
  if (stopping.aborted) runAgainAt = clock.now();
  if (runAgainAt) await wakeJob(platform, job.name, runAgainAt);
  await lockUntil(null);
}

/** Every job is due at a start: the settings that it waited for may have changed. */
export async function registerJobs(
  { db, clock }: Pick<Platform, "db" | "clock">,
  jobs: Job[],
): Promise<void> {
  const run_at = clock.now().toISOString();
  await db
    .insertInto("jobs")
    .values(jobs.map(({ name }) => ({ name, run_at, locked_until: null })))
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ run_at }))
    .execute();
}

/** Runs jobs as they fall due. The function it returns stops them, and waits for those under way. */
export function startJobs(platform: Platform, jobs: Job[]): () => Promise<void> {
  const { db, clock, log } = platform;
  const stopping = new AbortController();
  const running = new Map<string, Promise<void>>();
  let isRegistered = false;
  let wasFailing = false;

  async function startDueJobs(): Promise<void> {
    if (!isRegistered) await registerJobs(platform, jobs);
    isRegistered = true;
    const due = await db.selectFrom("jobs").select("name").where(isClaimable(clock.now())).execute();
    for (const job of jobs) {
      if (running.has(job.name) || !due.some(({ name }) => name === job.name)) continue;
      const run = runJobIfDue(platform, job, stopping.signal)
        .catch((err: unknown) => log.warn({ err, job: job.name }, "could not claim or release a job"))
        .finally(() => running.delete(job.name));
      running.set(job.name, run);
    }
  }

  async function poll(): Promise<void> {
    while (await pause(POLL_MS, stopping.signal)) {
      try {
        await startDueJobs();
        wasFailing = false;
      } catch (err) {
        if (!wasFailing) log.error({ err }, "background work waits for the database");
        wasFailing = true;
      }
    }
  }

  const polling = poll();
  return async () => {
    stopping.abort();
    await polling;
    await Promise.all(running.values());
  };
}

/** Waits, and answers false if the signal ended the wait. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return setTimeout(milliseconds, true, { signal }).catch(() => false);
}
