/**
 * The two-level BFS. Start at {@link pushingboxes.engine.TwoLevelBfs}: the outer search is {@code
 * PushSearch}, and the inner one {@code WalkSearch}. Others call {@code Solver}. All but that class
 * go to the judge, and so keep to Java 8.
 */
package pushingboxes.engine;
