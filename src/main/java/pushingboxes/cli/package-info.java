/**
 * One thin picocli class for each command, the standard streams, and the exit codes. A plain solve
 * goes round picocli, which is slow to load.
 */
package pushingboxes.cli;
