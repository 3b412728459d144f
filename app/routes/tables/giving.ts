import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [
  route("donate", "routes/public/donate/donate.tsx"),
  route("donate/give", "routes/public/donate/give.tsx"),
  route("donate/pledge/:token", "routes/public/donate/pledge.tsx"),
];

export const files: RouteConfigEntry[] = [];

export const admin: RouteConfigEntry[] = [];
