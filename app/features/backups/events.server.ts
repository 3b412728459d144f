import type { Platform } from "~/platform/platform";
import type { BackupEvent } from "./schema";

export type BackupEvents = Partial<Record<BackupEvent, { at: string; problem: string | null }>>;

export async function readEvents({ db }: Pick<Platform, "db">): Promise<BackupEvents> {
  const rows = await db.selectFrom("backup_events").selectAll().execute();
  return Object.fromEntries(
    rows.map(({ name, happened_at, problem }) => [name, { at: happened_at, problem }]),
  );
}

export async function noteEvent(
  { db, clock }: Pick<Platform, "db" | "clock">,
  name: BackupEvent,
  problem: string | null = null,
): Promise<void> {
  const event = { happened_at: clock.now().toISOString(), problem };
  await db
    .insertInto("backup_events")
    .values({ name, ...event })
    .onConflict((conflict) => conflict.column("name").doUpdateSet(event))
    .execute();
}

export async function forgetEvent({ db }: Pick<Platform, "db">, name: BackupEvent): Promise<void> {
  await db.deleteFrom("backup_events").where("name", "=", name).execute();
}
