import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [
  route("donate", "routes/public/donate/donate.tsx"),
  route("donate/give", "routes/public/donate/give.tsx"),
  route("donate/pledge/:token", "routes/public/donate/pledge.tsx"),
];

export const files: RouteConfigEntry[] = [];

export const admin: RouteConfigEntry[] = [
  route("admin/gifts", "routes/admin/gifts/ledger.tsx"),
  route("admin/gifts/new", "routes/admin/gifts/new-entry.tsx"),
  route("admin/gifts/entries/:id", "routes/admin/gifts/entry.tsx"),
  route("admin/gifts/entries/:id/edit", "routes/admin/gifts/edit-entry.tsx"),
  route("admin/gifts/export", "routes/admin/gifts/export.ts"),
  route("admin/gifts/import", "routes/admin/gifts/import.tsx"),
  route("admin/gifts/import/:id", "routes/admin/gifts/import-preview.tsx"),
  route("admin/gifts/pledges", "routes/admin/gifts/pledges.tsx"),
  route("admin/gifts/donors", "routes/admin/gifts/donors.tsx"),
  route("admin/gifts/donors/:id", "routes/admin/gifts/donor.tsx"),
  route("admin/gifts/totals", "routes/admin/gifts/totals.tsx"),
  route("admin/gifts/receipts", "routes/admin/gifts/receipts.tsx"),
  route("admin/gifts/receipts/:number", "routes/admin/gifts/receipt-pdf.ts"),
  route("admin/gifts/statements", "routes/admin/gifts/statements.tsx"),
  route("admin/gifts/statements/:year/paper", "routes/admin/gifts/paper-statements.ts"),
  route("admin/gifts/purposes", "routes/admin/gifts/purposes.tsx"),
  route("admin/gifts/settings", "routes/admin/gifts/settings.tsx"),
];
