/**
 * The two-level BFS. {@link pushingboxes.engine.TwoLevelBfs#solve} shows its five steps, and
 * docs/engine.md follows a maze through them. The jar calls it through {@code Solver}, which adds
 * {@code LargeTurns} for huge mazes. The rest goes to the judge too, and so keeps to Java 8.
 */
package pushingboxes.engine;
