import { expect } from "vitest";
import { confirmRequest } from "~/features/requests/handling.server";
import { sendMessage, sendRequest } from "~/features/requests/intake.server";
import { findService } from "~/features/services/services.server";

export const ARCHANA = {
  type: "Special Archana",
  date: "2027-05-18",
  name: "Lakshmi Rao",
  email: "lakshmi@example.com",
};

export const MESSAGE = {
  name: "Arjun",
  email: "arjun@example.com",
  subject: "general",
  message: "Is there parking?",
};

export async function tryRequest(platform, values, path = "pooja/archana") {
  return sendRequest(platform, await findService(platform, path), { values, visitor: "192.0.2.1" });
}

/** A request for an archana that the site has accepted. */
export async function aRequest(platform, values = {}, path = "pooja/archana") {
  const result = await tryRequest(
    platform,
    path === "pooja/archana" ? { ...ARCHANA, ...values } : values,
    path,
  );
  expect(result.errors).toBeUndefined();
  return result.request;
}

export async function aMessage(platform, values = {}) {
  const result = await sendMessage(platform, { values: { ...MESSAGE, ...values }, visitor: "192.0.2.1" });
  expect(result.errors).toBeUndefined();
  return result.request;
}

export const byOffice = ({ id }) => ({ id, author: "Meera" });

export async function confirmed(platform, request, values = {}) {
  const result = await confirmRequest(platform, byOffice(request), {
    date: "2027-05-18",
    time: "10:00",
    ...values,
  });
  expect(result.errors).toBeUndefined();
  return result.request;
}
