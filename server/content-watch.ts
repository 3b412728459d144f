import { setTimeout } from "node:timers/promises";
import { readContentVersion } from "~/platform/database/content-version.server";
import type { Platform } from "~/platform/platform";

/** How late a change by another process may show. */
const TRUSTED_MS = 200;

/** A database that takes longer than this counts as away, so that cached pages don't wait for it. */
const PATIENCE_MS = 1000;

export type ContentWatch = {
  /** The content version, or undefined while the database is away. */
  version(): Promise<number | undefined>;
  /** Makes the next request ask the database. Call it after anything that may have written. */
  expectChange(): void;
};

export function watchContent({ db }: Pick<Platform, "db">): ContentWatch {
  let answer: Promise<number | undefined> | undefined;
  let askedAt = 0;
  let isWaiting = false;

  function ask(): Promise<number | undefined> {
    askedAt = performance.now();
    isWaiting = true;
    const reading = readContentVersion(db)
      .catch(() => undefined)
      .finally(() => (isWaiting = false));
    return Promise.race([reading, setTimeout(PATIENCE_MS, undefined, { ref: false })]);
  }

  return {
    version() {
      if (!answer || (!isWaiting && performance.now() - askedAt > TRUSTED_MS)) answer = ask();
      return answer;
    },
    expectChange() {
      answer = undefined;
    },
  };
}
