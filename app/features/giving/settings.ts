import { z } from "zod";
import { defineSetting } from "~/features/settings/schema";

const text = z.string().default("");

const GivingSettings = z.object({
  /** No receipt is issued while this is empty. */
  legalName: text,
  taxId: text,
  signer: text,
  /** In whole units of the currency of gifts. By custom an offering ends in 1, or is 108. */
  suggestedAmounts: z.array(z.number()).default([21, 51, 108, 251, 501, 1001]),
  stripeLink: text,
  paypalLink: text,
  otherLink: text,
  otherLinkName: text,
  /** What the links charge in. An amount in any other currency is never passed to them. */
  linkCurrency: z.string().default("USD"),
  zelleAddress: text,
  zelleName: text,
  /** The address of a picture of the bank's QR code. */
  zelleCode: text,
  checkPayee: text,
  /** Where checks go, if not to the temple's own address. */
  checkAddress: text,
  upiId: text,
  upiName: text,
});

export type GivingSettings = z.infer<typeof GivingSettings>;

export const givingSetting = defineSetting("giving", GivingSettings);
