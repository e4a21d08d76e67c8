/** Seeded families of mazes, and the fixed suite. A seed gives the same mazes on every JDK. */
package pushingboxes.generate;
