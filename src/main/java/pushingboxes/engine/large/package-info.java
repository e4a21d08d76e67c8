/**
 * What only mazes beyond the judge's size need, behind {@link pushingboxes.engine.TurnFinder}:
 * searching from both ends, thinning rooms, and a limit on the work. It changes no answer. It has
 * no lambdas, whose first use would cost a quarter of the time of a mid-sized maze.
 */
package pushingboxes.engine.large;
