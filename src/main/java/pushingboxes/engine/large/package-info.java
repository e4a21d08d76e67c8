/**
 * What only mazes beyond the judge's size need, behind {@link pushingboxes.engine.TurnFinder}:
 * searching from both ends, thinning rooms, and a limit on the work. It changes no answer.
 */
package pushingboxes.engine.large;
