/**
 * The values and the limits. {@link pushingboxes.maze.Symbols} turns text into a {@code Maze}, and
 * the engine turns that into a {@code Solution}.
 */
package pushingboxes.maze;
