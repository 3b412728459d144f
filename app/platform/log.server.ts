import { destination, pino, stdTimeFunctions, type Logger } from "pino";
import type { Config } from "./config.server";

/** Database errors carry the refused row in fields such as `detail`, so only these are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: error.message,
    stack: error.stack,
  };
}

/** One JSON object a line, on standard error. Log a fault as `log.error({ err }, "what failed")`. */
export function createLog({ logLevel }: Pick<Config, "logLevel">): Logger {
  const output = destination({ fd: 2, sync: true, maxLength: 1_000_000 });
  // A log that can't be written, as on a full disk, must not stop the site.
  output.on("error", () => {});
  return pino(
    {
      level: logLevel,
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    output,
  );
}
