import { beforeEach } from "vitest";
import { lacksPostgres } from "./postgres";

beforeEach(({ skip }) => skip(lacksPostgres, "PostgreSQL is not installed"));
