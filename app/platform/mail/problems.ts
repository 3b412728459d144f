import { SERVER_PROBLEMS, type MailProblem, type ServerProblem } from "./schema";

export type Failure = { problem: MailProblem; answer: string };

export const NO_MAIL_SERVER =
  "No mail server is set up, so mail waits in the outbox. Ask whoever hosts the site to connect one (the setting is SMTP_URL).";

/** Cause and remedy, in a volunteer's words. */
export const PROBLEM_TEXTS: Record<MailProblem, string> = {
  unreachable:
    "The mail server can't be reached. If this lasts, ask whoever hosts the site to check it and SMTP_URL.",
  insecure:
    "No secure connection to the mail server could be made. Ask whoever hosts the site to check its certificate, and that SMTP_URL has smtps:// for port 465 and smtp:// for port 587.",
  login:
    "The mail server did not accept the site's user name and password. Ask whoever hosts the site to correct them in SMTP_URL.",
  deferred: "The mail server could not take this mail just now. It will be tried again.",
  "address-refused": "The mail server refused this address. Check its spelling with the person.",
  "mail-refused":
    "The mail server refused this mail. Often the temple's address (MAIL_FROM) is not allowed to send, or a daily limit was reached.",
  "gave-up": "The mail server put this mail off for three days. Try again, or reach the person another way.",
  expired: "The link in this mail ran out before the mail could be sent. A new link is needed.",
  restored: "This mail came back with a backup, and was held because it may have been sent already.",
};

export function isServerProblem(problem: MailProblem | null): problem is ServerProblem {
  return SERVER_PROBLEMS.some((known) => known === problem);
}

type SmtpError = Error & { code?: string; command?: string; response?: string; responseCode?: number };

const MAX_ANSWER_LENGTH = 300;

// Servers also answer RCPT TO with refusals that are about us: no relaying, a barred sender, a quota.
// Taking those for bad addresses would set aside every subscriber.
const ABOUT_THE_SENDER =
  /\b5\.(7\.\d+|1\.[78]|4\.5)\b|relay(ing)? (access|denied|not)|sender|authenticat|limit/i;

function problemOf({ code, command, message, response = "", responseCode = 0 }: SmtpError): MailProblem {
  if (code === "EAUTH" || code === "ENOAUTH" || responseCode === 530) return "login";
  if (code === "EENVELOPE" || code === "EMESSAGE") {
    if (responseCode === 421) return "unreachable";
    if (responseCode >= 400 && responseCode < 500) return "deferred";
    // The answer often repeats the address, which may hold any word.
    const words = response.replace(/\S+@\S+/g, "");
    return command === "RCPT TO" && !ABOUT_THE_SENDER.test(words) ? "address-refused" : "mail-refused";
  }
  return code === "ETLS" || /certificate|\bssl\b|\btls\b/i.test(message) ? "insecure" : "unreachable";
}

/** Sorts what nodemailer threw by what should happen next. */
export function describeFailure(thrown: unknown): Failure {
  const error: SmtpError = thrown instanceof Error ? thrown : new Error(String(thrown));
  const answer = (error.response ?? error.message).replace(/[\s\p{Cc}]+/gu, " ");
  return { problem: problemOf(error), answer: answer.slice(0, MAX_ANSWER_LENGTH) };
}
