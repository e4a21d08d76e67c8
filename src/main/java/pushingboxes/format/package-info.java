/**
 * The parser, {@link pushingboxes.format.MazeParser}, which forgives what people type but never
 * misreads it; and the formatters for answers and mazes.
 */
package pushingboxes.format;
