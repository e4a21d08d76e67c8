package pushingboxes.cli;

import java.io.File;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Parses a command line with picocli, and runs the command that it names. */
final class Commands {
  private Commands() {}

  static int execute(String[] args, Streams streams) {
    // Without this, picocli loads java.sql and java.time for converters that nothing here uses.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    // Only the named command is built, since each one adds to the start-up.
    String name = CommandNames.ALL.contains(args[0]) ? args[0] : "";
    BaseCommand command = create(name);
    String path = ("pushing-boxes " + name).strip();
    CommandLine line = new CommandLine(command).setCommandName(path).setExpandAtFiles(false);
    try {
      if (name.isEmpty() && !new File(args[0]).exists()) {
        Optional<String> meant = CommandNames.closestTo(args[0]);
        if (meant.isPresent()) {
          throw new BaseCommand.UsageException(
              "there is no command or file '" + args[0] + "'; did you mean '" + meant.get() + "'?");
        }
      }
      line.setCaseInsensitiveEnumValuesAllowed(true);
      command.parse(line, List.of(args).subList(name.isEmpty() ? 0 : 1, args.length));
      if (line.isUsageHelpRequested()) {
        streams.print(help(line, name));
      } else if (line.isVersionHelpRequested()) {
        streams.print(path + " " + Main.class.getPackage().getImplementationVersion() + "\n");
      } else {
        return command.run(streams);
      }
      return Exit.OK;
    } catch (ParameterException | BaseCommand.UsageException e) {
      streams.say(command.messagePrefix() + e.getMessage() + " (see '" + path + " --help')");
      return line.getCommandSpec().exitCodeOnInvalidInput();
    } catch (Throwable failure) {
      int code = line.getCommandSpec().exitCodeOnExecutionException();
      return Exit.after(failure, command.messagePrefix(), code, streams);
    }
  }

  private static String help(CommandLine line, String name) {
    if (name.isEmpty()) {
      for (String other : CommandNames.ALL) {
        line.addSubcommand(other, create(other));
      }
    }
    return line.getUsageMessage(CommandLine.Help.Ansi.OFF);
  }

  private static BaseCommand create(String name) {
    // As an Object, so that the JVM need not load every command to verify this method.
    Object command =
        switch (name) {
          case CommandNames.CHECK -> new CheckCommand();
          case CommandNames.TEST -> new TestCommand();
          case CommandNames.VALIDATE -> new ValidateCommand();
          case CommandNames.SUBMISSION -> new SubmissionCommand();
          case CommandNames.STRESS -> new StressCommand();
          case CommandNames.GENERATE -> new GenerateCommand();
          case CommandNames.SHOW -> new ShowCommand();
          default -> new SolveCommand();
        };
    return (BaseCommand) command;
  }
}
