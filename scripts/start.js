import "./set-up.js";

// npm passes a stop signal only to the shell between it and us. When that shell is gone, the site stops too.
const shell = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === shell) return;
  clearInterval(watch);
  process.kill(process.pid, "SIGTERM");
}, 250).unref();

process.argv.splice(2, 0, "serve");
await import("../bin/gopuram.js");
