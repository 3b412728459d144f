import { test as base } from "./browser";
import { startMailbox } from "./mailbox";

/** The browser fixtures, with a `mailbox` that receives all that the site sends. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  mailbox: async ({}, use) => {
    const mailbox = await startMailbox();
    await use(mailbox);
    await mailbox.stop();
  },
  siteEnv: ({ mailbox }, use) => use({ SMTP_URL: mailbox.url }),
});
