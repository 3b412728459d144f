import { renameSync, writeFileSync } from "node:fs";

/** Stops the clock of a site that is started with `env`, at a time that the test can move. */
export function siteClock(file: string, start: string) {
  const preload = `
    import { readFileSync } from "node:fs";
    const now = () => Date.parse(readFileSync(${JSON.stringify(file)}, "utf8"));
    globalThis.Date = new Proxy(Date, {
      construct: (RealDate, given, newTarget) =>
        Reflect.construct(RealDate, given.length > 0 ? given : [now()], newTarget),
    });
  `;

  function set(time: string): void {
    // Renamed into place, so that the site never reads half of it.
    writeFileSync(`${file}.next`, time);
    renameSync(`${file}.next`, file);
  }

  set(start);
  return { set, env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(preload)}` } };
}
