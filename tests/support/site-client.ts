import { randomUUID } from "node:crypto";
import { plainPicture } from "./pictures";
import { postForm, signInHeaders } from "./program";

/**
 * What people do on a running site, as their browsers send it. Each takes a name by which to find the
 * result again, and answers with the response: 200 or 303 when the site has accepted it.
 */
export function siteClient(url, headers = {}) {
  const post = (path, fields) => postForm(url + path, fields, headers);
  const get = (path) => fetch(url + path, { headers, redirect: "manual" });

  return {
    headers,
    post,
    get,
    read: async (path) => (await get(path)).text(),

    publish: (name, fields = {}) =>
      post("/admin/blog/editor", {
        id: randomUUID(),
        version: "0",
        intent: "publish",
        title: `Post ${name}`,
        slug: name,
        excerpt: "We keep the festival at dusk.",
        content: "<p>Come a little before sunset, and stand with us while the lamps are lit.</p>",
        author: "Temple Office",
        category: "Festivals",
        read_time: "3",
        ...fields,
      }),

    upload: async (name, bytes) =>
      fetch(`${url}/admin/uploads?name=${name}`, {
        method: "POST",
        headers,
        body: bytes ?? (await plainPicture({ width: 500, height: 300 })),
      }),

    request: (name) =>
      post("/request?service=pooja/archana", {
        type: "Special Archana",
        date: new Date(Date.now() + 30 * 24 * 60 * 60 * 1000).toISOString().slice(0, 10),
        name,
        email: `${name}@example.com`,
      }),

    allowReceipts: () =>
      post("/admin/gifts/settings", { intent: "receipts", legalName: "Ahobila Temple, Inc." }),

    recordGift: (name, fields = {}) =>
      post("/admin/gifts/new", {
        kind: "gift",
        received_on: "2026-01-14",
        amount: "51",
        name,
        email: `${name}@example.com`,
        ...fields,
      }),
  };
}

export async function signedInClient(url) {
  return siteClient(url, await signInHeaders(url));
}

/** Uploads a picture, and answers with its address. */
export async function uploaded(client, name, bytes) {
  return (await (await client.upload(name, bytes)).json()).picture.url;
}
