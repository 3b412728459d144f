import { pictureKeys } from "~/features/pictures/picture-info";
import { appliedMigrations } from "~/platform/database/migrate.server";
import type { Platform } from "~/platform/platform";
import { packArchive, type Entry } from "./archive.server";
import { fileEntry, manifestEntry, rowsEntry } from "./format.server";
import { openSnapshot, type Snapshot } from "./snapshot.server";
import { backedUpTables } from "./tables.server";

const CHARACTERS_PER_ENTRY = 512 * 1024;

/** Filled in as the backup is read. */
export type Tally = {
  rows: Record<string, number>;
  /** The pictures of which the file store has lost a file. */
  brokenPictures: string[];
};

export type Backup = { bytes: AsyncGenerator<Buffer>; tally: Tally };

async function* tableEntries(snapshot: Snapshot, table: string, tally: Tally): AsyncGenerator<Entry> {
  let lines: string[] = [];
  let characters = 0;
  let entries = 0;
  for await (const row of snapshot.rowsOf(table)) {
    const line = JSON.stringify(row);
    lines.push(line);
    characters += line.length;
    tally.rows[table] = (tally.rows[table] ?? 0) + 1;
    if (characters >= CHARACTERS_PER_ENTRY) {
      yield rowsEntry(table, ++entries, lines);
      lines = [];
      characters = 0;
    }
  }
  if (lines.length > 0) yield rowsEntry(table, entries + 1, lines);
}

async function isDeleted({ db }: Platform, id: string): Promise<boolean> {
  return !(await db.selectFrom("pictures").select("id").where("id", "=", id).executeTakeFirst());
}

/** Copies the snapshot's pictures that are not in `copied`. Answers false if one was deleted meanwhile. */
async function* pictureEntries(
  platform: Platform,
  snapshot: Snapshot,
  copied: Set<string>,
  tally: Tally,
): AsyncGenerator<Entry, boolean> {
  let isWhole = true;
  for await (const row of snapshot.rowsOf("pictures")) {
    const picture = row as { id: string; name: string; width: number };
    if (copied.has(picture.id)) continue;
    copied.add(picture.id);

    let lacksFile = false;
    for (const key of pictureKeys(picture)) {
      const bytes = await platform.files.get(key);
      if (bytes) yield fileEntry(key, bytes);
      else lacksFile = true;
    }
    if (!lacksFile) continue;
    if (await isDeleted(platform, picture.id)) isWhole = false;
    else tally.brokenPictures.push(picture.name);
  }
  return isWhole;
}

/**
 * The file store has no snapshots, so a picture can be deleted before its turn. No row is written until
 * all of a snapshot's pictures are safe: failing that, a newer snapshot is taken, and costs only the
 * pictures that were added since.
 */
async function* backupEntries(platform: Platform, madeAt: Date, tally: Tally): AsyncGenerator<Entry> {
  const migrations = await appliedMigrations(platform.db);
  yield manifestEntry({ madeAt: madeAt.toISOString(), migrations });

  const copied = new Set<string>();
  for (;;) {
    const snapshot = await openSnapshot(platform);
    try {
      if ((await appliedMigrations(snapshot.db)).length !== migrations.length) {
        throw new Error("The database was upgraded during the backup");
      }
      if (!(yield* pictureEntries(platform, snapshot, copied, tally))) continue;
      for (const table of await backedUpTables(snapshot.db)) yield* tableEntries(snapshot, table, tally);
      return;
    } finally {
      await snapshot.close();
    }
  }
}

/** One consistent archive of the database and the pictures. Nothing happens until its bytes are read. */
export function createBackup(platform: Platform): Backup {
  const madeAt = platform.clock.now();
  const tally: Tally = { rows: {}, brokenPictures: [] };
  return { bytes: packArchive(backupEntries(platform, madeAt, tally), madeAt), tally };
}
