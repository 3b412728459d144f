import { createContext } from "react";

type Document = {
  nonce?: string;
  /** Set when a fault kept a posted form from being saved. */
  unsavedFields?: [string, string][];
};

/** What the server tells the root about the page that it renders. */
export const DocumentContext = createContext<Document>({});

/** A route asks for React in the browser with `handle = { hydrate: true }`. */
export function hydrates({ handle }: { handle?: unknown }): boolean {
  return typeof handle === "object" && handle !== null && "hydrate" in handle;
}
