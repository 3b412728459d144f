declare module "~/platform/database/tables" {
  interface Tables {
    /** `content` is JSON: the fields in which a service differs from its starter record, or all of them. */
    services: { path: string; content: string; created_at: string; updated_at: string };
  }
}

export {};
