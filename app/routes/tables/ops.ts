import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [];

export const files: RouteConfigEntry[] = [];

export const admin: RouteConfigEntry[] = [
  route("admin/backups", "routes/admin/backups/overview.tsx"),
  route("admin/backups/download/:date?", "routes/admin/backups/download.ts"),
];
