import type { RouteConfigEntry } from "@react-router/dev/routes";

export const pages: RouteConfigEntry[] = [];

export const files: RouteConfigEntry[] = [];

export const admin: RouteConfigEntry[] = [];
