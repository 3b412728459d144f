import { expect, test } from "vitest";
import { translate } from "./labels";

test("a known key gives its label", () => {
  expect(translate("whatsapp_contact")).toBe("WhatsApp Contact");
});

test.each(["no_such_label", "constructor"])("the unknown key %s shows itself", (key) => {
  expect(translate(key)).toBe(key);
});
