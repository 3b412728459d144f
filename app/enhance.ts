// The one script of the public pages. Each part stands beside the component that it improves.
import.meta.glob("./**/*.enhance.ts", { eager: true });

import.meta.hot?.on("gopuram:changed", () => location.reload());
