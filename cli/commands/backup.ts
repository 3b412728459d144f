import { resolve } from "node:path";
import type { Command } from "commander";
import { writeBackupFile } from "~/features/backups/backup-file.server";
import { holdsData } from "~/features/backups/existing-data.server";
import { describeBrokenPictures, describeContents, formatSize } from "~/features/backups/wording";
import { withPlatform } from "../with-platform";

export function register(program: Command): void {
  program
    .command("backup")
    .description("save the database and the pictures in one file, also while the site runs")
    .argument("<file>", "the file to write, such as temple.tar.gz")
    .action((file: string) =>
      withPlatform(async (platform) => {
        // Ctrl+C then removes the unfinished file.
        const stopping = new AbortController();
        const stop = () => stopping.abort(new Error("it was stopped"));
        process.once("SIGINT", stop).once("SIGTERM", stop);

        const path = resolve(file);
        const { rows, size, brokenPictures } = await writeBackupFile(platform, path, {
          signal: stopping.signal,
        });
        console.log(`Saved ${describeContents(rows)}, with all else, to ${path} (${formatSize(size)}).`);

        if (brokenPictures.length > 0) console.error(`Warning: ${describeBrokenPictures(brokenPictures)}`);
        if (!(await holdsData(platform))) {
          console.error(
            "Warning: this site holds only its starter content. If you expected more, run this in the site’s own folder, or check DATA_DIR and DATABASE_URL.",
          );
        }
      }),
    );
}
