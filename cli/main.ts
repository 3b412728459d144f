import { Command, CommanderError } from "commander";
import { PlainError } from "~/platform/result";
import { version } from "../package.json";

const FAILURE = 1;
const WRONG_USAGE = 2;

type Register = (program: Command) => void;

const commands = import.meta.glob<Register>(["./commands/*.ts", "!**/*.test.ts"], {
  eager: true,
  import: "register",
});

/** Runs one command, and answers with the exit code. */
export async function main(args: string[]): Promise<number> {
  const program = new Command("gopuram")
    .description("The website of a Hindu temple, and the admin behind it")
    .version(version)
    .showHelpAfterError('Add "--help" to see how the command is used.')
    .exitOverride();
  for (const register of Object.values(commands)) register(program);

  try {
    await program.parseAsync(args, { from: "user" });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    // Commander has printed its own message, and throws after --help too.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
    console.error(error instanceof PlainError ? error.message : error);
    return FAILURE;
  }
}
